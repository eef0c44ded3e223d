//! Which of the console's keys a key of the keyboard is, on every layout and for every host.
//!
//! A host tells what it knows of a press in a [`Keypress`], and [`stroke`] decides. What the press types is another
//! matter, which the host's own input method decides.

use super::{Button, Event, Key, Stroke};

/// The main block of a US keyboard, row by row, and then the same with Shift. An index into it is a *slot*.
const US: &str =
    concat!(r"`1234567890-=qwertyuiop[]\asdfghjkl;'zxcvbnm,./", r#"~!@#$%^&*()_+qwertyuiop{}|asdfghjkl:"zxcvbnm<>?"#);
const KEYS: usize = US.len() / 2;
/// The signs that the console's screens and games use.
const SIGNS: &str = "?/:,.+=->[]*;";
/// The signs that a layout of another script must have a key for.
const VITAL_SIGNS: &str = "?/:,.+=-";
const LAST_LATIN_LETTER: char = '\u{2af}';

/// What a key bears in the layout, with Shift and AltGr as they are held, and without Ctrl.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// A key that types nothing on any layout, such as an arrow. NumLock says whether the keypad has these.
    Named(Key),
    Sign(char),
    /// A dead key, a modifier, or a key that the console has no name for.
    Blank,
    /// The system has kept the label to itself.
    #[cfg_attr(target_os = "linux", allow(dead_code, reason = "X11 tells every label"))]
    Unknown,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    /// Option, on a Mac.
    pub alt: bool,
    pub alt_gr: bool,
    /// Super, the Windows key, or a Mac's Cmd.
    pub logo: bool,
    pub is_mac: bool,
}

impl Modifiers {
    /// Whether a key types its sign, and is not a shortcut.
    pub fn allow_typing(self) -> bool {
        !self.count_as_ctrl() && !self.belong_to_system()
    }

    /// Windows sends a Ctrl with every AltGr.
    fn count_as_ctrl(self) -> bool {
        (self.ctrl && !self.alt_gr) || (self.is_mac && self.logo)
    }

    fn reach_third_level(self) -> bool {
        self.alt_gr || (self.is_mac && self.alt)
    }

    fn belong_to_system(self) -> bool {
        if self.is_mac { self.alt && self.logo } else { self.logo || (self.alt && !self.alt_gr) }
    }
}

/// The signs of a layout's main block, by slot and in lower case.
pub struct Layout(Vec<Option<char>>);

impl Layout {
    /// `sign` is asked for each place, without Shift and with it.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only X11 tells of whole layouts"))]
    pub fn new(sign: impl Fn(char, bool) -> Option<char>) -> Self {
        let level = |shift| US[..KEYS].chars().map(move |place| (place, shift));
        Self(level(false).chain(level(true)).map(|(place, shift)| sign(place, shift).map(lower)).collect())
    }

    fn is_latin(&self) -> bool {
        // Some Latin alphabets do without a few of the 26.
        self.0[..KEYS].iter().flatten().filter(|sign| sign.is_ascii_lowercase()).count() > 13
    }
}

/// What a host knows of a key that has gone down.
#[derive(Clone, Copy)]
pub struct Keypress<'a> {
    pub label: Label,
    /// For a key of the main block, what a US keyboard has there without Shift.
    pub place: Option<char>,
    pub modifiers: Modifiers,
    /// The layout in use and then the person's others, if the host can ask for them.
    pub layouts: &'a [Layout],
}

/// `None` for a key that is the system's, or means nothing.
pub fn stroke(press: Keypress) -> Option<Stroke> {
    let Keypress { label, modifiers, .. } = press;
    if modifiers.belong_to_system() {
        return None;
    }
    let key = match label {
        Label::Named(key) => key,
        _ => Key::Char(sign(press)?),
    };
    Some(Stroke { key, ctrl: modifiers.count_as_ctrl(), shift: modifiers.shift })
}

