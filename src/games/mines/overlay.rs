//! The exact chance of a mine, written on every covered cell.

use super::advisor::{self, percent};
use super::rules::{Mines, Tile};
use super::view::Layout;
use crate::console::{Cancel, Rules};
use crate::video::{Canvas, Colour, HEIGHT, Point, Rect, STAGE, TOP_ROW, WIDTH, widgets};

/// On smaller tiles the digits would run together and hide the flags. The cells that touch no number all have one
/// chance, which is then said once.
const TINY_BELOW: i32 = 12;

pub fn odds(game: &Mines, cancel: &Cancel) -> Option<Canvas> {
    if game.status().has_ended() {
        return None;
    }
    let (layout, mut overlay) = (Layout::of(game.grid), Canvas::clear(WIDTH, HEIGHT));
    let odds = match advisor::odds(&game.position(), cancel) {
        Ok(odds) => odds,
        Err(cause) => {
            widgets::banner(&mut overlay, STAGE.centre().offset(0, 140), "No odds", Colour::Pink, &cause.to_string());
            return Some(overlay);
        }
    };
    let is_tiny = layout.area(0).width < TINY_BELOW;
    let is_remote = |cell: usize| !game.grid.neighbours(cell).any(|near| game.tiles()[near].is_open());
    let mut elsewhere = None;
    for (cell, &tile) in game.tiles().iter().enumerate() {
        match odds.chance(cell).map(percent) {
            Some(100) if tile == Tile::Flagged => {}
            Some(percent) if is_tiny && is_remote(cell) => elsewhere = Some(percent),
            Some(1..) if is_tiny && tile == Tile::Flagged => {}
            Some(percent) => draw_chance(layout.area(cell), percent, tile == Tile::Flagged, &mut overlay),
            None => {}
        }
    }
    if let Some(percent) = elsewhere {
        // In the title's place, since such a board leaves no other.
        overlay.fill(Rect::new(0, 0, 98, TOP_ROW.height), Colour::Black);
        overlay.text(Point::new(8, 0), &format!("others:{percent}%"), Colour::Sky);
    }
    Some(overlay)
}

fn draw_chance(area: Rect, percent: u32, is_flagged: bool, overlay: &mut Canvas) {
    let (text, face, ink) = match percent {
        0 => ("0".to_owned(), Colour::Lime, Colour::Black),
        100 => ("X".to_owned(), Colour::Maroon, Colour::White),
        1..15 => (percent.to_string(), Colour::Teal, Colour::White),
        15..35 => (percent.to_string(), Colour::Slate, Colour::White),
        _ => (percent.to_string(), Colour::Plum, Colour::White),
    };
    // The plate leaves the tile's edge free for the cursor, and most of a flag in view.
    let is_large = area.width >= 24 && !is_flagged;
    let plate =
        if is_large { Rect::around(area.centre(), 20, 16) } else { Rect::around(area.centre(), 9, 7).overlap(area) };
    let plate = if area.width >= 16 && !is_large {
        plate.inset(-1).offset(0, i32::from(is_flagged) * area.width / 4)
    } else {
        plate
    };
    overlay.rounded(plate, 2, face);
    if is_large {
        overlay.text_centred(plate.centre().offset(0, 1), &text, ink)
    } else {
        overlay.tiny_text(plate.centre(), &text, ink)
    }
}
