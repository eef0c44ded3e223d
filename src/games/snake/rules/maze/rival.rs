//! How rivals move. It is part of the rules, so tapes depend on it.

use std::collections::VecDeque;

use super::board::{Board, Tile};
use super::world::World;
use crate::console::Direction;
use crate::games::snake::rules::Cell;

fn bears_a_rival(tile: Tile) -> bool {
    matches!(tile, Tile::Floor | Tile::Mud | Tile::Star)
}

/// For each cell, the steps to the nearest star if no snake were in the way.
fn distances_to_stars(board: &Board) -> Vec<u16> {
    let mut distances = vec![u16::MAX; board.tiles.len()];
    let mut queue: VecDeque<(Cell, u16)> = board.holding(Tile::Star).map(|star| (star, 0)).collect();
    while let Some((cell, distance)) = queue.pop_front() {
        let index = board.index(cell);
        if distances[index] == u16::MAX && bears_a_rival(board.tiles[index]) {
            distances[index] = distance;
            queue.extend(Direction::ALL.map(|way| (board.beside(cell, way), distance + 1)));
        }
    }
    distances
}

/// The cell just ahead of the player is spared, since nobody could turn away in time.
fn is_free(world: &World, cell: Cell) -> bool {
    let World { board, snake, rivals, .. } = world;
    bears_a_rival(board.at(cell))
        && cell != board.beside(snake.head(), snake.heading)
        && !rivals.iter().chain([snake]).any(|crawler| crawler.body.contains(&cell))
}

pub fn move_all(world: &mut World) {
    for place in 0..world.rivals.len() {
        let (board, rival) = (&world.board, &world.rivals[place]);
        let distances = distances_to_stars(board);
        let moves = rival.ways().map(|way| (way, board.beside(rival.head(), way)));
        let free = moves.into_iter().filter(|&(_, cell)| is_free(world, cell));
        let Some((way, cell)) = free.min_by_key(|&(_, cell)| distances[board.index(cell)]) else {
            world.rivals[place].has_moved = false;
            continue;
        };
        world.rivals[place].crawl(way, cell, false);
        if world.board.at(cell) == Tile::Star {
            world.board.set(cell, Tile::Floor);
        }
    }
}
