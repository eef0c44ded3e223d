//! The Reversi cartridge.

pub mod advisor;
mod controls;
mod errands;
pub mod formats;
mod manifest;
mod overlay;
pub mod rules;
pub mod tools;
mod view;

use std::cmp::Ordering;

use rules::{Event, Move, Position, Reversi, Side, Square};

use crate::console::sound::{note, rest};
use crate::console::{
    Appearance, Cancel, Clock, Command, Cue, Effects, Errand, Findings, Footer, Formats, Input, Intent, Manifest,
    Prompt, Replay, Summary, View,
};
use crate::video::Canvas;

const PLACE: [Cue; 2] = [
    Cue::quiet(&[note(330, 24), rest(70), note(494, 14), rest(30), note(587, 14)]),
    Cue::quiet(&[note(440, 24), rest(70), note(659, 14), rest(30), note(784, 14)]),
];
const PASS: Cue = Cue::loud(&[note(523, 70), rest(40), note(392, 120)]);
/// A click this soon after the end was meant for the game, not for a new one.
const DEAF_FRAMES: u32 = 120;

crate::console::gestures! {
    Cursor(square: Square) = "cursor",
    /// A square is being typed, and its column comes next.
    AskColumn = "ask-column",
    /// The cursor's column has been typed, and the row comes next.
    AskRow(square: Square) = "ask-row",
    StopTyping = "stop-typing",
    Hint(square: Square) = "hint",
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
    hint: Option<Square>,
    /// The position before the latest move, whose discs are drawn turning over.
    before: Position,
}

fn winner(position: &Position) -> Option<Side> {
    match position.count(Side::Black).cmp(&position.count(Side::White)) {
        Ordering::Greater => Some(Side::Black),
        Ordering::Less => Some(Side::White),
        Ordering::Equal => None,
    }
}

/// The side whose wins count as won: the person's against the computer, and otherwise black.
fn home_side(game: &Reversi) -> Side {
    if game.level(Side::Black).is_some() && game.level(Side::White).is_none() { Side::White } else { Side::Black }
}

fn has_computer_won(game: &Reversi) -> bool {
    winner(&game.position()).is_some_and(|side| side != home_side(game) && game.level(side).is_some())
}

impl View for ReversiView {
    type Rules = Reversi;
    type Gesture = Gesture;
    type Mind = ();

    const MANIFEST: &'static Manifest = &manifest::MANIFEST;
    const FORMATS: Option<Formats<Reversi>> = Some(formats::FORMATS);

    fn new(game: &Reversi) -> Self {
        let before = game.position();
        Self { cursor: before.legal_moves().next().unwrap_or_default(), typing: None, hint: None, before }
    }

    fn interpret(&self, game: &Reversi, clock: Clock, input: Input) -> Vec<Intent<Self>> {
        controls::interpret(self, game, clock, input)
    }

    fn gesture(&mut self, _: &Reversi, gesture: Gesture, effects: &mut Effects) {
        self.typing = None;
        match gesture {
            Gesture::Cursor(square) => self.cursor = square,
            Gesture::AskColumn => self.typing = Some(Typing::Column),
            Gesture::AskRow(square) => (self.cursor, self.typing) = (square, Some(Typing::Row)),
            Gesture::StopTyping => {}
            Gesture::Hint(square) => {
                (self.cursor, self.hint) = (square, Some(square));
                effects.sound(Cue::HINT);
            }
        }
    }

    fn react(&mut self, game: &Reversi, event: Event, effects: &mut Effects) {
        (self.before, self.hint) = (event.before, None);
        effects.sound(match event.played {
            Move::Undo => Cue::UNDO,
            _ if game.ply.is_last && has_computer_won(game) => Cue::LOSE,
            _ if game.ply.is_last => Cue::WIN,
            _ if game.ply.after_pass => PASS,
            _ => PLACE[event.before.turn as usize],
        });
    }

    fn draw(&self, game: &Reversi, clock: Clock, appearance: &Appearance, screen: &mut Canvas) {
        view::draw(self, game, clock, appearance, screen);
    }

    fn footer(&self, game: &Reversi, _: Clock) -> Footer {
        if game.ply.is_last {
            let again = Prompt::command(Command::Act, "new game");
            return Footer::new("", &[again, Prompt::COACH, Prompt::WATCH, Prompt::UNDO, Prompt::MENU]);
        }
        let turn = game.position().turn;
        let message = match self.typing {
            Some(Typing::Column) => "Square: _".to_owned(),
            Some(Typing::Row) => format!("Square: {}_", &self.cursor.to_string()[..1]),
            None if game.ply.after_pass => format!("No move for {}: {} again.", turn.other().name(), turn.name()),
            None if game.history.undoable() == 0 && game.level(turn).or(game.level(turn.other())).is_none() => {
                "Two players.".to_owned()
            }
            None => String::new(),
        };
        let (place, scores) = (Prompt::command(Command::Act, "place"), Prompt::command(Command::Analysis, "scores"));
        Footer::new(message, &[place, Prompt::UNDO, Prompt::HINT, scores, Prompt::HELP, Prompt::MENU])
    }

    fn summary(&self, game: &Reversi, clock: Clock) -> Summary {
        let (position, home) = (game.position(), home_side(game));
        let [own, other] = [home, home.other()].map(|side| position.count(side).cast_signed());
        Summary {
            won: game.ply.is_last && own > other,
            result: format!("{own} to {other}"),
            score: Some(own - other),
            frames: clock.played_since(Some(0)),
            steps: None,
        }
    }

    fn celebration(&self, _: &Reversi) -> u32 {
        DEAF_FRAMES
    }

    fn is_typing(&self) -> bool {
        self.typing == Some(Typing::Column)
    }

    fn computer_turn(&self, game: &Reversi, clock: Clock, autopilot: bool) -> Option<Errand<Self>> {
        errands::next_move(game, clock, autopilot)
    }

    fn analyse(game: &Reversi, cancel: &Cancel) -> Option<Canvas> {
        Some(overlay::scores(game, cancel))
    }

    fn review(replay: &Replay<Reversi>, findings: &mut Findings) {
        advisor::review(replay, findings);
    }

    fn draw_advice(&self, _: &Reversi, shown: &Move, is_better: bool, screen: &mut Canvas) {
        if let Move::Place(square) = *shown {
            view::mark(square, is_better, screen);
        }
    }
}
