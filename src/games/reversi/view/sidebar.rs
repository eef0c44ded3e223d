//! What stands beside the board: the players, the moves so far, and a graph.

use super::disc;
use crate::console::{Options, facts, player};
use crate::games::reversi::formats::Ending;
use crate::games::reversi::openings;
use crate::games::reversi::rules::{Ply, Reversi, Side, Square};
use crate::text::{Text, printable};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, Point, Rect, fitted, widgets};

const LISTED_ROWS: usize = 7;
const LISTED_COLUMNS: usize = 4;

pub fn graph(aside: Rect) -> Rect {
    aside.bottom_part(103)
}

pub fn draw(game: &Reversi, opening: &[Square], names: &Options, aside: Rect, screen: &mut Canvas) {
    for side in [Side::Black, Side::White] {
        draw_player(game, side, names, aside.top_part(50).row(side as usize, 5), screen);
    }
    let line = game.line();
    draw_moves(game, opening, &line, aside.trim(0, 111, 0, 109), screen);
    let lead =
        |ply: &Ply| ply.position.count(Side::Black).cast_signed() - ply.position.count(Side::White).cast_signed();
    draw_graph(
        graph(aside),
        &phrase!("reversi-lead-in-discs"),
        None,
        &line.iter().map(lead).collect::<Vec<_>>(),
        screen,
    );
    let (winner, colour, detail) = match Ending::noted(game, names) {
        _ if game.ply.is_last => {
            let first = game.leader().unwrap_or(Side::Black);
            let score = format!("{}–{}", game.points(first), game.points(first.other()));
            (game.leader(), if game.has_computer_won() { Colour::Pink } else { Colour::Lime }, score.into())
        }
        Some(Ending::Win(side, manner)) => (Some(side), Colour::Lime, manner.words()),
        Some(Ending::Draw) => (None, Colour::Lime, Text::default()),
        None => return,
    };
    let title = text!("reversi-result-title", winner = winner.map(|side| side.to_string()).unwrap_or_default());
    widgets::panel(screen, aside.top_part(105));
    widgets::banner(screen, aside.top_part(105).centre(), &title, colour, &detail);
}

fn draw_player(game: &Reversi, side: Side, names: &Options, area: Rect, screen: &mut Canvas) {
    let position = game.position();
    let has_turn = position.turn == side && !game.ply.is_last;
    widgets::panel(screen, area);
    screen.rounded(Rect::new(area.x + 5, area.y + 5, 44, 40), 3, Colour::Green);
    screen.blit_centred(disc(side), Point::new(area.x + 27, area.centre().y));
    let name = match (game.level(side), names.get([facts::BLACK, facts::WHITE][side as usize])) {
        (Some(level), _) => player(&level.to_string()),
        (None, Some(name)) => printable(name).into(),
        (None, None) if game.level(side.other()).is_some() => text!("reversi-you"),
        (None, None) => Text::default(),
    };
    let colour = [phrase!("reversi-black-player"), phrase!("reversi-white-player")][side as usize];
    let after = screen.text(area.corner().offset(58, 9), &colour, Colour::White);
    screen.text(area.corner().offset(58, 30), &fitted(&name, area.width - 66), Colour::Grey);
    let discs = position.count(side).to_string();
    screen.headline(Point::new(area.right() - 28, area.y + 18), &discs, 2, Colour::White);
    if has_turn {
        screen.text(after.offset(8, 0), &phrase!("reversi-has-the-turn"), Colour::Yellow);
        screen.outline(area.inset(1), Colour::Yellow);
    }
}

/// The opening's name and the latest moves, numbered by the discs on the board as clubs do. A pass has no number.
fn draw_moves(game: &Reversi, opening: &[Square], line: &[Ply], area: Rect, screen: &mut Canvas) {
    widgets::panel(screen, area);
    let heading = match openings::name(line) {
        Some(name) => name,
        None if game.is_balanced => phrase!("reversi-balanced-opening"),
        None => phrase!("reversi-moves"),
    };
    screen.text(area.corner().offset(10, 4), &heading, Colour::Grey);
    let given = (1..).zip([Side::Black, Side::White].into_iter().cycle()).zip(opening.iter().copied().map(Some));
    let own = line.windows(2).map(|pair| {
        let number = (pair[1].position.black | pair[1].position.white).count_ones().saturating_sub(4);
        ((number, pair[0].position.turn), pair[1].placed)
    });
    let played = opening.len() + line.len() - 1;
    let first = played.div_ceil(LISTED_ROWS).saturating_sub(LISTED_COLUMNS) * LISTED_ROWS;
    for (place, ((number, side), placed)) in given.chain(own).skip(first).enumerate() {
        let at = area
            .corner()
            .offset(8 + (place / LISTED_ROWS) as i32 * 57, 23 + (place % LISTED_ROWS) as i32 * GLYPH_HEIGHT);
        screen.text(at, &format!("{number:>2}"), Colour::Steel);
        screen.disc(at.offset(24, 7), 8, Colour::Grey);
        screen.disc(at.offset(24, 7), 6, [Colour::Black, Colour::White][side as usize]);
        let ink = if first + place + 1 == played { Colour::Yellow } else { Colour::Silver };
        if let Some(square) = placed {
            screen.text(at.offset(31, 0), &square.to_string(), ink);
        }
    }
}

/// A bar for each position: up and black where black leads, down and white where white does.
pub fn draw_graph(area: Rect, title: &str, caption: Option<&str>, leads: &[i32], screen: &mut Canvas) {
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
    screen.text_right(Point::new(area.right() - 7, middle - 7), "0", Colour::Grey);
    screen.text_right(Point::new(area.right() - 7, plot.bottom() - 12), &range.to_string(), Colour::Silver);
}
