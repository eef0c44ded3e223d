//! Measuring, cutting and wrapping text, in pixels.

use std::borrow::Cow;

use super::glyphs::{GLYPH_HEIGHT, GLYPH_WIDTH, advance};
use crate::text::is_east_asian;

const DOTS: &str = "...";

pub fn text_width(text: &str) -> i32 {
    text.chars().map(advance).sum()
}

/// The length in bytes of those of the first letters that fit.
fn fitting(letters: impl Iterator<Item = char>, mut width: i32) -> usize {
    let fits = |&letter: &char| {
        width -= advance(letter);
        width >= 0
    };
    letters.take_while(fits).map(char::len_utf8).sum()
}

/// It ends in dots if it had to be cut.
pub fn fitted(text: &str, width: i32) -> Cow<'_, str> {
    if fitting(text.chars(), width) == text.len() {
        return text.into();
    }
    let cut = text[..fitting(text.chars(), width - text_width(DOTS))].to_owned() + DOTS;
    cut[..fitting(cut.chars(), width)].to_owned().into()
}

/// A player's name, short enough to leave room for the words around it.
pub fn short_name(name: &str) -> Cow<'_, str> {
    fitted(name, 12 * GLYPH_WIDTH)
}

/// As much of the text's end as fits.
pub fn fitted_end(text: &str, width: i32) -> &str {
    &text[text.len() - fitting(text.chars().rev(), width)..]
}

/// Lines of Latin letters may stand as close as `tight`, but East Asian ones fill their cells.
pub fn line_pitch(lines: &[&str], tight: i32) -> i32 {
    if lines.iter().any(|line| line.contains(is_east_asian)) { GLYPH_HEIGHT } else { tight }
}

/// How well a Japanese line ends between two letters, from the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Joint {
    /// Between a number and its counter, or within a word in katakana.
    InWord,
    Plain,
    /// After a particle or an ending.
    Phrase,
    Clause,
}

impl Joint {
    fn between(before: char, after: char) -> Self {
        let is_hiragana = |letter| ('ぁ'..='ん').contains(&letter);
        let is_katakana = |letter| ('ァ'..='ヺ').contains(&letter) || letter == 'ー';
        match before {
            '、' | '。' | '！' | '？' | ' ' => Self::Clause,
            _ if before.is_ascii_digit() || is_katakana(before) && is_katakana(after) => Self::InWord,
            _ if is_hiragana(before) && !is_hiragana(after) || before == 'を' => Self::Phrase,
            _ => Self::Plain,
        }
    }
}

/// Where a line that has room for `fitting` bytes is to end, if anywhere: at a blank, or as Japanese rules allow.
fn last_break(text: &str, fitting: usize, width: i32) -> Option<usize> {
    let (fits, over) = text.split_at(fitting);
    if over.is_empty() || over.starts_with(' ') {
        return Some(fitting);
    }
    let with_next = &text[..text.ceil_char_boundary(fitting + 1)];
    if !with_next.contains(is_east_asian) {
        return fits.rfind(' ').filter(|&blank| blank > 0);
    }
    // Before the last line, an earlier end costs no room, so there the best joint is taken.
    let tail = text.len() - fitted_end(text, width).len();
    let rate = |place: usize| {
        let (before, after) = text[..place].chars().next_back().zip(text[place..].chars().next())?;
        let (joint, is_free) = (Joint::between(before, after), place >= tail);
        let is_allowed = before == ' ' || is_east_asian(before) || is_east_asian(after);
        is_allowed.then(|| (joint != Joint::InWord, is_free.then_some(joint), place))
    };
    let places = unicode_linebreak::linebreaks(with_next).map(|(place, _)| place).filter(|&place| place <= fitting);
    places.filter_map(rate).max().map(|(.., place)| place)
}

/// Breaks text into lines, between words where it can and at every line end.
pub fn wrap(text: &str, width: i32) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        loop {
            let first_letter = rest.chars().next().map_or(0, char::len_utf8);
            let fitting = fitting(rest.chars(), width).max(first_letter);
            let end = last_break(rest, fitting, width).unwrap_or(fitting);
            lines.push(rest[..end].trim_end_matches(' '));
            rest = rest[end..].trim_start_matches(' ');
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_blanks_and_within_words_that_are_too_long() {
        assert_eq!(wrap("one two three\n\nabcdéfghij", 63), ["one two", "three", "", "abcdéfg", "hij"]);
        assert_eq!(wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn japanese_lines_start_with_no_closing_sign_or_small_kana_and_end_with_no_opening_one() {
        assert_eq!(wrap("あいう。えお「かきゃく」", 48), ["あい", "う。え", "お「か", "きゃ", "く」"]);
        assert_eq!(wrap("この手はミス、あと12手です", 80), ["この手は", "ミス、あと", "12手です"]);
        assert_eq!(wrap("well-known 日本", 64), ["well-kno", "wn 日本"]);
    }

    #[test]
    fn the_last_japanese_line_starts_with_a_clause_or_a_phrase() {
        assert_eq!(wrap("10手以下、戻しなし", 128), ["10手以下、", "戻しなし"]);
        assert_eq!(wrap("安全なマスを開きましょう。", 192), ["安全なマスを", "開きましょう。"]);
    }

    #[test]
    fn text_is_cut_to_its_room() {
        assert_eq!([48, 47, 16, -8].map(|width| fitted("héllos", width)), ["héllos", "hé...", "..", ""]);
        assert_eq!(fitted_end("héllo", 39), "éllo");
    }
}
