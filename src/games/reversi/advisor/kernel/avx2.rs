//! The vector kernel: the four lines through a square are the four lanes of one register.
//!
//! All its `unsafe` code rests on one fact: an [`Avx2`] value can only come from
//! [`Avx2::detect`], so holding one proves that the processor has the instructions.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::super::board::{Board, STRIDES, rays};
use super::head::{HIDDEN, Head, Row};
use super::{BETWEEN, Kernel};

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Avx2(()))
    }
}

impl Kernel for Avx2 {
    type Sums = __m256i;

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: `self` proves that AVX2 is present.
        unsafe { moves(board) }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        // SAFETY: `self` proves that AVX2 is present.
        unsafe { flips(board, square) }
    }

    #[inline(always)]
    fn stable(self, discs: u64, empty: u64) -> u64 {
        // SAFETY: `self` proves that AVX2 is present.
        unsafe { stable(discs, empty) }
    }

    #[inline(always)]
    fn no_sums(self) -> __m256i {
        // SAFETY: `self` proves that AVX2 is present.
        unsafe { _mm256_setzero_si256() }
    }

    #[inline(always)]
    fn add_row(self, sums: __m256i, row: &Row) -> __m256i {
        // SAFETY: `self` proves that AVX2 is present, and the load reads exactly the 16 bytes of `row`.
        unsafe { _mm256_add_epi16(sums, _mm256_cvtepi8_epi16(_mm_loadu_si128(row.as_ptr().cast()))) }
    }

    #[inline(always)]
    fn apply_head(self, sums: __m256i, head: &Head) -> i32 {
        // SAFETY: `self` proves that AVX2 is present.
        unsafe { apply_head(sums, head) }
    }

    #[inline(always)]
    fn prefetch<T>(self, item: &T) {
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program can see.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast()) }
    }

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that `detect` found each of the features named above.
        unsafe { with_features(work) }
    }
}

/// Grows runs out from `from` and `through` the others: by one square twice, then by two squares twice.
#[inline]
#[target_feature(enable = "avx2")]
fn runs(from: u64, through: u64) -> [__m256i; 2] {
    let one = lanes(STRIDES.map(u64::from));
    let two = _mm256_add_epi64(one, one);
    let (from, through) = (splat(from), _mm256_and_si256(splat(through), lanes(BETWEEN)));
    let pairs_up = _mm256_and_si256(through, _mm256_sllv_epi64(through, one));
    let pairs_down = _mm256_srlv_epi64(pairs_up, one);

    let mut up = _mm256_and_si256(through, _mm256_sllv_epi64(from, one));
    let mut down = _mm256_and_si256(through, _mm256_srlv_epi64(from, one));
    up = _mm256_or_si256(up, _mm256_and_si256(through, _mm256_sllv_epi64(up, one)));
    down = _mm256_or_si256(down, _mm256_and_si256(through, _mm256_srlv_epi64(down, one)));
    for _ in 0..2 {
        up = _mm256_or_si256(up, _mm256_and_si256(pairs_up, _mm256_sllv_epi64(up, two)));
        down = _mm256_or_si256(down, _mm256_and_si256(pairs_down, _mm256_srlv_epi64(down, two)));
    }
    [up, down]
}

#[inline]
#[target_feature(enable = "avx2")]
fn moves(board: Board) -> u64 {
    let [up, down] = runs(board.own, board.other);
    union(step_on(up, down)) & board.empty()
}

