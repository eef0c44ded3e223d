//! Klondike's own subcommands.

mod deal;
mod solve;

use clap::{Args, Command};

use crate::cli::tool::Tool;

pub const TOOLS: &[Tool] = &[
    Tool { game: "klondike", command: || solve::Arguments::augment_args(Command::new("solve")), run: solve::run },
    Tool { game: "klondike", command: || deal::Arguments::augment_args(Command::new("deal")), run: deal::run },
];
