//! One line of the protocol by which NBoard drives an engine, version 2.

use super::{Record, Turn, ggf};
use crate::console::text::{decode, quoted, whole_number};

/// In bytes, with the line end.
pub const LINE_LIMIT: usize = 64 << 10;
const DEPTHS: std::ops::RangeInclusive<u32> = 1..=60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Hello,
    Depth(u32),
    Game(Record),
    Move(Turn),
    Go,
    /// For so many of the best moves.
    Hint(u32),
    Ping(u32),
    Learn,
    Quit,
}

/// Gives `None` for a command that is unknown or changes nothing here, which the protocol says to ignore.
pub fn parse_line(line: &[u8]) -> Option<Result<Command, String>> {
    if line.len() > LINE_LIMIT {
        return Some(Err("a line is longer than 64 KiB".to_owned()));
    }
    let (text, mut words) = (decode(line), Vec::new());
    words.extend(text.split_whitespace().take(3).map(str::to_ascii_lowercase));
    let number = |word: &str| whole_number(word).ok_or_else(|| format!("{} is not a number", quoted(word)));
    Some(match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["nboard", ..] => Ok(Command::Hello),
        ["set", "depth", depth] => {
            number(depth).map(|depth| Command::Depth(depth.clamp(*DEPTHS.start(), *DEPTHS.end())))
        }
        ["set", "game", ..] => ggf::parse(&text, 1).map(Command::Game).map_err(|error| error.cause),
        ["move", played, ..] => played.split('/').next()?.parse().map(Command::Move),
        ["go"] => Ok(Command::Go),
        ["hint", count] => number(count).map(Command::Hint),
        ["ping", count] => number(count).map(Command::Ping),
        ["learn"] => Ok(Command::Learn),
        ["quit"] => Ok(Command::Quit),
        _ => return None,
    })
}
