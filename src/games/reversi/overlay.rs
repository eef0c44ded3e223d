//! The engine's score on every legal move, and its view of the game so far.

use super::advisor::{self, Rating};
use super::rules::Reversi;
use super::view::{self, sidebar};
use crate::console::Cancel;
use crate::video::{Canvas, Colour, HEIGHT, Rect, WIDTH};

pub fn scores(game: &Reversi, cancel: &Cancel) -> Canvas {
    let mut overlay = Canvas::clear(WIDTH, HEIGHT);
    let ratings = advisor::rate_moves(&game.position(), cancel);
    for rating in &ratings {
        draw_rating(rating, ratings.first().is_some_and(|best| best.discs == rating.discs), &mut overlay);
    }
    let line = game.line();
    let leads: Vec<i32> =
        line.iter().take_while(|_| !cancel.is_cancelled()).map(|ply| advisor::estimate(&ply.position)).collect();
    sidebar::draw_graph("expected lead at the end", &leads, &mut overlay);
    overlay
}

/// A solved score stands after `=` on a white plate, an estimate on a dark one.
fn draw_rating(rating: &Rating, is_best: bool, overlay: &mut Canvas) {
    let plate = Rect::around(view::area(rating.square).centre(), 36, 20);
    let (sign, face, ink) =
        if rating.exact { ("=", Colour::White, Colour::Black) } else { ("", Colour::Pine, Colour::White) };
    overlay.rounded(plate.inset(-i32::from(is_best) - 1), 5, if is_best { Colour::Yellow } else { Colour::Black });
    overlay.rounded(plate, 4, face);
    let discs = if rating.discs == 0 { "0".to_owned() } else { format!("{:+}", rating.discs) };
    overlay.text_centred(plate.centre().offset(0, 1), &format!("{sign}{discs}"), ink);
}
