//! The midgame: principal-variation search to a given depth, with the evaluation at the leaves.

use super::board::{BESIDE_CORNERS, Squares, bit};
use super::evaluation::DISC;
use super::kernel::Kernel;
use super::ordering::{MoveList, preferring, weighted_count};
use super::search::{Best, INFINITY, Node, Search};
use super::table::Entry;
use crate::console::Stopped;

/// From this depth on, moves are ordered by a search of their own rather than by counting replies.
const ORDER_BY_SEARCH: u32 = 3;
/// From this depth on, a selective search first asks a shallow one.
const PROBCUT_DEPTH: u32 = 3;
/// How far outside the window it must land, before a little more for each move that it does not see.
const PROBCUT_MARGIN: i32 = 3 * DISC;

impl<K: Kernel> Search<'_, K> {
    /// The value of `node`, `depth` moves ahead, in units of [`DISC`]. A pass costs no depth. The search is
    /// fail-soft: a result outside `alpha..beta` is a bound on the value.
    #[inline(always)]
    pub fn look_ahead(&mut self, node: &Node, depth: u32, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        match depth {
            0 => Ok(self.evaluate(node)),
            1 => Ok(self.one_move_ahead(node, beta)),
            _ => self.several_moves_ahead(node, depth, alpha, beta),
        }
    }

    #[inline(always)]
    pub fn evaluate(&mut self, node: &Node) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.budget.count(1);
                let (own_moves, other_moves) = (self.kernel.moves(node.board), self.kernel.moves(node.board.passed()));
                match (own_moves, other_moves) {
                    (0, 0) => node.board.final_lead() * DISC,
                    (0, _) => -self.evaluate(&node.passed()),
                    _ => self.weights.evaluate(self.kernel, node.board, &node.patterns, [own_moves, other_moves]),
                }
            },
        )
    }

    /// The last ply, where neither the table nor sorting would repay its cost.
    #[inline(always)]
    fn one_move_ahead(&mut self, node: &Node, beta: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.budget.count(1);
                let moves = self.kernel.moves(node.board);
                if moves == 0 {
                    if self.kernel.moves(node.board.passed()) == 0 {
                        return node.board.final_lead() * DISC;
                    }
                    return -self.one_move_ahead(&node.passed(), INFINITY);
                }
                let mut best = -INFINITY;
                for square in preferring(moves, !BESIDE_CORNERS) {
                    best = best.max(-self.evaluate(&node.play(self.kernel, square)));
                    if best >= beta {
                        break;
                    }
                }
                best
            },
        )
    }

    #[inline(always)]
    fn several_moves_ahead(&mut self, node: &Node, depth: u32, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.budget.count(1);
                self.check_stop()?;
                let place = self.guesses.place(node.board);
                let moves = self.kernel.moves(node.board);
                if moves == 0 {
                    if self.kernel.moves(node.board.passed()) == 0 {
                        return Ok(node.board.final_lead() * DISC);
                    }
                    return Ok(-self.several_moves_ahead(&node.passed(), depth, -beta, -alpha)?);
                }
                let known = place.read();
                if let Some(score) = known.and_then(|entry| entry.as_deep_as(depth)?.settles(alpha, beta)) {
                    return Ok(score);
                }
                if self.selective
                    && depth >= PROBCUT_DEPTH
                    && beta == alpha + 1
                    && let Some(score) = self.probcut(node, depth, alpha)?
                {
                    return Ok(score);
                }
                let best = self.try_moves(node, moves, known.map(|entry| entry.best), depth, alpha, beta)?;
                place.write(Entry::new(best, alpha, beta, depth));
                Ok(best.score)
            },
        )
    }

    /// The best of `moves`, which are legal and at least one, at a `depth` of at least one.
    pub fn best_ahead(&mut self, node: &Node, moves: u64, first: Option<u8>, depth: u32) -> Result<Best, Stopped> {
        self.kernel.enter(
            #[inline(always)]
            move || self.try_moves(node, moves, first, depth, -INFINITY, INFINITY),
        )
    }

    /// Tries `first` before the other moves are even sorted, as it usually settles the matter.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        moves: u64,
        first: Option<u8>,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<Best, Stopped> {
        let first = first.map_or(0, bit) & moves;
        let mut best = Best::NONE;
        for group in [first, moves & !first] {
            for square in self.sorted(node, group, depth, alpha)? {
                let next = node.play(self.kernel, square);
                let floor = alpha.max(best.score);
                // A later move is expected to be worse, which a window of no width shows most cheaply.
                let scout = best != Best::NONE && depth > 2 && beta > floor + 1;
                let mut score = -self.look_ahead(&next, depth - 1, if scout { -floor - 1 } else { -beta }, -floor)?;
                if scout && floor < score && score < beta {
                    score = -self.look_ahead(&next, depth - 1, -beta, -floor)?;
                }
                best.consider(score, square);
                if best.score >= beta {
                    return Ok(best);
                }
            }
        }
        Ok(best)
    }

    #[inline(always)]
    fn sorted(&mut self, node: &Node, moves: u64, depth: u32, alpha: i32) -> Result<MoveList, Stopped> {
        if moves.count_ones() < 2 {
            return Ok(MoveList::unsorted(moves));
        }
        if depth < ORDER_BY_SEARCH {
            return Ok(MoveList::fastest_first(self.kernel, node.board, moves, 0));
        }
        let mut list = MoveList::unsorted(0);
        for square in Squares(moves) {
            let next = node.play(self.kernel, square);
            let hopeless = alpha - 8 * DISC;
            let score = -self.look_ahead(&next, depth.saturating_sub(4) / 3, -INFINITY, -hopeless)?;
            list.push(square, score - DISC / 2 * weighted_count(self.kernel.moves(next.board)));
        }
        Ok(list)
    }

    /// ProbCut: if a much shallower search lands far outside the window, the deep one very likely would too.
    #[inline(always)]
    fn probcut(&mut self, node: &Node, depth: u32, alpha: i32) -> Result<Option<i32>, Stopped> {
        // The same parity, because the side that moved last always looks a little better than it is.
        let shallow = depth / 4 * 2 + depth % 2;
        let margin = PROBCUT_MARGIN + (depth - shallow) as i32 * DISC / 4;
        Ok(self.is_far_from(node, shallow, alpha, margin)?.map(|is_above| alpha + i32::from(is_above)))
    }

    /// Whether a search to `depth` lands `margin` above `alpha` (true), as far below it (false), or between.
    #[inline(always)]
    pub fn is_far_from(&mut self, node: &Node, depth: u32, alpha: i32, margin: i32) -> Result<Option<bool>, Stopped> {
        // Only the side to which the evaluation leans is worth a search.
        let at_a_glance = self.evaluate(node);
        let is_above = at_a_glance > alpha;
        let bar = if is_above { alpha + margin } else { alpha - margin };
        let score = if depth == 0 { at_a_glance } else { self.look_ahead(node, depth, bar, bar + 1)? };
        Ok(((score > bar) == is_above).then_some(is_above))
    }
}
