//! `beepcade review`.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::{hold_to_checks, load};
use crate::cli::tool::{Failure, progress_bar};
use crate::console::text::clock_time;
use crate::console::{Cartridge, Findings};
use crate::tape::Gestures;

#[derive(clap::Args)]
pub struct Review {
    /// The tape, or - for standard input
    tape: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Review {
    pub fn run(&self, cartridges: &'static [Cartridge], out: &mut dyn Write) -> Result<(), Failure> {
        let file = self.tape.to_string_lossy();
        let tape = match load(&self.tape, cartridges, Gestures::Skipped) {
            Err(failure) if self.json => {
                writeln!(out, "{}", json!({ "file": file, "error": failure.to_string() }))?;
                return Err(failure);
            }
            loaded => loaded?,
        };
        let bar = progress_bar(1);
        let show_progress = |done: usize, total: usize| {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        };
        let findings =
            Findings::collect(|findings| tape.header.start().review(&tape.script(), findings), show_progress);
        bar.finish_and_clear();
        if self.json {
            writeln!(
                out,
                "{}",
                json!({ "file": file, "game": tape.header.cartridge.manifest.name, "findings": findings })
            )?;
        } else if findings.is_empty() {
            writeln!(out, "The coach has nothing to point out.")?;
        } else {
            for finding in findings {
                let (time, doubt) = (clock_time(finding.frame), if finding.sure { "" } else { ", unsure" });
                let better = finding.better.map_or_else(String::new, |better| format!(" [better: {better}]"));
                writeln!(
                    out,
                    "frame {} ({time}), {}{doubt}: {}{better}",
                    finding.frame,
                    finding.kind.name(),
                    finding.text
                )?;
            }
        }
        hold_to_checks(&self.tape, &tape, tape.last_frame())
    }
}
