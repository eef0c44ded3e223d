//! The kernel for AVX-512. It finds flips by counting each lane's leading zeros. The rest is that of [`Avx2`], which the
//! compiler shortens with the new instructions and registers.
//!
//! An [`Avx512`] value can only come from [`Avx512::detect`], so holding one proves that the processor has them.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::super::board::{Board, rays};
use super::avx2::{flips_up, lanes, splat, union};
use super::head::{Head, Row};
use super::{Avx2, Kernel};

#[derive(Clone, Copy)]
pub struct Avx512(Avx2);

impl Avx512 {
    /// The last of these leaves out the first processors to have AVX-512, which slow down for it.
    pub fn detect() -> Option<Avx512> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::detect().filter(|_| present).map(Avx512)
    }
}

impl Kernel for Avx512 {
    type Sums = __m256i;

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        self.0.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        // SAFETY: `self` proves that AVX-512 is present.
        unsafe { flips(board, square) }
    }

    #[inline(always)]
    fn stable(self, discs: u64, empty: u64) -> u64 {
        self.0.stable(discs, empty)
    }

    #[inline(always)]
    fn no_sums(self) -> __m256i {
        self.0.no_sums()
    }

    #[inline(always)]
    fn add_row(self, sums: __m256i, row: &Row) -> __m256i {
        self.0.add_row(sums, row)
    }

    #[inline(always)]
    fn apply_head(self, sums: __m256i, head: &Head) -> i32 {
        self.0.apply_head(sums, head)
    }

    #[inline(always)]
    fn prefetch<T>(self, item: &T) {
        self.0.prefetch(item);
    }

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512vl,avx512cd,avx512bw,avx512dq,avx512vpopcntdq,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that `detect` found each of the features named above.
        unsafe { with_features(work) }
    }
}

#[inline]
#[target_feature(enable = "avx512vl,avx512cd")]
fn flips(board: Board, square: u8) -> u64 {
    let (own, other, rays) = (splat(board.own), splat(board.other), rays(square));
    let (ray, zero) = (lanes(rays.down), _mm256_setzero_si256());
    // Downwards, the run ends at the highest square that is not the other side's.
    let end = _mm256_srlv_epi64(splat(1 << 63), _mm256_lzcnt_epi64(_mm256_andnot_si256(other, ray)));
    let above = _mm256_sub_epi64(zero, _mm256_and_si256(end, own));
    let down = _mm256_and_si256(above, _mm256_and_si256(other, ray));
    union(_mm256_or_si256(flips_up(own, other, lanes(rays.up)), down))
}
