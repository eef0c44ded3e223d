//! Random openings that favour neither side.

use super::{Strength, board_of, estimate};
use crate::console::{Cancel, Rng};
use crate::games::reversi::rules::{Position, Square};

const MOVES: usize = 8;
const DEPTH: u32 = 12;
/// In discs at the end.
const LARGEST_LEAD: i32 = 2;

/// `None` only if it is cancelled.
pub fn balanced_opening(seed: u64, cancel: &Cancel) -> Option<Position> {
    let mut rng = Rng::new(seed);
    let mut random_move = |position: Position| {
        let moves: Vec<Square> = position.legal_moves().collect();
        position.placed(*moves.get(rng.below(moves.len()))?).ok()
    };
    loop {
        let opening = (0..MOVES).try_fold(Position::START, |position, _| random_move(position));
        let Some(opening) = opening.filter(|opening| estimate(opening).abs() <= 2 * LARGEST_LEAD) else { continue };
        if Strength::selective(DEPTH).judge(board_of(&opening), cancel)?.discs().abs() <= LARGEST_LEAD {
            return Some(opening);
        }
    }
}
