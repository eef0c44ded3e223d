//! One position as the coach sees it: what each play costs, which are good enough, and what to say of one.

use super::super::fair::{Advice, Sight, Worth, advise, is_hopeless, worth_after};
use super::reason::{Contrast, contrasts};
use super::ways::{self, Horizon, MOST_MOVES};
use super::words::{self, spelled};
use crate::console::{Cancel, Finding, FindingKind, Flaw, Marks, Stopped};
use crate::games::klondike::rules::{Card, Play, Table};
use crate::games::klondike::spot::Spot;
use crate::text::Text;

/// The advisor cannot tell a loss of this much of a win, or of the pack, from nothing.
const TOLERANCE: f32 = 0.03;
/// Less than this is no mistake, however little was left: two points of the chance, or one card in Vegas.
const LEAST_MISTAKE: f32 = 0.02;
/// Added to a chance, so that its last crumbs do not decide the accuracy.
const CRUMB: f32 = 0.02;
/// Only below this chance is it worth asking whether a game is hopeless.
const FAINT: f32 = 0.05;
/// The short ways that are valued, of the many that an open table can have.
const MOST_WAYS: usize = 8;

pub struct Assessment {
    pub(super) sight: Sight,
    /// Its unseen cards are made up.
    pub(super) table: Table,
    pub advice: Advice,
}

/// What a play does to the worth of a position.
#[derive(Clone, Copy)]
pub struct Change {
    pub before: Worth,
    pub after: Worth,
}

impl Change {
    pub fn loss(self) -> f32 {
        (self.before.share() - self.after.share()).max(0.0)
    }

    /// Estimates are off by less where there is less to estimate.
    fn tolerance(self) -> f32 {
        TOLERANCE.min(self.before.share() * if self.before.cards.is_some() { 0.06 } else { 0.2 })
    }

    pub fn is_accepted(self) -> bool {
        self.loss() <= self.tolerance()
    }

    pub fn is_mistake(self) -> bool {
        self.loss() >= LEAST_MISTAKE.max(1.5 * self.tolerance())
    }

    /// Whether it loses far more than the advisor's estimates are off by.
    pub fn is_clear(self) -> bool {
        self.loss() >= (1.5 * LEAST_MISTAKE).max(2.0 * self.tolerance())
    }

    pub fn is_sure(self) -> bool {
        self.before.is_sure() && self.after.is_sure()
    }

    /// The share of what the position was worth that the play keeps. A small chance can be thrown away like a large one.
    pub fn kept(self) -> f64 {
        // A pass in Vegas is lost a little at each draw, so there every loss counts.
        let (noise, crumb) =
            if self.before.cards.is_some() { (0.0, f32::EPSILON) } else { (self.tolerance() / 4.0, CRUMB) };
        f64::from(1.0 - (self.loss() - noise).max(0.0) / (self.before.share() + crumb))
    }

    /// As [`Finding::loss`]: in Vegas dollars, and otherwise points of the chance.
    pub fn amount(self) -> i32 {
        match self.before.cards.zip(self.after.cards) {
            Some((before, after)) => (5.0 * (before - after) + 0.5) as i32,
            None => i32::from(self.before.chance.percent()) - i32::from(self.after.chance.percent()),
        }
    }

    /// As [`Finding::weight`].
    fn thousandths(self) -> u32 {
        (1000.0 * self.loss()) as u32
    }
}

pub(super) fn spots(cards: impl IntoIterator<Item = Card>) -> Vec<usize> {
    cards.into_iter().map(|card| Spot::Card(card).number()).collect()
}

/// A finding that shows a line. Its frame is left to the caller.
pub(super) fn showing(kind: FindingKind, text: Text, line: &[Play], answers: &[Play]) -> Finding {
    Finding {
        sure: false,
        marks: Marks { better: line.first().map(spelled), ..Marks::default() },
        line: line.iter().map(spelled).collect(),
        answers: answers.iter().map(spelled).collect(),
        ..Finding::new(0, kind, text)
    }
}

impl Assessment {
    pub fn of(sight: &Sight, cancel: &Cancel) -> Result<Self, Stopped> {
        Ok(Self { sight: sight.clone(), table: sight.any_table(), advice: advise(sight, cancel)? })
    }

    /// Of a play that the rules allow.
    pub fn weigh(&self, play: Play, cancel: &Cancel) -> Result<Change, Stopped> {
        let before = self.advice.worth;
        if self.advises(play) || self.sight.is_idle(play) {
            return Ok(Change { before, after: before });
        }
        self.weigh_line(&[play], cancel)
    }

    pub(super) fn weigh_line(&self, line: &[Play], cancel: &Cancel) -> Result<Change, Stopped> {
        let before = self.advice.worth;
        let keeps_it = self.advice.line.starts_with(line) || before.share() == 0.0;
        Ok(Change { before, after: if keeps_it { before } else { worth_after(&self.sight, line, cancel)? } })
    }

    pub(super) fn advises(&self, play: Play) -> bool {
        self.advice.line.first() == Some(&play)
    }

