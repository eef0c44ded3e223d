//! Counting layouts exactly, by a pass forwards and a pass backwards over the [`Trellis`].
//!
//! The forward pass finds, for each node and count of mines, the ways to get there. The backward pass finds the ways to
//! finish from there, with the mines that are left over spread on the interior. Their products along an edge are the
//! layouts that use it.

use super::Unsolved;
use super::frontier::Frontier;
use super::knowledge::Knowledge;
use super::odds::uncertain;
use super::tally::{Huge, MOST_CELLS_FOR_F64, Tally, binomials};
use super::trellis::{MOST_EDGES, Trellis};
use crate::console::{Budget, Cancel};

/// `CHOOSE[n][k]`: the ways to put `k` mines in a group of `n` cells.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let (n, k) = (index / 9, index % 9);
        if k <= n {
            table[n][k] = if k == 0 { 1.0 } else { table[n - 1][k - 1] + table[n - 1][k] };
        }
        index += 1;
    }
    table
};

/// What looking at one cell of the board, or one tally, costs against making one edge.
const STEPS_PER_UNIT_OF_WORK: usize = 16;

/// The layouts of a position.
pub struct Census {
    pub layouts: Huge,
    /// The chance of a mine in a cell of each group of the counter's frontier: 0 or 1 only when it is certain.
    pub group_chances: Vec<f64>,
    /// The same for a cell that touches no number, if there is one.
    pub interior_chance: Option<f64>,
}

/// Counts layouts within a budget, using the same buffers each time.
pub struct Counter<'a> {
    pub budget: Budget<'a>,
    pub most_edges: usize,
    /// The frontier and the trellis of the position that was counted last.
    pub frontier: Frontier,
    pub trellis: Trellis,
}

impl<'a> Counter<'a> {
    pub fn new(work: u64, cancel: &'a Cancel) -> Self {
        let budget = Budget::new(work, cancel);
        Self { budget, most_edges: MOST_EDGES, frontier: Frontier::default(), trellis: Trellis::default() }
    }

    /// Fails unless the numbers can all be satisfied, whatever the mine total. Like every method here, it wants
    /// `knowledge` to have been through [`Knowledge::deduce`].
    pub fn satisfy_numbers(&mut self, knowledge: &Knowledge) -> Result<(), Unsolved> {
        self.frontier.survey(knowledge);
        self.budget.spend(1 + knowledge.cells().len() / STEPS_PER_UNIT_OF_WORK + self.frontier.effort / 2)?;
        self.trellis.build(&self.frontier, self.most_edges, &mut self.budget)?;
        Ok(self.budget.spend(self.trellis.end().tallies().end / STEPS_PER_UNIT_OF_WORK)?)
    }

    /// The number of layouts, which is not zero.
    pub fn layouts(&mut self, knowledge: &Knowledge) -> Result<Huge, Unsolved> {
        let mines = knowledge.mines_left().ok_or(Unsolved::Inconsistent)?;
        self.satisfy_numbers(knowledge)?;
        if knowledge.unknown_cells() <= MOST_CELLS_FOR_F64 {
            self.total(&self.ways_to_arrive::<f64>(), &self.ways_to_finish(mines))
        } else {
            self.total(&self.ways_to_arrive::<Huge>(), &self.ways_to_finish(mines))
        }
    }

    /// The number of layouts, and the chance of a mine in each unknown cell.
    pub fn census(&mut self, knowledge: &Knowledge) -> Result<Census, Unsolved> {
        let mines = knowledge.mines_left().ok_or(Unsolved::Inconsistent)?;
        self.satisfy_numbers(knowledge)?;
        if knowledge.unknown_cells() <= MOST_CELLS_FOR_F64 {
            self.census_in::<f64>(mines)
        } else {
            self.census_in::<Huge>(mines)
        }
    }

    /// The number of layouts, and the chance of a mine in every cell.
    pub fn chances(&mut self, knowledge: &Knowledge) -> Result<(Huge, Vec<f64>), Unsolved> {
        let census = self.census(knowledge)?;
        let mut chances = knowledge.chances(|_| census.interior_chance.unwrap_or_default());
        for (group, &chance) in self.frontier.groups.iter().zip(&census.group_chances) {
            group.cells.iter().for_each(|cell| chances[cell] = chance);
        }
        Ok((census.layouts, chances))
    }

