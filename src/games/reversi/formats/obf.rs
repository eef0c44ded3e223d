//! OBF: one position a line, as 64 squares, a blank and the side to move. What follows a `;` is a remark.

use super::{Record, content_lines, no_such_game};
use crate::console::FormatError;
use crate::console::text::{quoted, shortened};
use crate::games::reversi::rules::{Position, Side};

pub const SIZE_LIMIT: usize = 16 << 20;
/// For black, for white and for an empty square.
const LETTERS: [&[char]; 3] = [&['X', 'x', 'B', 'b', '*'], &['O', 'o', 'W', 'w'], &['-', '.']];

/// Whether the first line is nearly a board with discs on it, so that a mistyped one still gets this reader's message.
pub fn is_obf(text: &str) -> bool {
    content_lines(text).next().is_some_and(|(_, line)| {
        let count = |known: &[char]| without_remark(line).chars().take(128).filter(|c| known.contains(c)).count();
        let [black, white, empty] = LETTERS.map(count);
        // A row of a Minesweeper layout is also made of `*` and `.`, but does not end in a blank and a side.
        let names_side = without_remark(line).split_whitespace().nth(1).is_some();
        black + white + empty >= 56 && (names_side || white > 0)
    })
}

/// Reads position number `index`, counted from 1, as a game without moves.
pub fn parse(text: &str, index: usize) -> Result<Record, FormatError> {
    FormatError::check_size(text.len(), SIZE_LIMIT, "OBF's")?;
    let line = index.checked_sub(1).and_then(|skip| content_lines(text).nth(skip));
    parse_line(line.ok_or_else(|| no_such_game(index, content_lines(text).count()))?).map(Record::new)
}

/// Every line's position, or what is wrong with it.
pub fn positions(text: &str) -> impl Iterator<Item = Result<Position, FormatError>> {
    content_lines(text).map(parse_line)
}

fn parse_line((number, line): (usize, &str)) -> Result<Position, FormatError> {
    parse_position(without_remark(line)).map_err(|cause| FormatError::at(number, cause))
}

fn without_remark(line: &str) -> &str {
    line.split(';').next().unwrap_or(line)
}

/// Reads 64 squares, which blanks may break up, and the side to move. GGF spells a board the same way.
pub(super) fn parse_position(text: &str) -> Result<Position, String> {
    let Some((board, side)) = text.trim().rsplit_once(char::is_whitespace) else {
        return Err("a position needs 64 squares, a blank and the side to move".to_owned());
    };
    let letters = board.chars().filter(|letter| !letter.is_whitespace());
    if letters.clone().count() != 64 {
        return Err(format!("the board has {} squares instead of 64", letters.count()));
    }
    let turn = match shortened(side, "white".len()).to_ascii_lowercase().as_str() {
        "x" | "*" | "b" | "black" => Side::Black,
        "o" | "w" | "white" => Side::White,
        _ => return Err(format!("the side to move is X or O, not {}", quoted(side))),
    };
    Position::from_letters(letters, turn, LETTERS)
}

pub fn write(position: Position) -> String {
    format!("{position};\n")
}
