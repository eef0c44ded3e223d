//! Minesweeper's picture.

pub mod analysis;
mod layout;
mod motion;
pub mod study;
mod tiles;
pub mod toolbar;

pub use layout::{Board, Layout, released_unit};
use motion::Motion;
use tiles::Tiles;

use super::MinesView;
use super::rules::{Mines, Tile};
use crate::console::{Appearance, Rules, Scene, Status, Tiling};
use crate::video::{Canvas, Colour, Rect, widgets};

pub fn draw(view: &MinesView, scene: Scene<MinesView>, appearance: &Appearance, screen: &mut Canvas) {
    let (layout, clock) = (Layout::of(Some(view), scene), scene.clock);
    widgets::backdrop(screen, scene.viewport.stage());
    layout.board.clipped(screen, |screen| draw_board(view, scene, layout.board.tiling, appearance, screen));
    layout.board.draw_edges(screen);
    match clock.ended {
        Some(ended) => toolbar::draw_result(view, scene, appearance.elapsed(clock, ended), screen),
        None => toolbar::draw(view, scene.game, &layout, clock.played(), screen),
    }
}

fn draw_tiles(faces: &[&Canvas], tiling: Tiling, screen: &mut Canvas) {
    // Whole rows are quicker, but can be neither turned nor cut.
    if !tiling.is_upended && screen.bounds().holds(tiling.bounds) {
        for (first, row) in (0..).step_by(tiling.grid.width).zip(faces.chunks(tiling.grid.width)) {
            screen.tile_row(row, tiling.area(first).corner());
        }
    } else {
        for (cell, face) in faces.iter().enumerate() {
            screen.paste(face, tiling.area(cell).corner());
        }
    }
}

fn draw_board(
    view: &MinesView,
    scene: Scene<MinesView>,
    mut tiling: Tiling,
    appearance: &Appearance,
    screen: &mut Canvas,
) {
    let Scene { game, clock, marks, .. } = scene;
    let motion = view.ripple.as_ref().map(|ripple| Motion::new(game, ripple, appearance.elapsed(clock, ripple.frame)));
    let mut faces = faces(view, game, tiling.side);
    if let Some(motion) = &motion {
        motion.change_faces(Tiles::of(tiling.side), &mut faces);
        tiling.bounds.x += motion.shake();
    }
    widgets::well(screen, tiling.bounds);
    draw_tiles(&faces, tiling, screen);
    if game.status() == Status::Lost {
        for cell in (0..game.grid.cells()).filter(|&cell| game.tiles()[cell] == Tile::Exploded) {
            halo(tiling.area(cell), Colour::Red, screen);
        }
    }
    if let Some(motion) = &motion {
        motion.draw(tiling, screen);
    }
    if clock.ended.is_some() {
        return;
    }
    study::draw_marks(game, marks, tiling, screen);
    // Brackets around a tiny tile would be lost among the others.
    if tiling.side < 16 {
        widgets::ring(screen, tiling.area(view.cursor).inset(-2), Colour::Yellow);
    } else {
        widgets::brackets(screen, tiling.area(view.cursor).inset(-1), Colour::Yellow);
    }
}

/// The tile on each cell, when nothing moves.
fn faces(view: &MinesView, game: &Mines, side: i32) -> Vec<&'static Canvas> {
    let tiles = Tiles::of(side);
    let mut faces: Vec<&Canvas> = game.tiles().iter().map(|&tile| tiles.face(tile)).collect();
    let is_covered = |&cell: &usize| game.tiles()[cell] == Tile::Covered;
    if let Some(start) = view.start.filter(is_covered) {
        faces[start] = &tiles.start;
    }
    for cell in pressed(view, game).into_iter().filter(is_covered) {
        faces[cell] = &tiles.numbers[0];
    }
    faces
}

/// The cells that a release of the mouse would try to open.
fn pressed(view: &MinesView, game: &Mines) -> Vec<usize> {
    let (held, cursor) = (view.held, view.cursor);
    if !view.is_pointer_on_board || !(held.would_chord() || held.would_open()) {
        Vec::new()
    } else if held.would_chord() || game.tiles()[cursor].is_open() {
        game.grid.neighbours(cursor).chain([cursor]).collect()
    } else {
        vec![cursor]
    }
}

/// A ring with a white rim, which is found at a glance among thousands of cells and on a one-colour screen.
fn halo(area: Rect, colour: Colour, screen: &mut Canvas) {
    widgets::ring(screen, area.inset(-5), Colour::White);
    widgets::ring(screen, area.inset(-2), colour);
}