fn sign(Keypress { label, place, modifiers, layouts }: Keypress) -> Option<char> {
    let own = if let Label::Sign(sign) = label { Some(lower(sign)) } else { None };
    let Some(index) = place.and_then(|place| US[..KEYS].find(place)).filter(|_| !modifiers.reach_third_level()) else {
        return own;
    };
    let slot = if modifiers.shift { KEYS + index } else { index };
    let is_another_script = match layouts.first() {
        Some(layout) => !layout.is_latin(),
        None => own.is_some_and(|sign| sign > LAST_LATIN_LETTER),
    };
    match (us(slot), own) {
        _ if is_another_script => in_another_script(slot, layouts),
        (sign, _) if label == Label::Unknown => Some(sign),
        // AZERTY has its minus on the 6, which the games need more. The minus moves to where a US keyboard has it.
        ('6', Some('-')) => Some('6'),
        ('-', Some(')')) => Some('-'),
        // Where the digits need Shift, they work without it too, unless that would take a sign from the console.
        (digit @ '0'..='9', _) if !own.is_some_and(|sign| sign.is_ascii_digit() || SIGNS.contains(sign)) => Some(digit),
        _ => own,
    }
}

/// The key is what it is in the first Latin layout, or else on a US keyboard. It keeps a digit or a sign of its own,
/// unless that would leave the console short of a key: Hebrew has its `/` where `q` must be.
fn in_another_script(slot: usize, layouts: &[Layout]) -> Option<char> {
    let latin_layout = layouts.iter().find(|layout| layout.is_latin());
    let own = |slot: usize| layouts.first()?.0[slot].filter(char::is_ascii);
    let latin = |slot: usize| latin_layout.map_or(Some(us(slot)), |layout| layout.0[slot]);
    let needed = |slot| latin(slot).filter(|&sign| sign.is_ascii_alphanumeric() || VITAL_SIGNS.contains(sign));
    let lies_elsewhere = |sign| (0..US.len()).any(|other| own(other) == Some(sign) && needed(other).is_none());
    needed(slot).filter(|&sign| !lies_elsewhere(sign)).or(own(slot)).or(latin(slot))
}

fn us(slot: usize) -> char {
    US.as_bytes()[slot].into()
}

fn lower(sign: char) -> char {
    sign.to_lowercase().next().unwrap_or(sign)
}

/// Pairs each release with its press, whatever has become of the modifiers and the layout in between. `Code` is the
/// host's name for a key of the keyboard.
pub struct HeldKeys<Code> {
    /// Each key that is down, and what it meant when it went down.
    keys: Vec<(Code, Option<Key>)>,
}

impl<Code> Default for HeldKeys<Code> {
    fn default() -> Self {
        Self { keys: Vec::new() }
    }
}

impl<Code: PartialEq> HeldKeys<Code> {
    pub fn has(&self, code: &Code) -> bool {
        self.keys.iter().any(|(held, _)| held == code)
    }

    /// A system repeats a held key as more presses. Those give nothing, since the shell makes its own repeats, in frames.
    pub fn press(&mut self, code: Code, stroke: Option<Stroke>) -> Option<Event> {
        if self.has(&code) {
            return None;
        }
        self.keys.push((code, stroke.map(|stroke| stroke.key)));
        stroke.map(Event::KeyDown)
    }

    pub fn release(&mut self, code: &Code) -> Option<Event> {
        let index = self.keys.iter().position(|(held, _)| held == code)?;
        self.keys.remove(index).1.map(Event::KeyUp)
    }

    /// No release is reported for a key that comes up while another window has the focus.
    pub fn release_all(&mut self) -> Vec<Event> {
        self.keys.drain(..).filter_map(|(_, key)| key.map(Event::KeyUp)).collect()
    }
}

/// On a Mac, the left button with Ctrl is the right one, until it comes up.
#[derive(Default)]
#[cfg_attr(target_os = "linux", allow(dead_code, reason = "no Mac runs the X11 host"))]
pub struct Clicks {
    /// While the left button is down, the one that it stands for.
    left: Option<Button>,
}

