//! The engine's score on every legal move, and its view of the game so far.

use super::{area, sidebar};
use crate::games::reversi::advisor::Rating;
use crate::video::{Canvas, Colour, Rect};

/// Every move, best first, and black's expected lead in each position so far.
pub fn draw((ratings, leads): (Vec<Rating>, Vec<i32>), overlay: &mut Canvas) {
    for rating in &ratings {
        draw_rating(rating, rating.discs == ratings[0].discs, overlay);
    }
    sidebar::draw_graph("expected lead at the end", &leads, overlay);
}

/// A solved score stands after `=` on a white plate, an estimate on a dark one.
fn draw_rating(rating: &Rating, is_best: bool, overlay: &mut Canvas) {
    let plate = Rect::around(area(rating.square).centre(), 36, 20);
    let (sign, face, ink) =
        if rating.exact { ("=", Colour::White, Colour::Black) } else { ("", Colour::Pine, Colour::White) };
    overlay.rounded(plate.inset(-i32::from(is_best) - 1), 5, if is_best { Colour::Yellow } else { Colour::Black });
    overlay.rounded(plate, 4, face);
    let discs = if rating.discs == 0 { "0".to_owned() } else { format!("{:+}", rating.discs) };
    overlay.text_centred(plate.centre().offset(0, 1), &format!("{sign}{discs}"), ink);
}
