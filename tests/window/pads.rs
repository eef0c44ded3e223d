//! Gamepads, through gilrs itself. `mock_udev.c` stands in for libudev and the kernel.

use std::fs::{self, File};
use std::io::Write;
use std::process::Stdio;
use std::time::Duration;

use crate::await_moves;
use crate::support::PROGRAM;
use crate::support::usage::busy_seconds;
use crate::support::x11::{Console, Desktop, Running, eventually};

/// A control's type and code, as in `linux/input-event-codes.h`.
type Control = (u16, u16);
const A: Control = (1, 0x130);
const B: Control = (1, 0x131);
const X: Control = (1, 0x133);
const STICK_DOWN: Control = (3, 0x01);
const CROSS_RIGHT: Control = (3, 0x10);

struct Pipe(File);

impl Pipe {
    fn make(desktop: &Desktop, name: &str) -> Self {
        desktop.run("mkfifo", name);
        Self(File::options().read(true).write(true).open(desktop.path(name)).unwrap())
    }

    fn send(&self, bytes: &[u8]) {
        (&self.0).write_all(bytes).unwrap();
    }

    /// Moves each control to its value and back, all in one instant.
    fn tap(&self, taps: &[(Control, i32)]) {
        let mut bytes = Vec::new();
        for &((kind, code), value) in taps {
            for value in [value, 0] {
                bytes.extend([0; size_of::<libc::timeval>()]);
                bytes.extend([kind, code].map(u16::to_ne_bytes).concat());
                bytes.extend(value.to_ne_bytes());
            }
        }
        self.send(&bytes);
    }
}

fn has_open(console: &Console, name: &str) -> bool {
    let files = fs::read_dir(format!("/proc/{}/fd", console.process.0.id())).unwrap();
    files.flatten().any(|file| fs::read_link(file.path()).is_ok_and(|path| path.ends_with(name)))
}

/// Gives a console in Minesweeper, the pad that is there from the start, and the pipe that plugs and pulls.
fn open_with_a_pad(desktop: &Desktop) -> (Console<'_>, Pipe, Pipe) {
    fs::write(desktop.path("mock.c"), include_str!("mock_udev.c")).unwrap();
    desktop.run("cc", "-shared -fPIC -Wall -Wextra -Werror -Wl,-soname,libudev.so.1 -o mock.so mock.c");
    let (pad, plugs) = (Pipe::make(desktop, "pad0"), Pipe::make(desktop, "plugs"));
    let mut command = desktop.command(PROGRAM, "mines --seed 5 --mute --scale 1 --record game.tape");
    let console = desktop.open_with(command.env("LD_PRELOAD", desktop.path("mock.so")));
    eventually("the pad to be found", || has_open(&console, "plugs").then_some(()));
    (console, pad, plugs)
}

#[test]
#[ignore = "needs Xvfb"]
fn taps_of_zero_length_play_but_only_while_the_window_has_the_focus() {
    let desktop = Desktop::new();
    let (console, pad, _plugs) = open_with_a_pad(&desktop);
    pad.tap(&[(X, 1), (CROSS_RIGHT, 1), (X, 1), (STICK_DOWN, 32767), (X, 1)]);
    assert_eq!(await_moves(&desktop, 3), ["flag 5 5", "flag 6 5", "flag 6 6"]);
    let other = Running(desktop.command("xlogo", "-geometry 50x50+0+0").spawn().expect("x11-apps is installed"));
    eventually("the focus to go", || (desktop.xdotool("getwindowfocus") != console.window).then_some(()));
    std::thread::sleep(Duration::from_millis(300));
    // Losing the focus has paused the game, and B would resume it.
    pad.tap(&[(B, 1), (CROSS_RIGHT, 1), (X, 1)]);
    std::thread::sleep(Duration::from_millis(300));
    drop(other);
    desktop.xdotool(&format!("windowactivate --sync {} sleep 0.3", console.window));
    pad.tap(&[(B, 1), (CROSS_RIGHT, -1), (A, 1)]);
    assert_eq!(await_moves(&desktop, 4)[3..], ["open 5 6"]);
    console.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn plugging_and_pulling_pause_and_each_pad_plays() {
    let desktop = Desktop::new();
    let (console, first, plugs) = open_with_a_pad(&desktop);
    let second = Pipe::make(&desktop, "pad1");
    plugs.send(b"+1");
    eventually("the second pad", || has_open(&console, "pad1").then_some(()));
    // B resumes a paused game, and would pause one that had gone on.
    second.tap(&[(B, 1), (X, 1)]);
    assert_eq!(await_moves(&desktop, 1), ["flag 5 5"]);
    plugs.send(b"-1");
    eventually("the pad to go", || (!has_open(&console, "pad1")).then_some(()));
    first.tap(&[(B, 1), (STICK_DOWN, -32768), (X, 1)]);
    assert_eq!(await_moves(&desktop, 2), ["flag 5 5", "flag 5 4"]);
    console.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_pad_at_rest_keeps_no_core_busy() {
    let desktop = Desktop::new();
    let (console, pad, _plugs) = open_with_a_pad(&desktop);
    pad.tap(&[(X, 1)]);
    await_moves(&desktop, 1);
    let before = busy_seconds(console.process.0.id());
    std::thread::sleep(Duration::from_secs(1));
    let busy = busy_seconds(console.process.0.id()) - before;
    assert!(busy < 0.15, "{busy} s on the processor");
}

#[test]
#[ignore = "needs Xvfb"]
fn without_libudev_the_keys_play_and_nothing_is_said() {
    let desktop = Desktop::new();
    // The loader stops at the first file of that name, even if it is no library.
    fs::write(desktop.path("libudev.so.1"), "").unwrap();
    let mut command = desktop.command(PROGRAM, "reversi --seed 0 --mute --record game.tape");
    let mut console = desktop.open_with(command.env("LD_LIBRARY_PATH", desktop.folder.path()).stderr(Stdio::piped()));
    let errors = console.process.0.stderr.take().unwrap();
    console.keys("f 5");
    assert_eq!(await_moves(&desktop, 1), ["place f5"]);
    console.quit();
    assert_eq!(std::io::read_to_string(errors).unwrap(), "");
}
