//! The order of an endgame's moves. Any move that is good enough proves the point, so the one to try first is not the
//! best but the one that leaves the smallest tree: good, with few replies, and making discs stable.

use super::board::{Board, Squares, bit};
use super::endgame::EVALUATE_FROM;
use super::evaluation::DISC;
use super::kernel::Kernel;
use super::ordering::{MoveList, later_replies, weighted_count};
use super::search::{INFINITY, Node, Search};
use crate::console::Stopped;

// The number of empty squares from which each technique repays its cost.
const ALWAYS_EVALUATE_FROM: u32 = 14;
const SIZE_UP_FROM: u32 = 16;

/// This much more promise halves a tree, roughly.
const HALVING: i32 = 8 * DISC;
/// Of the moves that look good enough, so many are sized up, if their promise is near the best.
const SHORTLIST: u32 = 4;
const NEAR_THE_BEST: i32 = 9 * DISC;
/// A merit far above any promise.
const SHORTLISTED: i32 = 10 * INFINITY;

impl<K: Kernel> Search<'_, K> {
    /// The order in which to try `moves` for a lead above `alpha`.
    #[inline(always)]
    pub fn sorted_by_promise(&mut self, board: Board, moves: u64, alpha: i32) -> Result<MoveList, Stopped> {
        if moves.count_ones() < 2 {
            return Ok(MoveList::unsorted(moves));
        }
        let (kernel, node, empties, bar) = (self.kernel, Node::new(board), board.empties(), alpha * DISC);
        let mut list = MoveList::unsorted(0);
        if empties < ALWAYS_EVALUATE_FROM {
            // One evaluation often shows that every move will fail, or that nearly any will do.
            let (margin, doubt) = (self.evaluate(&node) - bar, empties.saturating_sub(EVALUATE_FROM) as i32 * DISC);
            if margin < -6 * DISC - doubt / 2 {
                return Ok(MoveList::unsorted(moves));
            }
            if margin > 12 * DISC + 4 * doubt {
                for square in Squares(moves) {
                    list.push(square, grip(kernel, kernel.play(board, square)));
                }
                return Ok(list);
            }
        }
        // Just how bad a hopeless move is does not matter, nor just how good a crushing one.
        let (hopeless, crushing) = (bar - 8 * DISC, bar + 24 * DISC);
        let (depth, mut good_enough) = (empties.saturating_sub(ALWAYS_EVALUATE_FROM) / 2, 0);
        for square in Squares(moves) {
            let next = node.play(kernel, square);
            let margin = crushing.min(-self.look_ahead(&next, depth, -crushing, -hopeless)?) - bar;
            good_enough |= u64::from(margin > -2 * DISC) << square;
            list.push(square, promise(kernel, next.board, margin));
        }
        if empties >= SIZE_UP_FROM {
            self.size_up(&node, &mut list, good_enough, bar);
        }
        Ok(list)
    }

    /// Puts the most promising of the moves that look `good_enough` first, in the order of the trees that they leave.
    #[inline(always)]
    fn size_up(&mut self, node: &Node, list: &mut MoveList, good_enough: u64, bar: i32) {
        let mut others = std::mem::replace(list, MoveList::unsorted(0));
        let (mut best, mut shortlist) = (None, 0_u64);
        while let Some((square, merit)) = others.next_with_merit() {
            let is_near = merit > *best.get_or_insert(merit) - NEAR_THE_BEST;
            if is_near && good_enough & bit(square) != 0 && shortlist.count_ones() < SHORTLIST {
                shortlist |= bit(square);
            } else {
                list.push(square, merit);
            }
        }
        let has_rivals = shortlist.count_ones() > 1;
        for square in Squares(shortlist) {
            let size = if has_rivals { self.tree_after(&node.play(self.kernel, square), bar) } else { power(0) };
            list.push(square, SHORTLISTED - logarithm(size));
        }
    }

    /// A guess at the size of the proof, in no unit: every reply needs an answer, and we choose the most promising.
    fn tree_after(&mut self, node: &Node, bar: i32) -> u64 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let mut size = 0;
                for ours in successors(self.kernel, node) {
                    let mut best = -INFINITY;
                    for theirs in successors(self.kernel, &ours) {
                        let margin = (-self.evaluate(&theirs) - bar).min(40 * DISC);
                        best = best.max(promise(self.kernel, theirs.board, margin));
                    }
                    size += power((INFINITY - best).max(0));
                }
                size
            },
        )
    }
}

/// Doubles with each [`HALVING`], and is straight between. Whole numbers give every machine the same order.
fn power(exponent: i32) -> u64 {
    ((HALVING + exponent % HALVING) as u64) << (exponent / HALVING)
}

/// The inverse of [`power`].
fn logarithm(size: u64) -> i32 {
    let doublings = (size / HALVING as u64).ilog2();
    doublings as i32 * HALVING + (size >> doublings) as i32 - HALVING
}

/// The positions after each move, or after the pass if there is none.
#[inline(always)]
fn successors(kernel: impl Kernel, node: &Node) -> impl Iterator<Item = Node> {
    let mut moves = Squares(kernel.moves(node.board));
    let mut must_pass = moves.0 == 0;
    std::iter::from_fn(
        #[inline(always)]
        move || match moves.next() {
            Some(square) => Some(node.play(kernel, square)),
            None => std::mem::take(&mut must_pass).then(|| node.passed()),
        },
    )
}

/// Of the move to `next`, which seems to lead by `margin` more than is needed. A safe margin gains less from growing.
#[inline(always)]
fn promise(kernel: impl Kernel, next: Board, margin: i32) -> i32 {
    margin + margin.min(8 * DISC) / 2 + grip(kernel, next)
}

/// How little the move to `next` leaves the other side, now and later, in units of [`DISC`].
#[inline(always)]
fn grip(kernel: impl Kernel, next: Board) -> i32 {
    let stable = kernel.stable(next.other, next.empty()).count_ones() as i32;
    13 * stable - 2 * DISC * weighted_count(kernel.moves(next)) - 22 * later_replies(next)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logarithm_undoes_the_power_and_counts_doublings() {
        for exponent in 0..=2 * INFINITY {
            assert_eq!(logarithm(power(exponent)), exponent);
            assert_eq!(logarithm(2 * power(exponent)), exponent + HALVING);
        }
    }
}
