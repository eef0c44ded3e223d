//! A retro console with Snake, Minesweeper, Reversi and Klondike, where every game is on tape.
//!
//! The stable interface is the command line, the tape format and the JSON. `docs/architecture.md` maps the code.

mod console;
mod games;

/// For this package's own tests, benchmarks and examples. It may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! expose {
        ($($name:ident),*) => { $(pub mod $name { pub use crate::$name::*; })* };
    }
    expose!(console, games);
}
