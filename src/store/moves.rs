//! A tape's moves in a few bytes, to compare two files of one game by.

use serde::{Deserialize, Serialize};

use crate::console::Digest;
use crate::tape::Tape;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Moves {
    pub count: usize,
    digest: u64,
}

impl Moves {
    pub fn of(tape: &Tape) -> Self {
        Self::beginnings(tape).last().unwrap_or_default()
    }

    /// None of the moves, the first, the first two, and so on to all.
    pub fn beginnings(tape: &Tape) -> impl Iterator<Item = Self> {
        let mut digest = Digest::default();
        let longer = (1..).zip(tape.moves()).map(move |(count, (frame, played))| {
            digest.number(frame);
            digest.bytes(played.bytes());
            Self { count, digest: digest.finish() }
        });
        std::iter::once(Self::default()).chain(longer)
    }
}
