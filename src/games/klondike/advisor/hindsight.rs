//! Looking back with every card known: where a game stopped being winnable.

use super::can_win;
use crate::console::Cancel;
use crate::games::klondike::rules::Table;

/// The work for each of the few positions that are tried.
pub const WORK: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastWinnable {
    /// The last position in which the solver found a win, if it found any.
    pub index: Option<usize>,
    /// False if the solver could not decide the position after that one, which may be winnable too.
    pub certain: bool,
}

/// Finds the last winnable position of a `line` in which each follows from the one before.
pub fn last_winnable(line: &[Table], cancel: &Cancel) -> LastWinnable {
    bisect(line.len(), |index| line[index], cancel)
}

/// What follows a lost position is lost, so halving finds the turning point.
pub fn bisect(positions: usize, table_at: impl Fn(usize) -> Table, cancel: &Cancel) -> LastWinnable {
    let (mut open, mut certain) = (0..positions, true);
    // The end comes first, since a game that can still be won needs nothing more.
    let mut probe = positions.saturating_sub(1);
    while !open.is_empty() {
        match can_win(&table_at(probe), WORK, cancel) {
            Some(true) => open.start = probe + 1,
            verdict => (open.end, certain) = (probe, verdict.is_some()),
        }
        probe = open.start.midpoint(open.end);
    }
    LastWinnable { index: open.start.checked_sub(1), certain }
}
