//! Move ordering. Alpha-beta is only as fast as its first guess is good.

use std::hint::select_unpredictable;

use super::board::{Board, CORNERS, Squares, bit, spread};
use super::kernel::Kernel;

/// Moves that come out in order of merit. They are picked one at a time, as most searches never ask for a second.
pub struct MoveList {
    /// Merit in the high bits and the square in the low byte, so that the largest number is the best move.
    keys: [i32; MoveList::CAPACITY],
    len: usize,
}

impl MoveList {
    /// A move needs an empty square and the other side's disc beside it, and a disc of ours beyond: no board has more.
    const CAPACITY: usize = 48;

    #[inline(always)]
    pub fn new() -> MoveList {
        MoveList { keys: [0; MoveList::CAPACITY], len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, square: u8, merit: i32) {
        self.keys[self.len] = merit << 8 | i32::from(square);
        self.len += 1;
    }

    /// Orders `moves` by [`confinement`] alone, which needs no evaluation.
    #[inline(always)]
    pub fn by_confinement(kernel: impl Kernel, board: Board, moves: u64) -> MoveList {
        let mut list = MoveList::new();
        for square in Squares(moves) {
            list.push(square, confinement(kernel, kernel.play(board, square)) + square_merit(square));
        }
        list
    }
}

impl Iterator for MoveList {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        self.len = self.len.checked_sub(1)?;
        // One pass without branches: the larger key travels on and the smaller stays behind.
        let mut best = self.keys[self.len];
        for key in &mut self.keys[..self.len] {
            (best, *key) = (best.max(*key), best.min(*key));
        }
        Some(best as u8)
    }
}

/// How little freedom a move leaves in `next`. Such moves tend to be good, and are quick to search if they are not.
#[inline(always)]
pub fn confinement(kernel: impl Kernel, next: Board) -> i32 {
    let later_replies = (spread(next.other) & next.empty()).count_ones() as i32;
    -(32 * weighted_count(kernel.moves(next)) + 8 * later_replies)
}

/// The number of `moves`, with corners counted twice.
#[inline(always)]
pub fn weighted_count(moves: u64) -> i32 {
    (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
}

/// Corners first, the squares beside them last.
#[inline(always)]
pub fn square_merit(square: u8) -> i32 {
    let b = super::board::bit(square);
    (b & CORNERS != 0) as i32 * 8 - (b & super::board::BESIDE_CORNERS != 0) as i32 * 8
}

/// The squares of `moves`, those in `first` before the others.
#[inline(always)]
pub fn preferring(mut moves: u64, first: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let square = Squares(select_unpredictable(moves & first != 0, moves & first, moves)).next()?;
            moves ^= bit(square);
            Some(square)
        },
    )
}

const QUARTER: u64 = 0x0f0f_0f0f;

/// The quarter of the board in which `square` lies.
#[inline(always)]
pub fn quarter(square: u8) -> u64 {
    QUARTER << (square & 0o44)
}

/// The quarters of the board that hold an odd number of empty squares. Who starts in one can hope to finish it.
#[inline(always)]
pub fn odd_quarters(empty: u64) -> u64 {
    // Fold each quarter's parity into its first square, then fill the quarter from there.
    let mut parity = empty ^ empty >> 1;
    parity ^= parity >> 2;
    parity ^= parity >> 8;
    parity ^= parity >> 16;
    (parity & 0x0000_0011_0000_0011) * QUARTER
}
