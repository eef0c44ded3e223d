//! How far a player's moves have come on the way from moves by lot to the best ones.

use super::Judgement;
use crate::games::reversi::advisor::Rating;

/// A move weighs as much as could be lost with it, so a game that is as good as over earns no credit.
#[derive(Default)]
pub struct Accuracy {
    /// In discs.
    lost: f64,
    lost_by_lot: f64,
}

impl Accuracy {
    pub fn add(&mut self, judgement: &Judgement, played: Rating) {
        self.lost += f64::from(judgement.loss(played));
        self.lost_by_lot += judgement.mean_loss();
    }

    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        if self.lost == 0.0 { 1.0 } else { (1.0 - self.lost / self.lost_by_lot).max(0.0) }
    }
}
