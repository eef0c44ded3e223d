//! What is known about each cell, and the two local rules that add to it.
//!
//! Every change goes on a trail, so a supposition ("what if this cell shows a 3?") is made, followed up and taken back
//! at a cost in proportion to what it touched.

use super::Unsolved;
use super::patch::Patch;
use crate::games::mines::rules::{Grid, Position};

/// What is known about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Unknown,
    Mine,
    /// Holds no mine, but its number has not been seen.
    Safe,
    Number(u8),
}

#[derive(Clone, Copy)]
struct Entry {
    fact: Fact,
    mines_around: u8,
    /// Whether the cell is in [`Knowledge::waiting`].
    waiting: bool,
    neighbours: Patch,
    unknown_neighbours: Patch,
}

/// A moment that [`Knowledge::rewind`] can go back to. Earlier moments are smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(usize);

impl Moment {
    /// When nothing was known.
    pub const START: Self = Self(0);

    pub fn after(self, changes: usize) -> Self {
        Self(self.0 + changes)
    }
}

/// The facts about a board, seen or deduced.
#[derive(Clone)]
pub struct Knowledge {
    pub grid: Grid,
    entries: Vec<Entry>,
    /// Negative when a supposition has placed more mines than there are.
    mines_left: isize,
    unknown_cells: usize,
    /// The cell that each change touched. A cell goes from unknown to mine or safe, and from safe to a number.
    trail: Vec<usize>,
    /// Numbers whose surroundings have changed since the rules last looked at them.
    waiting: Vec<usize>,
}

impl Knowledge {
    /// A board of which only the mine total is known.
    pub fn blank(grid: Grid, mines: usize) -> Self {
        let cells = grid.cells();
        let entry = |cell| {
            let neighbours = Patch::around(grid, cell);
            Entry { fact: Fact::Unknown, mines_around: 0, waiting: false, neighbours, unknown_neighbours: neighbours }
        };
        Self {
            grid,
            entries: (0..cells).map(entry).collect(),
            mines_left: isize::try_from(mines).unwrap_or(isize::MAX),
            unknown_cells: cells,
            trail: Vec::new(),
            waiting: Vec::new(),
        }
    }

    /// What `position` shows, and all that the local rules deduce from it.
    pub fn of(position: &Position) -> Result<Self, Unsolved> {
        let mut knowledge = Self::blank(position.grid, position.mines);
        knowledge.observe(position)?;
        Ok(knowledge)
    }

