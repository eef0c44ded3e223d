//! The tip, live analysis, the review and the grade of a second try. All rest on one [`Judgement`] of a position.
//! `docs/snake-coach.md` is the guide.

mod blame;
mod drills;
mod judgement;
mod review;
mod steps;
mod tip;

pub use drills::DRILLS;
pub use judgement::Judgement;
pub use review::{grade, review};
pub use tip::tip;

use crate::console::Direction;
use crate::games::snake::rules::{Ground, Sight};
use crate::text::Text;

/// The argument `way` of a message that names a step.
fn steering(sight: &Sight, way: Direction) -> String {
    if way == sight.heading { "straight".to_owned() } else { way.to_string() }
}

/// The name of a step, within a sentence.
fn going(sight: &Sight, way: Direction) -> Text {
    text!("snake-step", way = steering(sight, way))
}

/// The name of a step, at the start of a sentence.
fn subject(sight: &Sight, way: Direction) -> Text {
    text!("snake-step-as-subject", way = steering(sight, way))
}

/// What a fatal step runs into.
fn obstacle(sight: &Sight, way: Direction) -> Text {
    match sight.field.at(sight.field.beside(sight.head(), way)) {
        Ground::Wall => text!("snake-obstacle-wall"),
        Ground::Dropping => text!("snake-obstacle-dropping"),
        _ => text!("snake-obstacle-body"),
    }
}
