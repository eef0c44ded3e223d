//! Logistello's games, one a line: `+d3-c3+c4`, with the mover's sign before each square, and `: +04 10` for the result.

use super::{Ending, Record, content_lines, no_such_game};
use crate::console::FormatError;
use crate::games::reversi::rules::{Position, Side};
use crate::text::quoted;

pub const SIZE_LIMIT: usize = 64 << 20;

pub fn is_logistello(text: &str) -> bool {
    content_lines(text)
        .next()
        .is_some_and(|(_, line)| matches!(line.as_bytes(), [b'+', b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..]))
}

/// Reads game number `index`, counted from 1.
pub fn parse(text: &str, index: usize) -> Result<Record, FormatError> {
    FormatError::check_size_of("Logistello", text.len(), SIZE_LIMIT)?;
    let line = index.checked_sub(1).and_then(|skip| content_lines(text).nth(skip));
    let (number, line) = line.ok_or_else(|| no_such_game(index, content_lines(text).count()))?;
    parse_line(line).map_err(|cause| FormatError::at(number, cause))
}

fn parse_line(line: &str) -> Result<Record, String> {
    let (mut record, (mut moves, result)) = (Record::new(Position::START), line.split_once(':').unwrap_or((line, "")));
    while let Some(sign) = moves.chars().next() {
        let side = match sign {
            '+' => Side::Black,
            '-' => Side::White,
            _ => return Err(record.at_next_move(&text!("reversi-logistello-no-sign", given = quoted(moves)))),
        };
        let square;
        (square, moves) = moves[1..].split_at(moves[1..].find(['+', '-']).unwrap_or(moves.len() - 1));
        record.play_word(Some(side), square.trim())?;
    }
    record.ending = result.split_whitespace().next().and_then(|lead| Ending::of_lead(lead.parse().ok()?));
    match result.split_whitespace().find(|word| word.parse::<i32>().is_err()) {
        Some(word) => Err(text!("reversi-logistello-left-over", given = quoted(word)).into()),
        None => Ok(record),
    }
}
