//! The Minesweeper solver, and all that is built on it. `docs/mines-solver.md` describes the methods.
//!
//! Everything here but the generator works from a [`Position`]: the open numbers and the mine total, never the layout
//! or the player's flags.

mod counter;
mod dig;
mod endgame;
mod fifty;
mod frontier;
mod generate;
mod guess;
mod hint;
mod knowledge;
mod layouts;
mod patch;
mod player;
mod proof;
mod repair;
mod review;
mod tally;
#[cfg(test)]
mod tests;
mod trellis;

pub use generate::{NoBoard, no_guess};
pub use hint::{HintKind, hint, percent};
pub use player::Player;
pub use review::review;

use super::rules::Position;
use crate::console::{Budget, Cancel, Stopped};
use counter::Counter;
use knowledge::Knowledge;

/// Enough work for any one count that fits in memory. A unit is about one edge of a trellis, some tens of nanoseconds.
const ONE_COUNT: u64 = 6_000_000;

/// Why a position has no odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error("no layout of mines fits these numbers")]
    Inconsistent,
    #[error("this position is too tangled to count exactly")]
    TooTangled,
    #[error("cancelled")]
    Cancelled,
}

impl From<Stopped> for Unsolved {
    fn from(stopped: Stopped) -> Self {
        if stopped == Stopped::Cancelled { Self::Cancelled } else { Self::TooTangled }
    }
}

/// The chance of a mine in every covered cell, when all the layouts that fit the position are equally likely.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    chances: Vec<Option<f64>>,
}

impl Odds {
    /// The chance of a mine in `cell`, or `None` if it is open. It is 0 or 1 only when that is certain.
    pub fn chance(&self, cell: usize) -> Option<f64> {
        self.chances.get(cell).copied().flatten()
    }
}

/// Counts the layouts that fit `position`.
pub fn odds(position: &Position, cancel: &Cancel) -> Result<Odds, Unsolved> {
    let knowledge = Knowledge::of(position)?;
    let mut counter = Counter::new(Budget::new(ONE_COUNT, cancel));
    let census = counter.census(&knowledge)?;
    let chances = counter.chances(&knowledge, &census).into_iter().zip(&position.numbers);
    Ok(Odds { chances: chances.map(|(chance, number)| number.is_none().then_some(chance)).collect() })
}
