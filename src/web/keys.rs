//! A browser's key events as the console's keys and text.

use wasm_bindgen::prelude::*;

use crate::console::keyboard::{self, Clicks, HeldKeys, Keypress, Label, Modifiers};
use crate::console::{Button, Event, HostKey, Key, Stroke, key, letter};

// The Workers load this module too, and their types have no `KeyboardEvent` or `MouseEvent`.
#[wasm_bindgen(typescript_custom_section)]
const EVENTS: &str = r"
export interface DeviceEvent {
  getModifierState(modifier: string): boolean;
}
export interface KeyEvent extends DeviceEvent {
  key: string;
  code: string;
  repeat: boolean;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "DeviceEvent")]
    pub type DeviceEvent;
    #[wasm_bindgen(method, js_name = getModifierState)]
    fn is_held(event: &DeviceEvent, modifier: &str) -> bool;

    #[wasm_bindgen(extends = DeviceEvent, typescript_type = "KeyEvent")]
    pub type KeyEvent;
    #[wasm_bindgen(method, getter)]
    fn key(event: &KeyEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn code(event: &KeyEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn repeat(event: &KeyEvent) -> bool;
}

const fn function(number: u8) -> Stroke {
    key(Key::Function(number))
}

/// The keys that reload the page stay the browser's, with Shift too.
pub const RELOAD_KEYS: &[HostKey] = &[
    HostKey { stroke: function(5), stand_ins: &[function(8), function(10)] },
    HostKey { stroke: function(5).with_ctrl(), stand_ins: &[function(8).with_ctrl()] },
    HostKey { stroke: letter('r').with_ctrl(), stand_ins: &[letter('y').with_ctrl(), letter('e').with_ctrl()] },
];
/// The browser's own paste asks for no permission, so the page lets it happen and takes its text.
const PASTE: Stroke = letter('v').with_ctrl();

/// The `code` of each sign's key, and what a US keyboard has there.
const SIGN_PLACES: [(&str, char); 11] = [
    ("Backquote", '`'),
    ("Minus", '-'),
    ("Equal", '='),
    ("BracketLeft", '['),
    ("BracketRight", ']'),
    ("Backslash", '\\'),
    ("Semicolon", ';'),
    ("Quote", '\''),
    ("Comma", ','),
    ("Period", '.'),
    ("Slash", '/'),
];

pub struct Keyboard {
    is_mac: bool,
    /// The keys that are down for the shell, by their `code`.
    held: HeldKeys<String>,
    /// The keys whose last press was the console's. The browser gets no repeat of them, whatever else is held by then.
    taken: Vec<String>,
    clicks: Clicks,
}

impl Keyboard {
    pub fn new(is_mac: bool) -> Self {
        Self { is_mac, held: HeldKeys::default(), taken: Vec::new(), clicks: Clicks::default() }
    }

    /// Adds what comes of a `keydown` to `events`. Tells whether the browser is to do nothing about it.
    pub fn down(&mut self, event: &KeyEvent, is_bound: impl Fn(Stroke) -> bool, events: &mut Vec<Event>) -> bool {
        let (code, label, modifiers) = (event.code(), label(&event.key()), self.modifiers(event));
        let text = match label {
            Label::Sign(letter) if modifiers.allow_typing() => Some(Event::Text(letter)),
            _ => None,
        };
        if event.repeat() {
            events.extend(text);
            return text.is_some() || self.has_taken(event);
        }
        self.forget(&code, events);
        let Some(stroke) = keyboard::stroke(Keypress { label, place: place(&code), modifiers, layouts: &[] }) else {
            return false;
        };
        // On a Mac only Cmd+V is the browser's paste.
        if stroke.unshifted() == PASTE && (modifiers.logo || !self.is_mac) {
            self.taken.push(code);
            return false;
        }
        let reloads = RELOAD_KEYS.iter().any(|kept| kept.stroke == stroke.unshifted());
        // Tab that means nothing here goes through the page's controls.
        if reloads || ((stroke.ctrl || stroke.key == Key::Tab) && !is_bound(stroke)) {
            return false;
        }
        events.extend(self.held.press(code.clone(), Some(stroke)));
        events.extend(text);
        // A Mac reports no release of a key while Cmd is down.
        if modifiers.logo {
            events.extend(self.held.release(&code));
        }
        self.taken.push(code);
        true
    }

    pub fn up(&mut self, event: &KeyEvent, events: &mut Vec<Event>) {
        self.forget(&event.code(), events);
        if event.key() == "Meta" {
            events.extend(self.held.release_all());
        }
    }

    pub fn has_taken(&self, event: &KeyEvent) -> bool {
        self.taken.contains(&event.code())
    }

    pub fn release_all(&mut self) {
        self.held.release_all();
    }

    pub fn button(&mut self, button: Button, is_down: bool, event: &DeviceEvent) -> Button {
        self.clicks.button(button, is_down, self.modifiers(event))
    }

    fn forget(&mut self, code: &String, events: &mut Vec<Event>) {
        self.taken.retain(|taken| taken != code);
        events.extend(self.held.release(code));
    }

    fn modifiers(&self, event: &DeviceEvent) -> Modifiers {
        let [shift, ctrl, alt, alt_gr, logo] =
            ["Shift", "Control", "Alt", "AltGraph", "Meta"].map(|name| event.is_held(name));
        Modifiers { shift, ctrl, alt, alt_gr, logo, is_mac: self.is_mac }
    }
}

/// `name` is a `KeyboardEvent`'s `key`.
fn label(name: &str) -> Label {
    if let Ok(sign) = name.parse() {
        return Label::Sign(sign);
    }
    let name = if name == "Escape" { "Esc" } else { name.trim_start_matches("Arrow") };
    name.parse().map_or(Label::Blank, |stroke: Stroke| Label::Named(stroke.key))
}

fn place(code: &str) -> Option<char> {
    match code.strip_prefix("Key").or(code.strip_prefix("Digit")) {
        Some(sign) => sign.to_ascii_lowercase().parse().ok(),
        None => SIGN_PLACES.iter().find(|(known, _)| *known == code).map(|&(_, sign)| sign),
    }
}
