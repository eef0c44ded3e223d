//! Klondike's own command, `klondike solve`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use rayon::prelude::*;
use serde_json::json;

use super::advisor::{Verdict, solve};
use super::formats;
use super::rules::{DRAWS, Deal, Klondike, Play, SCORINGS, Table};
use crate::cli::outlet::Outlet;
use crate::cli::tool::{Failure, Tool, complain, progress_bar, read_input, thread_pool, time_limit};
use crate::console::text::{self, counted};
use crate::console::{Budget, Cancel, FormatError, Options, Rules};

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

    let start_clock = time_limit(Duration::from_millis(limit_ms))?;
    let (pool, progress) = (thread_pool(threads)?, progress_bar(total as u64));
    // A win that is found in time is shortened in full.
    let never = Cancel::default();
    let judge = |deal: Result<Deal, FormatError>| {
        let verdict =
            deal.map(|deal| solve(&Table::new(&deal, variant), Budget::new(u64::MAX, &start_clock()), &never));
        progress.inc(1);
        verdict
    };
    let (mut deals, mut any_bad, mut out) = (deals().peekable(), false, Outlet::new(out));
    while deals.peek().is_some() {
        // Once nobody reads the verdicts, only the bad deals matter, for the exit status.
        let matters = |deal: &Result<Deal, FormatError>| deal.is_err() || !out.is_closed();
        let batch: Vec<_> = deals.by_ref().filter(matters).take(BATCH * pool.current_num_threads()).collect();
        let verdicts: Vec<_> = pool.install(|| batch.into_par_iter().with_max_len(1).map(judge).collect());
        for verdict in verdicts {
            match verdict {
                Ok(verdict) => progress.suspend(|| writeln!(out, "{}", describe(&verdict, json)))?,
                Err(error) => {
                    progress.suspend(|| complain(Failure::in_file(&file, &error)));
                    // It has its line too, so that the lines still match the deals.
                    if json {
                        progress.suspend(|| writeln!(out, "{}", json!({ "error": error.to_string() })))?;
                    }
                    any_bad = true;
                }
            }
        }
    }
    if any_bad { Err(Failure::Reported(2)) } else { Ok(()) }
}

fn describe(verdict: &Verdict, json: bool) -> String {
    let Verdict::Won(plays) = verdict else {
        let word = if *verdict == Verdict::Lost { "lost" } else { "unknown" };
        return if json { json!({ "verdict": word }).to_string() } else { word.to_owned() };
    };
    let moves: Vec<String> = plays.iter().map(Play::to_string).collect();
    if json {
        return json!({ "verdict": "won", "moves": moves }).to_string();
    }
    format!("won in {}: {}", counted(moves.len(), "move"), moves.join(", "))
}
