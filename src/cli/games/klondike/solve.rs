//! `klondike solve`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, FromArgMatches};
use rayon::prelude::*;
use serde_json::json;

use crate::cli::outlet::Outlet;
use crate::cli::position::{Frame, Source};
use crate::cli::tool::{Failure, complain, progress_bar, thread_pool, time_limit};
use crate::console::{Budget, Cancel, FormatError, Options, Rules};
use crate::games::klondike::KlondikeView;
use crate::games::klondike::advisor::{Verdict, solve};
use crate::games::klondike::formats;
use crate::games::klondike::rules::{DRAWS, Klondike, Play, SCORINGS, Table};
use crate::text::{self, counted};

/// Deals are solved this many at a time for each thread, so that they come out in order and without a long wait.
const BATCH: usize = 64;

/// Say whether deals can be won, and how
#[derive(Args)]
pub struct Arguments {
    /// Deal lines, another program's deals, or a tape; - reads standard input
    file: PathBuf,
    #[command(flatten)]
    frame: Frame,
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

pub fn run(matches: &ArgMatches, out: &mut dyn Write) -> Result<(), Failure> {
    let arguments @ Arguments { file, draw, scoring, frame, .. } = &Arguments::from_arg_matches(matches)?;
    let asked = Options::of(&[("draw", draw), ("scoring", scoring)]);
    let variant = Klondike::new(&asked, 0)?.table.variant;
    frame.read::<KlondikeView>(file, formats::SIZE_LIMIT, |source| match source {
        Source::Game(game) => {
            let (own, is_given) = (game.options(), |name| matches.value_source(name) == Some(ValueSource::CommandLine));
            let differs =
                |&(name, value): &(&str, &str)| !own.get(name).unwrap_or_default().eq_ignore_ascii_case(value);
            match asked.iter().filter(differs).find(|&(name, _)| is_given(name)) {
                Some((name, value)) => Err(Failure::in_file(file, format!("is not a game with --{name} {value}"))),
                None => solve_all(std::iter::once(Ok(game.table)), 1, arguments, out),
            }
        }
        Source::File(bytes) => {
            let text = text::decode(&bytes);
            // What looks like no format is read as deal lines, which at least names the first word that is not a card.
            let deals = || formats::read(&text).unwrap_or_else(|| Box::new(formats::deals(&text).take(1)));
            solve_all(deals().map(|deal| Ok(Table::new(&deal?, variant))), deals().count(), arguments, out)
        }
    })
}

fn solve_all(
    tables: impl Iterator<Item = Result<Table, FormatError>>,
    total: usize,
    arguments: &Arguments,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let &Arguments { ref file, limit_ms, threads, json, .. } = arguments;
    if total == 0 {
        return Err(Failure::in_file(file, "has no deals"));
    }

    let start_clock = time_limit(Duration::from_millis(limit_ms))?;
    let (pool, progress) = (thread_pool(threads)?, progress_bar(total as u64));
    // A win that is found in time is shortened in full.
    let never = Cancel::default();
    let judge = |deal: Result<Table, FormatError>| {
        let verdict = deal.map(|table| solve(&table, Budget::new(u64::MAX, &start_clock()), &never));
        progress.inc(1);
        verdict
    };
    let (mut deals, mut any_bad, mut out) = (tables.peekable(), false, Outlet::new(out));
    while deals.peek().is_some() {
        // Once nobody reads the verdicts, only the bad deals matter, for the exit status.
        let matters = |deal: &Result<Table, FormatError>| deal.is_err() || !out.is_closed();
        let batch: Vec<_> = deals.by_ref().filter(matters).take(BATCH * pool.current_num_threads()).collect();
        let verdicts: Vec<_> = pool.install(|| batch.into_par_iter().with_max_len(1).map(judge).collect());
        for verdict in verdicts {
            match verdict {
                Ok(verdict) => progress.suspend(|| writeln!(out, "{}", describe(&verdict, json)))?,
                Err(error) => {
                    progress.suspend(|| complain(Failure::in_file(file, &error)));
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
