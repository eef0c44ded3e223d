//! The full screen, and the scale.

use crate::await_moves;
use crate::support::x11::{Console, Desktop, eventually};

const DISPLAY: &str = "1600x1000";

pub fn await_size(desktop: &Desktop, console: &Console, size: &str) -> String {
    let geometry = || desktop.xdotool(&format!("getwindowgeometry {}", console.window));
    eventually(&format!("a window of {size}"), || Some(geometry()).filter(|geometry| geometry.ends_with(size)))
}

#[test]
#[ignore = "needs Xvfb"]
fn f11_fills_the_screen_and_then_puts_the_window_back() {
    let desktop = Desktop::new();
    let console = desktop.open("reversi --seed 0 --scale 1");
    let before = await_size(&desktop, &console, "640x400");
    console.keys("F11");
    assert!(await_size(&desktop, &console, DISPLAY).contains("Position: 0,0"));
    console.keys("F11");
    let is_back = || await_size(&desktop, &console, "640x400") == before;
    eventually(&format!("the return to {before}"), || is_back().then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_starts_in_full_screen_and_clicks_land_on_the_picture() {
    let desktop = Desktop::new();
    let console = desktop.open("reversi --seed 0 --scale 1 --fullscreen --record game.tape");
    await_size(&desktop, &console, DISPLAY);
    // The picture is doubled, and its corner is at 160, 100.
    console.click(160 + 512, 100 + 442, 1);
    assert_eq!(await_moves(&desktop, 1), ["place f5"]);
    console.keys("F11");
    await_size(&desktop, &console, "640x400");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_new_scale_resizes_the_window() {
    let desktop = Desktop::new();
    let console = desktop.open("--scale 1");
    console.click(408, 359, 1);
    console.keys("j j l");
    await_size(&desktop, &console, "1280x800");
}
