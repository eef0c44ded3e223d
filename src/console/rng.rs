//! Random draws that are the same for ever.
//!
//! rand promises only the raw output of its named generators, so ranges and shuffles are built here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, from exactly one draw.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Swaps `count` random items to the front of `list` and gives them, from exactly `count` draws.
    pub fn pick<'a, T>(&mut self, list: &'a mut [T], count: usize) -> &'a [T] {
        for index in 0..count {
            list.swap(index, index + self.below(list.len() - index));
        }
        &list[..count]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_never_changes() {
        assert_eq!(Rng::new(42).next_u64(), 0xd076_4d4f_4476_689f);
        assert_eq!(Rng::new(42).below(256), 0xd0);
    }
}
