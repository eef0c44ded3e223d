//! Listing the layouts of a position that has few left.

use super::counter::Counter;
use super::knowledge::{Fact, Knowledge};

/// A set of the cells in [`Layouts::cells`], one bit each.
pub type CellSet = u64;

/// Every layout of the unknown cells.
pub struct Layouts {
    pub cells: Vec<usize>,
    pub mines: Vec<CellSet>,
}

impl Layouts {
    /// Lists the layouts of `knowledge`, which `counter` has just counted, unless it has too many unknown cells.
    pub fn list(knowledge: &Knowledge, counter: &Counter) -> Option<Self> {
        if knowledge.unknown_cells() > CellSet::BITS as usize {
            return None;
        }
        let mut layouts = Self { cells: knowledge.cells_that_are(Fact::Unknown).collect(), mines: Vec::new() };
        let frontier = &counter.frontier;
        let groups = frontier.order.iter().map(|&group| layouts.set_of(frontier.groups[group].cells.iter())).collect();
        let interior = layouts.set_of(layouts.cells.iter().copied().filter(|&cell| !knowledge.is_on_frontier(cell)));
        let walk = Walk { counter, groups, arriving: counter.ways_to_arrive() };
        let (mines, end) = (knowledge.mines_left()?, counter.trellis.nodes.len() - 1);
        for used in counter.trellis.end().mine_counts().filter(|&used| used <= mines && walk.reaches(end, used)) {
            for_each_choice(interior, mines - used, 0, &mut |chosen| {
                walk.back_from(frontier.order.len(), end, used, chosen, &mut layouts.mines);
            });
        }
        Some(layouts)
    }

    /// Those of `cells` that are unknown.
    pub fn set_of(&self, cells: impl Iterator<Item = usize>) -> CellSet {
        cells.filter_map(|cell| self.cells.binary_search(&cell).ok()).fold(0, |set, index| set | 1 << index)
    }
}

/// The members of a set, lowest first.
pub fn members(mut set: CellSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Calls `visit` with `chosen` and each choice of `count` more cells from `cells`.
fn for_each_choice(mut cells: CellSet, count: usize, chosen: CellSet, visit: &mut impl FnMut(CellSet)) {
    if count == 0 {
        return visit(chosen);
    }
    while cells.count_ones() as usize >= count {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        for_each_choice(cells, count - 1, chosen | lowest, visit);
    }
}

/// A walk from the end of the trellis to its start. Going backwards, the forward tallies rule out every dead end.
struct Walk<'a> {
    counter: &'a Counter<'a>,
    /// The cells of each layer's group.
    groups: Vec<CellSet>,
    arriving: Vec<f64>,
}

impl Walk<'_> {
    fn reaches(&self, node: usize, mines: usize) -> bool {
        let node = self.counter.trellis.nodes[node];
        node.mine_counts().contains(&mines)
            && self.arriving[node.tallies().start + mines - usize::from(node.fewest)] > 0.0
    }

    /// Adds to `found` every way to complete `chosen` with `mines` mines in the first `layers` groups.
    fn back_from(&self, layers: usize, node: usize, mines: usize, chosen: CellSet, found: &mut Vec<CellSet>) {
        let Some(layer) = layers.checked_sub(1) else { return found.push(chosen) };
        let trellis = &self.counter.trellis;
        for edge in trellis.edges[trellis.layers[layer].clone()].iter().filter(|edge| edge.to as usize == node) {
            let (from, here) = (edge.from as usize, usize::from(edge.mines));
            if here <= mines && self.reaches(from, mines - here) {
                for_each_choice(self.groups[layer], here, chosen, &mut |chosen| {
                    self.back_from(layer, from, mines - here, chosen, found);
                });
            }
        }
    }
}
