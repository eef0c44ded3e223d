//! `beepcade review`.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::{load, name_failed_check};
use crate::cli::tool::{Failure, progress_bar};
use crate::console::text::clock_time;
use crate::console::{Advisors, Answer, Cancel, Cartridge, Question, Report};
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
        let query = tape.header.start().query(Question::Review(tape.script(tape.last_frame())));
        let (game, failed_check) = (tape.header.cartridge.manifest.name, tape.failed_check());
        // The coach needs the room, and has its own copy of the moves.
        drop(tape);
        let (mut findings, mut failure) = (Vec::new(), None);
        Advisors::new(cartridges).answer(query, &Cancel::default(), &mut |answer| match answer {
            Answer::Report(Report::Found(finding)) => findings.push(finding),
            Answer::Report(Report::Progress { done, total }) => {
                bar.set_length(total as u64);
                bar.set_position(done as u64);
            }
            _ => failure = Some(Failure::in_file(&self.tape, "the coach has failed")),
        });
        failure.map_or(Ok(()), Err)?;
        findings.sort_by_key(|finding| finding.frame);
        bar.finish_and_clear();
        if self.json {
            writeln!(out, "{}", json!({ "file": file, "game": game, "findings": findings }))?;
        } else if findings.is_empty() {
            writeln!(out, "The coach has nothing to point out.")?;
        } else {
            for finding in findings {
                let (time, doubt) = (clock_time(finding.frame), if finding.sure { "" } else { ", unsure" });
                let better = finding.better.map_or_else(String::new, |better| format!(" [better: {better}]"));
                writeln!(out, "frame {} ({time}), {}{doubt}: {}{better}", finding.frame, finding.kind, finding.text)?;
            }
        }
        name_failed_check(&self.tape, failed_check)
    }
}
