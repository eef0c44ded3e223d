//! One line of the protocol by which NBoard drives an engine, version 2.

use std::time::Duration;

use super::clock::{Clock, parse_time};
use super::properties::Reader;
use super::{Record, Turn, ggf};
use crate::text::{decode, quoted, whole_number};

/// In bytes, with the line end.
pub const LINE_LIMIT: usize = 64 << 10;
const DEPTHS: std::ops::RangeInclusive<u32> = 1..=60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Hello,
    Depth(u32),
    /// With black's and white's clocks, if they have limits.
    Game(Box<Record>, [Option<Clock>; 2]),
    /// With the time that it took, if that is given.
    Move(Turn, Option<Duration>),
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
        ["set", "game", ..] => {
            ggf::parse(&text, 1).map(|game| Command::Game(Box::new(game), clocks(&text))).map_err(|error| error.cause)
        }
        ["move", played, ..] => played.split('/').next()?.parse().map(|turn| Command::Move(turn, time_taken(played))),
        ["go"] => Ok(Command::Go),
        ["hint", count] => number(count).map(Command::Hint),
        ["ping", count] => number(count).map(Command::Ping),
        ["learn"] => Ok(Command::Learn),
        ["quit"] => Ok(Command::Quit),
        _ => return None,
    })
}

/// From `F5/eval/time`.
fn time_taken(played: &str) -> Option<Duration> {
    parse_time(played.split('/').nth(2)?)
}

/// The clocks after a GGF game's moves. `TI` sets both, and `TB` and `TW` one each.
fn clocks(game: &str) -> [Option<Clock>; 2] {
    let mut reader = Reader::new(game.split_once("(;").map_or("", |(_, inside)| inside).trim_start());
    let mut clocks: [Option<Clock>; 2] = [None; 2];
    while !reader.skip(";)")
        && let Ok((name, value)) = reader.property()
    {
        let own = &mut clocks[usize::from(name.ends_with('W'))];
        match (&*name, own) {
            ("TB" | "TW", own) => *own = parse_clock(&value),
            ("B" | "W", Some(clock)) => clock.charge(time_taken(&value).unwrap_or_default()),
            ("TI", _) => clocks = [parse_clock(&value); 2],
            _ => {}
        }
    }
    clocks
}

/// From `time/increment/extension`, where a count of moves may follow each. A time of 0 is no limit.
fn parse_clock(value: &str) -> Option<Clock> {
    let mut times = value.split('/').map(|part| parse_time(part.split(',').next()?));
    let left = times.next()?.filter(|left| !left.is_zero())?;
    Some(Clock { left, increment: times.next().flatten().unwrap_or_default(), ..Clock::default() })
}
