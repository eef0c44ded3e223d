//! However the console is ended from outside, its tape is closed and nothing is lost unasked.

use std::process::Stdio;
use std::time::Duration;

use crate::await_moves;
use crate::clipboard_manager::{self, Asks};
use crate::support::x11::{Console, Desktop, eventually};
use crate::support::{PROGRAM, data, load, moves, parse, tapes_in, verified};

const GAME: &str = "mines --seed 5 --scale 1 --mute --record game.tape";

fn signal(desktop: &Desktop, name: &str, process: u32) {
    desktop.run("kill", &format!("-s {name} {process}"));
}

/// Ends a game whose clock is running. Gives the exit status and standard error.
fn ended_by(end: impl FnOnce(&Desktop, &Console)) -> (Option<i32>, String) {
    let desktop = Desktop::new();
    // The tests themselves may be running under nohup.
    let mut command = desktop.command("env", "--default-signal");
    let mut console = desktop.open_with(command.arg(PROGRAM).args(GAME.split(' ')).stderr(Stdio::piped()));
    console.keys("space");
    await_moves(&desktop, 1);
    std::thread::sleep(Duration::from_secs(1));
    end(&desktop, &console);
    let status = eventually("the end", || console.process.0.try_wait().unwrap());
    for tape in [load(&desktop.path("game.tape")), load(&tapes_in(&desktop.path("home/tapes"))[0])] {
        assert!(tape.is_complete() && tape.last_frame() >= 30, "{tape}");
        verified(&tape);
    }
    (status.code(), std::io::read_to_string(console.process.0.stderr.take().unwrap()).unwrap())
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_ends_the_console_as_closing_its_window_does() {
    for name in ["TERM", "HUP", "INT"] {
        assert_eq!(
            ended_by(|desktop, console| signal(desktop, name, console.process.0.id())),
            (Some(0), String::new())
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn under_nohup_a_hangup_is_ignored() {
    let desktop = Desktop::new();
    let console = desktop.open_with(desktop.command("nohup", "").arg(PROGRAM).args(GAME.split(' ')));
    signal(&desktop, "HUP", console.process.0.id());
    console.keys("f l f");
    await_moves(&desktop, 2);
    console.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_tape_is_closed_when_the_server_dies() {
    let ending = ended_by(|desktop, _| signal(desktop, "TERM", desktop.server.0.id()));
    assert_eq!(ending, (Some(2), "beepcade: the connection to the display was lost\n".to_owned()));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_tape_is_closed_when_the_window_is_destroyed() {
    let ending = ended_by(|desktop, console| _ = desktop.xdotool(&format!("windowclose {}", console.window)));
    assert_eq!(ending, (Some(2), "beepcade: the window was destroyed\n".to_owned()));
}

/// A game that can be saved nowhere, since files stand in the places of the home and of the temporary folder.
fn unsaved_game(desktop: &Desktop) -> Console<'_> {
    for name in ["home", "temporary"] {
        std::fs::write(desktop.path(name), "").unwrap();
    }
    let console = desktop.open_with(desktop.beepcade(GAME).env("TMPDIR", desktop.path("temporary")));
    console.keys("f");
    await_moves(desktop, 1);
    console
}

#[test]
#[ignore = "needs Xvfb"]
fn the_close_button_asks_first_while_a_game_is_not_saved() {
    let desktop = Desktop::new();
    let mut console = unsaved_game(&desktop);
    console.keys("alt+F4");
    eventually("the game to be put away", || load(&desktop.path("game.tape")).is_complete().then_some(()));
    // Only a console that has stayed can be asked again, and can save the game now.
    console.keys("n");
    std::fs::remove_file(desktop.path("home")).unwrap();
    let saved = eventually("the tape", || tapes_in(&desktop.path("home/tapes")).pop());
    assert_eq!(moves(&load(&saved)), ["flag 5 5"]);
    console.keys("alt+F4");
    assert!(eventually("the end", || console.process.0.try_wait().unwrap()).success());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_does_not_ask_though_a_game_is_not_saved() {
    let desktop = Desktop::new();
    let mut console = unsaved_game(&desktop);
    signal(&desktop, "TERM", console.process.0.id());
    eventually("the end", || console.process.0.try_wait().unwrap());
}

/// An ending that is no key could overtake the keys before it.
fn await_keys(desktop: &Desktop, console: &Console) {
    console.keys("m");
    eventually("the settings", || desktop.path("home/settings.toml").exists().then_some(()));
}

/// Copies a game's code, ends the console, and holds what the clipboard manager was handed to that game.
fn copy_and_end(asks: Asks, end: impl Fn(&Desktop, &Console)) {
    let desktop = Desktop::new();
    let handed_over = clipboard_manager::start(&desktop.display, asks);
    std::fs::copy(data("archive/klondike-draw-1.tape"), desktop.path("game.tape")).unwrap();
    let mut console = desktop.open("game.tape");
    // The second code takes the place of the first, which is only the board's.
    console.keys("End ctrl+x ctrl+c");
    end(&desktop, &console);
    eventually("the end", || console.process.0.try_wait().unwrap());
    let code = eventually("the code", || handed_over.try_recv().ok());
    assert_eq!(moves(&parse(&code)), moves(&load(&desktop.path("game.tape"))));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_copied_code_is_handed_to_the_clipboard_manager_however_the_console_ends() {
    copy_and_end(Asks::ForText, |_, console| console.keys("ctrl+q"));
    copy_and_end(Asks::ForText, |_, console| console.keys("alt+F4"));
    copy_and_end(Asks::ForText, |desktop, console| {
        await_keys(desktop, console);
        signal(desktop, "TERM", console.process.0.id());
    });
    copy_and_end(Asks::ForText, |desktop, console| {
        await_keys(desktop, console);
        desktop.xdotool(&format!("windowclose {}", console.window));
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_copied_code_is_handed_to_a_manager_that_asks_for_all_its_forms_at_once() {
    copy_and_end(Asks::ForAllForms, |_, console| console.keys("ctrl+q"));
}
