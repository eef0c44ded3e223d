//! Counting games, which checks a move generator against published numbers.

use super::board::{Board, Squares};
use super::kernel::{Kernel, with_best_kernel};

/// The number of ways to play `depth` plies. A pass is a ply, and a finished game counts as one way.
pub fn perft(board: Board, depth: u32) -> u64 {
    with_best_kernel!(|kernel| perft_with(kernel, board, depth))
}

#[inline(always)]
pub fn perft_with(kernel: impl Kernel, board: Board, depth: u32) -> u64 {
    kernel.enter(
        #[inline(always)]
        move || {
            let moves = kernel.moves(board);
            if depth == 0 || moves == 0 && kernel.moves(board.passed()) == 0 {
                return 1;
            }
            if moves == 0 {
                return perft_with(kernel, board.passed(), depth - 1);
            }
            let mut leaves = 0;
            for square in Squares(moves) {
                let next = kernel.play(board, square);
                // The last ply is counted without being played.
                leaves += match depth {
                    2 => u64::from(kernel.moves(next).count_ones().max(1)),
                    _ => perft_with(kernel, next, depth - 1),
                };
            }
            leaves
        },
    )
}
