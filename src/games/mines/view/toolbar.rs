//! What stands above the board: the buttons, the face between its two counters, and at the end the result.

use super::{Layout, readings};
use crate::console::{Outcome, Rules, Status};
use crate::games::mines::MinesView;
use crate::games::mines::manifest::{ART, EFFICIENCY, MANIFEST, RATE};
use crate::games::mines::rules::{Mines, Tile};
use crate::text::{clock_time, fine_time};
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, Point, Rect, text_width};

const BUTTON_NAMES: [&str; 2] = ["explore", "flag"];
const DIGIT_WIDTH: i32 = 14;
const COLON_WIDTH: i32 = 5;

pub fn draw(view: &MinesView, game: &Mines, layout: &Layout, frames: u32, screen: &mut Canvas) {
    for (index, &area) in layout.buttons.iter().enumerate() {
        let mood = match index {
            _ if index == usize::from(view.is_flagging) => Mood::Lit,
            _ if view.hovered_button == Some(index) => Mood::Hovered,
            _ => Mood::Plain,
        };
        if layout.toolbar.is_some() {
            widgets::button(screen, area, &format!("  {}", BUTTON_NAMES[index]), mood);
            let icon = ART.sprite(["spade", "medium flag"][index]);
            screen.blit_centred(icon, Point::new(area.x + 17, area.centre().y - 1));
        } else {
            widgets::button(screen, area, BUTTON_NAMES[index], mood);
        }
    }
    let Some(face) = layout.face() else { return };
    let is_tense = view.is_pointer_on_board && (view.held.would_open() || view.held.would_chord());
    draw_face(face, if is_tense { "tense face" } else { "calm face" }, screen);
    let flags = game.tiles().iter().filter(|&&tile| tile == Tile::Flagged).count();
    let (left, time) = (counter(&format!("{:03}", game.mines as i32 - flags as i32)), counter(&clock_time(frames)));
    for (counter, x) in [(&left, face.x - 8 - left.bounds().width), (&time, face.right() + 8)] {
        let area = counter.bounds().offset(x, face.y + 3);
        screen.paste(counter, area.corner());
        widgets::well(screen, area);
    }
}

fn draw_face(area: Rect, name: &str, screen: &mut Canvas) {
    widgets::button(screen, area, "", Mood::Plain);
    screen.blit_centred(ART.sprite(name), area.centre().offset(0, -1));
}

/// Digits, minus signs and colons, in seven segments each.
fn counter(text: &str) -> Canvas {
    #[rustfmt::skip]
    const SEGMENTS: [(Rect, &str); 7] = [
        (Rect::new(2, 0, 7, 2), "02356789"), (Rect::new(2, 9, 7, 2), "2345689-"), (Rect::new(2, 18, 7, 2), "0235689"),
        (Rect::new(0, 2, 2, 7), "045689"), (Rect::new(9, 2, 2, 7), "01234789"),
        (Rect::new(0, 11, 2, 7), "0268"), (Rect::new(9, 11, 2, 7), "013456789"),
    ];
    let width = |sign: char| if sign == ':' { COLON_WIDTH } else { DIGIT_WIDTH };
    let (mut counter, mut x) = (Canvas::filled(text.chars().map(width).sum::<i32>() + 3, 24, Colour::Black), 3);
    for sign in text.chars() {
        if sign == ':' {
            [7, 15].into_iter().for_each(|y| counter.fill(Rect::new(x, y, 2, 2), Colour::Red));
        } else {
            for (segment, lit_in) in SEGMENTS {
                counter.fill(segment.offset(x, 2), if lit_in.contains(sign) { Colour::Red } else { Colour::Night });
            }
        }
        x += width(sign);
    }
    counter
}

pub fn draw_result(view: &MinesView, game: &Mines, layout: &Layout, frames: u32, screen: &mut Canvas) {
    let Some((solved, whole)) = view.bbbv else { return };
    let (title, colour, face) = match game.status() {
        Status::Won => ("Game Clear", Colour::Lime, "proud face"),
        _ => ("Game Over", Colour::Pink, "dazed face"),
    };
    // A lost game is measured by the part that was cleared.
    let cleared =
        Outcome { won: true, frames, par: Some(solved as u32), moves: view.clicks.iter().sum(), ..Outcome::default() };
    let [rate, efficiency] =
        [RATE, EFFICIENCY].map(|measure| (measure.of)(&cleared).map_or("-".to_owned(), measure.spell));
    let Some(area) = layout.face() else {
        let readings = [
            ("time", fine_time(frames)),
            ("3BV", format!("{solved}/{whole}")),
            ("3BV/s", rate),
            ("efficiency", efficiency),
        ];
        return widgets::status_row(screen, title, colour, &readings);
    };
    widgets::status_row(screen, MANIFEST.title, MANIFEST.accent, &readings(game, fine_time(frames)));
    draw_face(area, face, screen);
    screen.headline(Point::new(area.x - 10 - text_width(title), area.centre().y + 1), title, 2, colour);
    let pace = (u64::from(frames) * whole as u64).checked_div(solved as u64).filter(|&pace| solved < whole && pace > 0);
    let before_title =
        [Some(format!("3BV {solved}/{whole}")), pace.map(|pace| format!("pace {}", fine_time(pace as u32)))];
    let rows = before_title.iter().flatten().count() as i32;
    for (row, line) in (0..).zip(before_title.iter().flatten()) {
        let y = area.centre().y + 1 + row * GLYPH_HEIGHT - rows * GLYPH_HEIGHT / 2;
        screen.text_right(Point::new(area.x - 24 - 2 * text_width(title), y), line, Colour::Silver);
    }
    let [left, right, chord] = view.clicks;
    let after = Point::new(area.right() + 12, area.y);
    screen.text(after, &format!("3BV/s {rate}  efficiency {efficiency}"), Colour::Silver);
    screen.text(
        after.offset(0, GLYPH_HEIGHT),
        &format!("clicks: {left} left, {right} right, {chord} chord"),
        Colour::Grey,
    );
}
