//! A lead in discs as a chance of winning, which depends on how well both sides play from there on.
//!
//! `examples/fit_reversi` fits a curve to each level's games against itself.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// The numbers of empty squares at which a curve has its spreads. Between them it goes in a straight line.
const KNOTS: [u32; 11] = [0, 4, 8, 11, 14, 17, 20, 26, 34, 44, 64];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Curve {
    /// The mean accuracy of the games that it was fitted to, by which other players' games find their curve.
    pub accuracy: f64,
    /// The lead that gives odds of e to 1.
    pub spreads: [f64; KNOTS.len()],
    /// Below 1, a lead that is twice as large is less than twice as telling.
    pub power: f64,
    /// The side to move is the next that can go wrong. This is what that costs, as the logarithm of the odds.
    pub tempo: f64,
}

/// From level 1 up.
fn fitted() -> &'static [Curve] {
    static FITTED: LazyLock<Vec<Curve>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../../../assets/reversi/chances.json")).expect("the curves fit the knots")
    });
    &FITTED
}

impl Curve {
    /// The top levels get the last curve. They play a long ending perfectly, but the person who faces them does not.
    pub fn of_level(level: u8) -> &'static Self {
        &fitted()[usize::from(level).clamp(1, fitted().len()) - 1]
    }

    /// That of the level which plays most nearly as well.
    pub fn of_accuracy(accuracy: f64) -> &'static Self {
        let distance = |curve: &Self| (curve.accuracy - accuracy).abs();
        fitted().iter().min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or(&fitted()[0])
    }

    /// For the side to move, which can expect this lead with best play. A draw is half a win.
    pub fn chance(&self, lead: i32, empties: u32) -> f64 {
        let above = KNOTS.partition_point(|&knot| knot < empties).clamp(1, KNOTS.len() - 1);
        let along = f64::from(empties - KNOTS[above - 1]) / f64::from(KNOTS[above] - KNOTS[above - 1]);
        let spread = self.spreads[above - 1] + along * (self.spreads[above] - self.spreads[above - 1]);
        let odds = (f64::from(lead.abs()) / spread).powf(self.power) * f64::from(lead.signum()) - self.tempo;
        1.0 / (1.0 + (-odds).exp())
    }
}