    /// The short ways to turn up a card that are good enough, the plainest first.
    pub(super) fn good_ways(&self, cancel: &Cancel) -> Result<Vec<Vec<Play>>, Stopped> {
        let mut good = Vec::new();
        for way in Horizon::of(&self.sight).ways(&self.table, MOST_MOVES).into_iter().take(MOST_WAYS) {
            if self.weigh_line(&way, cancel)?.is_accepted() {
                good.push(way);
            }
        }
        Ok(good)
    }

    /// Every play that is good enough. One that decides nothing has to lead somewhere, and drawing on is no answer
    /// while there is a good way that starts at once.
    pub fn answers(&self, cancel: &Cancel) -> Result<Vec<Play>, Stopped> {
        let starts: Vec<Play> = self.good_ways(cancel)?.iter().map(|way| way[0]).collect();
        let mut answers = Vec::new();
        for play in self.sight.plays() {
            let is_answer = match play {
                _ if self.advises(play) => true,
                _ if !self.sight.is_idle(play) => self.weigh(play, cancel)?.is_accepted(),
                Play::Draw => starts.iter().all(|&start| start == Play::Draw),
                Play::Move(..) => starts.contains(&play),
            };
            answers.extend(is_answer.then_some(play));
        }
        Ok(answers)
    }

    pub(super) fn contrasts(&self, played: Play) -> Vec<Contrast> {
        let horizon = Horizon::of(&self.sight);
        contrasts(&self.table, &horizon, &horizon.ways(&self.table, MOST_MOVES), played)
    }

    /// The reason that a person could see for a costly play, with every answer. There is none unless its short line
    /// alone saves most of the loss.
    pub(super) fn explain(
        &self,
        played: Play,
        change: Change,
        cancel: &Cancel,
    ) -> Result<Option<(Contrast, Vec<Play>)>, Stopped> {
        let mut answers = None;
        for contrast in self.contrasts(played).into_iter().take(MOST_WAYS) {
            if self.weigh_line(&contrast.line, cancel)?.loss() > change.loss() / 3.0 {
                continue;
            }
            let known = answers.take().map_or_else(|| self.answers(cancel), Ok)?;
            if known.contains(&contrast.line[0]) {
                return Ok(Some((contrast, known)));
            }
            answers = Some(known);
        }
        Ok(None)
    }

    /// A mistake on its two pages. `flaw` is the first.
    pub(super) fn mistake(&self, played: Play, flaw: Text, contrast: &Contrast, answers: &[Play]) -> Finding {
        let text = words::remedy(&self.table, Some(played), contrast);
        let mut finding = showing(FindingKind::Mistake, text, &contrast.line, answers);
        let marks = Marks { played: Some(spelled(&played)), ..Marks::default() };
        finding.marks.played = marks.played.clone();
        finding.marks.lit = spots([contrast.card].into_iter().chain(ways::last_card(&contrast.line)));
        finding.marks.lit.dedup();
        Finding { flaw: Some(Flaw { text: flaw, marks }), reason: Some(contrast.reason.to_string()), ..finding }
    }

    /// The same with its cost. `draws` is how many were made in a row, in a wasted pass.
    pub(super) fn costly_mistake(
        &self,
        (played, draws): (Play, usize),
        change: Change,
        (contrast, answers): &(Contrast, Vec<Play>),
    ) -> Finding {
        let flaw = Text::sentences([words::flaw(&self.table, played, contrast.reason, draws), words::cost(change)]);
        Finding {
            sure: change.is_sure(),
            weight: change.thousandths(),
            is_clear: change.is_clear(),
            loss: Some(change.amount()),
            ..self.mistake(played, flaw, contrast, answers)
        }
    }

    /// Whether a mistake left no win. Behind a card that has still to be seen, there is no telling.
    pub(super) fn is_fatal(&self, played: Play, change: Change, cancel: &Cancel) -> bool {
        let (before, after) = (change.before.chance, change.after.chance);
        let is_hopeless = || is_hopeless(&Sight::of(&ways::after(self.table, &[played])), cancel);
        before.share >= LEAST_MISTAKE
            && (after.is_lost() || !self.sight.is_news(played) && after.share < FAINT && is_hopeless())
    }

    /// A word for an accepted play, if it starts a way that a tempting other one would clearly have spoiled.
    pub(super) fn praise(&self, played: Play, cancel: &Cancel) -> Result<Option<Finding>, Stopped> {
        if played == Play::Draw {
            return Ok(None);
        }
        for rival in Horizon::of(&self.sight).moves(&self.table) {
            let table = &self.table;
            let is_tempting =
                ways::goes_home(rival) || ways::turns_up(table, rival) || ways::is_from_waste(table, rival);
            if !is_tempting || rival == played {
                continue;
            }
            let Some(contrast) = self.contrasts(rival).into_iter().find(|it| it.line[0] == played) else { continue };
            let change = self.weigh(rival, cancel)?;
            if change.is_clear() {
                let text = words::praise(table, played, rival, &contrast);
                let mut finding = showing(FindingKind::Good, text, &contrast.line, &[]);
                finding.marks.danger = spots(ways::card_of(rival));
                return Ok(Some(Finding { weight: change.thousandths() / 4, ..finding }));
            }
        }
        Ok(None)
    }
}
