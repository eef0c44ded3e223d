//! Layouts, locks and modifiers. Keys are pressed by their codes, as a keyboard's are.

use std::time::Duration;

use crate::support::x11::{Console, Desktop, Running, eventually};
use crate::{await_moves, recorded};

const MINES: &str = "mines --seed 5 --scale 1 --record game.tape";
const REVERSI: &str = "reversi --seed 0 --scale 1 --record game.tape";

/// xdotool's words for keys that are named by what they bear on a US keyboard: `f`, `shift+7`.
pub fn codes(us_keys: &str) -> String {
    let rows = [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./")];
    let code = |name: &str| match name {
        "ctrl" => 37,
        "shift" => 50,
        "alt" => 64,
        "space" => 65,
        "caps" => 66,
        "numlock" => 77,
        "altgr" => 108,
        _ => match name.strip_prefix("pad") {
            Some(digit) => [90, 87, 88, 89, 83, 84, 85, 79, 80, 81][digit.parse::<usize>().unwrap()],
            None => rows.iter().find_map(|(first, row)| Some(first + row.find(name)?)).unwrap(),
        },
    };
    let chord = |chord: &str| chord.split('+').map(|name| code(name).to_string()).collect::<Vec<_>>().join("+");
    us_keys.split(' ').map(chord).collect::<Vec<_>>().join(" ")
}

pub fn press(console: &Console, us_keys: &str) {
    console.keys(&codes(us_keys));
}

pub fn desktop_with(layout: &str) -> Desktop {
    let desktop = Desktop::new();
    // The first key makes the server take up the keymap of xdotool's keyboard.
    desktop.xdotool("key shift");
    desktop.run("setxkbmap", layout);
    desktop
}

#[test]
#[ignore = "needs Xvfb"]
fn letters_digits_and_ctrl_work_on_every_layout() {
    // Each types f5, f4, undo, redo and Ctrl+Q.
    for (layout, moves, quit) in [
        ("ru", "f 5 f 4 u ctrl+r", "ctrl+q"),
        ("gr", "f 5 f 4 u ctrl+r", "ctrl+q"),
        ("il", "f 5 f 4 u ctrl+r", "ctrl+q"),
        ("ir", "f 5 f 4 u ctrl+r", "ctrl+q"),
        ("th", "f 5 f 4 u ctrl+r", "ctrl+q"),
        ("fr", "f shift+5 f shift+4 u ctrl+r", "ctrl+a"),
        ("fr", "f 5 f 4 u ctrl+r", "ctrl+a"),
        ("cz", "f 5 f 4 ctrl+y ctrl+z", "ctrl+q"),
        ("us -variant dvorak", "y 5 y 4 f ctrl+o", "ctrl+x"),
        ("ru,us -variant ,dvorak", "y 5 y 4 f ctrl+o", "ctrl+x"),
    ] {
        let desktop = desktop_with(layout);
        let mut console = desktop.open(REVERSI);
        press(&console, &format!("{moves} {quit}"));
        assert!(eventually(&format!("the end on {layout}"), || console.process.0.try_wait().unwrap()).success());
        assert_eq!(recorded(&desktop), ["place f5", "place f4", "undo", "redo"], "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn azerty_has_all_its_digits_without_shift() {
    let desktop = desktop_with("fr");
    let console = desktop.open(REVERSI);
    press(&console, "f 5 d 6 c 3 d 3 c 4 f 4 f 6 f 3 e 6 e 7");
    let squares = ["f5", "d6", "c3", "d3", "c4", "f4", "f6", "f3", "e6", "e7"];
    assert_eq!(await_moves(&desktop, 10), squares.map(|square| format!("place {square}")));
}

#[test]
#[ignore = "needs Xvfb"]
fn every_sign_has_a_key_on_every_layout() {
    for (layout, signs, keys) in [
        ("ru", "?/:,.+=-,.:", "shift+7 shift+\\ shift+6 shift+/ / shift+= = - , . shift+;"),
        ("gr", "?/:,.+=-", "shift+/ / shift+; , . shift+= = -"),
        ("il", "?/:,.+=-", "shift+/ / shift+; ' . shift+= = -"),
        ("fr", "?/:,.+=-@", "shift+m shift+. . m shift+, shift+= = - altgr+0"),
        ("de", "?/:,.+=-z@", "shift+- shift+7 shift+. , . ] shift+0 / y altgr+q"),
        ("br", "/?", "altgr+q altgr+w"),
    ] {
        let desktop = desktop_with(layout);
        std::fs::create_dir(desktop.path("home")).unwrap();
        for (sign, key) in signs.chars().zip(keys.split(' ')) {
            std::fs::write(desktop.path("home/settings.toml"), format!("[keys]\nhelp = [\"F1\"]\nquit = [\"{sign}\"]"))
                .unwrap();
            let mut console = desktop.open("--scale 1");
            press(&console, key);
            assert!(eventually(&format!("{sign} on {layout}"), || console.process.0.try_wait().unwrap()).success());
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_layout_and_the_group_may_change_in_play() {
    let desktop = desktop_with("us");
    let console = desktop.open(MINES);
    press(&console, "f");
    for (done, (layout, keys)) in
        [("ru", "l f"), ("us -variant dvorak", "p y"), ("de,ru -option grp:caps_toggle", "caps l f")]
            .into_iter()
            .enumerate()
    {
        await_moves(&desktop, done + 1);
        desktop.run("setxkbmap", layout);
        press(&console, keys);
    }
    assert_eq!(await_moves(&desktop, 4), ["flag 5 5", "flag 6 5", "flag 7 5", "flag 8 5"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_repeats_until_it_comes_up_under_another_layout() {
    let desktop = desktop_with("ru");
    let console = desktop.open(MINES);
    desktop.xdotool(&format!("keydown {} sleep 0.5", codes("h")));
    desktop.run("setxkbmap", "us -variant dvorak");
    desktop.xdotool(&format!("keyup {}", codes("h")));
    // No key is pressed before the pause, since that would end the repeats by itself.
    desktop.xdotool(&format!("{} sleep 0.5", console.to(320, 200)));
    press(&console, "y");
    console.click(320, 200, 3);
    let moves = await_moves(&desktop, 2);
    assert_eq!(moves[0], moves[1], "the cursor has left the pointer");
    desktop.run("setxkbmap", "ru");
    desktop.xdotool(&format!("keydown {0} sleep 1.5 keyup {0}", codes("h")));
    press(&console, "f");
    assert!(await_moves(&desktop, 3)[2].starts_with("flag 0 "));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_keypad_does_what_numlock_says() {
    let desktop = desktop_with("us");
    let console = desktop.open(MINES);
    press(&console, "pad4 pad8 f pad7 f pad9 f numlock pad8 pad6 f numlock shift+pad2 f");
    let by_keypad = await_moves(&desktop, 5);
    console.quit();
    std::fs::remove_file(desktop.path("game.tape")).unwrap();
    let console = desktop.open(MINES);
    console.keys("Left Up f Home f Prior f f shift+Down f");
    assert_eq!(by_keypad, await_moves(&desktop, 5));
    console.quit();
    std::fs::remove_file(desktop.path("game.tape")).unwrap();
    press(&desktop.open(REVERSI), "numlock f pad5 f pad4 ctrl+q");
    assert_eq!(await_moves(&desktop, 2), ["place f5", "place f4"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn caps_lock_makes_no_leaps_and_a_modifier_from_before_the_focus_counts() {
    let desktop = desktop_with("us");
    desktop.xdotool(&format!("keydown {}", codes("shift")));
    let mut console = desktop.open(MINES);
    press(&console, "h f");
    desktop.xdotool(&format!("keyup {}", codes("shift")));
    press(&console, "caps l f caps");
    assert_eq!(await_moves(&desktop, 2), ["flag 0 5", "flag 1 5"]);
    let other = Running(desktop.command("xlogo", "").spawn().expect("x11-apps is installed"));
    let has_focus = || {
        desktop.command("xdotool", "getwindowfocus").output().unwrap().stdout.trim_ascii() == console.window.as_bytes()
    };
    eventually("the other window", || (!has_focus()).then_some(()));
    desktop.xdotool(&format!("keydown {}", codes("ctrl")));
    drop(other);
    eventually("the focus", || has_focus().then_some(()));
    std::thread::sleep(Duration::from_millis(100));
    press(&console, "q");
    assert!(eventually("the end", || console.process.0.try_wait().unwrap()).success());
}
