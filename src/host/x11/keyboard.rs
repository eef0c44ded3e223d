//! X11's key events as the console's keys and text.

use std::ffi::c_uint;

use x11_dl::xlib::{self, ControlMask, Display, LockMask, Mod1Mask, Mod4Mask, ShiftMask, Xlib};
use xkeysym::Keysym;

use super::hook::RawKey;
use super::input_method::{InputMethod, Request, Typed};
use crate::console::keyboard::{self, HeldKeys, Keypress, Label, Layout, Modifiers};
use crate::console::{Direction, Event, Key, Stroke};

/// Each group as it stands in a state. A keymap with fewer repeats its own.
const GROUPS: [u32; 4] = [0, 1 << 13, 2 << 13, 3 << 13];
const GROUP_MASK: u32 = GROUPS[3];
/// The code of each row's first key, and the row as a US keyboard has it.
const US_ROWS: [(c_uint, &str); 4] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./")];

fn places() -> impl Iterator<Item = (c_uint, char)> {
    US_ROWS.into_iter().flat_map(|(first, row)| (first..).zip(row.chars()))
}

/// The server's keymap, of which Xlib keeps a copy up to date.
#[derive(Clone, Copy)]
pub struct Keymap<'a> {
    pub xlib: &'a Xlib,
    /// It is open for as long as `xlib` is borrowed.
    pub display: *mut Display,
}

impl Keymap<'_> {
    /// `state` holds the modifiers and the group.
    fn symbol(self, code: c_uint, state: u32) -> Keysym {
        let (mut consumed, mut symbol) = (0, 0);
        // SAFETY: the connection is open, and Xlib checks the code against the keymap.
        unsafe { (self.xlib.XkbLookupKeySym)(self.display, code as u8, state, &raw mut consumed, &raw mut symbol) };
        Keysym::new(symbol as u32)
    }

    fn layout(self, group: u32) -> Layout {
        Layout::new(|place, shift| {
            let (code, _) = places().find(|&(_, known)| known == place)?;
            character(self.symbol(code, if shift { group | ShiftMask } else { group }))
        })
    }

    fn stroke(self, key: RawKey) -> Option<Stroke> {
        let (code, state) = (key.code, key.state & !(LockMask | ControlMask));
        // NumLock alone rules the keypad, so that Shift can leap there too.
        let unshifted = self.symbol(code, state & !ShiftMask);
        let symbol = if unshifted.is_keypad_key() { unshifted } else { self.symbol(code, state) };
        // Which modifier is AltGr differs from keymap to keymap, so it is known by its effect.
        let alt_gr = !symbol.is_keypad_key() && symbol != self.symbol(code, state & (GROUP_MASK | ShiftMask));
        let groups = [state & GROUP_MASK].into_iter().chain(GROUPS);
        keyboard::stroke(Keypress {
            label: named(symbol).map(Label::Named).or(character(symbol).map(Label::Sign)).unwrap_or(Label::Blank),
            place: places().find(|&(known, _)| known == code).map(|(_, place)| place),
            modifiers: Modifiers { alt_gr, ..modifiers(key.state) },
            layouts: &groups.map(|group| self.layout(group)).collect::<Vec<_>>(),
        })
    }
}

#[derive(Default)]
pub struct Keyboard {
    held: HeldKeys<c_uint>,
    /// The keys that are down in fact. The input method may hand one back after it has come up.
    down: Vec<c_uint>,
    /// It is opened for the first text field, since reading the table of dead keys takes a while.
    input_method: Option<InputMethod>,
    is_typing: bool,
}

