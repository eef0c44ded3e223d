//! The engine's score on every legal move, and its view of the game so far.

use serde::{Deserialize, Serialize};

use super::{area_in, facing, sidebar, study, tiling};
use crate::console::{Over, Scene, Tiling};
use crate::games::reversi::ReversiView;
use crate::games::reversi::advisor::Rating;
use crate::games::reversi::rules::Square;
use crate::video::{Canvas, Colour, Point, Rect, Viewport, widgets, wrap};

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

pub fn draw(Analysis { ratings, line, leads }: Analysis, scene: Scene<ReversiView>, over: Over, overlay: &mut Canvas) {
    let viewport = Viewport::of(overlay);
    let (tiling, graph) = match over {
        Over::Game => (tiling(viewport), sidebar::foot(viewport)),
        Over::Study => (study::board(viewport), study::graph(viewport)),
    };
    for rating in &ratings {
        draw_rating(rating, rating.discs == ratings[0].discs, facing(tiling, scene), overlay);
    }
    let depth = ratings.iter().filter(|rating| !rating.exact).map(|rating| rating.depth).min();
    let title = depth.map_or(text!("reversi-lead-solved"), |depth| text!("reversi-lead-at-depth", depth));
    let line = text!("reversi-best-line", moves = line.iter().map(Square::to_string).collect::<Vec<_>>().join(" "));
    let caption = Some(&*line).filter(|_| !ratings.is_empty());
    match (viewport.is_upright(), over) {
        (false, _) => draw_graph(graph, &title, caption, &leads, overlay),
        (true, Over::Game) => {
            draw_graph(graph, &title, caption, &leads, overlay);
            // The graph has covered the standing, which said this.
            let state = sidebar::state(scene.game, scene.names);
            overlay.text_right(Point::new(graph.right() - 8, graph.y + 4), &state, Colour::White);
        }
        (true, Over::Study) => {
            draw_graph(graph, &title, None, &leads, overlay);
            if let Some(line) = caption {
                draw_line(line, study::column(viewport), overlay);
            }
        }
    }
}

/// The best line, with a word on each row.
fn draw_line(line: &str, column: Rect, screen: &mut Canvas) {
    widgets::panel(screen, column);
    for (row, word) in (0..).zip(wrap(line, 32)) {
        screen.text_centred(Point::new(column.centre().x, column.y + 18 + 24 * row), word, Colour::Yellow);
    }
}

/// A solved score stands on a white plate, after `=` if there is room, and an estimate on a dark one.
fn draw_rating(rating: &Rating, is_best: bool, tiling: Tiling, overlay: &mut Canvas) {
    let is_roomy = tiling.side > 36;
    let width = if is_roomy { (tiling.side - 3).min(36) } else { tiling.side.min(26) };
    let plate = Rect::around(area_in(tiling, rating.square).centre(), width, 20);
    let rim = i32::from(is_best) + 1;
    // Plates that fill their squares have a rim only above and below.
    let reach = if width == tiling.side { 0 } else { rim };
    let (face, ink) = if rating.exact { (Colour::White, Colour::Black) } else { (Colour::Pine, Colour::White) };
    let sign = if rating.exact && is_roomy { "=" } else { "" };
    overlay.rounded(plate.trim(-reach, -rim, -reach, -rim), 5, if is_best { Colour::Yellow } else { Colour::Black });
    overlay.rounded(plate, 4, face);
    let discs = if rating.discs == 0 { "0".to_owned() } else { format!("{:+}", rating.discs) };
    overlay.text_centred(plate.centre().offset(0, 1), &format!("{sign}{discs}"), ink);
}

/// A bar for each position: up and black where black leads, down and white where white does.
fn draw_graph(area: Rect, title: &str, caption: Option<&str>, leads: &[i32], screen: &mut Canvas) {
    let bar = (area.width - 34) / 64;
    widgets::panel(screen, area);
    screen.text(area.corner().offset(10, 4), title, Colour::Grey);
    let plot = Rect::new(area.x + 10, area.y + 23, 64 * bar, area.height - if caption.is_some() { 47 } else { 31 });
    screen.text(Point::new(plot.x, plot.bottom() + 5), caption.unwrap_or_default(), Colour::Yellow);
    screen.fill(plot, Colour::Green);
    widgets::well(screen, plot);
    let range = leads.iter().map(|lead| (lead.abs() + 7) / 8 * 8).max().unwrap_or(0).max(16);
    let middle = plot.centre().y;
    screen.fill(Rect { y: middle, height: 1, ..plot }, Colour::Pine);
    for (x, &lead) in (plot.x..plot.right()).step_by(bar as usize).zip(leads) {
        let height = lead.abs() * (plot.height / 2 - 1) / range;
        let (y, colour) = if lead > 0 { (middle - height, Colour::Black) } else { (middle + 1, Colour::White) };
        screen.fill(Rect::new(x, y, bar, height), colour);
    }
    screen.text_right(Point::new(area.right() - 7, plot.y - 2), &range.to_string(), Colour::Silver);
    if plot.height > 40 {
        screen.text_right(Point::new(area.right() - 7, middle - 7), "0", Colour::Grey);
    }
    screen.text_right(Point::new(area.right() - 7, plot.bottom() - 12), &range.to_string(), Colour::Silver);
}
