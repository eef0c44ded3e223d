//! Sixty frames a second. minifb's own limiter sleeps from frame to frame, and so loses a frame or so each second.

use std::ops::Range;
use std::time::{Duration, Instant};

use crate::console::FRAMES_PER_SECOND;

/// A shorter delay is made up for. After a longer one, such as a suspend, racing on would lose the player's game.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);

pub struct FrameClock {
    /// Deadlines are counted from here, so that no error adds up.
    start: Instant,
    frames: u64,
}

impl FrameClock {
    pub fn starting(start: Instant) -> Self {
        Self { start, frames: 0 }
    }

    /// The sixtieth of a second that belongs to the next frame. The frame is due at its end; wherever in it the
    /// frame starts, the rate stays the same.
    pub fn next_turn(&mut self, now: Instant) -> Range<Instant> {
        if now > self.deadline(self.frames + 1) + LONGEST_CATCH_UP {
            *self = Self::starting(now);
        }
        self.frames += 1;
        self.deadline(self.frames - 1)..self.deadline(self.frames)
    }

    fn deadline(&self, frame: u64) -> Instant {
        self.start + Duration::from_secs(frame) / FRAMES_PER_SECOND
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_has_its_frames_however_early_each_starts() {
        let start = Instant::now();
        let (mut clock, mut turn) = (FrameClock::starting(start), start..start);
        for _ in 0..216_000 {
            turn = clock.next_turn(turn.start);
        }
        assert_eq!(turn.end - start, Duration::from_secs(3600));
    }

    #[test]
    fn a_short_stall_is_made_up_for_and_a_long_one_is_not() {
        let start = Instant::now();
        let [short, long] = [50, 5000].map(|stall| start + Duration::from_millis(stall));
        assert_eq!(FrameClock::starting(start).next_turn(short).start, start);
        assert_eq!(FrameClock::starting(start).next_turn(long).start, long);
    }
}
