//! `mines generate`: the layouts that games would have, one a line.

use std::io::Write;
use std::num::NonZeroUsize;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use rayon::prelude::*;

use crate::cli::flags::{flags, options_from};
use crate::cli::tool::{Failure, Tool, progress_bar, thread_pool};
use crate::console::{Cancel, Rng, Rules};
use crate::games::mines::advisor::{NoBoard, board_for};
use crate::games::mines::manifest::MANIFEST;
use crate::games::mines::rules::{Layout, Mines};
use crate::text::whole_number;

pub const TOOL: Tool =
    Tool { game: "mines", command: || Arguments::augment_args(Command::new("generate")).args(flags(&MANIFEST)), run };

/// Boards are made this many at a time for each thread, so that they come out in order and without a long wait.
const BATCH: u64 = 64;

/// Write layouts, one a line, as the move `lay` spells them
#[derive(Args)]
struct Arguments {
    /// How many layouts
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Layout i, from 0, is that of the game with seed S + i
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The cell that is opened first: its column and row, from 0
    #[arg(long, value_name = "X,Y", value_parser = place)]
    start: (usize, usize),
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

fn place(text: &str) -> Result<(usize, usize), &'static str> {
    let place = text.split_once(',').and_then(|(x, y)| whole_number(x.trim()).zip(whole_number(y.trim())));
    place.map(|(x, y)| (x as usize, y as usize)).ok_or("give a column and a row, such as 3,4")
}

fn run(matches: &ArgMatches, out: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { count, seed, start: (x, y), threads } = Arguments::from_arg_matches(matches)?;
    let game = Mines::new(&options_from(&MANIFEST, matches), seed)?;
    let off_board =
        || Failure::Bad(format!("--start {x},{y} is off the {}x{} board", game.grid.width, game.grid.height));
    let start = game.grid.cell(x, y).ok_or_else(off_board)?;

    let (pool, progress) = (thread_pool(threads)?, progress_bar(count));
    let mut done = 0;
    while done < count {
        // The first batches are small, so that options that allow no board are soon reported.
        let batch = (BATCH * pool.current_num_threads() as u64).min(done + 1).min(count - done);
        let seeds: Vec<u64> = (done..done + batch).map(|index| seed.wrapping_add(index)).collect();
        let layouts: Vec<_> = pool.install(|| seeds.par_iter().map(|&seed| layout(&game, start, seed)).collect());
        for (seed, layout) in seeds.iter().zip(layouts) {
            let layout = layout.map_err(|cause| Failure::Bad(format!("seed {seed}: {cause}")))?;
            progress.suspend(|| writeln!(out, "{layout}"))?;
        }
        progress.inc(batch);
        done += batch;
    }
    Ok(())
}

fn layout(game: &Mines, start: usize, seed: u64) -> Result<Layout, NoBoard> {
    if game.no_guess {
        board_for(game, start, seed, &Cancel::default())
    } else {
        Ok(Layout::random(game.grid, game.mines, start, game.opening, &mut Rng::new(seed)))
    }
}
