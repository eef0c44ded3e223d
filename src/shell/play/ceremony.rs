//! Gives each of a result's moments its turn, after the game's own ending.

use std::collections::VecDeque;

use crate::console::{Cue, FRAMES_PER_SECOND};
use crate::ui::{Elements, Moment};

/// The first moment begins so long before the game's own celebration is over.
const OVERLAP_FRAMES: u32 = 50;
/// A key that comes sooner was meant for the game.
pub const DEAF_FRAMES: u32 = FRAMES_PER_SECOND / 2;

pub struct Ceremony {
    /// The one in front is shown once the lead is over.
    moments: VecDeque<Moment>,
    lead: u32,
    frames: u32,
}

impl Ceremony {
    pub fn new(moments: impl IntoIterator<Item = Moment>, celebration: u32) -> Self {
        Self {
            moments: moments.into_iter().collect(),
            lead: celebration.saturating_sub(OVERLAP_FRAMES).max(DEAF_FRAMES + 1),
            frames: 0,
        }
    }

    pub fn is_on(&self) -> bool {
        !self.moments.is_empty()
    }

    /// Called once a frame. Gives the tune of a moment that begins.
    pub fn tick(&mut self) -> Option<Cue> {
        self.frames = self.frames.saturating_add(1);
        if self.frames == self.lead + Moment::FRAMES {
            self.moments.pop_front();
            self.frames = self.lead;
        }
        self.moments.front().filter(|_| self.frames == self.lead).map(|moment| moment.tune)
    }

    /// Goes on to the next moment, and tells whether that has cut one short.
    pub fn skip(&mut self) -> bool {
        let was_shown = self.frames >= self.lead && self.moments.pop_front().is_some();
        if self.frames >= DEAF_FRAMES {
            self.frames = self.lead - 1;
        }
        was_shown
    }

    pub fn lay_out(&self, is_still: bool, list: &mut Elements) {
        if let Some((moment, age)) = self.moments.front().zip(self.frames.checked_sub(self.lead)) {
            moment.lay_out((!is_still).then_some(age), list);
        }
    }
}
