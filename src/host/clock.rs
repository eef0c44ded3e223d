//! Sixty frames a second. minifb's own limiter sleeps from frame to frame, and so loses a frame or so each second.

use std::time::{Duration, Instant};

use super::platform::LISTENS_PER_FRAME;
use crate::console::FRAMES_PER_SECOND;

/// A shorter delay is made up for. After a longer one, such as a suspend, racing on would lose the player's game.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);

pub struct FrameClock {
    /// Deadlines are counted from here, so that no error adds up.
    start: Instant,
    frames: u32,
}

impl FrameClock {
    pub fn new() -> Self {
        Self { start: Instant::now(), frames: 0 }
    }

    /// Sleeps until the next frame is due. Calls `listen` at the end, and on some platforms on the way.
    pub fn wait(&mut self, mut listen: impl FnMut()) {
        if self.frames == FRAMES_PER_SECOND {
            *self = Self { start: self.start + Duration::from_secs(1), frames: 0 };
        }
        if Instant::now() > self.deadline(LISTENS_PER_FRAME) + LONGEST_CATCH_UP {
            *self = Self::new();
        }
        for part in 1..=LISTENS_PER_FRAME {
            std::thread::sleep(self.deadline(part).saturating_duration_since(Instant::now()));
            listen();
        }
        self.frames += 1;
    }

    fn deadline(&self, part: u32) -> Instant {
        let parts = self.frames * LISTENS_PER_FRAME + part;
        self.start + Duration::from_secs(parts.into()) / (FRAMES_PER_SECOND * LISTENS_PER_FRAME)
    }
}
