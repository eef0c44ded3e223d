//! The cartridges. This is the one place that names them all.

pub mod klondike;
pub mod mines;
pub mod reversi;
pub mod snake;

use crate::cli::tool::Tool;
use crate::console::Cartridge;

/// Each game's own subcommands.
pub static TOOLS: &[&[Tool]] = &[mines::tools::TOOLS, reversi::tools::TOOLS, klondike::tools::TOOLS];

/// In their order on the shelf.
pub static CARTRIDGES: &[Cartridge] = &[
    Cartridge::of::<snake::SnakeView>(),
    Cartridge::of::<mines::MinesView>(),
    Cartridge::of::<reversi::ReversiView>(),
    Cartridge::of::<klondike::KlondikeView>(),
];
