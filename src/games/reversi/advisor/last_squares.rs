//! The last six empty squares, where most of an endgame's nodes are and sorting would cost more than it saves.
//!
//! Each number of squares has a function of its own, so that the processor predicts each one's branches apart. As
//! everywhere in the endgame, the result is a bound on the lead, on one side of `alpha` or the other. `odd` is the
//! quarters of the board with an odd number of empty squares.

use super::board::{Board, FILE_A, rays};
use super::kernel::Kernel;
use super::ordering::{preferring, quarter};
use super::search::{INFINITY, Search};
use super::stability::stability_cutoff;

impl<K: Kernel> Search<'_, K> {
    /// Plays in the `odd` quarters first, and otherwise takes the moves as they come. `rest` searches on from each.
    #[inline(always)]
    fn by_parity(
        &mut self,
        board: Board,
        alpha: i32,
        odd: u64,
        rest: impl Fn(&mut Self, Board, i32, u64) -> i32,
    ) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.either_side(
                    board,
                    alpha,
                    #[inline(always)]
                    |search, board, alpha| {
                        let mut best = -INFINITY;
                        for square in preferring(search.kernel.moves(board), odd) {
                            let next = search.kernel.play(board, square);
                            best = best.max(-rest(search, next, -alpha - 1, odd ^ quarter(square)));
                            if best > alpha {
                                break;
                            }
                        }
                        best
                    },
                )
            },
        )
    }

    #[inline(always)]
    pub fn last_six(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        stability_cutoff(self.kernel, board, alpha)
            .unwrap_or_else(|| self.by_parity(board, alpha, odd, Self::last_five))
    }

    #[inline(always)]
    fn last_five(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        self.by_parity(board, alpha, odd, Self::last_four)
    }

    #[inline(always)]
    fn last_four(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        self.by_parity(board, alpha, odd, Self::last_three)
    }

    #[inline(always)]
    fn last_three(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        self.by_parity(board, alpha, odd, Self::last_two)
    }

    /// Any number of squares, for a search that starts this late.
    pub fn last_few(&mut self, board: Board, alpha: i32) -> i32 {
        self.by_parity(board, alpha, 0, |search, board, alpha, _| search.last_few(board, alpha))
    }

    #[inline(always)]
    fn last_two(&mut self, board: Board, alpha: i32, _odd: u64) -> i32 {
        let (a, b) = (board.empty().trailing_zeros() as u8, 63 - board.empty().leading_zeros() as u8);
        self.either_side(
            board,
            alpha,
            #[inline(always)]
            |search, board, alpha| {
                // Both at once, so that the processor works on them side by side.
                let (flips_a, flips_b) = (search.kernel.flips(board, a), search.kernel.flips(board, b));
                let mut best = -INFINITY;
                if flips_a != 0 {
                    search.budget.count(1);
                    best = -last_one(board.other ^ flips_a, b);
                }
                if flips_b != 0 && best <= alpha {
                    search.budget.count(1);
                    best = best.max(-last_one(board.other ^ flips_b, a));
                }
                best
            },
        )
    }

    /// Calls `try_moves` for the side to move, and if that finds no move (and says `-INFINITY`), for the other.
    #[inline(always)]
    fn either_side(&mut self, board: Board, alpha: i32, try_moves: impl Fn(&mut Self, Board, i32) -> i32) -> i32 {
        self.budget.count(1);
        let (mut board, mut alpha, mut sign) = (board, alpha, 1);
        loop {
            let best = try_moves(self, board, alpha);
            if best > -INFINITY {
                return sign * best;
            }
            if sign < 0 {
                return -board.final_lead();
            }
            (board, alpha, sign) = (board.passed(), -alpha - 1, -1);
        }
    }
}

/// The final lead of the side to move, whose discs are `own`, when only `square` is empty.
#[inline(always)]
fn last_one(own: u64, square: u8) -> i32 {
    let lead = 2 * own.count_ones() as i32 - 63;
    let (ours, theirs) = last_flips(own, square);
    let if_we_pass = if theirs > 0 { lead - 1 - 2 * theirs } else { lead + lead.signum() };
    if ours > 0 { lead + 1 + 2 * ours } else { if_we_pass }
}

/// How many discs each side would turn on the last `square`. On a full board one colour tells all, so each line is
/// gathered into a byte and looked up.
#[inline(always)]
fn last_flips(own: u64, square: u8) -> (i32, i32) {
    let (x, y) = (usize::from(square % 8), usize::from(square / 8 % 8));
    let rays = rays(square);
    let count = |discs: u64| {
        let diagonal = |line: usize| (discs & (rays.up[line] | rays.down[line])).wrapping_mul(FILE_A) >> 56;
        let row = discs >> (8 * y) & 0xff;
        let column = (discs >> x & FILE_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let flips = |place: usize, line: u64| i32::from(LINE_FLIPS[place][line as usize]);
        flips(x, row) + flips(y, column) + flips(x, diagonal(2)) + flips(x, diagonal(3))
    };
    let ours = count(own);
    (ours, if ours > 0 { 0 } else { count(!own) })
}

/// By the place of the move in a full line and the mover's discs in it: the discs between it and the nearest of them.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, line) = (index / 256, index as u32 % 256);
        let (above, below) = (line >> (place + 1), line & ((1 << place) - 1));
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        table[place][line as usize] = (up + down) as u8;
        index += 1;
    }
    table
};
