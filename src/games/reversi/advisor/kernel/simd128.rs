//! The browser's kernel. Its vectors have two lanes, which can only shift together. So one holds the board and the other
//! the board upside down, where a step up is a step down. Along the rows, plain arithmetic does better.

use std::arch::wasm32::*;

use super::head::{HIDDEN, Head, Row};
use super::{BETWEEN, Kernel, Portable};
use crate::games::reversi::advisor::board::{Board, STRIDES, rays};

/// The page is built with these instructions, and no browser that lacks them loads it.
#[derive(Clone, Copy)]
pub struct Simd128;

#[inline(always)]
fn second_upside_down(sets: v128) -> v128 {
    i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8>(sets, sets)
}

#[inline(always)]
fn both_ways_up(set: u64) -> v128 {
    second_upside_down(u64x2_splat(set))
}

#[inline(always)]
fn union(sets: v128) -> u64 {
    let upright = second_upside_down(sets);
    u64x2_extract_lane::<0>(upright) | u64x2_extract_lane::<1>(upright)
}

#[inline(always)]
fn words(&[a, b, c, d, e, f, g, h]: &[i16; 8]) -> v128 {
    i16x8(a, b, c, d, e, f, g, h)
}

/// The squares just beyond the runs along a row. Upwards a carry runs through them.
#[inline(always)]
fn ends_in_rows(Board { own, other }: Board) -> u64 {
    let through = other & BETWEEN[0];
    let (pairs, mut down) = (through & through >> 1, through & own >> 1);
    down |= through & down >> 1;
    down |= pairs & down >> 2;
    down |= pairs & down >> 2;
    down >> 1 | through.wrapping_add(through & own << 1)
}

impl Kernel for Simd128 {
    type Sums = [v128; 2];

    /// Grows runs by one square twice, and then by two squares twice.
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (own, other, mut ends) = (both_ways_up(board.own), both_ways_up(board.other), u64x2_splat(0));
        for line in 1..4 {
            let (stride, through) = (STRIDES[line], v128_and(other, u64x2_splat(BETWEEN[line])));
            let pairs = v128_and(through, u64x2_shl(through, stride));
            let mut run = v128_and(through, u64x2_shl(own, stride));
            for (through, stride) in [(through, stride), (pairs, 2 * stride), (pairs, 2 * stride)] {
                run = v128_or(run, v128_and(through, u64x2_shl(run, stride)));
            }
            ends = v128_or(ends, u64x2_shl(run, stride));
        }
        (union(ends) | ends_in_rows(board)) & board.empty()
    }

    /// As [`super::flips_up`], on two rays at once.
    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        let (own, other, mut flips) = (both_ways_up(board.own), both_ways_up(board.other), u64x2_splat(0));
        let (upright, upside_down) = (rays(square), rays(square ^ 0o70));
        for line in 1..4 {
            let ray = u64x2(upright.up[line], upside_down.up[line]);
            let stops = v128_andnot(ray, other);
            let end = v128_and(v128_and(stops, i64x2_neg(stops)), own);
            let before_end = u64x2_sub(end, u64x2_splat(1));
            let run = v128_andnot(v128_and(ray, before_end), u64x2_eq(end, u64x2_splat(0)));
            flips = v128_or(flips, run);
        }
        union(flips) | super::flips_up(board, upright.up[0]) | super::flips_down(board, upright.down[0])
    }

    #[inline(always)]
    fn stable(self, discs: u64, empty: u64) -> u64 {
        Portable.stable(discs, empty)
    }

    #[inline(always)]
    fn no_sums(self) -> [v128; 2] {
        [i16x8_splat(0); 2]
    }

    #[inline(always)]
    fn add_row(self, [low, high]: [v128; 2], row: &Row) -> [v128; 2] {
        let halves = u128::from_le_bytes(row.map(i8::cast_unsigned));
        let row = u64x2(halves as u64, (halves >> 64) as u64);
        [i16x8_add(low, i16x8_extend_low_i8x16(row)), i16x8_add(high, i16x8_extend_high_i8x16(row))]
    }

    /// Four hidden units to a vector, and a pair of sums to each multiplication.
    #[inline(always)]
    fn apply_head(self, sums: [v128; 2], head: &Head) -> i32 {
        let pairs = sums.map(|four| {
            [
                i32x4_shuffle::<0, 0, 0, 0>(four, four),
                i32x4_shuffle::<1, 1, 1, 1>(four, four),
                i32x4_shuffle::<2, 2, 2, 2>(four, four),
                i32x4_shuffle::<3, 3, 3, 3>(four, four),
            ]
        });
        let (zero, mut total) = (i32x4_splat(0), i32x4_splat(0));
        for eighth in 0..HIDDEN / 8 {
            let mut hidden = [zero; 2];
            for (&pair, weights) in pairs.as_flattened().iter().zip(&head.input) {
                for (units, weights) in hidden.iter_mut().zip(&weights.as_flattened().as_chunks().0[2 * eighth..]) {
                    *units = i32x4_add(*units, i32x4_dot_i16x8(pair, words(weights)));
                }
            }
            let [low, high] = hidden.map(|units| i32x4_shr(units, Head::HIDDEN_SHIFT as u32));
            let units = i16x8_max(i16x8_narrow_i32x4(low, high), zero);
            total = i32x4_add(total, i32x4_dot_i16x8(units, words(&head.output.as_chunks().0[eighth])));
        }
        let two = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
        i32x4_extract_lane::<0>(two) + i32x4_extract_lane::<1>(two)
    }

    #[inline]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}
