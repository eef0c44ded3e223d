//! Gives each of a result's moments its turn, after the game's own ending.

use std::collections::VecDeque;

use crate::console::{Cue, FRAMES_PER_SECOND};
use crate::ui::{Elements, Moment};

/// The game's own ending and its tune have this long to themselves.
const LEAD_FRAMES: u32 = 70;
/// A key that comes sooner was meant for the game.
pub const DEAF_FRAMES: u32 = FRAMES_PER_SECOND / 2;

pub struct Ceremony {
    /// The one in front is shown once the lead is over.
    moments: VecDeque<Moment>,
    frames: u32,
}

impl Ceremony {
    pub fn new(moments: impl IntoIterator<Item = Moment>) -> Self {
        Self { moments: moments.into_iter().collect(), frames: 0 }
    }

    pub fn is_on(&self) -> bool {
        !self.moments.is_empty()
    }

    /// Called once a frame. Gives the tune of a moment that begins.
    pub fn tick(&mut self) -> Option<Cue> {
        self.frames = self.frames.saturating_add(1);
        if self.frames == LEAD_FRAMES + Moment::FRAMES {
            self.moments.pop_front();
            self.frames = LEAD_FRAMES;
        }
        self.moments.front().filter(|_| self.frames == LEAD_FRAMES).map(|moment| moment.tune)
    }

    /// Goes on to the next moment, and tells whether that has cut one short.
    pub fn skip(&mut self) -> bool {
        let was_shown = self.frames >= LEAD_FRAMES && self.moments.pop_front().is_some();
        if self.frames >= DEAF_FRAMES {
            self.frames = LEAD_FRAMES - 1;
        }
        was_shown
    }

    pub fn lay_out(&self, is_still: bool, list: &mut Elements) {
        if let Some((moment, age)) = self.moments.front().zip(self.frames.checked_sub(LEAD_FRAMES)) {
            moment.lay_out((!is_still).then_some(age), list);
        }
    }
}
