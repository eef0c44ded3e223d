//! The plays of a game that were not taken back, each with its table and its frame.

use crate::console::{Finding, Flaw, Marks, Replay};
use crate::games::klondike::rules::{Klondike, Move, Play, Table};

/// When a play was made that was not taken back.
#[derive(Clone, Copy)]
pub struct Moment {
    pub frame: u32,
    /// The coach shows a game only between frames, so a later move of the same frame cannot be shown.
    pub is_first_of_frame: bool,
}

pub struct Turn {
    pub moment: Moment,
    pub table: Table,
    pub play: Play,
}

pub struct Record {
    pub game: Klondike,
    /// Of every play, and then of the end.
    pub moments: Vec<Moment>,
}

impl Record {
    pub fn of(replay: &Replay<Klondike>) -> Self {
        let (mut moments, mut latest) = (Vec::new(), None);
        let mut moment = |frame| Moment { frame, is_first_of_frame: latest.replace(frame) != Some(frame) };
        for (frame, played) in replay.moves.iter() {
            match (moment(frame), played) {
                (_, Move::Undo) => _ = moments.pop(),
                (moment, _) => moments.push(moment),
            }
        }
        moments.push(moment(replay.last_frame));
        Self { game: replay.end(), moments }
    }

    pub fn plays(&self) -> usize {
        self.moments.len() - 1
    }

    /// The latest first. They are made anew each time, since all those of a long game would not fit in memory.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let moments = self.moments[..self.plays()].iter().rev();
        moments.zip(self.game.past()).map(|(&moment, (table, play))| Turn { moment, table, play })
    }

    /// `None` is the end.
    pub fn turn(&self, index: usize) -> Option<Turn> {
        self.turns().nth(self.plays().checked_sub(index + 1)?)
    }
}

/// Moves that start from the position after a frame's first would not fit the picture.
pub fn at(moment: Moment, finding: Finding) -> Finding {
    let finding = Finding { frame: moment.frame, ..finding };
    if moment.is_first_of_frame {
        return finding;
    }
    let flaw = finding.flaw.clone().map(|flaw| Flaw { marks: Marks::default(), ..flaw });
    Finding { flaw, marks: Marks::default(), line: Vec::new(), answers: Vec::new(), ..finding }
}
