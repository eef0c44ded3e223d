//! Finding a few numbers that are enough to prove a cell safe.
//!
//! Some numbers prove it if no layout satisfies them with a mine in the cell. Numbers are added, nearest first, until
//! they do; then each is left out in turn, and stays out if the rest still do.

use super::Unsolved;
use super::counter::Counter;
use super::knowledge::{Fact, Knowledge};
use super::player::distance;
use crate::console::Cancel;
use crate::games::mines::rules::Position;

/// The work allowed for all the proofs of one hint. When it runs out, they are merely longer than they might be.
const PROVING_WORK: u64 = 8_000_000;

/// Why a cell is safe.
pub struct Proof {
    pub numbers: Vec<usize>,
    /// Whether the mine total is needed as well.
    pub by_total: bool,
    /// The number that a mine in the cell would break, if the local rules are enough to show it.
    pub broken: Option<Broken>,
}

/// A number that cannot be satisfied.
#[derive(Clone, Copy)]
pub enum Broken {
    TooManyMines(u8),
    TooFewMines(u8),
}

pub struct Prover<'a> {
    position: &'a Position,
    /// Which cells are open, but not what they show.
    blind: Knowledge,
    /// The numbers that have a covered neighbour.
    useful: Vec<usize>,
    counter: Counter<'a>,
}

impl<'a> Prover<'a> {
    pub fn new(position: &'a Position, cancel: &'a Cancel) -> Self {
        let mut blind = Knowledge::blank(position.grid, position.mines);
        let mut useful: Vec<usize> = blind.cells().filter(|&cell| position.numbers[cell].is_some()).collect();
        useful.iter().for_each(|&cell| blind.settle(cell, Fact::Safe));
        useful.retain(|&cell| blind.unknown_around(cell) > 0);
        Self { position, blind, useful, counter: Counter::new(PROVING_WORK, cancel) }
    }

    /// A proof for `cell`, which is known to be safe.
    pub fn prove(&mut self, cell: usize) -> Proof {
        let mut numbers = self.useful.clone();
        numbers.sort_by_key(|&number| distance(self.position.grid, number, cell));
        let mut lengths = (2..).map(|doublings| 1 << doublings).take_while(|&length| length < 2 * numbers.len().max(4));
        let enough = lengths.find(|&length| self.proves(&numbers[..length.min(numbers.len())], cell, false));
        let by_total = enough.is_none();
        numbers.truncate(enough.unwrap_or(usize::MAX));

        for index in (0..numbers.len()).rev() {
            let left_out = numbers.remove(index);
            if !self.proves(&numbers, cell, by_total) {
                numbers.insert(index, left_out);
            }
        }
        Proof { broken: self.broken_number(&numbers, cell), numbers, by_total }
    }

    fn proves(&mut self, numbers: &[usize], cell: usize, by_total: bool) -> bool {
        let (position, counter) = (self.position, &mut self.counter);
        if counter.budget.spend(numbers.len()).is_err() {
            return false;
        }
        let outcome = self.blind.supposing(
            |knowledge| suppose_mine(knowledge, position, numbers, cell),
            |knowledge| {
                if by_total { counter.layouts(knowledge).map(drop) } else { counter.satisfy_numbers(knowledge) }
            },
        );
        outcome == Err(Unsolved::Inconsistent)
    }

    fn broken_number(&mut self, numbers: &[usize], cell: usize) -> Option<Broken> {
        let before = self.blind.now();
        suppose_mine(&mut self.blind, self.position, numbers, cell);
        let broken = self.blind.deduce_or_blame().err().and_then(|blamed| {
            let number = self.position.numbers[blamed]?;
            let too_many = self.blind.mines_around(blamed) > number;
            Some(if too_many { Broken::TooManyMines(number) } else { Broken::TooFewMines(number) })
        });
        self.blind.rewind(before);
        broken
    }
}

/// Shows `numbers` and puts a mine in `cell`. The last of them is looked at first, so that the reasoning runs towards
/// the cell and the number that breaks is one beside it.
fn suppose_mine(knowledge: &mut Knowledge, position: &Position, numbers: &[usize], cell: usize) {
    for &open in numbers {
        if let Some(number) = position.numbers[open] {
            knowledge.set_number(open, number);
        }
    }
    knowledge.settle(cell, Fact::Mine);
}
