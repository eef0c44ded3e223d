//! A browser's key events as the console's. A letter follows the layout if that is Latin, and the position if not.

use crate::console::{Event, HostKey, Key, Stroke, key, letter};

const fn function(number: u8) -> Stroke {
    key(Key::Function(number))
}

/// They stay the browser's, with Shift too. So does every key with Cmd or Alt, which the page does not pass on.
pub const RELOAD_KEYS: &[HostKey] = &[
    HostKey { stroke: function(5), stand_ins: &[function(8), function(10)] },
    HostKey { stroke: function(5).with_ctrl(), stand_ins: &[function(8).with_ctrl()] },
    HostKey { stroke: letter('r').with_ctrl(), stand_ins: &[letter('y').with_ctrl(), letter('e').with_ctrl()] },
];

pub fn reloads(stroke: Stroke) -> bool {
    RELOAD_KEYS.iter().any(|kept| kept.stroke == stroke.unshifted())
}

#[derive(Default)]
pub struct Keyboard {
    /// What each key that is down meant when it went down, by its `code`.
    held: Vec<(String, Key)>,
}

fn meaning(name: &str, code: &str) -> Option<Key> {
    let typed = name.parse::<char>().ok();
    let by_position = match code {
        // AZERTY has signs where others have digits.
        _ if typed.is_some_and(|sign| "?/:,.+=->[]".contains(sign)) => None,
        _ if code.starts_with("Digit") => code.strip_prefix("Digit"),
        _ if typed.is_none_or(|letter| letter.is_ascii()) => None,
        "Comma" => Some(","),
        "Period" => Some("."),
        _ => code.strip_prefix("Key"),
    };
    let name = match by_position.unwrap_or(name) {
        " " => "Space",
        "Escape" => "Esc",
        name => name.trim_start_matches("Arrow"),
    };
    name.parse().ok().map(|stroke: Stroke| stroke.key)
}

impl Keyboard {
    pub fn down(&mut self, name: &str, code: &str, ctrl: bool, shift: bool) -> Option<Event> {
        let key = meaning(name, code)?;
        self.held.retain(|(held, _)| held != code);
        self.held.push((code.to_owned(), key));
        Some(Event::KeyDown(Stroke { key, ctrl, shift }))
    }

    pub fn up(&mut self, code: &str) -> Option<Event> {
        self.held.extract_if(.., |(held, _)| held == code).last().map(|(_, key)| Event::KeyUp(key))
    }
}
