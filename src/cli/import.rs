//! `beepcade import`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::output::Overwrite;
use crate::cli::tool::{Failure, read_input};
use crate::console::{Cartridge, FormatError};
use crate::tape::{self, MAX_BYTES};

#[derive(clap::Args)]
pub struct Import {
    /// A community's file, known by its content, or - for standard input
    file: PathBuf,
    /// The tape to make, or - for standard output
    out: PathBuf,
    /// Which of the file's games, counted from 1
    #[arg(long, value_name = "N", default_value = "1")]
    index: NonZeroUsize,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Import {
    pub fn run(&self, cartridges: &'static [Cartridge], out: &mut dyn Write) -> Result<(), Failure> {
        let in_file = |error: FormatError| Failure::in_file(&self.file, error);
        let bytes = read_input(&self.file, MAX_BYTES).map_err(in_file)?;
        let text = tape::import(&bytes, cartridges, self.index.get()).map_err(in_file)?.to_string();
        self.overwrite.write(&self.out, out, |file| file.write_all(text.as_bytes()))
    }
}
