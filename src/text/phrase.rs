//! Naming a message of the catalogue. The compiler checks that it is there, and that it gets its arguments.

use std::fmt::{self, Display};
use std::ops::Deref;

use super::{Language, catalogue};

/// A message without arguments, for constants: `phrase!("console-menu")`.
macro_rules! phrase {
    ($id:literal) => {
        const { $crate::text::Phrase::Listed($crate::text::Phrase::place($id, &[])) }
    };
}

/// A message with its arguments: `text!("play-slot-is-empty", slot = 3)`. A name alone stands for its variable.
macro_rules! text {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Text::message(
            const { $crate::text::Phrase::place($id, &[$(stringify!($name)),*]) },
            &[$(stringify!($name)),*],
            &[$($crate::text::Text::from(text!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Each id with the names of its arguments, in the order of the ids. The build lists them.
pub(super) const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Words that need no arguments, and so can stand in a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// The message at this place in the catalogue.
    Listed(u16),
    /// The same in every language: a name, a sign, a key.
    Plain(&'static str),
}

/// Orders two texts as `Ord` does, which a constant cannot call.
const fn difference(one: &str, other: &str) -> isize {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    let mut index = 0;
    while index < one.len() && index < other.len() {
        if one[index] != other[index] {
            return one[index] as isize - other[index] as isize;
        }
        index += 1;
    }
    one.len() as isize - other.len() as isize
}

impl Phrase {
    pub const NONE: Self = Self::Plain("");

    /// For the macros, which call it while compiling. It panics unless the catalogue has just such a message.
    pub const fn place(id: &str, arguments: &[&str]) -> u16 {
        let (mut low, mut high) = (0, MESSAGES.len());
        while high - low > 1 {
            let middle = (low + high) / 2;
            if difference(id, MESSAGES[middle].0) < 0 { high = middle } else { low = middle }
        }
        let (found, wanted) = MESSAGES[low];
        assert!(difference(id, found) == 0, "the catalogue has no such message");
        let (mut pair, mut matches) = (0, 0);
        while pair < wanted.len() * arguments.len() {
            matches += (difference(wanted[pair / arguments.len()], arguments[pair % arguments.len()]) == 0) as usize;
            pair += 1;
        }
        assert!(matches == wanted.len() && matches == arguments.len(), "the message has other arguments");
        low as u16
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Listed(place) => catalogue::phrase(place, Language::spoken()),
            Self::Plain(words) => words,
        }
    }
}

impl Deref for Phrase {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self)
    }
}
