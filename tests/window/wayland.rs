//! On a Wayland desktop, where XWayland serves the window.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::support::x11::{Running, eventually};
use crate::support::{PROGRAM, load, moves};

const NOBODY: u32 = 65534;
/// The one window fills the display, which is twice the screen.
const CONFIGURATION: &str = "
output * resolution 1280x800
default_border none
swaybg_command -
xwayland force
exec echo $DISPLAY $WAYLAND_DISPLAY >ready
";

struct Sway {
    process: Running,
    /// The names of its displays, for X11 and for Wayland.
    displays: (String, String),
    folder: TempDir,
}

/// It runs as the folder's owner, and knows nothing of any real desktop.
fn command_in(folder: &Path, program: &str, arguments: &str) -> Command {
    let (mut command, owner) = (Command::new(program), folder.metadata().unwrap());
    command.args(arguments.split_whitespace()).current_dir(folder).uid(owner.uid()).gid(owner.gid());
    command.env_clear().env("PATH", "/usr/local/bin:/usr/bin:/bin");
    command.envs(["HOME", "XDG_RUNTIME_DIR", "BEEPCADE_HOME"].map(|name| (name, folder)));
    command
}

impl Sway {
    fn start() -> Self {
        let folder = TempDir::new().unwrap();
        // sway does not run as root, and XWayland serves only the user that it runs as.
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        fs::write(folder.path().join("sway.conf"), CONFIGURATION).unwrap();
        let mut command = command_in(folder.path(), "sway", "--config sway.conf");
        command.envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman")]).stderr(Stdio::null());
        let process = Running(command.spawn().expect("sway is installed"));
        let displays = eventually("sway", || {
            let names = fs::read_to_string(folder.path().join("ready")).ok()?;
            let (x11, wayland) = names.strip_suffix('\n')?.split_once(' ')?;
            Some((x11.to_owned(), wayland.to_owned()))
        });
        Self { process, displays, folder }
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = command_in(self.folder.path(), program, arguments);
        command.env("DISPLAY", &self.displays.0).env("WAYLAND_DISPLAY", &self.displays.1);
        command
    }

    fn run(&self, program: &str, arguments: &str) -> Vec<u8> {
        let output = self.command(program, arguments).output().unwrap_or_else(|error| panic!("{program}: {error}"));
        assert!(output.status.success(), "{program} {arguments}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    /// Red, green and blue of what the compositor shows.
    fn screenshot(&self) -> Vec<u8> {
        self.run("grim", "-t ppm -").strip_prefix(b"P6\n1280 800\n255\n").expect("the display's size").to_vec()
    }
}

impl Drop for Sway {
    /// If it were killed, it would leave its X11 display's lock and socket behind.
    fn drop(&mut self) {
        if Command::new("kill").arg(self.process.0.id().to_string()).status().is_ok() {
            let _ = self.process.0.wait();
        }
    }
}

#[test]
#[ignore = "needs sway"]
fn a_game_is_played_and_shown_under_sway() {
    let sway = Sway::start();
    // The build's own folder may be closed to sway's user.
    let program = sway.folder.path().join("beepcade").display().to_string();
    assert!(Command::new("install").args([PROGRAM, &program]).status().unwrap().success());
    let empty = sway.screenshot();
    let mut console = Running(sway.command(&program, "reversi --seed 0 --mute --record game.tape").spawn().unwrap());
    eventually("the focus", || {
        let name = sway.command("xdotool", "getwindowfocus getwindowname").output().unwrap().stdout;
        (name.starts_with(b"beepcade") && sway.screenshot() != empty).then_some(())
    });
    // The shortest game, since the picture stands still once it is over.
    sway.run("xdotool", "key --delay 40 e 6 f 4 e 3 f 6 g 5 d 6 e 7 f 5 c 5");
    let path = sway.folder.path().join("game.tape");
    let tape = eventually("the end", || path.exists().then(|| load(&path)).filter(|tape| tape.is_complete()));
    assert_eq!(
        moves(&tape),
        "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(' ').map(|to| format!("place {to}")).collect::<Vec<_>>()
    );
    sway.run(&program, "export game.tape frame.png --scale 2");
    let frame = sway.run("convert", "frame.png -depth 8 rgb:-");
    eventually("the last frame", || (sway.screenshot() == frame).then_some(()));
    sway.run("xdotool", "key ctrl+q");
    assert!(eventually("the program to end", || console.0.try_wait().unwrap()).success());
}
