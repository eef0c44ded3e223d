//! The lamp that says whether the game can still be won, and the chance by the cards that have been seen.

use serde::{Deserialize, Serialize};

use crate::video::{Canvas, Colour, Point, Rect};

/// Between the fanned waste and the foundations.
const GAUGE: Rect = Rect::new(244, 21, 38, 84);

#[derive(Serialize, Deserialize)]
pub struct Outlook {
    pub fair_percent: u8,
    /// By the hidden cards.
    pub can_win: Option<bool>,
}

pub fn draw(outlook: Outlook, overlay: &mut Canvas) {
    draw_lamp(outlook.can_win, overlay);
    overlay.rounded(GAUGE, 5, Colour::Black);
    overlay.text_centred(Point::new(GAUGE.centre().x, GAUGE.y + 10), "fair", Colour::Grey);
    let tube = Rect::new(GAUGE.centre().x - 6, GAUGE.y + 20, 12, 44);
    let height = tube.height * i32::from(outlook.fair_percent) / 100;
    overlay.fill(tube, Colour::Slate);
    overlay.fill(Rect { y: tube.bottom() - height, height, ..tube }, Colour::Sky);
    let figure = format!("{}%", outlook.fair_percent);
    overlay.text_centred(Point::new(GAUGE.centre().x, GAUGE.bottom() - 10), &figure, Colour::White);
}

/// On the top row, after the title.
fn draw_lamp(can_win: Option<bool>, overlay: &mut Canvas) {
    let (sign, verdict, colour) = match can_win {
        Some(true) => ('✓', "winnable", Colour::Lime),
        Some(false) => ('x', "lost", Colour::Pink),
        None => ('?', "not known", Colour::Yellow),
    };
    overlay.disc(Point::new(92, 8), 14, colour);
    overlay.letter(Point::new(88, 0), sign, Colour::Black);
    overlay.text(Point::new(104, 0), verdict, colour);
}
