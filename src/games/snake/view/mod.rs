//! The picture of the modes with square cells: the field, its walls and its food.

pub mod bearing;
pub mod body;
pub mod classic;
pub mod drama;
pub mod marks;
pub mod study;

use bearing::Shown;
use marks::Overlay;

use super::SnakeView;
use super::advisor::Outlook;
use super::manifest::{ART, MANIFEST};
use super::rules::{Cell, Field, Ground, Mode, Sight, arcade};
use crate::console::{Appearance, Clock, Direction, Grid, Marks, Status, Tiling};
use crate::video::{Canvas, Colour, Point, Rect, TopRow, Viewport, widgets};

pub const FRAME: i32 = 12;
/// The frames from the end of a game to its banner, which leave time to watch how it ended.
const BANNER_DELAY: u32 = 80;

/// Where the field lies on the screen.
fn tiling(sight: &Sight, viewport: Viewport) -> Tiling {
    // On the handheld screen the frame gives way to larger cells.
    let room = viewport.stage().inset(viewport.pick(FRAME + 4, 8));
    let grid = Grid { width: sight.field.width, height: sight.field.height };
    Tiling::around(room.centre(), grid, (room.width / grid.width as i32).min(room.height / grid.height as i32).min(48))
}

/// As thick a frame as the stage has room for around a field.
pub fn frame_around(field: Rect, stage: Rect) -> i32 {
    FRAME.min((stage.width - field.width).min(stage.height - field.height) / 2 - 1)
}

/// From the field's corner. Unlike a tiling's cell, this one may lie outside, as a crashed head does.
pub fn within(cell: Cell, side: i32) -> Rect {
    Rect::new(i32::from(cell.x) * side, i32::from(cell.y) * side, side, side)
}

fn area_on_screen(sight: &Sight, cell: Cell, viewport: Viewport) -> Rect {
    if sight.mode == Mode::Classic {
        return classic::cell_area(cell, viewport);
    }
    let Tiling { side, bounds, .. } = tiling(sight, viewport);
    within(cell, side).offset(bounds.x, bounds.y)
}

fn ground_colours(mode: Mode) -> [Colour; 2] {
    match mode {
        Mode::Classic => [Colour::Black; 2],
        Mode::Simple => [Colour::Night, Colour::Navy],
        Mode::Arcade => [Colour::Forest, Colour::Moss],
    }
}

pub fn draw(view: &SnakeView, sight: &Sight, period: u32, clock: Clock, appearance: &Appearance, screen: &mut Canvas) {
    let viewport = Viewport::of(screen);
    let (stage, Tiling { side, bounds, .. }) = (viewport.stage(), tiling(sight, viewport));
    let since_end = clock.ended.map(|ended| appearance.elapsed(clock, ended));
    let since_step = view.stride.map(|stride| appearance.elapsed(clock, stride.frame));
    let glide = body::glide(since_step, period, sight.status == Status::Lost);

    // The field is a canvas of its own, which cuts off a snake that is crossing its edge.
    let mut field = Canvas::clear(bounds.width, bounds.height);
    draw_ground(&sight.field, sight.mode, side, &mut field);
    if let Some(stride) = view.stride.filter(|_| glide < body::WHOLE_STEP) {
        draw_thing(stride.step.met, within(stride.head, side), &mut field);
    }
    draw_star_clock(sight, side, &mut field);
    let vacated = view.stride.and_then(|stride| stride.step.vacated);
    let now = appearance.ambient(clock);
    body::draw(&body::Pose { vacated, glide, now, since_end, ..body::Pose::still(sight, side) }, &mut field);
    if let Some(meal) = view.meal.filter(|meal| appearance.elapsed(clock, meal.frame) < 40) {
        let rise = clock.since(meal.frame) as i32 / 2 + side / 2;
        let points = if meal.step.met == Ground::Special { "+500" } else { "+100" };
        let centre = within(meal.head, side).centre().offset(0, -rise);
        let centre = Point::new(centre.x.clamp(18, (bounds.width - 18).max(18)), centre.y.max(8));
        field.headline(centre, points, 1, Colour::White);
    }

    let since_crash = since_end.filter(|_| sight.status == Status::Lost);
    let shake = since_crash.map_or(Point::default(), |frames| drama::shake(sight.heading, frames));
    widgets::backdrop(screen, stage);
    draw_frame(&sight.field, sight.mode, bounds.offset(shake.x, shake.y), frame_around(bounds, stage), screen);
    screen.paste(&field, bounds.corner() + shake);
    let Some(frames) = since_end else { return };
    if sight.status == Status::Won {
        drama::fireworks(stage, frames, screen);
    }
    if frames >= BANNER_DELAY {
        draw_banner(sight, viewport, screen);
    }
}

pub fn top_row(sight: &Sight) -> TopRow {
    MANIFEST
        .top_row()
        .with(phrase!("snake-score-reading"), format!("{:>6}", sight.score))
        .with(phrase!("snake-length-reading"), format!("{:>4}", sight.body.len()))
}

/// A bar at the star's foot, for the time that it has left.
fn draw_star_clock(sight: &Sight, side: i32, field: &mut Canvas) {
    let Some(special) = sight.special else { return };
    let (bar, left) = (within(special.cell, side).bottom_part(3), special.last_step.saturating_sub(sight.steps));
    widgets::progress_bar(field, bar, left as usize, arcade::SPECIAL_STEPS as usize, Colour::White);
}

