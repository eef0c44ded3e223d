//! The lamp that says whether the game can still be won, and the chance by the cards that have been seen.

use serde::{Deserialize, Serialize};

use crate::console::{Options, Over};
use crate::games::klondike::manifest::LEFT_HANDED;
use crate::video::{Canvas, Colour, Point, Rect, WIDTH};

/// Between the fanned waste and the foundations.
const GAUGE: Rect = Rect::new(244, 21, 38, 84);

#[derive(Serialize, Deserialize)]
pub struct Outlook {
    pub fair_percent: u8,
    /// By the hidden cards.
    pub can_win: Option<bool>,
}

pub fn draw(outlook: Outlook, preferences: &Options, over: Over, overlay: &mut Canvas) {
    let x = if LEFT_HANDED.is_on(preferences) { WIDTH - GAUGE.right() } else { GAUGE.x };
    let gauge = Rect { x, height: if over == Over::Game { GAUGE.height } else { 36 }, ..GAUGE };
    draw_lamp(outlook.can_win, overlay);
    overlay.rounded(gauge, 5, Colour::Black);
    overlay.text_centred(Point::new(gauge.centre().x, gauge.y + 10), "fair", Colour::Grey);
    let tube = Rect::new(gauge.centre().x - 6, gauge.y + 20, 12, (gauge.height - 40).max(0));
    let height = tube.height * i32::from(outlook.fair_percent) / 100;
    overlay.fill(tube, Colour::Slate);
    overlay.fill(Rect { y: tube.bottom() - height, height, ..tube }, Colour::Sky);
    let figure = format!("{}%", outlook.fair_percent);
    overlay.text_centred(Point::new(gauge.centre().x, gauge.bottom() - 10), &figure, Colour::White);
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
