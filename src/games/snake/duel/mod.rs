//! Two snakes: a mode with rules, a view and a computer player of its own. `docs/games.md` has the rules.

mod advice;
pub mod arena;
mod picture;
mod rival;
pub mod rules;

use arena::Ending;
use rules::{Duel, Event, SEATS, Turn};

use super::manifest::{self, WASD};
use super::rules::{Ground, Step};
use super::{APPLE, CRASH, Gesture};
use crate::console::sound::{note, rest};
use crate::console::{
    Action, Cartridge, Cue, Effects, Footer, Input, Intent, Layer, Manifest, Measure, Notation, Options, Prompt,
    Request, Rules, Ruleset, Scene, Scorekeeping, View,
};
use crate::video::Canvas;

pub static CARTRIDGE: Cartridge = Cartridge::of::<DuelView, advice::Rivals>();

const READY: Cue = Cue::loud(&[note(523, 60), rest(350), note(523, 60), rest(350), note(1047, 140)]);

const RULESET: Ruleset = Ruleset {
    mode: Some("duel"),
    manual: "Two snakes step at once, and the one that crashes loses the round. If both do, the longer wins it.\n\n\
        The arrows steer green, and W A S D orange. Against the computer, either set steers yours.\n\n\
        An apple adds three cells. After 300 steps both snakes grow without end.",
    keys: &[
        Prompt::several(&[], "←↓↑→ hjkl", "steer green"),
        Prompt::several(WASD, "w a s d", "steer orange"),
        Prompt::new(Action::UNDO, "back one turn"),
    ],
    notation: Notation {
        variant: Some(variant),
        move_in_words: |played| {
            played.strip_suffix(" 2").map_or(format!("green {played}"), |way| format!("orange {way}"))
        },
        ..Notation::PLAIN
    },
    scorekeeping: Scorekeeping {
        rankings: &[Measure::TIME],
        measures: &[Measure::RESULTS],
        ..Scorekeeping::of(|outcome| format!("{}–{}", outcome.tally[0], outcome.tally[1]))
    },
    coach: None,
    analysis: None,
    races: false,
    ..manifest::RULESET
};

fn variant(options: &Options) -> String {
    let levels: Vec<&str> = SEATS.iter().filter_map(|seat| options.get(seat)).filter(|&who| who != "human").collect();
    let players = if levels.is_empty() { "two players".to_owned() } else { format!("level {}", levels.join(" v ")) };
    let wins = options.get("wins").filter(|&wins| wins != "3").map(|wins| format!(", first to {wins}"));
    let speed = options
        .get("period")
        .filter(|&period| period != "8")
        .map(|period| format!(", speed {}", manifest::speed(period)));
    format!("duel, {players}{}{}", wins.unwrap_or_default(), speed.unwrap_or_default())
}

#[derive(Clone, Default)]
pub struct DuelView {
    /// The round's latest step, with its frame.
    stride: Option<([Step; 2], u32)>,
}

impl View for DuelView {
    type Rules = Duel;
    type Gesture = Gesture;

    const MANIFEST: &'static Manifest = &manifest::MANIFEST;
    const RULESET: &'static Ruleset = &RULESET;

    fn new(_: &Duel) -> Self {
        Self::default()
    }

    fn input(&self, Scene { game, .. }: Scene<Self>, input: Input) -> Vec<Intent> {
        match input {
            Input::Do(Action::UNDO) => vec![Intent::Request(Request::TakeBack)],
            _ if game.status().has_ended() => Intent::play_again(input),
            Input::Step(way, seat) | Input::Leap(way, seat) => {
                let seat = game.lone_person().unwrap_or(seat as usize);
                game.level(seat).is_none().then(|| Intent::play(Turn { seat, way })).into_iter().collect()
            }
            Input::Do(Action::HINT) => vec![Intent::say("There are no tips in a duel.")],
            _ => Vec::new(),
        }
    }

    fn react(&mut self, game: &Duel, event: Event, effects: &mut Effects) {
        let steps = match event {
            Event::Turned => return,
            Event::NewRound => {
                self.stride = None;
                return effects.sound(READY);
            }
            Event::Stepped(steps) => steps,
        };
        self.stride = Some((steps, effects.now));
        match game.arena.ending() {
            Some(Ending::Won(seat)) if game.status().has_ended() && game.level(seat).is_none() => {
                effects.sound(Cue::WIN)
            }
            Some(_) => effects.sound(CRASH),
            None if steps.iter().any(|step| step.met == Ground::Food) => effects.sound(APPLE),
            None => {}
        }
    }

    fn draw(&self, Scene { game, clock, .. }: Scene<Self>, layer: Layer, screen: &mut Canvas) {
        match layer {
            Layer::Game(appearance) => picture::draw(self, game, clock, appearance, screen),
            Layer::Study(_) => picture::draw_study(game, screen),
            Layer::Ghost | Layer::Analysis(..) => {}
        }
    }

    fn footer(&self, game: &Duel) -> Footer {
        if game.status().has_ended() {
            let mut footer = Footer::play_again();
            footer.prompts.retain(|&prompt| prompt != Prompt::COACH);
            return footer;
        }
        let steering = match (game.lone_person(), game.level(0)) {
            (Some(seat), _) => vec![Prompt::several(&[], "←↓↑→", ["steer green", "steer orange"][seat])],
            (None, None) => vec![Prompt::several(&[], "←↓↑→", "green"), Prompt::several(WASD, "w a s d", "orange")],
            (None, Some(_)) => Vec::new(),
        };
        Footer::new("", &[steering, vec![Prompt::HELP, Prompt::MENU]].concat())
    }
}

#[cfg(test)]
mod tests;
