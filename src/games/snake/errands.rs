//! What Snake asks of its autopilot.

use super::advisor::Pilot;
use super::rules::{Snake, Turn};
use super::{Gesture, SnakeView};
use crate::console::{Errand, Intent};

/// The turn for the next step, unless one is queued already.
pub fn steer(game: &Snake) -> Option<Errand<SnakeView>> {
    let sight = (!game.has_queued_turn()).then(|| game.sight().clone())?;
    Some(Errand::new("Steering", move |pilot: &mut Pilot, _| {
        let direction = pilot.steer(&sight);
        (direction != sight.heading).then_some(Intent::Play(Turn(direction))).into_iter().collect()
    }))
}

pub fn hint(game: &Snake) -> Errand<SnakeView> {
    let (sight, queued) = (game.sight().clone(), game.has_queued_turn().then(|| game.next_heading()));
    Errand::new("Thinking", move |pilot: &mut Pilot, _| {
        let way = queued.unwrap_or_else(|| pilot.steer(&sight));
        let words = if queued.is_some() { "It is already turning" } else { "The autopilot would go" };
        let message = format!("{words} {}. Steer to go on.", way.name());
        vec![Intent::Assist("hint"), Intent::Gesture(Gesture::Hint(Turn(way))), Intent::Say(message)]
    })
}
