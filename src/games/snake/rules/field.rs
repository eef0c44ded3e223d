//! The ground that the snake crawls on.

use serde::{Deserialize, Serialize};

use crate::console::Direction;

/// Counted from the field's top left. A fatal step may leave the head just outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub x: i8,
    pub y: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ground {
    Free,
    Snake,
    Food,
    Special,
    Dropping,
    Wall,
}

impl Ground {
    pub fn is_fatal(self) -> bool {
        matches!(self, Self::Snake | Self::Dropping | Self::Wall)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub width: usize,
    pub height: usize,
    pub wrap: bool,
    ground: Vec<Ground>,
}

impl Field {
    pub fn new(width: usize, height: usize, wrap: bool) -> Self {
        Self { width, height, wrap, ground: vec![Ground::Free; width * height] }
    }

    /// A cell's place in reading order, unless it lies outside.
    #[inline]
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let (x, y) = (usize::try_from(cell.x).ok()?, usize::try_from(cell.y).ok()?);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        Cell { x: (index % self.width) as i8, y: (index / self.width) as i8 }
    }

    /// In reading order.
    pub fn ground(&self) -> &[Ground] {
        &self.ground
    }

    /// Everything outside is wall.
    #[inline]
    pub fn at(&self, cell: Cell) -> Ground {
        self.index(cell).map_or(Ground::Wall, |index| self.ground[index])
    }

    pub fn set(&mut self, cell: Cell, ground: Ground) {
        if let Some(index) = self.index(cell) {
            self.ground[index] = ground;
        }
    }

    /// The next cell that way, which lies outside if the edge does not wrap.
    #[inline]
    pub fn beside(&self, cell: Cell, direction: Direction) -> Cell {
        let (across, down) = direction.delta();
        let (x, y) = (i32::from(cell.x) + across, i32::from(cell.y) + down);
        let (x, y) =
            if self.wrap { (x.rem_euclid(self.width as i32), y.rem_euclid(self.height as i32)) } else { (x, y) };
        Cell { x: x as i8, y: y as i8 }
    }

    /// The cells that hold `ground`, in reading order.
    pub fn holding(&self, ground: Ground) -> impl Iterator<Item = Cell> {
        self.ground.iter().enumerate().filter(move |&(_, &here)| here == ground).map(|(index, _)| self.cell(index))
    }

    /// For each cell, whether a way leads there from `start` past the walls and droppings.
    pub fn reachable(&self, start: Cell) -> Vec<bool> {
        let mut reached = vec![false; self.ground.len()];
        let mut pending = vec![start];
        while let Some(cell) = pending.pop() {
            let Some(index) = self.index(cell) else { continue };
            if !matches!(self.ground[index], Ground::Wall | Ground::Dropping) && !reached[index] {
                reached[index] = true;
                pending.extend(Direction::ALL.map(|direction| self.beside(cell, direction)));
            }
        }
        reached
    }
}
