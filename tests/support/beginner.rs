//! Plays a beginner's board of Minesweeper with the mouse, knowing where the mines are.

use beepcade::internals::video::Point;

use super::rig::Rig;

pub const BEGINNER: &[(&str, &str)] = &[("width", "9"), ("height", "9"), ("mines", "10")];

pub fn centre(cell: usize) -> Point {
    Point::new(192 + 32 * (cell % 9) as i32, 89 + 32 * (cell / 9) as i32)
}

/// A cell's letters in the view and in the layout.
pub fn letters(rig: &Rig, cell: usize) -> (u8, u8) {
    let state = rig.game().state();
    let letter = |part: &str| state[part][cell / 9].as_str().unwrap().as_bytes()[cell % 9];
    (letter("view"), letter("layout"))
}

pub fn click_cells(rig: &mut Rig, is_wanted: impl Fn(u8, u8) -> bool) {
    for cell in 0..81 {
        let (view, layout) = letters(rig, cell);
        if is_wanted(view, layout) && !rig.game().status().has_ended() {
            rig.click(centre(cell));
        }
    }
}

/// Opens every safe cell, or a mine.
pub fn finish_mines(rig: &mut Rig, wins: bool) {
    click_cells(rig, |view, layout| view == b'?' && layout == if wins { b'.' } else { b'*' });
    rig.wait(5);
}
