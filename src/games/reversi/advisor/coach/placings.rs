//! A tape as the discs that were placed and not taken back.

use crate::console::{Replay, Rules};
use crate::games::reversi::rules::{Move, Position, Reversi, Square};

pub struct Placing {
    pub frame: u32,
    pub before: Position,
    pub square: Square,
}

/// With the game after them.
pub fn final_line(replay: &Replay<Reversi>) -> (Vec<Placing>, Reversi) {
    let (mut placings, mut game) = (Vec::new(), replay.start.clone());
    for (frame, played) in replay.moves.iter() {
        let Ok(event) = game.play(&played) else { continue };
        match (played, game.ply.placed) {
            (Move::Place(_) | Move::Redo, Some(square)) => {
                placings.push(Placing { frame, before: event.before, square })
            }
            _ => drop(placings.pop()),
        }
    }
    (placings, game)
}
