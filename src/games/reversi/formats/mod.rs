//! The Reversi community's file formats.
//!
//! Each reader turns text or bytes into a [`Record`], whose `play` is the one place where moves are checked.

pub mod ggf;
pub mod gtp;
pub mod obf;
mod record;
pub mod transcript;
pub mod wthor;

pub use record::{Record, Turn};

use super::rules::{Move, Reversi};
use crate::console::text::{counted, decode};
use crate::console::{Format, FormatError, Formats, Imported, Replay};

pub const FORMATS: Formats<Reversi> = Formats {
    formats: &[
        Format { name: "transcript", extensions: &["txt"] },
        Format { name: "obf", extensions: &["obf"] },
        Format { name: "ggf", extensions: &["ggf"] },
    ],
    import,
    export,
};

fn import(bytes: &[u8], index: usize) -> Option<Result<Imported<Move>, FormatError>> {
    let record = if wthor::is_wthor(bytes) {
        wthor::parse(bytes, index)
    } else {
        let text = decode(bytes);
        if ggf::is_ggf(&text) {
            ggf::parse(&text, index)
        } else if obf::is_obf(&text) {
            obf::parse(&text, index)
        } else if transcript::is_transcript(&text) {
            transcript::parse(&text, index)
        } else {
            return None;
        }
    };
    Some(record.map(Record::into_imported))
}

fn export(format: &str, replay: &Replay<Reversi>) -> Result<Vec<u8>, FormatError> {
    let game = replay.end();
    let text = match format {
        "transcript" => transcript::write(&game)?,
        "obf" => obf::write(game.position()),
        "ggf" => ggf::write(&game, &replay.facts),
        _ => return Err(FormatError::new("Reversi's formats are transcript, obf and ggf")),
    };
    Ok(text.into_bytes())
}

fn no_such_game(index: usize, games: usize) -> FormatError {
    FormatError::new(format!("has no game {index}: it holds {}", counted(games, "game")))
}

/// The lines that are neither empty nor comments, trimmed, with their numbers.
fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // Old Macintosh files end their lines with a carriage return alone.
    let lines = text.split(if text.contains('\n') { '\n' } else { '\r' });
    (1..).zip(lines.map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with(['%', '#']))
}

#[cfg(test)]
mod tests;
