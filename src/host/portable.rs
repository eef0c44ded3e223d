//! Where there is no X11, only what minifb offers: polled buttons, and a window whose size the person sets.

mod keys;

use std::time::Duration;

use minifb::{MouseButton, MouseMode};

use super::picture::Picture;
use super::window::{Monitor, Seen};
use crate::console::Button;
use crate::video::{Point, Rect};
use keys::Keyboard;

/// Often enough to see most clicks of 5 ms.
const BETWEEN_POLLS: Duration = Duration::from_millis(2);
/// minifb does not report that the window was uncovered, so even a still screen is shown again this often.
const FRAMES_PER_REFRESH: u32 = 30;

const BUTTONS: [(MouseButton, Button); 3] =
    [(MouseButton::Left, Button::Left), (MouseButton::Middle, Button::Middle), (MouseButton::Right, Button::Right)];

pub fn prepare_display() -> Result<Monitor, String> {
    Ok(Monitor::default())
}

#[derive(Default)]
pub struct System {
    keyboard: Keyboard,
    were_down: [bool; 3],
    pointer: Option<Point>,
    seen: Vec<Seen>,
    frames: u32,
}

impl System {
    pub fn attach(window: &mut minifb::Window) -> Result<Self, String> {
        let system = Self::default();
        window.set_input_callback(Box::new(system.keyboard.callback.clone()));
        Ok(system)
    }

    /// No display is lost here while the process lives.
    pub fn on_loss(&self, _: Box<dyn FnOnce(&str)>) {}

    pub fn catch_up(&mut self, window: &mut minifb::Window) {
        window.update();
        self.listen(window);
        self.seen.extend(self.keyboard.events().into_iter().map(Seen::Key));
        if !window.is_active() {
            self.keyboard.release_all();
        }
    }

    /// Whether a key or a button has gone down or up since [`Self::take`].
    pub fn has_input(&self) -> bool {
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

    fn listen(&mut self, window: &minifb::Window) {
        // `get_mouse_pos` is wrong after a resize.
        let Some((x, y)) = window.get_unscaled_mouse_pos(MouseMode::Pass) else { return };
        let at = Point::new(x as i32, y as i32);
        // Where the pointer happens to lie when the window opens is not a movement.
        if self.pointer.replace(at).is_some_and(|before| before != at) {
            self.seen.pop_if(|last| matches!(last, Seen::Motion(_)));
            self.seen.push(Seen::Motion(at));
        }
        for ((physical, button), was_down) in BUTTONS.into_iter().zip(&mut self.were_down) {
            let is_down = window.get_mouse_down(physical);
            if std::mem::replace(was_down, is_down) != is_down {
                self.seen.push(Seen::Button { button, is_down, at });
            }
        }
        let scrolled = window.get_scroll_wheel().map(|(_, up)| up).filter(|&up| up != 0.0);
        self.seen.extend(scrolled.map(|up| Seen::Wheel(if up > 0.0 { -1 } else { 1 })));
    }

    pub fn take(&mut self) -> Vec<Seen> {
        std::mem::take(&mut self.seen)
    }

    /// minifb shows whole pictures only.
    pub fn patch(&self, _: &Picture, _: &[Rect], _origin: Point) -> bool {
        false
    }

    /// minifb cannot resize a window, so a new scale holds from the next start.
    pub fn resize(&self, _: Point) {}

    /// minifb has no full screen; the system's own button for it works.
    pub fn set_fullscreen(&self, _: bool) {}
}
