//! What a cartridge gives to practise with: lessons, and positions that have a clearly right answer.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::{Answer, Cancel, Finding, Options, Replay, Report, Rules, Script};
use crate::text::Phrase;

/// One idea, on one screen. Its example and its drills are invented for it.
pub struct Lesson {
    /// As in the coach's findings. The first lesson of a game is `rules`.
    pub reason: &'static str,
    pub title: Phrase,
    /// It stands under an example with its solution marked, and also without one.
    pub text: Phrase,
    /// What its drills ask.
    pub question: Phrase,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub fn words(self) -> Phrase {
        match self {
            Self::Easy => phrase!("console-level-easy"),
            Self::Medium => phrase!("console-level-medium"),
            Self::Hard => phrase!("console-level-hard"),
        }
    }
}

/// A game up to a question. The position is the one before `frame`, and all the moves come earlier.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub options: Options,
    pub seed: u64,
    pub moves: Vec<(u32, String)>,
    pub frame: u32,
}

impl Setup {
    /// For a board game: the moves enter on frame 0, and their animations are over by the question.
    pub fn at_once(options: Options, moves: impl IntoIterator<Item = impl Display>) -> Self {
        Self { options, seed: 0, moves: moves.into_iter().map(|played| (0, played.to_string())).collect(), frame: 240 }
    }
}

/// What a lesson's drill is to be like.
#[derive(Serialize, Deserialize)]
pub struct Assignment {
    /// The lesson's.
    pub reason: String,
    pub level: Level,
    pub seed: u64,
    /// The options that the player has last played with.
    pub usual: Options,
}

/// Attempts at all of these are graded by [`super::Advisor::GRADE`].
pub struct Drills<R: Rules> {
    /// The position before the replay's last frame, seen another way for each number from 1: turned, mirrored, or with
    /// its suits exchanged. The replay has no move on that frame.
    pub turn: fn(&Replay<R>, u32) -> Option<Setup>,
    /// A position that the lesson's idea decides, the same for the same assignment.
    pub invent: fn(&Assignment, &Cancel) -> Option<Setup>,
    /// The best move before the replay's last frame, as a finding of the kind `Good` with its marks, line and answers.
    /// If it can, it shows the mistake with this reason too.
    pub solve: fn(&Replay<R>, &str, &Cancel) -> Option<Finding>,
}

impl<R: Rules> Drills<R> {
    pub const NONE: Self = Self { turn: |_, _| None, invent: |_, _| None, solve: |_, _, _| None };

    pub(super) fn answer(&self, start: R, exercise: Exercise, cancel: &Cancel) -> Option<Answer> {
        match exercise {
            Exercise::Turn(script, way) => (self.turn)(&script.replay(start), way).map(Answer::Setup),
            Exercise::Invent(assignment) => (self.invent)(&assignment, cancel).map(Answer::Setup),
            Exercise::Solve(script, reason) => (self.solve)(&script.replay(start), &reason, cancel)
                .map(|solution| Answer::Report(Report::Found(Box::new(solution)))),
        }
    }
}

/// A question for [`Drills`]. A script's last frame is the question's.
#[derive(Serialize, Deserialize)]
pub enum Exercise {
    Turn(Script, u32),
    Invent(Assignment),
    Solve(Script, String),
}
