//! The command line. `docs/commands.md` describes it.
#![expect(clippy::disallowed_methods, clippy::disallowed_types, reason = "a command has the machine to itself")]

pub mod autoplay;
mod drills;
mod export;
pub mod flags;
pub mod games;
mod import;
mod input;
mod install;
mod invite;
mod join;
mod library;
pub mod outlet;
mod output;
pub mod position;
mod review;
mod serve;
mod share;
mod stamp;
mod terminal;
pub mod tool;
mod tour;
mod verify;
mod window;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};
use flags::{flags, options_from};
use outlet::{Outlet, is_closed_pipe};
use terminal::Terminal;
use tool::{Failure, Tool, complain};

use crate::console::{Cartridge, FormatError};
use crate::host::{files, return_large_blocks};
use crate::tape::{self, FailedCheck, Gestures, Reading, Tape};

const FAILED_CHECK: u8 = 1;
const BAD_INPUT: u8 = 2;
/// From this size on, what the allocator would keep for reuse matters more than the time that reuse saves.
const LARGE_TAPE_BYTES: usize = 8 << 20;

/// The commands that every console has, whatever its cartridges.
#[derive(Subcommand)]
enum Common {
    /// Watch a tape in the window
    Replay(window::Replay),
    /// Play tapes without a window, and hold them to their checks
    Verify(verify::Verify),
    /// Make the checks of an edited tape anew, and mark it as assisted
    Stamp(stamp::Stamp),
    /// Turn a tape into a PNG, a GIF, a WAV, a video or a community's format
    Export(export::Export),
    /// Turn a community's file into a tape
    Import(import::Import),
    /// Give the coach's findings on a tape
    Review(review::Review),
    /// List the drills that these tapes' mistakes make
    Drills(drills::Drills),
    /// Give a tape's share code, or a link to it
    Share(share::Share),
    /// List the library's tapes, newest first
    Library(library::List),
    /// Give the records, over the games that count
    Stats(library::Stats),
    /// List the tour's stages, with the medals won
    Tour(tour::Tour),
    /// Run a relay for rooms, and serve the page
    Serve(serve::Serve),
    /// Take the next seat in a room
    Join(join::Join),
    /// Print the completions for a shell
    Completions(install::Completions),
    /// Print the man page
    Man,
    /// Install a desktop entry and an icon
    Desktop(install::Desktop),
}

fn command(cartridges: &'static [Cartridge], tools: &[&[Tool]]) -> Command {
    let game = |cartridge: &Cartridge| {
        let manifest = cartridge.manifest;
        let autoplay = cartridge.usual_ruleset().autopilot.as_ref().map(|autopilot| {
            autoplay::Autoplay::command(autopilot).args(flags(manifest)).about("Let the computer play without a window")
        });
        window::Game::augment_args(Command::new(manifest.name))
            .about(format!("Play {}", manifest.title))
            .args(flags(manifest))
            .args_conflicts_with_subcommands(true)
            .subcommands(autoplay)
            .subcommands(tools_of(cartridge, tools).map(|tool| (tool.command)()))
    };
    let root = window::Start::augment_args(Command::new("beepcade")).subcommands(cartridges.iter().map(game));
    let root =
        Common::augment_subcommands(root).mut_subcommand("import", |own| own.args(import::Import::flags(cartridges)));
    root.subcommand(invite::Invite::command(cartridges))
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
}

fn tools_of<'a>(cartridge: &Cartridge, tools: &[&'a [Tool]]) -> impl Iterator<Item = &'a Tool> {
    tools.iter().copied().flatten().filter(|tool| tool.game == cartridge.manifest.name)
}

