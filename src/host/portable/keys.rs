//! Turns what minifb's callback reports into keys and text. Its polling misses short taps; the callback misses none.

use std::cell::RefCell;
use std::rc::Rc;

use minifb::Key as Physical;

use crate::console::keyboard::{self, Clicks, HeldKeys, Keypress, Label, Modifiers};
use crate::console::{Direction, Event, Key, Stroke};
use crate::host::window::Seen;

/// What a Mac's arrows and function keys type.
const FUNCTION_KEY_CODES: std::ops::RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

enum Report {
    Down(Physical),
    Up(Physical),
    /// One UTF-16 unit of what the press before it typed. A key that minifb has no name for reports only this.
    Typed(u16),
    /// The input method has taken the next press.
    Composing,
    Pointer(Seen),
}

/// Keys and the mouse share one list, so that they keep their order.
#[derive(Clone, Default)]
pub struct Reports(Rc<RefCell<Vec<Report>>>);

impl Reports {
    pub fn add(&self, pointer: Seen) {
        self.0.borrow_mut().push(Report::Pointer(pointer));
    }

    #[cfg_attr(not(windows), allow(dead_code, reason = "minifb gives a Mac's input method no keys"))]
    pub fn add_composing(&self) {
        self.0.borrow_mut().push(Report::Composing);
    }
}

impl minifb::InputCallback for Reports {
    fn add_char(&mut self, unit: u32) {
        self.0.borrow_mut().push(Report::Typed(unit as u16));
    }

    fn set_key_state(&mut self, key: Physical, is_down: bool) {
        self.0.borrow_mut().push(if is_down { Report::Down(key) } else { Report::Up(key) });
    }
}

#[derive(Default)]
pub struct Keyboard {
    pub reports: Reports,
    /// Whether a text field is open.
    pub is_typing: bool,
    is_mac: bool,
    held: HeldKeys<Physical>,
    clicks: Clicks,
}

impl Keyboard {
    pub fn new(is_mac: bool) -> Self {
        Self { is_mac, ..Self::default() }
    }

    /// What has been reported since the last call.
    pub fn take(&mut self) -> Vec<Seen> {
        let mut reports = self.reports.0.take().into_iter().peekable();
        let mut seen = Vec::new();
        while let Some(report) = reports.next() {
            let mut units = Vec::from_iter(if let Report::Typed(unit) = report { Some(unit) } else { None });
            while let Some(Report::Typed(unit)) = reports.next_if(|next| report.can_type() && next.is_text()) {
                units.push(unit);
            }
            let typed = String::from_utf16_lossy(&units).replace(|sign| FUNCTION_KEY_CODES.contains(&sign), "");
            let mut events = Vec::new();
            match report {
                Report::Down(physical) => events = self.press(physical, &typed),
                Report::Up(physical) => events.extend(self.held.release(&physical)),
                Report::Typed(_) => {
                    events = self.press(Physical::Unknown, &typed);
                    events.extend(self.held.release(&Physical::Unknown));
                }
                Report::Composing => {
                    if let Some(Report::Down(physical)) = reports.next_if(|next| matches!(next, Report::Down(_))) {
                        // In a text field the key is the input method's alone. A game goes by its place.
                        let label = named(physical).map_or(Label::Unknown, Label::Named);
                        let stroke = stroke(physical, label, self.modifiers()).filter(|_| !self.is_typing);
                        events.extend(self.held.press(physical, stroke));
                    }
                }
                Report::Pointer(Seen::Button { button, is_down, at }) => {
                    let button = self.clicks.button(button, is_down, self.modifiers());
                    seen.push(Seen::Button { button, is_down, at });
                }
                Report::Pointer(other) => seen.push(other),
            }
            seen.extend(events.into_iter().map(Seen::Key));
        }
        seen
    }

    pub fn release_all(&mut self) {
        self.held.release_all();
    }

    fn press(&mut self, physical: Physical, typed: &str) -> Vec<Event> {
        let mut modifiers = self.modifiers();
        let sign = typed.chars().last();
        // Windows shows AltGr only as a Ctrl under which a key still types a sign.
        modifiers.alt_gr = !self.is_mac && modifiers.ctrl && sign.is_some_and(|sign| sign > ' ' && !sign.is_control());
        let label = match (sign, named(physical)) {
            (Some(sign), _) if !sign.is_control() => Label::Sign(sign),
            (_, Some(key)) => Label::Named(key),
            // With Ctrl, Windows types a letter's number in the alphabet, and a Mac nothing.
            (Some(code @ '\x01'..='\x1a'), _) => Label::Sign(char::from(b'a' - 1 + code as u8)),
            (None, _) if self.is_mac && modifiers.ctrl => Label::Unknown,
            _ => Label::Blank,
        };
        let mut events = Vec::from_iter(self.held.press(physical, stroke(physical, label, modifiers)));
        if modifiers.allow_typing() {
            events.extend(typed.chars().filter(|letter| !letter.is_control()).map(Event::Text));
        }
        events
    }

    fn modifiers(&self) -> Modifiers {
        let is_held = |left, right| self.held.has(&left) || self.held.has(&right);
        Modifiers {
            shift: is_held(Physical::LeftShift, Physical::RightShift),
            ctrl: is_held(Physical::LeftCtrl, Physical::RightCtrl),
            alt: is_held(Physical::LeftAlt, Physical::RightAlt),
            alt_gr: false,
            logo: is_held(Physical::LeftSuper, Physical::RightSuper),
            is_mac: self.is_mac,
        }
    }
}

impl Report {
    fn is_text(&self) -> bool {
        matches!(self, Self::Typed(_))
    }

