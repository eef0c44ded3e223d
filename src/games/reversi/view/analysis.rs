//! The engine's score on every legal move, and its view of the game so far.

use serde::{Deserialize, Serialize};

use super::{TILING, area_in, sidebar, study};
use crate::console::{Over, Tiling};
use crate::games::reversi::advisor::Rating;
use crate::games::reversi::rules::Square;
use crate::video::{Canvas, Colour, Rect};

#[derive(Serialize, Deserialize)]
pub struct Analysis {
    /// Every move, best first.
    pub ratings: Vec<Rating>,
    /// The best move, and best play after it.
    pub line: Vec<Square>,
    /// Black's expected lead in each position so far.
    pub leads: Vec<i32>,
}

impl Analysis {
    /// As many as there is room for.
    pub const LINE_MOVES: usize = 7;
}

pub fn draw(Analysis { ratings, line, leads }: Analysis, over: Over, overlay: &mut Canvas) {
    let (tiling, graph) = if over == Over::Game { (TILING, sidebar::GRAPH) } else { (study::BOARD, study::GRAPH) };
    for rating in &ratings {
        draw_rating(rating, rating.discs == ratings[0].discs, tiling, overlay);
    }
    let depth = ratings.iter().filter(|rating| !rating.exact).map(|rating| rating.depth).min();
    let title = format!("expected lead, {}", depth.map_or("solved".to_owned(), |depth| format!("depth {depth}")));
    let line = line.iter().fold("best".to_owned(), |line, square| format!("{line} {square}"));
    sidebar::draw_graph(graph, &title, Some(&*line).filter(|_| !ratings.is_empty()), &leads, overlay);
}

/// A solved score stands on a white plate, after `=` if there is room, and an estimate on a dark one.
fn draw_rating(rating: &Rating, is_best: bool, tiling: Tiling, overlay: &mut Canvas) {
    let is_roomy = tiling.side > 36;
    let plate = Rect::around(area_in(tiling, rating.square).centre(), if is_roomy { 36 } else { 26 }, 20);
    let (face, ink) = if rating.exact { (Colour::White, Colour::Black) } else { (Colour::Pine, Colour::White) };
    let sign = if rating.exact && is_roomy { "=" } else { "" };
    overlay.rounded(plate.inset(-i32::from(is_best) - 1), 5, if is_best { Colour::Yellow } else { Colour::Black });
    overlay.rounded(plate, 4, face);
    let discs = if rating.discs == 0 { "0".to_owned() } else { format!("{:+}", rating.discs) };
    overlay.text_centred(plate.centre().offset(0, 1), &format!("{sign}{discs}"), ink);
}
