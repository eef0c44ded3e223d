//! How fast a live game's time passes: at some pace, or only as far as a key lets it.

use super::{Live, Pace};
use crate::console::{Action, Assist, Cue, FRAMES_PER_SECOND, Tempo};

/// A step ends with the next change to the game, or else after so long.
const LONGEST_STEP: u32 = 2 * FRAMES_PER_SECOND;

pub struct Throttle {
    pub pace: Pace,
    pub is_stepping: bool,
    /// The frames that a key has let pass, unless the game changes sooner.
    allowed: u32,
}

impl Throttle {
    pub const OPEN: Self = Self { pace: Pace::OF_A_GAME, is_stepping: false, allowed: 0 };

    pub fn step(&mut self, action: Action) {
        self.is_stepping = true;
        self.allowed = match action {
            Action::FRAME_ON => 1,
            Action::STEP_ON => LONGEST_STEP,
            _ => 0,
        };
    }

    /// From frame by frame, either way leads back to the pace that there was.
    pub fn change_pace(&mut self, by: isize) {
        if !std::mem::take(&mut self.is_stepping) {
            self.pace.change(by);
        }
    }

    /// The help that it is giving. In a board game, a faster clock is none.
    pub fn assist(&self, tempo: &Tempo) -> Option<Assist> {
        if self.is_stepping {
            return Some(Assist::FrameAdvance);
        }
        (self.pace.is_slow() || tempo.real_time && !self.pace.is_true()).then_some(Assist::Speed)
    }

    pub fn is_open(&self) -> bool {
        !self.is_stepping && self.pace.is_true()
    }

    /// Lets one of the window's frames pass.
    pub fn run(&mut self, live: &mut Live) -> Option<Cue> {
        if !self.is_stepping || live.game().status().has_ended() {
            let cue = (0..self.pace.frames()).fold(None, |cue, _| live.advance().or(cue));
            return cue.filter(|_| self.pace.is_heard());
        }
        live.listen();
        let mut cue = None;
        while self.allowed > 0 {
            let before = live.game().clock();
            cue = live.advance().or(cue);
            let after = live.game().clock();
            if after.now == before.now {
                // The computer's move is late, and the frame waits for it.
                break;
            }
            self.allowed = if after.revision == before.revision { self.allowed - 1 } else { 0 };
        }
        cue
    }
}
