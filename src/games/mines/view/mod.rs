//! Minesweeper's picture.

pub mod analysis;
pub mod study;
mod tiles;
pub mod toolbar;

use tiles::Tiles;

use super::MinesView;
use super::manifest::CELL_SIZE;
use super::rules::{Grid, Mines, Tile};
use crate::console::{Appearance, Clock, Options, Rules, Scene, Status, Tiling};
use crate::video::{Canvas, Colour, Point, Rect, widgets};

const TOOLBAR_HEIGHT: i32 = 34;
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
        let toolbar = roomy.map(|_| Rect::around(Point::new(stage.centre().x, board.y - 20), board.width.max(440), 26));
        let buttons = match toolbar {
            Some(bar) => [bar.x, bar.right() - 112].map(|x| Rect { x, width: 112, ..bar }),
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

/// In cells, roughly as the crow flies.
fn distance(grid: Grid, from: usize, to: usize) -> u32 {
    let ((x, y), (other_x, other_y)) = (grid.place(from), grid.place(to));
    let (across, down) = (x.abs_diff(other_x), y.abs_diff(other_y));
    (across.max(down) + across.min(down) / 2) as u32
}

pub fn draw(view: &MinesView, scene: Scene<MinesView>, appearance: &Appearance, screen: &mut Canvas) {
    let Scene { game, clock, marks, .. } = scene;
    let layout @ Layout { tiling, .. } = Layout::of(scene);
    widgets::backdrop(screen, scene.viewport.stage());
    widgets::well(screen, tiling.bounds);
    let faces = faces(view, game, tiling.side, clock, appearance);
    for (first, row) in (0..).step_by(game.grid.width).zip(faces.chunks(game.grid.width)) {
        screen.tile_row(row, tiling.area(first).corner());
    }
    if view.bbbv.is_some() {
        if game.status() == Status::Lost {
            let fatal = (0..game.grid.cells()).filter(|&cell| game.tiles()[cell] == Tile::Exploded);
            for cell in fatal {
                halo(tiling.area(cell), Colour::Red, screen);
            }
            draw_debris(tiling.area(view.cursor).centre(), appearance.elapsed(clock, clock.changed), screen);
        }
        return toolbar::draw_result(view, game, &layout, clock.played(), screen);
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

/// Only where the rival is, since the cells that it has opened would give the board away.
pub fn draw_ghost(view: &MinesView, scene: Scene<MinesView>, screen: &mut Canvas) {
    widgets::brackets(screen, Layout::of(scene).tiling.area(view.cursor).inset(-1), Colour::Violet);
}

/// The tile to show on each cell.
fn faces(view: &MinesView, game: &Mines, side: i32, clock: Clock, appearance: &Appearance) -> Vec<&'static Canvas> {
    let tiles = Tiles::of(side);
    let mut faces: Vec<&Canvas> = game.tiles().iter().map(|&tile| tiles.face(tile)).collect();
    let is_covered = |&cell: &usize| game.tiles()[cell] == Tile::Covered;
    if let Some(start) = view.start.filter(is_covered) {
        faces[start] = &tiles.start;
    }
    for cell in pressed(view, game).into_iter().filter(is_covered) {
        faces[cell] = &tiles.numbers[0];
    }
    let Some(ripple) = &view.ripple else { return faces };
    let reach = appearance.elapsed(clock, ripple.frame);
    // No board is so large that a ripple takes longer.
    let is_reached = |cell: usize, speed: u32| reach > 100 || distance(game.grid, ripple.from, cell) <= reach * speed;
    for &cell in ripple.cells.iter().filter(|&&cell| !is_reached(cell, 2)) {
        faces[cell] = &tiles.covered;
    }
    let Some(mines) = game.layout().filter(|_| game.status().has_ended()) else { return faces };
    for (cell, (&tile, &is_mine)) in game.tiles().iter().zip(&mines.mines).enumerate() {
        let truth = match (tile, is_mine) {
            (Tile::Covered, true) if game.status() == Status::Won => &tiles.flagged,
            (Tile::Covered, true) => &tiles.mine,
            (Tile::Flagged, false) => &tiles.wrong_flag,
            _ => continue,
        };
        if is_reached(cell, 1) {
            faces[cell] = truth;
        }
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

fn draw_debris(centre: Point, age: u32, screen: &mut Canvas) {
    const RAYS: [(i32, i32); 10] =
        [(9, -2), (6, -7), (2, -10), (-3, -8), (-8, -6), (-10, 0), (-6, 4), (-1, 6), (4, 5), (8, 3)];
    let Some(age) = (age < 30).then_some(age as i32) else { return };
    for (ray, (across, down)) in RAYS.into_iter().enumerate() {
        let place = centre.offset(across * age / 3, down * age / 3 + age * age / 14);
        let size = 7 - age / 5;
        screen.fill(Rect::around(place, size, size), [Colour::Yellow, Colour::Orange, Colour::Red][ray % 3]);
    }
}

/// A ring with a white rim, which is found at a glance among thousands of cells and on a one-colour screen.
fn halo(area: Rect, colour: Colour, screen: &mut Canvas) {
    widgets::ring(screen, area.inset(-5), Colour::White);
    widgets::ring(screen, area.inset(-2), colour);
}
