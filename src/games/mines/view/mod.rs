//! Minesweeper's picture.

pub mod analysis;
mod motion;
pub mod study;
mod tiles;
pub mod toolbar;

use motion::Motion;
use tiles::Tiles;

use super::MinesView;
use super::manifest::CELL_SIZE;
use super::rules::{Grid, Mines, Tile};
use crate::console::{Appearance, Options, Rules, Scene, Status, Tiling};
use crate::video::{Canvas, Colour, Point, Rect, widgets};

const TOOLBAR_HEIGHT: i32 = 34;
const TOOLBAR_WIDTH: i32 = 624;
/// To play on. The largest board fits with it.
const SMALLEST_TILE: i32 = 8;

/// Where things lie on the screen, for drawing and for the mouse alike.
#[derive(Clone, Copy)]
pub struct Layout {
    pub tiling: Tiling,
    /// The tallest boards leave no room for it, and put its buttons and its result on the top row.
    toolbar: Option<Rect>,
    /// Explore and flag.
    pub buttons: [Rect; 2],
}

impl Layout {
    pub fn of(Scene { game, preferences, viewport, .. }: Scene<MinesView>) -> Self {
        let (grid, stage) = (game.grid, viewport.stage());
        let wanted = SMALLEST_TILE..=CELL_SIZE.value(preferences).parse().unwrap_or(i32::MAX);
        let (columns, rows) = (grid.width as i32, grid.height as i32);
        let fits =
            |tile: i32, above: i32| columns * tile <= stage.width - 16 && rows * tile + above <= stage.height - 8;
        let roomy = tiles::SIZES.into_iter().find(|&tile| wanted.contains(&tile) && fits(tile, TOOLBAR_HEIGHT));
        let (tile, above) = roomy.map_or((SMALLEST_TILE, 0), |tile| (tile, TOOLBAR_HEIGHT));
        let tiling = Tiling::around(stage.centre().offset(0, above / 2), grid, tile);
        let board = tiling.bounds;
        let toolbar = roomy.map(|_| Rect::around(Point::new(stage.centre().x, board.y - 20), TOOLBAR_WIDTH, 26));
        let buttons = match toolbar {
            Some(bar) => [-252, -134].map(|x| Rect { x: bar.centre().x + x, width: 112, ..bar }),
            None => [Rect::new(100, 0, 68, 16), Rect::new(170, 0, 44, 16)],
        };
        Self { tiling, toolbar, buttons }
    }

    pub fn face(&self) -> Option<Rect> {
        self.toolbar.map(|bar| Rect::around(bar.centre(), 30, 30))
    }
}

/// The first cell as the first two releases laid it out. It is written out apart, since it must not follow [`Layout`].
pub fn released_unit(grid: Grid, preferences: &Options) -> Rect {
    let (columns, rows) = (grid.width as i32, grid.height as i32);
    let largest = CELL_SIZE.value(preferences).parse().unwrap_or(i32::MAX);
    let fits = |&side: &i32| side <= largest && columns * side <= 624 && rows * side <= 326;
    let (side, middle) = [32, 24, 20, 16, 12, 10, 8].into_iter().find(fits).map_or((8, 200), |side| (side, 217));
    Tiling::around(Point::new(320, middle), grid, side).area(0)
}

pub fn draw(view: &MinesView, scene: Scene<MinesView>, appearance: &Appearance, screen: &mut Canvas) {
    let Scene { game, clock, marks, .. } = scene;
    let layout @ Layout { mut tiling, .. } = Layout::of(scene);
    let motion = view.ripple.as_ref().map(|ripple| Motion::new(game, ripple, appearance.elapsed(clock, ripple.frame)));
    let mut faces = faces(view, game, tiling.side);
    if let Some(motion) = &motion {
        motion.change_faces(Tiles::of(tiling.side), &mut faces);
        tiling.bounds.x += motion.shake();
    }
    widgets::backdrop(screen, scene.viewport.stage());
    widgets::well(screen, tiling.bounds);
    for (first, row) in (0..).step_by(game.grid.width).zip(faces.chunks(game.grid.width)) {
        screen.tile_row(row, tiling.area(first).corner());
    }
    if game.status() == Status::Lost {
        for cell in (0..game.grid.cells()).filter(|&cell| game.tiles()[cell] == Tile::Exploded) {
            halo(tiling.area(cell), Colour::Red, screen);
        }
    }
    if let Some(motion) = &motion {
        motion.draw(tiling, screen);
    }
    if let Some(ended) = clock.ended {
        return toolbar::draw_result(view, scene, appearance.elapsed(clock, ended), screen);
    }
    study::draw_marks(game, marks, tiling, screen);
    // Brackets around a tiny tile would be lost among the others.
    if tiling.side < 16 {
        widgets::ring(screen, tiling.area(view.cursor).inset(-2), Colour::Yellow);
    } else {
        widgets::brackets(screen, tiling.area(view.cursor).inset(-1), Colour::Yellow);
    }
    toolbar::draw(view, game, &layout, clock.played(), screen);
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
