//! Transcripts as people type them: `f5d6c3`, with or without blanks, line breaks, move numbers and passes, and perhaps
//! under a title or the players' names and above the result.
//!
//! A file may hold many games. A line starts a new one if it begins with one of the four moves that can open a game,
//! and either follows other words, has the move number 1, or has three moves of which the first has been played already.
//! A shorter one is more likely a slip in a list.

use std::borrow::Cow;

use super::{Record, Turn, content_lines, no_such_game};
use crate::console::text::quoted;
use crate::console::{FormatError, facts};
use crate::games::reversi::rules::{Position, Reversi, Square};

pub const SIZE_LIMIT: usize = 4 << 20;
/// Before the first move.
const MOST_TITLE_LINES: usize = 20;
const LABELS: [(&str, &[&str]); 4] = [
    (facts::BLACK, &["black", "黒", "黒番"]),
    (facts::WHITE, &["white", "白", "白番"]),
    (facts::DATE, &["date"]),
    (facts::EVENT, &["event", "tournament", "title"]),
];
#[rustfmt::skip]
const RESULT_WORDS: [&str; 17] = [
    "result", "final", "score", "black", "white", "b", "w", "win", "wins", "won", "draw", "drawn", "resigns", "resigned",
    "by", "to", "discs",
];

pub fn is_transcript(text: &str) -> bool {
    let mut lines = content_lines(text).take(MOST_TITLE_LINES).enumerate();
    lines.any(|(place, (_, line))| {
        let line = narrowed(&line[..line.floor_char_boundary(SIZE_LIMIT)]);
        let (_, moves) = split_title(&line);
        let first = words(moves).next().unwrap_or_default();
        // Under a title, more is asked: other games' files have words that look like squares.
        is_square(first) && (place == 0 || opening_bit(first) != 0)
    })
}

/// With full-width letters and signs as their ASCII twins.
fn narrowed(line: &str) -> Cow<'_, str> {
    let narrow = |letter| match letter {
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0).unwrap_or(letter),
        '、' => ',',
        '−' | '–' => '-',
        _ => letter,
    };
    if line.chars().all(|letter| narrow(letter) == letter) { line.into() } else { line.chars().map(narrow).collect() }
}

fn is_square(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'])
}

fn opening_bit(word: &str) -> u8 {
    ["d3", "c4", "f5", "e6"].iter().position(|opening| opening.eq_ignore_ascii_case(word)).map_or(0, |place| 1 << place)
}

/// A line's words, and then its moves. A line of moves with a slip at its start is still moves, so that the slip is named.
fn split_title(line: &str) -> (&str, &str) {
    let is_rule = line.len() > 2 && line.chars().all(|letter| "-=_*".contains(letter));
    let is_turn = |word: &str| word.parse::<Turn>().is_ok();
    match words(line).next() {
        _ if is_rule => return ("", ""),
        Some(first) if is_square(first) || words(line).take(2).all(is_turn) => return ("", line),
        _ => {}
    }
    let line = line.split([';', '#']).next().unwrap_or_default();
    let pairs = line.as_bytes().windows(2).enumerate();
    let mut squares = pairs.filter(|(_, pair)| str::from_utf8(pair).is_ok_and(is_square)).map(|(at, _)| at);
    let is_numbered = line.trim_start_matches(|letter: char| letter.is_ascii_digit()).starts_with(". ");
    match (squares.next(), squares.next()) {
        (Some(first), Some(_)) if line[..first].contains(':') || players(&line[..first]).is_some() => {
            let title = line[..first].trim_end().trim_end_matches("1.");
            (title, &line[title.len()..])
        }
        (Some(_), next) if next.is_some() || is_numbered => ("", line),
        _ if words(line).next().is_none() && !line.contains(char::is_alphabetic) && !line.contains('-') => ("", line),
        _ => (line, ""),
    }
}

/// From `A vs B` or `A 34-30 B`, and black is named first.
fn players(title: &str) -> Option<(&str, &str)> {
    let is_between = |word: &&str| {
        let is_score =
            word.split_once('-').and_then(|(one, other)| one.parse::<u8>().ok()?.checked_add(other.parse().ok()?));
        ["vs", "vs.", "v", "v."].iter().any(|known| known.eq_ignore_ascii_case(word))
            || is_score.is_some_and(|discs| (32..=64).contains(&discs))
    };
    let word = title.split(' ').skip(1).find(is_between)?;
    let (black, white) = title.split_once(&format!(" {word} "))?;
    Some((black.rsplit(':').next()?, white.split([':', ',']).next()?))
}

