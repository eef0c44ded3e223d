//! Move ordering. Alpha-beta is only as fast as its first guess is good.

use std::hint::select_unpredictable;

use super::board::{BESIDE_CORNERS, Board, CORNERS, Squares, bit, touching};
use super::kernel::Kernel;

/// Moves that come out in order of merit. They are picked one at a time, as most searches never ask for a second.
pub struct MoveList {
    /// Merit in the high bits and the square in the low byte, so that the largest number is the best move.
    keys: [i32; MoveList::CAPACITY],
    len: usize,
}

impl MoveList {
    /// A board with a move has at least two discs on it.
    const CAPACITY: usize = 62;

    #[inline(always)]
    pub fn unsorted(moves: u64) -> MoveList {
        let mut list = MoveList { keys: [0; MoveList::CAPACITY], len: 0 };
        Squares(moves).for_each(|square| list.push(square, 0));
        list
    }

    #[inline(always)]
    pub fn push(&mut self, square: u8, merit: i32) {
        self.keys[self.len] = merit << 8 | i32::from(square);
        self.len += 1;
    }

    /// Puts first the moves that leave the least freedom: they tend to be good, and are quick to search if they are
    /// not. It needs no evaluation. Squares in `favoured` get a small bonus.
    #[inline(always)]
    pub fn fastest_first(kernel: impl Kernel, board: Board, moves: u64, favoured: u64) -> MoveList {
        let mut list = MoveList::unsorted(0);
        for square in Squares(moves) {
            let next = kernel.play(board, square);
            let is_in = |set: u64| i32::from(set & bit(square) != 0);
            let place = 2 * is_in(favoured) + is_in(CORNERS) - is_in(BESIDE_CORNERS);
            list.push(square, place - 4 * weighted_count(kernel.moves(next)) - later_replies(next));
        }
        list
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn next_with_merit(&mut self) -> Option<(u8, i32)> {
        self.len = self.len.checked_sub(1)?;
        // One pass without branches: the larger key travels on and the smaller stays behind.
        let mut best = self.keys[self.len];
        for key in &mut self.keys[..self.len] {
            (best, *key) = (best.max(*key), best.min(*key));
        }
        Some((best as u8, best >> 8))
    }
}

impl Iterator for MoveList {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        self.next_with_merit().map(|(square, _)| square)
    }
}

/// The number of `moves`, with corners counted twice.
#[inline(always)]
pub fn weighted_count(moves: u64) -> i32 {
    (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
}

/// The empty squares beside the other side's discs, where the side to move may come to have a move.
#[inline(always)]
pub fn later_replies(board: Board) -> i32 {
    (touching(board.other) & board.empty()).count_ones() as i32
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
