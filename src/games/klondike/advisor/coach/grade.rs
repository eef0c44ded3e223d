//! Grading an attempt at the better move.

use super::super::fair::Sight;
use super::assessment::{Assessment, is_idle};
use super::words::{self, spelled};
use crate::console::{Cancel, Finding, FindingKind, Marks, Replay, Rules};
use crate::games::klondike::rules::{Klondike, Move, Play};
use crate::text::Text;

/// Grades the first play from frame `from` on that decides anything, or that starts the coach's line.
pub fn grade(replay: &Replay<Klondike>, from: u32, _lesson: Option<&str>, cancel: &Cancel) -> Option<Finding> {
    let (mut game, mut is_first, mut depth) = (replay.start.clone(), true, 0);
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
        let Some((_, play)) = game.past().next().filter(|_| played != Move::Undo) else { continue };
        let sight = Sight::of(&before);
        let decides = !is_idle(&sight, play);
        if std::mem::take(&mut is_first) || decides {
            let assessment = Assessment::of(&sight, cancel).ok()?;
            if decides || assessment.advises(play) {
                return Some(Finding { frame, ..assessment.grade(play, cancel)? });
            }
        }
    }
    None
}

impl Assessment {
    fn grade(&self, play: Play, cancel: &Cancel) -> Option<Finding> {
        let (change, (deed, card)) = (self.weigh(play, cancel).ok()?, words::deed(&self.table, play));
        let (before, after) = words::percents(change);
        let sure = change.before.sure && change.after.sure;
        if !change.is_accepted() {
            let text = text!("klondike-grade-lowers", deed, card, before, after);
            let marks = Marks { played: Some(spelled(&play)), ..Marks::default() };
            return Some(Finding { marks, sure, ..Finding::new(0, FindingKind::Mistake, text) });
        }
        let line = if self.advises(play) { &self.judgement.line[..] } else { &[play] };
        let keeps = text!("klondike-grade-keeps", deed, card, after);
        let text = Text::sentences([keeps, words::this_line(&self.table, line)]);
        let (marks, line) = (Marks::advising(spelled(&play)), line.iter().map(spelled).collect());
        Some(Finding { marks, line, sure, ..Finding::new(0, FindingKind::Good, text) })
    }
}
