//! Reversi's rules, written square by square. The engine has fast bitboards of its own, tested against these.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::console::{BadOption, Digest, History, Options, Outcome, Refusal, Rules, Status};
use crate::text::{Text, quoted};

/// The values of the options `black` and `white`; a level stands at its own index.
pub const PLAYERS: &[&str] = &["human", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
/// The values of the option `opening`.
pub const OPENINGS: &[&str] = &["standard", "balanced"];

/// One of the 64 squares: 0 is a1 at the top left, 1 is b1, 63 is h8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Square(u8);

impl Square {
    pub fn from_index(index: usize) -> Option<Self> {
        (index < 64).then_some(Self(index as u8))
    }

    pub fn at(column: i32, row: i32) -> Option<Self> {
        ((0..8).contains(&column) && (0..8).contains(&row)).then(|| Self((row * 8 + column) as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn bit(self) -> u64 {
        1 << self.0
    }

    pub fn column(self) -> i32 {
        (self.0 % 8).into()
    }

    pub fn row(self) -> i32 {
        (self.0 / 8).into()
    }
}

impl Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", char::from(b'a' + self.0 % 8), self.0 / 8 + 1)
    }
}

/// A square as a message's argument.
impl From<Square> for Text {
    fn from(square: Square) -> Self {
        square.to_string().into()
    }
}

impl FromStr for Square {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let square = match *text.as_bytes() {
            [column, row] => Self::at(i32::from(column.to_ascii_lowercase()) - 97, i32::from(row) - 49),
            _ => None,
        };
        square.ok_or_else(|| text!("reversi-error-not-square", given = quoted(text)).to_string())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Black = 0,
    White = 1,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Black => 'X',
            Self::White => 'O',
        }
    }
}

/// The discs, a bit for each square, and the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub black: u64,
    pub white: u64,
    pub turn: Side,
}

impl Position {
    pub const START: Self = Self { black: 0x0000_0008_1000_0000, white: 0x0000_0010_0800_0000, turn: Side::Black };

    pub fn discs(&self, side: Side) -> u64 {
        match side {
            Side::Black => self.black,
            Side::White => self.white,
        }
    }

    pub fn count(&self, side: Side) -> u32 {
        self.discs(side).count_ones()
    }

    pub fn owner(&self, square: Square) -> Option<Side> {
        [Side::Black, Side::White].into_iter().find(|&side| self.discs(side) & square.bit() != 0)
    }

    /// The discs that the side to move would turn over by playing on `square`: none if it may not.
    pub fn flips(&self, square: Square) -> u64 {
        const LINES: [(i32, i32); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        if self.owner(square).is_some() {
            return 0;
        }
        LINES.into_iter().fold(0, |flips, line| flips | self.outflanked(square, line))
    }

    fn outflanked(&self, from: Square, (across, down): (i32, i32)) -> u64 {
        let mut run = 0;
        for square in (1..).map_while(|n| Square::at(from.column() + n * across, from.row() + n * down)) {
            match self.owner(square) {
                Some(side) if side == self.turn => return run,
                Some(_) => run |= square.bit(),
                None => break,
            }
        }
        0
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Square> {
        Square::all().filter(|&square| self.flips(square) != 0)
    }

    pub fn can_move(&self) -> bool {
        self.legal_moves().next().is_some()
    }

    pub fn passed(self) -> Self {
        Self { turn: self.turn.other(), ..self }
    }

    /// Passes if the side to move has to and the other can play.
    pub fn settled(self) -> Self {
        if !self.can_move() && self.passed().can_move() { self.passed() } else { self }
    }

    /// The position after a disc is placed, with the other side to move even if it will have to pass.
    pub fn placed(self, square: Square) -> Result<Self, Refusal> {
        if self.owner(square).is_some() {
            return Err(Refusal(phrase!("reversi-that-square-is-taken")));
        }
        let flips = self.flips(square);
        if flips == 0 {
            return Err(Refusal(phrase!("reversi-disc-must-outflank-at")));
        }
        let gained = flips | square.bit();
        Ok(match self.turn {
            Side::Black => Self { black: self.black | gained, white: self.white & !gained, turn: Side::White },
            Side::White => Self { black: self.black & !gained, white: self.white | gained, turn: Side::Black },
        })
    }

    /// Reads 64 squares, given the letters that stand for black, for white and for no disc.
    #[inline]
    pub fn from_letters(board: impl Iterator<Item = char>, turn: Side, letters: [&[char]; 3]) -> Result<Self, String> {
        let mut position = Self { black: 0, white: 0, turn };
        for (square, letter) in Square::all().zip(board) {
            match letters.iter().position(|known| known.contains(&letter)) {
                Some(0) => position.black |= square.bit(),
                Some(1) => position.white |= square.bit(),
                Some(_) => {}
                None => return Err(text!("reversi-error-bad-disc", square, given = quoted(&letter.to_string())).into()),
            }
        }
        Ok(position)
    }

    /// 64 of `X`, `O` and `-`.
    pub fn board(&self) -> String {
        Square::all().map(|square| self.owner(square).map_or('-', Side::letter)).collect()
    }
}

impl Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.board(), self.turn.letter())
    }
}

