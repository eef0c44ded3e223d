//! The Snake cartridge.

mod advice;
pub mod advisor;
pub mod duel;
mod lessons;
mod manifest;
pub mod maze;
mod remarks;
pub mod rules;
mod spots;
mod view;

use advisor::Outlook;
use rules::{Cell, Event, Ground, Mode, Snake, Step, Turn};
use view::bearing::{Bearing, Shown};

use crate::console::sound::{note, rest};
use crate::console::{
    Action, Clock, Cue, Description, Direction, Effects, Footer, Input, Intent, Layer, Manifest, NoGesture, Over,
    Prompt, Question, Request, Rules, Ruleset, Scene, Status, View,
};
use crate::text::{Phrase, Text};
use crate::video::{Canvas, TopRow};

/// For so long after a crash, a turn is still taped for the coach.
const LATE_FRAMES: u32 = 30;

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

/// It wriggles up the scale, and is over within a second.
const VICTORY: Cue = Cue::loud(&[
    note(587, 70),
    note(740, 70),
    note(659, 70),
    note(880, 70),
    note(740, 70),
    note(988, 70),
    note(880, 110),
    rest(40),
    note(1109, 80),
    note(1175, 260),
]);

const REWIND: Prompt = Prompt::new(Action::REWIND, phrase!("snake-rewind"));

/// The bottom row of a game with one snake to steer.
const STEERING: &[Prompt] = &[
    Prompt::several(&[], Phrase::Plain("←↓↑→"), phrase!("snake-steer")),
    // A tip may say to rewind, and leave no room for both.
    REWIND.for_finger(),
    Prompt::HINT,
    REWIND.at_cursor(),
    Prompt::HELP,
    Prompt::MENU,
];

/// Whether a game that is under way stands still: for a tip, a drill or a second try, or until it is continued.
fn is_standing(clock: Clock) -> bool {
    clock.now > 0 && clock.settled == clock.now && clock.ended.is_none()
}

/// What a key does for one snake, which will be `heading` that way once its queued turns are taken.
fn steer(way: Direction, heading: Direction, status: Status, clock: Clock) -> Vec<Intent> {
    match status {
        Status::Playing if is_standing(clock) && way == heading.opposite() => {
            vec![Intent::say(phrase!("snake-cannot-turn-back"))]
        }
        Status::Playing => vec![Intent::play(Turn(way))],
        Status::Lost if clock.since_end() < Some(LATE_FRAMES) => vec![Intent::late(Turn(way))],
        _ => Vec::new(),
    }
}

#[derive(Clone, Default)]
pub struct SnakeView {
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

impl Stride {
    fn turned(self, bearing: Bearing) -> Self {
        Self {
            step: bearing.step(self.step),
            head: bearing.cell(self.head),
            heading: bearing.way(self.heading),
            ..self
        }
    }
}

impl View for SnakeView {
    type Rules = Snake;
    type Gesture = NoGesture;

    const MANIFEST: &'static Manifest = &manifest::MANIFEST;
    const RULESET: &'static Ruleset = &manifest::RULESET;

    fn new(_: &Snake) -> Self {
        Self::default()
    }

    fn input(&self, Scene { game, clock, viewport, .. }: Scene<Self>, input: Input) -> Vec<Intent> {
        match input {
            Input::Do(Action::UNDO) => vec![Intent::Request(Request::TakeBack)],
            Input::Step(way, _) | Input::Leap(way, _) => {
                steer(Bearing::of(&game.sight().field, viewport).meant(way), game.last_heading(), game.status(), clock)
            }
            _ if game.status().has_ended() => Intent::play_again(input),
            Input::Do(Action::HINT) => vec![Intent::ask(Question::hint(0), Intent::THINKING)],
            _ => Vec::new(),
        }
    }

    fn react(&mut self, game: &Snake, event: Event, effects: &mut Effects) {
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
            (_, Status::Won, _) => VICTORY,
            (_, _, Ground::Food) => APPLE,
            (_, _, Ground::Special) => STAR,
            // A tick would cut short the sound of a meal.
            _ if has_turned && self.meal.is_none_or(|meal| effects.now > meal.frame + 15) => TURN,
            _ => return,
        };
        effects.sound(cue);
    }

    fn draw(&self, Scene { game, clock, marks, viewport, .. }: Scene<Self>, layer: Layer, screen: &mut Canvas) {
        let shown = Shown::of(game, marks, viewport);
        let appearance = match layer {
            Layer::Game(appearance) => appearance,
            Layer::Study(study) => {
                // Along a line, each mark is about the very next step.
                let queued = shown.queued.filter(|_| study.followed.is_empty());
                return view::study::draw(&Shown { queued, ..shown }, screen);
            }
            Layer::Ghost => return view::draw_ghost(&shown.sight, screen),
            Layer::Analysis(ways, over, _) => {
                let mut ways = ways.open::<Vec<(Direction, Outlook)>>().unwrap_or_default();
                for (way, _) in &mut ways {
                    *way = shown.bearing.way(*way);
                }
                let draw = if over == Over::Game { view::draw_outlooks } else { view::study::draw_outlooks };
                return draw(&shown.sight, &ways, screen);
            }
        };
        let [stride, meal] = [self.stride, self.meal].map(|stride| Some(stride?.turned(shown.bearing)));
        match shown.sight.mode {
            Mode::Classic => view::classic::draw(&shown.sight, screen),
            Mode::Simple | Mode::Arcade => {
                view::draw(&Self { stride, meal }, &shown.sight, game.period(), clock, appearance, screen)
            }
        }
        view::draw_tip(&shown, is_standing(clock), screen);
    }

    fn move_on_screen(Scene { game, viewport, .. }: Scene<Self>, played: &str) -> String {
        Bearing::of(&game.sight().field, viewport).spelled(played)
    }

    fn describe(Scene { game, .. }: Scene<Self>, _: Over) -> Description {
        let whole = text!("snake-read-field", score = game.sight().score, length = game.sight().body.len());
        Description { whole, ..Description::default() }
    }

    fn news(&self, Scene { game, .. }: Scene<Self>) -> Text {
        let (score, length) = (game.sight().score, game.sight().body.len());
        match game.status() {
            Status::Won => text!("snake-read-won", score, length),
            Status::Lost => text!("snake-read-lost", score, length),
            _ => Text::default(),
        }
    }

    fn top_row(&self, Scene { game, .. }: Scene<Self>, over: Over) -> TopRow {
        match (game.sight().mode, over) {
            (Mode::Classic, Over::Game) => view::classic::top_row(game.sight()),
            _ => view::top_row(game.sight()),
        }
    }

    fn progress(game: &Snake) -> Option<Text> {
        Some(text!("snake-result", score = game.sight().score))
    }

    fn follow(game: &mut Snake, turn: &Turn) {
        if game.play(turn).is_ok() {
            while game.tick().is_none() {}
        }
    }

    fn footer(&self, game: &Snake) -> Footer {
        if game.status().has_ended() { Footer::play_again() } else { Footer::of(STEERING) }
    }
}
