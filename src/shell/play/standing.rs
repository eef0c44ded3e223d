//! Whether a live game counts towards the records, and how it compares with them.

use crate::console::{Manifest, Measure};
use crate::shell::Context;
use crate::store::library::Library;
use crate::store::records::{Record, ranked_value, top_ten};
use crate::store::{About, Exclusion};
use crate::tape::Recorder;
use crate::video::{Canvas, Colour, widgets};

#[derive(Default)]
pub struct Standing {
    pub exclusion: Option<Exclusion>,
    /// What that was judged on: the tape's edition, the revision, a dead end, any assistance, and the library's edition.
    judged: Option<(u32, u64, bool, bool, u32)>,
    /// With the library's edition.
    earlier: Option<(u32, Earlier)>,
    /// The best so far, or the total.
    target: Option<String>,
    /// Of a finished game, each in a few words.
    pub comparison: Vec<String>,
    is_record: bool,
    is_total: bool,
}

/// The other games that count, with the same options.
struct Earlier {
    record: Record,
    /// Of their scores, and of assisted games' too, or asking for a tip would cancel a debt.
    total: i64,
    bests: Vec<(&'static Measure, f64)>,
}

fn score(about: &About) -> i64 {
    about.outcome.score.unwrap_or(0).into()
}

impl Earlier {
    fn of(library: &Library, live: &About, manifest: &'static Manifest) -> Self {
        let is_alike = |about: &About| about.game == live.game && about.options == live.options && about.id != live.id;
        let games: Vec<_> =
            library.history().filter(|&(tape, about)| is_alike(about) && library.exclusion(tape).is_none()).collect();
        let mut record = Record::default();
        games.iter().for_each(|&(tape, about)| record.add(tape, about));
        let best = |ranking| Some((ranking, top_ten(ranking, games.iter().copied()).first()?.0));
        let is_owed = |&(tape, about): &(usize, &About)| {
            is_alike(about)
                && library.parent(tape).is_none()
                && matches!(library.exclusion(tape), None | Some(Exclusion::Assisted(_)))
        };
        let total = library.history().filter(is_owed).map(|(_, about)| score(about)).sum();
        Self { record, total, bests: manifest.rankings.iter().filter_map(best).collect() }
    }

    /// The rankings in which this game beats them all. A first result has beaten nothing.
    fn beaten_by(&self, about: &About) -> impl Iterator<Item = &(&'static Measure, f64)> {
        self.bests.iter().filter(|(ranking, best)| {
            ranked_value(ranking, about).is_some_and(|value| ranking.order(value, *best).is_lt())
        })
    }
}

impl Standing {
    /// Called once a frame, after the tape has been saved.
    pub fn follow(&mut self, recorder: &Recorder, context: &mut Context) {
        let (game, edition) = (recorder.game(), context.library_edition);
        let is_dead_end = game.clock().ended.is_none() && game.outcome().is_dead_end;
        let state = Some((recorder.edition(), game.clock().revision, is_dead_end, recorder.is_assisted(), edition));
        if std::mem::replace(&mut self.judged, state) == state {
            return;
        }
        let about = About::new(recorder.tape(), game);
        // No game that has stopped counting ever counts again.
        if self.exclusion.is_none() {
            let is_met = context.library.as_ref().is_some_and(|library| library.has_met(&about));
            self.exclusion = about.exclusion.clone().or(is_met.then_some(Exclusion::SeenBefore));
        }
        if let Some(library) =
            context.library.as_ref().filter(|_| self.earlier.as_ref().is_none_or(|(read, _)| *read != edition))
        {
            self.earlier = Some((edition, Earlier::of(library, &about, game.manifest())));
        }
        self.compare(&about, game.manifest(), context);
    }

    fn compare(&mut self, about: &About, manifest: &Manifest, context: &mut Context) {
        let Some((_, earlier)) = &self.earlier else { return };
        let (mut record, counts) = (earlier.record.clone(), self.exclusion.is_none());
        counts.then(|| record.add(0, about));
        let total = (manifest.total)(
            earlier.total + score(about),
            &about.options,
            &context.settings().preferences(manifest.name),
        );
        let best = earlier.bests.first().map(|(ranking, best)| format!("best {}", (ranking.spell)(*best)));
        self.target = total.as_ref().map(|total| format!("total {total}")).or(best);
        self.is_total = total.is_some();
        self.comparison.clear();
        if !about.is_finished() || !counts || earlier.record.played == 0 {
            return self.is_record = false;
        }
        let beaten: Vec<_> = earlier.beaten_by(about).collect();
        if !std::mem::replace(&mut self.is_record, !beaten.is_empty()) && self.is_record {
            let names: Vec<&str> = beaten.iter().map(|(ranking, _)| ranking.name).collect();
            context.notify(format!("★ Best {}!", names.join(" and ")));
        }
        let beat = beaten
            .first()
            .filter(|_| total.is_none())
            .map(|(ranking, best)| format!("★ best! was {}", (ranking.spell)(*best)));
        let first = (about.outcome.won && record.won == 1).then(|| "★ first win".to_owned());
        self.comparison.extend(beat.or(self.target.clone()).or(first));
        // Where nobody has won yet, as in most of Snake, nothing is gained by saying so each time.
        self.comparison.extend(match record.won {
            0 => vec![format!("game {}", record.played)],
            _ => vec![format!("streak {}", record.streak), format!("won {}", record.share_won())],
        });
    }

    pub fn words(&self) -> Option<String> {
        self.exclusion.as_ref().map(|exclusion| format!("no record: {}", exclusion.words()))
    }

    /// All that it has to say, a line at a time.
    pub fn lines(&self) -> Vec<String> {
        let compared = if self.comparison.is_empty() { self.target.as_slice() } else { &self.comparison };
        self.words().into_iter().chain(widgets::wrap(&compared.join(", "), 24)).collect()
    }

    pub fn draw(&self, may_cover_title: bool, screen: &mut Canvas) {
        if !self.comparison.is_empty() {
            let ink = if self.is_record { Colour::Yellow } else { Colour::Sand };
            return widgets::wide_badge(screen, &self.comparison.join("  "), ink);
        }
        // A total matters more than the badge, which can take the title's place.
        self.target.iter().filter(|_| self.is_total).for_each(|total| widgets::aside(screen, total));
        self.words().into_iter().for_each(|words| widgets::badge(screen, &words, "no record", may_cover_title));
        self.target.iter().filter(|_| !self.is_total).for_each(|best| widgets::aside(screen, best));
    }
}
