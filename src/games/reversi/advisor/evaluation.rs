//! The evaluation: a guess at the final lead of the side to move.
//!
//! A classic pattern evaluation adds one number for each group of squares. Here each group adds a row of 16, which
//! costs the same single vector addition, and a small [`Head`] for the stage of the game turns the sums into discs.
//! So all stages learn from each other's games, and an edge can be worth more to a side that is short of moves.

use std::array::from_fn;
use std::sync::LazyLock;

use super::board::Board;
use super::kernel::Kernel;
use super::kernel::head::{Head, Row, WIDTH};
use super::kernel::pages::in_large_pages;
use super::patterns::{Patterns, ROWS, count_rows, mirror_rows};

/// Evaluations count in this fraction of a disc.
pub const DISC: i32 = 32;
pub const STAGES: usize = 16;
/// A guess stays short of a certain wipe-out.
const BOLDEST_GUESS: i32 = 63 * DISC;
/// Spare rows, by which the compiler can see that any 16-bit configuration is in bounds, and drops the checks.
const PADDED_ROWS: usize = ROWS + (1 << 16);

/// Odd and even numbers of empty squares are different stages, since they decide who should get the last move.
#[inline(always)]
pub fn stage(empties: u32) -> usize {
    (empties.min(63) / 8 * 2 + empties % 2) as usize
}

pub struct Weights {
    rows: Box<[Row; PADDED_ROWS]>,
    heads: Box<[Head; STAGES]>,
}

impl Weights {
    /// The weights that ship with the console, unpacked on first use.
    pub fn trained() -> &'static Weights {
        static TRAINED: LazyLock<Weights> = LazyLock::new(|| {
            Weights::decode(include_bytes!("../../../../assets/reversi/weights.bin"))
                .expect("the weights fit the patterns")
        });
        &TRAINED
    }

    /// Reads the trainer's file, or nothing if its length is wrong. Under raw DEFLATE it has each head as
    /// little-endian words, then each row that does not come after its mirror image.
    pub fn decode(packed: &[u8]) -> Option<Weights> {
        let file = miniz_oxide::inflate::decompress_to_vec(packed).ok()?;
        let (head_bytes, row_bytes) = file.split_at_checked(size_of::<[Head; STAGES]>())?;
        let mut words = head_bytes.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let mut word = |_| words.next().unwrap_or_default();
        let heads =
            from_fn(|_| Head { input: from_fn(|_| from_fn(|_| from_fn(&mut word))), output: from_fn(&mut word) });

        let mut stored = row_bytes.as_chunks::<WIDTH>().0.iter();
        let mut rows = in_large_pages(PADDED_ROWS, || [0; WIDTH]);
        for (row, mirror) in mirror_rows().into_iter().enumerate() {
            rows[row] = if mirror < row { rows[mirror] } else { stored.next()?.map(u8::cast_signed) };
        }
        let rows = rows.try_into().ok()?;
        stored.next().is_none().then(|| Weights { rows, heads: Box::new(heads) })
    }

    /// The expected lead of the side to move, who must have a move, in units of [`DISC`]. `moves` are that side's
    /// and the other's.
    #[inline(always)]
    pub fn evaluate(&self, kernel: impl Kernel, board: Board, patterns: &Patterns, moves: [u64; 2]) -> i32 {
        let mut sums = kernel.no_sums();
        patterns.for_each_row(
            #[inline(always)]
            |row| sums = kernel.add_row(sums, &self.rows[row]),
        );
        for row in count_rows(moves, board) {
            sums = kernel.add_row(sums, &self.rows[row]);
        }
        let lead = kernel.apply_head(sums, &self.heads[stage(board.empties())]) >> Head::OUTPUT_SHIFT;
        lead.clamp(-BOLDEST_GUESS, BOLDEST_GUESS)
    }
}
