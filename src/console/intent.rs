//! What a view or an advisor wants done. It is the text that stands on a tape, so live play can do no more than one.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::{Action, Assist, Input, Marks, Options, Purpose, Question};
use crate::text::{Phrase, Text};

/// The gestures that every game knows. The rest of the line is a message for the bottom row, or a tip's marks.
pub(super) const TELL: &str = "tell ";
pub(super) const TIP: &str = "tip ";
/// Words as they stand, which is how a person writes a message on a tape.
pub(super) const SAY: &str = "say ";
/// Cuts the celebration of a game's end short.
pub(super) const SKIP: &str = "skip";
/// Tells a game one of its header's facts, for the view to show.
pub const FACT: &str = "fact ";
/// Starts the gesture of a move that came after the game had ended.
pub const LATE: &str = "late ";

#[derive(Serialize, Deserialize)]
pub enum Intent {
    Play(String),
    Gesture(String),
    /// Marks the game as assisted, unless it has its result.
    Assist(Assist),
    /// With what to show if it takes a while. The answer is dropped if the position has changed meanwhile.
    Ask(Question, Text),
    Request(Request),
}

/// What only the shell can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    NewGame,
    /// A new game with other options.
    Start(Options),
    Shelf,
    /// Turn time back to before the last move.
    TakeBack,
    StopAutopilot,
}

impl Request {
    pub fn purpose(&self) -> Purpose {
        match self {
            Self::NewGame | Self::Start(_) | Self::Shelf => Purpose::Leave,
            Self::TakeBack => Purpose::TakeBack,
            Self::StopAutopilot => Purpose::Play,
        }
    }
}

impl Intent {
    /// What an advisor is usually said to be doing.
    pub const THINKING: Phrase = phrase!("console-thinking");

    pub fn play(played: impl Display) -> Self {
        Self::Play(played.to_string())
    }

    /// A taped message for the bottom row.
    pub fn say(message: impl Into<Text>) -> Self {
        Self::Gesture(format!("{TELL}{}", message.into().spelling()))
    }

    pub fn ask(question: Question, doing: Phrase) -> Self {
        Self::Ask(question, doing.into())
    }

    /// One step of a tip. Its words have to fit the bottom row.
    pub fn tip(marks: &Marks, words: impl Into<Text>) -> Vec<Self> {
        vec![Self::Assist(Assist::Hint), Self::Gesture(format!("{TIP}{marks}")), Self::say(words)]
    }

    /// Tapes a move that came just too late, for the coach to find in [`super::Replay::late`].
    pub fn late(played: impl Display) -> Self {
        Self::Gesture(format!("{LATE}{played}"))
    }

    /// Ends the animations that are under way.
    pub fn skip() -> Self {
        Self::Gesture(SKIP.into())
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
