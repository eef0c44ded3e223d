//! Best scores and times, wins and streaks, worked out from the library.

use std::collections::{BTreeMap, HashSet};

use super::About;
use super::library::Library;
use crate::console::Options;

/// The record of one game with one set of options. Tapes are named by their place in the library.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub played: u32,
    pub won: u32,
    /// The wins since the last game that was lost or given up.
    pub streak: u32,
    /// With the tape that completed it.
    pub best_streak: Option<(u32, usize)>,
    pub best_score: Option<(i32, usize)>,
    /// The frames of the fastest win.
    pub best_time: Option<(u32, usize)>,
    pub latest: usize,
}

/// A game's name and its options.
pub type Category<'a> = (&'a str, &'a Options);

pub fn records(library: &Library) -> BTreeMap<Category<'_>, Record> {
    let mut records = BTreeMap::<_, Record>::new();
    for (tape, about) in library.counted() {
        records.entry((about.game.as_str(), &about.options)).or_default().add(tape, about);
    }
    records
}

fn record_beside(library: &Library, tape: usize) -> Option<Record> {
    let about = library.about(tape)?;
    records(library).remove(&(about.game.as_str(), &about.options))
}

/// A record that would go with one of these tapes, in words.
pub fn held_by(library: &Library, tapes: &HashSet<usize>) -> Option<&'static str> {
    let holders = |record: Record| {
        [
            (record.best_time.map(|(_, by)| by), "best time"),
            (record.best_score.filter(|&(score, _)| score != 0).map(|(_, by)| by), "best score"),
            (record.best_streak.filter(|&(wins, _)| wins > 1).map(|(_, by)| by), "best streak"),
        ]
    };
    records(library)
        .into_values()
        .flat_map(holders)
        .find(|(by, _)| by.is_some_and(|by| tapes.contains(&by)))
        .map(|(_, words)| words)
}

/// Says so if a tape beats a record. A first game, or a first win, has beaten nothing.
pub fn praise(library: &Library, id: &str) -> Option<&'static str> {
    let tape = library.find(id)?;
    let record = record_beside(library, tape)?;
    let is_best_score = record.played > 1 && record.best_score.is_some_and(|(score, by)| by == tape && score != 0);
    let is_best_time = record.won > 1 && record.best_time.is_some_and(|(_, by)| by == tape);
    match (is_best_score, is_best_time) {
        (true, true) => Some("★ Best score and time!"),
        (true, false) => Some("★ Best score!"),
        (false, true) => Some("★ Best time!"),
        (false, false) => None,
    }
}

impl Record {
    /// Of equal results, the earlier keeps the record.
    fn add(&mut self, tape: usize, about: &About) {
        let outcome = &about.outcome;
        self.played += 1;
        self.latest = tape;
        self.won += u32::from(outcome.won);
        self.streak = if outcome.won { self.streak + 1 } else { 0 };
        if self.streak > self.best_streak.map_or(0, |(best, _)| best) {
            self.best_streak = Some((self.streak, tape));
        }
        let score = outcome.score.filter(|_| about.status.has_ended());
        if let Some(score) = score.filter(|&score| self.best_score.is_none_or(|(best, _)| score > best)) {
            self.best_score = Some((score, tape));
        }
        if outcome.won && self.best_time.is_none_or(|(best, _)| outcome.frames < best) {
            self.best_time = Some((outcome.frames, tape));
        }
    }
}
