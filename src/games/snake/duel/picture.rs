//! A duel's picture.

use super::DuelView;
use super::arena::{Arena, Ending, FREE_STEPS, HEIGHT, WIDTH};
use super::rules::{Duel, READY_FRAMES, SEATS};
use crate::console::{Appearance, Arrange, Options, Rules, Scene, facts, player};
use crate::games::snake::manifest::MANIFEST;
use crate::games::snake::rules::{Cell, Ground, Mode, Step};
use crate::games::snake::view::bearing::Bearing;
use crate::games::snake::view::body::{self, Pose, Skin};
use crate::games::snake::view::{drama, draw_frame, draw_ground, draw_thing, frame_around, within};
use crate::text::{Text, printable};
use crate::video::{Canvas, Colour, Point, Rect, TopRow, Viewport, fitted, text_width, widgets};

/// Stripes tell them apart on a one-colour screen.
const SKINS: [Skin; 2] = [Skin { has_scarf: true, ..Skin::HERO }, Skin::RIVAL];
const INKS: [Colour; 2] = [Colour::Lime, Colour::Orange];
/// From a crash to its banner.
const BANNER_DELAY: u32 = 35;
/// The top row counts down so many of the last steps before the snakes grow without end.
const WARNING_STEPS: u32 = 60;

/// On the upright screen orange starts at the top, where the second player holds it.
pub fn bearing(viewport: Viewport) -> Bearing {
    Bearing::new(WIDTH, HEIGHT, viewport)
}

/// The arena as it lies on the screen.
struct Shown {
    arena: Arena,
    stage: Rect,
    bounds: Rect,
    /// Of one cell, in pixels.
    side: i32,
}

impl Shown {
    fn of(game: &Duel, bearing: Bearing, stage: Rect, side: i32) -> Self {
        let (field, mut snakes) = (bearing.field(&game.arena.field).into_owned(), game.arena.snakes.clone());
        for snake in &mut snakes {
            snake.body = snake.body.iter().map(|&cell| bearing.cell(cell)).collect();
            snake.heading = bearing.way(snake.heading);
        }
        let bounds = Rect::around(stage.centre(), field.width as i32 * side, field.height as i32 * side);
        Self { arena: Arena { field, snakes, steps: game.arena.steps }, stage, bounds, side }
    }

    fn centre_of(&self, cell: Cell) -> Point {
        self.bounds.corner() + within(cell, self.side).centre()
    }
}

pub fn draw(
    view: &DuelView,
    Scene { game, clock, names, .. }: Scene<DuelView>,
    appearance: &Appearance,
    screen: &mut Canvas,
) {
    let viewport = Viewport::of(screen);
    let (bearing, stage) = (bearing(viewport), viewport.stage());
    let shown = Shown::of(game, bearing, stage, viewport.pick(20, 15));
    let stride =
        view.stride.map(|(steps, frame)| (steps.map(|step| bearing.step(step)), appearance.elapsed(clock, frame)));
    draw_arena(&shown, game.period, stride, appearance.ambient(clock), screen);
    let is_a_person_ahead = game.leader().is_some_and(|seat| game.level(seat).is_none());
    if let Some((_, since)) = stride.filter(|_| game.status().has_ended() && is_a_person_ahead) {
        drama::fireworks(stage, since, screen);
    }
    match (game.arena.ending(), stride) {
        (Some(ending), Some((_, since))) if since >= BANNER_DELAY => draw_ending(game, ending, &shown, screen),
        (_, None) => draw_line_up(game, names, &shown, appearance, screen),
        _ => {}
    }
}

pub fn draw_study(game: &Duel, screen: &mut Canvas) {
    let viewport = Viewport::of(screen);
    let shown = Shown::of(game, bearing(viewport), viewport.study(), viewport.pick(15, 9));
    draw_arena(&shown, game.period, None, body::TONGUE_FRAMES, screen);
}