/// Runs the console with these cartridges.
pub fn run(
    cartridges: &'static [Cartridge],
    tools: &[&[Tool]],
    arguments: impl IntoIterator<Item = OsString>,
) -> ExitCode {
    let mut stdout = io::stdout().lock();
    let out: &mut dyn Write = if stdout.is_terminal() { &mut Terminal::new(stdout) } else { &mut stdout };
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    // A bare word that is no file is a command, and clap names the one that a mistyped one is like.
    let is_word = |word: &OsString| word.to_str().is_some_and(|word| word.chars().all(char::is_alphabetic));
    let is_command = arguments.get(1).is_some_and(|first| is_word(first) && !Path::new(first).is_file());
    let root = command(cartridges, tools);
    let root = if is_command { root.mut_arg("file", |file| file.long("file").hide(true)) } else { root };
    let result = match root.try_get_matches_from(arguments) {
        Ok(matches) => dispatch(cartridges, tools, &matches, out),
        Err(error) if error.use_stderr() => Err(Failure::Bad(in_one_line(&error))),
        Err(help) => help.print().map_err(Failure::from),
    };
    match result.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(Failure::Reported(status)) => ExitCode::from(status),
        Err(failure) => {
            complain(failure);
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn dispatch(
    cartridges: &'static [Cartridge],
    tools: &[&[Tool]],
    matches: &ArgMatches,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let start = window::Start::from_arg_matches(matches)?;
    let flags = start.flags;
    let Some((name, arguments)) = matches.subcommand() else {
        return start.run(cartridges);
    };
    if let Some(file) = &start.file {
        return Err(Failure::in_file(file, format!("a file cannot stand before the command {name}")));
    }
    if let Some(cartridge) = Cartridge::find(cartridges, name) {
        let options = |arguments| options_from(cartridge.manifest, arguments);
        let Some((name, arguments)) = arguments.subcommand() else {
            return window::Game::from_arg_matches(arguments)?.run(cartridges, cartridge, &options(arguments), flags);
        };
        return match tools_of(cartridge, tools).find(|tool| (tool.command)().get_name() == name) {
            Some(tool) => (tool.run)(arguments, out),
            None => autoplay::Autoplay::from_arg_matches(arguments)?.run(cartridge, &options(arguments), out),
        };
    }
    if name == "invite" {
        return invite::Invite::run(arguments, cartridges, out);
    }
    match Common::from_arg_matches(matches)? {
        Common::Serve(serve) => serve.run(cartridges, &mut Outlet::new(out)),
        Common::Join(join) => join.run(cartridges, flags, &mut Outlet::new(out)),
        Common::Replay(replay) => replay.run(cartridges, flags),
        Common::Verify(verify) => verify.run(cartridges, &mut Outlet::new(out)),
        Common::Stamp(stamp) => stamp.run(cartridges, out),
        Common::Export(export) => export.run(cartridges, out),
        Common::Import(import) => import.run(cartridges, arguments, out),
        Common::Review(review) => review.run(cartridges, &mut Outlet::new(out)),
        Common::Drills(drills) => drills.run(cartridges, &mut Outlet::new(out)),
        Common::Share(share) => share.run(cartridges, &mut Outlet::new(out)),
        Common::Library(list) => list.run(cartridges, out),
        Common::Stats(stats) => stats.run(cartridges, out),
        Common::Tour(tour) => tour.run(cartridges, &mut Outlet::new(out)),
        Common::Completions(completions) => completions.run(command(cartridges, tools), out),
        Common::Man => install::man_page(command(cartridges, tools), out),
        Common::Desktop(desktop) => desktop.run(&mut Outlet::new(out)),
    }
}

/// clap's cause and tip, without its usage and its blank lines.
fn in_one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let is_cause = |line: &&str| !line.starts_with("Usage:") && !line.starts_with("For more information");
    let lines: Vec<&str> = text.lines().take_while(is_cause).map(str::trim).filter(|line| !line.is_empty()).collect();
    lines.join(" ").trim_start_matches("error: ").replace(" tip: ", "; ")
}

/// Reads a tape, and passes on any warning.
fn load(path: &Path, cartridges: &'static [Cartridge], gestures: Gestures) -> Result<Tape, Failure> {
    accept(path, tape::read(&read_tape_input(path)?, cartridges, gestures))
}

/// A file's bytes, or the code that stands in place of its name.
fn read_tape_input(path: &Path) -> Result<Vec<u8>, Failure> {
    let code = files::is_code(path).then(|| Ok(path.as_os_str().as_encoded_bytes().to_vec()));
    let bytes = code.unwrap_or_else(|| tool::read_input(path, tape::MAX_BYTES));
    let bytes = bytes.inspect(|bytes| _ = (bytes.len() >= LARGE_TAPE_BYTES).then(return_large_blocks));
    bytes.map_err(|error| Failure::in_file(path, error))
}

fn accept(path: &Path, reading: Result<Reading, FormatError>) -> Result<Tape, Failure> {
    let reading = reading.map_err(|error| Failure::in_file(path, error))?;
    if let Some(warning) = reading.warning {
        warn(path, warning);
    }
    Ok(reading.tape)
}

fn warn(path: &Path, warning: impl std::fmt::Display) {
    complain(format!("warning: {}: {warning}", files::shown(path)));
}

/// Names a failed check, for a command that has done its work all the same.
fn hold_to_checks(path: &Path, tape: &Tape, last_frame: u32) -> Result<(), Failure> {
    name_failed_check(path, tape::verify(tape, last_frame, |_, _| {}).failed)
}

fn name_failed_check(path: &Path, failed: Option<FailedCheck>) -> Result<(), Failure> {
    let Some(failed) = failed else { return Ok(()) };
    complain(Failure::in_file(path, failed));
    Err(Failure::Reported(FAILED_CHECK))
}

/// A frame that was asked for, which has to be on the tape; or else the last.
fn frame_on(path: &Path, tape: &Tape, flag: &str, asked: Option<u32>) -> Result<u32, Failure> {
    let last = tape.last_frame();
    match asked.unwrap_or(last) {
        frame if frame <= last => Ok(frame),
        frame => Err(Failure::in_file(path, format!("{flag} {frame} is past the end: the last frame is {last}"))),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_cartridge_has_a_flag_that_clashes_with_the_consoles() {
        super::command(crate::games::CARTRIDGES, super::games::TOOLS).debug_assert();
    }
}