#[cfg_attr(target_os = "linux", allow(dead_code, reason = "no Mac runs the X11 host"))]
impl Clicks {
    pub fn button(&mut self, button: Button, is_down: bool, modifiers: Modifiers) -> Button {
        let meant = if modifiers.is_mac && modifiers.ctrl { Button::Right } else { Button::Left };
        match button {
            Button::Left if is_down => *self.left.insert(meant),
            Button::Left => self.left.take().unwrap_or(meant),
            _ => button,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Direction;

    // Each is in the order of `US`. A space is a dead key.
    const AZERTY: &str =
        "²&é\"'(-è_çà)=azertyuiop $*qsdfghjklmùwxcvbn,;:!~1234567890°+AZERTYUIOP £µQSDFGHJKLM%WXCVBN?./§";
    const QWERTZ: &str =
        " 1234567890ß qwertzuiopü+#asdfghjklöäyxcvbnm,.-°!\"§$%&/()=? QWERTZUIOPÜ*'ASDFGHJKLÖÄYXCVBNM;:_";
    const CZECH: &str =
        ";+ěščřžýáíé= qwertzuiopú) asdfghjklů§yxcvbnm,.- 1234567890% QWERTZUIOP/('ASDFGHJKL\"!YXCVBNM?:_";
    const DVORAK: &str =
        "`1234567890[]',.pyfgcrl/=\\aoeuidhtns-;qjkxbmwvz~!@#$%^&*(){}\"<>PYFGCRL?+|AOEUIDHTNS_:QJKXBMWVZ";
    const RUSSIAN: &str =
        "ё1234567890-=йцукенгшщзхъ\\фывапролджэячсмитьбю.Ё!\"№;%:?*()_+ЙЦУКЕНГШЩЗХЪ/ФЫВАПРОЛДЖЭЯЧСМИТЬБЮ,";
    const GREEK: &str =
        "`1234567890-=;ςερτυθιοπ[]\\ασδφγηξκλ 'ζχψωβνμ,./~!@#$%^&*()_+:ΣΕΡΤΥΘΙΟΠ{}|ΑΣΔΦΓΗΞΚΛ \"ΖΧΨΩΒΝΜ<>?";

    fn sign_at(layout: &str, place: char, shift: bool) -> Option<char> {
        assert_eq!(layout.chars().count(), US.len());
        layout.chars().nth(US.find(place)? + KEYS * usize::from(shift)).filter(|&sign| sign != ' ')
    }

    fn layout(signs: &str) -> Layout {
        Layout::new(|place, shift| sign_at(signs, place, shift))
    }

    fn modifiers(names: &str) -> Modifiers {
        let [shift, ctrl, alt, alt_gr, logo, is_mac] =
            ["shift", "ctrl", "alt", "altgr", "logo", "mac"].map(|wanted| names.split(' ').any(|name| name == wanted));
        Modifiers { shift, ctrl, alt, alt_gr, logo, is_mac }
    }

    fn name(press: Keypress) -> String {
        stroke(press).map_or_else(|| "none".to_owned(), |stroke| stroke.to_string())
    }

    /// The names of the strokes, for keys that are given by their places.
    fn pressing(signs: &str, held: &str, places: &str, layouts: &[Layout]) -> String {
        let modifiers = modifiers(held);
        let press = |place| {
            let label = sign_at(signs, place, modifiers.shift).map_or(Label::Blank, Label::Sign);
            name(Keypress { label, place: Some(place), modifiers, layouts })
        };
        places.chars().map(press).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_key_is_the_same_whether_or_not_the_host_knows_the_whole_layout() {
        for (signs, held, places, expected) in [
            (US, "", "q1-/", "q 1 - /"),
            (US, "shift", "q1=/", "q ! + ?"),
            (US, "ctrl", "qz", "Ctrl+Q Ctrl+Z"),
            (AZERTY, "", "1234567890", "1 2 3 4 5 6 7 8 9 0"),
            (AZERTY, "shift", "1234567890", "1 2 3 4 5 6 7 8 9 0"),
            (AZERTY, "", "qaw;m.-=[", "a q z m , : - = none"),
            (AZERTY, "shift", "m,.=", "? . / +"),
            (AZERTY, "ctrl", "qaw", "Ctrl+A Ctrl+Q Ctrl+Z"),
            (QWERTZ, "", "yz;]/=", "z y ö + - none"),
            (QWERTZ, "shift", "70-.", "/ = ? :"),
            (QWERTZ, "ctrl", "yz", "Ctrl+Z Ctrl+Y"),
            (CZECH, "", "1290", "+ 2 9 0"),
            (CZECH, "shift", "12", "1 2"),
            (DVORAK, "", "jcvp-", "h j k l ["),
            (DVORAK, "ctrl", "qx/", "Ctrl+' Ctrl+Q Ctrl+Z"),
            (RUSSIAN, "", "hjkl5,[", "h j k l 5 , ["),
            (RUSSIAN, "shift", "h7\\", "h ? /"),
            (RUSSIAN, "ctrl", "qv", "Ctrl+Q Ctrl+V"),
            (GREEK, "", "wuf5/", "w u f 5 /"),
            (GREEK, "ctrl", "rz", "Ctrl+R Ctrl+Z"),
        ] {
            assert_eq!(pressing(signs, held, places, &[]), expected, "{held} {places}");
            assert_eq!(pressing(signs, held, places, &[layout(signs)]), expected, "{held} {places}, with the layout");
        }
    }

    #[test]
    fn a_whole_layout_frees_the_letters_under_its_signs_and_follows_the_latin_one() {
        assert_eq!(pressing(GREEK, "ctrl", "q", &[layout(GREEK)]), "Ctrl+Q");
        assert_eq!(pressing(RUSSIAN, "", "jcvp", &[layout(RUSSIAN), layout(DVORAK)]), "h j k l");
    }

    #[test]
    fn modifiers_and_labels_mean_what_they_do_on_their_system() {
        let up = Label::Named(Key::Arrow(Direction::Up));
        for (label, place, held, expected, types) in [
            // AltGr, as X11, Windows and a Mac report it.
            (Label::Sign('@'), Some('0'), "altgr", "@", true),
            (Label::Sign('['), Some('8'), "altgr ctrl alt", "[", true),
            (Label::Sign('€'), Some('e'), "altgr", "€", true),
            (Label::Blank, Some('2'), "altgr", "none", true),
            (Label::Sign('|'), Some('7'), "mac alt", "|", true),
            // The keypad, with NumLock and without.
            (Label::Sign('8'), None, "", "8", true),
            (up, None, "shift", "Up", true),
            // The window manager's.
            (Label::Sign('f'), Some('f'), "alt", "none", false),
            (Label::Sign('z'), Some('z'), "logo", "none", false),
            (up, None, "ctrl alt", "none", false),
            // Cmd, and Ctrl where it hides the label.
            (Label::Sign('z'), Some('w'), "mac logo", "Ctrl+Z", false),
            (Label::Sign('я'), Some('z'), "mac logo", "Ctrl+Z", false),
            (Label::Sign('c'), Some('c'), "mac logo alt", "none", false),
            (Label::Unknown, Some('z'), "mac ctrl", "Ctrl+Z", false),
        ] {
            let modifiers = modifiers(held);
            let found = name(Keypress { label, place, modifiers, layouts: &[] });
            assert_eq!((found.as_str(), modifiers.allow_typing()), (expected, types), "{label:?} with {held}");
        }
    }

    #[test]
    fn ctrl_makes_a_right_click_on_a_mac_only_and_until_the_release() {
        for (at_press, at_release, expected) in [
            ("mac ctrl", "mac ctrl", Button::Right),
            ("mac ctrl", "mac", Button::Right),
            ("mac", "mac ctrl", Button::Left),
            ("mac logo", "mac logo", Button::Left),
            ("ctrl", "ctrl", Button::Left),
        ] {
            let mut clicks = Clicks::default();
            assert_eq!(clicks.button(Button::Left, true, modifiers(at_press)), expected, "{at_press}");
            assert_eq!(clicks.button(Button::Middle, true, modifiers(at_press)), Button::Middle);
            assert_eq!(clicks.button(Button::Left, false, modifiers(at_release)), expected, "{at_release}");
        }
    }

    #[test]
    fn a_key_goes_down_once_and_comes_up_as_what_it_was() {
        let (mut held, [h, d]) = (HeldKeys::default(), ['h', 'd'].map(crate::console::letter));
        assert_eq!([held.press(43, Some(h)), held.press(43, Some(d))], [Some(Event::KeyDown(h)), None]);
        assert_eq!([held.release(&43), held.release(&43)], [Some(Event::KeyUp(h.key)), None]);
    }
}
