//! `klondike deal`.

use std::io::Write;

use clap::{ArgMatches, Args, FromArgMatches};

use crate::cli::tool::Failure;
use crate::games::klondike::formats::numbered;

/// Spell out another program's numbered deal
#[derive(Args)]
pub struct Arguments {
    /// Such as pysolfc:12345 or kpat:24
    #[arg(value_name = "FAMILY:NUMBER")]
    deal: String,
}

pub fn run(matches: &ArgMatches, out: &mut dyn Write) -> Result<(), Failure> {
    let deal = numbered::parse(&Arguments::from_arg_matches(matches)?.deal).map_err(Failure::Bad)?;
    Ok(writeln!(out, "{deal}")?)
}
