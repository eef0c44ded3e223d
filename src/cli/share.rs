//! `beepcade share`.

use std::io::Write;

use super::input::Input;
use super::tool::Failure;
use super::{frame_on, hold_to_checks};
use crate::console::Cartridge;
use crate::tape::{Gestures, code};

#[derive(clap::Args)]
pub struct Share {
    #[command(flatten)]
    input: Input,
    /// Make a link to the browser's console at this address
    #[arg(long, value_name = "URL")]
    page: Option<String>,
    /// Have it open at this frame
    #[arg(long, value_name = "N")]
    frame: Option<u32>,
    /// Invite a friend to play the board, with this result to beat
    #[arg(long, conflicts_with = "frame")]
    challenge: bool,
}

impl Share {
    pub fn run(&self, cartridges: &'static [Cartridge], out: &mut dyn Write) -> Result<(), Failure> {
        let tape = self.input.open(cartridges, Gestures::Kept)?;
        frame_on(&self.input.path, &tape, "--frame", self.frame)?;
        let code = if self.challenge { tape.challenge_code() } else { tape.share(self.frame) };
        writeln!(out, "{}", self.page.as_ref().map(|page| code::link(page, &code)).unwrap_or(code))?;
        hold_to_checks(&self.input.path, &tape, tape.last_frame())
    }
}
