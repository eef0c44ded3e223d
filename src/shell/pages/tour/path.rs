//! The path across the top of the tour's map: a road through hills, with a stone for each stage and a book for each lesson.

use super::{Stop, TourPage};
use crate::console::Grip;
use crate::shell::Context;
use crate::tape::Medal;
use crate::ui::{ART, Elements, Role, Spot, medal};
use crate::video::{Canvas, Colour, FINGER, Point, Rect, Viewport};

pub const HEIGHT: i32 = 106;
/// The stops that an arrow at the end of the road goes on by.
pub const LEAP: isize = 5;
const PITCH: i32 = 58;
const ROAD: Spot = Spot::Tab(0);

fn arrow_width(viewport: Viewport) -> i32 {
    viewport.pick(28, FINGER)
}

fn count_in_view(viewport: Viewport) -> usize {
    ((viewport.width - 2 * arrow_width(viewport)) / PITCH).max(3) as usize
}

/// The view moves as little as it can, and keeps a stop on each side of the chosen one.
pub fn first_in_view(first: usize, chosen: usize, stops: usize, viewport: Viewport) -> usize {
    let count = count_in_view(viewport);
    first.clamp((chosen + 2).saturating_sub(count), chosen.saturating_sub(1)).min(stops.saturating_sub(count))
}

/// From -`height` to `height` and back over each `length`, in two arcs.
fn wave(x: i32, length: i32, height: i32) -> i32 {
    let (half, along) = (length / 2, x.rem_euclid(length / 2));
    4 * height * along * (half - along) / (half * half) * if x.rem_euclid(length) < half { 1 } else { -1 }
}

/// Below the top of the picture, at so many pixels from the first stop.
fn road_height(along: i32) -> i32 {
    66 + wave(along, 300, 9)
}

/// `origin` is the column of the first stop, which may be out of view, and `length` the way to the last.
fn draw_land(area: Rect, origin: i32, length: i32, screen: &mut Canvas) {
    screen.fill(area, Colour::Night);
    for (depth, colour) in [(18, Colour::Navy), (34, Colour::Plum)] {
        screen.dither(area.trim(0, depth - 6, 0, 0), colour);
        screen.fill(area.trim(0, depth, 0, 0), colour);
    }
    for star in 0..40 {
        screen.plot(
            area.corner().offset((star * 167 + origin / 8).rem_euclid(area.width), 2 + star * 11 % 26),
            Colour::Grey,
        );
    }
    for x in area.x..area.right() {
        let (along, column) = (x - origin, |top: i32| Rect::new(x, area.y + top, 1, area.height - top));
        screen.fill(column(34 + wave(x - origin / 3, 230, 9) + wave(x - origin / 3, 70, 2)), Colour::Pine);
        let meadow = 46 + wave(along + 90, 410, 5);
        screen.fill(column(meadow), Colour::Moss);
        screen.fill(column(meadow + 2), Colour::Forest);
        if (0..=length).contains(&along) {
            for (half, colour) in [(6, Colour::Brown), (4, Colour::Sand)] {
                screen.fill(Rect::new(x, area.y + road_height(along) - half, 1, 2 * half), colour);
            }
        }
    }
    for gap in (area.x - origin) / PITCH - 2..(area.right() - origin) / PITCH + 1 {
        let along = gap * PITCH + PITCH / 2 + gap.rem_euclid(3) * 3 - 3;
        let down = if gap.rem_euclid(3) == 1 { 95 } else { road_height(along) - 19 };
        screen.blit_centred(ART.sprite("tree"), Point::new(origin + along, area.y + down));
    }
    screen.fill(area.bottom_part(1), Colour::Black);
}

fn draw_stone(centre: Point, held: Option<Medal>, screen: &mut Canvas) {
    let [face, shade] = held.map_or([Colour::Steel, Colour::Slate], medal::metal);
    screen.disc(centre.offset(0, 1), 32, Colour::Black);
    screen.disc(centre.offset(0, 1), 30, shade);
    screen.disc(centre, 26, face);
    if let Some(held) = held {
        medal::draw_stars(held, centre.offset(1, 25), Colour::Black, screen);
        medal::draw_stars(held, centre.offset(0, 24), face, screen);
    }
}

fn draw_choice(centre: Point, screen: &mut Canvas) {
    screen.disc(centre.offset(0, 1), 40, Colour::Black);
    screen.disc(centre.offset(0, 1), 38, Colour::White);
    for (grow, colour) in [(1, Colour::Black), (0, Colour::White)] {
        for row in -grow..8 + grow {
            screen.fill(Rect::around(centre.offset(0, -23 - row), 2 * (row + grow) + 2, 1), colour);
        }
    }
}

impl TourPage {
    pub(super) fn lay_out_path(&self, context: &Context, list: &mut Elements) {
        let (area, count) = (list.viewport.stage().top_part(HEIGHT), count_in_view(list.viewport));
        let origin = area.centre().x - PITCH * (count as i32 - 1) / 2 - PITCH * self.first as i32;
        let length = PITCH * (self.stops.len() as i32 - 1);
        list.scenery(area, move |screen| draw_land(area, origin, length, screen));
        list.grip(area, Grip::Roll(PITCH / 2));
        for (index, stop) in self.stops.iter().enumerate().skip(self.first).take(count) {
            let along = PITCH * index as i32;
            let centre = Point::new(origin + along, area.y + road_height(along));
            let place = Rect::around(centre, 44, 44);
            if index == self.chosen {
                list.scenery(place, move |screen| draw_choice(centre, screen));
            }
            let item = match stop {
                Stop::Stage(stage, ..) => {
                    let held = self.held(*stage);
                    list.drawn(Role::Item, place, move |screen| draw_stone(centre, held, screen))
                }
                Stop::Lesson(lesson) => {
                    let is_learnt = self.is_learnt(lesson, context);
                    list.drawn(Role::Item, place, move |screen| {
                        screen.disc(centre.offset(0, 1), 32, Colour::Black);
                        screen.disc(centre.offset(0, 1), 30, Colour::Teal);
                        screen.blit_centred(ART.sprite("book"), centre.offset(0, 1));
                        screen.headline(centre.offset(0, 24), if is_learnt { "✓" } else { "" }, 1, Colour::Lime);
                    })
                }
            };
            item.spot = Some(Spot::Row(index));
            match stop {
                Stop::Stage(stage, _, read) => {
                    item.text = read.as_ref().map(|read| read.title.clone()).unwrap_or_default();
                    let ink = if self.held(*stage).is_some() { Colour::Night } else { Colour::White };
                    list.text_centred(centre.offset(0, 1), stage + 1, ink);
                }
                Stop::Lesson(lesson) => item.text = lesson.title.into(),
            }
        }
        let ends = [
            (area.left_part(arrow_width(list.viewport)), '◀', -1, self.first > 0),
            (area.right_part(arrow_width(list.viewport)), '▶', 1, self.first + count < self.stops.len()),
        ];
        for (end, sign, by, _) in ends.into_iter().filter(|&(.., goes_on)| goes_on) {
            list.headline(end.top_part(44).centre(), sign, 2, Colour::White);
            list.arrow(end, ROAD, by);
        }
    }
}
