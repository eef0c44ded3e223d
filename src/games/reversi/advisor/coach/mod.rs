//! The tip, the review and the grade of a second try. All rest on one [`Judgement`] of a position.
//! `docs/reversi-coach.md` is the guide.

mod accuracy;
mod drills;
mod grade;
mod judgement;
mod placings;
mod reason;
mod remarks;
mod review;
mod tip;

pub use accuracy::Accuracy;
pub use drills::DRILLS;
pub use grade::grade;
pub use judgement::Judgement;
pub use reason::Reason;
pub use review::review;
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
