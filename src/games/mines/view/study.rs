//! What a tip and the coach draw on the board.

use super::tiles::{SIZES, Tiles};
use crate::console::{Marks, Scene, Tiling};
use crate::games::mines::MinesView;
use crate::games::mines::rules::{Mines, Move, Tile};
use crate::video::{Canvas, Colour, Point, Rect, widgets};

pub fn tiling(Scene { game, viewport, .. }: Scene<MinesView>) -> Tiling {
    let (grid, room) = (game.grid, viewport.study().inset(1));
    let fits = |side: &i32| grid.width as i32 * side <= room.width && grid.height as i32 * side <= room.height;
    let side = SIZES.into_iter().find(fits).unwrap_or(SIZES[SIZES.len() - 1]);
    Tiling::around(room.centre(), grid, side)
}

/// The board as the player saw it, dimmed away from the marks.
pub fn draw(scene: Scene<MinesView>, screen: &mut Canvas) {
    let Scene { game, marks, viewport, .. } = scene;
    let (grid, tiling) = (game.grid, tiling(scene));
    widgets::backdrop(screen, viewport.study());
    widgets::well(screen, tiling.bounds);
    let moves = marks.moves::<Move>().filter_map(|(shown, _)| shown.cell(grid));
    let mut is_bright = vec![false; grid.cells()];
    for marked in marks.lit.iter().chain(&marks.danger).copied().filter(|&cell| cell < grid.cells()).chain(moves) {
        for near in grid.neighbours(marked).chain([marked]) {
            is_bright[near] = true;
        }
    }
    let is_about_a_move = marks.played.is_some() || marks.better.is_some();
    for (cell, &tile) in game.tiles().iter().enumerate() {
        screen.paste(Tiles::of(tiling.side).face(tile), tiling.area(cell).corner());
        if is_about_a_move && !is_bright[cell] {
            screen.darken(tiling.area(cell));
        }
    }
    draw_marks(game, marks, tiling, screen);
}

pub fn draw_marks(game: &Mines, marks: &Marks, tiling: Tiling, screen: &mut Canvas) {
    let on_board = |&cell: &usize| Some((*game.tiles().get(cell)?, tiling.area(cell)));
    for (tile, area) in marks.danger.iter().filter_map(on_board) {
        if tile.is_open() {
            frame(area, screen);
        } else {
            plate(area, "X", Colour::Maroon, Colour::White, screen);
        }
    }
    for (tile, area) in marks.lit.iter().filter_map(on_board) {
        if tile.is_open() {
            screen.tint(area, Colour::Silver, Colour::Yellow);
            screen.outline(area, Colour::Black);
        } else if tile == Tile::Flagged {
            screen.outline(area, Colour::Yellow);
            dot(area, true, screen);
        } else {
            dot(area, false, screen);
        }
    }
    for (shown, is_better) in marks.moves::<Move>() {
        let Some(cell) = shown.cell(game.grid) else { continue };
        let area = tiling.area(cell);
        // A better guess keeps its dot, since a tick would say that it is safe.
        if is_better && marks.lit.contains(&cell) {
            widgets::ring(screen, area.inset(-1), Colour::Yellow);
            continue;
        }
        let (sign, face, ink) =
            if is_better { ("✓", Colour::Lime, Colour::Black) } else { ("?", Colour::Pink, Colour::Black) };
        if area.width < 16 {
            super::halo(area, face, screen);
        }
        if game.tiles()[cell].is_open() {
            // A chord's number stays in view.
            widgets::ring(screen, area, face);
            let corner = Point::new(area.right() - 2, area.y + 1);
            plate(Rect::around(corner, 11, 11), sign, face, ink, screen);
        } else if !is_better && marks.danger.contains(&cell) {
            plate(area, if area.width >= 24 { "X?" } else { "?" }, Colour::Red, Colour::White, screen);
        } else {
            plate(area, sign, face, ink, screen);
            if marks.lit.contains(&cell) {
                dot(area, true, screen);
            }
        }
    }
}

/// Around a number, which stays in view.
fn frame(area: Rect, screen: &mut Canvas) {
    for inset in -1..=i32::from(area.width >= 24) {
        screen.outline(area.inset(inset), Colour::Red);
    }
}

/// On a covered cell. Beside a flag or another mark, it moves into the corner.
fn dot(area: Rect, is_aside: bool, screen: &mut Canvas) {
    let (diameter, aside) = ((area.width / 3).max(3), if is_aside { area.width / 3 } else { 0 });
    screen.disc(area.centre().offset(aside, -aside), diameter + 2, Colour::Black);
    screen.disc(area.centre().offset(aside, -aside), diameter, Colour::Yellow);
}

fn plate(area: Rect, sign: &str, face: Colour, ink: Colour, screen: &mut Canvas) {
    let area = area.inset(area.width / 12);
    screen.rounded(area, 2, Colour::Black);
    screen.rounded(area.inset(i32::from(area.width > 8)), 2, face);
    match (area.width, sign) {
        (14.., _) => screen.text_centred(area.centre().offset(0, 1), sign, ink),
        (_, "✓") => {
            screen.line(area.centre().offset(-2, 0), area.centre().offset(-1, 1), ink);
            screen.line(area.centre().offset(-1, 1), area.centre().offset(2, -2), ink);
        }
        _ => screen.tiny_text(area.centre(), sign, ink),
    }
}
