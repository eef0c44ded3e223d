//! What the coach shows: the position, and beside it the boards after the move played and after the better one.

use super::{GRID, area_in, draw_board, draw_squares, mark};
use crate::console::{Marks, Study, Tiling};
use crate::games::reversi::advisor::Feature;
use crate::games::reversi::rules::{Move, Position, Reversi, Side, Square};
use crate::text::Text;
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, Point, Rect, Viewport, widgets};

const RIM: i32 = 16;

pub fn board(viewport: Viewport) -> Tiling {
    Tiling::around(viewport.study().centre().offset(-180, 0), GRID, 29)
}

fn cards(viewport: Viewport) -> [Rect; 2] {
    [0, 1].map(|place| Rect::at(viewport.study().centre().offset(-40, -132), 174, 263).column(place, 6))
}

/// Analysis covers the list of moves.
pub fn graph(viewport: Viewport) -> Rect {
    let [left, right] = cards(viewport);
    left.span(right).bottom_part(147)
}

pub fn draw(game: &Reversi, study: &Study, screen: &mut Canvas) {
    let (position, marks, viewport) = (game.position(), study.marks, Viewport::of(screen));
    let board = board(viewport);
    widgets::backdrop(screen, viewport.study());
    draw_board(board, RIM, screen);
    draw_discs(&position, board, screen);
    if let Some(placed) = game.ply.placed {
        screen.disc(area_in(board, placed).centre(), 6, Colour::Red);
    }
    let dot = if position.turn == Side::Black { Colour::Night } else { Colour::White };
    for square in position.legal_moves() {
        screen.disc(area_in(board, square).centre(), 6, dot);
    }

    let mut cards = cards(viewport).into_iter();
    for (shown, is_better) in marks.moves() {
        let Move::Place(square) = shown else { continue };
        let Some((after, card)) = position.placed(square).ok().and_then(|after| Some((after, cards.next()?))) else {
            continue;
        };
        mark(area_in(board, square), is_better, screen);
        draw_card(card, &after, square, is_better, marks, screen);
    }
    if let Some(rest) = cards.reduce(Rect::span) {
        draw_tally(game, study.followed.len(), rest, screen);
    }
}

fn draw_discs(position: &Position, tiling: Tiling, screen: &mut Canvas) {
    for (square, side) in Square::all().filter_map(|square| Some((square, position.owner(square)?))) {
        draw_disc(side, area_in(tiling, square).centre(), (tiling.side - 4) / 2 * 2, screen);
    }
}

/// The game's sprites do not shrink well.
pub(super) fn draw_disc(side: Side, centre: Point, size: i32, screen: &mut Canvas) {
    let [edge, face, sheen] = match side {
        Side::Black => [Colour::Black, Colour::Night, Colour::Slate],
        Side::White => [Colour::Grey, Colour::White, Colour::White],
    };
    screen.disc(centre.offset(1, 1), size, Colour::Forest);
    screen.disc(centre, size, edge);
    screen.disc(centre.offset(0, -1), size - 2, face);
    screen.disc(centre.offset(-size / 5, -size / 4), size / 5, sheen);
}

/// The board after a move with the squares that tell for or against it, and what can be counted there.
fn draw_card(card: Rect, after: &Position, placed: Square, is_better: bool, marks: &Marks, screen: &mut Canvas) {
    let (sign, colour, spots) =
        if is_better { ("✓", Colour::Lime, &marks.lit) } else { ("?", Colour::Pink, &marks.danger) };
    widgets::panel(screen, card);
    screen.text_centred(
        Point::new(card.centre().x, card.y + 15),
        &text!("reversi-after-move", sign, square = placed.to_string()),
        colour,
    );
    let tiling = Tiling::around(Point::new(card.centre().x - 1, card.y + 108), GRID, 20);
    draw_squares(tiling, screen);
    draw_discs(after, tiling, screen);
    screen.disc(area_in(tiling, placed).centre(), 6, Colour::Red);
    let marked: Vec<Square> = spots.iter().copied().filter_map(Square::from_index).collect();
    for &square in &marked {
        let area = area_in(tiling, square);
        screen.outline(area.inset(-1), Colour::Yellow);
        screen.outline(area, Colour::Yellow);
        if after.owner(square).is_none() {
            screen.dither(area.inset(1), Colour::Yellow);
        }
    }
    let marked = marked.iter().fold(0, |set, square| set | square.bit());
    let (mover, other) = (&after.turn.other().to_string(), after.turn.to_string());
    let counts = [
        (Feature::Replies, text!("reversi-count-moves", side = other)),
        (Feature::OwnMoves, text!("reversi-count-reserve", side = mover)),
        (Feature::Frontier, text!("reversi-count-frontier", side = mover)),
        (Feature::Stable, text!("reversi-count-stable", side = mover)),
    ];
    for (row, (feature, label)) in (0..).zip(counts) {
        let (set, y) = (feature.squares(after), card.y + 193 + row * GLYPH_HEIGHT);
        let ink = if set == marked && set != 0 { Colour::Yellow } else { Colour::Grey };
        screen.text(Point::new(card.x + 9, y), &label, ink);
        screen.text_right(Point::new(card.right() - 9, y), &set.count_ones().to_string(), ink);
    }
}

/// The discs of each side, a pass or the result, and the latest moves, of which the last `followed` are a line's.
fn draw_tally(game: &Reversi, followed: usize, card: Rect, screen: &mut Canvas) {
    const ROWS: i32 = 7;
    const COLUMN: i32 = 54;
    let (position, middle) = (game.position(), card.centre().x);
    widgets::panel(screen, card);
    for (side, x) in [(Side::Black, middle - 40), (Side::White, middle + 40)] {
        screen.rounded(Rect::around(Point::new(x, card.y + 30), 40, 40), 3, Colour::Green);
        draw_disc(side, Point::new(x, card.y + 30), 30, screen);
        screen.headline(Point::new(x, card.y + 72), &position.count(side).to_string(), 2, Colour::White);
    }
    let state = match game.leader() {
        Some(winner) if game.ply.is_last => text!("reversi-side-wins", side = winner.to_string()),
        None if game.ply.is_last => text!("reversi-drawn"),
        _ if game.ply.after_pass => text!("reversi-has-to-pass", side = position.turn.other().to_string()),
        _ => Text::default(),
    };
    screen.text_centred(Point::new(middle, card.y + 102), &state, Colour::Yellow);
    let (plies, columns) = (game.line(), card.width / COLUMN);
    let steps = plies.windows(2).enumerate().skip(plies.len().saturating_sub((columns * ROWS) as usize + 1));
    for (place, (number, pair)) in (0..).zip(steps) {
        let at = Point::new(middle - columns * COLUMN / 2 + 6, card.y + 122)
            .offset(place / ROWS * COLUMN, place % ROWS * 19);
        screen.rounded(Rect::at(at, 18, 17), 3, Colour::Green);
        draw_disc(pair[0].position.turn, at.offset(9, 8), 12, screen);
        let ink = if number + 1 + followed >= plies.len() { Colour::Lime } else { Colour::Grey };
        if let Some(square) = pair[1].placed {
            screen.text(at.offset(23, 1), &square.to_string(), ink);
        }
    }
}
