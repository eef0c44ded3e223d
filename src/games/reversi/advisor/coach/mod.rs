//! The tip, the review and the grade of a second try. All rest on one [`Judgement`] of a position.
//! `docs/reversi-coach.md` is the guide.

mod drills;
mod judgement;
mod reason;
mod remarks;
mod review;
mod tip;

pub use drills::DRILLS;
pub use judgement::Judgement;
pub use reason::Feature;
pub use review::{grade, review};
pub use tip::tip;

use crate::games::reversi::rules::{Side, Square};
use crate::text::Text;

/// The name of whoever plays this side.
fn name(side: Side) -> Text {
    match side {
        Side::Black => text!("reversi-coach-black"),
        Side::White => text!("reversi-coach-white"),
    }
}

fn squares(set: u64) -> impl Iterator<Item = Square> {
    Square::all().filter(move |square| set & square.bit() != 0)
}

/// As [`crate::console::Marks`] numbers them.
fn spots(set: u64) -> Vec<usize> {
    squares(set).map(Square::index).collect()
}
