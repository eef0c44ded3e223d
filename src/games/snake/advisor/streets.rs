//! One-way streets, on which a snake can never shut itself in.
//!
//! The field is cut into blocks of 2×2 cells, each a clockwise roundabout. From a cell the snake either goes on round
//! its block or straight across into the next:
//!
//! ```text
//!     ↑       ↑
//!     a → b → e → f →
//!     ↑   ↓   ↑   ↓
//!   ← d ← c ← h ← g
//!         ↓       ↓
//! ```
//!
//! Cells come in pairs that share the same two exits, as `b` and `h` share `c` and `e`. The body can have used only one
//! of the two, by way of the other cell of the pair, so the head always finds an exit that is free or that the tail is
//! just leaving.
//!
//! With an odd width or height, the last blocks are three cells long, and some of their cells have one exit.
//! With both odd, no round trip covers the field:
//! the last block's centre and its far corner are then *twins*, two ways past the same spot.

use crate::console::Direction;
use crate::games::snake::rules::{Cell, Field, Ground, Sight};

/// A cell's index in reading order. The number after the last cell stands for every wall.
pub type Spot = u16;

pub struct Streets {
    /// The exits of each cell: round its block, and across into the next or into the wall.
    exits: Vec<[Spot; 2]>,
    /// The four neighbours of each cell, in the order of [`Direction::ALL`].
    neighbours: Vec<[Spot; 4]>,
    pub twins: Option<[Spot; 2]>,
}

impl Streets {
    pub fn new(field: &Field) -> Self {
        let cells = || (0..field.ground().len()).map(|index| field.cell(index));
        let beside = |cell, direction| spot(field, field.beside(cell, direction));
        let exits = |cell| exit_directions(field, cell).map(|way| way.map_or(wall(field), |way| beside(cell, way)));
        let (right, bottom) = (field.width as i8 - 1, field.height as i8 - 1);
        let twins = [Cell { x: right, y: bottom }, Cell { x: right - 1, y: bottom - 1 }].map(|cell| spot(field, cell));
        Self {
            exits: cells().map(exits).collect(),
            neighbours: cells().map(|cell| Direction::ALL.map(|direction| beside(cell, direction))).collect(),
            twins: (field.width % 2 == 1 && field.height % 2 == 1).then_some(twins),
        }
    }

    /// The number of spots, with the wall.
    pub fn spots(&self) -> usize {
        self.exits.len() + 1
    }

    #[inline]
    pub fn exits(&self, from: Spot) -> [Spot; 2] {
        self.exits[usize::from(from)]
    }

    #[inline]
    pub fn neighbours(&self, of: Spot) -> [Spot; 4] {
        self.neighbours[usize::from(of)]
    }

    #[inline]
    pub fn leads(&self, from: Spot, to: Spot) -> bool {
        self.exits(from).contains(&to)
    }

    #[inline]
    pub fn other_exit(&self, from: Spot, taken: Spot) -> Spot {
        let [round, across] = self.exits(from);
        if taken == round { across } else { round }
    }

    pub fn direction(&self, from: Spot, to: Spot) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.neighbours(from)[direction as usize] == to)
    }

    /// Whether the whole body lies along the streets, which is what their promise rests on.
    pub fn carry(&self, sight: &Sight) -> bool {
        let body = body_from_tail(sight);
        let on_both_twins = self.twins.is_some_and(|twins| twins.iter().all(|twin| body.contains(twin)));
        !on_both_twins && body.windows(2).all(|pair| self.leads(pair[0], pair[1]))
    }
}

/// Round the block, and across into the next.
fn exit_directions(field: &Field, cell: Cell) -> [Option<Direction>; 2] {
    let ((x, right), (y, bottom)) = (place_in_block(cell.x, field.width), place_in_block(cell.y, field.height));
    let round = match (x, y) {
        (0, 1..) => Direction::Up,
        (_, 0) if x < right => Direction::Right,
        _ if y < bottom => Direction::Down,
        _ => Direction::Left,
    };
    // The two lanes between blocks always lie side by side, in the first two rows or columns.
    let across = match (x, y) {
        (0, 0) => Some(Direction::Up),
        (0, 1) => Some(Direction::Left),
        (_, 0) if x == right => Some(Direction::Right),
        (1, _) if y == bottom => Some(Direction::Down),
        // Into the twin at the centre.
        (2, 1) if bottom == 2 => Some(Direction::Left),
        _ => None,
    };
    [Some(round), across]
}

/// The place of a column or a row within its block, and that block's last place.
fn place_in_block(coordinate: i8, size: usize) -> (usize, usize) {
    match (coordinate as usize + 3).checked_sub(size) {
        Some(place) if size % 2 == 1 => (place, 2),
        _ => (coordinate as usize % 2, 1),
    }
}

fn wall(field: &Field) -> Spot {
    field.ground().len() as Spot
}

pub fn spot(field: &Field, cell: Cell) -> Spot {
    field.index(cell).filter(|_| field.at(cell) != Ground::Wall).map_or(wall(field), |index| index as Spot)
}

pub fn body_from_tail(sight: &Sight) -> Vec<Spot> {
    sight.body.iter().rev().map(|&cell| spot(&sight.field, cell)).collect()
}