impl FromStr for Position {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let [board, side] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(text!("reversi-error-position-parts").into());
        };
        if board.chars().count() != 64 {
            return Err(text!("reversi-error-position-length", count = board.chars().count()).into());
        }
        let turn = match side.to_ascii_lowercase().as_str() {
            "x" | "black" => Side::Black,
            "o" | "white" => Side::White,
            _ => return Err(text!("reversi-error-bad-side", given = quoted(side)).into()),
        };
        Self::from_letters(board.chars(), turn, [&['X', 'x'], &['O', 'o'], &['-']])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Move {
    #[strum(to_string = "place {0}")]
    Place(Square),
    Undo,
    Redo,
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once(' ') {
            Some(("place", square)) => square.parse().map(Self::Place),
            None if text == "undo" => Ok(Self::Undo),
            None if text == "redo" => Ok(Self::Redo),
            _ => Err(text!("reversi-error-bad-move").into()),
        }
    }
}

/// A position in a game, after any forced pass, and how it was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ply {
    pub position: Position,
    /// The disc that was placed last; none at the start.
    pub placed: Option<Square>,
    /// The side that is not to move has just had to pass.
    pub after_pass: bool,
    /// Neither side can move.
    pub is_last: bool,
}

impl Ply {
    fn new(unsettled: Position, placed: Option<Square>) -> Self {
        let position = unsettled.settled();
        Self { position, placed, after_pass: position != unsettled, is_last: !position.can_move() }
    }
}

pub struct Event {
    pub played: Move,
    pub before: Position,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reversi {
    /// As the options give it, before any pass.
    pub start: Position,
    pub ply: Ply,
    pub history: History<Ply>,
    /// Varies the computer's play; the rules draw nothing.
    pub seed: u64,
    players: [usize; 2],
    /// Changes no rule: it tells how the starting position was chosen, or is to be.
    pub is_balanced: bool,
}

impl Reversi {
    pub fn position(&self) -> Position {
        self.ply.position
    }

    /// The computer's level on that side, or `None` for a person.
    pub fn level(&self, side: Side) -> Option<u8> {
        Some(self.players[side as usize] as u8).filter(|&level| level > 0)
    }

    /// The side whose wins count as won: the person's against the computer, and otherwise black.
    pub(super) fn home_side(&self) -> Side {
        if self.level(Side::Black).is_some() && self.level(Side::White).is_none() { Side::White } else { Side::Black }
    }

    /// The side with more discs.
    pub fn leader(&self) -> Option<Side> {
        let count = |side| self.position().count(side);
        [Side::Black, Side::White].into_iter().find(|&side| count(side) > count(side.other()))
    }

    /// A side's discs. At the end, as clubs count them: the empty squares go to the winner, or are shared.
    pub fn points(&self, side: Side) -> u32 {
        match self.leader() {
            Some(winner) if self.ply.is_last && winner == side => 64 - self.position().count(side.other()),
            None if self.ply.is_last => 32,
            _ => self.position().count(side),
        }
    }

    pub fn has_computer_won(&self) -> bool {
        self.leader().is_some_and(|side| side != self.home_side() && self.level(side).is_some())
    }

    pub fn line(&self) -> Vec<Ply> {
        self.history.line(&self.ply)
    }
}

impl Rules for Reversi {
    type Move = Move;
    type Event = Event;

    fn new(options: &Options, seed: u64) -> Result<Self, BadOption> {
        let players = [options.choice("black", PLAYERS)?, options.choice("white", PLAYERS)?];
        let start = options.parsed("position")?.unwrap_or(Position::START);
        let is_balanced = options.choice("opening", OPENINGS)? == 1;
        Ok(Self { start, ply: Ply::new(start, None), history: History::default(), seed, players, is_balanced })
    }

    fn options(&self) -> Options {
        let options = Options::of(&[("black", PLAYERS[self.players[0]]), ("white", PLAYERS[self.players[1]])]);
        let options = if self.is_balanced { options.with("opening", OPENINGS[1]) } else { options };
        if self.start == Position::START { options } else { options.with("position", self.start) }
    }

    fn play(&mut self, &played: &Move) -> Result<Event, Refusal> {
        let before = self.position();
        match played {
            Move::Undo => self.history.undo(&mut self.ply)?,
            _ if self.ply.is_last => return Err(Refusal::ENDED),
            Move::Redo => self.history.redo(&mut self.ply)?,
            Move::Place(square) => {
                let next = Ply::new(before.placed(square)?, Some(square));
                self.history.record(std::mem::replace(&mut self.ply, next));
            }
        }
        Ok(Event { played, before })
    }

    fn status(&self) -> Status {
        if self.ply.is_last { Status::Over } else { Status::Playing }
    }

    fn outcome(&self) -> Outcome {
        let sides = [self.home_side(), self.home_side().other()];
        let ([own, other], tally) =
            (sides.map(|side| self.position().count(side)), sides.map(|side| self.points(side)));
        let score = Some(own.cast_signed() - other.cast_signed());
        let (is_set, has_no_person) = (self.start != Position::START && !self.is_balanced, !self.players.contains(&0));
        let is_between_people = self.players == [0; 2];
        Outcome {
            won: self.ply.is_last && own > other,
            score,
            tally,
            is_set,
            has_no_person,
            is_between_people,
            ..Outcome::default()
        }
    }

    fn digest(&self, digest: &mut Digest) {
        digest.bytes(self.position().board().bytes());
        digest.byte(if self.ply.is_last { b'-' } else { self.position().turn.letter() as u8 });
        digest.number(self.history.undoable());
        digest.number(self.history.redoable());
    }

    fn state(&self) -> serde_json::Value {
        let position = self.position();
        json!({
            "board": position.board(),
            "turn": (!self.ply.is_last).then(|| position.turn.to_string()),
            "black": position.count(Side::Black),
            "white": position.count(Side::White),
        })
    }
}
