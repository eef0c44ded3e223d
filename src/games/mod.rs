//! The cartridges. This is the one place that names them all.

pub mod klondike;
pub mod mines;
pub mod reversi;
pub mod snake;

use crate::console::Slot;

/// In their order on the shelf.
pub static SLOTS: &[Slot] = &[
    Slot::of::<snake::SnakeCartridge>(),
    Slot::of::<mines::MinesCartridge>(),
    Slot::of::<reversi::ReversiCartridge>(),
    Slot::of::<klondike::KlondikeCartridge>(),
];
