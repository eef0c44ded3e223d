//! Where the board and its toolbar lie on the screen, for drawing and for the mouse alike.
//!
//! On the upright screen a wide board is turned a quarter turn. Cells that are too small for a finger pan and zoom.

use super::tiles::SIZES;
use crate::console::{Marks, Options, Over, Rules, Scene, Tiling};
use crate::games::mines::MinesView;
use crate::games::mines::manifest::CELL_SIZE;
use crate::games::mines::rules::{Grid, Move};
use crate::games::mines::signs::Sign;
use crate::video::{Canvas, Colour, FINGER, Framing, Lens, Point, Rect, Spread, Viewport, widgets};

const TOOLBAR_HEIGHT: i32 = 34;
const TOOLBAR_WIDTH: i32 = 624;
/// To play on at the desk. The largest board fits with it.
const SMALLEST_TILE: i32 = 8;
/// On the upright screen, between the board and the face or the switch: more than a finger misses a cell by.
const CLEARANCE: i32 = 11;
/// Under a study on the upright screen, for the key to its signs.
pub const KEY_HEIGHT: i32 = 18;

/// The board behind the window that it is seen through.
#[derive(Clone, Copy)]
pub struct Board {
    pub tiling: Tiling,
    pub window: Rect,
    pub framing: Option<Framing>,
}

fn tiling(grid: Grid, viewport: Viewport, centre: Point, side: i32) -> Tiling {
    if viewport.is_upright() && grid.is_wide() {
        Tiling::upended_around(centre, grid, side)
    } else {
        Tiling::around(centre, grid, side)
    }
}

/// With the largest of the `wanted` sides that shows all of the board.
fn fitted(grid: Grid, viewport: Viewport, window: Rect, wanted: impl Fn(i32) -> bool) -> Option<Tiling> {
    let mut tilings =
        SIZES.into_iter().filter(|&side| wanted(side)).map(|side| tiling(grid, viewport, window.centre(), side));
    tilings.find(|tiling| window.holds(tiling.bounds))
}

/// In columns and rows of the screen.
fn all_cells(tiling: Tiling) -> Rect {
    Rect::new(0, 0, tiling.shown().width as i32, tiling.shown().height as i32)
}

/// The cells that have a mark of any kind.
pub fn marked_cells(marks: &Marks, grid: Grid) -> impl Iterator<Item = usize> {
    let spots = marks.lit.iter().chain(&marks.danger).copied().filter(move |&cell| cell < grid.cells());
    let signs = marks.lit.iter().filter_map(move |&spot| Some(Sign::at(spot, grid)?.1));
    spots.chain(signs).chain(marks.moves::<Move>().filter_map(move |(shown, _)| shown.cell(grid)))
}

/// What covers these cells and their neighbours, in columns and rows of the screen.
fn surroundings(tiling: Tiling, cells: impl Iterator<Item = usize>) -> Option<Rect> {
    let covered = cells.map(|cell| Rect::at(tiling.place(cell), 1, 1)).reduce(Rect::span)?;
    Some(covered.inset(-1).overlap(all_cells(tiling)))
}

impl Board {
    fn through(lens: Lens, whole: Tiling, window: Rect, cursor: usize, subject: Option<Rect>) -> Self {
        let (Rect { width: columns, height: rows, .. }, cursor) = (all_cells(whole), whole.place(cursor));
        let spread = Spread { window, columns, rows, sides: &SIZES, whole_side: whole.side, cursor, subject };
        let framing = spread.through(lens);
        let tiling = framing.map_or(whole, |Framing { side, board, .. }| Tiling { side, bounds: board, ..whole });
        Self { tiling, window, framing }
    }

    pub fn of(view: Option<&MinesView>, scene: Scene<MinesView>, over: Over) -> Self {
        match over {
            Over::Game => Layout::of(view, scene).board,
            Over::Study => Self::of_study(scene),
        }
    }

    fn of_study(Scene { game, viewport, marks, .. }: Scene<MinesView>) -> Self {
        let (grid, study) = (game.grid, viewport.study());
        let window = viewport.pick(study.inset(1), study.trim(0, 2, 0, KEY_HEIGHT + 2));
        let smallest = || tiling(grid, viewport, window.centre(), SIZES[SIZES.len() - 1]);
        let whole = fitted(grid, viewport, window, |_| true).unwrap_or_else(smallest);
        let unmarked = (viewport.lens == Lens::Near).then(|| all_cells(whole));
        let subject = surroundings(whole, marked_cells(marks, grid)).or(unmarked);
        Self::through(viewport.lens, whole, window, game.middle(), subject)
    }

    pub fn cell_at(&self, point: Point) -> Option<usize> {
        self.tiling.cell_at(point).filter(|_| self.window.contains(point))
    }

