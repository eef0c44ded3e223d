//! A duel's picture.

use super::DuelView;
use super::arena::{Ending, FREE_STEPS, HEIGHT, WIDTH};
use super::rules::{Duel, READY_FRAMES, SEATS};
use crate::console::{Appearance, Arrange, Clock, Rules, player};
use crate::games::snake::manifest::MANIFEST;
use crate::games::snake::rules::{Mode, Step};
use crate::games::snake::view::body::{self, Pose, Skin};
use crate::games::snake::view::{FRAME, drama, draw_frame, draw_ground, within};
use crate::text::Text;
use crate::video::{Canvas, Colour, Point, Rect, TopRow, Viewport, widgets};

const SIDE: i32 = 20;
const STUDY_SIDE: i32 = 15;
/// Stripes tell them apart on a one-colour screen.
const SKINS: [Skin; 2] = [Skin { has_scarf: true, ..Skin::HERO }, Skin::RIVAL];
const INKS: [Colour; 2] = [Colour::Lime, Colour::Orange];
/// From a crash to its banner.
const BANNER_DELAY: u32 = 35;
/// The top row counts down so many of the last steps before the snakes grow without end.
const WARNING_STEPS: u32 = 60;

fn bounds(stage: Rect, side: i32) -> Rect {
    Rect::around(stage.centre(), WIDTH as i32 * side, HEIGHT as i32 * side)
}

pub fn draw(view: &DuelView, game: &Duel, clock: Clock, appearance: &Appearance, screen: &mut Canvas) {
    let stage = Viewport::of(screen).stage();
    let stride = view.stride.map(|(steps, frame)| (steps, appearance.elapsed(clock, frame)));
    draw_arena(game, stage, SIDE, stride, appearance.ambient(clock), screen);
    let is_a_person_ahead = game.leader().is_some_and(|seat| game.level(seat).is_none());
    if let Some((_, since)) = stride.filter(|_| game.status().has_ended() && is_a_person_ahead) {
        drama::fireworks(stage, since, screen);
    }
    match (game.arena.ending(), stride) {
        (Some(ending), Some((_, since))) if since >= BANNER_DELAY => draw_ending(game, ending, stage, screen),
        (_, None) => draw_line_up(game, stage, screen),
        _ => {}
    }
}

pub fn draw_study(game: &Duel, screen: &mut Canvas) {
    draw_arena(game, Viewport::of(screen).study(), STUDY_SIDE, None, body::TONGUE_FRAMES, screen);
}

/// `stride` is the latest step, with the frames since.
fn draw_arena(game: &Duel, stage: Rect, side: i32, stride: Option<([Step; 2], u32)>, now: u32, screen: &mut Canvas) {
    let (arena, bounds) = (&game.arena, bounds(stage, side));
    let mut field = Canvas::clear(bounds.width, bounds.height);
    draw_ground(&arena.field, Mode::Simple, side, &mut field);
    let (mut seats, mut shake) = ([0, 1], Point::default());
    // A wreck lies on top of what it has run into.
    seats.arrange_by_key(|&seat| arena.snakes[seat].has_crashed);
    for seat in seats {
        let (snake, since) = (&arena.snakes[seat], stride.map(|(_, since)| since));
        let pose = Pose {
            body: &snake.body,
            heading: snake.heading,
            is_dead: snake.has_crashed,
            skin: SKINS[seat],
            side,
            portals: &[],
            vacated: stride.and_then(|(steps, _)| steps[seat].vacated),
            glide: body::glide(since, game.period, snake.has_crashed),
            now: now + 45 * seat as u32,
            since_end: since.filter(|_| arena.ending() != Some(Ending::Won(seat))),
        };
        body::draw(&pose, &mut field);
        if let Some(since) = since.filter(|_| snake.has_crashed) {
            shake = drama::shake(snake.heading, since);
        }
    }
    let bounds = bounds.offset(shake.x, shake.y);
    widgets::backdrop(screen, stage);
    draw_frame(&arena.field, Mode::Simple, bounds, FRAME, screen);
    screen.paste(&field, bounds.corner());
}

