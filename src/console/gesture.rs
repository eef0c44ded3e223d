//! Gestures: taped input that changes only what is drawn, such as a cursor's move.

use std::fmt::{self, Display};
use std::str::FromStr;

/// Declares a cartridge's gestures together with their spelling on a tape: a verb, then a word for each field.
///
/// A tape may hold any value that a field's type can, so whoever obeys a gesture checks its bounds.
/// `Intent` has to be in scope.
#[cfg_attr(feature = "internals", macro_export, doc(hidden))]
macro_rules! gestures {
    ($($(#[$about:meta])* $variant:ident $(($($field:ident: $kind:ty),+))? = $verb:literal,)+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Gesture {
            $($(#[$about])* $variant $(($($kind),+))?,)+
        }

        impl std::fmt::Display for Gesture {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                match self {
                    $(Self::$variant $(($($field),+))? => {
                        out.write_str($verb)?;
                        $($(write!(out, " {}", $field)?;)+)?
                    })+
                }
                Ok(())
            }
        }

        impl From<Gesture> for Intent {
            fn from(gesture: Gesture) -> Self {
                Self::Gesture(gesture.to_string())
            }
        }

        impl std::str::FromStr for Gesture {
            type Err = ();

            fn from_str(text: &str) -> Result<Self, ()> {
                let mut words = text.split(' ');
                let gesture = match words.next() {
                    $(Some($verb) => Self::$variant $(($(words.next().ok_or(())?.parse::<$kind>().map_err(drop)?),+))?,)+
                    _ => return Err(()),
                };
                if words.next().is_none() { Ok(gesture) } else { Err(()) }
            }
        }
    };
}
pub(crate) use gestures;

/// For a game that has none.
#[derive(Clone)]
pub enum NoGesture {}

impl std::str::FromStr for NoGesture {
    type Err = ();

    fn from_str(_: &str) -> Result<Self, ()> {
        Err(())
    }
}

impl std::fmt::Display for NoGesture {
    fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {}
    }
}

/// Several values in one word of a gesture: joined by commas, or `-` for none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List<T>(pub Vec<T>);

impl<T: Display> Display for List<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let words: Vec<String> = self.0.iter().map(T::to_string).collect();
        out.write_str(&if words.is_empty() { "-".to_owned() } else { words.join(",") })
    }
}

impl<T: FromStr> FromStr for List<T> {
    type Err = T::Err;

    fn from_str(word: &str) -> Result<Self, T::Err> {
        word.split(',').filter(|&item| item != "-").map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}
