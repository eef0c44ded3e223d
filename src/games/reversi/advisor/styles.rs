//! How the characters choose. Each has a liking that decides, and only then asks how good a move is, if it asks at all.

use super::board::{Board, CORNERS, Squares, bit, touching};
use super::evaluation::DISC;
use super::kernel::{Kernel, Portable};
use super::strength::luck;
use super::{Strength, board_of, square_of};
use crate::console::{Arrange, Cancel};
use crate::games::reversi::players::Character;
use crate::games::reversi::rules::{Position, Square};

/// The most that chance adds to a move's score, in discs, for those who only glance at it.
const HUNCH_BLUR: usize = 24;

/// The character's move, unless it has none or is cancelled.
pub fn choose(character: Character, position: &Position, seed: u64, cancel: &Cancel) -> Option<Square> {
    let board = board_of(position);
    let mut rng = luck(seed, board);
    let scored = |strength: Strength| strength.rate(board, cancel).into_iter().map(|(square, it)| (square, it.score));
    let mut moves: Vec<(u8, i32)> = match character {
        Character::Pip | Character::Gus | Character::Dash => {
            Squares(Portable.moves(board)).map(|square| (square, 0)).collect()
        }
        Character::Edie => {
            Squares(Portable.moves(board)).map(|square| (square, count(Portable.flips(board, square)))).collect()
        }
        Character::Hush | Character::Octavia | Character::Todd => scored(Strength::HUNCH).collect(),
        Character::Sage => scored(Strength::MASTER).collect(),
    };
    // Chance is dealt in the order of the squares, so that the order of a search cannot change it.
    moves.arrange_by_key(|&(square, _)| square);
    let has_hunch = matches!(character, Character::Hush | Character::Octavia | Character::Todd);
    let chosen = moves.into_iter().max_by_key(|&(square, score)| {
        let blur = if has_hunch { rng.below(HUNCH_BLUR * DISC as usize) as i32 } else { 0 };
        (liking(character, board, square), score + blur, rng.next_u64())
    });
    square_of(chosen?.0)
}

fn count(set: u64) -> i32 {
    set.count_ones().cast_signed()
}

fn liking(character: Character, board: Board, square: u8) -> i32 {
    let (flips, after) = (Portable.flips(board, square), Portable.play(board, square));
    match character {
        Character::Pip | Character::Sage => 0,
        Character::Gus => count(flips),
        Character::Edie => {
            let (column, row) = (i32::from(square % 8), i32::from(square / 8));
            -column.min(7 - column).min(row).min(7 - row)
        }
        Character::Dash if bit(square) & touching(CORNERS & after.empty()) != 0 => i32::MIN,
        Character::Dash => {
            let steps = |corner: u8| (corner % 8).abs_diff(square % 8) + (corner / 8).abs_diff(square / 8);
            -i32::from(Squares(CORNERS & board.empty()).map(steps).min().unwrap_or(0))
        }
        Character::Hush => -count(flips & touching(after.empty())),
        Character::Octavia => -count(Portable.moves(after)),
        Character::Todd => count(region(bit(square), board.empty())) % 2,
    }
}

/// The empty squares that hang together with these.
fn region(mut squares: u64, empty: u64) -> u64 {
    loop {
        let grown = squares | touching(squares) & empty;
        if grown == squares {
            return squares;
        }
        squares = grown;
    }
}
