//! Each game's own subcommands.

pub mod klondike;
pub mod mines;
pub mod reversi;

use super::tool::Tool;

pub static TOOLS: &[&[Tool]] = &[mines::TOOLS, reversi::TOOLS, klondike::TOOLS];
