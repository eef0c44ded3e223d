//! Mazes: a mode with rules, a view and an autopilot of its own. `docs/snake.md` has the rules.

mod advice;
mod coach;
mod compass;
mod marks;
mod picture;
pub mod planner;
mod scenery;
mod shown;

use super::manifest::{self, WASD};
use super::rules::maze::Maze;
use super::rules::maze::board::Tile;
use super::rules::maze::world::{Ending, Step};
use super::rules::{Cell, Turn};
use super::{APPLE, CRASH, STAR, STEERING, VICTORY, steer};
use crate::console::sound::note;
use crate::console::{
    Action, Autopilot, Bound, Cartridge, Contest, Criterion, Cue, Description, Effects, Footer, Input, Intent, Layer,
    Manifest, Measure, NoGesture, Outcome, Over, Prompt, Question, Request, ResultForm, Rules, Ruleset, Scene,
    Scorekeeping, Status, View,
};
use crate::text::{Phrase, Text, clock_time, fine_time};
use crate::video::{Canvas, TopRow};

pub static CARTRIDGE: Cartridge = Cartridge::of::<MazeView, advice::Scout>();

const BUMP: Cue = Cue::quiet(&[note(165, 25), note(123, 45)]);
const EXIT_OPENS: Cue = Cue::loud(&[note(659, 35), note(988, 55), note(784, 60), note(1047, 60), note(1319, 140)]);
const KEY: Cue = Cue::loud(&[note(1568, 30), note(2093, 30), note(1760, 60)]);
const DOOR: Cue = Cue::loud(&[note(196, 40), note(262, 40), note(392, 70)]);
const PORTAL: Cue = Cue::quiet(&[note(1319, 20), note(880, 20), note(587, 20), note(880, 20), note(1760, 40)]);

const APPLES: Criterion = Criterion {
    name: "apples",
    bound: Bound::AtLeast,
    of: |game| game.tally[0].cast_signed(),
    words: |apples| text!("snake-maze-apples", apples),
};
const STARS: Criterion = Criterion {
    name: "stars",
    bound: Bound::AtLeast,
    of: |game| game.prizes.cast_signed(),
    words: |stars| text!("snake-maze-stars", stars),
};
const TURNS: Criterion =
    Criterion { name: "turns", words: |turns| text!("snake-maze-turns", turns), ..Criterion::MOVES };
const BUMPS: Criterion = Criterion {
    name: "bumps",
    bound: Bound::AtMost,
    of: |game| game.bumps.cast_signed(),
    words: |bumps| text!("snake-maze-bumps", bumps),
};

fn result(outcome: &Outcome) -> Text {
    if outcome.won { fine_time(outcome.frames).into() } else { text!("snake-maze-apples", apples = outcome.tally[0]) }
}

const RULESET: Ruleset = Ruleset {
    mode: Some("maze"),
    manual: phrase!("snake-maze-manual"),
    keys: &[
        Prompt::steps(phrase!("snake-steer")),
        Prompt::several(WASD, Phrase::Plain("w a s d"), phrase!("snake-steer-too")),
        Prompt::new(Action::UNDO, phrase!("snake-back-one-turn")),
        Prompt::new(Action::HINT, phrase!("snake-stop-for-tip")),
    ],
    scorekeeping: Scorekeeping {
        rankings: &[Measure::TIME, Measure::SCORE],
        result_form: |outcome| if outcome.won { ResultForm::Time } else { ResultForm::Words },
        ..Scorekeeping::of(result)
    },
    autopilot: Some(Autopilot { demo: &[("mode", "maze")], fair_move: None }),
    analysis: None,
    contest: Contest {
        win: phrase!("snake-maze-win"),
        criteria: &[Criterion::TIME, APPLES, STARS, TURNS, BUMPS],
        decider: |game| if game.won { Criterion::TIME } else { APPLES },
        ..Contest::PLAIN
    },
    ..manifest::RULESET
};

#[derive(Clone, Default)]
pub struct MazeView {
    /// The latest step, with its frame.
    stride: Option<(Step, u32)>,
    /// Where the snake last took something, and on which frame.
    find: Option<(Cell, u32)>,
}

impl View for MazeView {
    type Rules = Maze;
    type Gesture = NoGesture;

    const MANIFEST: &'static Manifest = &manifest::MANIFEST;
    const RULESET: &'static Ruleset = &RULESET;

    fn new(_: &Maze) -> Self {
        Self::default()
    }

