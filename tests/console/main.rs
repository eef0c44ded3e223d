//! The console as a whole, without a window.

#[path = "../support/mod.rs"]
mod support;

mod command_line;
mod controls;
mod golden;
mod pictures;
mod platform;
mod properties;
mod readers;
mod rules;
mod shell;
mod tapes;
