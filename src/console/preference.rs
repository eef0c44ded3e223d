//! A game's own settings. They enter on the tape as gestures, so a replay looks and points as the game did.

use super::Options;
use crate::text::Phrase;

/// Starts the gesture, which goes on with a name and a value.
const PREFER: &str = "prefer ";

#[derive(Debug, PartialEq, Eq)]
pub struct Preference {
    /// In `settings.toml` and on tapes.
    pub name: &'static str,
    pub label: Phrase,
    pub help: Phrase,
    /// The first is the default.
    pub values: &'static [&'static str],
    /// It makes moves, so it is left off where a move is an answer.
    pub plays: bool,
}

impl Preference {
    pub const fn choice(name: &'static str, label: Phrase, values: &'static [&'static str], help: Phrase) -> Self {
        Self { name, label, help, values, plays: false }
    }

    pub const fn switch(name: &'static str, label: Phrase, is_usually_on: bool, help: Phrase) -> Self {
        Self::choice(name, label, if is_usually_on { &["true", "false"] } else { &["false", "true"] }, help)
    }

    pub fn gesture(&self, value: &str) -> String {
        format!("{PREFER}{} {value}", self.name)
    }

    /// The value that a gesture gives it, if it is about this one.
    pub fn value_in(&self, gesture: &str) -> Option<&'static str> {
        let value = gesture.strip_prefix(PREFER)?.strip_prefix(self.name)?.strip_prefix(' ')?;
        self.values.iter().copied().find(|&known| known == value)
    }

    /// Its value among those `chosen`, or else its default.
    pub fn value(&self, chosen: &Options) -> &'static str {
        self.values[chosen.choice(self.name, self.values).unwrap_or(0)]
    }

    pub fn is_on(&self, chosen: &Options) -> bool {
        self.value(chosen) == "true"
    }
}
