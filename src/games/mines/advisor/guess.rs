//! Choosing the best guess when no cell is certain.
//!
//! In order: search the whole game if few layouts are left; take a fifty-fifty that cannot be avoided; otherwise look
//! one move ahead from each of the nearly safest cells.

use super::counter::{Census, Counter};
use super::knowledge::{Fact, Knowledge, Moment};
use super::layouts::Layouts;
use super::tally::Huge;
use super::{TOLERANCE, Unsolved, endgame, fifty};

/// The whole game is searched when no more layouts than this are left, for as long as this much work lasts.
const ENDGAME_LAYOUTS: f64 = 5000.0;
const ENDGAME_WORK: u64 = 1_000_000;
const LOOKAHEAD_WORK: u64 = 2_000_000;
/// A cell is looked at if it is at least this share as safe as the safest.
const NEARLY_SAFEST: f64 = 0.85;
/// How many unknown cells may have to be mines, for a fifty-fifty to count towards a cell's score.
const FIFTY_FIFTY_REACH: usize = 3;
/// How much of the risk that a fifty-fifty would bring later is taken off a guess that settles it now.
const FIFTY_FIFTY_WEIGHT: f64 = 0.9;
/// What it is worth, beyond safety, that a guess makes another cell certain.
const PROGRESS_WEIGHT: f64 = 0.005;
/// The share of the second safest cell in the safety of the next move.
const SECOND_SAFEST_WEIGHT: f64 = 0.3;
/// The best cell to open, given the `layouts` and the `chances` that `counter` has just found, none of them certain.
pub fn best_guess(knowledge: &mut Knowledge, counter: &mut Counter, layouts: Huge, chances: &[f64]) -> Option<usize> {
    let mut cells: Vec<usize> = knowledge.cells_that_are(Fact::Unknown).collect();
    cells.sort_by(|&a, &b| chances[a].total_cmp(&chances[b]));
    let safest = *cells.first()?;

    if layouts <= Huge::from(ENDGAME_LAYOUTS)
        && let Some(layouts) = Layouts::list(knowledge, counter)
    {
        counter.budget.allow(ENDGAME_WORK);
        if let Ok((cell, _)) = endgame::best_cell(knowledge, &layouts, &mut counter.budget) {
            return Some(cell);
        }
    }
    counter.budget.allow(LOOKAHEAD_WORK);
    let mut lookahead = Lookahead { knowledge, counter, layouts, chances, best: None };
    // If the budget runs out, the best cell so far will do.
    let _ = lookahead.weigh_all(&cells);
    Some(lookahead.best.map_or(safest, |(cell, _)| cell))
}

struct Lookahead<'a, 'b> {
    knowledge: &'a mut Knowledge,
    counter: &'a mut Counter<'b>,
    layouts: Huge,
    chances: &'a [f64],
    best: Option<(usize, f64)>,
}

/// The position after a guess has shown one of its numbers.
struct Outcome {
    chance: f64,
    /// How safe the next move will be.
    safety: f64,
    /// How many cells have become certainly safe and are worth opening.
    freed: usize,
}

impl Lookahead<'_, '_> {
    /// Finds the best of `cells`, which come safest first.
    fn weigh_all(&mut self, cells: &[usize]) -> Result<(), Unsolved> {
        for &cell in cells.iter().filter(|&&cell| self.chances[cell] <= 0.5 + TOLERANCE) {
            let risk = fifty::unavoidable_risk(self.knowledge, self.counter, self.layouts, cell, 0)?;
            if risk >= self.chances[cell] - TOLERANCE && !is_dead(self.knowledge, cell) {
                self.best = Some((cell, 1.0));
                return Ok(());
            }
        }
        let mut remote_kinds_seen = [false; 9];
        let mut lowest_safety = 0.0;
        for &cell in cells {
            let safety = 1.0 - self.chances[cell];
            if safety < lowest_safety {
                break;
            }
            // Cells far from every number differ only in how many neighbours they have: one of each kind is enough.
            let kind = usize::from(self.knowledge.unknown_around(cell));
            if self.is_remote(cell) && std::mem::replace(&mut remote_kinds_seen[kind], true) {
                continue;
            }
            if let Some(score) = self.score(cell)? {
                lowest_safety = lowest_safety.max(safety * NEARLY_SAFEST);
                if self.best.is_none_or(|(_, best)| score > best + TOLERANCE) {
                    self.best = Some((cell, score));
                }
            }
        }
        Ok(())
    }

    fn is_remote(&self, cell: usize) -> bool {
        let knowledge = &*self.knowledge;
        !knowledge.unknown_neighbours(cell).chain([cell]).any(|cell| knowledge.is_on_frontier(cell))
    }

