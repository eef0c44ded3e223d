//! The mouse beyond a plain click.

use crate::await_moves;
use crate::support::x11::Desktop;

#[test]
#[ignore = "needs Xvfb"]
fn a_button_that_comes_up_outside_the_window_is_up() {
    let desktop = Desktop::new();
    let console = desktop.open("mines --seed 1 --scale 1 --width 30 --height 16 --record game.tape");
    desktop.xdotool(&format!("{} mousedown 1 sleep 0.2 mousemove 1599 999 sleep 0.2 mouseup 1", console.to(30, 67)));
    // With the left button still down, this would chord.
    console.click(50, 67, 3);
    assert_eq!(await_moves(&desktop, 1), ["flag 1 0"]);
}
