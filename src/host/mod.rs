//! The desktop: its window, speaker, clock, threads and disk.
#![expect(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is where the devices are")]

mod allocator;
mod clock;
mod desktop;
mod disk;
pub mod files;
mod keys;
mod picture;
#[cfg_attr(feature = "sound", path = "speaker.rs")]
#[cfg_attr(not(feature = "sound"), path = "no_speaker.rs")]
mod speaker;
#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod system;
mod window;

use std::time::Instant;

use rand::TryRng;

pub use allocator::return_large_blocks;
pub use desktop::Desktop;
pub use disk::Disk;

use crate::cli::tool::{Failure, complain};
use crate::shell::{Context, Opening, Shell};
use crate::video::Canvas;
use clock::FrameClock;
use speaker::Speaker;
use window::Window;

/// A screen that has been still for this many frames is drawn only this often, until anything happens.
const STILL_STRIDE: u64 = 4;

/// Runs the console until it is told to quit or its window is closed.
pub fn run(context: Context, opening: Opening) -> Result<(), Failure> {
    return_large_blocks();
    let mut window = Window::open(context.settings()).map_err(|cause| {
        Failure::Bad(format!(
            "cannot open a window: there is no display ({cause}). \
             verify, export, import, review, autoplay and each game's tools work without one"
        ))
    })?;
    let mut shell = Shell::new(context, opening);
    let (mut screen, mut speaker, mut clock) =
        (Canvas::screen(), Speaker::default(), FrameClock::starting(Instant::now()));
    let mut still_frames = 0_u64;
    while window.is_open() && !shell.has_quit() {
        let events = window.events();
        let cue = shell.update(&events);
        let is_active = !events.is_empty() || cue.is_some() || shell.is_busy();
        // The sound goes first, since drawing and showing take a few milliseconds.
        if let Some(notice) = speaker.update(cue, is_active, shell.settings()) {
            complain(notice);
            shell.notify(notice);
        }
        still_frames = if is_active { 0 } else { still_frames + 1 };
        if still_frames < STILL_STRIDE || still_frames.is_multiple_of(STILL_STRIDE) {
            shell.draw(&mut screen);
            if window.show(&screen, shell.settings()) {
                still_frames = 0;
            }
        }
        let turn = clock.next_turn(Instant::now());
        // A press is answered at once, except where an early frame would put a game's steps out of time.
        window.wait(if shell.keeps_a_beat() { turn.end..turn.end } else { turn });
    }
    shell.quit().into_iter().for_each(complain);
    Ok(())
}

/// A number that differs from run to run.
pub fn entropy() -> u64 {
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| jiff::Timestamp::now().as_nanosecond() as u64)
}
