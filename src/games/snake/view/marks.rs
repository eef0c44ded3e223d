//! What a tip, live analysis and the coach draw on the field. Each kind of mark has a shape of its own.

use crate::console::{Direction, Marks};
use crate::games::snake::advisor::Outlook;
use crate::games::snake::rules::{Cell, Sight, Turn};
use crate::games::snake::spots;
use crate::video::{Canvas, Colour, Point, Rect};

/// A shorter snake cannot run into itself, so its tail does not matter.
pub const SHORTEST_WITH_TAIL: usize = 5;

/// A field, wherever and however large it is drawn.
pub struct Overlay<'a> {
    pub sight: &'a Sight,
    pub area: &'a dyn Fn(Cell) -> Rect,
}

impl Overlay<'_> {
    /// The moves of `marks` are taken after the turn that is `queued`.
    pub fn draw(&self, marks: &Marks, queued: Option<Direction>, screen: &mut Canvas) {
        let (field, head) = (&self.sight.field, self.sight.head());
        let cells = |spots: &[usize]| spots.iter().filter_map(|&spot| spots::cell(field, spot)).collect::<Vec<_>>();
        let danger = cells(&marks.danger);
        // A pocket may begin on the cell that the tail is leaving, which is no crash.
        let is_crash =
            |&cell: &Cell| field.at(cell).is_fatal() && (danger.len() == 1 || self.sight.body.back() != Some(&cell));
        for &cell in danger.iter().filter(|cell| !is_crash(cell)) {
            stripes((self.area)(cell), screen);
        }
        self.draw_route(&cells(&marks.lit), screen);
        let from = queued.map_or(head, |way| field.beside(head, way));
        if let Some(way) = queued {
            arrow((self.area)(from), way, Colour::White, screen);
        }
        for (Turn(way), is_better) in marks.moves() {
            let (cell, area) = (field.beside(from, way), (self.area)(field.beside(from, way)));
            if is_better {
                arrow(area, way, Colour::Lime, screen);
            } else if danger.contains(&cell) {
                query_on_stripes(area, screen);
            } else {
                query(area, screen);
            }
        }
        for &cell in danger.iter().filter(|cell| is_crash(cell)) {
            cross((self.area)(cell), screen);
        }
    }

    pub fn draw_tail(&self, screen: &mut Canvas) {
        let Sight { body, eating, status, .. } = self.sight;
        if let Some(&end) = body.back().filter(|_| body.len() >= SHORTEST_WITH_TAIL && !status.has_ended()) {
            tail((self.area)(end), *eating, screen);
        }
    }

    /// A line along the body, for a picture of letters, which does not show how they are joined.
    pub fn draw_spine(&self, screen: &mut Canvas) {
        let body = &self.sight.body;
        for (&from, &to) in body.iter().zip(body.iter().skip(1)) {
            screen.line((self.area)(from).centre(), (self.area)(to).centre(), Colour::White);
        }
    }

    pub fn draw_outlooks(&self, ways: &[(Direction, Outlook)], screen: &mut Canvas) {
        for &(way, outlook) in ways {
            let area = (self.area)(self.sight.field.beside(self.sight.head(), way));
            match outlook {
                Outlook::Escapes => arrow(area, way, Colour::Lime, screen),
                Outlook::Unknown => query(area, screen),
                Outlook::Doomed => cross(area, screen),
            }
        }
    }

    /// Dots, joined where one follows on from another.
    fn draw_route(&self, cells: &[Cell], screen: &mut Canvas) {
        let centre = |cell| (self.area)(cell).centre();
        for pair in cells.windows(2).filter(|pair| pair[0].x.abs_diff(pair[1].x) + pair[0].y.abs_diff(pair[1].y) == 1) {
            let [from, to] = [pair[0], pair[1]].map(|cell| Rect::around(centre(cell), 2, 2));
            screen.fill(from.span(to), Colour::White);
        }
        for &cell in cells {
            let size = ((self.area)(cell).width / 6 * 2).max(4);
            screen.disc(centre(cell), size + 2, Colour::Black);
            screen.disc(centre(cell), size, Colour::White);
        }
    }
}

/// A ring on the tail's end, with the steps for which it stays there while the snake grows.
pub fn tail(area: Rect, stays: u32, screen: &mut Canvas) {
    let least = if stays > 0 { 10 } else { 6 };
    let (centre, size) = (area.centre(), (area.width / 4 * 2).max(least));
    screen.disc(centre, size + 2, Colour::Black);
    screen.disc(centre, size, Colour::Orange);
    match stays {
        0 => screen.disc(centre, size / 4 * 2, Colour::Black),
        _ => screen.tiny_text(centre, &stays.to_string(), Colour::Black),
    }
}

pub fn stripes(area: Rect, screen: &mut Canvas) {
    screen.darken(area);
    for y in area.y..area.bottom() {
        let inked = (area.x..area.right()).filter(|x| (x + y).rem_euclid(4) == 0);
        for x in inked {
            screen.plot(Point::new(x, y), Colour::Pink);
        }
    }
}

/// Gives the square in its middle that a sign may fill.
fn plate(area: Rect, face: Colour, screen: &mut Canvas) -> Rect {
    // A classic cell on the handheld screen is too flat for a sign.
    let middling = (area.width + area.height) / 2;
    let area = if area.width > area.height { Rect::around(area.centre(), middling, middling) } else { area };
    let area = area.inset(area.width / 16);
    screen.rounded(area.inset(-1), 3, Colour::Black);
    screen.rounded(area, 2, face);
    let side = area.width - 2 * (area.width / 5);
    Rect::around(area.centre(), side, side)
}

pub fn arrow(area: Rect, way: Direction, face: Colour, screen: &mut Canvas) {
    let (sign, (across, down)) = (plate(area, face, screen), way.delta());
    let length = sign.width / 2 + 1;
    for back in 0..length {
        let (ahead, breadth) = (length / 2 - back, 2 * back + 1);
        let (width, height) = if across == 0 { (breadth, 1) } else { (1, breadth) };
        screen.fill(Rect::around(sign.centre().offset(across * ahead, down * ahead), width, height), Colour::Black);
    }
}

pub fn cross(area: Rect, screen: &mut Canvas) {
    let sign = plate(area, Colour::Red, screen);
    let bold = i32::from(sign.width > 6);
    for shift in 0..=bold {
        let (left, right) = (sign.x + shift, sign.right() - 1 - bold + shift);
        screen.line(Point::new(left, sign.y), Point::new(right, sign.bottom() - 1), Colour::White);
        screen.line(Point::new(left, sign.bottom() - 1), Point::new(right, sign.y), Colour::White);
    }
}

/// Small enough to leave the stripes in view.
pub fn query_on_stripes(area: Rect, screen: &mut Canvas) {
    query(area.inset(if area.width >= 16 { area.width / 5 } else { 0 }), screen);
}

pub fn query(area: Rect, screen: &mut Canvas) {
    let centre = plate(area, Colour::Pink, screen).centre();
    if area.height < 14 {
        screen.tiny_text(centre, "?", Colour::Black);
    } else if area.width >= 32 {
        screen.large_letter(centre.offset(-8, -14), '?', 2, Colour::Black);
    } else {
        screen.text_centred(centre.offset(0, 1), "?", Colour::Black);
    }
}
