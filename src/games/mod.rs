//! The cartridges. This is the one place that names them all.

pub mod klondike;
pub mod mines;
pub mod reversi;
pub mod snake;

use crate::console::Cartridge;

/// Each game's own subcommands.
#[cfg(not(target_family = "wasm"))]
pub static TOOLS: &[&[crate::cli::tool::Tool]] = &[mines::tools::TOOLS, reversi::tools::TOOLS, klondike::tools::TOOLS];

/// In their order on the shelf.
pub static CARTRIDGES: &[Cartridge] = &[
    Cartridge::of::<snake::SnakeView, snake::advisor::Pilot>().with_sibling(&snake::duel::CARTRIDGE),
    Cartridge::of::<mines::MinesView, mines::MinesAdvisor>(),
    Cartridge::of::<reversi::ReversiView, reversi::ReversiAdvisor>(),
    Cartridge::of::<klondike::KlondikeView, klondike::advisor::Guide>(),
];
