//! A game as a file tells it, checked move by move.

use std::str::FromStr;

use super::Ending;
use crate::console::{FormatError, Imported, Options, facts};
use crate::games::reversi::rules::{Move, Position, Side, Square};
use crate::text::quoted;

/// What a side does when it is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Place(Square),
    Pass,
}

impl FromStr for Turn {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        if ["pass", "pa", "ps", "--", "@@"].iter().any(|pass| pass.eq_ignore_ascii_case(word)) {
            return Ok(Self::Pass);
        }
        let square = word.parse().map_err(|_| text!("reversi-record-bad-turn", given = quoted(word)).to_string());
        square.map(Self::Place)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub start: Position,
    /// The discs placed. Passes follow from them.
    pub squares: Vec<Square>,
    /// After the last turn. A pass that is due has not been made, so that the file may still spell it out.
    pub position: Position,
    /// For a tape's header.
    pub facts: Options,
    /// The result that the file gives. It counts only if the moves do not finish the game.
    pub ending: Option<Ending>,
    pub warning: Option<FormatError>,
}

impl Record {
    pub fn new(start: Position) -> Self {
        Self { start, squares: Vec::new(), position: start, facts: Options::default(), ending: None, warning: None }
    }

    pub fn set_up(&mut self, start: Position) -> Result<(), String> {
        if !self.squares.is_empty() {
            return Err(text!("reversi-record-late-board").into());
        }
        (self.start, self.position) = (start, start);
        Ok(())
    }

    /// Adds a turn, by `side` if the file says whose it is. A refusal gives the move's number and changes nothing.
    pub fn play(&mut self, side: Option<Side>, turn: Turn) -> Result<(), String> {
        self.position = self.after(side, turn).map_err(|cause| self.at_next_move(&cause))?;
        if let Turn::Place(square) = turn {
            self.squares.push(square);
        }
        Ok(())
    }

    /// Reads a turn and adds it.
    pub fn play_word(&mut self, side: Option<Side>, word: &str) -> Result<(), String> {
        let turn = word.parse().map_err(|cause: String| self.at_next_move(&cause))?;
        self.play(side, turn)
    }

    pub fn at_next_move(&self, cause: &str) -> String {
        text!("reversi-record-at-move", cause, number = self.squares.len() + 1).to_string()
    }

    pub fn is_over(&self) -> bool {
        !self.position.settled().can_move()
    }

    fn after(&self, side: Option<Side>, turn: Turn) -> Result<Position, String> {
        let position = if turn == Turn::Pass { self.position } else { self.position.settled() };
        let mover = position.turn.to_string();
        match (turn, side) {
            // Some programs close a game with a pass by each side.
            (Turn::Pass, _) if self.is_over() => Ok(position),
            (Turn::Place(square), _) if self.is_over() => Err(text!("reversi-record-after-end", square).into()),
            (_, Some(side)) if side != position.turn => Err(text!("reversi-record-wrong-side", mover).into()),
            (Turn::Pass, _) => match position.legal_moves().next() {
                Some(square) => Err(text!("reversi-record-cannot-pass", mover, square).into()),
                None => Ok(position.passed()),
            },
            (Turn::Place(square), _) => position
                .placed(square)
                .map_err(|refusal| text!("reversi-record-cannot-play", mover, square, refusal = refusal.0).to_string()),
        }
    }

    pub fn into_imported(mut self) -> Imported<Move> {
        let mut options = Options::default();
        if self.start != Position::START {
            options.set("position", self.start);
        }
        if let Some(ending) = self.ending.filter(|_| !self.is_over()) {
            ending.note(self.position.settled(), &mut self.facts);
        }
        let warning = FormatError::join(self.warning, facts::garbled(&self.facts));
        let moves = self.squares.into_iter().map(Move::Place).collect();
        Imported { facts: self.facts, warning, ..Imported::new(options, moves) }
    }
}
