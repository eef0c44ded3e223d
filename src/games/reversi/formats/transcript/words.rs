//! The moves on a line of a transcript, and which part of the line is something else.

use std::borrow::Cow;

use super::title::{is_result, is_versus, players};
use crate::games::reversi::formats::Turn;

/// A line with more squares than this is moves, whatever words stand among them.
const MOST_MENTIONED: usize = 3;

/// With full-width letters and signs as their ASCII twins.
pub fn narrowed(line: &str) -> Cow<'_, str> {
    let narrow = |letter| match letter {
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0).unwrap_or(letter),
        '、' => ',',
        '−' | '–' => '-',
        _ => letter,
    };
    if line.chars().all(|letter| narrow(letter) == letter) { line.into() } else { line.chars().map(narrow).collect() }
}

pub fn is_square(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'])
}

/// A bit for each of the four moves that can open a game, and 0 for any other word.
pub fn opening_bit(word: &str) -> u8 {
    ["d3", "c4", "f5", "e6"].iter().position(|opening| opening.eq_ignore_ascii_case(word)).map_or(0, |place| 1 << place)
}

pub fn count_squares(text: &str) -> usize {
    text.as_bytes().windows(2).filter(|pair| str::from_utf8(pair).is_ok_and(is_square)).count()
}

/// Whether a run of letters and digits is moves, perhaps with a slip among them, and not a name such as `alice1`.
fn is_moves(run: &str) -> bool {
    let run = run.trim_start_matches(|letter: char| letter.is_ascii_digit());
    is_square(run)
        || run.as_bytes().windows(4).any(|four| str::from_utf8(four).is_ok_and(|two| count_squares(two) == 2))
}

/// The runs of letters and digits, each with the place where it starts.
fn runs(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let runs = line.split(|letter: char| !letter.is_alphanumeric()).filter(|run| !run.is_empty());
    runs.map(|run| (run.as_ptr().addr() - line.as_ptr().addr(), run))
}

/// Whether its squares are only mentioned: a few among words, or in an address that does not spell a game.
fn is_prose(line: &str) -> bool {
    let opens = |run: &str| run.get(..2).is_some_and(|first| opening_bit(first) != 0);
    if line.contains("://") {
        return !runs(line).any(|(_, run)| is_moves(run) && opens(run));
    }
    let is_word = |run: &str| run.len() > 1 && run.chars().all(char::is_alphabetic) && run.parse::<Turn>().is_err();
    let mut after_a_square = runs(line).skip_while(|(_, run)| !is_square(run));
    runs(line).next().is_some_and(|(_, first)| first.len() > 2 && is_word(first))
        && count_squares(line) <= MOST_MENTIONED
        && after_a_square.any(|(at, run)| is_word(run) && !is_result(&line[at..]))
}

/// A line's words, and then its moves. A line of moves with a slip at its start is still moves, so that the slip is named.
pub fn split_title(whole: &str) -> (&str, &str) {
    if whole.len() > 2 && whole.chars().all(|letter| "-=_*".contains(letter)) {
        return ("", "");
    }
    let line = whole.split([';', '#']).next().unwrap_or_default();
    let starts_with_name = line.split_whitespace().nth(1).is_some_and(is_versus)
        || runs(line).next().is_some_and(|(_, first)| !is_moves(first) && first.starts_with(char::is_alphabetic))
            && players(line).is_some();
    let is_turn = |word: &str| word.parse::<Turn>().is_ok();
    if !starts_with_name && words(line).next().is_some_and(|first| is_square(first) || words(line).take(2).all(is_turn))
    {
        return ("", line);
    }
    if is_prose(line) {
        return (line, "");
    }
    let mut moves = runs(line).filter(|(_, run)| is_moves(run));
    let is_title = |title: &str| title.contains(':') || players(title).is_some();
    // The first two may be the players' names.
    let start = if starts_with_name { moves.take(3).find(|&(at, _)| is_title(&line[..at])) } else { moves.next() };
    let is_numbered = line.trim_start_matches(|letter: char| letter.is_ascii_digit()).starts_with(". ");
    match start.map(|(at, _)| (&line[..at], count_squares(&line[at..]))) {
        Some((title, 2..)) if is_title(title) => {
            let title = title.trim_end().trim_end_matches("1.");
            (title, &line[title.len()..])
        }
        Some((_, squares)) if squares >= 2 || is_numbered => ("", line),
        _ if words(line).next().is_none() && !line.contains(char::is_alphabetic) && !line.contains('-') => ("", line),
        _ => (line, ""),
    }
}

/// The turns on a line, unchecked. Numbers, punctuation and a closing result are skipped, and so is all after `;` or `#`.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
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
