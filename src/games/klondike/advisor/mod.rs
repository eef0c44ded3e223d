//! Klondike's computer players, and all that is built on them. `docs/klondike-solver.md` describes the methods.
//!
//! What takes a [`Table`] sees the face-down cards and the order of the stock. What takes a [`fair::Sight`] does not.

mod cards;
pub mod coach;
mod deals;
pub mod fair;
mod guide;
mod hindsight;
mod progress;
mod relaxed;
mod search;
mod seen;
mod shorten;
mod spell;
mod state;
mod tableau;
mod talon;
#[cfg(test)]
mod tests;

pub use deals::{Difficulty, winnable_deal};
pub use guide::Guide;
pub use hindsight::{LastWinnable, last_winnable};
pub use progress::is_dead_end;

use super::rules::{Play, Table};
use crate::console::{Budget, Cancel, Stopped};
use search::Search;
use spell::Line;
use state::State;

/// The states that a search may try for a player who is waiting: about a second's worth.
pub const CONSOLE_WORK: u64 = 5_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These plays win.
    Won(Vec<Play>),
    /// No plays win.
    Lost,
    /// The limit was reached, or the search was cancelled.
    Unknown,
}

/// Decides `table` within `budget`, in states tried. Shortening a win has a budget of its own, which `cancel` ends.
pub fn solve(table: &Table, budget: Budget, cancel: &Cancel) -> Verdict {
    match winning_line(table, budget, cancel) {
        Ok(Some(line)) => Verdict::Won(line.into_iter().map(|(_, play)| play).collect()),
        Ok(None) => Verdict::Lost,
        Err(_) => Verdict::Unknown,
    }
}

/// As [`solve`] with a budget of `work`, but quicker for not giving the plays. `None` is unknown.
pub fn can_win(table: &Table, work: u64, cancel: &Cancel) -> Option<bool> {
    let (start, setup) = State::of(table);
    Search::new(&start, setup).run(start, &mut Budget::new(work, cancel)).ok().map(|plan| plan.is_some())
}

/// A short win, or `None` if there is no win.
fn winning_line(table: &Table, mut budget: Budget, cancel: &Cancel) -> Result<Option<Line>, Stopped> {
    let (start, setup) = State::of(table);
    let mut search = Search::new(&start, setup);
    let Some(plan) = search.run(start, &mut budget)? else { return Ok(None) };
    let line = spell::spell(table, &shorten::shorten(start, plan, &mut search, cancel));
    debug_assert!(line.is_some(), "the rules refuse a step of the solver's");
    line.map(Some).ok_or(Stopped::Spent)
}
