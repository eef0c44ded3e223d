//! What a power cut would leave, as far as the order of the program's system calls tells.

use std::path::Path;

use crate::support::x11::{Desktop, eventually};
use crate::support::{PROGRAM, data, tapes_in};

/// Each thread's calls go to a file of their own, with the path of each descriptor.
const STRACE: &str = "-ff -y -z -o calls -e trace=execve,/^f(data)?sync$,/^(link|rename|mkdir)(at2?)?$";

fn calls_by_thread(desktop: &Desktop) -> Vec<String> {
    let paths = std::fs::read_dir(desktop.path("")).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.file_stem().unwrap() == "calls")
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect()
}

/// Holds each new name to be given after its file is synced, and before its folder is. Gives the names.
fn names_given_safely(desktop: &Desktop) -> Vec<String> {
    let mut names = Vec::new();
    for thread in calls_by_thread(desktop) {
        let calls: Vec<&str> = thread.lines().collect();
        for (place, call) in calls.iter().enumerate() {
            if !["link", "rename", "mkdir"].iter().any(|kind| call.starts_with(kind)) {
                continue;
            }
            let name = call.rsplit('"').nth(1).unwrap();
            let folder = format!("<{}>", desktop.path(name).parent().unwrap().display());
            let mut next_syncs = calls[place + 1..].iter().take_while(|later| !later.starts_with("fdatasync"));
            assert!(next_syncs.any(|later| later.starts_with("fsync") && later.contains(&folder)), "{call}\n{thread}");
            assert!(!call.starts_with("link") || calls[..place].last().unwrap().starts_with("fdatasync"), "{call}");
            names.push(Path::new(name).file_name().unwrap().to_string_lossy().into_owned());
        }
    }
    names
}

#[test]
#[ignore = "needs Xvfb and strace"]
fn the_console_syncs_its_files_and_their_folders_off_the_frame_thread() {
    let desktop = Desktop::new();
    let console = desktop.open_with(desktop.command("strace", STRACE).arg(PROGRAM).args(["mines", "--mute"]));
    console.keys("f m");
    let tape = eventually("the tape", || tapes_in(&desktop.path("home/tapes")).pop());
    console.quit();
    let names = names_given_safely(&desktop);
    for name in ["home", "tapes", "settings.toml", tape.file_name().unwrap().to_str().unwrap()] {
        assert!(names.iter().any(|given| given == name), "{name} is not among {names:?}");
    }
    let frame_thread = calls_by_thread(&desktop).into_iter().find(|calls| calls.starts_with("execve")).unwrap();
    assert!(!frame_thread.contains("sync("), "{frame_thread}");
}

#[test]
#[ignore = "needs Xvfb and strace"]
fn a_command_syncs_a_new_file_and_one_that_it_replaces() {
    let desktop = Desktop::new();
    std::fs::copy(data("reference/snake-classic-wall.tape"), desktop.path("game.tape")).unwrap();
    for _ in 0..2 {
        let mut export = desktop.command("strace", STRACE);
        assert!(export.arg(PROGRAM).args(["export", "game.tape", "out.png", "--force"]).status().unwrap().success());
    }
    assert_eq!(names_given_safely(&desktop).iter().filter(|name| *name == "out.png").count(), 2);
}
