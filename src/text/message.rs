//! Words as data: a message's id with its arguments. They become letters only when somebody reads them.

use std::borrow::Cow;
use std::fmt::{self, Debug, Display};
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::{Language, Phrase, catalogue};

/// How deeply messages from outside may lie within each other. Each level could double the length.
const DEEPEST: usize = 5;

type Arguments = Vec<(Cow<'static, str>, Text)>;

/// Made with `text!`, or from a number, a name or notation, which every language shows as it is. It is one pointer,
/// since thousands of places move and drop one, and its clones need not be spelled again.
#[derive(Clone, Default)]
pub struct Text(Option<Arc<Words>>);

struct Words {
    source: Source,
    /// In each language that it has been read in.
    letters: [OnceLock<Box<str>>; Language::COUNT],
}

#[derive(PartialEq, Eq)]
enum Source {
    Verbatim(Cow<'static, str>),
    /// It chooses among a message's plural forms.
    Number(i64),
    /// By its place in the catalogue.
    Message(u16, Arguments),
}

impl Text {
    #[inline(never)]
    fn new(source: Source) -> Self {
        let is_empty = matches!(&source, Source::Verbatim(letters) if letters.is_empty());
        Self((!is_empty).then(|| Arc::new(Words { source, letters: [const { OnceLock::new() }; Language::COUNT] })))
    }

    fn source(&self) -> &Source {
        self.0.as_ref().map_or(const { &Source::Verbatim(Cow::Borrowed("")) }, |words| &words.source)
    }

    /// For `text!`.
    #[inline(never)]
    pub fn message(place: u16, names: &[&'static str], values: &[Self]) -> Self {
        Self::new(Source::Message(place, names.iter().map(|&name| name.into()).zip(values.iter().cloned()).collect()))
    }

    /// Items one after another. `pair` is the message that puts the next after those before it.
    pub fn joined(items: impl IntoIterator<Item = Self>, pair: fn(Self, Self) -> Self) -> Self {
        items.into_iter().filter(|item| !item.is_empty()).reduce(pair).unwrap_or_default()
    }

    /// Items with commas between them.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(items, |first, next| text!("console-list", first, next))
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(sentences, |first, next| text!("console-sentences", first, next))
    }

    pub fn lines(lines: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(lines, |first, next| text!("console-lines", first, next))
    }

    /// Such as "3 of 8".
    pub fn one_of(number: impl Into<Self>, all: impl Into<Self>) -> Self {
        text!("console-one-of-all", number = number.into(), all = all.into())
    }

    /// The same for another device. A message that speaks of keys or the mouse may have twins, whose ids end in a `suffix`.
    pub fn twin(&self, suffix: &str) -> Self {
        let Source::Message(place, arguments) = self.source() else { return self.clone() };
        let arguments = arguments.iter().map(|(name, value)| (name.clone(), value.twin(suffix)));
        Self::new(Source::Message(catalogue::twin(*place, suffix), arguments.collect()))
    }

    /// Whether it has no letters, which is known without spelling it out.
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// As a tape holds it: a message's id and then its arguments in JSON, or else a JSON string.
    pub fn spelling(&self) -> String {
        match self.to_json() {
            Value::Array(parts) => match &parts[..] {
                [Value::String(id), arguments] => format!("{id} {arguments}"),
                _ => parts.first().and_then(Value::as_str).unwrap_or_default().to_owned(),
            },
            other => other.to_string(),
        }
    }

    /// `None` for a message that this version does not have.
    pub fn from_spelling(spelling: &str) -> Option<Self> {
        let json = match spelling.split_once(' ') {
            _ if !spelling.starts_with(char::is_alphabetic) => serde_json::from_str(spelling).ok()?,
            Some((id, arguments)) => Value::Array(vec![id.into(), serde_json::from_str(arguments).ok()?]),
            None => Value::Array(vec![spelling.into()]),
        };
        Self::from_json(&json, DEEPEST)
    }

    fn to_json(&self) -> Value {
        match self.source() {
            Source::Verbatim(letters) => letters.as_ref().into(),
            Source::Number(number) => (*number).into(),
            Source::Message(place, arguments) => {
                let mut parts = vec![catalogue::id(*place).into()];
                if !arguments.is_empty() {
                    parts.push(arguments.iter().map(|(name, value)| (name.to_string(), value.to_json())).collect());
                }
                Value::Array(parts)
            }
        }
    }

    fn from_json(json: &Value, depth: usize) -> Option<Self> {
        match json {
            Value::String(letters) => Some(letters.into()),
            Value::Number(number) => number.as_i64().map(Self::from),
            Value::Array(parts) => {
                let mut arguments = Arguments::new();
                for (name, value) in parts.get(1).and_then(Value::as_object).into_iter().flatten() {
                    arguments.push((name.clone().into(), Self::from_json(value, depth.checked_sub(1)?)?));
                }
                let place = catalogue::place(&parts.first()?.as_str()?.to_ascii_lowercase())?;
                Some(Self::new(Source::Message(place, arguments)))
            }
            _ => None,
        }
    }

    fn format(place: u16, arguments: &Arguments) -> String {
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            match *argument.source() {
                Source::Number(number) => values.set(&**name, FluentValue::from(number)),
                _ => values.set(&**name, &**argument),
            }
        }
        catalogue::format(place, &values, Language::spoken())
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        let Some(Words { source, letters }) = self.0.as_deref() else { return "" };
        let language = Language::spoken();
        match source {
            Source::Verbatim(letters) => letters,
            Source::Number(number) => letters[0].get_or_init(|| number.to_string().into()),
            Source::Message(place, arguments) if arguments.is_empty() => catalogue::phrase(*place, language),
            Source::Message(place, arguments) => {
                letters[language.0].get_or_init(|| Self::format(*place, arguments).into())
            }
        }
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.source() == other.source()
    }
}

impl Eq for Text {}

impl Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self)
    }
}

