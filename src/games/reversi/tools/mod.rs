//! Reversi's own subcommands.

mod gtp;
mod perft;
mod solve;

use clap::{Args, Command};

use crate::console::Tool;

pub const TOOLS: &[Tool] = &[
    Tool { command: || solve::Arguments::augment_args(Command::new("solve")), run: solve::run },
    Tool { command: || perft::Arguments::augment_args(Command::new("perft")), run: perft::run },
    Tool { command: || gtp::Arguments::augment_args(Command::new("gtp")), run: gtp::run },
];