    /// The forward pass: for each node and count of mines, the partial layouts that reach it.
    pub fn ways_to_arrive<T: Tally>(&self) -> Vec<T> {
        let mut ways = vec![T::from(0.0); self.trellis.end().tallies().end];
        ways[0] = T::from(1.0);
        for (&group, layer) in self.frontier.order.iter().zip(&self.trellis.layers) {
            let choose = &CHOOSE[self.frontier.groups[group].cells.len()];
            for &edge in &self.trellis.edges[layer.clone()] {
                let (from, to) = self.trellis.tallies_along(edge);
                let (earlier, later) = ways.split_at_mut(to.start);
                add_scaled(later, &earlier[from], choose[usize::from(edge.mines)]);
            }
        }
        ways
    }

    /// For each count of mines at the last node, the ways to spread the rest of `mines` on the interior.
    fn ways_to_finish<T: Tally>(&self, mines: usize) -> Vec<T> {
        let interior = self.frontier.interior;
        let spreads: Vec<T> = binomials(interior, mines.min(interior)).collect();
        let spread = |used| mines.checked_sub(used).and_then(|rest| spreads.get(rest).copied());
        self.trellis.end().mine_counts().map(|used| spread(used).unwrap_or(T::from(0.0))).collect()
    }

    fn total<T: Tally>(&self, arriving: &[T], finishing: &[T]) -> Result<Huge, Unsolved> {
        let total = sum_of_products(&arriving[self.trellis.end().tallies()], finishing);
        if total.is_zero() { Err(Unsolved::Inconsistent) } else { Ok(total.into()) }
    }

    fn census_in<T: Tally>(&self, mines: usize) -> Result<Census, Unsolved> {
        let mut ways = self.ways_to_arrive::<T>();
        let at_the_end = self.ways_to_finish::<T>(mines);
        let layouts = self.total(&ways, &at_the_end)?;

        let end = self.trellis.end();
        let mut interior = Split::new(self.frontier.interior);
        for ((used, &before), &after) in end.mine_counts().zip(&ways[end.tallies()]).zip(&at_the_end) {
            interior.add(before * after, mines.saturating_sub(used));
        }

        // To halve the memory, the ways to finish replace the ways to arrive, layer by layer.
        ways[end.tallies()].copy_from_slice(&at_the_end);
        let mut group_chances = vec![0.0; self.frontier.groups.len()];
        for (layer, &group) in self.frontier.order.iter().enumerate().rev() {
            let cells = self.frontier.groups[group].cells.len();
            let edges = &self.trellis.edges[self.trellis.layers[layer].clone()];
            let mut split = Split::new(cells);
            for &edge in edges {
                let ((from, to), mines) = (self.trellis.tallies_along(edge), usize::from(edge.mines));
                split.add(sum_of_products(&ways[from], &ways[to]) * T::from(CHOOSE[cells][mines]), mines);
            }
            group_chances[group] = split.chance();
            ways[self.trellis.tallies_before(layer)].fill(T::from(0.0));
            for &edge in edges {
                let (from, to) = self.trellis.tallies_along(edge);
                let (earlier, later) = ways.split_at_mut(to.start);
                add_scaled(&mut earlier[from], later, CHOOSE[cells][usize::from(edge.mines)]);
            }
        }
        Ok(Census { layouts, group_chances, interior_chance: (interior.cells > 0).then(|| interior.chance()) })
    }
}

fn sum_of_products<T: Tally>(before: &[T], after: &[T]) -> T {
    before.iter().zip(after).fold(T::from(0.0), |sum, (&before, &after)| sum + before * after)
}

fn add_scaled<T: Tally>(sums: &mut [T], ways: &[T], choices: f64) {
    let choices = T::from(choices);
    sums.iter_mut().zip(ways).for_each(|(sum, &ways)| *sum = *sum + ways * choices);
}

/// The mined and the safe cells of a set of interchangeable cells, summed over all layouts. Keeping both, rather than
/// subtracting one from the total, lets no rounding error pass for certainty.
struct Split<T> {
    cells: usize,
    mined: T,
    safe: T,
}

impl<T: Tally> Split<T> {
    fn new(cells: usize) -> Self {
        Self { cells, mined: T::from(0.0), safe: T::from(0.0) }
    }

    fn add(&mut self, layouts: T, mines: usize) {
        self.mined = self.mined + layouts * T::from(mines as f64);
        self.safe = self.safe + layouts * T::from(self.cells.saturating_sub(mines) as f64);
    }

    fn chance(&self) -> f64 {
        if self.mined.is_zero() {
            0.0
        } else if self.safe.is_zero() {
            1.0
        } else {
            uncertain(self.mined.into().share_of((self.mined + self.safe).into()))
        }
    }
}