/// `stride` is the latest step, with the frames since.
fn draw_arena(shown: &Shown, period: u32, stride: Option<([Step; 2], u32)>, now: u32, screen: &mut Canvas) {
    let &Shown { ref arena, stage, bounds, side } = shown;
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
            glide: body::glide(since, period, snake.has_crashed),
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
    draw_frame(&arena.field, Mode::Simple, bounds, frame_around(bounds, stage), screen);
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

fn draw_line_up(game: &Duel, names: &Options, shown: &Shown, appearance: &Appearance, screen: &mut Canvas) {
    let (viewport, stage) = (Viewport::of(screen), shown.stage);
    for (seat, snake) in shown.arena.snakes.iter().enumerate() {
        let name = match game.level(seat) {
            Some(_) => player(game.player(seat)),
            None if game.lone_person().is_some() || facts::seat(names) == Some(seat) => text!("snake-you"),
            None if let Some(name) = names.get([facts::GREEN, facts::ORANGE][seat]) => {
                fitted(&printable(name), 128).into_owned().into()
            }
            None if viewport.is_upright() => text!("snake-half", seat = SEATS[seat]),
            None if appearance.is_by_touch => text!("snake-side", seat = SEATS[seat]),
            None if seat == 0 => text!("snake-arrows"),
            None => "W A S D".into(),
        };
        let neck = shown.centre_of(snake.body[1]);
        let (way, beside) = ([1, -1][seat], 20 + text_width(&name) / 2);
        let place = viewport.pick(neck.offset(0, way * 26), neck.offset(way * beside, 0));
        screen.headline(place, &name, 1, INKS[seat]);
    }
    let title = if game.wins.contains(&(game.goal - 1)) && game.goal > 1 {
        text!("snake-match-point")
    } else {
        text!("snake-round", round = game.round)
    };
    screen.headline(stage.centre().offset(0, -60), &title, 2, Colour::White);
    let count = (3 * game.frames_to_go).div_ceil(READY_FRAMES);
    screen.headline(stage.centre().offset(0, 60), &count.to_string(), 3, Colour::Yellow);
    // The apples lie over the words, since the players plan their first turns by them.
    for cell in shown.arena.field.holding(Ground::Food) {
        draw_thing(Ground::Food, within(cell, shown.side).offset(shown.bounds.x, shown.bounds.y), screen);
    }
}

/// Who has taken the round or the match, with its colour.
pub fn verdict(game: &Duel, ending: Ending) -> (Text, Colour) {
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
    (title, winner.map_or(Colour::White, |seat| INKS[seat]))
}

fn draw_ending(game: &Duel, ending: Ending, shown: &Shown, screen: &mut Canvas) {
    let (title, ink) = verdict(game, ending);
    let crashed: Vec<_> = game.arena.snakes.iter().filter(|snake| snake.has_crashed).collect();
    let why = match crashed[..] {
        [green, orange] => text!("snake-both-crashed", green = green.body.len(), orange = orange.body.len()),
        _ => Text::default(),
    };
    let score = Text::sentences([why, text!("snake-rounds", green = game.wins[0], orange = game.wins[1])]);
    widgets::banner(screen, clearest_place(shown, Viewport::of(screen)), &title, ink, &score);
}

/// Where a banner hides the least of the snakes, and above all not their heads.
fn clearest_place(shown: &Shown, viewport: Viewport) -> Point {
    const HEAD_WEIGHT: usize = 1000;
    // The small print may take a second line on the handheld screen.
    let height = viewport.pick(66, 82) + shown.side;
    let hidden = |&centre: &Point| -> usize {
        let cover = Rect::around(centre, 400, height);
        let cells = shown.arena.snakes.iter().flat_map(|snake| snake.body.iter().map(|&cell| (cell, snake.head())));
        let covered = cells.filter(|&(cell, _)| cover.contains(shown.centre_of(cell)));
        covered.map(|(cell, head)| if cell == head { HEAD_WEIGHT } else { 1 }).sum()
    };
    [0, -60, 60, -120, 120]
        .map(|down| shown.stage.centre().offset(0, down))
        .into_iter()
        .min_by_key(hidden)
        .unwrap_or_default()
}
