//! The devices: window, speaker and clock. Nothing outside this folder knows any of them.

mod clock;
mod keys;
#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod platform;
#[cfg_attr(feature = "sound", path = "speaker.rs")]
#[cfg_attr(not(feature = "sound"), path = "no_speaker.rs")]
mod speaker;
mod window;

use rand::TryRng;

use crate::console::Failure;
use crate::console::tool::complain;
use crate::shell::{Context, Opening, Shell};
use crate::video::Canvas;
use clock::FrameClock;
use speaker::Speaker;
use window::Window;

/// Runs the console until it is told to quit or its window is closed.
pub fn run(context: Context, opening: Opening) -> Result<(), Failure> {
    let mut window = Window::open(context.settings()).map_err(|cause| {
        Failure::Bad(format!(
            "cannot open a window: there is no display ({cause}). \
             verify, export, import, review, autoplay and each game's tools work without one"
        ))
    })?;
    let mut shell = Shell::new(context, opening);
    let (mut screen, mut speaker, mut clock) = (Canvas::screen(), Speaker::default(), FrameClock::new());
    while window.is_open() && !shell.has_quit() {
        let cue = shell.update(&window.events());
        // The sound goes first, since drawing and showing take a few milliseconds.
        if let Some(notice) = speaker.update(cue, shell.settings()) {
            complain(notice);
            shell.notify(notice);
        }
        shell.draw(&mut screen);
        window.show(&screen, shell.settings());
        // Input is read after the sleep, so that it is as fresh as it can be.
        clock.wait(|| window.listen());
    }
    shell.quit().into_iter().for_each(complain);
    Ok(())
}

/// A number that differs from run to run.
pub fn entropy() -> u64 {
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| jiff::Timestamp::now().as_nanosecond() as u64)
}
