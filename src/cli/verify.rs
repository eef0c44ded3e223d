//! `beepcade verify`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::{BAD_INPUT, FAILED_CHECK, frame_on, load};
use crate::cli::tool::{Failure, complain};
use crate::console::Cartridge;
use crate::host::files;
use crate::tape::{self, Entry, Gestures, Tape};
use crate::text::{counted, quoted};

#[derive(clap::Args)]
pub struct Verify {
    /// Tapes, or - for standard input
    #[arg(required = true, value_name = "TAPE")]
    tapes: Vec<PathBuf>,
    /// Stop after this frame
    #[arg(long, value_name = "N")]
    frame: Option<u32>,
    /// Print a line of JSON for each tape
    #[arg(long)]
    json: bool,
}

impl Verify {
    pub fn run(&self, cartridges: &'static [Cartridge], out: &mut dyn Write) -> Result<(), Failure> {
        let mut worst = 0;
        for path in &self.tapes {
            let loaded = load(path, cartridges, Gestures::Skipped)
                .and_then(|tape| Ok((frame_on(path, &tape, "--frame", self.frame)?, tape)));
            worst = worst.max(match loaded {
                Ok((frame, tape)) => self.report(path, &tape, frame, out)?,
                Err(failure) => {
                    complain(&failure);
                    if self.json {
                        writeln!(out, "{}", json!({ "file": path.to_string_lossy(), "error": failure.to_string() }))?;
                    }
                    BAD_INPUT
                }
            });
        }
        if worst == 0 { Ok(()) } else { Err(Failure::Reported(worst)) }
    }

    /// Gives the exit status that this tape deserves.
    fn report(&self, path: &Path, tape: &Tape, frame: u32, out: &mut dyn Write) -> io::Result<u8> {
        let name = files::shown(path);
        let mut stderr = io::stderr().lock();
        // JSON has standard output to itself.
        let mut refusals = io::BufWriter::new(if self.json { &mut stderr as &mut dyn Write } else { &mut *out });
        let verdict = tape::verify(tape, frame, |line, refusal| {
            if let Entry::Move(played) = line.entry {
                let _ = writeln!(refusals, "{name}: line {}: {} was refused. {refusal}", line.number, quoted(played));
            }
        });
        drop(refusals);
        if let Some(failed) = verdict.failed {
            complain(Failure::in_file(path, failed));
        }
        let (game, status) = (tape.header.cartridge.manifest.name, verdict.game.status());
        if self.json {
            let report = json!({
                "file": path.to_string_lossy(),
                "game": game,
                "frame": frame,
                "status": status,
                "refused": verdict.refused,
                "checks": verdict.checks,
                "failed_check": verdict.failed.map(|failed| failed.frame),
                "complete": tape.is_complete(),
                "assisted": tape.assist().is_some(),
                "state": verdict.game.state(),
            });
            writeln!(out, "{report}")?;
        } else {
            let word = if verdict.failed.is_some() { "FAILED" } else { "ok" };
            let (result, checks, refused) = (verdict.game.result(), counted(verdict.checks, "check"), verdict.refused);
            write!(out, "{name}: {word}: {game}, {status} at frame {frame} ({result}), {checks}, {refused} refused")?;
            let notes = [(tape.assist().is_some(), ", assisted"), (!tape.is_complete(), ", no end line")];
            writeln!(out, "{}", notes.map(|(applies, note)| if applies { note } else { "" }).concat())?;
        }
        Ok(if verdict.failed.is_some() { FAILED_CHECK } else { 0 })
    }
}
