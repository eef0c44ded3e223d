//! The state of one thread's search, which the midgame and the endgame share.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::board::Board;
use super::evaluation::{DISC, Weights};
use super::kernel::Kernel;
use super::patterns::Patterns;
use super::table::Table;
use crate::console::{Budget, Stopped};

/// Runs a job on each of up to so many threads, at least one, and waits for them all.
pub type Threads = fn(most: usize, job: &(dyn Fn() + Sync));

/// A score and the move that earns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub score: i32,
    pub square: u8,
}

impl Best {
    /// Worse than any real move.
    pub const NONE: Best = Best { score: -INFINITY, square: 0 };

    #[inline(always)]
    pub fn consider(&mut self, score: i32, square: u8) {
        if score > self.score {
            *self = Best { score, square };
        }
    }
}

/// Beyond every score, in discs or in fractions of one.
pub const INFINITY: i32 = 100 * DISC;

/// How far a search to the end can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Rough,
    Likely,
    Proven,
}

impl Certainty {
    /// By how much a position must look won or lost for the search to take it as that.
    #[inline(always)]
    pub fn margin(self) -> Option<i32> {
        match self {
            Self::Rough => Some(6 * DISC),
            Self::Likely => Some(18 * DISC),
            Self::Proven => None,
        }
    }

    /// What a result counts as in the table, where a more certain one has to be the deeper.
    #[inline(always)]
    pub fn depth(self, empties: u32) -> u32 {
        3 * empties + self as u32
    }
}

/// A position whose moves several threads are searching, linked to those above it.
pub struct Fork<'a> {
    pub refuted: AtomicBool,
    pub parent: Option<&'a Fork<'a>>,
}

#[derive(Clone)]
pub struct Search<'a, K> {
    pub kernel: K,
    pub weights: &'a Weights,
    /// Results that rest on the evaluation, in units of [`DISC`].
    pub guesses: &'a Table,
    /// Results of searches to the end, in discs.
    pub proofs: &'a Table,
    /// The same for positions with few empty squares. They are many and soon useless, so this one fits in the cache.
    pub small_proofs: &'a Table,
    pub certainty: Certainty,
    pub fork: Option<&'a Fork<'a>>,
    /// Whether the midgame may skip moves that a shallow search finds hopeless.
    pub selective: bool,
    /// The threads that the endgame may use. With any, the budget must be unlimited.
    pub threads: Option<Threads>,
    /// In nodes.
    pub budget: Budget<'a>,
}

impl<K: Kernel> Search<'_, K> {
    /// A search that another thread has made needless counts as cancelled.
    #[inline(always)]
    pub fn check_stop(&self) -> Result<(), Stopped> {
        let mut forks = std::iter::successors(self.fork, |fork| fork.parent);
        if forks.any(|fork| fork.refuted.load(Relaxed)) { Err(Stopped::Cancelled) } else { self.budget.check() }
    }
}

/// A board together with what the evaluation needs of it.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    pub patterns: Patterns,
}

impl Node {
    #[inline(always)]
    pub fn new(board: Board) -> Node {
        Node { board, patterns: Patterns::of(board) }
    }

    #[inline(always)]
    pub fn play(&self, kernel: impl Kernel, square: u8) -> Node {
        let flips = kernel.flips(self.board, square);
        Node { board: self.board.after(square, flips), patterns: self.patterns.after(square, flips) }
    }

    #[inline(always)]
    pub fn passed(&self) -> Node {
        Node { board: self.board.passed(), patterns: self.patterns.passed() }
    }
}
