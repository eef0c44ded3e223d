//! Plays a tape and holds it to its checks.

use std::fmt::{self, Display};

use super::{Entry, Line, Playhead, Tape};
use crate::console::{Game, Refusal};

pub struct Verification {
    /// The game after the last frame that was run, without what gestures would have drawn.
    pub game: Box<dyn Game>,
    pub refused: usize,
    pub checks: usize,
    /// The first that failed.
    pub failed: Option<FailedCheck>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FailedCheck {
    pub frame: u32,
    pub line: u32,
    /// The frame of the check before it.
    pub last_good: Option<u32>,
}

impl Display for FailedCheck {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self.last_good {
            Some(good) => text!("tape-check-failed", good, frame = self.frame),
            None => text!("tape-first-check-failed", frame = self.frame),
        };
        out.write_str(&text!("console-error-at-line", line = self.line, cause))
    }
}

/// Plays through `last_frame`, and tells `on_refusal` of each move that the rules refuse.
pub fn verify(tape: &Tape, last_frame: u32, mut on_refusal: impl FnMut(Line, Refusal)) -> Verification {
    let mut head = Playhead::new(tape);
    head.skips_gestures = true;
    let (mut refused, mut checks, mut failed, mut last_good) = (0, 0, None, None);
    // With the revision that it is of, since a tape may check one state many times.
    let mut digest = None;
    for _ in 0..=last_frame {
        head.apply(&tape.lines, |line, game, refusal| {
            if let Some(refusal) = refusal {
                refused += 1;
                on_refusal(line, refusal);
            }
            let Entry::Check(expected) = line.entry else { return };
            checks += 1;
            digest.take_if(|(revision, _)| *revision != game.clock().revision);
            if digest.get_or_insert_with(|| (game.clock().revision, game.digest())).1 == expected {
                last_good = Some(line.frame);
            } else {
                failed.get_or_insert(FailedCheck { frame: line.frame, line: line.number, last_good });
            }
        });
        head.tick();
    }
    Verification { game: head.game, refused, checks, failed }
}