#[inline]
#[target_feature(enable = "avx2")]
fn stable(discs: u64, empty: u64) -> u64 {
    let [up, down] = runs(empty, u64::MAX);
    let (exposed, mut stable) = (_mm256_or_si256(up, down), 0);
    loop {
        let grown = discs & !union(_mm256_andnot_si256(step_on(splat(stable), splat(stable)), exposed));
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// One square further each way. A step that wraps round the board lands on the rim.
#[inline]
#[target_feature(enable = "avx2")]
fn step_on(up: __m256i, down: __m256i) -> __m256i {
    let one = lanes(STRIDES.map(u64::from));
    _mm256_or_si256(_mm256_sllv_epi64(up, one), _mm256_srlv_epi64(down, one))
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips(board: Board, square: u8) -> u64 {
    let (own, other) = (splat(board.own), splat(board.other));
    let rays = rays(square);
    union(_mm256_or_si256(flips_up(own, other, lanes(rays.up)), flips_down(own, other, lanes(rays.down))))
}

/// Subtracting one borrows through the run, up to the nearest square that is not the other side's.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn flips_up(own: __m256i, other: __m256i, ray: __m256i) -> __m256i {
    let stops = _mm256_andnot_si256(other, ray);
    let borrowed = _mm256_add_epi64(stops, splat(u64::MAX));
    let run = _mm256_and_si256(borrowed, _mm256_and_si256(other, ray));
    let end = _mm256_andnot_si256(borrowed, _mm256_and_si256(own, ray));
    where_closed(run, end)
}

/// No borrow runs downwards, so each stop is smeared over all that lies beyond it; what is left is the run.
#[inline]
#[target_feature(enable = "avx2")]
fn flips_down(own: __m256i, other: __m256i, ray: __m256i) -> __m256i {
    let one = lanes(STRIDES.map(u64::from));
    let mut beyond = _mm256_andnot_si256(other, ray);
    for steps in [one, _mm256_slli_epi64::<1>(one), _mm256_slli_epi64::<2>(one)] {
        beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, steps));
    }
    let run = _mm256_andnot_si256(beyond, ray);
    let end = _mm256_and_si256(_mm256_srlv_epi64(run, one), _mm256_and_si256(own, ray));
    where_closed(run, end)
}

/// The lanes of `run` in which a disc of ours is at the `end`.
#[inline]
#[target_feature(enable = "avx2")]
fn where_closed(run: __m256i, end: __m256i) -> __m256i {
    _mm256_andnot_si256(_mm256_cmpeq_epi64(end, _mm256_setzero_si256()), run)
}

/// Eight hidden units to a register, and a pair of sums to each multiplication.
#[inline]
#[target_feature(enable = "avx2")]
fn apply_head(sums: __m256i, head: &Head) -> i32 {
    let zero = _mm256_setzero_si256();
    let mut hidden = [zero; HIDDEN / 8];
    for (pair, weights) in head.input.iter().enumerate() {
        let pair = _mm256_permutevar8x32_epi32(sums, _mm256_set1_epi32(pair as i32));
        for (units, weights) in hidden.iter_mut().zip(weights.as_flattened().as_chunks().0) {
            *units = _mm256_add_epi32(*units, _mm256_madd_epi16(pair, words(weights)));
        }
    }
    let mut total = zero;
    for (&[low, high], weights) in hidden.as_chunks().0.iter().zip(head.output.as_chunks().0) {
        let (low, high) = (_mm256_srai_epi32(low, Head::HIDDEN_SHIFT), _mm256_srai_epi32(high, Head::HIDDEN_SHIFT));
        // Packing interleaves the halves of its two inputs, and the permutation puts them back in order.
        let units = _mm256_permute4x64_epi64(_mm256_packs_epi32(low, high), 0b11_01_10_00);
        total = _mm256_add_epi32(total, _mm256_madd_epi16(_mm256_max_epi16(units, zero), words(weights)));
    }
    let four = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256::<1>(total));
    let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    _mm_cvtsi128_si32(two) + _mm_extract_epi32::<1>(two)
}

#[inline]
#[target_feature(enable = "avx2")]
fn words(words: &[i16; 16]) -> __m256i {
    // SAFETY: the load reads exactly the 32 bytes of `words`, and needs no alignment.
    unsafe { _mm256_loadu_si256(words.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn lanes([a, b, c, d]: [u64; 4]) -> __m256i {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn splat(set: u64) -> __m256i {
    _mm256_set1_epi64x(set as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn union(sets: __m256i) -> u64 {
    let halves = _mm_or_si128(_mm256_castsi256_si128(sets), _mm256_extracti128_si256::<1>(sets));
    _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
}
