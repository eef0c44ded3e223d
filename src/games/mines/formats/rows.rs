//! Layouts as text, `*` for a mine and `.` for a safe cell: one row a line, or one layout a line with `/` between rows.

use std::borrow::Cow;

use super::{SIZE_LIMIT, lines};
use crate::console::FormatError;
use crate::games::mines::rules::{Grid, Layout};
use crate::text::quoted;

/// Whether the first line is mostly a layout's letters, so that one with a slip in it is still told what is wrong.
pub fn is_rows(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| {
        // A Reversi position may be written with the same two letters, but has white discs too.
        let others = line.chars().filter(|letter| !"*./".contains(*letter)).count();
        others == 0 || (others == 1 && line.len() > 2 && !line.contains(['O', 'o', 'w', 'W']))
    })
}

/// The layouts of a file, which are all good. They stay text, since a small one takes many times the room of its line.
pub struct Layouts<'a>(Cow<'a, str>);

impl Layouts<'_> {
    pub fn iter(&self) -> impl Iterator<Item = Layout> {
        layouts(&self.0).flatten()
    }

    /// Blocks of rows are read as one board, though each may have been meant as its own.
    pub fn doubt(&self) -> Option<FormatError> {
        let (mut above, mut rows_in_block) = (0, 0);
        for (number, _) in lines(&self.0).take_while(|(_, line)| !line.contains('/')) {
            if number > above + 1 && rows_in_block > 1 {
                let cause = text!("mines-rows-doubt");
                return Some(FormatError::at(number, cause));
            }
            rows_in_block = if number == above + 1 { rows_in_block + 1 } else { 1 };
            above = number;
        }
        None
    }
}

pub fn parse<'a>(text: impl Into<Cow<'a, str>>) -> Result<Layouts<'a>, FormatError> {
    let text = text.into();
    FormatError::check_size(text.len(), SIZE_LIMIT)?;
    for layout in layouts(&text) {
        layout?;
    }
    Ok(Layouts(text))
}

fn layouts(text: &str) -> Box<dyn Iterator<Item = Result<Layout, FormatError>> + '_> {
    if lines(text).any(|(_, line)| line.contains('/')) {
        Box::new(lines(text).map(|(number, line)| layout_of(line.split('/').map(|row| (number, row)))))
    } else {
        Box::new(std::iter::once(layout_of(lines(text))))
    }
}

/// Each row comes with the number of its line.
fn layout_of(rows: impl Iterator<Item = (usize, impl AsRef<str>)>) -> Result<Layout, FormatError> {
    let mut layout = Layout { grid: Grid { width: 0, height: 0 }, mines: Vec::new() };
    for (line, row) in rows {
        let (row, grid) = (row.as_ref(), &mut layout.grid);
        if let Some(letter) = row.matches(|letter| letter != '*' && letter != '.').next() {
            return Err(FormatError::at(line, text!("mines-rows-bad-cell", given = quoted(letter))));
        }
        grid.height += 1;
        if row.is_empty() {
            return Err(FormatError::at(line, text!("mines-rows-empty-row", number = grid.height)));
        } else if grid.height == 1 {
            grid.width = row.len();
        } else if row.len() != grid.width {
            let (cells, number) = (row.len(), grid.height);
            return Err(FormatError::at(line, text!("mines-rows-ragged", number, cells, width = grid.width)));
        }
        layout.mines.extend(row.bytes().map(|letter| letter == b'*'));
    }
    layout.mines.shrink_to_fit();
    if layout.mines.is_empty() { Err(FormatError::new(text!("mines-rows-none"))) } else { Ok(layout) }
}
