//! The few operations on which a search spends its time, in plain Rust, in AVX2, in AVX-512 and in WebAssembly's
//! vectors.
//!
//! The search is generic over [`Kernel`], so the compiler builds it for each and the processor is asked only once, by
//! [`with_best_kernel`], which to run.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
pub mod head;
pub mod pages;
#[cfg(target_arch = "wasm32")]
mod simd128;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
#[cfg(target_arch = "x86_64")]
pub use avx512::Avx512;
use head::{HIDDEN, Head, Row, WIDTH};
#[cfg(target_arch = "wasm32")]
pub use simd128::Simd128;

use super::board::{Board, FILE_A, FILE_H, RIM, STRIDES, TOP_AND_BOTTOM, rays};

/// Along each of the [`STRIDES`], the squares that can lie between two others. Leaving out the outer files also keeps
/// a shifted bit from wrapping into the next row.
const BETWEEN: [u64; 4] = [!(FILE_A | FILE_H), !TOP_AND_BOTTOM, !RIM, !RIM];

pub trait Kernel: Copy + Send + Sync {
    /// A running total of the evaluation's rows.
    type Sums: Copy;

    /// The squares on which the side to move may play.
    fn moves(self, board: Board) -> u64;

    /// The discs that a move on the empty `square` turns over: none if it is illegal.
    fn flips(self, board: Board, square: u8) -> u64;

    /// Some of the `discs`, which are of one colour, that can never be turned. A disc is safe along a line that is
    /// full, or on which it has the rim or a stable disc of its own colour beside it. It is stable if it is safe along
    /// all four.
    fn stable(self, discs: u64, empty: u64) -> u64;

    fn no_sums(self) -> Self::Sums;

    fn add_row(self, sums: Self::Sums, row: &Row) -> Self::Sums;

    /// The output of `head`, before its last shift.
    fn apply_head(self, sums: Self::Sums, head: &Head) -> i32;

    /// Starts loading `item` into the cache.
    fn prefetch<T>(self, _item: &T) {}

    /// Runs `work` in a function that is compiled with this kernel's instructions. Only code inlined into it gains
    /// them, which is why the search marks its closures and helpers `#[inline(always)]`.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    #[inline(always)]
    fn play(self, board: Board, square: u8) -> Board {
        board.after(square, self.flips(board, square))
    }
}

/// Evaluates `$work` with `$kernel` bound to the fastest kernel that this processor has.
macro_rules! with_best_kernel {
    (|$kernel:ident| $work:expr) => {
        'chosen: {
            use $crate::games::reversi::advisor::kernel as kernels;
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = kernels::Avx512::detect() {
                break 'chosen $work;
            }
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = kernels::Avx2::detect() {
                break 'chosen $work;
            }
            #[cfg(target_arch = "wasm32")]
            let $kernel = kernels::Simd128;
            #[cfg(not(target_arch = "wasm32"))]
            let $kernel = kernels::Portable;
            break 'chosen $work;
        }
    };
}
pub(super) use with_best_kernel;

/// The kernel for any processor.
#[derive(Clone, Copy)]
pub struct Portable;

/// The runs of squares in `through` that start beside one in `from`, upwards and downwards. None is longer than six.
#[inline(always)]
fn runs(from: u64, through: u64, stride: u32) -> [u64; 2] {
    let (mut up, mut down) = (through & from << stride, through & from >> stride);
    for _ in 1..6 {
        up |= through & up << stride;
        down |= through & down >> stride;
    }
    [up, down]
}

/// Along a ray, the nearest square that is not the other side's ends the run, which turns if that end is ours.
#[inline(always)]
fn flips_up(board: Board, ray: u64) -> u64 {
    let stops = ray & !board.other;
    let end = stops & stops.wrapping_neg() & board.own;
    ray & end.saturating_sub(1)
}

#[inline(always)]
fn flips_down(board: Board, ray: u64) -> u64 {
    let stops = ray & !board.other;
    let end = 1 << (stops | 1).ilog2() & ray & board.own;
    ray & end.wrapping_neg() << 1
}

impl Kernel for Portable {
    type Sums = [i16; WIDTH];

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let mut ends = 0;
        for (stride, between) in STRIDES.into_iter().zip(BETWEEN) {
            let [up, down] = runs(board.own, board.other & between, stride);
            ends |= up << stride | down >> stride;
        }
        ends & board.empty()
    }

    #[inline(always)]
    fn stable(self, discs: u64, empty: u64) -> u64 {
        let mut exposed = BETWEEN;
        for (line, stride) in exposed.iter_mut().zip(STRIDES) {
            let [up, down] = runs(empty, *line, stride);
            *line = up | down;
        }
        let mut stable = 0;
        loop {
            let mut grown = discs;
            for (line, stride) in exposed.into_iter().zip(STRIDES) {
                grown &= !line | stable << stride | stable >> stride;
            }
            if grown == stable {
                return stable;
            }
            stable = grown;
        }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        let (rays, mut flips) = (rays(square), 0);
        for (up, down) in rays.up.into_iter().zip(rays.down) {
            flips |= flips_up(board, up) | flips_down(board, down);
        }
        flips
    }

    #[inline(always)]
    fn no_sums(self) -> Self::Sums {
        [0; WIDTH]
    }

    #[inline(always)]
    fn add_row(self, sums: Self::Sums, row: &Row) -> Self::Sums {
        std::array::from_fn(|lane| sums[lane] + i16::from(row[lane]))
    }

    #[inline]
    fn apply_head(self, sums: Self::Sums, head: &Head) -> i32 {
        let mut hidden = [0; HIDDEN];
        for (&[first, second], weights) in sums.as_chunks().0.iter().zip(&head.input) {
            for (unit, &[a, b]) in hidden.iter_mut().zip(weights) {
                *unit += i32::from(first) * i32::from(a) + i32::from(second) * i32::from(b);
            }
        }
        let rectified = hidden.iter().map(|unit| (unit >> Head::HIDDEN_SHIFT).clamp(0, i16::MAX.into()));
        rectified.zip(head.output).map(|(unit, weight)| unit * i32::from(weight)).sum()
    }

    #[inline]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}
