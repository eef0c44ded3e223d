//! Which of the console's keys a key of the keyboard is, on any layout.

use x11_dl::xlib::{ControlMask, LockMask, ShiftMask};
use xkeysym::Keysym;

use crate::console::{Direction, Key};

/// The symbol of a key's code, in a state of modifiers and group.
pub type Keymap<'a> = &'a dyn Fn(u8, u32) -> Keysym;

/// Each group as it stands in a state. A keymap with fewer repeats its own.
const GROUPS: [u32; 4] = [0, 1 << 13, 2 << 13, 3 << 13];
const GROUP_MASK: u32 = GROUPS[3];
/// The signs that the console's screens and games use.
const SIGNS: &str = "?/:,.+=-";
/// The code of a row's first key, and the row without Shift and with it.
const US_ROWS: [(u8, &str, &str); 4] = [
    (10, "1234567890-=", "!@#$%^&*()_+"),
    (24, "qwertyuiop[]", "qwertyuiop{}"),
    (38, "asdfghjkl;'`", "asdfghjkl:\"~"),
    (51, "\\zxcvbnm,./", "|zxcvbnm<>?"),
];

/// A key of the main block, with or without Shift.
#[derive(Clone, Copy)]
struct Place {
    code: u8,
    shift: u32,
    us: char,
}

fn places() -> impl Iterator<Item = Place> {
    let row =
        |first, shift, row: &'static str| row.chars().zip(first..).map(move |(us, code)| Place { code, shift, us });
    US_ROWS
        .into_iter()
        .flat_map(move |(first, plain, shifted)| row(first, 0, plain).chain(row(first, ShiftMask, shifted)))
}

pub fn key(keymap: Keymap, code: u8, state: u32) -> Option<Key> {
    let state = state & !(LockMask | ControlMask);
    // NumLock alone rules the keypad, so that Shift can leap there too.
    let symbol = Some(keymap(code, state & !ShiftMask)).filter(|symbol| symbol.is_keypad_key());
    let symbol = symbol.unwrap_or_else(|| keymap(code, state));
    let (group, shift) = (state & GROUP_MASK, state & ShiftMask);
    let is_third_level = symbol != keymap(code, group | shift);
    let place = places().find(|place| (place.code, place.shift) == (code, shift));
    named(symbol).or_else(|| match place.filter(|_| !is_third_level && !is_latin(keymap, group)) {
        Some(place) => in_another_script(keymap, group, place).map(Key::Char),
        None => character(symbol).map(Key::Char),
    })
}

fn is_latin(keymap: Keymap, group: u32) -> bool {
    let unshifted = places().filter(|place| place.shift == 0).filter_map(|place| character(keymap(place.code, group)));
    // Some Latin alphabets do without a few of the 26.
    unshifted.filter(char::is_ascii_lowercase).count() > 13
}

/// The key is what it is in the keymap's first Latin group, or else on a US keyboard. It keeps a digit or a sign of its
/// own, unless that would leave the console short of a key: Hebrew has its `/` where `q` must be.
fn in_another_script(keymap: Keymap, group: u32, place: Place) -> Option<char> {
    let latin_group = GROUPS.into_iter().find(|&group| is_latin(keymap, group));
    let within = |group, place: Place| character(keymap(place.code, group | place.shift));
    let own = |place| within(group, place).filter(char::is_ascii);
    let latin = |place: Place| latin_group.map_or(Some(place.us), |group| within(group, place));
    let needed = |place| latin(place).filter(|&sign| sign.is_ascii_alphanumeric() || SIGNS.contains(sign));
    let lies_elsewhere = |sign| places().any(|other| own(other) == Some(sign) && needed(other).is_none());
    needed(place).filter(|&sign| !lies_elsewhere(sign)).or(own(place)).or(latin(place))
}

fn character(symbol: Keysym) -> Option<char> {
    symbol.key_char().filter(|letter| !letter.is_control())?.to_lowercase().next()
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
