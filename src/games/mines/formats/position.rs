//! `.mine`, a position: a line such as `30x16x99`, then rows of digits, `H` for covered and `F` for flagged.

use super::{SIZE_LIMIT, check_playable, lines};
use crate::console::FormatError;
use crate::games::mines::rules::{Grid, Mines, Position, Tile};
use crate::text::{quoted, whole_number};

/// Width, height and mines.
fn header(line: &str) -> Option<(Grid, usize)> {
    let mut numbers = line.split(['x', 'X', '×']).map(|word| whole_number(word).map(|number| number as usize));
    let header = (Grid { width: numbers.next()??, height: numbers.next()?? }, numbers.next()??);
    numbers.next().is_none().then_some(header)
}

pub fn is_position(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| header(&line).is_some())
}

/// Flags are read as covered cells: the solver never trusts them.
pub fn parse(text: &str) -> Result<Position, FormatError> {
    FormatError::check_size(text.len(), SIZE_LIMIT)?;
    let mut lines = lines(text);
    let (line, first) = lines.next().ok_or_else(|| FormatError::new(text!("mines-position-empty")))?;
    let no_header = || FormatError::at(line, text!("mines-position-bad-size", given = quoted(&first)));
    let (grid, mines) = header(&first).ok_or_else(no_header)?;
    check_playable(grid).map_err(|cause| FormatError::at(line, cause))?;
    if mines > grid.cells() {
        return Err(FormatError::at(line, text!("mines-position-too-many-mines", mines, cells = grid.cells())));
    }

    let mut numbers = Vec::with_capacity(grid.cells());
    for (line, row) in lines {
        if numbers.len() == grid.cells() {
            return Err(FormatError::at(line, text!("mines-position-too-many-rows", rows = grid.height)));
        }
        numbers.extend(read_row(&row, grid.width).map_err(|cause| FormatError::at(line, cause))?);
    }
    if numbers.len() < grid.cells() {
        let rows = numbers.len() / grid.width;
        return Err(FormatError::new(text!("mines-position-too-few-rows", rows, height = grid.height)));
    }
    Ok(Position { grid, mines, numbers })
}

fn read_row(row: &str, width: usize) -> Result<Vec<Option<u8>>, String> {
    let cell = |letter: char| match letter.to_ascii_uppercase() {
        '0'..='8' => Ok(Some(letter as u8 - b'0')),
        'H' | 'F' | '?' => Ok(None),
        _ => Err(text!("mines-position-bad-cell", given = quoted(&letter.to_string())).into()),
    };
    let cells = row.chars().try_fold(0, |cells, letter| cell(letter).map(|_| cells + 1))?;
    if cells != width {
        return Err(text!("mines-position-row-length", cells, width).into());
    }
    row.chars().map(cell).collect()
}

/// The format has no letter for an opened mine, so one is written as covered.
pub fn write(game: &Mines) -> String {
    let rows = game.grid.rows(|cell| match game.tiles()[cell] {
        Tile::Number(number) => char::from(b'0' + number),
        Tile::Flagged => 'F',
        Tile::Covered | Tile::Exploded => 'H',
    });
    format!("{}x{}x{}\n{}\n", game.grid.width, game.grid.height, game.mines, rows.join("\n"))
}
