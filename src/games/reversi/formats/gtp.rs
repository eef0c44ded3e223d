//! One line of the Go Text Protocol, version 2, as Reversi programs speak it.

use std::time::Duration;

use super::Turn;
use super::clock::{Clock, parse_time};
use crate::games::reversi::rules::Side;
use crate::text::whole_number;

/// In bytes, with the line end.
pub const LINE_LIMIT: usize = 4096;

pub const COMMANDS: &[&str] = &[
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "list_games",
    "set_game",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "time_settings",
    "time_left",
    "final_score",
    "showboard",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    ProtocolVersion,
    Name,
    Version,
    /// With the answer.
    Known(bool),
    ListCommands,
    /// Without it, Quarry takes an engine for one that plays Go.
    ListGames,
    Quit,
    ClearBoard,
    /// Controllers send it unasked. It is accepted and changes nothing.
    Komi,
    /// The clock that both sides start with, if there is a limit.
    TimeSettings(Option<Clock>),
    TimeLeft(Side, Option<Clock>),
    Play(Side, Turn),
    GenerateMove(Side),
    /// `reg_genmove`: name a move without playing it.
    SuggestMove(Side),
    Undo,
    FinalScore,
    ShowBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// The number that the answer has to repeat.
    pub id: Option<u32>,
    /// The error is in the protocol's own words, which controllers compare.
    pub command: Result<Command, &'static str>,
}

/// Gives `None` for a line that is empty or a comment, which gets no answer.
pub fn parse_line(line: &[u8]) -> Option<Request> {
    if line.len() > LINE_LIMIT {
        return Some(Request { id: None, command: Err("line is longer than 4096 bytes") });
    }
    let text = crate::text::decode(line).to_ascii_lowercase();
    let text = text.split('#').next().unwrap_or_default();
    let words: Vec<&str> =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    let id = whole_number(words.first()?);
    Some(Request { id, command: parse_command(&words[usize::from(id.is_some())..]) })
}

fn parse_command(words: &[&str]) -> Result<Command, &'static str> {
    const SYNTAX_ERROR: &str = "syntax error";
    let side = |word: &str| match word {
        "b" | "black" => Ok(Side::Black),
        "w" | "white" => Ok(Side::White),
        _ => Err(SYNTAX_ERROR),
    };
    let time = |word: &str| parse_time(word).ok_or(SYNTAX_ERROR);
    let count = |word: &str| whole_number(word).ok_or(SYNTAX_ERROR);
    let clock =
        |left, overtime| Some(Clock { left, overtime, ..Clock::default() }).filter(|clock| *clock != Clock::default());
    Ok(match *words {
        ["protocol_version"] => Command::ProtocolVersion,
        ["name"] => Command::Name,
        ["version"] => Command::Version,
        ["known_command", name] => Command::Known(COMMANDS.contains(&name)),
        ["list_commands"] => Command::ListCommands,
        ["list_games"] => Command::ListGames,
        ["set_game", "othello" | "reversi"] => Command::ClearBoard,
        ["set_game", ..] => return Err("unsupported game"),
        ["quit"] => Command::Quit,
        ["boardsize", "8"] | ["clear_board"] => Command::ClearBoard,
        ["boardsize", size] if whole_number(size).is_some() => return Err("unacceptable size"),
        ["komi", _] => Command::Komi,
        ["time_settings", main, period, moves] => {
            Command::TimeSettings(match (time(main)?, time(period)?, count(moves)?) {
                // A period for no moves is the protocol's way to say that there is no limit.
                (_, period, 0) if !period.is_zero() => None,
                (left, period, moves) => clock(left, period / moves.max(1)),
            })
        }
        ["time_left", colour, left, moves] => Command::TimeLeft(
            side(colour)?,
            match count(moves)? {
                0 => clock(time(left)?, Duration::ZERO),
                moves => Some(Clock { overtime: time(left)? / moves, ..Clock::default() }),
            },
        ),
        ["play", colour, turn] => Command::Play(side(colour)?, turn.parse().map_err(|_| "illegal move")?),
        ["genmove", colour] => Command::GenerateMove(side(colour)?),
        ["reg_genmove", colour] => Command::SuggestMove(side(colour)?),
        ["undo"] => Command::Undo,
        ["final_score"] => Command::FinalScore,
        ["showboard"] => Command::ShowBoard,
        [name, ..] if COMMANDS.contains(&name) => return Err(SYNTAX_ERROR),
        _ => return Err("unknown command"),
    })
}
