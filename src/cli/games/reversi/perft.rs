//! `reversi perft`.

use std::io::Write;

use clap::{ArgMatches, Args, FromArgMatches, value_parser};

use crate::cli::tool::Failure;
use crate::games::reversi::advisor::board::Board;
use crate::games::reversi::advisor::perft::perft;

/// Count the ways to play the first moves, to check and time the move generator
#[derive(Args)]
pub struct Arguments {
    /// How many plies; a pass is one. Each takes about nine times as long as the one before
    #[arg(value_parser = value_parser!(u32).range(0..=20))]
    depth: u32,
}

pub fn run(arguments: &ArgMatches, out: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { depth } = Arguments::from_arg_matches(arguments)?;
    for depth in depth.min(1)..=depth {
        writeln!(out, "depth {depth}: {}", perft(Board::START, depth))?;
    }
    Ok(())
}
