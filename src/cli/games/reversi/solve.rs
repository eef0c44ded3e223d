//! `reversi solve`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgMatches, Args, FromArgMatches};
use rayon::prelude::*;
use serde_json::json;

use crate::cli::outlet::Outlet;
use crate::cli::position::{Frame, Source};
use crate::cli::tool::{Failure, complain, thread_pool, ticking_bar, time_limit};
use crate::console::Cancel;
use crate::games::reversi::ReversiView;
use crate::games::reversi::advisor::{Solution, Threads, Unfinished, board_of, try_to_solve};
use crate::games::reversi::formats::obf;
use crate::text::decode;

/// The hardest of the FFO positions 40 to 59 has 34 empty squares.
const HOPELESS_EMPTIES: u32 = 36;

/// Find the exact score and a best move of each position in an OBF file
#[derive(Args)]
pub struct Arguments {
    /// One position a line, a tape, or - for standard input. The time about triples with each empty square
    file: PathBuf,
    #[command(flatten)]
    frame: Frame,
    /// Give up on a position after this many milliseconds [default: never]
    #[arg(long, value_name = "N")]
    limit_ms: Option<u64>,
    /// Threads that share each position [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Write one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &ArgMatches, out: &mut dyn Write) -> Result<(), Failure> {
    let arguments = Arguments::from_arg_matches(arguments)?;
    arguments.frame.read::<ReversiView>(&arguments.file, obf::SIZE_LIMIT, |source| match source {
        Source::Game(game) => solve_all(&obf::write(game.position()), &arguments, out),
        Source::File(bytes) => solve_all(&decode(&bytes), &arguments, out),
    })
}

fn solve_all(text: &str, arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let &Arguments { ref file, limit_ms, threads, json, .. } = arguments;
    let count = obf::positions(text).count();
    if count == 0 {
        return Err(Failure::in_file(file, "holds no position"));
    }
    let (pool, bar) = (thread_pool(threads)?, ticking_bar(count as u64));
    let start_clock = limit_ms.map(|limit| time_limit(Duration::from_millis(limit))).transpose()?;
    let (mut outcome, mut out) = (Ok(()), Outlet::new(out));
    for (number, position) in (1..).zip(obf::positions(text)) {
        match position {
            // Once nobody reads the scores, only the bad lines matter, for the exit status.
            Ok(_) if out.is_closed() => {}
            Ok((position, has_moves)) => {
                if has_moves {
                    let problem = format!("position {number} is solved without the moves after it; import plays those");
                    bar.suspend(|| complain(format!("warning: {}", Failure::in_file(file, problem))));
                }
                let empties = board_of(&position).empties();
                if limit_ms.is_none() && empties >= HOPELESS_EMPTIES && position.settled().can_move() {
                    let problem = format!(
                        "position {number} has {empties} empty squares, so its search may never end; \
                         --limit-ms N gives up after N milliseconds"
                    );
                    bar.suspend(|| complain(format!("warning: {}", Failure::in_file(file, problem))));
                }
                bar.set_message(format!("searching {empties} empty squares"));
                let time_up = start_clock.as_ref().map_or_else(Cancel::default, |start| start());
                let solution = pool.install(|| try_to_solve(&position, threads_of_pool(), &time_up));
                bar.suspend(|| writeln!(out, "{}", describe(number, solution, json)))?;
            }
            Err(error) => {
                bar.suspend(|| complain(Failure::in_file(file, &error)));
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

fn describe(number: usize, solution: Result<Solution, Unfinished>, json: bool) -> String {
    let Solution { score, square, is_over, nodes } = match solution {
        Ok(solution) => solution,
        Err(Unfinished { nodes }) if json => return json!({ "score": null, "move": null, "nodes": nodes }).to_string(),
        Err(Unfinished { nodes }) => return format!("{number:>3}  unknown  {nodes:>12} nodes"),
    };
    let played = square.map(|square| square.to_string()).or_else(|| (!is_over).then(|| "pass".to_owned()));
    if json {
        return json!({ "score": score, "move": played, "nodes": nodes }).to_string();
    }
    format!("{number:>3}  {:<4} {score:+3} {nodes:>12} nodes", played.as_deref().unwrap_or("over"))
}