    pub fn is_whole(&self) -> bool {
        self.window.holds(self.tiling.bounds)
    }

    /// Keeps what is drawn of a zoomed board inside its window.
    pub fn clipped(&self, screen: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        if self.is_whole() { draw(screen) } else { screen.within(self.window, draw) }
    }

    /// The window's edge, and scroll bars that show how much of the board lies beyond it.
    pub fn draw_edges(&self, screen: &mut Canvas) {
        const BAR: i32 = 5;
        if self.is_whole() {
            return;
        }
        let (window, board) = (self.window, self.tiling.bounds);
        let seen = window.overlap(board);
        widgets::well(screen, window);
        let mut draw_bar = |track: Rect, thumb: Rect| {
            screen.fill(track, Colour::Black);
            screen.fill(thumb, Colour::Orange);
        };
        if seen.width < board.width {
            let (track, scaled) = (window.bottom_part(BAR), |pixels: i32| pixels * window.width / board.width);
            draw_bar(track, track.part(scaled(seen.x - board.x), 1, scaled(seen.width) + 1, BAR - 2).overlap(track));
        }
        if seen.height < board.height {
            let (track, scaled) = (window.right_part(BAR), |pixels: i32| pixels * window.height / board.height);
            draw_bar(track, track.part(1, scaled(seen.y - board.y), BAR - 2, scaled(seen.height) + 1).overlap(track));
        }
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub board: Board,
    /// On the desk the tallest boards leave no room for it, and put its buttons and its result on the top row.
    pub toolbar: Option<Rect>,
    /// Explore and flag.
    pub buttons: [Rect; 2],
    pub is_upright: bool,
}

impl Layout {
    /// Without the view, only a lens that does not follow the cursor tells where a zoomed board lies.
    pub fn of(view: Option<&MinesView>, scene: Scene<MinesView>) -> Self {
        let Scene { game, preferences, viewport, .. } = scene;
        let (grid, stage, is_upright) = (game.grid, viewport.stage(), viewport.is_upright());
        let largest = CELL_SIZE.value(preferences).parse().unwrap_or(i32::MAX);
        let (wanted, margin) = (viewport.pick(SMALLEST_TILE, 0)..=largest, FINGER + 2 + CLEARANCE);
        let window = viewport.pick(stage.trim(8, TOOLBAR_HEIGHT + 4, 8, 4), stage.trim(0, margin, 0, margin));
        let Some(whole) = fitted(grid, viewport, window, |side| wanted.contains(&side)) else {
            let whole = tiling(grid, viewport, stage.centre(), SMALLEST_TILE);
            let buttons = [Rect::new(100, 0, 68, 16), Rect::new(170, 0, 44, 16)];
            return Self { board: Self::board(view, scene, whole, stage.inset(4)), toolbar: None, buttons, is_upright };
        };
        let board = Self::board(view, scene, whole, window);
        if is_upright {
            let switch = stage.inset(2).bottom_part(FINGER);
            let buttons = [switch.left_part(switch.width / 2), switch.right_part(switch.width / 2)];
            return Self { board, toolbar: Some(stage.inset(2).top_part(FINGER)), buttons, is_upright };
        }
        let bar =
            Rect::around(Point::new(stage.centre().x, board.tiling.bounds.y.max(window.y) - 20), TOOLBAR_WIDTH, 26);
        let buttons = [-252, -134].map(|x| Rect { x: bar.centre().x + x, width: 112, ..bar });
        Self { board, toolbar: Some(bar), buttons, is_upright }
    }

    fn board(view: Option<&MinesView>, scene: Scene<MinesView>, whole: Tiling, window: Rect) -> Board {
        let (game, lens) = (scene.game, scene.viewport.lens);
        let (cursor, start) = view.map_or((game.middle(), None), |view| (view.cursor, view.marked_start(game)));
        let marked = surroundings(whole, marked_cells(scene.marks, game.grid).chain(start));
        let subject = match (lens, marked) {
            _ if game.status().has_ended() => Some(all_cells(whole)),
            // The keys must not lose their cursor, and a finger that takes over must not see the board jump.
            (Lens::Near, Some(marked)) => Some(marked.span(Rect::at(whole.place(cursor), 1, 1))),
            (Lens::At { subject: Some(shown), .. }, Some(marked)) if shown.holds(marked) => Some(shown),
            _ => marked,
        };
        Board::through(lens, whole, window, cursor, subject)
    }

    pub fn face(&self) -> Option<Rect> {
        let side = if self.is_upright { FINGER } else { 30 };
        self.toolbar.map(|bar| Rect::around(bar.centre(), side, side))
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
