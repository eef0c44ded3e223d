//! What a cartridge wants charted and ranked of its games, and what it suggests from them.

use super::{Options, Outcome};
use crate::text::{Phrase, Text, fine_time};

pub struct Measure {
    pub name: Phrase,
    pub of: fn(&Outcome) -> Option<f64>,
    pub spell: fn(f64) -> String,
    pub is_lower_better: bool,
    /// It is in per cent, so its chart goes from 0 to 100 at least.
    pub is_share: bool,
}

impl Measure {
    /// Its mean is the share of games won.
    pub const RESULTS: Self = Self {
        name: phrase!("console-won"),
        of: |outcome| Some(if outcome.won { 100.0 } else { 0.0 }),
        spell: Self::percent,
        is_lower_better: false,
        is_share: true,
    };
    pub const SCORE: Self = Self {
        name: phrase!("console-score"),
        of: |outcome| outcome.score.map(f64::from),
        spell: |score| (score.round() as i32).to_string(),
        is_lower_better: false,
        is_share: false,
    };
    /// Of a win.
    pub const TIME: Self = Self {
        name: phrase!("console-time"),
        of: |outcome| outcome.won.then_some(outcome.frames.into()),
        spell: |frames| fine_time(frames.round() as u32),
        is_lower_better: true,
        is_share: false,
    };

    /// The better of two values comes first.
    pub fn order(&self, a: f64, b: f64) -> std::cmp::Ordering {
        if self.is_lower_better { a.total_cmp(&b) } else { b.total_cmp(&a) }
    }

    pub fn percent(value: f64) -> String {
        format!("{value:.0}%")
    }
}

/// The game to play next.
pub struct Suggestion {
    pub name: Text,
    pub why: Text,
    pub options: Options,
}

/// It is given the finished games that count, the earliest first.
pub type Suggest = fn(&[(&Options, Outcome)]) -> Option<Suggestion>;