    /// Takes in the numbers of `position` that are new, and deduces from them.
    pub fn observe(&mut self, position: &Position) -> Result<(), Unsolved> {
        for (cell, &shown) in position.numbers.iter().enumerate() {
            match (self.fact(cell), shown) {
                (Fact::Number(known), shown) if shown == Some(known) => {}
                (Fact::Number(_), _) | (Fact::Mine, Some(_)) => return Err(Unsolved::Inconsistent),
                (_, Some(number)) => self.set_number(cell, number),
                (_, None) => {}
            }
        }
        self.deduce()
    }

    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.entries.len()
    }

    pub fn fact(&self, cell: usize) -> Fact {
        self.entries[cell].fact
    }

    /// The cells of which `fact` is what is known, in reading order.
    pub fn cells_that_are(&self, fact: Fact) -> impl Iterator<Item = usize> {
        self.cells().filter(move |&cell| self.fact(cell) == fact)
    }

    /// How many mines are among the unknown cells, or `None` if too many have been placed already.
    pub fn mines_left(&self) -> Option<usize> {
        usize::try_from(self.mines_left).ok()
    }

    pub fn unknown_cells(&self) -> usize {
        self.unknown_cells
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.entries[cell].neighbours.cells(self.grid, cell)
    }

    pub fn unknown_neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.entries[cell].unknown_neighbours.cells(self.grid, cell)
    }

    pub fn unknown_around(&self, cell: usize) -> u8 {
        self.entries[cell].unknown_neighbours.len()
    }

    /// The known mines next to `cell`.
    pub fn mines_around(&self, cell: usize) -> u8 {
        self.entries[cell].mines_around
    }

    /// How many of its unknown neighbours are mines, if `cell` is a number that has any.
    pub fn clue(&self, cell: usize) -> Option<u8> {
        let entry = &self.entries[cell];
        match entry.fact {
            Fact::Number(number) if !entry.unknown_neighbours.is_empty() => number.checked_sub(entry.mines_around),
            _ => None,
        }
    }

    /// Whether an unknown cell is next to a number.
    pub fn is_on_frontier(&self, cell: usize) -> bool {
        self.neighbours(cell).any(|neighbour| matches!(self.fact(neighbour), Fact::Number(_)))
    }

    /// The chance of a mine in every cell, given that in the unknown ones.
    pub fn chances(&self, if_unknown: impl Fn(usize) -> f64) -> Vec<f64> {
        let chance = |cell| match self.fact(cell) {
            Fact::Unknown => if_unknown(cell),
            Fact::Mine => 1.0,
            Fact::Safe | Fact::Number(_) => 0.0,
        };
        self.cells().map(chance).collect()
    }

    /// Records the number on an unknown or safe cell.
    pub fn set_number(&mut self, cell: usize, number: u8) {
        if self.fact(cell) == Fact::Unknown {
            self.settle(cell, Fact::Safe);
        }
        self.entries[cell].fact = Fact::Number(number);
        self.trail.push(cell);
        self.wake(cell);
    }

    /// Records the unknown cells whose chance of a mine is 0 or 1, and says whether there were any.
    pub fn learn_certainties(&mut self, chances: &[f64]) -> Result<bool, Unsolved> {
        let before = self.now();
        for (cell, &chance) in chances.iter().enumerate() {
            if self.fact(cell) == Fact::Unknown && (chance == 0.0 || chance == 1.0) {
                self.settle(cell, if chance == 0.0 { Fact::Safe } else { Fact::Mine });
            }
        }
        self.deduce()?;
        Ok(self.now() != before)
    }

    /// Records that an unknown cell is a mine, or safe.
    pub fn settle(&mut self, cell: usize, fact: Fact) {
        debug_assert_eq!(self.fact(cell), Fact::Unknown);
        self.entries[cell].fact = fact;
        self.trail.push(cell);
        self.unknown_cells -= 1;
        self.mines_left -= isize::from(fact == Fact::Mine);
        for (neighbour, back) in self.entries[cell].neighbours.links(self.grid, cell) {
            let entry = &mut self.entries[neighbour];
            entry.unknown_neighbours.toggle(back);
            entry.mines_around += u8::from(fact == Fact::Mine);
            self.wake(neighbour);
        }
    }

    /// Has the rules look at `cell` again, if it is a number.
    pub fn wake(&mut self, cell: usize) {
        let entry = &mut self.entries[cell];
        if matches!(entry.fact, Fact::Number(_)) && !entry.waiting {
            entry.waiting = true;
            self.waiting.push(cell);
        }
    }

    pub fn now(&self) -> Moment {
        Moment(self.trail.len())
    }

    /// The cells that have changed since `moment`; one that went on to show a number comes twice.
    pub fn changed_since(&self, moment: Moment) -> &[usize] {
        &self.trail[moment.0..]
    }

    /// Forgets all that was learnt since `moment`.
    pub fn rewind(&mut self, moment: Moment) {
        for cell in self.waiting.drain(..) {
            self.entries[cell].waiting = false;
        }
        for cell in self.trail.drain(moment.0..).rev() {
            let fact = self.entries[cell].fact;
            if let Fact::Number(_) = fact {
                self.entries[cell].fact = Fact::Safe;
                continue;
            }
            self.entries[cell].fact = Fact::Unknown;
            self.unknown_cells += 1;
            self.mines_left += isize::from(fact == Fact::Mine);
            for (neighbour, back) in self.entries[cell].neighbours.links(self.grid, cell) {
                let entry = &mut self.entries[neighbour];
                entry.unknown_neighbours.toggle(back);
                entry.mines_around -= u8::from(fact == Fact::Mine);
            }
        }
    }

    /// Makes a supposition with `change`, deduces from it, gives the outcome to `look`, and forgets it again.
    pub fn supposing<T>(
        &mut self,
        change: impl FnOnce(&mut Self),
        look: impl FnOnce(&mut Self) -> Result<T, Unsolved>,
    ) -> Result<T, Unsolved> {
        let before = self.now();
        change(self);
        let outcome = self.deduce().and_then(|()| look(self));
        self.rewind(before);
        outcome
    }

    /// Applies the local rules until they give nothing more. They never use the mine total.
    pub fn deduce(&mut self) -> Result<(), Unsolved> {
        self.deduce_or_blame().map_err(|_| Unsolved::Inconsistent)
    }

    /// As [`Self::deduce`], but an error is the number that cannot be satisfied.
    pub fn deduce_or_blame(&mut self) -> Result<(), usize> {
        // Comparing pairs costs far more than looking at one number, so it is put off until nothing else is left.
        let mut undecided = Vec::new();
        loop {
            while let Some(cell) = self.waiting.pop() {
                self.entries[cell].waiting = false;
                if !self.decide_alone(cell)? {
                    undecided.push(cell);
                }
            }
            match undecided.pop() {
                Some(cell) => self.decide_in_pairs(cell),
                None => return Ok(()),
            }
        }
    }

    /// The first rule: a number that has all its mines, or needs all its unknown neighbours, decides them.
    fn decide_alone(&mut self, cell: usize) -> Result<bool, usize> {
        let Entry { fact: Fact::Number(number), mines_around, unknown_neighbours, .. } = self.entries[cell] else {
            return Ok(true);
        };
        match number.checked_sub(mines_around) {
            Some(0) => self.settle_all(unknown_neighbours, cell, Fact::Safe),
            Some(needed) if needed == unknown_neighbours.len() => self.settle_all(unknown_neighbours, cell, Fact::Mine),
            Some(needed) if needed < unknown_neighbours.len() => return Ok(false),
            _ => return Err(cell),
        }
        Ok(true)
    }

    /// The second rule, which covers the 1-1 and 1-2 patterns: if one number needs as many more mines than another as
    /// it has cells of its own, those are mines and the other's own cells are safe.
    fn decide_in_pairs(&mut self, cell: usize) {
        let Some(needed) = self.clue(cell) else { return };
        let Grid { width, height } = self.grid;
        let (x, y) = self.grid.place(cell);
        for other_y in y.saturating_sub(2)..height.min(y + 3) {
            for other_x in x.saturating_sub(2)..width.min(x + 3) {
                let other = other_y * width + other_x;
                let Some(other_needed) = self.clue(other) else { continue };
                let (ours, theirs) = self.entries[cell].unknown_neighbours.without_overlap(
                    self.entries[other].unknown_neighbours,
                    (other_x as i32 - x as i32, other_y as i32 - y as i32),
                );
                let (our_fact, their_fact) = if ours.is_empty() && theirs.is_empty() {
                    continue;
                } else if needed == other_needed + ours.len() {
                    (Fact::Mine, Fact::Safe)
                } else if other_needed == needed + theirs.len() {
                    (Fact::Safe, Fact::Mine)
                } else {
                    continue;
                };
                self.settle_all(ours, cell, our_fact);
                self.settle_all(theirs, other, their_fact);
                return self.wake(cell);
            }
        }
    }

    fn settle_all(&mut self, patch: Patch, centre: usize, fact: Fact) {
        for cell in patch.cells(self.grid, centre) {
            self.settle(cell, fact);
        }
    }
}
