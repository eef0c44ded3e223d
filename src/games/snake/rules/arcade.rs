//! The numbers and mazes of arcade mode. Tapes depend on every one of them.

use super::{Cell, Field, Ground};

pub const WIDTH: usize = 30;
pub const HEIGHT: usize = 16;
/// The snake, head first, heading right.
pub const START: [Cell; 3] = [Cell { x: 4, y: 1 }, Cell { x: 3, y: 1 }, Cell { x: 2, y: 1 }];

/// The values of the option `start`.
pub const STARTS: &[&str] = &["sudden", "gentle"];
/// The least frames that each of a gentle start's steps takes. On the open field the eighth is the first that can
/// reach a wall or an apple, and it comes after two seconds.
pub const WARM_UP: [u32; 11] = [8, 20, 20, 18, 18, 16, 14, 12, 11, 10, 9];

/// Cells gained for each apple.
pub const GROWTH: u32 = 2;
pub const APPLES_PER_SPECIAL: u32 = 5;
pub const SPECIAL_SCORE: u32 = 500;
pub const SPECIAL_STEPS: u32 = 40;
pub const STEPS_PER_DROPPING: u32 = 50;
pub const DROPPING_STEPS: u32 = 200;
const SCORE_PER_PACE: u32 = 2500;
const FASTEST_PERIOD: u32 = 3;

/// The values of the option `maze`.
pub const MAZES: &[&str] = &["open", "pillars", "lanes", "rooms"];

/// Each maze's blocks as column, row, width and height. They are made of 2×2 squares, so that no passage is a
/// dead end and one round trip can visit every cell.
const BLOCKS: [&[[i8; 4]]; 4] = [
    &[],
    &[[6, 4, 2, 2], [14, 4, 2, 2], [22, 4, 2, 2], [6, 10, 2, 2], [14, 10, 2, 2], [22, 10, 2, 2]],
    &[[4, 4, 8, 2], [18, 4, 8, 2], [8, 10, 14, 2]],
    &[[14, 0, 2, 4], [14, 12, 2, 4], [0, 6, 4, 2], [8, 6, 4, 2], [18, 8, 4, 2], [26, 8, 4, 2]],
];

pub fn field(maze: usize, wrap: bool) -> Field {
    let mut field = Field::new(WIDTH, HEIGHT, wrap);
    for &[left, top, width, height] in BLOCKS[maze] {
        for y in top..top + height {
            for x in left..left + width {
                field.set(Cell { x, y }, Ground::Wall);
            }
        }
    }
    field
}

/// The snake of a gentle start, head first and heading right, and the apple that lies straight ahead of it.
pub fn gentle_start(maze: usize) -> ([Cell; 3], Cell) {
    let y = [7, 7, 7, 5][maze];
    ([10, 9, 8].map(|x| Cell { x, y }), Cell { x: 18, y })
}

/// The frames a step takes at this score. A game begun faster than the fastest pace keeps its own.
pub fn period(first_period: u32, score: u32) -> u32 {
    first_period.saturating_sub(score / SCORE_PER_PACE).max(FASTEST_PERIOD.min(first_period))
}