pub fn top_row(game: &Duel) -> TopRow {
    let row = match FREE_STEPS.saturating_sub(game.arena.steps) {
        left if left > WARNING_STEPS || game.arena.ending().is_some() => MANIFEST.top_row(),
        0 => MANIFEST.top_row().saying(text!("snake-growing")),
        left => MANIFEST.top_row().with(phrase!("snake-growing-in"), format!("{left:>2}")),
    };
    let [green, orange] = game.wins.map(|wins| format!("{wins}/{}", game.goal));
    row.with(phrase!("snake-green-reading"), green).with(phrase!("snake-orange-reading"), orange)
}

fn draw_line_up(game: &Duel, stage: Rect, screen: &mut Canvas) {
    let corner = bounds(stage, SIDE).corner();
    for (seat, snake) in game.arena.snakes.iter().enumerate() {
        let name = match game.level(seat) {
            Some(level) => player(&level.to_string()),
            None if game.lone_person().is_some() => text!("snake-you"),
            None if seat == 0 => text!("snake-arrows"),
            None => "W A S D".into(),
        };
        let place = corner + within(snake.body[1], SIDE).centre();
        screen.headline(place.offset(0, [26, -26][seat]), &name, 1, INKS[seat]);
    }
    let title = if game.wins.contains(&(game.goal - 1)) && game.goal > 1 {
        text!("snake-match-point")
    } else {
        text!("snake-round", round = game.round)
    };
    screen.headline(stage.centre().offset(0, -60), &title, 2, Colour::White);
    let count = (3 * game.frames_to_go).div_ceil(READY_FRAMES);
    screen.headline(stage.centre().offset(0, 60), &count.to_string(), 3, Colour::Yellow);
}

fn draw_ending(game: &Duel, ending: Ending, stage: Rect, screen: &mut Canvas) {
    let winner = match ending {
        _ if game.status().has_ended() => game.leader(),
        Ending::Won(seat) => Some(seat),
        Ending::Drawn => None,
    };
    let title = match winner.map(|seat| SEATS[seat]) {
        None => text!("snake-draw"),
        Some(seat) if game.status().has_ended() => text!("snake-wins-match", seat),
        Some(seat) => text!("snake-takes-round", seat),
    };
    let crashed: Vec<_> = game.arena.snakes.iter().filter(|snake| snake.has_crashed).collect();
    let why = match crashed[..] {
        [green, orange] => text!("snake-both-crashed", green = green.body.len(), orange = orange.body.len()),
        _ => Text::default(),
    };
    let score = Text::sentences([why, text!("snake-rounds", green = game.wins[0], orange = game.wins[1])]);
    let ink = winner.map_or(Colour::White, |seat| INKS[seat]);
    widgets::banner(screen, clearest_place(game, stage), &title, ink, &score);
}

/// Where a banner hides the least of the snakes, and above all not their heads.
fn clearest_place(game: &Duel, stage: Rect) -> Point {
    const HEAD_WEIGHT: usize = 1000;
    let corner = bounds(stage, SIDE).corner();
    let hidden = |&centre: &Point| -> usize {
        let cover = Rect::around(centre, 400, 66 + SIDE);
        let cells = game.arena.snakes.iter().flat_map(|snake| snake.body.iter().map(|&cell| (cell, snake.head())));
        let covered = cells.filter(|&(cell, _)| cover.contains(corner + within(cell, SIDE).centre()));
        covered.map(|(cell, head)| if cell == head { HEAD_WEIGHT } else { 1 }).sum()
    };
    [0, -60, 60, -120, 120]
        .map(|down| stage.centre().offset(0, down))
        .into_iter()
        .min_by_key(hidden)
        .unwrap_or_default()
}
