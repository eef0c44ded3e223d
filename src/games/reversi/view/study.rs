//! What the coach shows: the position, and beside it the boards after the move played and after the better one.

use super::{GRID, area_in, draw_board, draw_squares, facing, lined, mark};
use crate::console::{Marks, Scene, Study, Tiling};
use crate::games::reversi::ReversiView;
use crate::games::reversi::advisor::Reason;
use crate::games::reversi::advisor::board::CORNERS;
use crate::games::reversi::rules::{Move, Position, Reversi, Side, Square};
use crate::text::Text;
use crate::video::{Canvas, Colour, Point, Rect, Viewport, widgets};

pub fn board(viewport: Viewport) -> Tiling {
    let centre = viewport.study().centre();
    Tiling::around(viewport.pick(centre.offset(-180, 0), centre.offset(-50, -26)), GRID, viewport.pick(29, 24))
}

fn rim(viewport: Viewport) -> Rect {
    let board = lined(board(viewport));
    viewport.pick(board.inset(-16), board.trim(-13, -16, -5, -5))
}

fn cards(viewport: Viewport) -> [Rect; 2] {
    let room = viewport.study();
    let (first, upper) =
        (Rect::at(room.centre().offset(-40, -132), 174, 263), room.right_part(105).part(0, 2, 105, 137));
    [0, 1].map(|place| viewport.pick(first.column(place, 6), upper.row(place, 3)))
}

/// Both cards together.
pub fn column(viewport: Viewport) -> Rect {
    let [first, second] = cards(viewport);
    first.span(second)
}

/// Under the handheld's board. It has the counts for which the cards there are too small.
fn foot(viewport: Viewport) -> Rect {
    let rim = rim(viewport).inset(-1);
    Rect::new(rim.x, rim.bottom() + 2, rim.width, column(viewport).bottom() - rim.bottom() - 2)
}

/// Analysis covers the list of moves, or the counts.
pub fn graph(viewport: Viewport) -> Rect {
    viewport.pick(column(viewport).bottom_part(147), foot(viewport))
}

pub fn draw(scene @ Scene { game, .. }: Scene<ReversiView>, study: &Study, screen: &mut Canvas) {
    let (position, marks, viewport) = (game.position(), study.marks, Viewport::of(screen));
    let board = facing(board(viewport), scene);
    widgets::backdrop(screen, viewport.study());
    draw_board(board, rim(viewport), screen);
    draw_discs(&position, board, screen);
    if let Some(placed) = game.ply.placed {
        screen.disc(area_in(board, placed).centre(), 6, Colour::Red);
    }
    let dot = if position.turn == Side::Black { Colour::Night } else { Colour::White };
    for square in position.legal_moves() {
        screen.disc(area_in(board, square).centre(), 6, dot);
    }

    let (mut cards, counted, mut counts) = (cards(viewport).into_iter(), counted(&position, marks), Vec::new());
    for (shown, is_better) in marks.moves() {
        let Move::Place(square) = shown else { continue };
        let Some(card) = position.placed(square).ok().and_then(|_| cards.next()) else { continue };
        mark(area_in(board, square), is_better, screen);
        draw_card(card, scene, square, is_better, screen);
        let Some((reason, label)) = &counted else { continue };
        let count = reason.squares(&position, square).count_ones();
        counts.push((count, is_better));
        if !viewport.is_upright() {
            screen.headline(Point::new(card.centre().x, card.y + 214), &count.to_string(), 2, Colour::Yellow);
            screen.text_centred(Point::new(card.centre().x, card.y + 244), label, Colour::Silver);
        }
    }
    let rest = cards.reduce(Rect::span);
    if viewport.is_upright() {
        match counted.filter(|_| !counts.is_empty()) {
            Some((_, label)) => draw_counts(&counts, &label, foot(viewport), screen),
            None => draw_low_tally(game, foot(viewport), screen),
        }
        if let Some(rest) = rest {
            widgets::panel(screen, rest);
            draw_moves(game, study.followed.len(), rest.trim(0, 8, 0, 0), 48, screen);
        }
    } else if let Some(rest) = rest {
        draw_tally(game, rest, screen);
        draw_moves(game, study.followed.len(), rest.trim(0, 122, 0, 0), 54, screen);
    }
}

