//! Bounds on work. Counting work rather than time gives every machine the same answers.

use super::Unsolved;
use crate::console::Cancel;

/// The work that a task may still do. One unit is about one edge of a trellis, some tens of nanoseconds.
pub struct Budget<'a> {
    left: usize,
    cancel: &'a Cancel,
}

impl<'a> Budget<'a> {
    /// Enough for any one count that fits in memory.
    pub const ONE_COUNT: usize = 6_000_000;

    pub fn new(work: usize, cancel: &'a Cancel) -> Self {
        Self { left: work, cancel }
    }

    /// Allows `work` from now on, whatever was left.
    pub fn reset(&mut self, work: usize) {
        self.left = work;
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Unsolved> {
        self.left = self.left.saturating_sub(work);
        if self.cancel.is_cancelled() {
            Err(Unsolved::Cancelled)
        } else if self.left == 0 {
            Err(Unsolved::TooTangled)
        } else {
            Ok(())
        }
    }
}
