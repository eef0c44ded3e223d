//! How a cartridge trades games with its community's file formats.

use std::fmt::{self, Display};

use super::{Options, Replay, Rules};
use crate::text;

/// A cartridge's readers and writers.
pub struct Formats<R: Rules> {
    /// What `export` can write.
    pub formats: &'static [Format],
    pub import: Import<R::Move>,
    /// Writes a game in the format of that name.
    pub export: fn(format: &str, replay: &Replay<R>) -> Result<Vec<u8>, FormatError>,
}

/// Reads a file's game number `index`, counted from 1. Gives `None` if the content is not of this game's kind:
/// every cartridge is asked in turn.
pub type Import<M> = fn(bytes: &[u8], index: usize) -> Option<Result<Imported<M>, FormatError>>;

#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// As given to `--format`.
    pub name: &'static str,
    pub extensions: &'static [&'static str],
}

/// A game read from a file. Its moves are all allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported<M> {
    pub options: Options,
    /// Header lines that change nothing; their names start with `x-`. The tape's writer makes the values safe.
    pub facts: Options,
    /// They are given a pace that can be followed.
    pub moves: Vec<M>,
    /// What follows those in a file that has timing, with frames from 0.
    pub timed: Vec<(u32, Deed<M>)>,
    /// What was passed over, or could have been meant otherwise.
    pub warning: Option<FormatError>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed<M> {
    Move(M),
    Gesture(String),
}

impl<M: ToString> Imported<M> {
    pub fn new(options: Options, moves: Vec<M>) -> Self {
        Self { options, facts: Options::default(), moves, timed: Vec::new(), warning: None }
    }

    pub(super) fn spelled(self) -> Imported<String> {
        let spell = |(frame, deed): (u32, Deed<M>)| match deed {
            Deed::Move(played) => (frame, Deed::Move(played.to_string())),
            Deed::Gesture(gesture) => (frame, Deed::Gesture(gesture)),
        };
        let (moves, timed) =
            (self.moves.iter().map(M::to_string).collect(), self.timed.into_iter().map(spell).collect());
        Imported { options: self.options, facts: self.facts, moves, timed, warning: self.warning }
    }
}

/// What is wrong with a file. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]

pub struct FormatError {
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
    /// How many games the file holds, if one was asked for that it does not have.
    pub games: Option<usize>,
}

impl Display for FormatError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => out.write_str(&text!("console-error-at-line", line, cause = &self.cause)),
            None => out.write_str(&self.cause),
        }
    }
}

impl FormatError {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into(), games: None }
    }

    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    /// Two warnings as one.
    pub fn join(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        match (first, second) {
            (Some(first), Some(second)) => {
                let cause = text!("console-error-pair", first = &first.cause, second = second.to_string());
                Some(Self { cause: cause.into(), ..first })
            }
            (first, second) => first.or(second),
        }
    }

    /// `kind` is what the format holds: `game`, `deal` or `layout`.
    pub fn no_such(kind: &str, index: usize, games: usize) -> Self {
        let cause = text!("console-error-no-such", kind, games, index = index.to_string());
        Self { games: Some(games), ..Self::new(cause) }
    }

    /// Refuses a file of more than `limit` bytes.
    pub fn check_size(bytes: usize, limit: usize) -> Result<(), Self> {
        Self::check_size_of("any", bytes, limit)
    }

    /// The same, naming whose limit it is: a format's such as `GGF`, a `replay`'s or a `transcript`'s.
    pub fn check_size_of(format: &str, bytes: usize, limit: usize) -> Result<(), Self> {
        if bytes <= limit {
            return Ok(());
        }
        Err(Self::new(text!("console-error-too-large", format, limit = text::size(limit))))
    }
}