    fn input(&self, Scene { game, clock, viewport, .. }: Scene<Self>, input: Input) -> Vec<Intent> {
        match input {
            Input::Do(Action::UNDO) => vec![Intent::Request(Request::TakeBack)],
            Input::Step(way, _) | Input::Leap(way, _) => {
                steer(shown::bearing(game, viewport).meant(way), game.last_heading(), game.status(), clock)
            }
            _ if game.status().has_ended() => Intent::play_again(input),
            Input::Do(Action::HINT) => vec![Intent::ask(Question::hint(0), Intent::THINKING)],
            _ => Vec::new(),
        }
    }

    fn react(&mut self, game: &Maze, step: Option<Step>, effects: &mut Effects) {
        let Some(step) = step else { return };
        self.stride = Some((step, effects.now));
        if matches!(step, Step::Entered(Tile::Apple | Tile::Star | Tile::Key | Tile::Door)) {
            self.find = Some((game.world.snake.head(), effects.now));
        }
        effects.sound(match (game.status(), step) {
            (Status::Won, _) => VICTORY,
            (Status::Lost, _) => CRASH,
            (_, Step::Bumped) => BUMP,
            (_, Step::Entered(Tile::Apple)) if game.world.apples_left == 0 => EXIT_OPENS,
            (_, Step::Entered(Tile::Apple)) => APPLE,
            (_, Step::Entered(Tile::Star)) => STAR,
            (_, Step::Entered(Tile::Key)) => KEY,
            (_, Step::Entered(Tile::Door)) => DOOR,
            (_, Step::Entered(Tile::Portal(_))) => PORTAL,
            _ => return,
        });
    }

    fn draw(&self, scene: Scene<Self>, layer: Layer, screen: &mut Canvas) {
        match layer {
            Layer::Game(appearance) => picture::draw(self, scene, appearance, screen),
            Layer::Study(_) => picture::draw_study(scene, screen),
            Layer::Ghost => picture::draw_ghost(scene, screen),
            Layer::Analysis(..) => {}
        }
    }

    fn top_row(&self, Scene { game, clock, .. }: Scene<Self>, _: Over) -> TopRow {
        let (world, mut row) = (&game.world, manifest::MANIFEST.top_row());
        // A win has all the apples, and needs their room for its hundredths of a second.
        let (all_apples, time) = match game.status() {
            Status::Won => (0, fine_time(clock.played())),
            _ => (world.apples + world.apples_left, clock_time(clock.played())),
        };
        for (name, taken, all) in [
            (phrase!("snake-maze-apples-reading"), world.apples, all_apples),
            (phrase!("snake-maze-stars-reading"), world.stars, game.all_stars),
        ] {
            if all > 0 {
                row = row.with(name, format!("{taken}/{all}"));
            }
        }
        row.saying(time)
    }

    fn move_on_screen(Scene { game, viewport, .. }: Scene<Self>, played: &str) -> String {
        shown::bearing(game, viewport).spelled(played)
    }

    fn describe(Scene { game, .. }: Scene<Self>, _: Over) -> Description {
        let (apples, all) = (game.world.apples, game.world.apples + game.world.apples_left);
        Description { whole: text!("snake-read-maze", apples, all), ..Description::default() }
    }

    fn news(&self, Scene { game, clock, .. }: Scene<Self>) -> Text {
        match game.world.ending {
            Some(Ending::Won) => text!("snake-read-maze-won", time = fine_time(clock.played())),
            Some(ending) => text!("snake-read-maze-lost", cause = picture::cause(ending)),
            None => Text::default(),
        }
    }

    fn progress(game: &Maze) -> Option<Text> {
        Some(match game.status() {
            Status::Playing => text!("snake-maze-apples", apples = game.world.apples),
            Status::Won => text!("snake-maze-ghost-won"),
            _ => text!("snake-maze-ghost-lost"),
        })
    }

    fn follow(game: &mut Maze, turn: &Turn) {
        if game.play(turn).is_ok() {
            game.step();
        }
    }

    fn footer(&self, game: &Maze) -> Footer {
        let world = &game.world;
        let message = match world.ahead(world.snake.heading) {
            _ if world.ending.is_some() => return Footer::play_again(),
            Tile::Door if world.is_stopped => phrase!("snake-maze-at-door"),
            _ if world.is_stopped => phrase!("snake-maze-at-hedge"),
            _ if world.apples > 0 && world.apples_left == 0 => phrase!("snake-maze-exit-is-open"),
            _ => Phrase::NONE,
        };
        Footer::new(message, STEERING)
    }
}
