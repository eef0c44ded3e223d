//! Reversi's own subcommands.

mod deadline;
mod gtp;
mod nboard;
mod perft;
mod solve;

#[cfg(feature = "internals")]
pub use solve::threads_of_pool;

use std::io::{self, BufRead, Read};

use clap::{Args, Command};

use crate::cli::tool::Tool;

pub const TOOLS: &[Tool] = &[
    Tool { game: "reversi", command: || solve::Arguments::augment_args(Command::new("solve")), run: solve::run },
    Tool { game: "reversi", command: || perft::Arguments::augment_args(Command::new("perft")), run: perft::run },
    Tool { game: "reversi", command: || gtp::Arguments::augment_args(Command::new("gtp")), run: gtp::run },
    Tool { game: "reversi", command: || nboard::Arguments::augment_args(Command::new("nboard")), run: nboard::run },
];

/// The next line of a protocol. Of one that is too long, only enough is kept to show that it is.
fn read_line(input: &mut impl BufRead, limit: usize) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.take(limit as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > limit && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then_some(line))
}
