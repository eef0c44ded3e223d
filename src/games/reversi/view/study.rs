//! What the coach shows: the position, and beside it the boards after the move played and after the better one.

use super::{GRID, area_in, draw_board, draw_squares, facing, mark};
use crate::console::{Marks, Scene, Study, Tiling};
use crate::games::reversi::ReversiView;
use crate::games::reversi::advisor::Reason;
use crate::games::reversi::advisor::board::CORNERS;
use crate::games::reversi::rules::{Move, Position, Reversi, Side, Square};
use crate::text::Text;
use crate::video::{Canvas, Colour, Point, Rect, Viewport, widgets};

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

pub fn draw(scene @ Scene { game, .. }: Scene<ReversiView>, study: &Study, screen: &mut Canvas) {
    let (position, marks, viewport) = (game.position(), study.marks, Viewport::of(screen));
    let board = facing(board(viewport), scene);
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

    let (mut cards, counted) = (cards(viewport).into_iter(), counted(&position, marks));
    for (shown, is_better) in marks.moves() {
        let Move::Place(square) = shown else { continue };
        let Some(card) = position.placed(square).ok().and_then(|_| cards.next()) else { continue };
        mark(area_in(board, square), is_better, screen);
        draw_card(card, scene, square, is_better, screen);
        if let Some((reason, label)) = &counted {
            let count = reason.squares(&position, square).count_ones().to_string();
            screen.headline(Point::new(card.centre().x, card.y + 214), &count, 2, Colour::Yellow);
            screen.text_centred(Point::new(card.centre().x, card.y + 244), label, Colour::Silver);
        }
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

/// What the marked squares are a count of, if they are that.
fn counted(position: &Position, marks: &Marks) -> Option<(Reason, Text)> {
    let (mover, other) = (&position.turn.to_string(), &position.turn.other().to_string());
    let labels = [
        (Reason::Mobility, text!("reversi-count-moves", side = other)),
        (Reason::SafeMoves, text!("reversi-count-safe-moves", side = other)),
        (Reason::OwnMoves, text!("reversi-count-next-moves", side = mover)),
        (Reason::Frontier, text!("reversi-count-frontier")),
        (Reason::StableDiscs, text!("reversi-count-stable")),
        (Reason::LoudMove, text!("reversi-count-loud")),
        (Reason::Rules, text!("reversi-count-turned")),
        (Reason::Parity, text!("reversi-count-region")),
    ];
    let is_marked = |reason: Reason, (shown, is_better)| {
        let spots = if is_better { &marks.lit } else { &marks.danger };
        let marked: u64 = spots.iter().copied().filter_map(Square::from_index).fold(0, |set, spot| set | spot.bit());
        matches!(shown, Move::Place(square) if position.placed(square).is_ok() && reason.squares(position, square) == marked)
    };
    // A corner alone is a threat, even where it happens to be all of some count.
    let has_marks = marks.lit.iter().chain(&marks.danger).any(|&spot| spot < 64 && CORNERS & 1 << spot == 0);
    labels.into_iter().find(|&(reason, _)| has_marks && marks.moves().all(|shown| is_marked(reason, shown)))
}

/// The board after a move, with the squares that tell for or against it.
fn draw_card(card: Rect, scene: Scene<ReversiView>, placed: Square, is_better: bool, screen: &mut Canvas) {
    let (Ok(after), marks) = (&scene.game.position().placed(placed), scene.marks) else { return };
    let (sign, colour, spots) =
        if is_better { ("✓", Colour::Lime, &marks.lit) } else { ("?", Colour::Pink, &marks.danger) };
    widgets::panel(screen, card);
    screen.text_centred(
        Point::new(card.centre().x, card.y + 15),
        &text!("reversi-after-move", sign, square = placed.to_string()),
        colour,
    );
    let tiling = facing(Tiling::around(Point::new(card.centre().x - 1, card.y + 108), GRID, 20), scene);
    draw_squares(tiling, screen);
    draw_discs(after, tiling, screen);
    screen.disc(area_in(tiling, placed).centre(), 6, Colour::Red);
    for square in spots.iter().copied().filter_map(Square::from_index) {
        let area = area_in(tiling, square);
        screen.outline(area.inset(-1), Colour::Yellow);
        screen.outline(area, Colour::Yellow);
        if after.owner(square).is_none() {
            screen.dither(area.inset(1), Colour::Yellow);
        }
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
