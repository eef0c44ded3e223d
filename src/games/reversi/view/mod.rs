//! Reversi's picture: the board and its discs.

pub mod analysis;
mod celebration;
pub mod description;
pub mod editor;
mod move_list;
mod portrait;
mod sidebar;
pub mod study;

use std::sync::LazyLock;

use super::ReversiView;
use super::rules::{Move, Reversi, Side, Square};
use crate::console::{Appearance, Grid, Marks, Preference, Scene, Tiling};
use crate::text::Text;
use crate::video::{Canvas, Colour, Point, Rect, Sheet, Viewport, widgets};

pub static ART: Sheet = Sheet::new(include_str!("../../../../assets/art/reversi.txt"));
pub const DOTS: Preference =
    Preference::switch("dots", phrase!("reversi-setting-dots"), true, phrase!("reversi-setting-dots-help"));

pub const TURNED: Preference =
    Preference::switch("turned", phrase!("reversi-setting-turned"), false, phrase!("reversi-setting-turned-help"));

const SQUARE: i32 = 41;
const GRID: Grid = Grid { width: 8, height: 8 };
const HANDHELD_SQUARE: i32 = 37;
/// A disc's width on each frame of the first half of turning over.
const TURNING_WIDTHS: [i32; 6] = [34, 31, 26, 20, 12, 4];
/// Each disc of a line starts to turn this long after the one before.
const TURN_DELAY: u32 = 3;

/// For each side, its disc as it narrows.
static TURNING: LazyLock<[[Canvas; TURNING_WIDTHS.len()]; 2]> = LazyLock::new(|| {
    [Side::Black, Side::White]
        .map(|side| TURNING_WIDTHS.map(|width| disc(side).resized(width, disc(side).bounds().height)))
});

fn disc(side: Side) -> &'static Canvas {
    ART.sprite(["black", "white"][side as usize])
}

pub fn tiling(viewport: Viewport) -> Tiling {
    let centre = viewport.stage().centre();
    // On the handheld screen the board lies low, where a thumb reaches it.
    Tiling::around(
        viewport.pick(centre.offset(-126, 0), centre.offset(2, 73)),
        GRID,
        viewport.pick(SQUARE, HANDHELD_SQUARE),
    )
}

/// The wood around the board. On the handheld screen it is wide only on the two sides that bear the squares' names.
fn rim(viewport: Viewport) -> Rect {
    let board = lined(tiling(viewport));
    viewport.pick(board.inset(-17), board.trim(-13, -16, -8, -8))
}

/// As the player has it turned.
pub fn facing(tiling: Tiling, scene: Scene<ReversiView>) -> Tiling {
    Tiling { is_turned: TURNED.is_on(scene.preferences), ..tiling }
}

/// The column to the right of the board, or the strip above it.
fn aside(viewport: Viewport) -> Rect {
    let stage = viewport.stage();
    viewport.pick(Rect::at(stage.centre().offset(70, -181), 238, 360), stage.part(1, 3, stage.width - 2, 133))
}

pub fn to_move(side: Side) -> Text {
    text!("reversi-to-move", side = side.to_string())
}

/// Without the lines above it and to its left.
fn area_in(tiling: Tiling, square: Square) -> Rect {
    Rect::at(tiling.area(square.index()).corner().offset(1, 1), tiling.side - 1, tiling.side - 1)
}

pub fn draw(view: &ReversiView, scene: Scene<ReversiView>, appearance: &Appearance, screen: &mut Canvas) {
    let Scene { game, clock, marks, viewport, .. } = scene;
    let (tiling, elapsed) = (facing(tiling(viewport), scene), appearance.elapsed(clock, clock.changed));
    widgets::backdrop(screen, viewport.stage());
    draw_board(tiling, rim(viewport), screen);
    for square in Square::all() {
        draw_disc(view, game, square, tiling, elapsed, screen);
    }
    if let Some(winner) = celebration::cheered(game) {
        celebration::draw(game, winner, tiling, elapsed, screen);
    } else if let Some(placed) = game.ply.placed {
        screen.disc(area_in(tiling, placed).centre(), 8, Colour::Red);
    }
    if !game.ply.is_last {
        draw_choices(view, game, marks, tiling, DOTS.is_on(scene.preferences), screen);
    }
    sidebar::draw(game, &view.opening, scene.names, viewport, screen);
}

/// With the lines below and to the right.
fn lined(Tiling { bounds, .. }: Tiling) -> Rect {
    Rect { width: bounds.width + 1, height: bounds.height + 1, ..bounds }
}

