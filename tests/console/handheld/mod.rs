//! The handheld screen, fingers and gamepads.

mod klondike;
mod mines;
mod reversi;
mod snake;
