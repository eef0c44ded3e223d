//! What a view or an advisor wants done. It is the text that stands on a tape, so live play can do no more than one.

use std::borrow::Cow;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::{Action, Input, Question};

/// The gesture that every game knows: the rest of its line goes on the bottom row.
pub(super) const SAY: &str = "say ";

#[derive(Serialize, Deserialize)]
pub enum Intent {
    Play(String),
    Gesture(String),
    /// Marks the game as assisted, in one word.
    Assist(String),
    /// With what to show if it takes a while. The answer is dropped if the position has changed meanwhile.
    Ask(Question, Cow<'static, str>),
    Request(Request),
}

/// What only the shell can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    NewGame,
    Shelf,
    /// Turn time back to before the last move.
    TakeBack,
    StopAutopilot,
}

impl Intent {
    pub fn play(played: impl Display) -> Self {
        Self::Play(played.to_string())
    }

    /// A taped message for the bottom row.
    pub fn say(message: impl Display) -> Self {
        Self::Gesture(format!("{SAY}{message}"))
    }

    pub const fn ask(question: Question, doing: &'static str) -> Self {
        Self::Ask(question, Cow::Borrowed(doing))
    }

    /// A tip: the gesture that shows it, and its words.
    pub fn hint(shown: impl Into<Self>, words: impl Display) -> Vec<Self> {
        vec![Self::Assist("hint".to_owned()), shown.into(), Self::say(words)]
    }

    /// The answer to [`super::Footer::play_again`].
    pub fn play_again(input: Input) -> Vec<Self> {
        match input {
            Input::Do(Action::YES) => vec![Self::Request(Request::NewGame)],
            Input::Do(Action::NO) => vec![Self::Request(Request::Shelf)],
            _ => Vec::new(),
        }
    }
}
