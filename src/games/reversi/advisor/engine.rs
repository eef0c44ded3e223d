//! The engine as the rest of the console uses it: give it a board, get a move and a score.

use super::board::Board;
use super::evaluation::{DISC, Weights};
use super::kernel::{Kernel, with_best_kernel};
use super::search::{Best, Certainty, Node, Search, Threads};
use super::table::Table;
use crate::console::{Budget, Cancel, Stopped};

/// What a search makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The final lead of the side to move, in units of [`DISC`].
    pub score: i32,
    /// The best move, unless the side has none.
    pub square: Option<u8>,
    pub exact: bool,
    /// The moves that were looked ahead, unless it is exact.
    pub depth: u32,
}

impl Verdict {
    /// The score to the nearest disc.
    pub fn discs(self) -> i32 {
        (self.score + self.score.signum() * DISC / 2) / DISC
    }

    /// The same verdict for the side that has just moved.
    pub fn negated(self) -> Verdict {
        Verdict { score: -self.score, ..self }
    }
}

/// A searcher with its tables. On one thread, the same questions in the same order get the same answers.
pub struct Engine<'a> {
    weights: &'a Weights,
    guesses: Table,
    proofs: Table,
    small_proofs: Table,
    /// Whether [`Engine::look_ahead`] may skip moves that a shallow search finds hopeless.
    pub selective: bool,
    /// The threads that [`Engine::solve`] shares its work between.
    pub threads: Option<Threads>,
    budget: Budget<'a>,
}

impl<'a> Engine<'a> {
    /// An engine whose largest table has 2^`table_bits` entries.
    pub fn new(weights: &'a Weights, cancel: &'a Cancel, table_bits: u32) -> Engine<'a> {
        let (guesses, proofs) = (Table::new(table_bits.min(18)), Table::new(table_bits));
        let small_proofs = Table::new(table_bits.saturating_sub(2).min(16));
        Engine {
            weights,
            guesses,
            proofs,
            small_proofs,
            selective: true,
            threads: None,
            budget: Budget::new(u64::MAX, cancel),
        }
    }

    /// The positions visited so far.
    pub fn nodes(&self) -> u64 {
        self.budget.spent()
    }

    /// Stops any search that takes the count more than `nodes` beyond what it is now.
    pub fn allow(&mut self, nodes: u64) {
        self.budget.allow(nodes.saturating_add(1));
    }

    /// Searches `depth` moves ahead. At depth 0 it only evaluates, and names no move.
    pub fn look_ahead(&mut self, board: Board, depth: u32) -> Result<Verdict, Stopped> {
        let verdict = with_best_kernel!(
            |kernel| self.run(kernel, board, false, |search, board, moves| deepen(search, board, moves, depth))
        )?;
        Ok(Verdict { square: verdict.square.filter(|_| depth > 0), depth, ..verdict })
    }

    /// Searches to the end of the game.
    pub fn solve(&mut self, board: Board) -> Result<Verdict, Stopped> {
        with_best_kernel!(|kernel| self.solve_with(kernel, board))
    }

    /// Whether the side to move, which has a move, draws or wins with best play.
    pub fn can_hold(&mut self, board: Board) -> Result<bool, Stopped> {
        let bound = with_best_kernel!(|kernel| self.run(kernel, board, true, |search, board, moves| {
            let guess = deepen(search, board, moves, board.empties().saturating_sub(12).max(1))?;
            search.ask(board, moves, guess.square, -1)
        }))?;
        Ok(bound.score >= 0)
    }

    /// [`Engine::solve`] on a given kernel, for comparing them.
    pub(super) fn solve_with(&mut self, kernel: impl Kernel, board: Board) -> Result<Verdict, Stopped> {
        self.run(kernel, board, true, |search, board, moves| {
            let guess = deepen(search, board, moves, board.empties().saturating_sub(12).max(1))?;
            // Adding a disc makes the solver, which rounds down to an even lead, round to the nearest.
            let best = search.solve(board, moves, Best { score: (guess.score + DISC).div_euclid(DISC), ..guess })?;
            Ok(Best { score: best.score * DISC, ..best })
        })
    }

    /// Deals with a pass and with a finished game, so that `work` is only given a board with moves.
    fn run<K: Kernel>(
        &mut self,
        kernel: K,
        board: Board,
        exact: bool,
        work: impl FnOnce(&mut Search<K>, Board, u64) -> Result<Best, Stopped>,
    ) -> Result<Verdict, Stopped> {
        let Engine { weights, selective, threads, budget, ref guesses, ref proofs, ref small_proofs } = *self;
        let certainty = Certainty::Proven;
        let mut search = Search {
            kernel,
            weights,
            guesses,
            proofs,
            small_proofs,
            certainty,
            fork: None,
            selective,
            threads,
            budget,
        };
        let verdict_on = |score, square| Verdict { score, square, exact, depth: 0 };
        let verdict = match (kernel.moves(board), kernel.moves(board.passed())) {
            (0, 0) => Ok(Verdict { score: board.final_lead() * DISC, square: None, exact: true, depth: 0 }),
            (0, moves) => work(&mut search, board.passed(), moves).map(|best| verdict_on(-best.score, None)),
            (moves, _) => work(&mut search, board, moves).map(|best| verdict_on(best.score, Some(best.square))),
        };
        self.budget.count(search.budget.spent() - budget.spent());
        verdict
    }
}

/// Iterative deepening, two moves at a time: each pass fills the table with the moves that the next should try first.
fn deepen<K: Kernel>(search: &mut Search<K>, board: Board, moves: u64, depth: u32) -> Result<Best, Stopped> {
    let node = Node::new(board);
    if depth == 0 {
        return Ok(Best { score: search.evaluate(&node), ..Best::NONE });
    }
    let mut best = search.best_ahead(&node, moves, None, 2 - depth % 2)?;
    for depth in (4 - depth % 2..=depth).step_by(2) {
        best = search.best_ahead(&node, moves, Some(best.square), depth)?;
    }
    Ok(best)
}
