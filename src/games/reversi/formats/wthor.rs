//! WTHOR, the French federation's database of games: a header of 16 bytes, then 68 bytes a game.

use super::{Ending, Record, Turn, no_such_game};
use crate::console::{FormatError, facts};
use crate::games::reversi::rules::{Position, Square};

pub const SIZE_LIMIT: usize = 64 << 20;
const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
/// Where the header gives the size of the board, as 8 or as 0.
const BOARD_SIZE_AT: usize = 12;
const YEAR_AT: usize = 10;
/// Where a game gives black's discs at its end.
const SCORE_AT: usize = 6;
/// Where a game's moves begin, after its players and scores.
const MOVES_AT: usize = 8;

/// There is no magic number, but the count of games matches the length. A file that was cut short is known by its
/// date and its first move instead.
pub fn is_wthor(bytes: &[u8]) -> bool {
    let Some((header, games)) = bytes.split_first_chunk::<HEADER_BYTES>() else { return false };
    let count = game_count(header);
    let has_date = matches!(header, [19 | 20, 0..=99, 1..=12, 1..=31, ..]);
    let opens = matches!(games.get(MOVES_AT), Some(34 | 43 | 56 | 65));
    let fits = count.checked_mul(GAME_BYTES) == Some(games.len());
    matches!(header[BOARD_SIZE_AT], 0 | 8) && (fits && (count > 0 || has_date) || has_date && opens)
}

fn game_count(header: &[u8; HEADER_BYTES]) -> usize {
    u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize
}

/// Reads game number `index`, counted from 1.
pub fn parse(bytes: &[u8], index: usize) -> Result<Record, FormatError> {
    FormatError::check_size_of("WTHOR", bytes.len(), SIZE_LIMIT)?;
    let (header, games) =
        bytes.split_first_chunk().ok_or_else(|| FormatError::new(text!("reversi-wthor-no-header")))?;
    if !matches!(header[BOARD_SIZE_AT], 0 | 8) {
        return Err(FormatError::new(text!("reversi-wthor-board-size", size = header[BOARD_SIZE_AT])));
    }
    if !(1..=game_count(header)).contains(&index) {
        return Err(no_such_game(index, game_count(header)));
    }
    let game = games.as_chunks::<GAME_BYTES>().0.get(index - 1);
    let game = game.ok_or_else(|| FormatError::new(text!("reversi-wthor-cut-short", index)))?;
    let mut record = read_game(game).map_err(|cause| FormatError::new(text!("reversi-wthor-in-game", index, cause)))?;
    let year = u16::from_le_bytes([header[YEAR_AT], header[YEAR_AT + 1]]);
    if year > 0 {
        record.facts.set(facts::DATE, year);
    }
    Ok(record)
}

fn read_game(game: &[u8; GAME_BYTES]) -> Result<Record, String> {
    let mut record = Record::new(Position::START);
    // The names are in other files of the database, so only their numbers can be kept.
    for (fact, &number) in ["x-wthor-tournament", "x-wthor-black", "x-wthor-white"].into_iter().zip(game.as_chunks().0)
    {
        record.facts.set(fact, u16::from_le_bytes(number));
    }
    record.ending = Ending::of_lead(2 * i32::from(game[SCORE_AT]) - 64);
    let moves = &game[MOVES_AT..];
    let played = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    for &code in &moves[..played] {
        let square = Square::at(i32::from(code % 10) - 1, i32::from(code / 10) - 1);
        let square = square.ok_or_else(|| record.at_next_move(&text!("reversi-wthor-bad-square", code)))?;
        record.play(None, Turn::Place(square))?;
    }
    Ok(record)
}
