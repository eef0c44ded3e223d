//! What to say where a tape stops before the game is won. The game may have been left, or may still be going on.

use super::assessment::{Assessment, showing, spots};
use super::reason::{Contrast, Reason};
use super::ways::{self, last_card};
use super::words;
use crate::console::{Cancel, Finding, FindingKind, Flaw, Marks, Stopped};
use crate::games::klondike::rules::Play;
use crate::text::Text;

/// Overlooking a way on is a mistake only with this chance left.
const WORTH_PLAYING_ON: f32 = 0.1;

impl Assessment {
    /// A short way to turn up a card that starts with an answer, or else how the advisor's line starts.
    pub(super) fn plainest_line(&self, answers: &[Play], cancel: &Cancel) -> Result<Vec<Play>, Stopped> {
        let way = self.good_ways(cancel)?.into_iter().find(|way| answers.contains(&way[0]));
        Ok(way.unwrap_or_else(|| ways::opening(&self.advice.line).to_vec()))
    }

    fn is_over(&self) -> bool {
        let worth = self.advice.worth;
        worth.chance.is_lost() && worth.cards.is_none() || self.advice.line.is_empty()
    }

    /// For the summary, since a game that cannot go on has no move to learn. Empty where it can.
    pub(super) fn standstill(&self) -> Text {
        match (self.advice.worth.chance.sure, self.sight.knows_every_card()) {
            _ if !self.is_over() => Text::default(),
            (true, true) => text!("klondike-review-no-win"),
            (true, false) => text!("klondike-review-dead-end"),
            (false, _) => text!("klondike-review-none-found"),
        }
    }

    /// `has_circled` if the last plays went right through the stock without a move, as those of a player who sees none.
    /// There is nothing to say where the way on is too long to follow.
    pub(super) fn ending(&self, has_circled: bool, cancel: &Cancel) -> Result<Option<Finding>, Stopped> {
        let (worth, chance) = (self.advice.worth, self.advice.worth.chance);
        if self.is_over() {
            return Ok(None);
        }
        let answers = self.answers(cancel)?;
        let line = self.plainest_line(&answers, cancel)?;
        let freed = last_card(&line).filter(|&card| ways::covered_by(&self.table, card) > 0);
        let left = match worth.cards {
            Some(cards) => text!("klondike-review-cards-left", cards = (cards + 0.5) as u32),
            None if chance.sure => text!("klondike-review-win-left"),
            None => text!("klondike-review-chance-left", percent = chance.percent()),
        };
        let is_gain = |&play: &Play| line.len() > 1 || ways::goes_home(play) || ways::is_from_waste(&self.table, play);
        if freed.is_none() && !line.last().is_some_and(|play| *play != Play::Draw && is_gain(play)) {
            return Ok(None);
        }
        let mut finding = match freed.filter(|_| has_circled && worth.share() >= WORTH_PLAYING_ON) {
            Some(card) => {
                let way_on = Contrast { reason: Reason::GaveUp, card, line: line.clone() };
                let text = Text::sentences([text!("klondike-flaw-circled"), left]);
                Finding {
                    flaw: Some(Flaw { text, marks: Marks::default() }),
                    weight: (1000.0 * worth.share()) as u32,
                    ..showing(FindingKind::Mistake, words::remedy(&self.table, None, &way_on), &line, &answers)
                }
            }
            None => {
                let steps = words::steps(&self.table, &line);
                let whole = Text::sentences([text!("klondike-review-not-over"), steps.clone()]);
                let maxim =
                    if freed.is_some() { text!("klondike-maxim-gave-up") } else { text!("klondike-maxim-any-place") };
                let text = Finding::extended(
                    Finding::extended(if Finding::fits(&whole) { whole } else { steps }, maxim),
                    left,
                );
                showing(FindingKind::Note, text, &line, &answers)
            }
        };
        finding.marks.lit = spots(last_card(&line));
        Ok(Some(Finding { reason: Some(Reason::GaveUp.to_string()), ..finding }))
    }
}
