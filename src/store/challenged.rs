//! How a tape stands to its challenge.

use serde::{Deserialize, Serialize};

use crate::console::Outcome;
use crate::tape::{Against, Challenge, Medal, Verdict};
use crate::text::Phrase;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Challenged {
    pub against: Against,
    /// A stage's id.
    pub stage: Option<String>,
    /// `None` until the game is finished.
    pub verdict: Option<Verdict>,
    pub medal: Option<Medal>,
}

impl Challenged {
    /// A medal takes a game that was played here and without help, and so `is_own_work`.
    pub fn new(challenge: &Challenge, result: Option<&Outcome>, is_own_work: bool) -> Self {
        Self {
            against: challenge.against,
            stage: challenge.stage.as_ref().map(|(id, _)| id.clone()),
            verdict: result.map(|result| challenge.verdict(result)),
            medal: result.filter(|_| is_own_work).and_then(|result| challenge.medal(result)),
        }
    }

    /// The verdict, in at most 17 letters.
    pub fn words(&self) -> Option<Phrase> {
        Some(match (self.against, self.verdict?, self.medal) {
            (.., Some(Medal::Gold)) => phrase!("store-gold-medal"),
            (.., Some(Medal::Silver)) => phrase!("store-silver-medal"),
            (.., Some(Medal::Bronze)) => phrase!("store-bronze-medal"),
            (Against::Stage, Verdict::Missed, _) => phrase!("store-stage-missed"),
            (Against::Stage, ..) => phrase!("store-stage-done"),
            (Against::Daily, Verdict::Missed, _) => phrase!("store-daily-missed"),
            (Against::Daily, ..) => phrase!("store-daily-met"),
            (Against::Own, Verdict::Beaten, _) => phrase!("store-own-beaten"),
            (Against::Own, Verdict::Tied, _) => phrase!("store-own-tied"),
            (Against::Own, Verdict::Missed, _) => phrase!("store-own-missed"),
            (Against::Friend, Verdict::Beaten, _) => phrase!("store-friend-beaten"),
            (Against::Friend, Verdict::Tied, _) => phrase!("store-friend-tied"),
            (Against::Friend, Verdict::Missed, _) => phrase!("store-friend-missed"),
        })
    }
}
