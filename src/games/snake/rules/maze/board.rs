//! What lies in a maze, cell by cell. Its edges wrap.

use serde::{Deserialize, Serialize};

use crate::console::{Direction, Grid};
use crate::games::snake::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tile {
    Floor,
    Wall,
    Hedge,
    Water,
    Bridge,
    Mud,
    Ice,
    Arrow(Direction),
    /// With whether they rise while the others are down.
    Spikes(bool),
    /// With its number, from 1.
    Portal(u8),
    Door,
    Key,
    Apple,
    Star,
    Exit,
}

/// As they are drawn in a layout, and digested.
pub const SIGNS: [(char, Tile); 21] = [
    ('.', Tile::Floor),
    ('#', Tile::Wall),
    ('%', Tile::Hedge),
    ('w', Tile::Water),
    ('b', Tile::Bridge),
    ('~', Tile::Mud),
    ('=', Tile::Ice),
    ('^', Tile::Arrow(Direction::Up)),
    ('v', Tile::Arrow(Direction::Down)),
    ('<', Tile::Arrow(Direction::Left)),
    ('>', Tile::Arrow(Direction::Right)),
    ('x', Tile::Spikes(false)),
    ('+', Tile::Spikes(true)),
    ('1', Tile::Portal(1)),
    ('2', Tile::Portal(2)),
    ('3', Tile::Portal(3)),
    ('d', Tile::Door),
    ('k', Tile::Key),
    ('a', Tile::Apple),
    ('*', Tile::Star),
    ('e', Tile::Exit),
];

impl Tile {
    pub fn sign(self) -> char {
        SIGNS.iter().find(|&&(_, tile)| tile == self).map_or('?', |&(sign, _)| sign)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub grid: Grid,
    /// In reading order.
    pub tiles: Vec<Tile>,
}

impl Board {
    pub fn index(&self, cell: Cell) -> usize {
        cell.y as usize * self.grid.width + cell.x as usize
    }

    pub fn cell(&self, index: usize) -> Cell {
        let (x, y) = self.grid.place(index);
        Cell { x: x as i8, y: y as i8 }
    }

    pub fn at(&self, cell: Cell) -> Tile {
        self.tiles[self.index(cell)]
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let index = self.index(cell);
        self.tiles[index] = tile;
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.tiles.iter().enumerate().map(|(index, &tile)| (self.cell(index), tile))
    }

    pub fn holding(&self, wanted: Tile) -> impl Iterator<Item = Cell> {
        self.tiles.iter().enumerate().filter(move |&(_, &tile)| tile == wanted).map(|(index, _)| self.cell(index))
    }

    pub fn beside(&self, cell: Cell, way: Direction) -> Cell {
        let (across, down) = way.delta();
        let along = |at: i8, by: i32, size: usize| (i32::from(at) + by).rem_euclid(size as i32) as i8;
        Cell { x: along(cell.x, across, self.grid.width), y: along(cell.y, down, self.grid.height) }
    }

    /// Where a head that enters this cell comes to lie: there, or at a portal's other end.
    pub fn landing(&self, cell: Cell) -> Cell {
        match self.at(cell) {
            portal @ Tile::Portal(_) => self.holding(portal).find(|&end| end != cell).unwrap_or(cell),
            _ => cell,
        }
    }
}
