//! The lamp that says whether the game can still be won.

use super::advisor;
use super::rules::Table;
use crate::console::Cancel;
use crate::video::{Canvas, Colour, HEIGHT, Point, WIDTH};

/// On the top row, after the title.
pub fn lamp(table: &Table, cancel: &Cancel) -> Option<Canvas> {
    let (sign, verdict, colour) = match advisor::can_win(table, advisor::CONSOLE_WORK, cancel) {
        _ if table.is_won() => return None,
        Some(true) => ('✓', "winnable", Colour::Lime),
        Some(false) => ('x', "lost", Colour::Pink),
        None => ('?', "not known", Colour::Yellow),
    };
    let mut overlay = Canvas::clear(WIDTH, HEIGHT);
    overlay.disc(Point::new(92, 8), 14, colour);
    overlay.letter(Point::new(88, 0), sign, Colour::Black);
    overlay.text(Point::new(104, 0), verdict, colour);
    Some(overlay)
}
