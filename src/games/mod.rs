//! The cartridges. This is the one place that names them all.

pub mod klondike;
pub mod mines;
pub mod reversi;
pub mod snake;

use crate::console::Cartridge;

/// In their order on the shelf.
pub static CARTRIDGES: &[Cartridge] = &[
    Cartridge::of::<snake::SnakeView, snake::advisor::Pilot>()
        .with_siblings(&[&snake::duel::CARTRIDGE, &snake::maze::CARTRIDGE]),
    Cartridge::of::<mines::MinesView, mines::MinesAdvisor>(),
    Cartridge::of::<reversi::ReversiView, reversi::ReversiAdvisor>(),
    Cartridge::of::<klondike::KlondikeView, klondike::advisor::Guide>(),
];
