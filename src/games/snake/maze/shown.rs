//! A maze with its marks, as it lies on the screen.

use std::borrow::Cow;

use super::MazeView;
use crate::console::{Direction, Grid, Marks, Scene};
use crate::games::snake::rules::maze::Maze;
use crate::games::snake::rules::maze::board::{Board, Tile};
use crate::games::snake::rules::maze::world::{Crawler, World};
use crate::games::snake::view::bearing::Bearing;
use crate::video::Viewport;

pub struct Shown<'a> {
    pub bearing: Bearing,
    pub world: Cow<'a, World>,
    pub marks: Marks,
    /// The turn that is taken as soon as the ground allows.
    pub queued: Option<Direction>,
    pub look: usize,
    pub period: u32,
}

pub fn bearing(game: &Maze, viewport: Viewport) -> Bearing {
    let Grid { width, height } = game.world.board.grid;
    Bearing::new(width, height, viewport)
}

impl<'a> Shown<'a> {
    pub fn of(Scene { game, marks, viewport, .. }: Scene<'a, MazeView>) -> Self {
        let (bearing, board) = (bearing(game, viewport), &game.world.board);
        let world =
            if bearing.is_turned { Cow::Owned(turned(&game.world, bearing)) } else { Cow::Borrowed(&game.world) };
        let spot = |spot| (spot < board.tiles.len()).then(|| world.board.index(bearing.cell(board.cell(spot))));
        let (marks, queued) = (bearing.marks(marks, spot), game.next_turn().map(|way| bearing.way(way)));
        Self { bearing, world, marks, queued, look: game.look, period: game.period() }
    }
}

fn turned(world: &World, bearing: Bearing) -> World {
    let Grid { width, height } = world.board.grid;
    let mut board = Board { grid: Grid { width: height, height: width }, tiles: world.board.tiles.clone() };
    for (cell, tile) in world.board.cells() {
        board.set(bearing.cell(cell), if let Tile::Arrow(way) = tile { Tile::Arrow(bearing.way(way)) } else { tile });
    }
    let crawler = |crawler: &Crawler| Crawler {
        body: crawler.body.iter().map(|&cell| bearing.cell(cell)).collect(),
        heading: bearing.way(crawler.heading),
        has_moved: crawler.has_moved,
        vacated: crawler.vacated.map(|cell| bearing.cell(cell)),
    };
    World { board, snake: crawler(&world.snake), rivals: world.rivals.iter().map(crawler).collect(), ..*world }
}