fn draw_banner(sight: &Sight, viewport: Viewport, screen: &mut Canvas) {
    let (title, colour) = if sight.status == Status::Won {
        (phrase!("snake-field-full"), Colour::Lime)
    } else {
        (phrase!("snake-game-over"), Colour::Pink)
    };
    let centre = drama::banner_place(viewport.stage(), area_on_screen(sight, sight.head(), viewport));
    let detail = text!("snake-final-score", score = sight.score, length = sight.body.len());
    widgets::banner(screen, centre, &title, colour, &detail);
}

pub fn draw_ground(lying: &Field, mode: Mode, side: i32, field: &mut Canvas) {
    let [even, odd] = ground_colours(mode);
    let mut strip = Canvas::filled(field.bounds().width + side, side, even);
    for x in (1..=lying.width as i8).step_by(2) {
        strip.fill(within(Cell { x, y: 0 }, side), odd);
    }
    for row in 0..lying.height as i32 {
        field.paste(&strip, Point::new(-(row % 2) * side, row * side));
    }

    for wall in lying.holding(Ground::Wall) {
        field.fill(within(wall, side).offset(3, 3), Colour::Pine);
    }
    for ground in [Ground::Wall, Ground::Dropping, Ground::Food, Ground::Special] {
        for cell in lying.holding(ground) {
            draw_thing(ground, within(cell, side), field);
        }
    }
}

pub fn draw_thing(ground: Ground, area: Rect, field: &mut Canvas) {
    let sprite = ART.sprite(match ground {
        Ground::Free | Ground::Snake => return,
        Ground::Food if area.width < 16 => "small apple",
        Ground::Food => "apple",
        Ground::Special => "star",
        Ground::Dropping => "dropping",
        Ground::Wall => "wall",
    });
    match area.width / sprite.bounds().width {
        // Only the coach and the handheld screen draw the field so small.
        0 if area.width < sprite.bounds().width - 2 => {
            field.blit(&sprite.resized(area.width, area.height), area.corner())
        }
        0 | 1 => field.blit_centred(sprite, area.centre()),
        scale => field.blit_centred(&sprite.enlarged(scale), area.centre()),
    }
}

/// Bricks where the edge kills, and a dashed line where it wraps.
pub fn draw_frame(lying: &Field, mode: Mode, field: Rect, thickness: i32, screen: &mut Canvas) {
    if lying.wrap {
        let edge = field.inset(-3);
        screen.fill(edge, Colour::Sky);
        (field.x..field.right()).step_by(12).for_each(|x| screen.fill(Rect { x, width: 6, ..edge }, Colour::Night));
        (field.y..field.bottom()).step_by(12).for_each(|y| screen.fill(Rect { y, height: 6, ..edge }, Colour::Night));
        screen.outline(field.inset(-1), Colour::Black);
        return;
    }
    let outer = field.inset(-thickness);
    let bricks = ART.sprite(if mode == Mode::Arcade { "bricks" } else { "stones" });
    let (width, height) = (bricks.bounds().width, bricks.bounds().height);
    for y in (outer.y..outer.bottom()).step_by(height as usize) {
        for x in (outer.x..outer.right()).step_by(width as usize) {
            let tile = Rect::new(x, y, width, height);
            if tile.overlap(field) != tile {
                screen.blit_part(bricks, tile.corner(), outer.offset(-x, -y));
            }
        }
    }
    screen.outline(outer.inset(-1), Colour::Black);
    screen.outline(field.inset(-1), Colour::Black);
}

/// A game that `is_standing` also shows what only its motion would tell: the tail, and a turn that is waiting.
pub fn draw_tip(Shown { sight, marks, queued, .. }: &Shown, is_standing: bool, screen: &mut Canvas) {
    let viewport = Viewport::of(screen);
    let overlay = Overlay { sight, area: &|cell| area_on_screen(sight, cell, viewport) };
    if is_standing {
        if sight.mode == Mode::Classic {
            overlay.draw_spine(screen);
        }
        overlay.draw_tail(screen);
    }
    overlay.draw(marks, queued.filter(|_| is_standing || marks != Marks::NONE), screen);
}

pub fn draw_outlooks(sight: &Sight, ways: &[(Direction, Outlook)], screen: &mut Canvas) {
    let viewport = Viewport::of(screen);
    Overlay { sight, area: &|cell| area_on_screen(sight, cell, viewport) }.draw_outlooks(ways, screen);
}

/// Only on bare ground, so that the ghost never hides anything that matters.
pub fn draw_ghost(ghost: &Sight, screen: &mut Canvas) {
    if ghost.status.has_ended() {
        return;
    }
    for (place, &cell) in ghost.body.iter().enumerate() {
        let area = area_on_screen(ghost, cell, Viewport::of(screen));
        let area = Rect::around(area.centre(), area.width * 3 / 4, area.width.min(area.height) * 3 / 4);
        let mut under = (area.x..area.right()).map(|x| screen.colour_at(Point::new(x, area.centre().y)));
        if under.all(|colour| colour.is_some_and(|colour| ground_colours(ghost.mode).contains(&colour))) {
            screen.dither(area, if place == 0 { Colour::White } else { Colour::Grey });
        }
    }
}
