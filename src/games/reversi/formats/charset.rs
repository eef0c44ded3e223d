//! The character set that each game of an SGF file names with `CA`.
//!
//! It has to be obeyed before the file is parsed: in Shift_JIS or GBK, half of a letter may look like `\` or `]`.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use crate::text::decode;
use crate::text::unicode::decode_as;

/// `None` if the name is not one of a character set that a file can have been written in.
pub fn named(name: &[u8]) -> Option<&'static Encoding> {
    // A name that could be read as ASCII does not stand in UTF-16, whatever it says.
    Encoding::for_label_no_replacement(name).map(Encoding::output_encoding)
}

/// A game without `CA` is UTF-8, and a byte-order mark outranks every `CA`.
pub fn decode_as_declared(bytes: &[u8]) -> Cow<'_, str> {
    if Encoding::for_bom(bytes).is_some() || value_of(b"CA", bytes).is_none() {
        return decode(bytes);
    }
    let opens_tree = |&at: &usize| bytes[at + 1..].trim_ascii_start().starts_with(b";");
    let (mut text, mut encoding, mut start) = (String::new(), UTF_8, 0);
    for end in memchr::memchr_iter(b'(', bytes).filter(opens_tree).chain([bytes.len()]) {
        let tree = &bytes[start..end];
        // A variation opens as a game does, but has none of a game's own properties.
        if [b"CA", b"GM", b"FF"].iter().any(|name| value_of(name, tree).is_some()) {
            encoding = value_of(b"CA", tree).and_then(named).unwrap_or(UTF_8);
        }
        text += &decode_as(encoding, tree);
        start = end;
    }
    text.into()
}

/// The value of the first property of this name. A property follows another one, or starts a node.
fn value_of<'a>(name: &[u8; 2], bytes: &'a [u8]) -> Option<&'a [u8]> {
    let start = memchr::memchr_iter(b'[', bytes).find(|&at| {
        bytes[..at].split_last_chunk::<2>().is_some_and(|(before, found)| {
            found.eq_ignore_ascii_case(name) && matches!(before.trim_ascii_end(), [.., b';' | b']'])
        })
    })?;
    bytes[start + 1..].split(|&byte| byte == b']').next()
}
