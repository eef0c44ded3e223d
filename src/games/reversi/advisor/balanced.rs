//! Random openings that favour neither side.

use super::{Strength, board_of, estimate};
use crate::console::{Cancel, Rng};
use crate::games::reversi::rules::{Position, Square};

const MOVES: usize = 8;
const DEPTH: u32 = 12;
/// In discs at the end.
const LARGEST_LEAD: i32 = 2;

/// Far more than it takes to find a balanced one.
const MOST_RECALLED: usize = 300;

/// The seed's random openings, without end, each with its moves.
fn candidates(seed: u64) -> impl Iterator<Item = (Position, Vec<Square>)> {
    let mut rng = Rng::new(seed);
    let mut play_on = move |(position, mut played): (Position, Vec<Square>)| {
        let moves: Vec<Square> = position.legal_moves().collect();
        played.push(*moves.get(rng.below(moves.len()))?);
        Some((position.placed(*played.last()?).ok()?, played))
    };
    std::iter::repeat_with(move || (0..MOVES).try_fold((Position::START, Vec::new()), |line, _| play_on(line)))
        .flatten()
}

/// `None` only if it is cancelled.
pub fn balanced_opening(seed: u64, cancel: &Cancel) -> Option<Position> {
    for (opening, _) in candidates(seed).filter(|(opening, _)| estimate(opening).abs() <= 2 * LARGEST_LEAD) {
        if Strength::selective(DEPTH).judge(board_of(&opening), cancel)?.discs().abs() <= LARGEST_LEAD {
            return Some(opening);
        }
    }
    None
}

/// The moves that led to an opening of this seed. A tape has only the position.
pub fn moves_to_opening(opening: &Position, seed: u64) -> Option<Vec<Square>> {
    candidates(seed).take(MOST_RECALLED).find(|(found, _)| found == opening).map(|(_, played)| played)
}
