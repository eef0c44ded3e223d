//! Boards: 64 squares and the side to move, in one line as in OBF or in eight. Moves may follow, after a `;` as Edax
//! writes them or on the next lines. Anything else after a `;` is a remark.

use super::{Record, content_lines, no_such_game, transcript};
use crate::console::FormatError;
use crate::games::reversi::rules::{Position, Side};
use crate::text::{quoted, shortened};

pub const SIZE_LIMIT: usize = 16 << 20;
/// For black, for white and for an empty square.
const LETTERS: [&[char]; 3] = [&['X', 'x', 'B', 'b', '*'], &['O', 'o', 'W', 'w'], &['-', '.']];

/// How many of the letters before any remark are for black, for white and for an empty square.
fn census(line: &str) -> [usize; 3] {
    LETTERS.map(|known| without_remark(line).chars().take(140).filter(|letter| known.contains(letter)).count())
}

/// Nearly a board, so that a mistyped one still gets this reader's message.
fn is_board(line: &str) -> bool {
    census(line).iter().sum::<usize>() >= 56
}

fn is_row(line: &str) -> bool {
    line.len() < 32
        && census(line).iter().sum::<usize>() == 8
        && line.chars().filter(|letter| !letter.is_whitespace()).count() == 8
}

pub fn is_obf(text: &str) -> bool {
    let lines = || content_lines(text).map(|(_, line)| line);
    // A Minesweeper layout is also made of `*` and `.`, but has no white discs and does not end in a blank and a side.
    let names_side = |line| without_remark(line).split_whitespace().nth(1).is_some();
    lines().next().is_some_and(|line| is_board(line) && (names_side(line) || census(line)[1] > 0))
        || lines().take(7).filter(|line| is_row(line)).count() == 7 && lines().take(8).any(|line| census(line)[1] > 0)
}

/// Each line with the number of its game and its own.
fn lines_by_game(text: &str) -> impl Iterator<Item = (usize, usize, &str)> {
    let (mut game, mut rows) = (0, 0);
    content_lines(text).map(move |(number, line)| {
        game += usize::from(game == 0 || is_board(line) || is_row(line) && rows % 8 == 0);
        rows = if is_row(line) { rows + 1 } else { 0 };
        (game, number, line)
    })
}

/// Reads game number `index`, counted from 1.
pub fn parse(text: &str, index: usize) -> Result<Record, FormatError> {
    FormatError::check_size_of("OBF", text.len(), SIZE_LIMIT)?;
    let lines = lines_by_game(text).skip_while(|&(game, ..)| game < index).take_while(|&(game, ..)| game == index);
    let mut lines = lines.map(|(_, number, line)| (number, line)).peekable();
    let games = || lines_by_game(text).last().map_or(0, |(game, ..)| game);
    let (first, _) = *lines.peek().ok_or_else(|| no_such_game(index, games()))?;
    let (mut board, mut moves) = (String::new(), (first, ""));
    while let Some((number, line)) = lines.next_if(|_| {
        moves.1.is_empty() && board.len() < 2000 && board.split_whitespace().map(str::len).sum::<usize>() <= 64
    }) {
        let (squares, after) = split_moves(line);
        (board, moves) = (board + " " + &shortened(squares, 1000), (number, after));
    }
    let mut record = Record::new(parse_position(&board).map_err(|cause| FormatError::at(first, cause))?);
    for (number, line) in std::iter::once(moves).chain(lines) {
        transcript::play_line(&mut record, line).map_err(|cause| FormatError::at(number, cause))?;
    }
    Ok(record)
}

/// What belongs to the board, and the moves after it.
fn split_moves(line: &str) -> (&str, &str) {
    let (board, remark) = line.split_once(';').unwrap_or((line, ""));
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    match board.as_bytes().windows(2).position(is_square) {
        Some(first) => (board[..first].trim_end().trim_end_matches("1."), &line[first..]),
        // OBF's own remarks are moves with their scores.
        None if transcript::starts_with_a_move(remark) && !remark.contains(':') => (board, remark),
        None => (board, ""),
    }
}

/// Every line's position and whether moves follow it, or what is wrong with it.
pub fn positions(text: &str) -> impl Iterator<Item = Result<(Position, bool), FormatError>> {
    content_lines(text).map(|(number, line)| {
        let position = parse_position(without_remark(line)).map_err(|cause| FormatError::at(number, cause))?;
        Ok((position, !split_moves(line).1.is_empty()))
    })
}

fn without_remark(line: &str) -> &str {
    line.split(';').next().unwrap_or(line)
}

/// GGS shows a board as `[8 squares side]`, and in GGF `BO` stands before that.
fn unwrapped(text: &str) -> &str {
    let text = text.trim();
    let inside = match text.split_once('[') {
        Some((name, rest)) if name.is_empty() || name.eq_ignore_ascii_case("bo") => rest.trim_end_matches(']').trim(),
        _ => text,
    };
    inside.strip_prefix('8').filter(|rest| rest.starts_with(char::is_whitespace)).unwrap_or(inside).trim()
}

/// Reads 64 squares, which blanks may break up, and the side to move. GGF spells a board the same way.
pub(super) fn parse_position(text: &str) -> Result<Position, String> {
    let (text, squares) = (unwrapped(text), |text| str::chars(text).filter(|letter| !letter.is_whitespace()));
    let parts = match squares(text).count() {
        65 => text.char_indices().next_back().map(|(last, _)| text.split_at(last)),
        _ => text.rsplit_once(char::is_whitespace),
    };
    let (board, side) = parts.ok_or(phrase!("reversi-obf-parts").as_str())?;
    if squares(board).count() != 64 {
        return Err(match squares(text).count() {
            64 if side.len() > 1 => text!("reversi-obf-no-side").to_string(),
            _ => text!("reversi-obf-length", count = squares(board).count()).to_string(),
        });
    }
    let turn = match shortened(side, "white".len()).to_ascii_lowercase().as_str() {
        "x" | "*" | "b" | "black" => Side::Black,
        "o" | "w" | "white" => Side::White,
        _ => return Err(text!("reversi-error-bad-side", given = quoted(side)).into()),
    };
    Position::from_letters(squares(board), turn, LETTERS)
}

pub fn write(position: Position) -> String {
    format!("{position};\n")
}
