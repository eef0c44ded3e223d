//! The small neural network that estimates the chance of winning. `examples/train_klondike` makes its weights.
//!
//! Every card's facts are summed and rectified; the cards are summed; one more layer gives the odds. Only additions,
//! multiplications and divisions are used, in a fixed order, so every platform gets the same bits.

use std::sync::LazyLock;

use super::features::{Facts, Features, ROWS};

pub const WIDTH: usize = 32;
/// The rows of weights after those of the facts: one for each of the cards' sums, the biases, and the output's.
pub const MIXING: usize = ROWS;
pub const BIASES: usize = MIXING + WIDTH;
pub const OUTPUT: usize = BIASES + 1;
/// A weight is stored as a signed byte, in this unit.
pub const UNIT: f32 = 1.0 / 64.0;
/// Keeps the sum over the cards near the size of one card's.
pub const CARD_SHARE: f32 = 0.125;

pub type Vector = [f32; WIDTH];

pub struct Network {
    pub rows: Vec<Vector>,
}

/// What the network works out on the way to its answer.
#[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "only the trainer reads it all"))]
pub struct Layers {
    pub cards: Vector,
    pub mixed: Vector,
    pub chance: f32,
}

impl Network {
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> =
            LazyLock::new(|| Network::decode(include_bytes!("../../../../../assets/klondike/weights.bin")));
        &TRAINED
    }

    pub fn decode(bytes: &[u8]) -> Self {
        let rows = bytes.as_chunks::<WIDTH>().0.iter();
        Self { rows: rows.map(|row| row.map(|byte| f32::from(byte.cast_signed()) * UNIT)).collect() }
    }

    /// From 0 to 1.
    pub fn chance(&self, features: &Features) -> f32 {
        self.layers(features, |_| {}).chance
    }

    /// Shows `each_card` the cards' vectors in turn.
    pub fn layers(&self, features: &Features, mut each_card: impl FnMut(&Vector)) -> Layers {
        let (table, mut cards) = (self.plus_facts([0.0; WIDTH], &features.table), [0.0; WIDTH]);
        for facts in &features.cards {
            let card = rectified(self.plus_facts(table, facts));
            each_card(&card);
            add(&mut cards, &card, CARD_SHARE);
        }
        let mut mixed = self.rows[BIASES];
        self.rows[MIXING..].iter().zip(cards).for_each(|(row, factor)| add(&mut mixed, row, factor));
        let mixed = rectified(mixed);
        Layers { cards, mixed, chance: logistic(dot(&mixed, &self.rows[OUTPUT])) }
    }

    #[inline(always)]
    fn plus_facts(&self, mut sum: Vector, facts: &Facts) -> Vector {
        for row in facts.rows() {
            add(&mut sum, &self.rows[row], 1.0);
        }
        sum
    }
}

#[inline(always)]
pub fn add(sum: &mut Vector, vector: &Vector, factor: f32) {
    for lane in 0..WIDTH {
        sum[lane] += vector[lane] * factor;
    }
}

pub fn dot(left: &Vector, right: &Vector) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

#[inline(always)]
fn rectified(mut vector: Vector) -> Vector {
    for value in &mut vector {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
    vector
}

/// Takes e^x as (1 + x/256)^256, since the platforms' own `exp` differ in the last bit.
fn logistic(logit: f32) -> f32 {
    let odds_against = (0..8).fold(1.0 - logit.clamp(-16.0, 16.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + odds_against)
}
