//! The header lines that tell who played an imported game, and when.

use super::Options;
use super::text::{printable, shortened};

pub const PLAYER: &str = "x-player";
pub const BLACK: &str = "x-black";
pub const WHITE: &str = "x-white";
/// As the file spells it. A tape's own `date` is when it was played here.
pub const DATE: &str = "x-date";
pub const EVENT: &str = "x-event";
pub const PLACE: &str = "x-place";
pub const PROGRAM: &str = "x-program";

/// Those that a view may show.
pub const NAMES: [&str; 3] = [PLAYER, BLACK, WHITE];
const LONGEST: usize = 200;

/// Keeps a value from a stranger's file, unless it says nothing.
pub fn note(facts: &mut Options, name: &str, value: &str) {
    if value.chars().any(char::is_alphanumeric) {
        facts.set(name, shortened(value.trim(), LONGEST));
    }
}

/// The players, the date and the event, safe to show. Empty if none is known.
pub fn credits(facts: &Options) -> String {
    let players: Vec<&str> = NAMES.iter().filter_map(|name| facts.get(name)).collect();
    let players = players.join(" v ");
    let parts = [Some(&*players).filter(|players| !players.is_empty()), facts.get(DATE), facts.get(EVENT)];
    printable(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
