//! A game's daily challenges, worked out from the library.

use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;

use super::Ledger;
use crate::console::{Cartridge, ResultForm};
use crate::store::{About, Challenged, Exclusion, Role};
use crate::tape::Verdict;
use crate::text::fine_time;

/// The first game of a challenge to be finished, or else the latest to be played.
pub struct Day {
    pub tape: usize,
    pub about: About,
    /// No game of it was started on its day.
    pub is_late: bool,
    pub exclusion: Option<Exclusion>,
}

impl Day {
    /// A daily from before there were goals had only its game to be won.
    pub fn is_met(&self) -> bool {
        let verdict = self.about.challenge.as_ref().map(|challenge| challenge.verdict == Some(Verdict::Beaten));
        verdict.unwrap_or(self.about.outcome.won)
    }
}

#[derive(Default)]
pub struct Dailies(pub BTreeMap<Date, Day>);

impl Dailies {
    pub fn of(ledger: &Ledger, game: &str) -> Self {
        Self::without(&HashSet::new(), ledger, game)
    }

    fn without(gone: &HashSet<usize>, ledger: &Ledger, game: &str) -> Self {
        let mut days = BTreeMap::<Date, Day>::new();
        for (tape, about) in ledger.history().filter(|(tape, about)| about.game == game && !gone.contains(tape)) {
            let Some(date) = about.daily.as_ref().and_then(|date| date.parse().ok()) else { continue };
            if about.is_imported || about.role == Role::Aside || ledger.is_other_version(tape) {
                continue;
            }
            let is_late = about.day() > Some(date);
            let new = || Day { tape, about: about.clone(), is_late, exclusion: ledger.exclusion(tape).cloned() };
            let day = days.entry(date).or_insert_with(new);
            let is_late = is_late && day.is_late;
            if !day.about.is_finished()
                && (about.is_finished() || about.times.last_played > day.about.times.last_played)
            {
                *day = new();
            }
            day.is_late = is_late;
        }
        Self(days)
    }

    /// The length of the longest streak that would be cut if these tapes went.
    pub fn streak_cut_by(tapes: &HashSet<usize>, ledger: &Ledger) -> Option<usize> {
        let dailies = tapes.iter().filter_map(|&tape| ledger.about(tape)).filter(|about| about.daily.is_some());
        let games: HashSet<&str> = dailies.map(|about| about.game.as_str()).collect();
        let mut longest = None;
        for game in games {
            let (before, after) = (Self::of(ledger, game), Self::without(tapes, ledger, game));
            let mut is_cut = false;
            for &date in before.0.keys().filter(|&&date| before.is_on_time(date)) {
                is_cut |= !after.is_on_time(date);
                if before.ends_streak(date) && std::mem::take(&mut is_cut) {
                    longest = longest.max(Some(before.streak_through(date)));
                }
            }
        }
        longest
    }

    fn ends_streak(&self, date: Date) -> bool {
        !date.tomorrow().is_ok_and(|next| self.is_on_time(next))
    }

    fn is_on_time(&self, date: Date) -> bool {
        self.0.get(&date).is_some_and(|day| !day.is_late)
    }

    /// The days in a row that were played on time, up to and with this one.
    fn streak_through(&self, date: Date) -> usize {
        std::iter::successors(Some(date), |date| date.yesterday().ok())
            .take_while(|&date| self.is_on_time(date))
            .count()
    }

    /// Today does not break it until it is over. After a flight west, tomorrow's may have been played already.
    pub fn streak(&self, today: Date) -> usize {
        let near = [today.tomorrow().ok(), Some(today), today.yesterday().ok()];
        near.into_iter().flatten().map(|date| self.streak_through(date)).max().unwrap_or(0)
    }

    pub fn best_streak(&self) -> usize {
        self.0.keys().filter(|&&date| self.ends_streak(date)).map(|&date| self.streak_through(date)).max().unwrap_or(0)
    }

    /// A day's result for others to read. It tells nothing of the board.
    pub fn boast(&self, date: Date, cartridge: &Cartridge) -> Option<String> {
        const SQUARES: u32 = 10;
        let Day { about, is_late, exclusion, .. } = self.0.get(&date)?;
        let (outcome, [gained, missed]) = (&about.outcome, about.outcome.tally);
        let (cartridges, verdict) = (std::slice::from_ref(cartridge), about.ending_words());
        let result = about.result(cartridges);
        let result = match about.result_form(cartridges) {
            Some(ResultForm::Time) => text!("store-boast-result", verdict, result),
            _ => text!("store-boast-result-and-time", verdict, result, time = fine_time(outcome.frames)),
        };
        let mut lines = vec![format!("beepcade {}, {date}", cartridge.manifest.title), result.into()];
        lines.extend(about.challenge.as_ref().and_then(Challenged::words).map(|verdict| verdict.to_string()));
        let square = |full: u32| (0..SQUARES).map(|square| if square < full { '🟩' } else { '⬛' }).collect();
        lines.extend((SQUARES * gained).checked_div(gained + missed).map(square));
        let streak = if *is_late {
            text!("store-boast-late")
        } else {
            text!("store-boast-streak", days = self.streak_through(date))
        };
        lines.push(match exclusion {
            Some(why) => text!("store-boast-no-record", streak, why = why.words()).into(),
            None => streak.into(),
        });
        Some(lines.join("\n"))
    }
}
