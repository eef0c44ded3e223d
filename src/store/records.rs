//! Best scores and times, wins and streaks, worked out from the library.

use std::collections::BTreeMap;

use super::library::{About, Library};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category<'a> {
    pub game: &'a str,
    pub variant: &'a str,
    pub is_assisted: bool,
}

pub fn records(library: &Library) -> BTreeMap<Category<'_>, Record> {
    let mut seen = Vec::new();
    // A game's latest tape may still be played on. An older unfinished one was given up.
    let counted: Vec<(usize, &About)> = (library.tapes.iter().enumerate())
        .filter_map(|(index, stored)| Some((index, stored.about.as_ref().ok()?)))
        .filter(|(_, about)| {
            let is_latest = !seen.contains(&&about.game);
            seen.extend(is_latest.then_some(&about.game));
            about.status.has_ended() || !is_latest
        })
        .collect();
    let mut records = BTreeMap::<_, Record>::new();
    for (index, about) in counted.into_iter().rev() {
        let category = Category { game: &about.game, variant: &about.variant, is_assisted: about.is_assisted };
        records.entry(category).or_default().add(index, about);
    }
    records
}

/// Says so if a tape beats a record. A first game, or a first win, has beaten nothing.
pub fn praise(library: &Library, tape: usize) -> Option<&'static str> {
    let about = library.tapes.get(tape)?.about.as_ref().ok()?;
    let category = Category { game: &about.game, variant: &about.variant, is_assisted: about.is_assisted };
    let record = records(library).remove(&category)?;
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
