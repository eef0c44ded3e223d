//! On an unusual desktop the console starts, or says truly why it cannot.

use std::process::Command;

use crate::support::PROGRAM;
use crate::support::x11::{Desktop, eventually};
use crate::{await_moves, await_the_end, exported};

fn assert_refusal(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{errors}");
    assert!(errors.starts_with(&format!("beepcade: cannot open a window: {cause}")), "{errors}");
}

#[test]
#[ignore = "needs Xvfb"]
fn an_input_method_that_is_not_running_is_no_obstacle() {
    for method in ["@im=fcitx", "@im=ibus"] {
        let desktop = Desktop::new();
        let mut command = desktop.command(PROGRAM, "reversi --seed 0 --mute --record game.tape");
        let console = desktop.open_with(command.env("XMODIFIERS", method));
        console.keys("f 5");
        assert_eq!(await_moves(&desktop, 1), ["place f5"]);
        console.quit();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_display_of_too_few_colours_is_named() {
    for bits in [8, 16] {
        let desktop = Desktop::of_depth(bits);
        assert_refusal(&mut desktop.command(PROGRAM, "snake"), &format!("the display has {bits}-bit colour"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_library_is_named() {
    let desktop = Desktop::new();
    // The loader stops at the first file of that name, even if it is no library.
    ["libXcursor.so.1", "libXcursor.so"].into_iter().for_each(|name| std::fs::write(desktop.path(name), "").unwrap());
    let mut command = desktop.command(PROGRAM, "snake");
    assert_refusal(command.env("LD_LIBRARY_PATH", desktop.folder.path()), "libXcursor is not installed");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_30_bit_display_has_the_right_colours() {
    let desktop = Desktop::of_depth(30);
    let console = desktop.open("reversi --seed 0 --scale 1 --record game.tape");
    console.keys("e 6 f 4 e 3 f 6 g 5 d 6 e 7 f 5 c 5");
    await_the_end(&desktop);
    let frame = exported(&desktop, "");
    let is_alike =
        |shown: Vec<u8>| shown.len() == frame.len() && shown.iter().zip(&frame).all(|(a, b)| a.abs_diff(*b) <= 1);
    eventually("the last frame", || is_alike(console.screenshot()).then_some(()));
}
