//! After a win a wave runs through the winner's discs, confetti falls, and the board keeps a golden edge.

use super::{ART, area_in, lined};
use crate::console::Tiling;
use crate::games::reversi::rules::{Reversi, Side, Square};
use crate::video::{Canvas, Colour, Point, Rect};

/// The last discs have nearly turned by then.
const WAVE_START: u32 = 14;
const FRAMES_PER_DIAGONAL: u32 = 2;
const HOP_FRAMES: u32 = 16;
const CONFETTI: i32 = 100;
const CONFETTI_COLOURS: [Colour; 5] = [Colour::Yellow, Colour::Pink, Colour::Sky, Colour::Orange, Colour::Violet];

/// The side to be cheered: the winner, unless that is the computer against a person.
pub fn cheered(game: &Reversi) -> Option<Side> {
    game.leader().filter(|_| game.ply.is_last && !game.has_computer_won())
}

/// The frames since the wave reached a square.
fn since_wave(square: Square, elapsed: u32) -> Option<u32> {
    elapsed.checked_sub(WAVE_START + (square.column() + square.row()).cast_unsigned() * FRAMES_PER_DIAGONAL)
}

/// How high a winning disc is, in pixels.
pub fn hop(square: Square, elapsed: u32) -> i32 {
    let frame = since_wave(square, elapsed).unwrap_or(0).min(HOP_FRAMES);
    (frame * (HOP_FRAMES - frame) / 6).cast_signed()
}

pub fn draw(game: &Reversi, winner: Side, tiling: Tiling, elapsed: u32, screen: &mut Canvas) {
    let board = lined(tiling);
    for (grow, colour) in [(1, Colour::Yellow), (2, Colour::Ochre)] {
        screen.outline(board.inset(-grow), colour);
    }
    for square in Square::all().filter(|&square| game.position().owner(square) == Some(winner)) {
        if since_wave(square, elapsed).is_some_and(|frames| frames >= HOP_FRAMES / 2) {
            let centre = area_in(tiling, square).centre().offset(0, -hop(square, elapsed));
            screen.blit_centred(ART.sprite("star"), centre);
        }
    }
    // Long after the last piece has fallen, and small enough to multiply.
    let elapsed = elapsed.min(1000).cast_signed();
    for piece in 0..CONFETTI {
        // The square scatters them; a multiple would lay them out in lines.
        let age = elapsed - piece * piece * 7 % 47;
        let sway = ((age + piece * 5) % 24 - 12).abs();
        let at = Point::new(board.x + piece * 137 % (board.width - 18) + sway, board.y + age * (5 + piece % 3));
        if age > 0 && at.y < board.bottom() - 7 {
            let (width, height) = if sway < 6 { (7, 4) } else { (4, 7) };
            screen.fill(Rect::at(at, width, height), CONFETTI_COLOURS[piece as usize % CONFETTI_COLOURS.len()]);
        }
    }
}
