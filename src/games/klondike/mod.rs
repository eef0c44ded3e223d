//! The Klondike cartridge.

pub mod advisor;
pub mod formats;
pub mod rules;
pub mod tools;
