//! Bounds on work. Counting work rather than time gives every machine the same answers.

use super::Cancel;

/// Why a search stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    Spent,
    Cancelled,
}

/// The work that a search has done and may do, in units of its own choosing.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    spent: u64,
    limit: u64,
    cancel: &'a Cancel,
}

impl<'a> Budget<'a> {
    pub fn new(work: u64, cancel: &'a Cancel) -> Self {
        Self { spent: 0, limit: work, cancel }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Allows `work` from now on, whatever was left.
    pub fn allow(&mut self, work: u64) {
        self.limit = self.spent.saturating_add(work);
    }

    /// Runs `part` on at most `work` of what is left.
    pub fn within<T>(&mut self, work: u64, part: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.limit;
        self.limit = whole.min(self.spent.saturating_add(work));
        let outcome = part(self);
        self.limit = whole;
        outcome
    }

    #[inline(always)]
    pub fn count(&mut self, work: u64) {
        self.spent += work;
    }

    #[inline(always)]
    pub fn check(&self) -> Result<(), Stopped> {
        if self.cancel.is_cancelled() {
            return Err(Stopped::Cancelled);
        }
        if self.spent < self.limit { Ok(()) } else { Err(Stopped::Spent) }
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.count(work as u64);
        self.check()
    }

    /// Spends one unit in a hot loop, where only one call in 256 can afford the check.
    #[inline]
    pub fn tick(&mut self) -> Result<(), Stopped> {
        self.count(1);
        if self.spent.is_multiple_of(256) { self.check() } else { Ok(()) }
    }
}
