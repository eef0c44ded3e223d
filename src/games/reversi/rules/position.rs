//! Squares, sides and positions, and what placing a disc does.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::console::Refusal;
use crate::text::{Text, quoted};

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

    pub fn corners(&self, side: Side) -> u32 {
        const CORNERS: u64 = 0x8100_0000_0000_0081;
        (self.discs(side) & CORNERS).count_ones()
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
            return Err(Refusal(phrase!("reversi-disc-must-trap")));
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
