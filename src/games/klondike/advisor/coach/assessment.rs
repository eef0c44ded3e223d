//! One position as the coach sees it: what each play costs, which are good enough, and what to say of one.

use super::super::fair::{
    Chance, Judgement, Sight, chance_after, is_hopeless, judge, rough_chance_after, rough_judgement,
};
use super::reason::Reason;
use super::words::{self, spelled};
use crate::console::{Cancel, Finding, FindingKind, Marks, Stopped};
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Play, Table, Target};
use crate::games::klondike::spot::Spot;
use crate::text::Text;

/// A play is good enough if it loses no more of a win than this, which the advisor cannot tell from nothing.
const TOLERANCE: f32 = 0.03;
const MISTAKE: f32 = 0.07;
/// A play deserves a word if an obvious other one would have lost this much.
const TRAP: f32 = 0.1;
/// Only below this chance is it worth asking whether a game is hopeless.
const FAINT: f32 = 0.05;

pub struct Assessment {
    pub(super) sight: Sight,
    /// Its unseen cards are made up.
    pub(super) table: Table,
    pub judgement: Judgement,
    is_rough: bool,
}

/// What a play does to the chance of winning.
#[derive(Clone, Copy)]
pub struct Change {
    pub before: Chance,
    pub after: Chance,
}

impl Change {
    pub fn loss(self) -> f32 {
        (self.before.share - self.after.share).max(0.0)
    }

    pub fn is_accepted(self) -> bool {
        self.loss() <= TOLERANCE.min(self.before.share / 2.0)
    }

    /// A small loss is one too if it is most of what was left.
    pub fn is_mistake(self) -> bool {
        self.loss() >= MISTAKE || self.loss() > TOLERANCE && self.after.share < self.before.share / 3.0
    }

    /// Whether it loses far more than the advisor's estimates are off by.
    pub fn is_clear(self) -> bool {
        self.loss() >= TRAP
    }

    /// As [`Finding::weight`].
    fn thousandths(self) -> u32 {
        (1000.0 * self.loss()) as u32
    }
}

impl Assessment {
    pub fn of(sight: &Sight, cancel: &Cancel) -> Result<Self, Stopped> {
        Ok(Self { sight: sight.clone(), table: sight.any_table(), judgement: judge(sight, cancel)?, is_rough: false })
    }

    /// Good only for deciding what to assess.
    pub(super) fn at_a_glance(sight: &Sight, cancel: &Cancel) -> Self {
        Self {
            sight: sight.clone(),
            table: sight.any_table(),
            judgement: rough_judgement(sight, cancel),
            is_rough: true,
        }
    }

    /// Of a play that the rules allow.
    pub fn weigh(&self, play: Play, cancel: &Cancel) -> Result<Change, Stopped> {
        let before = self.judgement.chance;
        let keeps_it = self.advises(play) || before.is_lost() || is_idle(&self.sight, play);
        let after = match self.is_rough {
            _ if keeps_it => before,
            true => rough_chance_after(&self.sight, play, cancel),
            false => chance_after(&self.sight, play, cancel)?,
        };
        Ok(Change { before, after })
    }

    pub(super) fn advises(&self, play: Play) -> bool {
        self.judgement.line.first() == Some(&play)
    }

    /// Every play that is good enough. One that can be played back answers nothing, unless the line starts with it.
    pub fn answers(&self, cancel: &Cancel) -> Result<Vec<Play>, Stopped> {
        let mut answers = Vec::new();
        for play in self.sight.plays() {
            if self.advises(play) || !is_idle(&self.sight, play) && self.weigh(play, cancel)?.is_accepted() {
                answers.push(play);
            }
        }
        Ok(answers)
    }

    /// A finding that shows the line, and has every answer.
    pub(super) fn advice(&self, kind: FindingKind, text: Text, cancel: &Cancel) -> Result<Finding, Stopped> {
        let line = &self.judgement.line;
        Ok(Finding {
            sure: self.judgement.chance.sure,
            marks: Marks { better: line.first().map(spelled), ..Marks::default() },
            line: line.iter().map(spelled).collect(),
            answers: self.answers(cancel)?.iter().map(spelled).collect(),
            ..Finding::new(0, kind, text)
        })
    }

    /// What to say of a play that [`Change::is_mistake`]. Its frame is left to the caller.
    pub fn mistake(&self, played: Play, change: Change, cancel: &Cancel) -> Result<Finding, Stopped> {
        let reason = Reason::of(&self.sight, played, &self.judgement.line);
        let text = words::mistake(&self.table, played, &self.judgement.line, reason, change);
        let mut finding = self.advice(FindingKind::Mistake, text, cancel)?;
        finding.marks.played = Some(spelled(&played));
        finding.marks.lit = reason.card().map(|card| Spot::Card(card).number()).into_iter().collect();
        Ok(Finding {
            sure: change.before.sure && change.after.sure,
            reason: Some(reason.to_string()),
            weight: change.thousandths(),
            is_clear: change.is_clear(),
            loss: Some(i32::from(change.before.percent()) - i32::from(change.after.percent())),
            ..finding
        })
    }

    /// Whether a mistake left no win. Behind a card that has still to be seen, there is no telling.
    pub(super) fn is_fatal(&self, played: Play, change: Change, cancel: &Cancel) -> bool {
        let mut after = self.table;
        let is_in_sight = !self.sight.is_news(played) && after.play(played).is_ok();
        change.after.is_lost() || is_in_sight && change.after.share < FAINT && is_hopeless(&Sight::of(&after), cancel)
    }

    /// A word for an accepted play, if it passed over an obvious one that would have cost much.
    pub(super) fn praise(&self, played: Play, cancel: &Cancel) -> Result<Option<Finding>, Stopped> {
        for rival in self.sight.plays().into_iter().filter(|&rival| rival != played) {
            let Play::Move(card, target) = rival else { continue };
            let is_obvious = target == Target::Foundation
                || self.sight.is_news(rival)
                || Pile::holding(&self.table, card) == Some(Pile::Waste);
            let Some(change) = is_obvious.then(|| self.weigh(rival, cancel)).transpose()? else { continue };
            if change.loss() >= TRAP {
                let marks = Marks { danger: vec![Spot::Card(card).number()], ..Marks::advising(spelled(&played)) };
                let finding = Finding::new(0, FindingKind::Good, words::praise(&self.table, played, rival, change));
                let sure = change.before.sure && change.after.sure;
                return Ok(Some(Finding { marks, sure, weight: change.thousandths() / 4, ..finding }));
            }
        }
        Ok(None)
    }
}

/// Whether a play decides nothing, since moving the card back or drawing on leads to the same table again.
pub fn is_idle(sight: &Sight, play: Play) -> bool {
    let before = sight.any_table();
    let mut after = before;
    if sight.is_news(play) || after.play(play).is_err() {
        return false;
    }
    match play {
        Play::Draw => {
            let is_in_step =
                before.stock().is_empty() || before.waste().len().is_multiple_of(before.variant.draw.into());
            before.turnovers_left().is_none() && is_in_step
        }
        Play::Move(card, _) => {
            Pile::holding(&before, card).and_then(Pile::target).is_some_and(|back| after.allows(Play::Move(card, back)))
        }
    }
}
