//! Pairs each release with its press, whatever has become of the modifiers and the layout in between.

use x11_dl::xlib::{ControlMask, Mod1Mask, Mod4Mask, ShiftMask};

use super::layout::{self, Keymap};
use crate::console::{Event, Key, Stroke};

/// Alt and Super. AltGr is another modifier.
const WINDOW_MANAGERS: u32 = Mod1Mask | Mod4Mask;

#[derive(Default)]
pub struct Keyboard {
    /// The code of each key that is down, and what it meant when it went down.
    held: Vec<(u8, Option<Key>)>,
}

impl Keyboard {
    pub fn press(&mut self, code: u8, state: u32, keymap: Keymap) -> Option<Event> {
        // X11 repeats a held key as more presses. The shell makes its own repeats, in frames.
        if self.held.iter().any(|&(held, _)| held == code) {
            return None;
        }
        let key = layout::key(keymap, code, state).filter(|_| state & WINDOW_MANAGERS == 0);
        self.held.push((code, key));
        Some(Event::KeyDown(Stroke { key: key?, ctrl: state & ControlMask != 0, shift: state & ShiftMask != 0 }))
    }

    pub fn release(&mut self, code: u8) -> Option<Event> {
        let place = self.held.iter().position(|&(held, _)| held == code)?;
        self.held.remove(place).1.map(Event::KeyUp)
    }

    /// No release is reported for a key that comes up while another window has the focus.
    pub fn release_all(&mut self) -> impl Iterator<Item = Event> {
        self.held.drain(..).filter_map(|(_, key)| key.map(Event::KeyUp))
    }
}
