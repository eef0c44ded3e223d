//! How a cartridge trades games with its community's file formats.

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
#[error("{}{cause}", line.map_or_else(String::new, |line| format!("line {line}: ")))]
pub struct FormatError {
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
    /// How many games the file holds, if one was asked for that it does not have.
    pub games: Option<usize>,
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
            (Some(first), Some(second)) => Some(Self { cause: format!("{}; {second}", first.cause), ..first }),
            (first, second) => first.or(second),
        }
    }

    /// `noun` is what the format holds: a game, a deal.
    pub fn no_such(noun: &str, index: usize, games: usize) -> Self {
        Self {
            games: Some(games),
            ..Self::new(format!("has no {noun} {index}: it holds {}", text::counted(games, noun)))
        }
    }

    /// Refuses a file of more than `limit` bytes. `whose` limit it is reads like "the" or "GGF's".
    pub fn check_size(bytes: usize, limit: usize, whose: &str) -> Result<(), Self> {
        let too_large = || Self::new(format!("is larger than {whose} limit of {}", text::size(limit)));
        if bytes > limit { Err(too_large()) } else { Ok(()) }
    }
}
