//! Share codes: a tape's text, deflated and in base64url, as it comes out of a mail or a chat.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::MAX_BYTES;
use crate::console::{Digest, FormatError};
use crate::text::{Text, size};

pub const PREFIX: &str = "beep1.";
/// The most that a chat takes in one message.
pub const CHAT_LETTERS: usize = 2000;
/// DEFLATE has no checksum, so the second line is a digest of the lines after it. A code needs none.
const SUM: &str = "x-sum ";
/// Words may follow a code, so its last letter need not be where it ends.
const BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
/// A block of DEFLATE that holds nothing and is not the last.
const EMPTY_BLOCK: [u8; 5] = [0, 0, 0, 0xff, 0xff];

fn sum_line(rest: Digest) -> String {
    format!("{SUM}{:08x}\n", rest.finish() >> 32)
}

/// Hands what is written to a function.
struct Pieces<F>(F);

impl<F: FnMut(&[u8])> Write for Pieces<F> {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        self.0(piece);
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn pack(tape: &str) -> String {
    pack_parts(tape, &"")
}

/// The text is the `start`, with at least the first line, and the `lines`. Those may be many, and are never held whole.
pub(super) fn pack_parts(start: &str, lines: &dyn Display) -> String {
    let ((first, rest), mut digest) = (start.split_once('\n').unwrap_or((start, "")), Digest::default());
    let _ = write!(Pieces(|piece: &[u8]| digest.bytes(piece.iter().copied())), "{rest}{lines}");
    let (mut deflater, mut packed) =
        (Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(10, 0, 0))), Vec::new());
    let mut deflate = |piece: &[u8], flush| {
        compress_to_output(&mut deflater, piece, flush, |bytes| packed.write_all(bytes).is_ok());
    };
    let _ = write!(
        BufWriter::new(Pieces(|piece: &[u8]| deflate(piece, TDEFLFlush::None))),
        "{first}\n{}{rest}{lines}",
        sum_line(digest)
    );
    deflate(&[], TDEFLFlush::Finish);
    let mut letters = BASE64.encode(&packed);
    // A chat takes a last `-` or `_` for punctuation. Only a whole group of three bytes can end in one.
    if letters.ends_with(['-', '_']) {
        letters = BASE64.encode([&EMPTY_BLOCK[..], &packed].concat());
    }
    format!("{PREFIX}{letters}")
}

/// Without a page it is the code alone.
pub fn link(page: &str, code: &str) -> String {
    if page.is_empty() { code.to_owned() } else { format!("{}#{code}", page.split('#').next().unwrap_or_default()) }
}

pub fn fits_a_chat(link: &str) -> bool {
    link.chars().count() <= CHAT_LETTERS
}

/// A mail program breaks lines anywhere, and puts `>` before those that it quotes.
fn letters(text: &[u8]) -> impl Iterator<Item = u8> + Clone {
    text.iter().copied().filter(|letter| !letter.is_ascii_whitespace() && !b">=".contains(letter))
}

/// What follows the first code's prefix, if there is one.
fn after_prefix(text: &[u8]) -> Option<&[u8]> {
    let starts = memchr::memchr_iter(b'b', text).map(|start| &text[start..]);
    let code =
        starts.into_iter().find(|rest| letters(&rest[..rest.len().min(64)]).take(PREFIX.len()).eq(PREFIX.bytes()))?;
    Some(&code[memchr::memchr(b'.', code)? + 1..])
}

pub fn is_in(text: &[u8]) -> bool {
    after_prefix(text).is_some()
}

/// The text of the tape whose code or link stands in `text`, if one does.
pub(super) fn unpack(text: &[u8]) -> Option<Result<Vec<u8>, FormatError>> {
    let code = after_prefix(text)?;
    let refuse = |cause: Text| Some(Err(FormatError::new(cause)));
    if is_in(code) {
        return refuse(text!("tape-code-several"));
    }
    let mut code: Vec<u8> =
        letters(code).take_while(|letter| letter.is_ascii_alphanumeric() || b"-_".contains(letter)).collect();
    code.truncate(code.len() - usize::from(code.len() % 4 == 1));
    let mut tape = match decompress_to_vec_with_limit(&BASE64.decode(code).ok()?, MAX_BYTES) {
        Ok(tape) => tape,
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            return refuse(text!("tape-code-too-large", limit = size(MAX_BYTES)));
        }
        Err(error) if error.status == TINFLStatus::FailedCannotMakeProgress => {
            return refuse(text!("tape-code-cut-short"));
        }
        Err(_) => return refuse(text!("tape-code-mistyped")),
    };
    let mut line_starts = memchr::memchr_iter(b'\n', &tape).map(|end| end + 1);
    if let Some((second, third)) = line_starts.next().zip(line_starts.next())
        && tape[second..].starts_with(SUM.as_bytes())
    {
        let mut rest = Digest::default();
        rest.bytes(tape[third..].iter().copied());
        if tape[second..third] != *sum_line(rest).as_bytes() {
            return refuse(text!("tape-code-mistyped"));
        }
        // Blanked, so that the other lines keep their numbers.
        tape[second..third - 1].fill(b' ');
    }
    Some(Ok(tape))
}