    /// Roughly the chance of surviving this guess and the next move, or a bound on it if that is below the best so
    /// far. It is `None` for a cell that can show only one number, which would teach nothing.
    fn score(&mut self, cell: usize) -> Result<Option<f64>, Unsolved> {
        let safety = 1.0 - self.chances[cell];
        let free_risk = fifty::unavoidable_risk(self.knowledge, self.counter, self.layouts, cell, FIFTY_FIFTY_REACH)?;
        let discount = 1.0 + FIFTY_FIFTY_WEIGHT * free_risk / safety;
        let best = self.best.map_or(0.0, |(_, best)| best);

        // Start from the best that could happen, and take off what each outcome falls short of it.
        let (mut score, mut unseen) = (safety * discount * (1.0 + PROGRESS_WEIGHT), safety);
        for number in self.numbers_by_likelihood(cell) {
            if score <= best || unseen < TOLERANCE {
                break;
            }
            let outcome = match self.outcome(cell, number) {
                Err(Unsolved::Inconsistent) => continue,
                outcome => outcome?,
            };
            if outcome.chance > safety - TOLERANCE {
                return Ok(None);
            }
            let worth = outcome.safety * if outcome.freed > 0 { 1.0 + PROGRESS_WEIGHT } else { 1.0 };
            score -= outcome.chance * discount * (1.0 + PROGRESS_WEIGHT - worth);
            unseen -= outcome.chance;
        }
        Ok(Some(score))
    }

    /// The numbers that `cell` might show, the likely ones first, so that a poor cell is found out early.
    fn numbers_by_likelihood(&self, cell: usize) -> Vec<u8> {
        let expected: f64 = self.knowledge.neighbours(cell).map(|neighbour| self.chances[neighbour]).sum();
        let known = self.knowledge.mines_around(cell);
        let mut numbers: Vec<u8> = (known..=known + self.knowledge.unknown_around(cell)).collect();
        numbers.sort_by(|&a, &b| (f64::from(a) - expected).abs().total_cmp(&(f64::from(b) - expected).abs()));
        numbers
    }

    fn outcome(&mut self, cell: usize, number: u8) -> Result<Outcome, Unsolved> {
        let before = self.knowledge.now();
        self.knowledge.supposing(
            |knowledge| knowledge.set_number(cell, number),
            |knowledge| {
                let census = self.counter.census(knowledge)?;
                let (safety, freed) = next_move(knowledge, self.counter, &census, before);
                Ok(Outcome { chance: census.layouts.share_of(self.layouts), safety, freed })
            },
        )
    }
}

/// How safe the next move is, and how many safe cells there are to choose from. The second safest cell counts for a
/// little, since the safest may lead nowhere.
fn next_move(knowledge: &Knowledge, counter: &Counter, census: &Census, before: Moment) -> (f64, usize) {
    let mut safest = [0.0; 2];
    let mut freed = 0;
    let mut consider = |cell: Option<usize>, chance: f64| {
        let safety = 1.0 - chance;
        if safety > safest[1] && !cell.is_some_and(|cell| is_dead(knowledge, cell)) {
            safest = if safety > safest[0] { [safety, safest[0]] } else { [safest[0], safety] };
            freed += usize::from(chance == 0.0);
        }
    };
    for &cell in knowledge.changed_since(before).iter().filter(|&&cell| knowledge.fact(cell) == Fact::Safe) {
        consider(Some(cell), 0.0);
    }
    for (group, &chance) in counter.frontier.groups.iter().zip(&census.group_chances) {
        group.cells.iter().for_each(|cell| consider(Some(cell), chance));
    }
    if let Some(chance) = census.interior_chance {
        (0..counter.frontier.interior.min(2)).for_each(|_| consider(None, chance));
    }
    if safest[0] == 0.0 {
        // Nothing more can be learnt: what is left is a blind bet on one layout.
        return (Huge::from(1.0).share_of(census.layouts), 0);
    }
    let second = if safest[1] > 0.0 { safest[1] } else { safest[0] };
    (safest[0] * (1.0 - SECOND_SAFEST_WEIGHT) + second * SECOND_SAFEST_WEIGHT, freed)
}

/// A quick test for a cell that can show only one number: its unknown neighbours are none, or those of a number.
fn is_dead(knowledge: &Knowledge, cell: usize) -> bool {
    let Some(first) = knowledge.unknown_neighbours(cell).next() else { return true };
    let same_cells = |other: usize| {
        knowledge.unknown_neighbours(other).filter(|&unknown| unknown != cell).eq(knowledge.unknown_neighbours(cell))
    };
    knowledge.neighbours(first).any(|other| knowledge.clue(other).is_some() && same_cells(other))
}
