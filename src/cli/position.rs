//! A half-played tape as the input of a game's own command.

use std::path::Path;

use super::tool::Failure;
use super::{accept, frame_on, name_failed_check, read_tape_input};
use crate::console::{FormatError, View};
use crate::games::CARTRIDGES;
use crate::tape::{self, Gestures};

#[derive(clap::Args)]
pub struct Frame {
    /// With a tape, take the position after this frame [default: the last]
    #[arg(long, value_name = "N")]
    frame: Option<u32>,
}

pub enum Source<R> {
    /// The game on a tape.
    Game(R),
    File(Vec<u8>),
}

impl Frame {
    /// Hands `work` what the file holds. A tape that fails a check is worked on all the same, and then named.
    pub fn read<V: View>(
        &self,
        path: &Path,
        limit: usize,
        work: impl FnOnce(Source<V::Rules>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let bytes = read_tape_input(path)?;
        if !tape::is_own(&bytes) {
            FormatError::check_size(bytes.len(), limit).map_err(|error| Failure::in_file(path, error))?;
            self.frame.map_or(Ok(()), |_| Err(Failure::in_file(path, "is not a tape, so it has no --frame")))?;
            return work(Source::File(bytes));
        }
        let tape = accept(path, tape::read(&bytes, CARTRIDGES, Gestures::Skipped))?;
        let played = tape::verify(&tape, frame_on(path, &tape, "--frame", self.frame)?, |_, _| {});
        let (own, found) = (V::MANIFEST.name, tape.header.cartridge.manifest.name);
        let game = (own == found).then(|| played.game.position().open()).flatten();
        work(Source::Game(game.ok_or_else(|| Failure::in_file(path, format!("is a tape of {found}, not of {own}")))?))?;
        name_failed_check(path, played.failed)
    }
}
