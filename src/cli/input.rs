//! One game as the input of a command: whatever `beepcade FILE` opens.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::tool::Failure;
use super::{accept, read_tape_input, warn};
use crate::console::Cartridge;
use crate::tape::{self, Gestures, Tape};

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Input {
    /// A tape, a share code, a link or a community's file, or - for standard input
    #[arg(value_name = "TAPE")]
    pub path: PathBuf,
    /// Which of the file's games, counted from 1 [default: the first]
    #[arg(long, value_name = "N")]
    index: Option<NonZeroUsize>,
}

impl Input {
    pub fn open(&self, cartridges: &'static [Cartridge], gestures: Gestures) -> Result<Tape, Failure> {
        let bytes = read_tape_input(&self.path)?;
        if self.index.is_none()
            && let games @ 2.. = tape::count_games(&bytes, cartridges)
        {
            warn(&self.path, format!("holds {games} games, and the first is taken; --index N takes another"));
        }
        accept(&self.path, tape::open_game(&bytes, cartridges, self.index.map_or(1, NonZeroUsize::get), gestures))
    }
}
