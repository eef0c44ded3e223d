//! What the coach shows: the whole field, and where its cells are small, a closer look at the head.

use super::bearing::Shown;
use super::marks::Overlay;
use super::{FRAME, body, draw_frame, draw_ground, draw_star_clock, within};
use crate::console::Direction;
use crate::games::snake::advisor::Outlook;
use crate::games::snake::rules::{Cell, Ground, Sight};
use crate::video::{Canvas, Colour, Point, Rect, Viewport, widgets};

const LARGEST_SIDE: i32 = 40;
/// Smaller cells get a closer look.
const SMALL_SIDE: i32 = 12;
/// Smaller cells have no room for a drawn snake.
const TINY_SIDE: i32 = 6;
pub const CLOSE_SIDE: i32 = 18;
const GAP: i32 = 6;
/// The closer look shows at least seven cells across.
const NARROWEST_WINDOW: i32 = 7 * CLOSE_SIDE;

/// Where the field lies, and the closer look if there is one.
fn layout(sight: &Sight, stage: Rect) -> (Rect, Option<Rect>) {
    let field = &sight.field;
    let (columns, rows) = (field.width as i32, field.height as i32);
    // The classic field leaves room for only part of its frame at the sides.
    let mut side = ((stage.width - 16) / columns).min((stage.height - 2 * FRAME - 2) / rows).min(LARGEST_SIDE);
    if side < SMALL_SIDE && columns <= 2 * rows {
        side = side.min((stage.width - NARROWEST_WINDOW - 2 * FRAME - 5 * GAP) / columns);
    }
    let (width, height) = (columns * side, rows * side);
    let mut bounds = Rect::around(stage.centre(), width, height);
    let mut window = None;
    if side < SMALL_SIDE && width > 2 * height {
        bounds.y = stage.y + FRAME / 2 + 2;
        let top = bounds.bottom() + FRAME / 2 + GAP;
        window = Some(Rect::new(stage.centre().x - 135, top, 270, stage.bottom() - top - 2));
    } else if side < SMALL_SIDE {
        bounds.x = stage.x + FRAME + GAP;
        let left = bounds.right() + FRAME + 2 * GAP;
        window = Some(Rect::new(left, stage.y + GAP, stage.right() - left - 2 * GAP, stage.height - 2 * GAP));
    }
    (bounds, window)
}

pub fn draw(shown: &Shown, screen: &mut Canvas) {
    let stage = Viewport::of(screen).study();
    let (bounds, window) = layout(&shown.sight, stage);
    let mut picture = Canvas::clear(stage.right(), stage.bottom());
    widgets::backdrop(&mut picture, stage);
    draw_field(shown, bounds, if bounds.y < stage.y + FRAME { FRAME / 2 } else { FRAME }, &mut picture);
    if let Some(window) = window {
        draw_closer(shown, window, &mut picture);
    }
    screen.blit_part(&picture, Point::default(), stage);
}

pub fn draw_outlooks(sight: &Sight, ways: &[(Direction, Outlook)], screen: &mut Canvas) {
    let bounds = layout(sight, Viewport::of(screen).study()).0;
    Overlay { sight, area: &|cell| mark_area(sight, cell, bounds, FRAME / 2) }.draw_outlooks(ways, screen);
}

/// A mark on the wall is no larger than the wall is thick, so that it stays on the stage.
fn mark_area(sight: &Sight, cell: Cell, bounds: Rect, frame: i32) -> Rect {
    let side = bounds.width / sight.field.width as i32;
    let area = within(cell, side).offset(bounds.x, bounds.y).overlap(bounds.inset(-frame.max(8)));
    Rect::around(area.centre(), area.width.min(area.height), area.width.min(area.height))
}

fn draw_closer(shown: &Shown, window: Rect, screen: &mut Canvas) {
    let (sight, mut close) = (&shown.sight, Canvas::filled(window.width, window.height, Colour::Black));
    let corner = close.bounds().centre() - within(sight.head(), CLOSE_SIDE).centre();
    let bounds = Rect::at(corner, sight.field.width as i32 * CLOSE_SIDE, sight.field.height as i32 * CLOSE_SIDE);
    draw_field(shown, bounds, CLOSE_SIDE, &mut close);
    draw_window(&close, window, screen);
}

pub fn draw_window(close: &Canvas, window: Rect, screen: &mut Canvas) {
    screen.fill(window.inset(-2), Colour::Black);
    screen.outline(window.inset(-2), Colour::Silver);
    screen.paste(close, window.corner());
}

fn draw_field(shown: &Shown, bounds: Rect, frame: i32, screen: &mut Canvas) {
    let sight = &*shown.sight;
    let side = bounds.width / sight.field.width as i32;
    let mut field = Canvas::clear(bounds.width, bounds.height);
    draw_ground(&sight.field, sight.mode, side, &mut field);
    draw_star_clock(sight, side, &mut field);
    if side < TINY_SIDE {
        draw_as_map(sight, side, &mut field);
    } else {
        body::draw(&body::Pose::still(sight, side), &mut field);
    }
    draw_frame(&sight.field, sight.mode, bounds, frame, screen);
    screen.paste(&field, bounds.corner());
    let overlay = Overlay { sight, area: &|cell| mark_area(sight, cell, bounds, frame) };
    overlay.draw_tail(screen);
    overlay.draw(&shown.marks, shown.queued, screen);
}

/// The food and the snake as plain squares.
fn draw_as_map(sight: &Sight, side: i32, field: &mut Canvas) {
    for food in sight.field.holding(Ground::Food) {
        field.fill(within(food, side), Colour::Red);
    }
    for &cell in &sight.body {
        field.fill(within(cell, side), Colour::Sky);
    }
    field.fill(within(sight.head(), side), Colour::White);
}
