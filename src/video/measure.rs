//! Measuring, cutting and wrapping text, in pixels.

use std::borrow::Cow;

use super::font::advance;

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

/// As much of the text's end as fits.
pub fn fitted_end(text: &str, width: i32) -> &str {
    &text[text.len() - fitting(text.chars().rev(), width)..]
}

/// Breaks text into lines, at blanks where it can and at every line end.
pub fn wrap(text: &str, width: i32) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        loop {
            let first_letter = rest.chars().next().map_or(0, char::len_utf8);
            let (fits, over) = rest.split_at(fitting(rest.chars(), width).max(first_letter));
            let is_at_a_break = over.is_empty() || over.starts_with(' ');
            let end = fits.rfind(' ').filter(|&blank| !is_at_a_break && blank > 0).unwrap_or(fits.len());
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
    fn text_is_cut_to_its_room() {
        assert_eq!([48, 47, 16, -8].map(|width| fitted("héllos", width)), ["héllos", "hé...", "..", ""]);
        assert_eq!(fitted_end("héllo", 39), "éllo");
    }
}
