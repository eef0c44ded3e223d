//! Minesweeper's own commands.

mod analyze;
mod generate;

use crate::console::Tool;

pub const TOOLS: &[Tool] = &[analyze::TOOL, generate::TOOL];
