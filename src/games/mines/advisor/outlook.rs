//! The one judgement of a position, which the tip, the coach and the grading share.

use super::counter::Counter;
use super::explain::{Explanation, shown};
use super::knowledge::{Fact, Knowledge};
use super::odds::uncertain;
use super::pattern::{Deduction, Pattern, easiest};
use super::player::{Advice, advise, distance};
use super::sealed::{sealed_region, sealed_regions};
use super::{CLEARLY_SAFER, ONE_COUNT, TOLERANCE, Unsolved, fifty};
use crate::console::{Arrange, Cancel};
use crate::games::mines::rules::Position;

/// A rule of thumb explains a chance if it comes as near as this.
const NEAR_ENOUGH: f64 = 0.05;
/// A guess that such a rule explains is looked for among this many of the safest.
const GUESSES_TO_EXPLAIN: usize = 40;

/// All that is certain in a position.
pub struct Outlook<'a> {
    pub position: &'a Position,
    knowledge: Knowledge,
    /// Of a mine, by cell. Without them it is too tangled to count, and only what the local rules find is known.
    chances: Option<Vec<f64>>,
    pub cancel: &'a Cancel,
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
        let chances = match Counter::new(ONE_COUNT, cancel).chances(&knowledge) {
            Ok((_, chances)) => knowledge.learn_certainties(&chances).map(|_| Some(chances))?,
            Err(Unsolved::TooTangled) => None,
            Err(unsolved) => return Err(unsolved),
        };
        Ok(Self { position, knowledge, chances, cancel })
    }

    pub fn is_counted(&self) -> bool {
        self.chances.is_some()
    }

    pub fn chance(&self, cell: usize) -> Option<f64> {
        Some(self.chances.as_ref()?[cell])
    }

    pub fn is_mine(&self, cell: usize) -> bool {
        self.knowledge.fact(cell) == Fact::Mine
    }

    /// The cells that may or may not be mines.
    pub fn unknown_cells(&self) -> Vec<usize> {
        self.knowledge.cells_that_are(Fact::Unknown).collect()
    }

    pub fn is_safe(&self, cell: usize) -> bool {
        self.knowledge.fact(cell) == Fact::Safe
    }

    pub fn safe_cells(&self) -> impl Iterator<Item = usize> {
        self.knowledge.cells_that_are(Fact::Safe)
    }

    /// The easiest safe cell, of the preferred ones if there are any; or else the best guess. There is neither if the
    /// game is won, or on `cancel`.
    pub fn best(&mut self, near: usize, wanted: Option<Pattern>, is_preferred: impl Fn(usize) -> bool) -> Option<Best> {
        match advise(&mut self.knowledge, self.cancel).ok()? {
            Advice::Safe => {
                let (preferred, others): (Vec<_>, _) = self.safe_cells().partition(|&cell| is_preferred(cell));
                let cells = if preferred.is_empty() { others } else { preferred };
                easiest(self.position, cells, near, wanted, self.cancel).map(Best::Safe)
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
        let layouts = self.chances.is_some().then(|| counter.layouts(knowledge).ok())??;
        let unknown: Vec<usize> = cells.iter().copied().filter(|&cell| knowledge.fact(cell) == Fact::Unknown).collect();
        let all_safe = |knowledge: &mut Knowledge| unknown.iter().for_each(|&cell| knowledge.settle(cell, Fact::Safe));
        match knowledge.supposing(all_safe, |knowledge| counter.layouts(knowledge)) {
            Ok(harmless) => Some(uncertain(1.0 - harmless.share_of(layouts))),
            Err(Unsolved::Inconsistent) => Some(1.0),
            Err(_) => None,
        }
    }

    /// Of `cells`, the nearest of those with the lowest chance of a mine, and that chance.
    pub fn safest(&self, cells: &[usize], near: usize) -> Option<(usize, f64)> {
        let chances = self.chances.as_ref()?;
        let lowest = cells.iter().map(|&cell| chances[cell]).reduce(f64::min)?;
        let safest = cells.iter().copied().filter(|&cell| chances[cell] <= lowest + TOLERANCE);
        Some((safest.min_by_key(|&cell| distance(self.position.grid, cell, near))?, lowest))
    }

    /// If nothing could ever resolve a guess on this cell, the cells among which that guess has to be made.
    pub fn unresolvable(&mut self, cell: usize) -> Option<Vec<usize>> {
        let chances = self.chances.as_ref().filter(|_| self.knowledge.fact(cell) == Fact::Unknown)?;
        let (knowledge, mut counter) = (&mut self.knowledge, Counter::new(ONE_COUNT, self.cancel));
        let pair = fifty::whole_risk(knowledge, &mut counter, cell, chances[cell]).ok()?;
        pair.or_else(|| sealed_region(knowledge, &mut counter, chances, cell).ok()?)
    }

    /// The guesses that are no mistake even while a cell is safe: nothing could resolve them, and no other among their
    /// cells is clearly safer.
    pub fn unavoidable_guesses(&mut self) -> Vec<usize> {
        let (mut cells, mut counter) = (self.unknown_cells(), Counter::new(2 * ONE_COUNT, self.cancel));
        let (Some(chances), knowledge) = (&self.chances, &mut self.knowledge) else { return Vec::new() };
        let regions = sealed_regions(knowledge, &mut counter, chances).unwrap_or_default();
        cells.retain(|&cell| {
            let pair = fifty::whole_risk(knowledge, &mut counter, cell, chances[cell]).ok().flatten();
            let region = pair.as_ref().or_else(|| regions.iter().find(|region| region.contains(&cell)));
            let is_no_safer = |&other: &usize| chances[other] + CLEARLY_SAFER + TOLERANCE >= chances[cell];
            region.is_some_and(|region| region.iter().all(is_no_safer))
        });
        cells
    }

    /// The safest of `cells` that a rule of thumb explains and whose chance of a mine is below `limit`, with that chance.
    pub fn plain_guess(&self, cells: &[usize], limit: f64, near: usize) -> Option<(usize, f64)> {
        let (chances, mut cells) = (self.chances.as_ref()?, cells.to_vec());
        cells.retain(|&cell| chances[cell] < limit);
        cells.arrange_by_key(|&cell| ((chances[cell] * 1e6).round() as u32, distance(self.position.grid, cell, near)));
        let cell = cells.into_iter().take(GUESSES_TO_EXPLAIN).find(|&cell| self.rule_of_thumb(cell).is_some())?;
        Some((cell, chances[cell]))
    }

    /// For a cell that is safer than the average of each number beside it.
    pub fn below_its_numbers(&self, cell: usize) -> Option<Explanation> {
        let (knowledge, chance) = (&self.knowledge, self.chance(cell)?);
        let share = |number| Some(f64::from(knowledge.clue(number)?) / f64::from(knowledge.unknown_around(number)));
        let lit: Vec<usize> = knowledge.neighbours(cell).filter(|&near| share(near).is_some()).collect();
        let is_below = !lit.is_empty() && lit.iter().all(|&number| Some(chance) < share(number));
        is_below.then(|| Explanation::new(lit, Vec::new(), vec![text!("mines-odds-below-numbers")], Vec::new()))
    }

    /// How a person could judge the chance of an unknown cell: by one number, or by the mines away from all numbers.
    pub fn rule_of_thumb(&self, cell: usize) -> Option<Explanation> {
        let (knowledge, chance) = (&self.knowledge, self.chance(cell)?);
        if !knowledge.is_on_frontier(cell) {
            let cells = knowledge.cells_that_are(Fact::Unknown).filter(|&far| !knowledge.is_on_frontier(far)).count();
            let mines = (chance * cells as f64).round() as usize;
            let is_near = mines > 0 && (mines as f64 / cells as f64 - chance).abs() <= NEAR_ENOUGH;
            let sentence = text!("mines-odds-away-from-numbers", mines, cells);
            return is_near.then(|| Explanation::new(Vec::new(), Vec::new(), vec![sentence], Vec::new()));
        }
        // Lighting a number beside a safe cell could give that away.
        let numbers = knowledge.neighbours(cell).filter(|&near| !knowledge.neighbours(near).any(|x| self.is_safe(x)));
        let (number, mines, cells, _) = numbers
            .filter_map(|number| {
                let (mines, cells) = (knowledge.clue(number)?, knowledge.unknown_around(number));
                let error = (f64::from(mines) / f64::from(cells) - chance).abs();
                (error <= NEAR_ENOUGH).then_some((number, mines, cells, error))
            })
            .min_by(|a, b| a.3.total_cmp(&b.3))?;
        let known: Vec<usize> = knowledge.neighbours(number).filter(|&near| self.is_mine(near)).collect();
        let sentence = match known.len() {
            0 => text!("mines-odds-by-number", mines, cells),
            _ => text!("mines-odds-by-reduced-number", number = shown(self.position, number), mines, cells),
        };
        let lit = knowledge.unknown_neighbours(number).chain([number]).collect();
        Some(Explanation::new(lit, known, vec![sentence], Vec::new()))
    }
}

/// A chance as a whole percentage that is never rounded to a certainty.
pub fn percent(chance: f64) -> u32 {
    let rounded = (100.0 * chance).round() as u32;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}
