//! A stage's board: eight rows of eight squares, and perhaps a row that says who moves.

use super::rules::{Position, Side, Square};
use crate::console::{Drawing, FormatError, Options};
use crate::text::{Text, quoted};

const SIDE: usize = 8;

pub fn read(rows: &[&str]) -> Result<Drawing, FormatError> {
    let mut position = Position { black: 0, white: 0, turn: Side::Black };
    for (index, row) in rows.iter().enumerate() {
        let read = match index {
            ..SIDE => read_squares(row, index, &mut position),
            SIDE => read_turn(row).map(|turn| position.turn = turn),
            _ => Err(text!("reversi-drawing-row-count", rows = rows.len())),
        };
        read.map_err(|cause| FormatError::at(index + 1, cause))?;
    }
    if rows.len() < SIDE {
        return Err(FormatError::at(rows.len(), text!("reversi-drawing-row-count", rows = rows.len())));
    }
    if !position.settled().can_move() {
        return Err(FormatError::new(text!("reversi-drawing-over")));
    }
    Ok(Drawing { options: Options::default().with("position", position), ..Drawing::default() })
}

fn read_squares(row: &str, index: usize, position: &mut Position) -> Result<(), Text> {
    let letters: Vec<char> = row.chars().filter(|letter| !letter.is_whitespace()).collect();
    if letters.len() != SIDE {
        return Err(text!("reversi-drawing-row-length", squares = letters.len()));
    }
    for (square, letter) in Square::all().skip(index * SIDE).zip(letters) {
        match letter {
            'X' | 'x' => position.black |= square.bit(),
            'O' | 'o' => position.white |= square.bit(),
            '-' | '.' => {}
            _ => return Err(text!("reversi-error-bad-disc", square, given = quoted(&letter.to_string()))),
        }
    }
    Ok(())
}

fn read_turn(row: &str) -> Result<Side, Text> {
    match row.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        ["x" | "black", "to", "move"] => Ok(Side::Black),
        ["o" | "white", "to", "move"] => Ok(Side::White),
        _ => Err(text!("reversi-drawing-bad-turn", given = quoted(row))),
    }
}
