//! Numbers of layouts, which can be very large.

use std::ops::{Add, Mul};

/// A number of layouts, to 53 bits. It is zero only if there really are none, which is what makes certainty exact.
pub trait Tally: Copy + Add<Output = Self> + PartialEq + Mul<Output = Self> + From<f64> + Into<Huge> {
    fn is_zero(self) -> bool {
        self == Self::from(0.0)
    }
}

/// `n` cells have at most 2^`n` layouts, so up to this many a plain `f64` cannot overflow.
pub const MOST_CELLS_FOR_F64: usize = 1000;

impl Tally for f64 {}
impl Tally for Huge {}

/// A tally for larger boards: `digits` × [`STEP`]^`steps`, with `digits` zero or in 1..[`STEP`]. It is packed
/// because millions of them are most of the solver's memory.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
#[repr(C, packed(4))]
pub struct Huge {
    steps: i32,
    digits: f64,
}

/// 2^256. Scaling by a power of two loses nothing.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

impl Huge {
    pub const ZERO: Self = Self { steps: i32::MIN / 4, digits: 0.0 };

    fn new(mut digits: f64, mut steps: i32) -> Self {
        if digits == 0.0 {
            return Self::ZERO;
        }
        while digits >= STEP {
            (digits, steps) = (digits / STEP, steps + 1);
        }
        while digits < 1.0 {
            (digits, steps) = (digits * STEP, steps - 1);
        }
        Self { steps, digits }
    }

    /// This tally divided by `whole`, which is not zero.
    pub fn share_of(self, whole: Self) -> f64 {
        let steps = (self.steps - whole.steps).clamp(-5, 5);
        let scale = if steps < 0 { 1.0 / STEP } else { STEP };
        (0..steps.abs()).fold(self.digits / whole.digits, |share, _| share * scale)
    }
}

impl From<f64> for Huge {
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for Huge {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.steps >= other.steps { (self, other) } else { (other, self) };
        match large.steps - small.steps {
            0 => Self::new(large.digits + small.digits, large.steps),
            1 => Self::new(large.digits + small.digits / STEP, large.steps),
            _ => large,
        }
    }
}

impl Mul for Huge {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.steps + other.steps)
    }
}

/// The ways to choose 0, 1, 2 ... `most` of `n` things.
pub fn binomials<T: Tally>(n: usize, most: usize) -> impl Iterator<Item = T> {
    (0..=most).scan(T::from(1.0), move |ways, chosen| {
        let current = *ways;
        *ways = current * T::from(n.saturating_sub(chosen) as f64 / (chosen + 1) as f64);
        Some(current)
    })
}
