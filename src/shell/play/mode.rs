//! What a game is being played as. What a mode does not allow is not offered.

use crate::console::Purpose;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Game,
    /// One move, which is graded. It leaves no tape.
    Drill {
        question: &'static str,
    },
    /// A try at one of the coach's findings, which is graded too, on a branch.
    Attempt,
    /// Moves from a position in the viewer. It has no file unless it is kept.
    Variation,
}

impl Mode {
    pub fn allows(self, purpose: Purpose) -> bool {
        use Purpose::{Analysis, Autopilot, Pace, Play, Share, TakeBack};
        match self {
            Self::Game => true,
            Self::Drill { .. } => purpose == Play,
            Self::Attempt => matches!(purpose, Play | Analysis | TakeBack | Pace),
            Self::Variation => matches!(purpose, Play | Analysis | Autopilot | TakeBack | Pace | Share),
        }
    }

    /// A move here is an answer, so none is made for the person.
    pub fn is_graded(self) -> bool {
        matches!(self, Self::Drill { .. } | Self::Attempt)
    }

    /// For a key that does something in other modes.
    pub fn refusal(self) -> &'static str {
        match self {
            Self::Game => "Not in this game.",
            Self::Drill { .. } => "Not in a drill.",
            Self::Attempt => "Not while you try again.",
            Self::Variation => "Not in a variation.",
        }
    }
}
