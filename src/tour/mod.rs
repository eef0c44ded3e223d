//! The tour: a path of stages through each game. `docs/tour.md` has the format of their files.

mod stage;

pub use stage::{MAX_BYTES, Stage, is_stage};

use crate::console::Cartridge;
use crate::tape::{self, Gestures, Tape};

/// A stage's file in `assets/tour/`, with the tape beside it that proves its gold.
pub struct StageFile<'a> {
    /// The name of its folder.
    pub game: &'a str,
    /// Without its extension: its place along the path, a hyphen, and its id.
    pub name: &'a str,
    pub text: &'a [u8],
    pub proof: &'a [u8],
}

/// In the order of their names. `build.rs` lists them.
pub static FILES: &[StageFile] = include!(concat!(env!("OUT_DIR"), "/stages.rs"));

pub fn files_of(game: &str) -> impl Iterator<Item = &'static StageFile<'static>> {
    FILES.iter().filter(move |file| file.game == game)
}

impl StageFile<'_> {
    /// It stays the same when the stage moves along the path, and so do its medals.
    pub fn id(&self) -> &str {
        let rest = self.name.trim_start_matches(|sign: char| sign.is_ascii_digit());
        rest.strip_prefix('-').unwrap_or(self.name)
    }

    fn blame(&self, extension: &str, problem: impl ToString) -> String {
        let file = format!("{}/{}.{extension}", self.game, self.name);
        text!("store-in-file", file, problem = problem.to_string()).into()
    }

    /// An error names the file, the line and the cause.
    pub fn stage(&self, cartridges: &'static [Cartridge]) -> Result<Stage, String> {
        Stage::read(self.id(), self.text, cartridges).map_err(|error| self.blame("stage", error))
    }

    pub fn proof(&self, cartridges: &'static [Cartridge]) -> Result<Tape, String> {
        let reading = tape::read(self.proof, cartridges, Gestures::Kept);
        Ok(reading.map_err(|error| self.blame("tape", error))?.tape)
    }
}
