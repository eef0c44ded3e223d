//! The unknown cells that touch a number, gathered into groups and put in a good order for counting.

use super::knowledge::Knowledge;

/// Up to eight small indices, kept without allocating.
#[derive(Clone, Copy, Default)]
pub struct Few {
    items: [u16; 8],
    len: u8,
}

impl Few {
    fn push(&mut self, item: usize) {
        self.items[self.len()] = item as u16;
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        usize::from(self.len)
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.items[..self.len()].iter().map(|&item| usize::from(item))
    }
}

/// A number that still has unknown neighbours.
#[derive(Clone, Copy)]
pub struct Clue {
    /// How many of those are mines.
    pub mines: u8,
    /// How many there are.
    pub room: u8,
    groups: Few,
}

/// Cells that touch the same clues, and so are interchangeable: only the count of mines among them matters.
#[derive(Clone, Copy, Default)]
pub struct Group {
    pub cells: Few,
    pub clues: Few,
}

/// An order costing less than this (see [`Frontier::sweep_from`]) is not worth bettering.
const CHEAP_SWEEP: f64 = 2000.0;
/// How many starting points are tried for a stretch of frontier that is not cheap.
const SWEEP_TRIALS: usize = 24;

/// The clues and groups of a position. It is kept between positions for the sake of its buffers.
#[derive(Default)]
pub struct Frontier {
    pub clues: Vec<Clue>,
    pub groups: Vec<Group>,
    /// Every group once, ordered so that few clues are half counted at any point.
    pub order: Vec<usize>,
    /// How many unknown cells touch no clue.
    pub interior: usize,
    /// How many times a group was weighed to find that order.
    pub effort: usize,
    clues_of_cell: Vec<Few>,
    cells: Vec<usize>,
    /// During a sweep: whether each group has been met, how many of each clue's groups have been taken, and the groups
    /// that could come next.
    met: Vec<bool>,
    taken: Vec<u8>,
    fringe: Vec<usize>,
}

impl Frontier {
    /// Becomes the frontier of `knowledge`.
    pub fn survey(&mut self, knowledge: &Knowledge) {
        self.clues.clear();
        self.groups.clear();
        self.clues_of_cell.resize(knowledge.cells().len(), Few::default());
        for cell in knowledge.cells() {
            let Some(mines) = knowledge.clue(cell) else { continue };
            for neighbour in knowledge.unknown_neighbours(cell) {
                if self.clues_of_cell[neighbour].len == 0 {
                    self.cells.push(neighbour);
                }
                self.clues_of_cell[neighbour].push(self.clues.len());
            }
            self.clues.push(Clue { mines, room: knowledge.unknown_around(cell), groups: Few::default() });
        }
        self.interior = knowledge.unknown_cells() - self.cells.len();

        for cell in self.cells.drain(..) {
            let clues = std::mem::take(&mut self.clues_of_cell[cell]);
            let same = |&group: &usize| {
                self.groups[group].clues.len == clues.len && self.groups[group].clues.items == clues.items
            };
            let existing = self.clues[usize::from(clues.items[0])].groups.iter().find(same);
            let group = existing.unwrap_or_else(|| {
                clues.iter().for_each(|clue| self.clues[clue].groups.push(self.groups.len()));
                self.groups.push(Group { cells: Few::default(), clues });
                self.groups.len() - 1
            });
            self.groups[group].cells.push(cell);
        }
        self.choose_order();
    }

    fn choose_order(&mut self) {
        self.order.clear();
        self.effort = 0;
        self.met.clear();
        self.met.resize(self.groups.len(), false);
        self.taken.clear();
        self.taken.resize(self.clues.len(), 0);
        for group in 0..self.groups.len() {
            if !self.met[group] {
                self.order_stretch(group);
            }
        }
    }

    /// Appends the groups connected with `first` to the order, as the cheapest of a few sweeps takes them.
    fn order_stretch(&mut self, first: usize) {
        let start = self.order.len();
        let mut best = (self.sweep_from(first), first);
        if best.0 < CHEAP_SWEEP {
            return;
        }
        let stretch = self.order[start..].to_vec();
        for &origin in stretch.iter().rev().step_by(stretch.len().div_ceil(SWEEP_TRIALS)) {
            self.undo_sweep(start);
            let cost = self.sweep_from(origin);
            if cost < best.0 {
                best = (cost, origin);
            }
        }
        self.undo_sweep(start);
        self.sweep_from(best.1);
    }

    fn undo_sweep(&mut self, start: usize) {
        for group in self.order.drain(start..) {
            self.met[group] = false;
            self.groups[group].clues.iter().for_each(|clue| self.taken[clue] = 0);
        }
    }

    /// Orders a connected stretch greedily, always taking the group that leaves the fewest clues half counted. Returns
    /// a rough measure of the work of counting in that order: each such clue doubles it.
    fn sweep_from(&mut self, origin: usize) -> f64 {
        self.met[origin] = true;
        self.fringe.push(origin);
        let (mut half_counted, mut cost) = (0, 0.0);
        while let Some(next) = (0..self.fringe.len()).min_by_key(|&index| self.burden(self.fringe[index])) {
            self.effort += self.fringe.len();
            let group = self.fringe.remove(next);
            self.order.push(group);
            for clue in self.groups[group].clues.iter() {
                let groups = &self.clues[clue].groups;
                if self.taken[clue] == 0 {
                    half_counted += 1;
                    self.fringe.extend(groups.iter().filter(|&other| !std::mem::replace(&mut self.met[other], true)));
                }
                self.taken[clue] += 1;
                half_counted -= u32::from(self.taken[clue] == groups.len);
            }
            cost += (1u64 << half_counted.min(63)) as f64;
        }
        cost
    }

    /// What taking `group` next would do: starting a clue is bad, and the nearer it brings one to its end the better.
    fn burden(&self, group: usize) -> i32 {
        const BY_GROUPS_LEFT: [i32; 9] = [0, -16, -6, -4, -3, -2, -1, -1, -1];
        let of_clue = |clue: usize| {
            let taken = self.taken[clue];
            BY_GROUPS_LEFT[usize::from(self.clues[clue].groups.len - taken)] + if taken == 0 { 16 } else { 0 }
        };
        self.groups[group].clues.iter().map(of_clue).sum()
    }
}
