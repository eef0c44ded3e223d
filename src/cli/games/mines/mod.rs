//! Minesweeper's own commands.

mod analyze;
mod generate;

use crate::cli::tool::Tool;

pub const TOOLS: &[Tool] = &[analyze::TOOL, generate::TOOL];
