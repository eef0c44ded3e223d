//! Grading an attempt at the better move.

use super::super::fair::Sight;
use super::assessment::{Assessment, showing};
use super::puzzle::Puzzle;
use super::ways;
use super::words::{self, spelled};
use crate::console::{Cancel, Finding, FindingKind, Marks, Replay, Rules};
use crate::games::klondike::rules::{Klondike, Move, Play};
use crate::text::Text;

/// Grades the first play from frame `from` on that decides anything, or that is an answer. A lesson's drill is graded
/// by what it asks.
pub fn grade(replay: &Replay<Klondike>, from: u32, lesson: Option<&str>, cancel: &Cancel) -> Option<Finding> {
    let (mut game, mut depth, mut puzzle) = (replay.start.clone(), 0, None);
    let (mut plays, mut first_frame) = (Vec::new(), None);
    for (frame, played) in replay.moves.iter() {
        let before = game.table;
        game.play(&played).ok()?;
        if frame < from {
            depth = game.history.undoable();
            continue;
        }
        // Another position is no answer to this one.
        if game.history.undoable() < depth {
            let text = text!("klondike-grade-undone");
            return Some(Finding::new(frame, FindingKind::Note, text));
        }
        let Some((_, play)) = game.past().next().filter(|_| played != Move::Undo) else {
            plays.pop();
            continue;
        };
        let (sight, is_first) = (Sight::of(&before), first_frame.is_none());
        let start = *first_frame.get_or_insert(frame);
        plays.push(play);
        if is_first {
            puzzle = lesson.and_then(|lesson| Puzzle::of(&sight, lesson.parse().ok()?));
        }
        let verdict = match &puzzle {
            // A right answer is shown from its start, and a wrong one where it went wrong.
            Some(puzzle) => {
                puzzle.grade(&plays).map(|it| (if it.kind == FindingKind::Good { start } else { frame }, it))
            }
            None if is_first || !sight.is_idle(play) => {
                Assessment::of(&sight, cancel).ok()?.grade(play, cancel).map(|verdict| (frame, verdict))
            }
            None => None,
        };
        if let Some((frame, verdict)) = verdict {
            return Some(Finding { frame, ..verdict });
        }
    }
    None
}

impl Assessment {
    /// `None` for a play that decides nothing and is no answer.
    fn grade(&self, play: Play, cancel: &Cancel) -> Option<Finding> {
        if self.sight.is_idle(play) && !self.answers(cancel).ok()?.contains(&play) {
            return None;
        }
        let (change, (deed, card)) = (self.weigh(play, cancel).ok()?, words::deed(&self.table, play));
        if !change.is_accepted() {
            let flaw = match self.explain(play, change, cancel).ok()? {
                Some((contrast, _)) => words::flaw(&self.table, play, contrast.reason, 1),
                None => text!("klondike-grade-lowers", deed, card),
            };
            let text = if change.amount() > 0 { Text::sentences([flaw, words::cost(change)]) } else { flaw };
            let marks = Marks { played: Some(spelled(&play)), ..Marks::default() };
            return Some(Finding { marks, sure: change.is_sure(), ..Finding::new(0, FindingKind::Mistake, text) });
        }
        let keeps = match change.after.cards {
            Some(cards) => text!("klondike-grade-keeps-cards", cards = (cards + 0.5) as u32),
            None if change.is_sure() && !change.after.chance.is_lost() => text!("klondike-grade-keeps-win"),
            None => text!("klondike-grade-keeps", after = change.after.chance.percent()),
        };
        let way = self.good_ways(cancel).ok()?.into_iter().find(|way| way[0] == play);
        let line = way
            .unwrap_or_else(|| if self.advises(play) { ways::opening(&self.advice.line).to_vec() } else { vec![play] });
        let text = Finding::extended(words::steps(&self.table, &line), keeps);
        Some(Finding { sure: change.is_sure(), ..showing(FindingKind::Good, text, &line, &[]) })
    }
}
