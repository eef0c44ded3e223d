//! Turns what minifb's callback reports into key events. Its polling misses short taps; the callback misses none.

use std::cell::RefCell;
use std::rc::Rc;

use minifb::Key as Physical;

use crate::console::{Direction, Event, Key, Stroke};
use crate::host::window::Seen;

const LAST_LATIN_LETTER: char = '\u{2af}';

enum Report {
    Down(Physical),
    Up(Physical),
    /// What the press before it typed. Some layouts report only this.
    Typed(char),
    Pointer(Seen),
}

/// Keys and the mouse share one list, so that they keep their order.
#[derive(Clone, Default)]
pub struct Reports(Rc<RefCell<Vec<Report>>>);

impl Reports {
    pub fn add(&self, pointer: Seen) {
        self.0.borrow_mut().push(Report::Pointer(pointer));
    }
}

impl minifb::InputCallback for Reports {
    fn add_char(&mut self, code: u32) {
        self.0.borrow_mut().extend(char::from_u32(code).filter(|letter| !letter.is_control()).map(Report::Typed));
    }

    fn set_key_state(&mut self, key: Physical, is_down: bool) {
        self.0.borrow_mut().push(if is_down { Report::Down(key) } else { Report::Up(key) });
    }
}

#[derive(Default)]
pub struct Keyboard {
    pub reports: Reports,
    /// What each key that is down meant when it went down.
    held: Vec<(Physical, Option<Key>)>,
}

impl Keyboard {
    /// What has been reported since the last call.
    pub fn take(&mut self) -> Vec<Seen> {
        let mut reports = self.reports.0.take().into_iter().peekable();
        let mut events = Vec::new();
        while let Some(report) = reports.next() {
            let mut emit = |event| events.push(Seen::Key(event));
            match report {
                Report::Pointer(seen) => events.push(seen),
                Report::Down(physical) => {
                    let typed = reports.next_if(|next| matches!(next, Report::Typed(_)));
                    let typed = if let Some(Report::Typed(letter)) = typed { Some(letter) } else { None };
                    self.press(physical, typed).into_iter().for_each(|stroke| emit(Event::KeyDown(stroke)));
                }
                Report::Up(physical) => {
                    let released = self.held.extract_if(.., |(held, _)| *held == physical);
                    released.filter_map(|(_, key)| key).for_each(|key| emit(Event::KeyUp(key)));
                }
                Report::Typed(letter) => {
                    emit(Event::KeyDown(self.stroke(lower(letter))));
                    emit(Event::KeyUp(lower(letter)));
                }
            }
        }
        events
    }

    /// No release is reported for a key that comes up while another window has the focus.
    pub fn release_all(&mut self) {
        self.held.clear();
    }

    fn press(&mut self, physical: Physical, typed: Option<char>) -> Option<Stroke> {
        // A held key may repeat as more downs. The shell makes its own repeats, in frames.
        if self.is_held(&[physical]) {
            return None;
        }
        // minifb names keys by their US position here, which stands in for a letter of another script.
        let latin = typed.filter(|&letter| letter <= LAST_LATIN_LETTER);
        let key = latin.map(lower).or_else(|| untyped(physical)).or(typed.map(lower));
        self.held.push((physical, key));
        // Alt belongs to the window manager.
        key.filter(|_| !self.is_held(&[Physical::LeftAlt, Physical::LeftSuper])).map(|key| self.stroke(key))
    }

    fn stroke(&self, key: Key) -> Stroke {
        let ctrl = self.is_held(&[Physical::LeftCtrl, Physical::RightCtrl]);
        Stroke { key, ctrl, shift: self.is_held(&[Physical::LeftShift, Physical::RightShift]) }
    }

    fn is_held(&self, any_of: &[Physical]) -> bool {
        self.held.iter().any(|(held, _)| any_of.contains(held))
    }
}

fn lower(letter: char) -> Key {
    Key::Char(letter.to_lowercase().next().unwrap_or(letter))
}

/// A key that typed nothing: one that never does, a letter with Ctrl, or the keypad without NumLock.
fn untyped(physical: Physical) -> Option<Key> {
    let after = |first: Physical| (physical as u8).wrapping_sub(first as u8);
    Some(match physical {
        Physical::Up | Physical::NumPad8 => Key::Arrow(Direction::Up),
        Physical::Down | Physical::NumPad2 => Key::Arrow(Direction::Down),
        Physical::Left | Physical::NumPad4 => Key::Arrow(Direction::Left),
        Physical::Right | Physical::NumPad6 => Key::Arrow(Direction::Right),
        Physical::Enter | Physical::NumPadEnter => Key::Enter,
        Physical::Space => Key::Char(' '),
        Physical::Escape => Key::Esc,
        Physical::Tab => Key::Tab,
        Physical::Backspace => Key::Backspace,
        Physical::Delete => Key::Delete,
        Physical::Home => Key::Home,
        Physical::End => Key::End,
        Physical::PageUp => Key::PageUp,
        Physical::PageDown => Key::PageDown,
        Physical::Pause => Key::Pause,
        _ if after(Physical::A) < 26 => Key::Char(char::from(b'a' + after(Physical::A))),
        _ if after(Physical::F1) < 12 => Key::Function(after(Physical::F1) + 1),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use minifb::InputCallback;

    use super::*;

    #[test]
    fn repeats_are_dropped_and_letters_follow_the_layout() {
        let mut keyboard = Keyboard::default();
        let mut callback = keyboard.reports.clone();
        for (key, typed) in [(Physical::H, 'H'), (Physical::H, 'H'), (Physical::LeftCtrl, '\0'), (Physical::R, '\x12')]
        {
            callback.set_key_state(key, true);
            callback.add_char(typed.into());
        }
        callback.set_key_state(Physical::LeftCtrl, false);
        callback.add_char('3'.into());
        callback.set_key_state(Physical::F, true);
        callback.add_char('а'.into());
        let pressed = |seen| if let Seen::Key(Event::KeyDown(stroke)) = seen { Some(stroke.to_string()) } else { None };
        assert_eq!(keyboard.take().into_iter().filter_map(pressed).collect::<Vec<_>>(), ["h", "Ctrl+R", "3", "f"]);
    }
}
