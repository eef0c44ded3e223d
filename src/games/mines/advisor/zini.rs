//! ZiNi: the clicks that clear a board when flags and chords are used greedily, by someone who sees the mines.

use std::cmp::Reverse;

use crate::games::mines::rules::Layout;

struct Board<'a> {
    layout: &'a Layout,
    /// For each cell that counts in the 3BV, which click it belongs to: all the zeros of an opening share one.
    clicks: Vec<Option<usize>>,
    /// Opened or, for a mine, flagged.
    is_done: Vec<bool>,
}

/// Chords at the cell that saves most, the first of equals, as long as one loses nothing; or else opens the first cell
/// that needs a click.
pub fn zini(layout: &Layout) -> usize {
    let (grid, mut clicks) = (layout.grid, 0);
    let mut board = Board { layout, clicks: layout.clicks_by_cell(), is_done: vec![false; grid.cells()] };
    let numbers: Vec<usize> =
        (0..grid.cells()).filter(|&cell| !layout.mines[cell] && layout.number(cell) > 0).collect();
    while let Some(first) = (0..grid.cells()).find(|&cell| board.needs_click(cell).is_some()) {
        let best = numbers.iter().filter_map(|&cell| Some((board.saving(cell)?, Reverse(cell)))).max();
        let Some((_, Reverse(cell))) = best else {
            clicks += 1;
            board.open(first);
            continue;
        };
        clicks += board.cost(cell);
        grid.neighbours(cell).chain([cell]).for_each(|near| board.open(near));
    }
    clicks
}

impl Board<'_> {
    fn needs_click(&self, cell: usize) -> Option<usize> {
        self.clicks[cell].filter(|_| !self.is_done[cell])
    }

    /// Opening the cell, flagging its mines, and the chord.
    fn cost(&self, cell: usize) -> usize {
        let flags = self.layout.grid.neighbours(cell).filter(|&near| self.layout.mines[near] && !self.is_done[near]);
        usize::from(!self.is_done[cell]) + flags.count() + 1
    }

    /// The clicks that a chord here saves, unless it loses some.
    fn saving(&self, cell: usize) -> Option<usize> {
        let (mut done, mut count) = ([0; 9], 0);
        for click in self.layout.grid.neighbours(cell).chain([cell]).filter_map(|near| self.needs_click(near)) {
            if !done[..count].contains(&click) {
                done[count] = click;
                count += 1;
            }
        }
        (count > 0).then(|| count.checked_sub(self.cost(cell)))?
    }

    fn open(&mut self, cell: usize) {
        let mut pending = vec![cell];
        while let Some(cell) = pending.pop() {
            if !std::mem::replace(&mut self.is_done[cell], true)
                && !self.layout.mines[cell]
                && self.layout.number(cell) == 0
            {
                pending.extend(self.layout.grid.neighbours(cell));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chord_is_used_only_where_it_loses_nothing() {
        let clicks = |rows: &str| zini(&Layout::from_rows(rows.split('/')).unwrap());
        // Eight lone numbers: a click, the flag and a chord open five, and two more chords the rest.
        assert_eq!(clicks(".../.*./..."), 5);
        assert_eq!((clicks("*../.../..."), clicks(".*."), clicks("...")), (1, 2, 1));
    }
}