    fn can_type(&self) -> bool {
        matches!(self, Self::Down(_) | Self::Typed(_))
    }
}

fn stroke(physical: Physical, label: Label, modifiers: Modifiers) -> Option<Stroke> {
    keyboard::stroke(Keypress { label, place: place(physical), modifiers, layouts: &[] })
}

/// minifb names keys by their places on a US keyboard here. Its first 36 are the digits and the letters.
fn place(physical: Physical) -> Option<char> {
    Some(match physical {
        Physical::Backquote => '`',
        Physical::Minus => '-',
        Physical::Equal => '=',
        Physical::LeftBracket => '[',
        Physical::RightBracket => ']',
        Physical::Backslash => '\\',
        Physical::Semicolon => ';',
        Physical::Apostrophe => '\'',
        Physical::Comma => ',',
        Physical::Period => '.',
        Physical::Slash => '/',
        _ => return char::from_digit(physical as u32, 36),
    })
}

/// A key that types no sign: one that never does, or the keypad without NumLock.
fn named(physical: Physical) -> Option<Key> {
    let after_f1 = (physical as u8).wrapping_sub(Physical::F1 as u8);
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
        Physical::Delete | Physical::NumPadDot => Key::Delete,
        Physical::Home | Physical::NumPad7 => Key::Home,
        Physical::End | Physical::NumPad1 => Key::End,
        Physical::PageUp | Physical::NumPad9 => Key::PageUp,
        Physical::PageDown | Physical::NumPad3 => Key::PageDown,
        Physical::Pause => Key::Pause,
        _ if after_f1 < 12 => Key::Function(after_f1 + 1),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use minifb::InputCallback;
    use minifb::Key::{A, E, Enter, F, H, Key2, Key8, LeftAlt, LeftCtrl, LeftSuper, NumPad8, Q, Up, W, Z};

    use super::*;
    use crate::console::Button;
    use crate::video::Point;

    /// Presses keys, each with what the system types for it, and gives the strokes' names and the text.
    fn press(keyboard: &mut Keyboard, keys: &[(Physical, &str)]) -> (String, String) {
        for &(key, typed) in keys {
            keyboard.reports.set_key_state(key, true);
            for unit in typed.encode_utf16() {
                keyboard.reports.add_char(unit.into());
            }
        }
        let (mut strokes, mut text) = (Vec::new(), String::new());
        for seen in keyboard.take() {
            match seen {
                Seen::Key(Event::KeyDown(stroke)) => strokes.push(stroke.to_string()),
                Seen::Key(Event::Text(letter)) => text.push(letter),
                _ => {}
            }
        }
        (strokes.join(" "), text)
    }

    #[test]
    fn keys_follow_the_layout_and_text_is_what_was_typed() {
        let (windows, mac) = (false, true);
        for (case, is_mac, keys, strokes, text) in [
            ("a held key", windows, &[(H, "H"), (H, "H")][..], "h", "HH"),
            ("Russian", windows, &[(F, "а")], "f", "а"),
            ("AZERTY's digits", windows, &[(Key2, "é")], "2", "é"),
            ("AZERTY's Ctrl+A", windows, &[(LeftCtrl, ""), (Q, "\x01")], "Ctrl+A", ""),
            ("AZERTY's Ctrl+Q", windows, &[(LeftCtrl, ""), (A, "\x11")], "Ctrl+Q", ""),
            ("Dvorak's Ctrl+'", windows, &[(LeftCtrl, ""), (Q, "")], "", ""),
            ("AltGr", windows, &[(LeftCtrl, ""), (Key8, "[")], "[", "["),
            ("a dead key", windows, &[(Physical::LeftBracket, ""), (E, "ê")], "ê", "ê"),
            ("two units", windows, &[(E, "𐐷")], "e", "𐐷"),
            ("Enter", windows, &[(Enter, "\r")], "Enter", ""),
            ("the keypad", windows, &[(NumPad8, "")], "Up", ""),
            ("NumLock", windows, &[(NumPad8, "8")], "8", "8"),
            ("an arrow", mac, &[(Up, "\u{f700}")], "Up", ""),
            ("AZERTY's Cmd+Z", mac, &[(LeftSuper, ""), (W, "z")], "Ctrl+Z", ""),
            ("Ctrl+Z", mac, &[(LeftCtrl, ""), (Z, "")], "Ctrl+Z", ""),
            ("Option", mac, &[(LeftAlt, ""), (Key8, "{")], "{", "{"),
        ] {
            assert_eq!(press(&mut Keyboard::new(is_mac), keys), (strokes.into(), text.into()), "{case}");
        }
    }

    #[test]
    fn the_input_method_keeps_its_keys_from_a_field_but_not_from_a_game() {
        for (is_typing, key, typed, strokes) in [(true, Enter, "", ""), (false, H, "", "h")] {
            let mut keyboard = Keyboard { is_typing, ..Keyboard::new(false) };
            keyboard.reports.add_composing();
            assert_eq!(press(&mut keyboard, &[(key, typed)]).0, strokes);
        }
        let mut keyboard = Keyboard { is_typing: true, ..Keyboard::new(false) };
        keyboard.reports.add_composing();
        assert_eq!(press(&mut keyboard, &[(Enter, "日本")]).1, "日本");
    }

    #[test]
    fn ctrl_and_a_click_is_the_right_button_on_a_mac() {
        let mut keyboard = Keyboard::new(true);
        keyboard.reports.set_key_state(LeftCtrl, true);
        keyboard.reports.add(Seen::Button { button: Button::Left, is_down: true, at: Point::new(0, 0) });
        assert!(matches!(keyboard.take()[..], [Seen::Button { button: Button::Right, .. }]));
    }
}
