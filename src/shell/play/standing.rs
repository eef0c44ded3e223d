//! Whether a live game counts towards the records, and how it compares with them.

use crate::console::sound::{note, rest};
use crate::console::{Cue, Game};
use crate::shell::services::Context;
use crate::store::ledger::records::Earlier;
use crate::store::{About, Exclusion, Ledger};
use crate::tape::Recorder;
use crate::text::Text;
use crate::ui::{Emblem, Moment};
use crate::video::{Colour, TopRow};

const FIRST_WIN: Cue = Cue::loud(&[
    note(392, 110),
    note(523, 110),
    note(659, 110),
    note(784, 220),
    note(659, 110),
    note(784, 110),
    note(1047, 440),
]);
const RECORD: Cue = Cue::loud(&[
    note(587, 70),
    note(740, 70),
    note(880, 70),
    note(1175, 140),
    rest(50),
    note(1175, 70),
    note(1319, 70),
    note(1480, 70),
    note(1760, 380),
]);

#[derive(Default)]
pub struct Standing {
    pub exclusion: Option<Exclusion>,
    /// The game as it was last judged.
    pub about: Option<About>,
    /// A record or a first win, which is to have its moment.
    pub feat: Option<Moment>,
    judged: Option<Grounds>,
    /// With the library's edition.
    earlier: Option<(u32, Earlier)>,
    /// The best so far, or the total.
    target: Option<Text>,
    /// Of a finished game, each in a few words.
    comparison: Vec<Text>,
    is_record: bool,
    is_total: bool,
}

/// The standing is judged anew when any of these changes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Grounds {
    /// The tape's, with its amendments.
    edition: (u32, u32),
    revision: u64,
    is_assisted: bool,
    is_final: bool,
    ledger: u32,
    watched: usize,
}

impl Standing {
    /// Called once a frame, after the tape has been saved. A result is compared with the others once it `is_final`.
    pub fn follow(&mut self, recorder: &Recorder, is_final: bool, context: &Context) {
        let (game, edition) = (recorder.game(), context.ledger_edition);
        let grounds = Grounds {
            edition: (recorder.edition(), recorder.amendments()),
            revision: game.clock().revision,
            is_assisted: recorder.is_assisted(),
            is_final,
            ledger: edition,
            watched: context.watched.len(),
        };
        if self.judged.replace(grounds) == Some(grounds) {
            return;
        }
        let about = About::new(recorder.tape(), game);
        // No game that has stopped counting ever counts again.
        if self.exclusion.is_none() {
            let unread = Ledger::default();
            self.exclusion = context.ledger.as_ref().unwrap_or(&unread).exclusion_in_play(&about, &context.watched);
        }
        let is_stale = self.earlier.as_ref().is_none_or(|(read, _)| *read != edition);
        if let Some(ledger) = context.ledger.as_ref().filter(|_| is_stale) {
            self.earlier = Some((edition, Earlier::of(ledger, &about, game.ruleset().scorekeeping.rankings)));
        }
        self.compare(&about, is_final, game, context);
        self.about = Some(about);
    }

    fn compare(&mut self, about: &About, is_final: bool, game: &dyn Game, context: &Context) {
        let Some((_, earlier)) = &self.earlier else { return };
        let (mut record, counts) = (earlier.record.clone(), self.exclusion.is_none());
        if counts {
            record.add(0, about);
        }
        let sum = earlier.total + i64::from(about.outcome.score.unwrap_or(0));
        let preferences = context.settings().preferences(game.manifest().name);
        let total = (game.ruleset().scorekeeping.total)(sum, &about.options, &preferences);
        let best = earlier.bests.first().map(|(ranking, best)| text!("play-best", best = (ranking.spell)(*best)));
        self.target = total.as_ref().map(|total| text!("play-total", total)).or(best);
        self.is_total = total.is_some();
        self.comparison.clear();
        self.feat = None;
        if !is_final || !about.is_finished() || !counts {
            self.is_record = false;
            return;
        }
        let beaten: Vec<_> = earlier.beaten_by(about).collect();
        let is_first_win = about.outcome.won && record.won == 1 && !about.outcome.is_between_people;
        self.is_record = !beaten.is_empty();
        // The other rankings are for those who know them, and get only their star on the top row.
        let main_ranking = game.ruleset().scorekeeping.rankings.first().map(|ranking| ranking.name);
        if is_first_win {
            let variant = about.variant(context.cartridges);
            self.feat =
                Some(Moment::new(Emblem::Cup, phrase!("play-first-win-title"), [game.result(), variant], FIRST_WIN));
        } else if let Some(&&(ranking, best)) = beaten.first().filter(|(ranking, _)| Some(ranking.name) == main_ranking)
            && let Some(value) = (ranking.of)(&about.outcome)
        {
            let lines = [
                text!("console-named-value", name = ranking.name, value = (ranking.spell)(value)),
                text!("play-best-was", best = (ranking.spell)(best)),
            ];
            self.feat = Some(Moment::new(Emblem::Cup, phrase!("play-record-title"), lines, RECORD));
        }
        if earlier.record.played == 0 {
            return;
        }
        let beat = beaten.first().map(|(ranking, best)| text!("play-best-beaten", best = (ranking.spell)(*best)));
        let first = is_first_win.then(|| text!("play-first-win"));
        self.comparison.extend(beat.filter(|_| total.is_none()).or(self.target.clone()).or(first));
        // Where nobody has won yet, as in most of Snake, nothing is gained by saying so each time.
        self.comparison.extend(match record.won {
            0 => vec![text!("play-games-played", games = record.played)],
            _ => vec![text!("play-streak", games = record.streak), text!("play-share-won", share = record.share_won())],
        });
    }

    /// Why it sets no record, and how it compares.
    pub fn words(&self) -> [Text; 2] {
        let compared = if self.comparison.is_empty() { self.target.as_slice() } else { &self.comparison };
        [self.exclusion.as_ref().map(Exclusion::no_record).unwrap_or_default(), Text::list(compared.iter().cloned())]
    }

    pub fn remark(&self, may_cover_title: bool, row: &mut TopRow) {
        if !self.comparison.is_empty() {
            let words = Text::joined(self.comparison.iter().cloned(), |first, next| text!("play-remarks", first, next));
            return row.wide_badge(words, if self.is_record { Colour::Yellow } else { Colour::Sand });
        }
        // A total matters more than the badge, which can take the title's place.
        if let Some(total) = self.target.as_ref().filter(|_| self.is_total) {
            row.aside([total.clone()]);
        }
        if let Some(exclusion) = &self.exclusion {
            row.badge(exclusion.no_record(), text!("play-no-record-short"), may_cover_title);
        }
        if let Some(best) = self.target.as_ref().filter(|_| !self.is_total) {
            row.aside([best.clone()]);
        }
    }
}
