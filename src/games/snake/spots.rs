//! How tips and the coach number cells: in reading order, with a border of one cell for the wall around the field.

use super::rules::{Cell, Field};

pub fn spot(field: &Field, cell: Cell) -> usize {
    (cell.y + 1) as usize * (field.width + 2) + (cell.x + 1) as usize
}

pub fn cell(field: &Field, spot: usize) -> Option<Cell> {
    let (column, row) = (spot % (field.width + 2), spot / (field.width + 2));
    (row < field.height + 2).then(|| Cell { x: column as i8 - 1, y: row as i8 - 1 })
}
