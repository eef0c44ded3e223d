//! The desktop: its window, gamepads, speaker, clock, threads and disk.
#![expect(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is where the devices are")]

mod allocator;
pub mod bot;
mod clipboard;
mod clock;
mod desktop;
mod disk;
pub mod ffmpeg;
pub mod files;
mod gamepads;
pub mod network;
mod picture;
// Test builds have it everywhere, so that it is checked on Linux too.
#[cfg(any(test, not(target_os = "linux")))]
#[cfg_attr(target_os = "linux", expect(dead_code))]
mod portable;
pub mod signals;
#[cfg_attr(feature = "sound", path = "speaker.rs")]
#[cfg_attr(not(feature = "sound"), path = "no_speaker.rs")]
mod speaker;
#[cfg(feature = "sound")]
mod voice;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::cell::RefCell;
use std::io::Write;
use std::rc::Rc;
use std::time::Instant;

pub use allocator::return_large_blocks;
use clipboard::Clipboard;
pub use clock::FrameClock;
pub use desktop::Desktop;
pub use disk::Disk;
use gamepads::Gamepads;
#[cfg(not(target_os = "linux"))]
use portable as system;
use rand::TryRng;
use speaker::Speaker;
use window::{Look, Window};
#[cfg(target_os = "linux")]
use x11 as system;

use crate::room::Secret;
use crate::shell::{Context, Opening, Output, Shell};
use crate::text::{Text, printable};
use crate::video::Canvas;

/// The longer a screen has been still, the less often it is drawn, until anything happens. The longest stride divides a
/// second, so that a clock ticks evenly.
fn stride(still_frames: u64) -> u64 {
    match still_frames {
        ..4 => 1,
        4..=40 => 4,
        _ => 10,
    }
}

/// Asking whether a text field is open lays the screen out, and a field seldom opens or closes but on an input.
const FRAMES_PER_TYPING_CHECK: u64 = 30;

/// Runs the console until it is told to quit, by a key, a signal or its window's close button.
pub fn run(context: Context, opening: Opening) -> Result<(), String> {
    return_large_blocks();
    let viewport = context.viewport;
    let mut window = Window::open(context.settings(), viewport).map_err(|cause| {
        format!(
            "cannot open a window: {cause}. \
             verify, export, import, review, autoplay and each game's tools work without one"
        )
    })?;
    signals::listen();
    // It is never borrowed across a call to the window, since any of those may find the display gone.
    let shell = Rc::new(RefCell::new(Shell::new(context, opening)));
    let clipboard = Rc::new(RefCell::new(Clipboard::default()));
    let survivors = (Rc::downgrade(&shell), Rc::downgrade(&clipboard));
    window.on_loss(move |cause| {
        complain(cause);
        if let (Some(shell), Some(clipboard)) = (survivors.0.upgrade(), survivors.1.upgrade()) {
            put_away(&mut shell.borrow_mut(), &mut clipboard.borrow_mut());
        }
    });
    let (mut screen, mut speaker, mut clock) =
        (viewport.blank(), Speaker::default(), FrameClock::starting(Instant::now()));
    let (mut frames, mut still_frames, mut is_typing) = (0_u64, 0_u64, false);
    // The first picture goes out before the speaker and the gamepads are opened, which would compete with it.
    show(&shell, &mut screen, &mut window);
    let mut gamepads = Gamepads::open();
    while !shell.borrow().has_quit() && !signals::has_come() {
        let mut events = window.events(is_typing);
        let has_focus = window.has_focus();
        events.extend(gamepads.take(has_focus));
        let cue = shell.borrow_mut().update(&events);
        frames += 1;
        if !events.is_empty() || frames.is_multiple_of(FRAMES_PER_TYPING_CHECK) {
            is_typing = shell.borrow().takes_text();
        }
        exchange(&mut shell.borrow_mut(), &mut clipboard.borrow_mut());
        let is_closing = window.take_close_request();
        if is_closing && !answer_close_request(&shell, &mut window) {
            break;
        }
        let is_active = is_closing || !events.is_empty() || cue.is_some() || shell.borrow().is_busy();
        // The sound goes first, since drawing and showing take a few milliseconds.
        let notice = speaker.update(cue, is_active, shell.borrow().settings());
        if let Some(notice) = notice {
            complain(notice);
            shell.borrow_mut().notify(&notice);
        }
        still_frames = if is_active { 0 } else { still_frames + 1 };
        if still_frames.is_multiple_of(stride(still_frames)) && show(&shell, &mut screen, &mut window) {
            still_frames = 0;
        }
        let turn = clock.next_turn(Instant::now());
        // A press is answered at once, except where an early frame would put a game's steps out of time.
        let span = if shell.borrow().keeps_a_beat() { turn.end..turn.end } else { turn };
        if window.wait(span, || gamepads.has_news(has_focus)) {
            still_frames = 0;
        }
    }
    put_away(&mut shell.borrow_mut(), &mut clipboard.borrow_mut());
    // An export that was under way ends with the program.
    drop(files::discard_drafts());
    Ok(())
}

/// Tells whether the console goes on, as it does if it has a question first.
fn answer_close_request(shell: &RefCell<Shell>, window: &mut Window) -> bool {
    shell.borrow_mut().ask_to_quit();
    if shell.borrow().has_quit() {
        return false;
    }
    if !window.is_open() {
        // macOS closes the window without asking, so the question needs a new one.
        let settings = shell.borrow().settings().clone();
        let Ok(reopened) = Window::open(&settings, shell.borrow().viewport()) else { return false };
        *window = reopened;
    }
    true
}

/// Tells whether the window's pixels changed.
fn show(shell: &RefCell<Shell>, screen: &mut Canvas, window: &mut Window) -> bool {
    shell.borrow().draw(screen);
    let look = Look::from(shell.borrow().settings());
    window.show(screen, look)
}

fn exchange(shell: &mut Shell, clipboard: &mut Clipboard) {
    for output in shell.take_output() {
        match output {
            Output::Copy(text) => clipboard.copy(text),
            Output::Paste => clipboard.paste(),
            Output::Room(_) => {}
            Output::PickFile => match std::env::current_dir() {
                Ok(folder) => shell.browse(folder),
                Err(_) => shell.browse(std::env::temp_dir()),
            },
        }
    }
    match clipboard.poll() {
        Some(Ok(text)) => shell.paste(&text),
        Some(Err(notice)) => shell.notify(&notice),
        None => {}
    }
}

fn put_away(shell: &mut Shell, clipboard: &mut Clipboard) {
    for problem in shell.quit() {
        complain(problem);
    }
    // A code that was asked for at the last moment has only now been packed.
    for output in shell.take_output() {
        if let Output::Copy(text) = output {
            clipboard.copy(text);
        }
    }
    clipboard.hand_over();
}

/// A number that differs from run to run.
pub fn entropy() -> u64 {
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| jiff::Timestamp::now().as_nanosecond() as u64)
}

/// Unlike a seed, it has no stand-in.
pub fn secret() -> Result<Secret, Text> {
    let mut bytes = [0; 16];
    rand::rngs::SysRng
        .try_fill_bytes(&mut bytes)
        .map_err(|error| text!("friend-no-secret", cause = error.to_string()))?;
    Ok(Secret(u128::from_be_bytes(bytes)))
}

/// Tells of a problem on standard error, and goes on.
pub fn complain(problem: impl std::fmt::Display) {
    // Unlike `eprintln!`, this does not panic when standard error is closed.
    let _ = writeln!(std::io::stderr(), "beepcade: {}", printable(&problem.to_string()));
}
