//! A maze's picture: its snakes on their scenery, the dark, and the end.

use super::scenery::{SIDE, Scenery};
use super::shown::Shown;
use super::{MazeView, marks};
use crate::console::{Appearance, Direction, Marks, Scene};
use crate::games::snake::is_standing;
use crate::games::snake::manifest::ART;
use crate::games::snake::rules::Cell;

use crate::games::snake::rules::maze::board::Tile;
use crate::games::snake::rules::maze::world::{Crawler, Ending, STEPS_PER_RIVAL_MOVE, Step, World};
use crate::games::snake::view::body::{self, Pose, Skin, WHOLE_STEP};
use crate::games::snake::view::study::{CLOSE_SIDE, draw_window};
use crate::games::snake::view::{drama, within};
use crate::text::Phrase;
use crate::video::{Canvas, Colour, Point, Rect, widgets};

/// The snake takes so long to slip into the exit.
const DIVE_FRAMES: u32 = 30;
const BANNER_DELAY: u32 = 45;
const GLINT_FRAMES: u32 = 16;
/// How far the snake sees in the dark, in cells.
const LANTERN: i32 = 5;
/// On the handheld screen a study with smaller cells gets a closer look, and leaves it half of the width.
const SMALL_SIDE: i32 = 14;

/// How far everything that moves has got. Each `since` is in frames.
#[derive(Clone, Copy)]
struct Moment {
    stride: Option<(Step, u32)>,
    since_end: Option<u32>,
    now: u32,
}

impl Moment {
    const STILL: Self = Self { stride: None, since_end: None, now: body::TONGUE_FRAMES };
}

/// Of the largest cells that fit.
fn side_in(world: &World, room: Rect) -> i32 {
    let grid = world.board.grid;
    SIDE.min(room.width / grid.width as i32).min(room.height / grid.height as i32)
}

fn bounds(world: &World, side: i32, room: Rect) -> Rect {
    Rect::around(room.centre(), world.board.grid.width as i32 * side, world.board.grid.height as i32 * side)
}

pub fn draw(view: &MazeView, scene: Scene<MazeView>, appearance: &Appearance, screen: &mut Canvas) {
    let (shown, Scene { clock, viewport, .. }) = (Shown::of(scene), scene);
    let (world, stage, since) = (&*shown.world, viewport.stage(), |frame| appearance.elapsed(clock, frame));
    let side = side_in(world, stage);
    let since_end = clock.ended.map(since);
    let stride = view.stride.map(|(step, frame)| (step, since(frame)));
    let mut field = field(&shown, side, Moment { stride, since_end, now: appearance.ambient(clock) });
    if let Some((cell, frame)) = view.find {
        draw_glints(within(shown.bearing.cell(cell), side).centre(), since(frame), &mut field);
    }
    if is_standing(clock) {
        marks::draw_standing(&shown, side, &mut field);
    }
    draw_route(world, &shown.marks, side, &mut field);

    let since_crash = since_end.filter(|_| world.ending != Some(Ending::Won));
    let shake = since_crash.map_or(Point::default(), |frames| drama::shake(world.snake.heading, frames));
    let bounds = bounds(world, side, stage);
    widgets::backdrop(screen, stage);
    screen.outline(bounds.offset(shake.x, shake.y).inset(-1), Colour::Black);
    screen.paste(&field, bounds.corner() + shake);

    let Some((ending, frames)) = world.ending.zip(since_end) else { return };
    if ending == Ending::Won {
        drama::fireworks(stage, frames, screen);
    }
    if frames >= BANNER_DELAY {
        let (title, colour) = match ending {
            Ending::Won => (phrase!("snake-maze-won"), Colour::Lime),
            _ => (phrase!("snake-game-over"), Colour::Pink),
        };
        let centre = drama::banner_place(stage, within(world.snake.head(), side).offset(bounds.x, bounds.y));
        widgets::banner(screen, centre, &title, colour, &cause(ending));
    }
}

pub fn cause(ending: Ending) -> Phrase {
    match ending {
        Ending::Won => Phrase::NONE,
        Ending::Wall => phrase!("snake-maze-hit-wall"),
        Ending::Water => phrase!("snake-maze-hit-water"),
        Ending::Spikes => phrase!("snake-maze-hit-spikes"),
        Ending::Body => phrase!("snake-maze-hit-body"),
        Ending::Rival => phrase!("snake-maze-hit-rival"),
        Ending::Stuck => phrase!("snake-maze-stuck"),
    }
}

