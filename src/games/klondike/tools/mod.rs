//! Klondike's own command, `klondike solve`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use rayon::prelude::*;
use serde_json::json;

use super::advisor::{Verdict, solve_until};
use super::formats;
use super::rules::{DRAWS, Deal, Klondike, Play, SCORINGS, Table};
use crate::cli::tool::{Failure, TimeLimit, Tool, complain, progress_bar, read_input, thread_pool};
use crate::console::text::{self, counted};
use crate::console::{FormatError, Options, Rules};

pub const TOOLS: &[Tool] =
    &[Tool { game: "klondike", command: || Arguments::augment_args(Command::new("solve")), run }];

/// Deals are solved this many at a time for each thread, so that they come out in order and without a long wait.
const BATCH: usize = 64;

/// Say whether deals can be won, and how
#[derive(Args)]
struct Arguments {
    /// Deal lines, PySolFC text or Solvitaire JSON; - reads standard input
    file: PathBuf,
    /// Cards turned at a time
    #[arg(long, value_parser = DRAWS.to_vec(), default_value = DRAWS[0])]
    draw: String,
    /// vegas limits the passes through the stock
    #[arg(long, value_parser = SCORINGS.to_vec(), default_value = SCORINGS[0], ignore_case = true)]
    scoring: String,
    /// Answer "unknown" after this many milliseconds on one deal
    #[arg(long, value_name = "N", default_value_t = 5000)]
    limit_ms: u64,
    /// Deals to solve at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Write one JSON object for each deal
    #[arg(long)]
    json: bool,
}

fn run(matches: &ArgMatches, out: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { file, draw, scoring, limit_ms, threads, json } = Arguments::from_arg_matches(matches)?;
    let variant = Klondike::new(&Options::of(&[("draw", &draw), ("scoring", &scoring)]), 0)?.table.variant;
    let bytes = read_input(&file, formats::SIZE_LIMIT).map_err(|error| Failure::in_file(&file, error))?;
    let text = text::decode(&bytes);
    // What looks like no format is read as deal lines, which at least names the first word that is not a card.
    let deals = || formats::read(&text).unwrap_or_else(|| Box::new(formats::line::parse(&text).take(1)));
    let total = deals().count();
    if total == 0 {
        return Err(Failure::in_file(&file, "has no deals"));
    }

    let limit = TimeLimit::new(Duration::from_millis(limit_ms))?;
    let (pool, progress) = (thread_pool(threads)?, progress_bar(total as u64));
    let judge = |deal: Result<Deal, FormatError>| {
        let verdict = deal.map(|deal| solve_until(&Table::new(&deal, variant), &limit.start()));
        progress.inc(1);
        verdict
    };
    let (mut deals, mut any_bad) = (deals().peekable(), false);
    while deals.peek().is_some() {
        let batch: Vec<_> = deals.by_ref().take(BATCH * pool.current_num_threads()).collect();
        let verdicts: Vec<_> = pool.install(|| batch.into_par_iter().with_max_len(1).map(judge).collect());
        for verdict in verdicts {
            if let Err(error) = &verdict {
                progress.suspend(|| complain(Failure::in_file(&file, error)));
                any_bad = true;
            }
            progress.suspend(|| if json { write_json(&verdict, out) } else { write_text(&verdict, out) })?;
        }
    }
    if any_bad { Err(Failure::Reported(2)) } else { Ok(()) }
}

fn spelled(plays: &[Play]) -> Vec<String> {
    plays.iter().map(Play::to_string).collect()
}

/// A deal that cannot be read has its line too, so that the lines still match the deals.
fn write_json(verdict: &Result<Verdict, FormatError>, out: &mut dyn Write) -> io::Result<()> {
    let object = match verdict {
        Ok(Verdict::Won(plays)) => json!({ "verdict": "won", "moves": spelled(plays) }),
        Ok(Verdict::Lost) => json!({ "verdict": "lost" }),
        Ok(Verdict::Unknown) => json!({ "verdict": "unknown" }),
        Err(error) => json!({ "error": error.to_string() }),
    };
    writeln!(out, "{object}")
}

fn write_text(verdict: &Result<Verdict, FormatError>, out: &mut dyn Write) -> io::Result<()> {
    match verdict {
        Ok(Verdict::Won(plays)) => {
            writeln!(out, "won in {}: {}", counted(plays.len(), "move"), spelled(plays).join(", "))
        }
        Ok(Verdict::Lost) => writeln!(out, "lost"),
        Ok(Verdict::Unknown) => writeln!(out, "unknown"),
        Err(_) => Ok(()),
    }
}
