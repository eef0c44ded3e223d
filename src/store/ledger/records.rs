//! Best scores and times, wins and streaks, worked out from the library.

use std::collections::{BTreeMap, HashSet};

use super::Ledger;
use crate::console::{Arrange, Cartridge, Measure, Options};
use crate::store::{About, Exclusion};
use crate::tape::Medal;
use crate::text::{Phrase, Text};

/// The record of one game with one set of options. Tapes are named by their place in the library.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

pub fn records(ledger: &Ledger) -> BTreeMap<Category<'_>, Record> {
    let mut records = BTreeMap::<_, Record>::new();
    for (tape, about) in ledger.counted() {
        records.entry((about.game.as_str(), &about.options)).or_default().add(tape, about);
    }
    records
}

/// One set of options in a game's table of records.
pub struct Row {
    pub variant: Text,
    pub record: Record,
    pub rankings: &'static [Measure],
    /// For each ranking, its values and tapes.
    pub tens: Vec<Vec<(f64, usize)>>,
}

/// The latest first.
pub fn rows_of(cartridge: &Cartridge, ledger: &Ledger) -> Vec<Row> {
    let own = records(ledger).into_iter().filter(|((game, _), _)| *game == cartridge.manifest.name);
    let games: Vec<_> = ledger.counted().filter(|(_, about)| about.game == cartridge.manifest.name).collect();
    let row = |((_, options), record): ((&str, &_), Record)| {
        let alike: Vec<_> = games.iter().copied().filter(|(_, about)| about.options == *options).collect();
        let rankings = cartridge.ruleset(options).scorekeeping.rankings;
        let tens = rankings.iter().map(|ranking| top_ten(ranking, alike.iter().copied())).collect();
        Row { variant: cartridge.describe(options), record, rankings, tens }
    };
    let mut rows: Vec<Row> = own.map(row).collect();
    rows.arrange_by_key(|row| row.record.latest);
    rows
}

/// The other games that count, with the same options.
pub struct Earlier {
    pub record: Record,
    pub total: i64,
    pub bests: Vec<(&'static Measure, f64)>,
}

impl Earlier {
    pub fn of(ledger: &Ledger, live: &About, rankings: &'static [Measure]) -> Self {
        let games: Vec<_> = ledger.counted().filter(|(_, about)| about.is_like(live) && about.id != live.id).collect();
        let mut record = Record::default();
        for &(tape, about) in &games {
            record.add(tape, about);
        }
        let best = |ranking| Some((ranking, top_ten(ranking, games.iter().copied()).first()?.0));
        let total = total_beside(ledger, live);
        Self { record, total, bests: rankings.iter().filter_map(best).collect() }
    }

    /// The rankings in which this game beats them all. A first result has beaten nothing.
    pub fn beaten_by(&self, about: &About) -> impl Iterator<Item = &(&'static Measure, f64)> {
        self.bests.iter().filter(|(ranking, best)| {
            ranked_value(ranking, about).is_some_and(|value| ranking.order(value, *best).is_lt())
        })
    }
}

/// The sum of the other games' scores. Assisted ones are among them, or asking for a tip would cancel a debt.
fn total_beside(ledger: &Ledger, live: &About) -> i64 {
    let is_owed = |&(tape, about): &(usize, &About)| {
        let is_own_game =
            about.parent.is_none() && matches!(ledger.exclusion(tape), None | Some(Exclusion::Assisted(_)));
        is_own_game && about.is_like(live) && about.id != live.id
    };
    ledger.history().filter(is_owed).map(|(_, about)| i64::from(about.outcome.score.unwrap_or(0))).sum()
}

/// Whether these tapes hold a stage's best medal, and no other does.
fn hold_a_medal(ledger: &Ledger, tapes: &HashSet<usize>) -> bool {
    fn medal(about: &About) -> Option<((&str, &str), Medal)> {
        let challenge = about.challenge.as_ref()?;
        Some(((&about.game, challenge.stage.as_deref()?), challenge.medal?))
    }
    let mut best = BTreeMap::new();
    for (tape, about) in ledger.history() {
        if let Some((stage, medal)) = medal(about) {
            let claim = (medal, !tapes.contains(&tape));
            let held = best.entry(stage).or_insert(claim);
            *held = claim.max(*held);
        }
    }
    best.values().any(|&(_, stays)| !stays)
}

/// The name of a record that would go with one of these tapes.
pub fn held_by(ledger: &Ledger, tapes: &HashSet<usize>, cartridges: &[Cartridge]) -> Option<Phrase> {
    if hold_a_medal(ledger, tapes) {
        return Some(phrase!("store-record-medal"));
    }
    let mut alike = BTreeMap::<Category, Vec<_>>::new();
    for (tape, about) in ledger.counted() {
        alike.entry((about.game.as_str(), &about.options)).or_default().push((tape, about));
    }
    alike.into_iter().find_map(|((game, options), games)| {
        let rankings = Cartridge::find(cartridges, game)?.ruleset(options).scorekeeping.rankings;
        let is_held = |ranking: &&Measure| {
            top_ten(ranking, games.iter().copied()).first().is_some_and(|(_, by)| tapes.contains(by))
        };
        let mut record = Record::default();
        for &(tape, about) in &games {
            record.add(tape, about);
        }
        let streak = record
            .best_streak
            .filter(|(wins, by)| *wins > 1 && tapes.contains(by))
            .map(|_| phrase!("store-record-streak"));
        rankings.iter().find(is_held).map(|ranking| ranking.name).or(streak)
    })
}

/// A game's value in a ranking. A score of nothing is none.
pub fn ranked_value(ranking: &Measure, about: &About) -> Option<f64> {
    (ranking.of)(&about.outcome).filter(|&value| about.is_finished() && (value != 0.0 || ranking.is_lower_better))
}

/// The best ten of these games, with their values. Of equal ones, the earlier comes first.
pub fn top_ten<'a>(ranking: &Measure, games: impl Iterator<Item = (usize, &'a About)>) -> Vec<(f64, usize)> {
    let mut ranked: Vec<_> = games.filter_map(|(tape, about)| Some((ranked_value(ranking, about)?, tape))).collect();
    ranked.arrange_by(|a, b| ranking.order(a.0, b.0));
    ranked.truncate(10);
    ranked
}

impl Record {
    pub fn share_won(&self) -> String {
        Measure::percent(100.0 * f64::from(self.won) / f64::from(self.played.max(1)))
    }

    /// Of equal results, the earlier keeps the record.
    pub fn add(&mut self, tape: usize, about: &About) {
        let outcome = &about.outcome;
        self.played += 1;
        self.latest = tape;
        self.won += u32::from(outcome.won);
        self.streak = if outcome.won { self.streak + 1 } else { 0 };
        if self.streak > self.best_streak.map_or(0, |(best, _)| best) {
            self.best_streak = Some((self.streak, tape));
        }
        let score = outcome.score.filter(|_| about.is_finished());
        if let Some(score) = score.filter(|&score| self.best_score.is_none_or(|(best, _)| score > best)) {
            self.best_score = Some((score, tape));
        }
        if outcome.won && self.best_time.is_none_or(|(best, _)| outcome.frames < best) {
            self.best_time = Some((outcome.frames, tape));
        }
    }
}
