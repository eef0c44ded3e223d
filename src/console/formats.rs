//! How a cartridge trades games with its community's file formats.

use super::{Options, Replay, Rules, text};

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
    pub moves: Vec<M>,
}

impl<M: ToString> Imported<M> {
    pub(super) fn spelled(self) -> Imported<String> {
        Imported { moves: self.moves.iter().map(M::to_string).collect(), options: self.options, facts: self.facts }
    }
}

/// What is wrong with a file. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map_or_else(String::new, |line| format!("line {line}: ")))]
pub struct FormatError {
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

impl FormatError {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    /// Refuses a file of more than `limit` bytes. `whose` limit it is reads like "the" or "GGF's".
    pub fn check_size(bytes: usize, limit: usize, whose: &str) -> Result<(), Self> {
        let too_large = || Self::new(format!("is larger than {whose} limit of {}", text::size(limit)));
        if bytes > limit { Err(too_large()) } else { Ok(()) }
    }
}
