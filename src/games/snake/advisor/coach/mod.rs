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

/// A step as a sentence has it.
fn going(sight: &Sight, way: Direction) -> String {
    if way == sight.heading { "going straight on".to_owned() } else { format!("turning {way}") }
}

fn capitalised(mut words: String) -> String {
    words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    words
}

/// What a fatal step runs into.
fn obstacle(sight: &Sight, way: Direction) -> &'static str {
    match sight.field.at(sight.field.beside(sight.head(), way)) {
        Ground::Wall => "the wall",
        Ground::Dropping => "a dropping",
        _ => "the body",
    }
}
