//! Stable discs: those that can never be turned again, and so put a ceiling on the other side's score.

use super::board::{Board, FILE_A, FILE_H, RIM, TOP_AND_BOTTOM, WIPE_OUT};

const SIDES: u64 = FILE_A | FILE_H;

/// A ceiling on the final lead of the side to move, if there is one at or below `alpha`.
#[inline(always)]
pub fn stability_cutoff(board: Board, alpha: i32) -> Option<i32> {
    let ceiling = |lost: u64| WIPE_OUT - 2 * lost.count_ones() as i32;
    // Each empty square keeps about one disc unstable, and if that is too many already the count would be wasted.
    if ceiling(board.other) + 2 * board.empties() as i32 > alpha {
        return None;
    }
    Some(ceiling(stable_discs(board.other, board.empty()))).filter(|&ceiling| ceiling <= alpha)
}

/// Some of the stable `discs`. A disc is safe along a line that is full, or on which it has the rim or a stable disc
/// of its own colour beside it; it is stable if it is safe along all four.
#[inline(always)]
pub fn stable_discs(discs: u64, empty: u64) -> u64 {
    let row = SIDES | !along(empty, 1, FILE_A, FILE_H);
    let column = TOP_AND_BOTTOM | !along(empty, 8, 0, 0);
    let falling = RIM | !along(empty, 9, FILE_A, FILE_H);
    let rising = RIM | !along(empty, 7, FILE_H, FILE_A);
    let mut stable = 0;
    loop {
        // A shift that wraps round the board lands on the rim, which is safe along that line anyway.
        let beside = |stride: u32| stable << stride | stable >> stride;
        let grown = discs & (row | beside(1)) & (column | beside(8)) & (falling | beside(9)) & (rising | beside(7));
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// The whole lines through `set`. A step up must not land on `wrap_up`, nor a step down on `wrap_down`.
#[inline(always)]
fn along(set: u64, stride: u32, wrap_up: u64, wrap_down: u64) -> u64 {
    let (mut up, mut down, mut open_up, mut open_down) = (set, set, !wrap_up, !wrap_down);
    for jump in [stride, 2 * stride, 4 * stride] {
        up |= open_up & up << jump;
        down |= open_down & down >> jump;
        open_up &= open_up << jump;
        open_down &= open_down >> jump;
    }
    up | down
}
