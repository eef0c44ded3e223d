//! Reversi's own subcommands.

mod gtp;
mod perft;
mod solve;

#[cfg(feature = "internals")]
pub use solve::threads_of_pool;

use clap::{Args, Command};

use crate::cli::tool::Tool;

pub const TOOLS: &[Tool] = &[
    Tool { game: "reversi", command: || solve::Arguments::augment_args(Command::new("solve")), run: solve::run },
    Tool { game: "reversi", command: || perft::Arguments::augment_args(Command::new("perft")), run: perft::run },
    Tool { game: "reversi", command: || gtp::Arguments::augment_args(Command::new("gtp")), run: gtp::run },
];
