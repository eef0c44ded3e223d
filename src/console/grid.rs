//! A board of cells, where it lies on the screen, and the cursor on it. A cell is its index in reading order.

use serde::{Deserialize, Serialize};

use super::{Input, Mouse, Pointer};
use crate::video::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub fn cells(self) -> usize {
        self.width * self.height
    }

    /// Such a board is turned where the screen is upright.
    pub fn is_wide(self) -> bool {
        self.width > self.height
    }

    pub fn cell(self, x: usize, y: usize) -> Option<usize> {
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// Column and row.
    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    /// The up to eight cells around `cell`, in reading order.
    #[inline]
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        let (x, y) = self.place(cell);
        let (mut around, mut count) = ([0; 8], 0);
        for row in y.saturating_sub(1)..(y + 2).min(self.height) {
            for column in x.saturating_sub(1)..(x + 2).min(self.width) {
                if (column, row) != (x, y) {
                    around[count] = row * self.width + column;
                    count += 1;
                }
            }
        }
        around.into_iter().take(count)
    }

    /// One letter for each cell, as rows of text.
    pub fn rows(self, letter: impl Fn(usize) -> char) -> Vec<String> {
        (0..self.height).map(|y| (0..self.width).map(|x| letter(y * self.width + x)).collect()).collect()
    }
}

/// A grid of square cells on the screen.
#[derive(Clone, Copy)]
pub struct Tiling {
    pub grid: Grid,
    /// Of one cell, in pixels.
    pub side: i32,
    pub bounds: Rect,
    /// Half a turn, so that the first cell lies at the bottom right.
    pub is_turned: bool,
    /// A quarter turn clockwise, so that the first cell lies at the top right and its row runs downwards.
    pub is_upended: bool,
}

impl Tiling {
    pub const fn around(centre: Point, grid: Grid, side: i32) -> Self {
        let bounds = Rect::around(centre, grid.width as i32 * side, grid.height as i32 * side);
        Self { grid, side, bounds, is_turned: false, is_upended: false }
    }

    pub const fn upended_around(centre: Point, grid: Grid, side: i32) -> Self {
        let bounds = Rect::around(centre, grid.height as i32 * side, grid.width as i32 * side);
        Self { grid, side, bounds, is_turned: false, is_upended: true }
    }

    /// The columns and rows of the screen.
    pub fn shown(&self) -> Grid {
        if self.is_upended { Grid { width: self.grid.height, height: self.grid.width } } else { self.grid }
    }

    /// A cell's column and row on the screen.
    pub fn place(&self, cell: usize) -> Point {
        let (x, y) = self.grid.place(self.counterpart(cell));
        let (x, y) = (x as i32, y as i32);
        if self.is_upended { Point::new(self.grid.height as i32 - 1 - y, x) } else { Point::new(x, y) }
    }

    /// The cell in a column and a row of the screen.
    fn cell_in(&self, x: usize, y: usize) -> Option<usize> {
        let (x, y) = if self.is_upended { (y, self.grid.height.checked_sub(x + 1)?) } else { (x, y) };
        Some(self.counterpart(self.grid.cell(x, y)?))
    }

    /// The mouse in hundredths of a cell, along the board's own rows and columns whether or not it is upended.
    pub fn pointer(&self, mouse: Mouse) -> Pointer {
        let Rect { x, y, .. } = self.bounds;
        let upended = |point: Point| Point::new(x + point.y - y, y + self.bounds.right() - 1 - point.x);
        Pointer::of(
            if self.is_upended { mouse.map(upended) } else { mouse },
            self.bounds.part(0, 0, self.side, self.side),
        )
    }

    /// Where such a pointer is on the screen.
    pub fn pointed(&self, pointer: Pointer) -> Point {
        let Point { x, y } = pointer.on(Rect::new(0, 0, self.side, self.side));
        self.bounds.corner() + if self.is_upended { Point::new(self.bounds.width - 1 - y, x) } else { Point::new(x, y) }
    }

    /// The cell that lies where this one would if the board were not turned, and the other way round.
    fn counterpart(&self, cell: usize) -> usize {
        if self.is_turned { (self.grid.width * self.grid.height - 1).saturating_sub(cell) } else { cell }
    }

    pub fn area(&self, cell: usize) -> Rect {
        let Point { x, y } = self.place(cell);
        Rect::at(self.bounds.corner().offset(x * self.side, y * self.side), self.side, self.side)
    }

    pub fn cell_at(&self, point: Point) -> Option<usize> {
        let within = self.bounds.contains(point).then(|| point - self.bounds.corner())?;
        self.cell_in((within.x / self.side) as usize, (within.y / self.side) as usize)
    }

    /// Where an input puts the cursor, if it is one that does: a step, a leap of `leap` cells, or the mouse.
    pub fn aim(&self, cursor: usize, input: Input, leap: i32) -> Option<usize> {
        let ((across, down), cells) = match input {
            Input::Step(direction, _) => (direction.delta(), 1),
            Input::Leap(direction, _) => (direction.delta(), leap),
            Input::Mouse(mouse) => return self.cell_at(mouse.point()),
            _ => return None,
        };
        let along = |at: usize, by: i32, size: usize| at.saturating_add_signed((by * cells) as isize).min(size - 1);
        let (Point { x, y }, shown) = (self.place(cursor), self.shown());
        self.cell_in(along(x as usize, across, shown.width), along(y as usize, down, shown.height))
    }
}
