//! The upright screen in a window.

use beepcade::internals::video::Viewport;

use crate::shapes::await_size;
use crate::support::memory::Memory;
use crate::support::rig::{Rig, game};
use crate::support::x11::{Desktop, eventually};
use crate::{await_moves, await_the_end, exported};

#[test]
#[ignore = "needs Xvfb"]
fn a_button_of_the_bottom_row_is_clicked_and_the_stage_is_the_exported_one() {
    let mut rig = Rig::on(Viewport::HANDHELD, Memory::default(), game("reversi", &[], 0));
    rig.keys("f 5");
    let undo = rig.button("undo");
    let desktop = Desktop::new();
    let console = desktop.open("reversi --seed 0 --screen handheld --record game.tape");
    // Twice the size would not fit this display.
    await_size(&desktop, &console, "320x576");
    console.keys("f 5");
    await_moves(&desktop, 1);
    console.click(undo.x, undo.y, 1);
    assert_eq!(await_moves(&desktop, 2), ["place f5", "undo"]);
    console.keys("e 6 f 4 e 3 f 6 g 5 d 6 e 7 f 5 c 5");
    await_the_end(&desktop);
    let (frame, stage) = (exported(&desktop, "--screen handheld"), Viewport::HANDHELD.stage());
    let rows = (stage.y * 320 * 3) as usize..(stage.bottom() * 320 * 3) as usize;
    eventually("the last frame", || (console.screenshot()[rows.clone()] == frame[rows.clone()]).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_is_doubled_only_where_that_fits_with_its_title_bar() {
    for (display, window) in [("1920x1200", "320x576"), ("2560x1440", "640x1152")] {
        let desktop = Desktop::of_screen(&format!("{display}x24"));
        await_size(&desktop, &desktop.open("--screen handheld"), window);
    }
}
