//! The autoplayer: opens every cell that is certainly safe, and guesses well when there is none.

use super::counter::Counter;
use super::knowledge::{Fact, Knowledge};
use super::odds::estimate;
use super::{ONE_COUNT, Unsolved, guess};
use crate::console::Cancel;
use crate::games::mines::rules::{Grid, Position};

/// Plays one game from any position. It remembers what it has deduced, so a game that goes back needs a new player.
#[derive(Clone)]
pub struct Player {
    opening: bool,
    knowledge: Option<Knowledge>,
    /// Cells known to be safe, the next to open last.
    safe: Vec<usize>,
    last_opened: usize,
}

/// What there is to do in a position.
pub enum Advice {
    /// The knowledge now has at least one [`Fact::Safe`] cell.
    Safe,
    /// Nothing is certain. The chance of a mine in `cell` is an estimate if the position was too tangled to count.
    Guess { cell: usize, chance: f64, is_exact: bool },
    /// Every covered cell is a mine.
    Finished,
}

impl Player {
    /// `opening` says that the first cell opened will be a zero, rather than merely safe.
    pub fn new(opening: bool) -> Self {
        Self { opening, knowledge: None, safe: Vec::new(), last_opened: 0 }
    }

    /// The next cell to open. There is none if the game is won or the position impossible, or on `cancel`.
    pub fn choose(&mut self, position: &Position, cancel: &Cancel) -> Option<usize> {
        self.safe.retain(|&cell| position.numbers.get(cell) == Some(&None));
        self.last_opened = match self.safe.pop() {
            Some(cell) => cell,
            None if position.numbers.iter().all(Option::is_none) => first_cell(position.grid, self.opening),
            None => self.think(position, cancel)?,
        };
        Some(self.last_opened)
    }

    fn think(&mut self, position: &Position, cancel: &Cancel) -> Option<usize> {
        let knowledge = self.knowledge.get_or_insert_with(|| Knowledge::blank(position.grid, position.mines));
        knowledge.observe(position).ok()?;
        match advise(knowledge, cancel).ok()? {
            Advice::Safe => {
                // The nearest first, which is easier to watch.
                self.safe.extend(knowledge.cells_that_are(Fact::Safe));
                self.safe
                    .sort_by_cached_key(|&cell| std::cmp::Reverse(distance(position.grid, cell, self.last_opened)));
                self.safe.pop()
            }
            Advice::Guess { cell, .. } => Some(cell),
            Advice::Finished => None,
        }
    }
}

/// A corner is the likeliest cell to be a zero. When a zero is promised, one a little way in opens more.
pub fn first_cell(grid: Grid, opening: bool) -> usize {
    let inset = if grid.cells() > 256 { 3 } else { 2 };
    if opening { inset.min(grid.height / 2) * grid.width + inset.min(grid.width / 2) } else { 0 }
}

/// The square of the distance between two cells.
pub fn distance(grid: Grid, a: usize, b: usize) -> usize {
    let ((ax, ay), (bx, by)) = (grid.place(a), grid.place(b));
    ax.abs_diff(bx).pow(2) + ay.abs_diff(by).pow(2)
}

/// Finds safe cells by the cheapest means that gives any, or else the best guess.
pub fn advise(knowledge: &mut Knowledge, cancel: &Cancel) -> Result<Advice, Unsolved> {
    let mut counter = Counter::new(ONE_COUNT, cancel);
    while knowledge.cells_that_are(Fact::Safe).next().is_none() {
        counter.budget.allow(ONE_COUNT);
        let (layouts, chances) = match counter.chances(knowledge) {
            Ok((layouts, chances)) => (Some(layouts), chances),
            Err(Unsolved::TooTangled) => (None, estimate(knowledge)),
            Err(unsolved) => return Err(unsolved),
        };
        let guess = match layouts {
            Some(_) if knowledge.learn_certainties(&chances)? => continue,
            Some(layouts) => guess::best_guess(knowledge, &mut counter, layouts, &chances),
            None => knowledge.cells_that_are(Fact::Unknown).min_by(|&a, &b| chances[a].total_cmp(&chances[b])),
        };
        let advice = |cell| Advice::Guess { cell, chance: chances[cell], is_exact: layouts.is_some() };
        return if cancel.is_cancelled() {
            Err(Unsolved::Cancelled)
        } else {
            Ok(guess.map_or(Advice::Finished, advice))
        };
    }
    Ok(Advice::Safe)
}
