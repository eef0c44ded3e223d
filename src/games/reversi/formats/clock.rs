//! A side's clock, as the engine protocols set it.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    pub left: Duration,
    /// Added after each move.
    pub increment: Duration,
    /// What each move may take once nothing is left: GTP's byo-yomi.
    pub overtime: Duration,
}

impl Clock {
    pub fn charge(&mut self, spent: Duration) {
        self.left = self.left.saturating_sub(spent).saturating_add(self.increment);
    }

    /// The time for one move: a fair share, with some kept back for the way to the other program.
    pub fn allowance(&self, empties: u32) -> Duration {
        (self.left / (empties / 2 + 3)).saturating_add(self.overtime / 2)
    }
}

/// From `90`, `1.5`, `1:30` or `1:00:00`.
pub fn parse_time(text: &str) -> Option<Duration> {
    let mut seconds = 0.0;
    for part in text.split(':') {
        seconds = seconds * 60.0 + part.trim().parse::<f64>().ok()?;
    }
    Duration::try_from_secs_f64(seconds.max(0.0)).ok()
}
