//! The cartridges.

pub mod klondike;
pub mod mines;
pub mod reversi;
pub mod snake;
