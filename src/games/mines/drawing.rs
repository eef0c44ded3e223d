//! Reads the board of a stage: `*` is a mine, `.` is safe, and `s` is the safe cell to start on.

use super::Gesture;
use super::rules::{Grid, Layout, MAX_HEIGHT, MAX_WIDTH, Move};
use crate::console::{Drawing, FormatError, Intent, Options};
use crate::text::quoted;

pub fn read(rows: &[&str]) -> Result<Drawing, FormatError> {
    let grid = Grid { width: rows.first().map_or(0, |row| row.chars().count()), height: rows.len() };
    if !(1..=MAX_WIDTH).contains(&grid.width) || grid.height > MAX_HEIGHT {
        let Grid { width, height } = grid;
        let cause = text!("mines-error-board-size", width, height, max_width = MAX_WIDTH, max_height = MAX_HEIGHT);
        return Err(FormatError::at(if height > MAX_HEIGHT { MAX_HEIGHT + 1 } else { 1 }, cause));
    }
    let (mut mines, mut start) = (Vec::new(), None);
    for (number, row) in (1..).zip(rows) {
        let cells = row.chars().count();
        if cells != grid.width {
            return Err(FormatError::at(number, text!("mines-rows-ragged", number, cells, width = grid.width)));
        }
        for sign in row.chars() {
            match sign {
                's' | 'S' if start.is_some() => {
                    return Err(FormatError::at(number, text!("mines-drawing-second-start")));
                }
                's' | 'S' => start = Some(mines.len()),
                '*' | '.' => {}
                _ => {
                    return Err(FormatError::at(
                        number,
                        text!("mines-drawing-bad-cell", given = quoted(&sign.to_string())),
                    ));
                }
            }
            mines.push(sign == '*');
        }
    }
    let start = start.ok_or_else(|| FormatError::new(text!("mines-drawing-no-start")))?;
    let layout = Layout { grid, mines };
    Ok(Drawing {
        options: Options::default()
            .with("width", grid.width)
            .with("height", grid.height)
            .with("mines", layout.mine_count()),
        opening: vec![Intent::play(Move::Lay(layout.to_string())), Gesture::Start(start).into()],
        first_move: Some(Move::at(Move::Open, grid, start).to_string()),
    })
}
