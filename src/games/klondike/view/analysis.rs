//! The lamp that says whether the game can still be won.

use crate::video::{Canvas, Colour, Point};

/// On the top row, after the title.
pub fn draw(can_win: Option<bool>, overlay: &mut Canvas) {
    let (sign, verdict, colour) = match can_win {
        Some(true) => ('✓', "winnable", Colour::Lime),
        Some(false) => ('x', "lost", Colour::Pink),
        None => ('?', "not known", Colour::Yellow),
    };
    overlay.disc(Point::new(92, 8), 14, colour);
    overlay.letter(Point::new(88, 0), sign, Colour::Black);
    overlay.text(Point::new(104, 0), verdict, colour);
}
