//! The Snake cartridge.

pub mod advisor;
mod errands;
mod manifest;
pub mod rules;
mod view;

use rules::{Cell, Event, Ground, Mode, Snake, Step, Turn};

use crate::console::sound::{note, rest};
use crate::console::{
    Appearance, Clock, Command, Cue, Direction, Effects, Errand, Findings, Footer, Input, Intent, Manifest, Prompt,
    Replay, Request, Rules, Status, Summary, View,
};
use crate::video::Canvas;

const ONE_BEEP: Cue = Cue::loud(&[note(800, 80)]);
const THREE_BEEPS: Cue = Cue::loud(&[note(800, 80), rest(100), note(800, 80), rest(100), note(800, 80)]);
const TURN: Cue = Cue::quiet(&[note(330, 10)]);
const APPLE: Cue = Cue::loud(&[note(659, 35), note(988, 55)]);
const STAR: Cue = Cue::loud(&[note(784, 45), note(988, 45), note(1175, 45), note(1568, 110)]);
const CRASH: Cue = Cue::loud(&[
    note(110, 70),
    note(73, 110),
    rest(90),
    note(587, 90),
    note(494, 90),
    note(415, 90),
    note(349, 90),
    note(294, 90),
    note(147, 320),
]);

crate::console::gestures! {
    Hint(turn: Turn) = "hint",
}

#[derive(Clone, Default)]
pub struct SnakeView {
    /// The way that a tip points, until anything happens.
    hint: Option<Direction>,
    /// The latest step, which the snake is drawn gliding through.
    stride: Option<Stride>,
    /// The latest step that ate something.
    meal: Option<Stride>,
}

#[derive(Clone, Copy)]
struct Stride {
    step: Step,
    head: Cell,
    heading: Direction,
    frame: u32,
}

impl View for SnakeView {
    type Rules = Snake;
    type Gesture = Gesture;
    type Mind = advisor::Pilot;

    const MANIFEST: &'static Manifest = &manifest::MANIFEST;

    fn new(_: &Snake) -> Self {
        Self::default()
    }

    fn interpret(&self, game: &Snake, _: Clock, input: Input) -> Vec<Intent<Self>> {
        match input {
            Input::Undo => vec![Intent::Request(Request::TakeBack)],
            _ if game.status().has_ended() => Intent::play_again(input),
            Input::Step(direction) | Input::Leap(direction) => vec![Intent::Play(Turn(direction))],
            Input::Hint => vec![Intent::Ask(errands::hint(game))],
            _ => Vec::new(),
        }
    }

    fn gesture(&mut self, _: &Snake, Gesture::Hint(Turn(way)): Gesture, _: &mut Effects) {
        self.hint = Some(way);
    }

    fn react(&mut self, game: &Snake, event: Event, effects: &mut Effects) {
        self.hint = None;
        let Event::Stepped(step) = event else { return };
        let sight = game.sight();
        let has_turned = self.stride.is_some_and(|last| last.heading != sight.heading);
        self.stride = Some(Stride { step, head: sight.head(), heading: sight.heading, frame: effects.now });
        if matches!(step.met, Ground::Food | Ground::Special) {
            self.meal = self.stride;
        }
        let cue = match (sight.mode, sight.status, step.met) {
            (Mode::Classic, Status::Lost, _) => THREE_BEEPS,
            (Mode::Classic, _, Ground::Food) => ONE_BEEP,
            (Mode::Classic, ..) => return,
            (_, Status::Lost, _) => CRASH,
            (_, Status::Won, _) => Cue::WIN,
            (_, _, Ground::Food) => APPLE,
            (_, _, Ground::Special) => STAR,
            // A tick would cut short the sound of a meal.
            _ if has_turned && self.meal.is_none_or(|meal| effects.now > meal.frame + 15) => TURN,
            _ => return,
        };
        effects.sound(cue);
    }

    fn draw(&self, game: &Snake, clock: Clock, appearance: &Appearance, screen: &mut Canvas) {
        match game.sight().mode {
            Mode::Classic => view::classic::draw(game.sight(), screen),
            Mode::Simple | Mode::Arcade => view::draw(self, game, clock, appearance, screen),
        }
        self.hint.into_iter().for_each(|way| view::draw_advice(game.sight(), way, screen));
    }

    fn footer(&self, game: &Snake, _: Clock) -> Footer {
        if game.status().has_ended() {
            return Footer::play_again().with(3, Prompt::UNDO);
        }
        let (rewind, autopilot) =
            (Prompt::command(Command::Rewind, "rewind"), Prompt::command(Command::Autopilot, "autopilot"));
        Footer::new("", &[Prompt::several("←↓↑→", "steer"), rewind, autopilot, Prompt::HELP, Prompt::MENU])
    }

    fn summary(&self, game: &Snake, clock: Clock) -> Summary {
        let sight = game.sight();
        Summary {
            won: sight.status == Status::Won,
            result: format!("{} points", sight.score),
            score: Some(sight.score.cast_signed()),
            frames: clock.played_since(Some(0)),
            steps: Some(sight.steps),
        }
    }

    fn computer_turn(&self, game: &Snake, _: Clock, autopilot: bool) -> Option<Errand<Self>> {
        autopilot.then(|| errands::steer(game))?
    }

    fn holds_tick(game: &Snake) -> bool {
        game.steps_on_next_tick()
    }

    fn review(replay: &Replay<Snake>, findings: &mut Findings) {
        advisor::review(replay, findings);
    }

    fn draw_advice(&self, game: &Snake, &Turn(direction): &Turn, is_better: bool, screen: &mut Canvas) {
        // A turn that was played on this frame need not be the one that its step takes.
        if is_better {
            view::draw_advice(game.sight(), direction, screen);
        }
    }

    fn draw_ghost(&self, game: &Snake, screen: &mut Canvas) {
        view::draw_ghost(game.sight(), screen);
    }
}
