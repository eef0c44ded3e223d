//! The lamp that says whether the game can still be won, and the chance by the cards that have been seen.

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::study;
use crate::console::{Over, Scene};
use crate::games::klondike::KlondikeView;
use crate::games::klondike::manifest::LEFT_HANDED;
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::COLUMNS;
use crate::video::{Canvas, Colour, Point, Rect, TopRow, text_width};

/// Between the fanned waste and the foundations.
const GAUGE: Rect = Rect::new(244, 5, 38, 84);

#[derive(Serialize, Deserialize)]
pub struct Outlook {
    pub fair_percent: u8,
    /// By the hidden cards.
    pub can_win: Option<bool>,
}

pub fn draw(outlook: Outlook, scene: Scene<KlondikeView>, over: Over, row: &mut TopRow, overlay: &mut Canvas) {
    let gauge = gauge(scene, over);
    draw_lamp(outlook.can_win, row, overlay);
    overlay.rounded(gauge, 5, Colour::Black);
    overlay.text_centred(Point::new(gauge.centre().x, gauge.y + 10), &phrase!("klondike-fair-chance"), Colour::Grey);
    let tube = Rect::new(gauge.centre().x - 6, gauge.y + 20, 12, (gauge.height - 40).max(0));
    let height = tube.height * i32::from(outlook.fair_percent) / 100;
    overlay.fill(tube, Colour::Slate);
    overlay.fill(Rect { y: tube.bottom() - height, height, ..tube }, Colour::Sky);
    let figure = format!("{}%", outlook.fair_percent);
    overlay.text_centred(Point::new(gauge.centre().x, gauge.bottom() - 10), &figure, Colour::White);
}

fn gauge(scene: Scene<KlondikeView>, over: Over) -> Rect {
    let layout = Layout::on_screen(scene);
    // The stock's back is the one place in a study that shows nothing.
    let stock = study::base(layout, Pile::Stock);
    match over {
        Over::Study if layout.is_upright => stock.inset(-1),
        Over::Study => Rect::around(stock.centre(), GAUGE.width, 76),
        // The fan leaves no gap in the upper row, so it stands at the foot of the first column that leaves room.
        Over::Game if layout.is_upright => {
            let foot = |pile| layout.catchment(pile).trim(2, 0, 2, 4).bottom_part(GAUGE.height);
            let is_free = |&pile: &Pile| layout.run_area(&scene.game.table, pile, 1).bottom() < foot(pile).y;
            foot((0..COLUMNS).map(Pile::Column).find(is_free).unwrap_or(Pile::Column(0)))
        }
        Over::Game => {
            let x = if LEFT_HANDED.is_on(scene.preferences) { layout.table().width - GAUGE.right() } else { GAUGE.x };
            layout.table().part(x, GAUGE.y, GAUGE.width, GAUGE.height)
        }
    }
}

/// On the top row, after the title.
fn draw_lamp(can_win: Option<bool>, row: &mut TopRow, overlay: &mut Canvas) {
    let (sign, verdict, colour) = match can_win {
        Some(true) => ('✓', phrase!("klondike-lamp-winnable"), Colour::Lime),
        Some(false) => ('x', phrase!("klondike-lamp-lost"), Colour::Pink),
        None => ('?', phrase!("klondike-lamp-not-known"), Colour::Yellow),
    };
    overlay.disc(Point::new(92, 8), 14, colour);
    overlay.letter(Point::new(88, 0), sign, Colour::Black);
    overlay.text(Point::new(104, 0), &verdict, colour);
    row.taken = Some(85..103 + text_width(&verdict));
}
