//! `beepcade import`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::output::Overwrite;
use crate::cli::tool::{Failure, read_input};
use crate::console::{Cartridge, FormatError, Imported};
use crate::tape::{Header, IMPORTED, MAX_BYTES, Recorder};

/// Community files have no timing, so their moves get a pace that can be followed.
const FRAMES_PER_MOVE: u32 = 45;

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
        // A binary file may look a little like several games', so one that reads it outranks one that only claims it.
        let claims = cartridges
            .iter()
            .filter_map(|cartridge| Some((cartridge.import)(&bytes, self.index.get())?.map(|game| (cartridge, game))));
        let Some(claim) = claims.min_by_key(Result::is_err) else {
            let problem =
                if bytes.trim_ascii().is_empty() { "is empty" } else { "is in no format that beepcade can import" };
            return Err(Failure::in_file(&self.file, problem));
        };
        let (cartridge, game) = claim.map_err(in_file)?;
        let text = record(cartridge, game).map_err(in_file)?;
        self.overwrite.write(&self.out, out, |file| file.write_all(text.as_bytes()))
    }
}

fn record(cartridge: &'static Cartridge, game: Imported<String>) -> Result<String, FormatError> {
    let mut header = Header::new(cartridge, &game.options, 0).map_err(|bad| FormatError::new(bad.to_string()))?;
    header.facts = game.facts.with(IMPORTED, "yes");
    let mut recorder = Recorder::new(header);
    let wait = |recorder: &mut Recorder| (0..FRAMES_PER_MOVE).for_each(|_| _ = recorder.tick());
    for played in &game.moves {
        recorder.play(played);
        wait(&mut recorder);
    }
    wait(&mut recorder);
    recorder.close();
    Ok(recorder.tape().to_string())
}
