//! The languages that have a catalogue, and the one that words are spelled in now.

use std::cell::Cell;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Text, catalogue, quoted};

/// Each language's tag with its messages, English first. The build finds them in `assets/text/`.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

thread_local! {
    /// It is each thread's own, so that what an advisor works out and what a script reads stay the same for everyone.
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(pub(super) usize);

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub(super) const COUNT: usize = SOURCES.len();

    pub fn all() -> [Self; Self::COUNT] {
        std::array::from_fn(Self)
    }

    pub fn tag(self) -> &'static str {
        SOURCES[self.0].0
    }

    /// Its catalogue, in Fluent.
    pub fn source(self) -> &'static str {
        SOURCES[self.0].1
    }

    /// In its own script.
    pub fn name(self) -> &'static str {
        self.during(|| phrase!("console-language-name").as_str())
    }

    /// For a tag or a locale, such as `ja`, `ja-JP` or `ja_JP.UTF-8`.
    fn find(locale: &str) -> Option<Self> {
        let tag = locale.trim().split(['.', '@']).next()?.replace('_', "-");
        let named = |tag: &str| Self::all().into_iter().find(|known| known.tag().eq_ignore_ascii_case(tag));
        named(&tag).or_else(|| named(tag.split('-').next()?))
    }

    /// The first of a system's locales that has a catalogue.
    pub fn preferred(locales: impl IntoIterator<Item = String>) -> Self {
        let is_plain = |locale: &str| matches!(locale.split('.').next(), Some("C" | "POSIX"));
        let mut locales = locales.into_iter().take_while(|locale| !is_plain(locale));
        locales.find_map(|locale| Self::find(&locale)).unwrap_or_default()
    }

    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    /// From now on, on this thread.
    pub fn speak(self) {
        SPOKEN.set(self);
    }

    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(self);
        let result = work();
        before.speak();
        result
    }

    /// The message with this id if its English is just these `words`, and otherwise the words as they are.
    pub fn translatable(id: &str, words: Text) -> Text {
        let place = catalogue::place(id).filter(|&place| catalogue::phrase(place, Self::ENGLISH) == &*words);
        place.map_or(words, |place| Text::message(place, &[], &[]))
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Self, String> {
        let choices = || Text::list(Self::all().map(|known| known.tag().into()));
        let unknown =
            || text!("console-option-unknown-value", name = "language", choices = choices(), given = quoted(tag));
        Self::find(tag).ok_or_else(|| unknown().into())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
