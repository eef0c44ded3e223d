//! The one judgement of a position, which the tip, the coach and the grading share.

use super::counter::Counter;
use super::knowledge::{Fact, Knowledge};
use super::odds::uncertain;
use super::pattern::{Deduction, easiest};
use super::player::{Advice, advise};
use super::{ONE_COUNT, Unsolved};
use crate::console::Cancel;
use crate::games::mines::rules::Position;

/// All that is certain in a position.
pub struct Outlook<'a> {
    position: &'a Position,
    knowledge: Knowledge,
    /// Otherwise it is too tangled to count, and only what the local rules find is known.
    pub is_counted: bool,
    cancel: &'a Cancel,
}

/// What to open.
pub enum Best {
    Safe(Deduction),
    /// With its chance of a mine.
    Guess {
        cell: usize,
        chance: f64,
        is_exact: bool,
    },
}

impl<'a> Outlook<'a> {
    pub fn of(position: &'a Position, cancel: &'a Cancel) -> Result<Self, Unsolved> {
        let mut knowledge = Knowledge::of(position)?;
        let is_counted = match Counter::new(ONE_COUNT, cancel).chances(&knowledge) {
            Ok((_, chances)) => knowledge.learn_certainties(&chances).map(|_| true)?,
            Err(Unsolved::TooTangled) => false,
            Err(unsolved) => return Err(unsolved),
        };
        Ok(Self { position, knowledge, is_counted, cancel })
    }

    pub fn is_safe(&self, cell: usize) -> bool {
        self.knowledge.fact(cell) == Fact::Safe
    }

    pub fn safe_cells(&self) -> impl Iterator<Item = usize> {
        self.knowledge.cells_that_are(Fact::Safe)
    }

    /// The easiest safe cell, of the preferred ones if there are any; or else the best guess. There is neither if the
    /// game is won, or on `cancel`.
    pub fn best(&mut self, near: usize, is_preferred: impl Fn(usize) -> bool) -> Option<Best> {
        match advise(&mut self.knowledge, self.cancel).ok()? {
            Advice::Safe => {
                let (preferred, others): (Vec<_>, _) = self.safe_cells().partition(|&cell| is_preferred(cell));
                let cells = if preferred.is_empty() { others } else { preferred };
                easiest(self.position, cells, near, self.cancel).map(Best::Safe)
            }
            Advice::Guess { cell, chance, is_exact } => Some(Best::Guess { cell, chance: uncertain(chance), is_exact }),
            Advice::Finished => None,
        }
    }

    /// The chance that at least one of the cells is a mine, unless that is too tangled to count.
    pub fn risk(&mut self, cells: &[usize]) -> Option<f64> {
        let knowledge = &mut self.knowledge;
        if cells.iter().any(|&cell| knowledge.fact(cell) == Fact::Mine) {
            return Some(1.0);
        }
        let mut counter = Counter::new(2 * ONE_COUNT, self.cancel);
        let layouts = self.is_counted.then(|| counter.layouts(knowledge).ok())??;
        let unknown: Vec<usize> = cells.iter().copied().filter(|&cell| knowledge.fact(cell) == Fact::Unknown).collect();
        let all_safe = |knowledge: &mut Knowledge| unknown.iter().for_each(|&cell| knowledge.settle(cell, Fact::Safe));
        match knowledge.supposing(all_safe, |knowledge| counter.layouts(knowledge)) {
            Ok(harmless) => Some(uncertain(1.0 - harmless.share_of(layouts))),
            Err(Unsolved::Inconsistent) => Some(1.0),
            Err(_) => None,
        }
    }
}

/// A chance as a whole percentage that is never rounded to a certainty.
pub fn percent(chance: f64) -> u32 {
    let rounded = (100.0 * chance).round() as u32;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}
