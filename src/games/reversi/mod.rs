//! The Reversi cartridge.

mod advice;
pub mod advisor;
mod controls;
mod drawing;
pub mod formats;
mod ladder;
mod lessons;
mod manifest;
mod openings;
pub mod players;
pub mod rules;
mod view;

pub use advice::ReversiAdvisor;
use rules::{Event, Move, Position, Reversi, Square};

use crate::console::sound::{note, rest};
use crate::console::{
    Action, Cue, Description, Effects, Footer, Formats, Input, Intent, Layer, Manifest, Options, Over, Prompt, Ruleset,
    Scene, View,
};
use crate::text::Text;
use crate::video::{Canvas, Rect, TopRow};

const PLACE: [Cue; 2] = [
    Cue::quiet(&[note(330, 24), rest(70), note(494, 14), rest(30), note(587, 14)]),
    Cue::quiet(&[note(440, 24), rest(70), note(659, 14), rest(30), note(784, 14)]),
];
const PASS: Cue = Cue::loud(&[note(523, 70), rest(40), note(392, 120)]);
/// Two calls and an answer, all within the second before a medal's tune.
const WIN: Cue = Cue::loud(&[
    note(392, 70),
    note(587, 70),
    note(784, 110),
    rest(30),
    note(440, 70),
    note(659, 70),
    note(880, 110),
    rest(30),
    note(988, 60),
    note(880, 60),
    note(1175, 260),
]);
const DRAWN: Cue = Cue::loud(&[note(523, 120), note(392, 120), note(523, 120), note(392, 260)]);

crate::console::gestures! {
    Cursor(square: Square) = "cursor",
    /// A square is being typed, and its column comes next.
    AskColumn = "ask-column",
    /// The cursor's column has been typed, and the row comes next.
    AskRow(square: Square) = "ask-row",
    StopTyping = "stop-typing",
    /// The game is a drill, so the cursor is not to suggest a move.
    Drill = "drill",
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Typing {
    Column,
    Row,
}

#[derive(Clone)]
pub struct ReversiView {
    cursor: Square,
    typing: Option<Typing>,
    /// The position before the latest move, whose discs are drawn turning over.
    before: Position,
    /// The moves of a balanced opening.
    opening: Vec<Square>,
}

impl View for ReversiView {
    type Rules = Reversi;
    type Gesture = Gesture;

    const MANIFEST: &'static Manifest = &manifest::MANIFEST;
    const RULESET: &'static Ruleset = &manifest::RULESET;
    const FORMATS: Option<Formats<Reversi>> = Some(formats::FORMATS);

    fn new(game: &Reversi) -> Self {
        let before = game.position();
        let opening =
            game.is_balanced.then(|| advisor::moves_to_opening(&game.start, game.seed)).flatten().unwrap_or_default();
        Self { cursor: before.legal_moves().next().unwrap_or_default(), typing: None, before, opening }
    }

    fn input(&self, scene: Scene<Self>, input: Input) -> Vec<Intent> {
        controls::interpret(self, scene, input)
    }

    fn gesture(&mut self, _: &Reversi, gesture: Gesture, _: &mut Effects) {
        self.typing = None;
        match gesture {
            Gesture::Cursor(square) => self.cursor = square,
            Gesture::AskColumn => self.typing = Some(Typing::Column),
            Gesture::AskRow(square) => (self.cursor, self.typing) = (square, Some(Typing::Row)),
            Gesture::Drill => self.cursor = Square::at(3, 3).unwrap_or_default(),
            Gesture::StopTyping => {}
        }
    }

    fn react(&mut self, game: &Reversi, event: Event, effects: &mut Effects) {
        self.before = event.before;
        effects.sound(match event.played {
            Move::Undo => Cue::UNDO,
            _ if game.ply.is_last && game.has_computer_won() => Cue::LOSE,
            _ if game.ply.is_last && game.leader().is_none() => DRAWN,
            _ if game.ply.is_last => WIN,
            _ if game.ply.after_pass => PASS,
            _ => PLACE[event.before.turn as usize],
        });
    }

    fn draw(&self, scene: Scene<Self>, layer: Layer, screen: &mut Canvas) {
        match layer {
            Layer::Game(appearance) => view::draw(self, scene, appearance, screen),
            Layer::Analysis(scores, over, _) => {
                if let Some(scores) = scores.open() {
                    view::analysis::draw(scores, scene, over, screen);
                }
            }
            Layer::Study(study) => view::study::draw(scene, study, screen),
            Layer::Ghost => {}
        }
    }

    fn top_row(&self, Scene { game, .. }: Scene<Self>, over: Over) -> TopRow {
        let row = Self::MANIFEST.top_row();
        match (over, game.moves_made()) {
            (Over::Study, _) if game.ply.is_last => row,
            (Over::Study, _) => row.saying(view::to_move(game.position().turn)),
            (Over::Game, Some(moves)) => row.with(phrase!("reversi-moves-reading"), moves),
            (Over::Game, None) => row,
        }
    }

    fn describe(scene: Scene<Self>, over: Over) -> Description {
        view::description::describe(scene, over)
    }

    fn cursor(&self, scene: Scene<Self>) -> Option<(usize, usize)> {
        Some(view::description::place_of(scene, self.cursor))
    }

    fn news(&self, scene: Scene<Self>) -> Text {
        view::description::news(self, scene)
    }

    fn unit(scene: Scene<Self>) -> Rect {
        view::tiling(scene.viewport).area(0)
    }

    fn released_unit(_: Scene<Self>) -> Rect {
        Rect::new(30, 36, 41, 41)
    }

    fn decision(game: &Reversi, names: &Options) -> Option<Text> {
        formats::Ending::noted(game, names).map(formats::Ending::words)
    }

    fn footer(&self, game: &Reversi) -> Footer {
        if game.ply.is_last {
            let again = Prompt::new(Action::ACT, phrase!("reversi-again"));
            let swap = Prompt::new(manifest::REMATCH, phrase!("reversi-swap"));
            return Footer::of(&[again, swap, Prompt::COACH, Prompt::SHARE, Prompt::MENU]);
        }
        let turn = game.position().turn;
        let message = match self.typing {
            Some(Typing::Column) => text!("reversi-typing-square", typed = ""),
            Some(Typing::Row) => text!("reversi-typing-square", typed = &self.cursor.to_string()[..1]),
            None if game.ply.after_pass => match game.opponent() {
                Some((_, side)) if side == turn => text!("reversi-you-are-skipped"),
                Some((computer, _)) => text!("reversi-opponent-is-skipped", name = computer.name()),
                None => text!("reversi-after-pass", side = turn.to_string()),
            },
            None if game.position() == Position::START
                && game.computer(turn).or(game.computer(turn.other())).is_none() =>
            {
                text!("reversi-between-two-players")
            }
            None => Text::default(),
        };
        let place = Prompt::new(Action::ACT, phrase!("reversi-place")).at_cursor();
        let footer = Footer::new(message, &[place, Prompt::UNDO, Prompt::HINT, Prompt::HELP, Prompt::MENU]);
        Footer { takes_text: self.typing == Some(Typing::Column), ..footer }
    }
}
