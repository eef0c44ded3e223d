//! Where there is no X11: minifb's keys, and as much of the mouse and the window's shape as the system allows.

mod keys;
#[cfg_attr(windows, path = "portable/win32.rs")]
#[cfg_attr(not(windows), path = "portable/polled.rs")]
mod native;

use std::time::Duration;

use keys::Keyboard;
use native::Native;

use super::picture::Picture;
use super::window::{Monitor, Seen};
use crate::video::{Point, Rect};

/// Often enough to answer a key at once, and where buttons are polled to see most clicks of 5 ms.
const BETWEEN_POLLS: Duration = Duration::from_millis(2);
/// minifb does not report that the window was uncovered, so even a still screen is shown again this often.
const FRAMES_PER_REFRESH: u32 = 30;

pub fn prepare_display() -> Result<Monitor, String> {
    Ok(Monitor { size: native::display_size(), ..Monitor::default() })
}

/// No sleep here is longer than [`BETWEEN_POLLS`], so there is none to cut short.
pub fn wake() {}

/// Puts text on the clipboard, where the system keeps it.
pub fn offer(text: String) -> Result<(), arboard::Error> {
    arboard::Clipboard::new()?.set_text(text)
}

/// It must not outlive the window that it is attached to.
pub struct System {
    keyboard: Keyboard,
    native: Native,
    seen: Vec<Seen>,
    frames: u32,
}

impl System {
    /// minifb paints the window again from the pixels that it was last given.
    pub const READS_PICTURE_LATER: bool = true;

    /// The window cannot be made smaller than `least`.
    pub fn attach(window: &mut minifb::Window, least: Point) -> Result<Self, String> {
        let keyboard = Keyboard::new(cfg!(target_os = "macos"));
        window.set_input_callback(Box::new(keyboard.reports.clone()));
        Ok(Self {
            native: Native::attach(window, least, keyboard.reports.clone()),
            keyboard,
            seen: Vec::new(),
            frames: 0,
        })
    }

    /// No display is lost here while the process lives.
    pub fn on_loss(&self, _: Box<dyn FnOnce(&str)>) {}

    pub fn catch_up(&mut self, window: &mut minifb::Window) {
        self.native.update(window);
        for seen in self.keyboard.take() {
            self.seen.pop_if(|last| matches!((last, &seen), (Seen::Motion(_), Seen::Motion(_))));
            self.seen.push(seen);
        }
        if !window.is_active() {
            self.keyboard.release_all();
        }
    }

    /// Whether a key or a button has gone down or up since [`Self::take`].
    pub fn is_urgent(&self) -> bool {
        self.seen.iter().any(|seen| !matches!(seen, Seen::Motion(_)))
    }

    /// Sleeps for at most this long, and polls.
    pub fn doze(&mut self, window: &mut minifb::Window, longest: Duration) {
        std::thread::sleep(longest.min(BETWEEN_POLLS));
        self.catch_up(window);
    }

    /// Called once a frame.
    pub fn needs_refresh(&mut self) -> bool {
        self.frames = (self.frames + 1) % FRAMES_PER_REFRESH;
        self.frames == 0
    }

    /// `is_typing` says whether a text field is open.
    pub fn take(&mut self, is_typing: bool) -> Vec<Seen> {
        self.keyboard.is_typing = is_typing;
        std::mem::take(&mut self.seen)
    }

    /// minifb shows whole pictures only.
    pub fn patch(&self, _: &mut Picture, _: &[Rect], _origin: Point) -> bool {
        false
    }

    pub fn resize(&self, size: Point) {
        self.native.resize(size);
    }

    pub fn set_fullscreen(&mut self, on: bool) {
        self.native.set_fullscreen(on);
    }
}
