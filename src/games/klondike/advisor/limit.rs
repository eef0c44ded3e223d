//! When a search gives up.

use std::time::{Duration, Instant};

use crate::console::Cancel;

/// How much a search may do before it answers "unknown". Memory is bounded whatever the limit.
#[derive(Clone, Copy, Debug)]
pub enum Limit {
    /// So many states tried. The answer is then the same on every machine.
    Work(u64),
    Time(Duration),
}

impl Limit {
    /// For a player who is waiting: about a second.
    pub const CONSOLE: Self = Self::Work(5_000_000);
}

/// The search reached its limit, or was cancelled.
#[derive(Clone, Copy, Debug)]
pub struct GaveUp;

/// The clock and the cancel flag are looked at once in this many states.
const CHECK_INTERVAL: u64 = 256;

/// Counts a search's work against its limit.
pub struct Meter<'a> {
    work: u64,
    most_work: u64,
    /// The end of the present turn, when several searches take turns.
    turn_ends: u64,
    deadline: Option<Instant>,
    cancel: &'a Cancel,
}

impl<'a> Meter<'a> {
    pub fn new(limit: Limit, cancel: &'a Cancel) -> Self {
        let (most_work, deadline) = match limit {
            Limit::Work(work) => (work, None),
            Limit::Time(time) => (u64::MAX, Instant::now().checked_add(time)),
        };
        Self { work: 0, most_work, turn_ends: most_work, deadline, cancel }
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Allows only `work` more until the next turn starts. Fails if the limit itself has been reached.
    pub fn start_turn(&mut self, work: u64) -> Result<(), GaveUp> {
        self.turn_ends = self.work.saturating_add(work).min(self.most_work);
        self.check()
    }

    /// Counts one state.
    #[inline]
    pub fn tick(&mut self) -> Result<(), GaveUp> {
        self.work += 1;
        if self.work.is_multiple_of(CHECK_INTERVAL) { self.check() } else { Ok(()) }
    }

    #[cold]
    fn check(&self) -> Result<(), GaveUp> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if self.work >= self.turn_ends || is_late || self.cancel.is_cancelled() { Err(GaveUp) } else { Ok(()) }
    }
}
