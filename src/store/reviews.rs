//! What the coach has found in the library's tapes, as far as practice and progress need it. It is only a cache.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::pool::Pool;
use super::{About, CACHE, Exclusion, Existing, Ledger, Store};
use crate::console::{Arrange, Assist, Commentary, Digest, Finding, Outcome};
use crate::tape::Tape;

/// It goes up whenever a coach judges otherwise.
pub(super) const CACHE_VERSION: u32 = 2;

fn cache_name() -> PathBuf {
    Path::new(CACHE).join(format!("reviews-{CACHE_VERSION}.bin"))
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Review {
    pub accuracy: Option<u8>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    pub frame: u32,
    pub reason: Arc<str>,
    /// As a finding's.
    pub weight: u32,
    /// With its repeats.
    pub times: u32,
    pub is_drill: bool,
}

impl Review {
    /// What a branch has in common with its parent is the parent's.
    pub fn new(tape: &Tape, mut commentary: Commentary) -> Self {
        commentary.forget_before(tape.header.parent().map_or(0, |(_, fork)| fork));
        let (mut findings, accuracy) = (commentary.findings(), commentary.summary.map(|summary| summary.accuracy));
        findings.retain(Finding::is_mistake);
        findings.arrange_by_key(Finding::precedence);
        let mistake = |found: Finding| {
            let is_drill = found.is_drill(tape.moves_on(found.frame));
            Some(Mistake {
                frame: found.frame,
                reason: found.reason?.into(),
                weight: found.weight,
                times: 1 + found.repeats,
                is_drill,
            })
        };
        Self { accuracy, mistakes: findings.into_iter().filter_map(mistake).collect() }
    }
}

/// Stands for a game as far as it has gone, whatever its file is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(u64);

impl Key {
    pub(super) fn new(id: &str, tape: &Tape, outcome: &Outcome) -> Self {
        let mut digest = Digest::default();
        digest.bytes(id.bytes().chain(tape.header.seed.to_le_bytes()));
        for n in [tape.last_frame(), outcome.moves].into_iter().chain(outcome.tally) {
            digest.number(n);
        }
        Self(digest.finish())
    }
}

/// The games in which a person made the moves, the latest first. A game in progress is left out while it can set a
/// record, since a drill from it would be help.
pub fn worth_reviewing(ledger: &Ledger) -> impl Iterator<Item = (usize, &About)> {
    ledger.latest_first().filter(|&(tape, about)| match ledger.exclusion(tape) {
        _ if about.is_barely_begun || about.outcome.has_no_person => false,
        Some(Exclusion::Attempt | Exclusion::Copy | Exclusion::Fork) => false,
        Some(Exclusion::Assisted(kind)) => kind != Assist::Autopilot.spelling(),
        Some(_) => true,
        None => !ledger.is_open(tape),
    })
}

#[derive(Default)]
pub struct Reviews {
    by_game: HashMap<Key, Review>,
    reasons: Pool<Arc<str>>,
}

impl Reviews {
    /// The file is a run of entries. Whatever follows one that was cut short is dropped, and found again.
    pub fn load(store: &dyn Store) -> Self {
        let bytes = store.read(&cache_name(), usize::MAX).unwrap_or_default();
        let (mut reviews, mut rest) = (Self::default(), &bytes[..]);
        while let Ok(((key, review), after)) = postcard::take_from_bytes(rest) {
            reviews.insert(key, review);
            rest = after;
        }
        if !rest.is_empty() {
            let _ = store.write(&cache_name(), Existing::Replace, &mut |file| {
                file.write_all(&bytes[..bytes.len() - rest.len()])
            });
        }
        reviews
    }

    /// Without the cache the tapes are reviewed again, and nothing worse.
    pub fn save(more: &[(Key, Review)], store: &dyn Store) {
        let bytes: Vec<u8> = more.iter().flat_map(postcard::to_stdvec).flatten().collect();
        let _ = match store.stamp(&cache_name()) {
            Ok(stamp) => store.append(&cache_name(), stamp.size as usize, &bytes),
            Err(_) => store.write(&cache_name(), Existing::Keep, &mut |file| file.write_all(&bytes)),
        };
    }

    pub fn insert(&mut self, key: Key, mut review: Review) {
        for mistake in &mut review.mistakes {
            self.reasons.share(&mut mistake.reason);
        }
        self.by_game.insert(key, review);
    }

    pub fn of(&self, about: &About) -> Option<&Review> {
        self.by_game.get(&about.review_key)
    }
}
