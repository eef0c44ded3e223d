//! A set of a cell's neighbours, as bits.

use crate::games::mines::rules::Grid;

/// Some of the eight cells around a centre. The cell at offset (`dx`, `dy`) is bit `8 * (dy + 1) + (dx + 1)`: with a
/// byte to a row, a patch is moved about the board by shifting it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch(u32);

/// The bit of the centre itself.
const CENTRE: u32 = 9;

impl Patch {
    /// The neighbours of `cell` that are on the board.
    pub fn around(grid: Grid, cell: usize) -> Self {
        let (x, y) = grid.place(cell);
        let row = u32::from(x > 0) | 0b010 | u32::from(x + 1 < grid.width) << 2;
        let rows = u32::from(y > 0) | 1 << 8 | u32::from(y + 1 < grid.height) << 16;
        Self((row * rows) & !(1 << CENTRE))
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn toggle(&mut self, other: Self) {
        self.0 ^= other.0;
    }

    /// The cells of this patch when it lies around `centre`, in reading order.
    pub fn cells(self, grid: Grid, centre: usize) -> impl Iterator<Item = usize> {
        self.links(grid, centre).map(|(cell, _)| cell)
    }

    /// Each cell of the patch, with the one-cell patch that leads from it back to `centre`.
    pub fn links(self, grid: Grid, centre: usize) -> impl Iterator<Item = (usize, Self)> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            let (column, row) = (bit as usize % 8, bit as usize / 8);
            Some((centre + row * grid.width + column - grid.width - 1, Self(1 << (2 * CENTRE - bit))))
        })
    }

    /// Both patches less the cells that they share, when the centre of `other` is (`dx`, `dy`) away, two at most.
    pub fn without_overlap(self, other: Self, (dx, dy): (i32, i32)) -> (Self, Self) {
        let moved = |patch: Self, by: i32| (u64::from(patch.0) << (18 + by) >> 18) as u32;
        let offset = 8 * dy + dx;
        (Self(self.0 & !moved(other, offset)), Self(other.0 & !moved(self, -offset)))
    }
}
