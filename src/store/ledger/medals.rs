//! How far a game's tour has come, worked out from the library.

use std::collections::BTreeMap;

use super::Ledger;
use crate::tape::Medal;
use crate::tour;

/// For each stage along the path, the best that any tape has won.
#[derive(Default)]
pub struct Medals(pub Vec<Option<Medal>>);

impl Medals {
    /// Until the library has been read, there are none.
    pub fn of(ledger: Option<&Ledger>, game: &str) -> Self {
        let best = ledger.map(|ledger| ledger.best_medals(game)).unwrap_or_default();
        Self(tour::files_of(game).map(|file| best.get(file.id()).copied()).collect())
    }

    /// The stages that have one.
    pub fn done(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// The first stage without a medal, or else the first without gold.
    pub fn next(&self) -> Option<usize> {
        self.0.iter().position(Option::is_none).or(self.0.iter().position(|&medal| medal != Some(Medal::Gold)))
    }
}

impl Ledger {
    /// By the stages' ids.
    pub fn best_medals(&self, game: &str) -> BTreeMap<&str, Medal> {
        let mut best = BTreeMap::new();
        for (_, about) in self.latest_first().filter(|(_, about)| about.game == game) {
            if let Some(challenge) = &about.challenge
                && let Some((stage, medal)) = challenge.stage.as_deref().zip(challenge.medal)
            {
                let held = best.entry(stage).or_insert(medal);
                *held = medal.max(*held);
            }
        }
        best
    }

    /// The latest try at a stage, if it can be played on.
    pub fn unfinished_stage(&self, game: &str, id: &str) -> Option<usize> {
        let (tape, about) = self.latest_first().find(|(_, about)| {
            about.game == game
                && about.challenge.as_ref().is_some_and(|challenge| challenge.stage.as_deref() == Some(id))
        })?;
        (self.is_open(tape) && about.is_unaided_challenge()).then_some(tape)
    }
}