pub fn draw_study(scene @ Scene { viewport, .. }: Scene<MazeView>, screen: &mut Canvas) {
    let (shown, room) = (Shown::of(scene), viewport.study());
    let has_closer_look = viewport.is_upright() && side_in(&shown.world, room) < SMALL_SIDE;
    let place = if has_closer_look { room.left_part(room.width / 2) } else { room };
    let side = side_in(&shown.world, place);
    let map = bounds(&shown.world, side, place);
    widgets::backdrop(screen, room);
    let whole = field(&shown, SIDE, Moment::STILL).resized(map.width, map.height);
    screen.blit(&marked(&shown, side, whole), map.corner());
    if has_closer_look {
        draw_closer(&shown, Rect { y: map.y, height: map.height, ..room.trim(place.width, 0, 4, 0) }.inset(2), screen);
    }
}

fn marked(shown: &Shown, side: i32, mut field: Canvas) -> Canvas {
    draw_route(&shown.world, &shown.marks, side, &mut field);
    marks::draw(shown, side, &mut field);
    field
}

/// The head is as near to the window's middle as the maze's edges allow.
fn draw_closer(shown: &Shown, window: Rect, screen: &mut Canvas) {
    let field = marked(shown, CLOSE_SIDE, field(shown, CLOSE_SIDE, Moment::STILL));
    let (size, head) = (field.bounds(), within(shown.world.snake.head(), CLOSE_SIDE).centre());
    let window = Rect::around(window.centre(), window.width.min(size.width), window.height.min(size.height));
    let corners = size.trim(0, 0, window.width, window.height);
    let corner = corners.nearest(head.offset(-window.width / 2, -window.height / 2));
    let mut close = Canvas::clear(window.width, window.height);
    close.blit(&field, Point::default() - corner);
    draw_window(&close, window, screen);
}

/// It is a canvas of its own, which cuts off a snake that is crossing its edge. Only the ground is shrunk to cells of
/// this `side`: what moves on it is drawn at that size.
fn field(shown: &Shown, side: i32, Moment { stride, since_end, now }: Moment) -> Canvas {
    let (world, scenery) = (&*shown.world, Scenery::of(shown.look));
    let (board, size) = (&world.board, bounds(world, SIDE, Rect::default()));
    let is_dead = world.ending.is_some_and(|ending| ending != Ending::Won);
    let glide =
        body::glide(stride.map(|(_, since)| since), shown.period, is_dead && world.ending != Some(Ending::Stuck));
    let ends = board.cells().filter(|(_, tile)| matches!(tile, Tile::Portal(_)));
    let portals: Vec<(Cell, Cell)> = ends.map(|(cell, _)| (cell, board.landing(cell))).collect();
    let snake = diving(world, since_end);
    let hero = Pose { is_dead, portals: &portals, since_end, ..pose(&snake, Skin::HERO, side, glide, now) };

    let mut field = Canvas::clear(size.width, size.height);
    scenery.draw_ground(world, now, &mut field);
    if side != SIDE {
        field = field.resized(size.width / SIDE * side, size.height / SIDE * side);
    }
    if let Some(head) = hero.places(0).last().filter(|_| scenery.is_dark() && world.ending.is_none()) {
        draw_dark(head, side, &mut field);
    }
    for (cell, tile) in board.cells() {
        scenery.draw_thing(world, cell, tile, side, now, &mut field);
    }
    if let Some((Step::Entered(met), _)) = stride.filter(|_| glide < WHOLE_STEP / 2) {
        scenery.draw_thing(world, snake.head(), met, side, now, &mut field);
    }
    for rival in &world.rivals {
        let steps = STEPS_PER_RIVAL_MOVE as i32;
        let glide =
            if world.ending.is_some() { WHOLE_STEP } else { (world.steps as i32 % steps * WHOLE_STEP + glide) / steps };
        body::draw(&pose(rival, Skin::RIVAL, side, glide, now + 45), &mut field);
    }
    body::draw(&hero, &mut field);
    // The end that the snake goes into lies over it.
    for &(_, into) in portals.iter().filter(|&&(out, _)| snake.body.contains(&out) || snake.vacated == Some(out)) {
        scenery.draw_thing(world, into, board.at(into), side, now, &mut field);
    }
    if world.ending.is_none() {
        draw_signs(world, &hero, &mut field);
    }
    field
}

