//! What the coach draws on a maze, in the signs of the other modes.

use super::shown::Shown;
use crate::games::snake::rules::maze::board::Tile;
use crate::games::snake::rules::{Cell, Turn};
use crate::games::snake::view::marks::{SHORTEST_WITH_TAIL, arrow, cross, query, query_on_stripes, stripes, tail};
use crate::games::snake::view::within;
use crate::video::{Canvas, Colour};

/// What only the snake's motion would tell: its tail, and a turn that is waiting.
pub fn draw_standing(Shown { world, queued, .. }: &Shown, side: i32, field: &mut Canvas) {
    let body = &world.snake.body;
    if world.ending.is_some() {
        return;
    }
    if let Some(&end) = body.back().filter(|_| body.len() >= SHORTEST_WITH_TAIL) {
        tail(within(end, side), world.eating, field);
    }
    if let Some(way) = *queued {
        arrow(within(world.board.beside(world.snake.head(), way), side), way, Colour::White, field);
    }
}

/// All but the dots. `side` is that of a cell.
pub fn draw(shown @ Shown { world, marks, .. }: &Shown, side: i32, field: &mut Canvas) {
    let board = &world.board;
    let cells = |spots: &[usize]| -> Vec<Cell> {
        spots.iter().filter(|&&spot| spot < board.tiles.len()).map(|&spot| board.cell(spot)).collect()
    };
    let danger = cells(&marks.danger);
    let is_crash = |cell: Cell| match board.at(cell) {
        Tile::Wall | Tile::Water | Tile::Hedge => true,
        Tile::Spikes(_) => danger.last() == Some(&cell),
        Tile::Apple | Tile::Exit | Tile::Door => danger.len() == 1,
        _ => {
            danger.last() == Some(&cell)
                && [&world.snake].into_iter().chain(&world.rivals).any(|any| any.body.contains(&cell))
        }
    };
    for &cell in danger.iter().filter(|&&cell| !is_crash(cell)) {
        stripes(within(cell, side), field);
    }
    for star in cells(&marks.lit).into_iter().filter(|&cell| board.at(cell) == Tile::Star) {
        for (margin, colour) in [(3, Colour::Black), (2, Colour::White), (1, Colour::White), (0, Colour::Black)] {
            field.outline(within(star, side).inset(-margin), colour);
        }
    }
    draw_standing(shown, side, field);
    // A key does nothing yet while the ground steers, or another is waiting.
    for (Turn(way), is_better) in marks.moves().filter(|_| world.forced_way().is_none() && shown.queued.is_none()) {
        let cell = board.beside(world.snake.head(), way);
        if is_better {
            arrow(within(cell, side), way, Colour::Lime, field);
        } else if !danger.contains(&cell) {
            query(within(cell, side).inset(1), field);
        } else if !is_crash(cell) {
            query_on_stripes(within(cell, side), field);
        }
    }
    for &cell in danger.iter().filter(|&&cell| is_crash(cell)) {
        let area = within(cell, side);
        if matches!(board.at(cell), Tile::Apple | Tile::Exit | Tile::Spikes(_)) {
            // In the middle it would hide what it is about.
            field.outline(area.inset(-1), Colour::Red);
            cross(area.inset(side / 5).offset(side / 2, -side / 2), field);
        } else {
            cross(area.inset(side / 5), field);
        }
    }
}
