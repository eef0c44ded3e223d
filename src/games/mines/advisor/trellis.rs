//! Every way to satisfy the clues, as the paths through a layered graph.
//!
//! The groups of the frontier are decided one after another. After each, all that matters for the rest is how many
//! mines the half-counted clues still need, so all the partial layouts that agree on this share one node. The graph
//! grows with the frontier's width rather than with the number of layouts.

use std::ops::Range;

use super::Unsolved;
use super::frontier::Frontier;
use crate::console::Budget;

/// The most tallies (one for each node and count of mines) in one trellis: 48 MiB of the widest kind.
const MOST_TALLIES: usize = 4 << 20;
/// The most edges, likewise. Each may take 100 bytes while its layer is built.
pub const MOST_EDGES: usize = 256 << 10;

/// The mines that each half-counted clue still needs, in a slot of four bits.
type Needs = u128;
const SLOTS: u32 = Needs::BITS / 4;

/// The partial layouts that leave the clues with the same needs.
#[derive(Clone, Copy)]
pub struct Node {
    /// The fewest mines that any of them has.
    pub fewest: u16,
    /// How many counts of mines, from `fewest` up, they span.
    span: u16,
    first_tally: u32,
}

impl Node {
    /// Where this node's tallies are, in a list that has one for each node and count of mines.
    pub fn tallies(self) -> Range<usize> {
        self.first_tally as usize..self.first_tally as usize + usize::from(self.span)
    }

    pub fn mine_counts(self) -> Range<usize> {
        usize::from(self.fewest)..usize::from(self.fewest + self.span)
    }
}

/// Putting `mines` mines in a group leads from one node to another.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

/// How the clues of one group limit it.
#[derive(Default)]
struct Step {
    /// The needs of the clues that start here.
    started: Needs,
    /// A one in the slot of each clue.
    ones: Needs,
    /// For each clue, where its slot is and how many cells it has in later groups.
    limits: [(u32, u8); 8],
}

/// The graph of a frontier. It is kept between positions for the sake of its buffers.
#[derive(Default)]
pub struct Trellis {
    /// Layer by layer. The first and the last layer have one node each.
    pub nodes: Vec<Node>,
    /// Sorted by the node that they lead to.
    pub edges: Vec<Edge>,
    /// For each group in the frontier's order, its edges.
    pub layers: Vec<Range<usize>>,
    /// The needs at each node of the newest layer.
    needs: Vec<Needs>,
    arrivals: Vec<(Needs, u32, u8)>,
    /// For each clue, its slot and the cells that it has in groups not yet decided.
    progress: Vec<(u32, u8)>,
    used_slots: u32,
}

impl Trellis {
    /// Becomes the graph of `frontier`. The mine total plays no part yet.
    pub fn build(&mut self, frontier: &Frontier, most_edges: usize, budget: &mut Budget) -> Result<(), Unsolved> {
        self.nodes.clear();
        self.edges.clear();
        self.layers.clear();
        self.needs.clear();
        self.progress.clear();
        self.nodes.push(Node { fewest: 0, span: 1, first_tally: 0 });
        self.needs.push(0);
        self.progress.extend(frontier.clues.iter().map(|clue| (0, clue.room)));
        self.used_slots = 0;
        for &group in &frontier.order {
            let step = self.plan_step(frontier, group)?;
            let group = &frontier.groups[group];
            self.find_arrivals(&step, group.clues.len(), group.cells.len() as u8, most_edges)?;
            budget.spend(self.arrivals.len())?;
            self.add_layer()?;
        }
        Ok(())
    }

    /// The tallies of the nodes that the edges of `layer` leave, dead ends included.
    pub fn tallies_before(&self, layer: usize) -> Range<usize> {
        let first_reached = |layer: usize| self.nodes[self.edges[self.layers[layer].start].to as usize].tallies().start;
        layer.checked_sub(1).map_or(0, first_reached)..first_reached(layer)
    }

    /// The node at which every clue is satisfied.
    pub fn end(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    /// For `edge`, the tallies of the node that it leaves, and the matching ones of the node that it reaches.
    pub fn tallies_along(&self, edge: Edge) -> (Range<usize>, Range<usize>) {
        let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
        let start = to.tallies().start + usize::from(from.fewest + u16::from(edge.mines) - to.fewest);
        (from.tallies(), start..start + usize::from(from.span))
    }

    fn plan_step(&mut self, frontier: &Frontier, group: usize) -> Result<Step, Unsolved> {
        let group = &frontier.groups[group];
        let mut step = Step::default();
        let mut finished_slots = 0;
        for (limit, clue) in step.limits.iter_mut().zip(group.clues.iter()) {
            let (slot, room) = &mut self.progress[clue];
            if *room == frontier.clues[clue].room {
                *slot = self.used_slots.trailing_ones();
                if *slot == SLOTS {
                    return Err(Unsolved::TooTangled);
                }
                self.used_slots |= 1 << *slot;
                step.started |= Needs::from(frontier.clues[clue].mines) << (4 * *slot);
            }
            *room -= group.cells.len() as u8;
            finished_slots |= u32::from(*room == 0) << *slot;
            step.ones |= 1 << (4 * *slot);
            *limit = (4 * *slot, *room);
        }
        self.used_slots &= !finished_slots;
        Ok(step)
    }

    /// Lists, for each node of the newest layer, each count of mines that the group can take and where it leads.
    fn find_arrivals(&mut self, step: &Step, clues: usize, cells: u8, most_edges: usize) -> Result<(), Unsolved> {
        self.arrivals.clear();
        let first_node = self.nodes.len() - self.needs.len();
        for (node, needs) in (first_node as u32..).zip(&self.needs) {
            let needs = needs | step.started;
            let (mut fewest, mut most) = (0, cells);
            for &(shift, room_later) in &step.limits[..clues] {
                let needed = (needs >> shift) as u8 & 0xf;
                fewest = fewest.max(needed.saturating_sub(room_later));
                most = most.min(needed);
            }
            for mines in fewest..most + 1 {
                self.arrivals.push((needs - step.ones * Needs::from(mines), node, mines));
            }
            if self.edges.len() + self.arrivals.len() > most_edges {
                return Err(Unsolved::TooTangled);
            }
        }
        // The nodes came sorted, so the arrivals are nearly so, which the stable sort turns to account.
        self.arrivals.sort_by_key(|&(needs, ..)| needs);
        Ok(())
    }

    /// Makes a node of each run of arrivals with the same needs.
    fn add_layer(&mut self) -> Result<(), Unsolved> {
        self.needs.clear();
        let first_edge = self.edges.len();
        for arrivals in self.arrivals.chunk_by(|a, b| a.0 == b.0) {
            let (mut fewest, mut beyond) = (u16::MAX, 0);
            for &(_, from, mines) in arrivals {
                let source = self.nodes[from as usize];
                fewest = fewest.min(source.fewest + u16::from(mines));
                beyond = beyond.max(source.fewest + source.span + u16::from(mines));
                self.edges.push(Edge { from, to: self.nodes.len() as u32, mines });
            }
            let first_tally = self.end().tallies().end;
            if first_tally > MOST_TALLIES {
                return Err(Unsolved::TooTangled);
            }
            self.nodes.push(Node { fewest, span: beyond - fewest, first_tally: first_tally as u32 });
            self.needs.push(arrivals[0].0);
        }
        self.layers.push(first_edge..self.edges.len());
        if self.needs.is_empty() { Err(Unsolved::Inconsistent) } else { Ok(()) }
    }
}