fn draw_board(tiling: Tiling, rim: Rect, screen: &mut Canvas) {
    let Tiling { bounds, side, .. } = tiling;
    screen.rounded(rim.inset(-1), 5, Colour::Black);
    screen.rounded(rim, 4, Colour::Wood);
    screen.rounded(rim.inset(1).offset(1, 1), 4, Colour::Brown);
    screen.bevel(lined(tiling).inset(-1), Colour::Black, Colour::Wood);
    draw_squares(tiling, screen);
    for (column, row) in [(2, 2), (6, 2), (2, 6), (6, 6)] {
        screen.rounded(Rect::around(bounds.corner().offset(column * side, row * side), 5, 5), 2, Colour::Pine);
    }
    for (line, (letter, digit)) in (0..).zip(('a'..='h').zip('1'..='8')) {
        let along = (if tiling.is_turned { 7 - line } else { line }) * side + side / 2;
        screen.letter(Point::new(bounds.x + along - 3, rim.y + 1), letter, Colour::Sand);
        screen.letter(Point::new((rim.x + 5).min(bounds.x - 10), bounds.y + along - 6), digit, Colour::Sand);
    }
}

fn draw_squares(tiling: Tiling, screen: &mut Canvas) {
    screen.fill(lined(tiling), Colour::Pine);
    for area in Square::all().map(|square| area_in(tiling, square)) {
        screen.fill(area, Colour::Green);
        screen.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, Colour::Moss);
    }
}

fn draw_disc(view: &ReversiView, game: &Reversi, square: Square, tiling: Tiling, elapsed: u32, screen: &mut Canvas) {
    let area = |square| area_in(tiling, square);
    let Some(side) = game.position().owner(square) else { return };
    let mut centre = area(square).centre();
    let sprite = match view.before.owner(square) {
        Some(old) if old != side => {
            let distance =
                game.ply.placed.map_or(0, |placed| area(placed).centre().distance(centre) / tiling.side) as u32;
            let (frame, half) = (elapsed.saturating_sub(distance * TURN_DELAY) as usize, TURNING_WIDTHS.len());
            centre.y -= frame.min((2 * half).saturating_sub(frame)) as i32;
            match frame {
                0 => disc(old),
                _ if frame <= half => &TURNING[old as usize][frame - 1],
                _ if frame <= 2 * half => &TURNING[side as usize][2 * half - frame],
                _ => disc(side),
            }
        }
        None => {
            centre.y -= 2 * 4_u32.saturating_sub(elapsed) as i32;
            disc(side)
        }
        Some(_) => disc(side),
    };
    if celebration::cheered(game) == Some(side) {
        centre.y -= celebration::hop(square, elapsed);
    }
    screen.stamp(sprite, sprite.around(area(square).centre().offset(1, 2)).corner(), Colour::Forest);
    screen.blit_centred(sprite, centre);
}

/// The legal moves, the cursor, and what a disc there would turn over.
fn draw_choices(
    view: &ReversiView,
    game: &Reversi,
    marks: &Marks,
    tiling: Tiling,
    has_dots: bool,
    screen: &mut Canvas,
) {
    let (position, area) = (game.position(), |square| area_in(tiling, square));
    if game.computer(position.turn).is_some() {
        return;
    }
    let (face, edge) =
        if position.turn == Side::Black { (Colour::Night, Colour::Pine) } else { (Colour::White, Colour::Forest) };
    let flips = if has_dots { position.flips(view.cursor) } else { 0 };
    for square in position.legal_moves().filter(|_| has_dots) {
        // A ring where the cursor is, which cannot be taken for a disc.
        let (centre, is_aimed_at) = (area(square).centre(), square == view.cursor);
        let rings: &[_] = if is_aimed_at { &[(26, face), (22, Colour::Green)] } else { &[] };
        for &(size, colour) in rings.iter().chain(&[(10, edge), (8, face)]) {
            screen.disc(centre, size, colour);
        }
    }
    for square in Square::all().filter(|square| flips & square.bit() != 0) {
        screen.blit_centred(&ART.sprite("turns over").recoloured(Colour::Black, face), area(square).centre());
    }
    for square in marks.lit.iter().copied().filter_map(Square::from_index) {
        widgets::ring(screen, area(square).inset(3), Colour::Yellow);
    }
    for square in marks.danger.iter().copied().filter_map(Square::from_index) {
        mark(area(square), false, screen);
    }
    for (shown, is_better) in marks.moves() {
        if let Move::Place(square) = shown {
            mark(area(square), is_better, screen);
        }
    }
    widgets::brackets(screen, area(view.cursor), Colour::Yellow);
}

/// Ticks a good move, or queries a doubtful one.
fn mark(area: Rect, is_good: bool, screen: &mut Canvas) {
    let (sign, colour) = if is_good { ("✓", Colour::Lime) } else { ("?", Colour::Pink) };
    widgets::ring(screen, area.inset(if area.width < HANDHELD_SQUARE - 1 { 0 } else { 3 }), colour);
    screen.disc(area.centre(), (area.width - 5).min(20), Colour::Pine);
    screen.text_centred(area.centre(), sign, colour);
}
