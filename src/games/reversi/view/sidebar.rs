//! What stands beside the board: the players, the moves so far, and a graph.

use super::disc;
use crate::console::text::{printable, shortened};
use crate::console::{Options, facts};
use crate::games::reversi::rules::{Ply, Reversi, Side};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, Point, Rect, widgets};

const PLAYERS: [Rect; 2] = [Rect::new(390, 19, 238, 50), Rect::new(390, 74, 238, 50)];
const MOVES: Rect = Rect::new(390, 130, 238, 140);
const GRAPH: Rect = Rect::new(390, 276, 238, 103);
const LISTED_ROWS: usize = 8;

pub fn draw(game: &Reversi, names: &Options, screen: &mut Canvas) {
    [Side::Black, Side::White].into_iter().for_each(|side| draw_player(game, side, names, screen));
    let line = game.line();
    draw_moves(&line, screen);
    let lead =
        |ply: &Ply| ply.position.count(Side::Black).cast_signed() - ply.position.count(Side::White).cast_signed();
    draw_graph("lead in discs", &line.iter().map(lead).collect::<Vec<_>>(), screen);
    if game.ply.is_last {
        let position = game.position();
        let title = game.leader().map_or_else(|| "draw...".to_owned(), |side| format!("{} win!", side));
        let [black, white] = [Side::Black, Side::White].map(|side| position.count(side));
        let score = format!("{} to {}", black.max(white), black.min(white));
        let colour = if game.has_computer_won() { Colour::Pink } else { Colour::Lime };
        let both = PLAYERS[0].span(PLAYERS[1]);
        widgets::panel(screen, both);
        widgets::banner(screen, both.centre(), &title, colour, &score);
    }
}

fn draw_player(game: &Reversi, side: Side, names: &Options, screen: &mut Canvas) {
    let (area, position) = (PLAYERS[side as usize], game.position());
    let has_turn = position.turn == side && !game.ply.is_last;
    widgets::panel(screen, area);
    screen.rounded(Rect::new(area.x + 5, area.y + 5, 44, 40), 3, Colour::Green);
    screen.blit_centred(disc(side), Point::new(area.x + 27, area.centre().y));
    let name = match (game.level(side), names.get([facts::BLACK, facts::WHITE][side as usize])) {
        (Some(level), _) => format!("level {level}"),
        (None, name) => shortened(&printable(name.unwrap_or("human")), 16),
    };
    let after = screen.text(area.corner().offset(58, 9), &side.to_string(), Colour::White);
    screen.text(area.corner().offset(58, 26), &name, Colour::Grey);
    let discs = position.count(side).to_string();
    screen.headline(Point::new(area.right() - 28, area.centre().y + 2), &discs, 2, Colour::White);
    if has_turn {
        screen.text(after, " to move", Colour::Yellow);
        screen.outline(area.inset(1), Colour::Yellow);
    }
}

/// The latest moves in pairs, black's and white's, with the passes filled in.
fn draw_moves(line: &[Ply], screen: &mut Canvas) {
    widgets::panel(screen, MOVES);
    let mut cells: Vec<String> = Vec::new();
    for pair in line.windows(2) {
        if cells.len() % 2 != pair[0].position.turn as usize {
            cells.push("--".to_owned());
        }
        cells.extend(pair[1].placed.map(|square| square.to_string()));
    }
    if cells.is_empty() {
        screen.text_centred(MOVES.centre(), "no moves yet", Colour::Steel);
    }
    let first = cells.len().div_ceil(2).saturating_sub(2 * LISTED_ROWS);
    for (number, pair) in cells.chunks(2).enumerate().skip(first) {
        let (column, row) = (((number - first) / LISTED_ROWS) as i32, ((number - first) % LISTED_ROWS) as i32);
        let mut at = MOVES.corner().offset(14 + column * 116, 7 + row * GLYPH_HEIGHT);
        at = screen.text(at, &format!("{:>2}.", number + 1), Colour::Steel);
        for (index, cell) in (2 * number..).zip(pair) {
            let colour = if index + 1 == cells.len() { Colour::Yellow } else { Colour::Silver };
            at = screen.text(at.offset(12, 0), cell, colour);
        }
    }
}

/// A bar for each position: up and black where black leads, down and white where white does.
pub fn draw_graph(title: &str, leads: &[i32], screen: &mut Canvas) {
    const BAR: i32 = 3;
    widgets::panel(screen, GRAPH);
    screen.text(GRAPH.corner().offset(10, 4), title, Colour::Grey);
    let plot = Rect::new(GRAPH.x + 10, GRAPH.y + 23, 64 * BAR, 72);
    screen.fill(plot, Colour::Green);
    widgets::well(screen, plot);
    let range = leads.iter().map(|lead| (lead.abs() + 7) / 8 * 8).max().unwrap_or(0).max(16);
    let middle = plot.centre().y;
    screen.fill(Rect { y: middle, height: 1, ..plot }, Colour::Pine);
    for (x, &lead) in (plot.x..plot.right()).step_by(BAR as usize).zip(leads) {
        let height = lead.abs() * (plot.height / 2 - 1) / range;
        let (y, colour) = if lead > 0 { (middle - height, Colour::Black) } else { (middle + 1, Colour::White) };
        screen.fill(Rect::new(x, y, BAR, height), colour);
    }
    screen.text_right(Point::new(GRAPH.right() - 7, plot.y - 2), &range.to_string(), Colour::Silver);
    screen.text_right(Point::new(GRAPH.right() - 7, middle - 7), "0", Colour::Grey);
    screen.text_right(Point::new(GRAPH.right() - 7, plot.bottom() - 12), &range.to_string(), Colour::Silver);
}
