//! Where the mines are, and the measures that the community takes of a board.

use std::collections::VecDeque;
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::Grid;
use crate::console::Rng;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub grid: Grid,
    pub mines: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measures {
    /// 3BV: the fewest clicks that clear the board without chording.
    pub bbbv: usize,
    pub openings: usize,
    pub islands: usize,
}

impl Layout {
    /// The cells that may hold a mine when `start` is opened first, in reading order.
    pub fn allowed(grid: Grid, mines: usize, start: usize, opening: bool) -> Vec<usize> {
        let mut spared = vec![start];
        if opening && grid.cells() - 1 - grid.neighbours(start).count() >= mines {
            spared.extend(grid.neighbours(start));
        }
        (0..grid.cells()).filter(|cell| !spared.contains(cell)).collect()
    }

    /// The rules' own draw. There are fewer mines than cells.
    pub fn random(grid: Grid, mines: usize, start: usize, opening: bool, rng: &mut Rng) -> Self {
        let mut layout = Self { grid, mines: vec![false; grid.cells()] };
        for &cell in rng.pick(&mut Self::allowed(grid, mines, start, opening), mines) {
            layout.mines[cell] = true;
        }
        layout
    }

    /// Rows of `*` and `.`, if there are any and they are all as long.
    pub fn from_rows<'a>(rows: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let rows: Vec<&str> = rows.into_iter().collect();
        let grid = Grid { width: rows.first()?.len(), height: rows.len() };
        let is_row = |row: &&str| row.len() == grid.width && row.bytes().all(|letter| b"*.".contains(&letter));
        (grid.width > 0 && rows.iter().all(is_row)).then(|| Self {
            grid,
            mines: rows.iter().flat_map(|row| row.bytes()).map(|letter| letter == b'*').collect(),
        })
    }

    pub fn rows(&self) -> Vec<String> {
        self.grid.rows(|cell| if self.mines[cell] { '*' } else { '.' })
    }

    pub fn mine_count(&self) -> usize {
        self.mines.iter().filter(|&&mine| mine).count()
    }

    /// The mines around `cell`.
    pub fn number(&self, cell: usize) -> u8 {
        self.grid.neighbours(cell).filter(|&around| self.mines[around]).count() as u8
    }

    pub fn measures(&self) -> Measures {
        let (zero, lone) = self.zeros_and_lone_numbers();
        let openings = self.groups(zero, |_| true);
        let bbbv = openings + lone.iter().filter(|&&lone| lone).count();
        Measures { bbbv, openings, islands: self.groups(lone, |_| true) }
    }

    /// The part of the 3BV that has been opened.
    pub fn solved_bbbv(&self, is_open: impl Fn(usize) -> bool) -> usize {
        let (zero, lone) = self.zeros_and_lone_numbers();
        self.groups(zero, &is_open) + (0..lone.len()).filter(|&cell| lone[cell] && is_open(cell)).count()
    }

    /// For each cell that counts in the 3BV, the first cell of its click: all the zeros of an opening share one.
    pub fn clicks_by_cell(&self) -> Vec<Option<usize>> {
        let (zero, lone) = self.zeros_and_lone_numbers();
        let mut clicks: Vec<_> = lone.into_iter().enumerate().map(|(cell, is_lone)| is_lone.then_some(cell)).collect();
        self.flood(zero, |first, cell| clicks[cell] = Some(first));
        clicks
    }

    /// A lone number touches no zero, so it needs a click of its own.
    fn zeros_and_lone_numbers(&self) -> (Vec<bool>, Vec<bool>) {
        let cells = 0..self.grid.cells();
        let zero: Vec<bool> = cells.clone().map(|cell| !self.mines[cell] && self.number(cell) == 0).collect();
        let lone = |cell: usize| !self.mines[cell] && !zero[cell] && !self.grid.neighbours(cell).any(|near| zero[near]);
        let lone = cells.map(lone).collect();
        (zero, lone)
    }

    /// Counts the 8-connected groups of `members` whose cells all pass the test.
    fn groups(&self, members: Vec<bool>, passes: impl Fn(usize) -> bool) -> usize {
        let (mut groups, mut failed) = (0, None);
        self.flood(members, |first, cell| {
            groups += usize::from(cell == first);
            groups -= usize::from(!passes(cell) && failed.replace(first) != Some(first));
        });
        groups
    }

    /// Visits each of `members`, group by group, with the first cell of its group.
    fn flood(&self, members: Vec<bool>, mut visit: impl FnMut(usize, usize)) {
        let mut unseen = members;
        for first in 0..unseen.len() {
            // Breadth first, so that only the rim of a large group waits.
            let mut pending: VecDeque<usize> =
                std::mem::take(&mut unseen[first]).then_some(first).into_iter().collect();
            while let Some(cell) = pending.pop_front() {
                visit(first, cell);
                pending.extend(self.grid.neighbours(cell).filter(|&near| std::mem::take(&mut unseen[near])));
            }
        }
    }
}

/// As `lay` spells it.
impl Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.rows().join("/"))
    }
}
