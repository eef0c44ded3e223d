//! The chance of a mine in every cell: counted where that can be done, and otherwise estimated.

use super::counter::Counter;
use super::knowledge::Knowledge;
use super::{ONE_COUNT, Unsolved};
use crate::console::Cancel;
use crate::games::mines::rules::Position;

/// The chance of a mine in every covered cell, when all the layouts that fit the position are equally likely.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    chances: Vec<Option<f64>>,
    is_exact: bool,
}

impl Odds {
    fn new(position: &Position, chances: Vec<f64>, is_exact: bool) -> Self {
        let covered = chances.into_iter().zip(&position.numbers);
        Self { chances: covered.map(|(chance, number)| number.is_none().then_some(chance)).collect(), is_exact }
    }

    /// The chance of a mine in `cell`, or `None` if it is open. Even an estimate is 0 or 1 only when that is certain.
    pub fn chance(&self, cell: usize) -> Option<f64> {
        self.chances.get(cell).copied().flatten()
    }

    pub fn is_exact(&self) -> bool {
        self.is_exact
    }
}

/// Counts the layouts that fit `position`.
pub fn odds(position: &Position, cancel: &Cancel) -> Result<Odds, Unsolved> {
    count(position, Counter::new(ONE_COUNT, cancel))
}

/// As [`odds`], for a command: it may take a few hundred MiB.
pub fn thorough_odds(position: &Position, cancel: &Cancel) -> Result<Odds, Unsolved> {
    count(position, Counter { most_edges: 4 << 20, ..Counter::new(ONE_COUNT, cancel) })
}

/// As [`odds`], but a position that is too tangled gets an estimate.
pub fn odds_or_estimate(position: &Position, cancel: &Cancel) -> Result<Odds, Unsolved> {
    match odds(position, cancel) {
        Err(Unsolved::TooTangled) => Ok(Odds::new(position, estimate(&Knowledge::of(position)?), false)),
        counted => counted,
    }
}

fn count(position: &Position, mut counter: Counter) -> Result<Odds, Unsolved> {
    let (_, chances) = counter.chances(&Knowledge::of(position)?)?;
    Ok(Odds::new(position, chances, true))
}

/// For an unknown cell, the share of mines that its most demanding number asks for, or else that of the whole board.
pub fn estimate(knowledge: &Knowledge) -> Vec<f64> {
    let density = knowledge.mines_left().unwrap_or(0) as f64 / knowledge.unknown_cells() as f64;
    let demand = |number| Some(f64::from(knowledge.clue(number)?) / f64::from(knowledge.unknown_around(number)));
    knowledge
        .chances(|cell| uncertain(knowledge.neighbours(cell).filter_map(demand).reduce(f64::max).unwrap_or(density)))
}

/// Keeps a chance from passing for a certainty.
pub fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1f64.next_down())
}
