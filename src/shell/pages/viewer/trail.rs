//! The pointer's path.

use crate::console::Mouse;
use crate::tape::{Entry, Line, Lines};
use crate::ui::ART;
use crate::video::{Canvas, Colour, Point, Rect};

const PATH_FRAMES: u32 = 40;
const POINTER_FRAMES: u32 = 240;
const CLICK_FRAMES: u32 = 14;
/// Bounds the work of a frame, however many lines a tape packs into a second.
const MOST_LINES: usize = 512;

/// Where a line says that the pointer was, and whether it clicked.
fn read(line: Line) -> Option<(Point, bool)> {
    let Entry::Gesture(text) = line.entry else { return None };
    Mouse::of_gesture(text).map(|mouse| (mouse.point(), matches!(mouse, Mouse::Pressed(..))))
}

/// The lines of the latest `frames` before `now`, the latest first, each with its age.
fn recent(lines: &Lines, now: u32, frames: u32) -> impl Iterator<Item = (Line<'_>, u32)> {
    let indices = lines.before(now.saturating_sub(frames))..lines.before(now);
    lines.range(indices).rev().take(MOST_LINES).map(move |line| (line, now - line.frame))
}

pub fn draw_pointer(lines: &Lines, now: u32, screen: &mut Canvas) {
    let places: Vec<_> =
        recent(lines, now, POINTER_FRAMES).filter_map(|(line, age)| Some((read(line)?, age))).collect();
    for pair in places.windows(2).take_while(|pair| pair[1].1 <= PATH_FRAMES) {
        let [((to, _), _), ((from, _), _)] = [pair[0], pair[1]];
        screen.line(from.offset(0, 1), to.offset(0, 1), Colour::Black);
        screen.line(from, to, Colour::Violet);
    }
    for &((place, _), age) in places.iter().filter(|&&((_, is_click), age)| is_click && age < CLICK_FRAMES) {
        crate::video::widgets::ring(screen, Rect::around(place, 8 + age as i32, 8 + age as i32), Colour::Violet);
    }
    places.first().into_iter().for_each(|&((place, _), _)| screen.blit(ART.sprite("pointer"), place));
}
