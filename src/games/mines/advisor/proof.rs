//! Finding a few numbers that are enough to prove a cell safe, or a mine.
//!
//! Some numbers prove it if no layout satisfies them with the opposite in the cell. Numbers are added, nearest first, until
//! they do; then each is left out in turn, and stays out if the rest still do.

use super::Unsolved;
use super::counter::Counter;
use super::knowledge::{Fact, Knowledge};
use super::player::distance;
use super::sight::is_tight;
use crate::console::{Arrange, Cancel};
use crate::games::mines::rules::Position;

/// The work allowed for all the proofs of one position. When it runs out, they are merely longer than they might be.
const PROVING_WORK: u64 = 8_000_000;

/// Why a cell is safe, or a mine.
pub struct Proof {
    pub numbers: Vec<usize>,
    /// Whether the mine total is needed as well.
    pub by_total: bool,
    /// False if the work ran out before every number was shown to be needed.
    pub is_minimal: bool,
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

    /// A proof that `fact` holds of `cell`, which it is known to.
    pub fn prove(&mut self, cell: usize, fact: Fact) -> Proof {
        self.has_given_up = false;
        let opposite = if fact == Fact::Mine { Fact::Safe } else { Fact::Mine };
        let mut numbers = self.useful.clone();
        numbers.arrange_by_key(|&number| distance(self.position.grid, number, cell));
        let mut lengths = (2..).map(|doublings| 1 << doublings).take_while(|&length| length < 2 * numbers.len().max(4));
        let enough =
            lengths.find(|&length| self.refutes(&numbers[..length.min(numbers.len())], &[cell], opposite, false));
        numbers.truncate(enough.unwrap_or(usize::MAX));
        // Of the numbers that would do, those that show mines on their own are the easiest to follow.
        numbers.arrange_by_key(|&number| !is_tight(self.position, number));
        self.trim(numbers, cell, opposite, enough.is_none())
    }

    /// The proof that is in these numbers, which make `cell` safe without the total.
    pub fn prove_by(&mut self, numbers: Vec<usize>, cell: usize) -> Proof {
        self.has_given_up = false;
        self.trim(numbers, cell, Fact::Mine, false)
    }

    fn trim(&mut self, mut numbers: Vec<usize>, cell: usize, opposite: Fact, by_total: bool) -> Proof {
        for index in (0..numbers.len()).rev() {
            let left_out = numbers.remove(index);
            if !self.refutes(&numbers, &[cell], opposite, by_total) {
                numbers.insert(index, left_out);
            }
        }
        Proof { numbers, by_total, is_minimal: !self.has_given_up }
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
}

/// Shows `numbers` and settles `cells`.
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