fn is_result(text: &str) -> bool {
    let mut names = text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    let has_square = text.as_bytes().windows(2).any(|pair| str::from_utf8(pair).is_ok_and(is_square));
    let is_slip = names.clone().next().is_some_and(|word| word.len() == 1) && !text.contains(['+', '-']);
    names.all(|word| RESULT_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))) && !has_square && !is_slip
}

fn note_title(record: &mut Record, title: &str) {
    let labelled = |part: &str| {
        let (label, value) = part.split_once(':')?;
        let (fact, _) = LABELS.iter().find(|(_, labels)| labels.contains(&&*label.trim().to_lowercase()))?;
        Some((*fact, value.to_owned()))
    };
    let parts: Option<Vec<_>> = title.splitn(4, [',', '\t']).map(labelled).collect();
    let noted = parts.or_else(|| Some(vec![labelled(title)?])).or_else(|| {
        players(title).map(|(black, white)| vec![(facts::BLACK, black.to_owned()), (facts::WHITE, white.to_owned())])
    });
    let is_event = record.facts.get(facts::EVENT).is_none() && !title.ends_with(':') && !is_result(title);
    let noted = noted.or_else(|| is_event.then(|| vec![(facts::EVENT, title.to_owned())]));
    noted.into_iter().flatten().for_each(|(fact, value)| facts::note(&mut record.facts, fact, &value));
}

/// Reads game number `index`, counted from 1. Only its moves are played, so a bad game does not hide those after it.
pub fn parse(text: &str, index: usize) -> Result<Record, FormatError> {
    FormatError::check_size(text.len(), SIZE_LIMIT, "a transcript's")?;
    let new = || Record::new(Position::START);
    // `next` gathers the words since the last move, and `stray` is the first of them that is no result.
    let (mut record, mut next, mut stray) = (new(), new(), None);
    let (mut games, mut played, mut has_words) = (0, 0_u8, false);
    let left_over =
        |(number, words): (usize, String)| FormatError::at(number, format!("{words} is neither a move nor a result"));
    for (number, line) in content_lines(text) {
        let line = narrowed(line);
        let (title, moves) = split_title(&line);
        if !title.is_empty() {
            note_title(&mut next, title.trim());
            has_words = true;
            stray = stray.or_else(|| (!is_result(title)).then(|| (number, quoted(title))));
        }
        let Some(first) = words(moves).next().map(opening_bit) else { continue };
        let is_restart =
            has_words || moves.trim_start().starts_with("1.") || first & played != 0 && words(moves).nth(2).is_some();
        if games == 0 || first != 0 && is_restart {
            if games == index && index > 0 {
                return Ok(record);
            }
            (games, played, stray, record) = (games + 1, 0, None, std::mem::replace(&mut next, new()));
        }
        (played, has_words) = (words(moves).map(opening_bit).fold(played, |all, bit| all | bit), false);
        match stray.take() {
            _ if games != index => {}
            Some(stray) => return Err(left_over(stray)),
            None => play_line(&mut record, moves).map_err(|cause| FormatError::at(number, cause))?,
        }
    }
    match stray {
        _ if !(1..=games).contains(&index) => Err(no_such_game(index, games)),
        // The names may stand under the moves too.
        Some(stray) if next.facts.get(facts::BLACK).is_none() => Err(left_over(stray)),
        _ => {
            next.facts.iter().for_each(|(name, value)| record.facts.set(name, value));
            Ok(record)
        }
    }
}

pub(super) fn play_line(record: &mut Record, line: &str) -> Result<(), String> {
    words(&narrowed(line)).try_for_each(|word| record.play_word(None, word))
}

pub(super) fn starts_with_a_move(line: &str) -> bool {
    words(line).next().is_some_and(|word| word.parse::<Square>().is_ok() || word.eq_ignore_ascii_case("pass"))
}

/// The turns on a line, unchecked. Numbers, punctuation and a closing result are skipped, and so is all after `;` or `#`.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    std::iter::from_fn(move || {
        loop {
            let first = rest.chars().next()?;
            let starts_with = |word: &str| rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
            let length = match first {
                ';' | '#' => return None,
                _ if starts_with("pass") => 4,
                _ if starts_with("--") => 2,
                _ if first.is_whitespace() || first.is_ascii_digit() || ".,:()-/!?".contains(first) => {
                    rest = &rest[first.len_utf8()..];
                    continue;
                }
                _ if first.is_alphabetic() && (3..80).contains(&rest.len()) && is_result(rest) => return None,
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
        return Err(FormatError::new("a transcript cannot say where a game starts; this one needs ggf, pgn or sgf"));
    }
    Ok(game.line().iter().filter_map(|ply| ply.placed).map(|square| square.to_string()).collect::<String>() + "\n")
}