impl Keyboard {
    /// Keys go through the input method only while a text field is open, or it would take the games' letters. Called
    /// once a frame, and gives what the input method has sent meanwhile.
    pub fn follow_field(&mut self, is_typing: bool, window: xlib::Window, keymap: Keymap) -> Vec<Event> {
        let was_typing = std::mem::replace(&mut self.is_typing, is_typing);
        let request = match (was_typing, is_typing) {
            (false, false) => return Vec::new(),
            (true, true) => Request::Poll,
            _ => Request::Focus(is_typing),
        };
        if is_typing && !was_typing && self.input_method.is_none() {
            self.input_method = InputMethod::open(window);
        }
        self.ask(request, keymap).unwrap_or_default()
    }

    pub fn take(&mut self, key: RawKey, keymap: Keymap) -> Vec<Event> {
        self.down.retain(|&code| code != key.code);
        let mut events = Vec::new();
        if key.is_down {
            self.down.push(key.code);
        } else {
            events.extend(self.held.release(&key.code));
        }
        if self.is_typing
            && let Some(answer) = self.ask(Request::Key(key), keymap)
        {
            events.extend(answer);
        } else if key.is_down {
            let text = character(keymap.symbol(key.code, key.state)).map(String::from).unwrap_or_default();
            events.extend(self.press(Typed { key: Some(key), text }, keymap));
        }
        events
    }

    /// `None` if there is no input method. One that has failed is dropped, and the next frame opens another.
    fn ask(&mut self, request: Request, keymap: Keymap) -> Option<Vec<Event>> {
        let Some(answers) = self.input_method.as_ref()?.ask(request) else {
            (self.input_method, self.is_typing) = (None, false);
            return None;
        };
        Some(answers.into_iter().flat_map(|typed| self.press(typed, keymap)).collect())
    }

    pub fn release_all(&mut self) -> Vec<Event> {
        self.down.clear();
        self.held.release_all()
    }

    fn press(&mut self, Typed { key, text }: Typed, keymap: Keymap) -> Vec<Event> {
        let text = text.chars().filter(|letter| !letter.is_control()).map(Event::Text);
        let Some(key) = key else { return text.collect() };
        let mut events = Vec::from_iter(self.held.press(key.code, keymap.stroke(key)));
        if modifiers(key.state).allow_typing() {
            events.extend(text);
        }
        if !self.down.contains(&key.code) {
            events.extend(self.held.release(&key.code));
        }
        events
    }
}

fn modifiers(state: u32) -> Modifiers {
    let [shift, ctrl, alt, logo] = [ShiftMask, ControlMask, Mod1Mask, Mod4Mask].map(|mask| state & mask != 0);
    Modifiers { shift, ctrl, alt, logo, ..Modifiers::default() }
}

fn character(symbol: Keysym) -> Option<char> {
    symbol.key_char().filter(|letter| !letter.is_control())
}

fn named(symbol: Keysym) -> Option<Key> {
    Some(match symbol {
        Keysym::Up | Keysym::KP_Up => Key::Arrow(Direction::Up),
        Keysym::Down | Keysym::KP_Down => Key::Arrow(Direction::Down),
        Keysym::Left | Keysym::KP_Left => Key::Arrow(Direction::Left),
        Keysym::Right | Keysym::KP_Right => Key::Arrow(Direction::Right),
        Keysym::Return | Keysym::KP_Enter => Key::Enter,
        Keysym::Escape => Key::Esc,
        Keysym::Tab | Keysym::ISO_Left_Tab => Key::Tab,
        Keysym::BackSpace => Key::Backspace,
        Keysym::Delete | Keysym::KP_Delete => Key::Delete,
        Keysym::Home | Keysym::KP_Home => Key::Home,
        Keysym::End | Keysym::KP_End => Key::End,
        Keysym::Page_Up | Keysym::KP_Page_Up => Key::PageUp,
        Keysym::Page_Down | Keysym::KP_Page_Down => Key::PageDown,
        Keysym::Pause => Key::Pause,
        _ if (Keysym::F1..=Keysym::F12).contains(&symbol) => Key::Function((symbol.raw() - Keysym::F1.raw()) as u8 + 1),
        _ => return None,
    })
}
