//! `beepcade stamp`.

use std::io::Write;
use std::path::PathBuf;

use super::load;
use super::output::Overwrite;
use super::terminal::Terminal;
use crate::cli::tool::Failure;
use crate::console::Cartridge;
use crate::tape::{Gestures, MAX_BYTES};
use crate::text::size;

#[derive(clap::Args)]
pub struct Stamp {
    /// The tape, or - for standard input
    tape: PathBuf,
    /// The tape to make, or - for standard output
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Stamp {
    pub fn run(&self, cartridges: &'static [Cartridge], out: &mut dyn Write) -> Result<(), Failure> {
        let stamped = load(&self.tape, cartridges, Gestures::Kept)?.stamped();
        let text = stamped.to_string();
        if text.len() > MAX_BYTES {
            return Err(Failure::in_file(
                &self.tape,
                format!("its checks would take it past the limit of {}", size(MAX_BYTES)),
            ));
        }
        // A pipe may end at a terminal too, and a tape plays the same without its control characters.
        self.overwrite.write(&self.out, &mut Terminal::new(out), |file| file.write_all(text.as_bytes()))
    }
}
