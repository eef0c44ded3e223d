//! `reversi solve`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{ArgMatches, Args, FromArgMatches};
use rayon::prelude::*;
use serde_json::json;

use crate::cli::tool::{Failure, complain, progress_bar, read_input, thread_pool};
use crate::console::Cancel;
use crate::console::text::decode;
use crate::games::reversi::advisor::{Solution, Threads, solve};
use crate::games::reversi::formats::obf;

/// Find the exact score and a best move of each position in an OBF file
#[derive(Args)]
pub struct Arguments {
    /// One position a line, or - for standard input. The time about triples with each empty square
    file: PathBuf,
    /// Threads that share each position [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Write one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &ArgMatches, out: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { file, threads, json } = Arguments::from_arg_matches(arguments)?;
    let bytes = read_input(&file, obf::SIZE_LIMIT).map_err(|error| Failure::in_file(&file, error))?;
    let text = decode(&bytes);
    let count = obf::positions(&text).count();
    if count == 0 {
        return Err(Failure::in_file(&file, "holds no position"));
    }
    let (pool, bar) = (thread_pool(threads)?, progress_bar(count as u64));
    let mut outcome = Ok(());
    for (number, position) in (1..).zip(obf::positions(&text)) {
        match position {
            Ok(position) => {
                let solution = pool.install(|| solve(&position, threads_of_pool(), &Cancel::default()));
                let solution = solution.ok_or_else(|| Failure::in_file(&file, "the search was stopped"))?;
                bar.suspend(|| writeln!(out, "{}", describe(number, solution, json)))?;
            }
            Err(error) => {
                bar.suspend(|| complain(Failure::in_file(&file, &error)));
                if json {
                    writeln!(out, "{}", json!({ "error": error.to_string() }))?;
                }
                outcome = Err(Failure::Reported(2));
            }
        }
        bar.inc(1);
    }
    outcome
}

/// The threads of the pool that this is called in, if it has several.
pub fn threads_of_pool() -> Option<Threads> {
    let run: Threads = |most, job| (0..most.min(rayon::current_num_threads())).into_par_iter().for_each(|_| job());
    (rayon::current_num_threads() > 1).then_some(run)
}

fn describe(number: usize, Solution { score, square, is_over, nodes }: Solution, json: bool) -> String {
    let played = square.map(|square| square.to_string()).or_else(|| (!is_over).then(|| "pass".to_owned()));
    if json {
        return json!({ "score": score, "move": played, "nodes": nodes }).to_string();
    }
    format!("{number:>3}  {:<4} {score:+3} {nodes:>12} nodes", played.as_deref().unwrap_or("over"))
}
