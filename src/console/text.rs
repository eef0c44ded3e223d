//! Text that comes from outside: reading it, and showing it again safely.

use std::borrow::Cow;

/// A file's bytes as text. A byte-order mark is obeyed and dropped; what is not text becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut text = encoding_rs::UTF_8.decode(bytes).0;
    if let Cow::Owned(text) = &mut text {
        text.shrink_to_fit();
    }
    text
}

/// As [`decode`], but UTF-8 is left unchecked: mending all of a file at once can take three times its size.
pub fn to_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    match encoding_rs::Encoding::for_bom(bytes) {
        None => bytes.into(),
        Some((encoding, mark)) if encoding == encoding_rs::UTF_8 => bytes[mark..].into(),
        Some(_) => decode(bytes).into_owned().into_bytes().into(),
    }
}

/// A piece of what [`to_utf8`] gave, as text.
pub fn mended(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode_without_bom_handling(bytes).0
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

/// Frames as `m:ss`, or `h:mm:ss` from an hour on.
pub fn clock_time(frames: u32) -> String {
    let seconds = frames / super::FRAMES_PER_SECOND;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// [`clock_time`] with hundredths of a second.
pub fn fine_time(frames: u32) -> String {
    format!("{}.{:02}", clock_time(frames), frames % super::FRAMES_PER_SECOND * 100 / super::FRAMES_PER_SECOND)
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
    fn numbers_are_digits_only() {
        let read = ["07", "99999999999", "+1", "-1", ""].map(whole_number);
        assert_eq!(read, [Some(7), Some(u32::MAX), None, None, None]);
    }

    #[test]
    fn time_gains_hours_when_it_needs_them() {
        assert_eq!([59, 3660, 219_660].map(clock_time), ["0:00", "1:01", "1:01:01"]);
        assert_eq!(fine_time(3675), "1:01.25");
    }
}
