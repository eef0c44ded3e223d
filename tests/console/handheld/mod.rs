//! The handheld screen, fingers and gamepads.

mod fingers;
mod klondike;
mod mines;
mod outline;
mod pads;
mod pages;
mod reversi;
mod snake;
