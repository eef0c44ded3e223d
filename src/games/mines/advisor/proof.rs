//! Finding a few numbers that are enough to prove a cell safe.
//!
//! Some numbers prove it if no layout satisfies them with a mine in the cell. Numbers are added, nearest first, until
//! they do; then each is left out in turn, and stays out if the rest still do.

use super::Unsolved;
use super::counter::Counter;
use super::knowledge::{Fact, Knowledge};
use super::player::distance;
use crate::console::{Arrange, Cancel};
use crate::games::mines::rules::Position;

/// The work allowed for all the proofs of one position. When it runs out, they are merely longer than they might be.
const PROVING_WORK: u64 = 8_000_000;

/// Why a cell is safe.
pub struct Proof {
    pub numbers: Vec<usize>,
    /// Whether the mine total is needed as well.
    pub by_total: bool,
    /// False if the work ran out before every number was shown to be needed.
    pub is_minimal: bool,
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
    pub position: &'a Position,
    /// Which cells are open, but not what they show.
    blind: Knowledge,
    /// The numbers that have a covered neighbour.
    useful: Vec<usize>,
    counter: Counter<'a>,
    has_given_up: bool,
}

impl<'a> Prover<'a> {
    pub fn new(position: &'a Position, cancel: &'a Cancel) -> Self {
        let mut blind = Knowledge::blank(position.grid, position.mines);
        let mut useful: Vec<usize> = blind.cells().filter(|&cell| position.numbers[cell].is_some()).collect();
        for &cell in &useful {
            blind.settle(cell, Fact::Safe);
        }
        useful.retain(|&cell| blind.unknown_around(cell) > 0);
        Self { position, blind, useful, counter: Counter::new(PROVING_WORK, cancel), has_given_up: false }
    }

    /// A proof for `cell`, which is known to be safe.
    pub fn prove(&mut self, cell: usize) -> Proof {
        self.has_given_up = false;
        let mut numbers = self.useful.clone();
        numbers.arrange_by_key(|&number| distance(self.position.grid, number, cell));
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
        Proof { broken: self.broken_number(&numbers, cell), numbers, by_total, is_minimal: !self.has_given_up }
    }

    /// The cells beside `core` that `numbers` alone prove to be mines.
    pub fn mines_beside(&mut self, core: &[usize], numbers: &[usize]) -> Vec<usize> {
        let mut cells: Vec<usize> = core.iter().flat_map(|&number| self.blind.unknown_neighbours(number)).collect();
        cells.arrange_by(Ord::cmp);
        cells.dedup();
        cells.retain(|&cell| self.refutes(numbers, &[cell], Fact::Safe, false));
        cells
    }

    /// Whether the numbers prove the cell safe, once these mines are known.
    pub fn proves_given(&mut self, numbers: &[usize], mines: &[usize], cell: usize) -> bool {
        self.refutes(numbers, &[mines, &[cell]].concat(), Fact::Mine, false)
    }

    fn proves(&mut self, numbers: &[usize], cell: usize, by_total: bool) -> bool {
        self.refutes(numbers, &[cell], Fact::Mine, by_total)
    }

    /// Whether the numbers rule out that all these cells are as supposed.
    fn refutes(&mut self, numbers: &[usize], cells: &[usize], supposed: Fact, by_total: bool) -> bool {
        let (position, counter) = (self.position, &mut self.counter);
        let outcome = counter.budget.spend(numbers.len()).map_err(Unsolved::from).and_then(|()| {
            self.blind.supposing(
                |knowledge| suppose(knowledge, position, numbers, cells, supposed),
                |knowledge| {
                    if by_total { counter.layouts(knowledge).map(drop) } else { counter.satisfy_numbers(knowledge) }
                },
            )
        });
        self.has_given_up |= outcome.is_err_and(|unsolved| unsolved != Unsolved::Inconsistent);
        outcome == Err(Unsolved::Inconsistent)
    }

    fn broken_number(&mut self, numbers: &[usize], cell: usize) -> Option<Broken> {
        let before = self.blind.now();
        suppose(&mut self.blind, self.position, numbers, &[cell], Fact::Mine);
        let broken = self.blind.deduce_or_blame().err().and_then(|blamed| {
            let number = self.position.numbers[blamed]?;
            let too_many = self.blind.mines_around(blamed) > number;
            Some(if too_many { Broken::TooManyMines(number) } else { Broken::TooFewMines(number) })
        });
        self.blind.rewind(before);
        broken
    }
}

/// Shows `numbers` and settles `cells`. The last number is looked at first, so that the reasoning runs towards
/// the cell and the number that breaks is one beside it.
fn suppose(knowledge: &mut Knowledge, position: &Position, numbers: &[usize], cells: &[usize], fact: Fact) {
    for &open in numbers {
        if let Some(number) = position.numbers[open] {
            knowledge.set_number(open, number);
        }
    }
    for &cell in cells {
        knowledge.settle(cell, fact);
    }
}
