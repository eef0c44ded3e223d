//! The maze that a seed makes. Tapes depend on every number and every draw here.
//!
//! Its rooms are 2×2 and all joined, so a snake that keeps to one wall passes every cell: it can always be won.

use super::board::{Board, Tile};
use super::layout::Layout;
use super::world::Crawler;
use crate::console::{Direction, Grid, Rng};
use crate::games::snake::rules::Cell;

const ROOMS: Grid = Grid { width: 8, height: 4 };
/// The first rooms of the top row are joined, and hold nothing but the snake.
const RUNWAY: usize = 4;
const THINGS: [(Tile, usize); 3] = [(Tile::Exit, 1), (Tile::Apple, 6), (Tile::Star, 3)];

fn cell_in(room: usize, across: i8, down: i8) -> Cell {
    let (x, y) = ROOMS.place(room);
    Cell { x: 3 * x as i8 + 1 + across, y: 3 * y as i8 + 1 + down }
}

/// Each pair of neighbouring rooms with the two cells between them: room by room, to the right and then below.
fn partitions() -> Vec<([usize; 2], [Cell; 2])> {
    let mut partitions = Vec::new();
    for room in 0..ROOMS.cells() {
        let (x, y) = ROOMS.place(room);
        if let Some(right) = ROOMS.cell(x + 1, y) {
            partitions.push(([room, right], [cell_in(room, 2, 0), cell_in(room, 2, 1)]));
        }
        if let Some(below) = ROOMS.cell(x, y + 1) {
            partitions.push(([room, below], [cell_in(room, 0, 2), cell_in(room, 1, 2)]));
        }
    }
    partitions
}

pub fn layout(seed: u64) -> Layout {
    let (grid, mut rng) = (Grid { width: 3 * ROOMS.width + 1, height: 3 * ROOMS.height + 1 }, Rng::new(seed));
    let mut board = Board { grid, tiles: vec![Tile::Wall; grid.cells()] };
    for room in 0..ROOMS.cells() {
        for (across, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            board.set(cell_in(room, across, down), Tile::Floor);
        }
    }

    // Rooms with the same number here are joined already.
    let mut regions: Vec<usize> = (0..ROOMS.cells()).map(|room| if room < RUNWAY { 0 } else { room }).collect();
    let mut partitions = partitions();
    let count = partitions.len();
    for &([one, other], cells) in rng.pick(&mut partitions, count) {
        let (kept, merged) = (regions[one], regions[other]);
        let is_needed = kept != merged || other < RUNWAY;
        let tile =
            if is_needed { Tile::Floor } else { [Tile::Floor, Tile::Hedge, Tile::Wall, Tile::Wall][rng.below(4)] };
        for cell in cells {
            board.set(cell, tile);
        }
        for region in regions.iter_mut().filter(|region| **region == merged) {
            *region = kept;
        }
    }

    let things: Vec<Tile> = THINGS.into_iter().flat_map(|(tile, count)| vec![tile; count]).collect();
    let mut rooms: Vec<usize> = (RUNWAY..ROOMS.cells()).collect();
    for (&room, &tile) in rng.pick(&mut rooms, things.len()).iter().zip(&things) {
        let corner = rng.below(4) as i8;
        board.set(cell_in(room, corner % 2, corner / 2), tile);
    }
    let snake = Crawler::new([3, 2, 1].map(|x| Cell { x, y: 1 }).into(), Direction::Right);
    Layout { board, snake, rivals: Vec::new() }
}
