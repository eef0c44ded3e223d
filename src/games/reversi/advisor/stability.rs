//! Stable discs: those that can never be turned again, and so put a ceiling on the other side's score.

use super::board::{Board, WIPE_OUT};
use super::kernel::Kernel;

/// A ceiling on the final lead of the side to move, if there is one at or below `alpha`.
#[inline(always)]
pub fn stability_cutoff(kernel: impl Kernel, board: Board, alpha: i32) -> Option<i32> {
    let ceiling = |lost: u64| WIPE_OUT - 2 * lost.count_ones() as i32;
    // Empty squares keep discs unstable, and if those are too many already the count would be wasted.
    if ceiling(board.other) + board.empties() as i32 > alpha {
        return None;
    }
    Some(ceiling(kernel.stable(board.other, board.empty()))).filter(|&ceiling| ceiling <= alpha)
}
