//! A retro console with Snake, Minesweeper, Reversi and Klondike, where every game is on tape.
//!
//! The stable interface is the command line, the tape format and the JSON. `docs/architecture.md` maps the code.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports, reason = "what only the commands use"))]

// It comes first, so that the others have its macros.
#[macro_use]
mod text;

#[cfg(not(target_family = "wasm"))]
mod cli;
mod console;
mod export;
mod games;
#[cfg(not(target_family = "wasm"))]
mod host;
mod room;
mod shell;
mod store;
mod tape;
mod tour;
mod ui;
mod video;
#[cfg(target_family = "wasm")]
#[cfg_attr(thinker, path = "web/thinker.rs")]
mod web;

/// Runs the `beepcade` command with this process's arguments.
#[cfg(not(target_family = "wasm"))]
pub fn main() -> std::process::ExitCode {
    cli::run(games::CARTRIDGES, cli::games::TOOLS, std::env::args_os())
}

/// For this package's own tests, benchmarks and examples. It may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! expose {
        ($($name:ident),*) => { $(pub mod $name { pub use crate::$name::*; })* };
    }
    expose!(cli, console, export, games, host, room, shell, store, tape, text, tour, ui, video);
}
