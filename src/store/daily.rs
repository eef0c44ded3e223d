//! A game's daily challenges, worked out from the library.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::library::Library;
use super::{About, Exclusion};
use crate::console::Manifest;
use crate::console::text::{counted, fine_time};

/// The first game of a challenge to be finished, or else the first to be started.
pub struct Day {
    pub tape: usize,
    pub about: About,
    /// No game of it was started on its day.
    pub is_late: bool,
    pub exclusion: Option<Exclusion>,
}

#[derive(Default)]
pub struct Dailies(pub BTreeMap<Date, Day>);

impl Dailies {
    pub fn of(library: &Library, game: &str) -> Self {
        let mut days = BTreeMap::<Date, Day>::new();
        for (tape, about) in library.history().filter(|(_, about)| about.game == game && about.parent.is_none()) {
            let exclusion = library.exclusion(tape).cloned();
            let Some(date) = about.daily.as_ref().and_then(|date| date.parse().ok()) else { continue };
            let earlier = days.get(&date);
            let is_better = earlier.is_none_or(|day| !day.about.is_finished() && about.is_finished());
            if is_better && !matches!(exclusion, Some(Exclusion::Imported | Exclusion::Copy)) {
                let is_late = earlier.map_or(about.day() > Some(date), |day| day.is_late);
                days.insert(date, Day { tape, about: about.clone(), is_late, exclusion });
            }
        }
        Self(days)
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

    /// Today does not break it until it is over.
    pub fn streak(&self, today: Date) -> usize {
        self.streak_through(if self.is_on_time(today) { today } else { today.yesterday().unwrap_or(today) })
    }

    pub fn best_streak(&self) -> usize {
        let ends = self.0.keys().filter(|date| !date.tomorrow().is_ok_and(|next| self.is_on_time(next)));
        ends.map(|&date| self.streak_through(date)).max().unwrap_or(0)
    }

    /// A day's result for others to read. It tells nothing of the board.
    pub fn boast(&self, date: Date, manifest: &Manifest) -> Option<String> {
        const SQUARES: u32 = 10;
        let Day { about, is_late, exclusion, .. } = self.0.get(&date)?;
        let (outcome, [gained, missed]) = (&about.outcome, about.outcome.tally);
        let (result, time) = ((manifest.result)(outcome), fine_time(outcome.frames));
        let mut lines = vec![format!("beepcade {}, {date}", manifest.title), format!("{}: {result}", about.verdict())];
        if !result.contains(':') {
            lines[1] += &format!(", in {time}");
        }
        let square = |full: u32| (0..SQUARES).map(|square| if square < full { '🟩' } else { '⬛' }).collect();
        lines.extend((SQUARES * gained).checked_div(gained + missed).map(square));
        let streak = if *is_late {
            "played late".to_owned()
        } else {
            format!("streak: {}", counted(self.streak_through(date), "day"))
        };
        lines.push(exclusion.iter().fold(streak, |line, why| format!("{line} ({})", why.words())));
        Some(lines.join("\n"))
    }
}
