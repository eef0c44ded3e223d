//! The tip, live analysis, the review and the grade of a second try. All rest on one [`Judgement`] of a position.
//! `docs/snake-coach.md` is the guide.

mod blame;
mod dots;
mod drills;
mod food;
mod grade;
mod ideas;
mod judgement;
mod meals;
mod review;
mod steps;
mod tip;

pub use drills::DRILLS;
pub use grade::grade;
pub use judgement::Judgement;
pub use review::review;
pub use tip::tip;

use crate::console::Direction;
use crate::games::snake::rules::{Ground, Sight};
use crate::text::Text;

/// What lies in the cell that a step enters.
fn ahead(sight: &Sight, way: Direction) -> Ground {
    sight.field.at(sight.field.beside(sight.head(), way))
}

/// What a fatal step runs into.
fn obstacle(sight: &Sight, way: Direction) -> Text {
    match ahead(sight, way) {
        Ground::Wall => text!("snake-obstacle-wall"),
        Ground::Dropping => text!("snake-obstacle-dropping"),
        _ => text!("snake-obstacle-body"),
    }
}

fn cells(count: usize) -> Text {
    text!("snake-cells", cells = count)
}
