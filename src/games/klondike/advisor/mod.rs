//! The Klondike solver, and all that is built on it. `docs/klondike-solver.md` describes the methods.
//!
//! It sees the face-down cards and the order of the stock, so its help is never that of a fair player.

mod cards;
mod deals;
mod guide;
mod limit;
mod relaxed;
mod review;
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
pub use guide::{DEAD_END, Guide, is_dead_end};
pub use limit::Limit;
pub use review::{LastWinnable, last_winnable, review};

use super::rules::{Play, Table};
use crate::console::Cancel;
use limit::{GaveUp, Meter};
use search::Search;
use state::State;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These plays win.
    Won(Vec<Play>),
    /// No plays win.
    Lost,
    /// The limit was reached, or the search was cancelled.
    Unknown,
}

/// Decides `table` within `limit`. Shortening a win takes a little longer, within a limit of its own.
pub fn solve(table: &Table, limit: Limit, cancel: &Cancel) -> Verdict {
    match winning_line(table, limit, cancel) {
        Ok(Some(line)) => Verdict::Won(line.into_iter().map(|(_, play)| play).collect()),
        Ok(None) => Verdict::Lost,
        Err(GaveUp) => Verdict::Unknown,
    }
}

/// As [`solve`], but quicker for not giving the plays. `None` is unknown.
pub fn can_win(table: &Table, limit: Limit, cancel: &Cancel) -> Option<bool> {
    let (start, setup) = State::of(table);
    Search::new(&start, setup).run(start, &mut Meter::new(limit, cancel)).ok().map(|plan| plan.is_some())
}

/// The plays of a short win, each with the table that it is made on; `None` if there is no win.
fn winning_line(table: &Table, limit: Limit, cancel: &Cancel) -> Result<Option<Vec<(Table, Play)>>, GaveUp> {
    let (start, setup) = State::of(table);
    let mut search = Search::new(&start, setup);
    let Some(plan) = search.run(start, &mut Meter::new(limit, cancel))? else { return Ok(None) };
    let line = spell::spell(table, &shorten::shorten(start, plan, &mut search, cancel));
    debug_assert!(line.is_some(), "the rules refuse a step of the solver's");
    line.map(Some).ok_or(GaveUp)
}
