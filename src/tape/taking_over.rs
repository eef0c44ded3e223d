//! Playing on from the middle of a tape.

use super::{Entry, Instant, Mark, Recorder, Tape};
use crate::console::Assist;

impl Tape {
    /// A branch from where `frames` have ticked. `mark` says what it is for, if it is no game to come back to.
    pub fn take_over(&self, frames: u32, mark: Option<Mark>, now: Instant, id: u64) -> Recorder {
        // What set the game up, such as a given layout, stays.
        let frames = frames.max(self.header.earliest());
        let mut header = self.branch(frames, now, id);
        if let Some(mark) = mark {
            header.set(mark, true);
        }
        let mut copy = Self { header, lines: self.lines.clone() };
        // The new tape says truly what its moves give, even if the old one did not.
        if self.failed_check().is_some() {
            copy.lines = self.lines.iter().filter(|line| !matches!(line.entry, Entry::Check(_))).collect();
        }
        let mut recorder = Recorder::continuing(copy, frames);
        recorder.assist(Assist::TakeOver);
        recorder
    }

    /// The same for trying moves, in a game whose every side can be played by hand.
    pub fn variation(&self, frames: u32, now: Instant, id: u64) -> Option<Recorder> {
        let (by_hand, mut tape) = (self.header.ruleset().by_hand?, self.clone());
        // Its id may follow from its options.
        tape.fix_id();
        tape.header = tape.header.with(by_hand);
        Some(tape.take_over(frames, Some(Mark::Variation), now, id))
    }
}
