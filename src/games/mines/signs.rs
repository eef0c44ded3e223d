//! The coach's marks that say more than "lit". Their spots are numbered on from the last cell, a board for each sign.

use super::rules::Grid;

/// The most mines that a number needs, and the most steps of a chain that get a letter.
const MOST: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The one cell or flag that the words are about.
    Ring,
    /// A mine that a pattern shows.
    Mine,
    /// On a number: the mines that it needs besides the known ones.
    Needs(usize),
    /// What this step of a chain would make of the cell, counted from 0.
    WouldBeMine(usize),
    WouldBeSafe(usize),
}

impl Sign {
    fn all() -> impl Iterator<Item = Self> {
        let counted =
            (0..=MOST).flat_map(|count| [Self::Needs, Self::WouldBeMine, Self::WouldBeSafe].map(|of| of(count)));
        [Self::Ring, Self::Mine].into_iter().chain(counted)
    }

    /// The spot of this sign on a cell. A count that is too high leaves the cell merely lit.
    pub fn on(self, cell: usize, grid: Grid) -> usize {
        cell + grid.cells() * Self::all().position(|sign| sign == self).map_or(0, |board| board + 1)
    }

    /// The sign that a spot stands for, and its cell.
    pub fn at(spot: usize, grid: Grid) -> Option<(Self, usize)> {
        let board = spot.checked_div(grid.cells())?.checked_sub(1)?;
        Some((Self::all().nth(board)?, spot % grid.cells()))
    }
}

/// The name of a chain's step.
pub fn letter(step: usize) -> String {
    ('A'..='Z').nth(step).map(String::from).unwrap_or_default()
}