fn pose(crawler: &Crawler, skin: Skin, side: i32, glide: i32, now: u32) -> Pose<'_> {
    let Crawler { body, heading, has_moved, vacated } = crawler;
    let (heading, vacated, glide) = (*heading, *vacated, if *has_moved { glide } else { WHOLE_STEP });
    Pose { body, heading, is_dead: false, skin, side, portals: &[], vacated, glide, now, since_end: None }
}

/// The snake, less what has gone into the exit. At last only its face looks out.
fn diving(world: &World, since_end: Option<u32>) -> Crawler {
    let mut snake = world.snake.clone();
    let is_in_exit = world.ending == Some(Ending::Won) && world.board.at(snake.head()) == Tile::Exit;
    if let Some(frames) = since_end.filter(|_| is_in_exit) {
        let kept =
            (snake.body.len() * DIVE_FRAMES.saturating_sub(frames) as usize).div_ceil(DIVE_FRAMES as usize).max(1);
        snake.vacated = snake.body.get(kept).copied().or(snake.vacated);
        snake.body.truncate(kept);
        if frames >= DIVE_FRAMES {
            snake = Crawler::new(snake.body, Direction::Down);
        }
    }
    snake
}

/// The keys that ride on the snake's back, and a pointer over each open exit.
fn draw_signs(world: &World, hero: &Pose, field: &mut Canvas) {
    for segment in (1..hero.body.len()).take(world.keys as usize) {
        for place in hero.places(segment) {
            field.blit_centred(ART.sprite("key"), place.offset(0, -5));
        }
    }
    let hop = [0, 2, 3, 4, 4, 3, 2, 0][hero.now as usize / 5 % 8];
    for exit in world.board.holding(Tile::Exit).filter(|_| world.apples_left == 0) {
        field.blit_centred(ART.sprite("pointer"), within(exit, hero.side).centre().offset(0, -hero.side / 2 - hop));
    }
}

fn draw_dark(lantern: Point, side: i32, field: &mut Canvas) {
    let whole = field.bounds();
    for y in 0..whole.height {
        let beyond = |radius: i32| {
            let half = (radius * radius - (y - lantern.y).pow(2)).max(0).isqrt();
            [Rect::new(0, y, lantern.x - half, 1), Rect::new(lantern.x + half, y, whole.width + SIDE, 1)]
        };
        for (dim, dark) in beyond((LANTERN - 1) * side).into_iter().zip(beyond(LANTERN * side)) {
            field.dither(dim, Colour::Black);
            field.fill(dark, Colour::Black);
        }
    }
}

fn draw_glints(centre: Point, frames: u32, field: &mut Canvas) {
    if frames >= GLINT_FRAMES {
        return;
    }
    let (reach, arm) = (10 + frames as i32, 4 - frames as i32 / 4);
    for (across, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let place = centre.offset(across * reach, down * reach);
        field.fill(Rect::around(place, 2 * arm + 2, 2), Colour::Yellow);
        field.fill(Rect::around(place, 2, 2 * arm + 2), Colour::Yellow);
    }
}

/// A tip's dots, which shrink along the way.
fn draw_route(world: &World, marks: &Marks, side: i32, field: &mut Canvas) {
    for (place, &index) in marks.lit.iter().enumerate().filter(|&(_, &index)| index < world.board.tiles.len()) {
        let (centre, size) =
            (within(world.board.cell(index), side).centre(), (side / 4 - 1 - (place / 5).min(3) as i32).max(2) * 2);
        // A dot would hide what is to be picked up.
        if !matches!(world.board.tiles[index], Tile::Apple | Tile::Star | Tile::Key) {
            field.disc(centre, size + 4, Colour::Black);
            field.disc(centre, size, Colour::White);
        }
    }
}

/// Never over a snake or a thing, which all have a black outline or the snake's colours.
pub fn draw_ghost(scene: Scene<MazeView>, screen: &mut Canvas) {
    let (world, stage) = (Shown::of(scene).world, scene.viewport.stage());
    let side = side_in(&world, stage);
    let bounds = bounds(&world, side, stage);
    if world.ending.is_some() {
        return;
    }
    for (segment, &cell) in world.snake.body.iter().enumerate() {
        let area = within(cell, side).offset(bounds.x, bounds.y).inset(if segment == 0 { 3 } else { 5 } * side / SIDE);
        let mut under = (area.x..area.right()).filter_map(|x| screen.colour_at(Point::new(x, area.centre().y)));
        if !under.any(|colour| matches!(colour, Colour::Black | Colour::Blue | Colour::Yellow | Colour::Orange)) {
            screen.dither(area, Colour::Grey);
        }
    }
}