impl Debug for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Debug::fmt(&**self, out)
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_json().to_string())
    }
}

/// Only the console's own workers send it so, and their lists may be long.
impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = serde_json::from_str(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)?;
        Self::from_json(&json, usize::MAX).ok_or_else(|| serde::de::Error::custom(json))
    }
}

impl From<Phrase> for Text {
    #[inline(never)]
    fn from(phrase: Phrase) -> Self {
        match phrase {
            Phrase::Listed(place) => Self::message(place, &[], &[]),
            Phrase::Plain(letters) => Self::new(Source::Verbatim(letters.into())),
        }
    }
}

impl From<String> for Text {
    fn from(letters: String) -> Self {
        Self::new(Source::Verbatim(letters.into()))
    }
}

impl From<&Self> for Text {
    fn from(text: &Self) -> Self {
        text.clone()
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        (*text).to_owned()
    }
}

macro_rules! from {
    ($($kind:ty),+ => |$value:ident| $source:expr) => {
        $(impl From<$kind> for Text {
            #[inline(never)]
            fn from($value: $kind) -> Self {
                Self::new($source)
            }
        })+
    };
}
from!(&str, &String, char => |letters| Source::Verbatim(letters.to_string().into()));
from!(u8, u16, u32, i8, i32 => |number| Source::Number(number.into()));
from!(i64 => |number| Source::Number(number));
from!(usize => |number| Source::Number(number as i64));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_comes_back_from_its_spelling() {
        let list = Text::list(["Ann \"A\"".into(), Text::default(), 3.into(), Text::list(["x".into(), "y".into()])]);
        assert_eq!(&*list, "Ann \"A\", 3, x, y");
        for text in [list, "two words".into(), Text::default(), 7.into()] {
            assert_eq!(Text::from_spelling(&text.spelling()), Some(text));
        }
    }

    #[test]
    fn a_spelling_that_is_unknown_broken_or_too_deep_is_no_text() {
        let deep = Text::list((0..=DEEPEST + 1).map(Text::from));
        for spelling in ["no-such-message", "console-list {", "console-list {\"first\":1.5}", "", &deep.spelling()] {
            assert_eq!(Text::from_spelling(spelling), None, "{spelling}");
        }
        assert_eq!(&*Text::from_spelling("Console-List {\"first\":1}").unwrap(), "1, {$next}");
    }
}
