//! What Reversi asks of its engine.

use super::rules::{Move, Reversi};
use super::{Gesture, ReversiView, advisor};
use crate::console::{Clock, Errand, Intent};

/// The level that plays for a person who has switched the autopilot on.
const AUTOPILOT_LEVEL: u8 = 7;
/// The computer lets the last move be seen before it thinks, and a pass for longer.
const COURTESY_FRAMES: u32 = 45;

pub fn next_move(game: &Reversi, clock: Clock, autopilot: bool) -> Option<Errand<ReversiView>> {
    let (position, seed) = (game.position(), game.seed);
    let level = game.level(position.turn).or(autopilot.then_some(AUTOPILOT_LEVEL))?;
    let wait = if game.ply.after_pass { 2 * COURTESY_FRAMES } else { COURTESY_FRAMES };
    (clock.since(clock.changed) >= wait).then(|| {
        Errand::new("Thinking", move |_, cancel| {
            advisor::choose(&position, level, seed, cancel)
                .map(|square| Intent::Play(Move::Place(square)))
                .into_iter()
                .collect()
        })
    })
}

pub fn hint(game: &Reversi) -> Errand<ReversiView> {
    let position = game.position();
    Errand::new("Thinking", move |_, cancel| {
        let Some(&best) = advisor::rate_moves(&position, cancel).first() else { return Vec::new() };
        let outlook = match (best.exact, best.discs) {
            (true, 0) => "it draws with best play".to_owned(),
            (true, discs) => {
                format!("it {} by {} with best play", if discs > 0 { "wins" } else { "loses" }, discs.abs())
            }
            (false, 0) => "about even at the end".to_owned(),
            (false, discs) => format!("about {discs:+} discs at the end"),
        };
        let text = format!("Play {}: {outlook}.", best.square);
        vec![Intent::Assist("hint"), Intent::Gesture(Gesture::Hint(best.square)), Intent::Say(text)]
    })
}