fn draw_discs(position: &Position, tiling: Tiling, screen: &mut Canvas) {
    for (square, side) in Square::all().filter_map(|square| Some((square, position.owner(square)?))) {
        draw_disc(side, area_in(tiling, square).centre(), ((tiling.side - 4) / 2 * 2).max(10), screen);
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
pub(super) fn counted(position: &Position, marks: &Marks) -> Option<(Reason, Text)> {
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

fn sign(is_better: bool) -> (&'static str, Colour) {
    if is_better { ("✓", Colour::Lime) } else { ("?", Colour::Pink) }
}

/// What each card's marked squares come to, with whether it is the better move's.
fn draw_counts(counts: &[(u32, bool)], label: &str, foot: Rect, screen: &mut Canvas) {
    widgets::panel(screen, foot);
    let first = foot.left_part(foot.width / counts.len().max(1) as i32).top_part(42);
    for (place, &(count, is_better)) in counts.iter().enumerate() {
        let (sign, colour) = sign(is_better);
        screen.headline(first.column(place, 0).centre(), &format!("{sign} {count}"), 2, colour);
    }
    screen.text_centred(foot.bottom_part(26).centre(), label, Colour::Silver);
}

/// The board after a move, with the squares that tell for or against it.
fn draw_card(card: Rect, scene: Scene<ReversiView>, placed: Square, is_better: bool, screen: &mut Canvas) {
    let (Ok(after), marks) = (&scene.game.position().placed(placed), scene.marks) else { return };
    let ((sign, colour), spots) = (sign(is_better), if is_better { &marks.lit } else { &marks.danger });
    widgets::panel(screen, card);
    screen.text_centred(
        Point::new(card.centre().x, card.y + 15),
        &text!("reversi-after-move", sign, square = placed.to_string()),
        colour,
    );
    let (across, down, side, spot) = scene.viewport.pick((-1, 108, 20, 6), (0, 79, 12, 4));
    let tiling = facing(Tiling::around(Point::new(card.centre().x + across, card.y + down), GRID, side), scene);
    draw_squares(tiling, screen);
    draw_discs(after, tiling, screen);
    screen.disc(area_in(tiling, placed).centre(), spot, Colour::Red);
    for square in spots.iter().copied().filter_map(Square::from_index) {
        let area = area_in(tiling, square);
        screen.outline(area.inset(-1), Colour::Yellow);
        screen.outline(area, Colour::Yellow);
        if after.owner(square).is_none() {
            screen.dither(area.inset(1), Colour::Yellow);
        }
    }
}

/// The discs of each side, and a pass or the result.
fn draw_tally(game: &Reversi, card: Rect, screen: &mut Canvas) {
    let (position, middle) = (game.position(), card.centre().x);
    widgets::panel(screen, card);
    for (side, x) in [(Side::Black, middle - 40), (Side::White, middle + 40)] {
        screen.rounded(Rect::around(Point::new(x, card.y + 30), 40, 40), 3, Colour::Green);
        draw_disc(side, Point::new(x, card.y + 30), 30, screen);
        screen.headline(Point::new(x, card.y + 72), &position.count(side).to_string(), 2, Colour::White);
    }
    screen.text_centred(Point::new(middle, card.y + 102), &state(game), Colour::Yellow);
}

/// The same in less height.
fn draw_low_tally(game: &Reversi, foot: Rect, screen: &mut Canvas) {
    let state = state(game);
    let y = if state.is_empty() { foot.centre().y } else { foot.y + 21 };
    widgets::panel(screen, foot);
    for (side, across) in [(Side::Black, -70), (Side::White, 30)] {
        let centre = Point::new(foot.centre().x + across, y);
        screen.rounded(Rect::around(centre, 30, 30), 3, Colour::Green);
        draw_disc(side, centre, 22, screen);
        screen.headline(centre.offset(38, 2), &game.position().count(side).to_string(), 2, Colour::White);
    }
    screen.text_centred(foot.bottom_part(26).centre(), &state, Colour::Yellow);
}

fn state(game: &Reversi) -> Text {
    match game.leader() {
        Some(winner) if game.ply.is_last => text!("reversi-side-wins", side = winner.to_string()),
        None if game.ply.is_last => text!("reversi-drawn"),
        _ if game.ply.after_pass => text!("reversi-has-to-pass", side = game.position().turn.other().to_string()),
        _ => Text::default(),
    }
}

/// The latest moves, in columns of this `pitch`. The last `followed` are a line's.
fn draw_moves(game: &Reversi, followed: usize, area: Rect, pitch: i32, screen: &mut Canvas) {
    let (plies, columns, rows) = (game.line(), area.width / pitch, (area.height - 4) / 19);
    let steps = plies.windows(2).enumerate().skip(plies.len().saturating_sub((columns * rows) as usize + 1));
    let corner = Point::new(area.centre().x - columns * pitch / 2 + (pitch - 42) / 2, area.y);
    for (place, (number, pair)) in (0..).zip(steps) {
        let at = corner.offset(place / rows * pitch, place % rows * 19);
        screen.rounded(Rect::at(at, 18, 17), 3, Colour::Green);
        draw_disc(pair[0].position.turn, at.offset(9, 8), 12, screen);
        let ink = if number + 1 + followed >= plies.len() { Colour::Lime } else { Colour::Grey };
        if let Some(square) = pair[1].placed {
            screen.text(at.offset(23, 1), &square.to_string(), ink);
        }
    }
}
