//! Text that comes from outside: reading it, and showing it again safely.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::unicode::decode_as;

/// A file's bytes as text. A byte-order mark is obeyed and dropped; what is not text becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let mut text = decode_as(encoding, &bytes[mark..]);
    if let Cow::Owned(text) = &mut text {
        text.shrink_to_fit();
    }
    text
}

/// As [`decode`], but UTF-8 is left unchecked: mending all of a file at once can take three times its size.
pub fn to_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(bytes) {
        None => bytes.into(),
        Some((encoding, mark)) if encoding == UTF_8 => bytes[mark..].into(),
        Some(_) => decode(bytes).into_owned().into_bytes().into(),
    }
}

/// A piece of what [`to_utf8`] gave, as text.
pub fn mended(bytes: &[u8]) -> Cow<'_, str> {
    decode_as(UTF_8, bytes)
}

/// Whether decoding met bytes that were not text.
pub fn is_garbled(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}

/// The first line and what follows it. A line ends in LF, CRLF or CR.
pub fn split_line(text: &str) -> (&str, &str) {
    let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) else { return (text, "") };
    (&text[..end], text[end..].strip_prefix("\r\n").unwrap_or(&text[end + 1..]))
}

/// Each line, trimmed, with its number from 1.
pub fn numbered_lines(mut text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).map_while(move |number| {
        if text.is_empty() {
            return None;
        }
        let line;
        (line, text) = split_line(text);
        Some((number, line.trim()))
    })
}

/// The number of the line that the text ends on.
pub fn last_line_number(text: &str) -> usize {
    numbered_lines(text).count() + usize::from(text.is_empty() || text.ends_with(['\n', '\r']))
}

/// Digits only. A number too large saturates, so that it is out of range rather than unreadable.
pub fn whole_number(word: &str) -> Option<u32> {
    let append = |number: u32, digit: u8| {
        digit.is_ascii_digit().then(|| number.saturating_mul(10).saturating_add((digit - b'0').into()))
    };
    word.bytes().try_fold(0, append).filter(|_| !word.is_empty())
}

/// Escapes what a terminal would obey or reorder instead of showing.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        let reorders = matches!(letter, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || reorders { safe.extend(letter.escape_default()) } else { safe.push(letter) }
    }
    safe
}

/// At most `width` letters, ending in dots if some were cut.
pub fn shortened(text: &str, width: usize) -> String {
    if text.chars().nth(width).is_none() {
        return text.to_owned();
    }
    text.chars().take(width.saturating_sub(3)).chain("...".chars()).take(width).collect()
}

/// A piece of bad input, fit to stand in a one-line message.
pub fn quoted(text: &str) -> String {
    format!("'{}'", printable(&shortened(text, 40)))
}

/// "1 move", "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A round number of bytes in words.
pub fn size(bytes: usize) -> String {
    if bytes >= 1 << 20 { format!("{} MiB", bytes >> 20) } else { format!("{} KiB", bytes >> 10) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bad_input_is_quoted_short_and_harmless() {
        assert_eq!(quoted("a\x1b[2J\n\u{202e}é"), r"'a\u{1b}[2J\n\u{202e}é'");
        assert_eq!(quoted(&"x".repeat(99)).len(), 42);
    }

    #[test]
    fn line_ends_may_be_mixed() {
        let lines: Vec<_> = numbered_lines("a\rb \r\n\nc\n").collect();
        assert_eq!(lines, [(1, "a"), (2, "b"), (3, ""), (4, "c")]);
        assert_eq!(["", "a", "a\r", "a\r\nb"].map(last_line_number), [1, 1, 2, 2]);
    }

    #[test]
    fn numbers_are_digits_only() {
        let read = ["07", "99999999999", "+1", "-1", ""].map(whole_number);
        assert_eq!(read, [Some(7), Some(u32::MAX), None, None, None]);
    }
}
