//! What Snake asks of its autopilot.

use super::SnakeCartridge;
use super::advisor::Pilot;
use super::rules::{Snake, Turn};
use crate::console::{Errand, Intent};

/// The turn for the next step, unless one is queued already.
pub fn steer(game: &Snake) -> Option<Errand<SnakeCartridge>> {
    let sight = (!game.has_queued_turn()).then(|| game.sight().clone())?;
    Some(Errand::new("Steering", move |pilot: &mut Pilot, _| {
        let direction = pilot.steer(&sight);
        (direction != sight.heading).then_some(Intent::Play(Turn(direction))).into_iter().collect()
    }))
}

pub fn hint(game: &Snake) -> Errand<SnakeCartridge> {
    let sight = game.sight().clone();
    Errand::new("Thinking", move |pilot: &mut Pilot, _| {
        vec![Intent::Assist("hint"), Intent::Say(format!("Go {}.", pilot.steer(&sight).name()))]
    })
}
