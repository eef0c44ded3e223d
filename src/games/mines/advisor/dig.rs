//! A layout being played by the local rules, for the generator to see how far logic gets.

use super::Unsolved;
use super::knowledge::{Fact, Knowledge, Moment};
use crate::console::{Budget, Rng};
use crate::games::mines::rules::{Grid, Layout};

/// What one change to the knowledge costs, with the deductions that it prompts, in units of a [`Budget`].
const WORK_PER_CHANGE: usize = 2;

/// A layout, and what a player who never guesses knows of it.
pub struct Dig {
    pub knowledge: Knowledge,
    pub total: usize,
    start: usize,
    pub mines: Vec<bool>,
    /// The moment just before each open cell was opened.
    opened_at: Vec<Moment>,
    /// Every cell found safe before this moment is open.
    caught_up: Moment,
}

impl Dig {
    pub fn new(grid: Grid, total: usize, start: usize) -> Self {
        let knowledge = Knowledge::blank(grid, total);
        let cells = knowledge.cells().len();
        let opened_at = vec![Moment::START; cells];
        Self { knowledge, total, start, mines: vec![false; cells], opened_at, caught_up: Moment::START }
    }

    /// Where the rules allow mines.
    pub fn allowed_cells(&self, opening: bool) -> Vec<usize> {
        Layout::allowed(self.knowledge.grid, self.total, self.start, opening)
    }

    /// Starts again with mines on random cells of `allowed`.
    pub fn lay(&mut self, allowed: &mut [usize], rng: &mut Rng) {
        self.mines.fill(false);
        for &cell in rng.pick(allowed, self.total) {
            self.mines[cell] = true;
        }
        self.knowledge.rewind(Moment::START);
        self.knowledge.settle(self.start, Fact::Safe);
        self.caught_up = Moment::START;
    }

    /// Whether the unknown cells are all safe or all mines, which the mine total gives away.
    pub fn is_cleared(&self) -> bool {
        self.knowledge.mines_left().is_some_and(|left| left == 0 || left == self.knowledge.unknown_cells())
    }

    /// Opens safe cells and deduces, until neither gives anything more.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<(), Unsolved> {
        let began = self.caught_up;
        loop {
            self.knowledge.deduce()?;
            let news = self.knowledge.changed_since(self.caught_up).len();
            if news == 0 {
                let changes = self.knowledge.changed_since(began).len();
                return Ok(budget.spend(self.mines.len() / 8 + 1 + WORK_PER_CHANGE * changes)?);
            }
            for index in 0..news {
                self.open_if_safe(self.knowledge.changed_since(self.caught_up)[index]);
            }
            self.caught_up = self.caught_up.after(news);
        }
    }

    fn open_if_safe(&mut self, cell: usize) {
        if self.knowledge.fact(cell) == Fact::Safe {
            let number = self.knowledge.neighbours(cell).map(|neighbour| u8::from(self.mines[neighbour])).sum();
            self.opened_at[cell] = self.knowledge.now();
            self.knowledge.set_number(cell, number);
        }
    }

    /// When the first number next to `cell` was seen. Nothing known before then depends on what `cell` holds.
    pub fn first_seen(&self, cell: usize) -> Option<Moment> {
        let numbers =
            self.knowledge.neighbours(cell).filter(|&cell| matches!(self.knowledge.fact(cell), Fact::Number(_)));
        numbers.map(|number| self.opened_at[number]).min()
    }

    /// Exchanges the contents of two cells, and forgets whatever was deduced from the numbers that this changes.
    pub fn swap(&mut self, a: usize, b: usize) {
        self.mines.swap(a, b);
        let Some(moment) = self.first_seen(a).into_iter().chain(self.first_seen(b)).min() else { return };
        self.knowledge.rewind(moment);
        self.caught_up = moment;
        // That moment fell in the middle of the work, so take up again all that may have been left undone.
        for cell in self.knowledge.cells() {
            self.open_if_safe(cell);
            if self.knowledge.clue(cell).is_some() {
                self.knowledge.wake(cell);
            }
        }
    }
}
