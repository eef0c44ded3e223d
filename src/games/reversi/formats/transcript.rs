//! Transcripts: `f5d6c3`, with or without blanks, line breaks, move numbers and passes.
//!
//! A file may hold many games. A line starts a new one if it begins with one of the four moves that can open a game,
//! on a square that has been played already. It also needs three moves: a shorter one is more likely a slip in a list.

use super::{Record, Turn, content_lines, no_such_game};
use crate::console::FormatError;
use crate::games::reversi::rules::{Position, Reversi};

pub const SIZE_LIMIT: usize = 4 << 20;

pub fn is_transcript(text: &str) -> bool {
    let first = content_lines(text).next().and_then(|(_, line)| words(line).next());
    first.is_some_and(|word| matches!(word.parse(), Ok(Turn::Place(_))))
}

/// Reads game number `index`, counted from 1.
pub fn parse(text: &str, index: usize) -> Result<Record, FormatError> {
    FormatError::check_size(text.len(), SIZE_LIMIT, "a transcript's")?;
    let mut record = Record::new(Position::START);
    let mut games = 0;
    for (game, number, line) in lines_by_game(text).take_while(|&(game, ..)| game <= index || index == 0) {
        games = game;
        if game == index {
            let played = words(line).try_for_each(|word| record.play_word(None, word));
            played.map_err(|cause| FormatError::at(number, cause))?;
        }
    }
    if (1..=games).contains(&index) { Ok(record) } else { Err(no_such_game(index, games)) }
}

/// Each line with the number of its game and its own. No move is played, so a bad game does not hide those after it.
fn lines_by_game(text: &str) -> impl Iterator<Item = (usize, usize, &str)> {
    let opening_bit = |word: &str| {
        let place = ["d3", "c4", "f5", "e6"].iter().position(|opening| opening.eq_ignore_ascii_case(word));
        place.map_or(0, |place| 1 << place)
    };
    let (mut game, mut played) = (1, 0_u8);
    content_lines(text).map(move |(number, line)| {
        if words(line).next().map_or(0, opening_bit) & played != 0 && words(line).nth(2).is_some() {
            (game, played) = (game + 1, 0);
        }
        played = words(line).map(opening_bit).fold(played, |all, bit| all | bit);
        (game, number, line)
    })
}

/// The turns on a line, unchecked. Numbers and punctuation are skipped, and so is all after a `;` or `#`.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    std::iter::from_fn(move || {
        loop {
            let first = rest.chars().next()?;
            let starts_with = |word: &str| rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
            if first == ';' || first == '#' {
                return None;
            }
            let length = match first {
                _ if starts_with("pass") => 4,
                _ if starts_with("--") => 2,
                _ if first.is_whitespace() || first.is_ascii_digit() || ".,:()-".contains(first) => {
                    rest = &rest[first.len_utf8()..];
                    continue;
                }
                _ => rest.chars().take(2).map(char::len_utf8).sum(),
            };
            let word;
            (word, rest) = rest.split_at(length);
            return Some(word);
        }
    })
}

pub fn write(game: &Reversi) -> Result<String, FormatError> {
    if game.start != Position::START {
        return Err(FormatError::new("a transcript cannot say where a game starts; this one needs ggf"));
    }
    Ok(game.line().iter().filter_map(|ply| ply.placed).map(|square| square.to_string()).collect::<String>() + "\n")
}
