//! `beepcade drills`.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::review::consult;
use super::tool::{Failure, complain};
use super::{BAD_INPUT, load, name_failed_check};
use crate::console::{Cartridge, Finding, Question};
use crate::host::files;
use crate::tape::Gestures;
use crate::text::clock_time;

#[derive(clap::Args)]
pub struct Drills {
    /// Tapes, or - for standard input
    #[arg(required = true, value_name = "TAPE")]
    tapes: Vec<PathBuf>,
    /// Print a line of JSON for each drill
    #[arg(long)]
    json: bool,
}

impl Drills {
    pub fn run(&self, cartridges: &'static [Cartridge], out: &mut dyn Write) -> Result<(), Failure> {
        let mut worst = 0;
        for path in &self.tapes {
            worst = worst.max(match self.list(path, cartridges, out) {
                Ok(()) => 0,
                Err(Failure::Reported(status)) => status,
                Err(failure @ Failure::Output(_)) => return Err(failure),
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

    fn list(&self, path: &Path, cartridges: &'static [Cartridge], out: &mut dyn Write) -> Result<(), Failure> {
        let tape = load(path, cartridges, Gestures::Skipped)?;
        let query = tape.header.start().query(Question::Review(tape.script(tape.last_frame())));
        let (mut findings, _) = consult(query, path, cartridges)?;
        findings.retain(|finding| finding.is_drill(tape.moves_on(finding.frame)));
        let (name, game) = (files::shown(path), tape.header.cartridge.manifest.name);
        if findings.is_empty() && !self.json {
            writeln!(out, "{name}: no drills")?;
        }
        for Finding { frame, reason, answers, .. } in findings {
            let reason = reason.unwrap_or_default();
            if self.json {
                let file = path.to_string_lossy();
                writeln!(
                    out,
                    "{}",
                    json!({ "file": file, "game": game, "frame": frame, "reason": reason, "answers": answers })
                )?;
            } else {
                writeln!(out, "{name}: frame {frame} ({}), {reason}: {}", clock_time(frame), answers.join(", "))?;
            }
        }
        name_failed_check(path, tape.failed_check())
    }
}
