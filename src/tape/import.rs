//! Makes a tape of a community's file.

use super::read::{Reading, is_tape};
use super::{Gestures, Header, IMPORTED, Recorder, Tape, code, read};
use crate::console::text::to_utf8;
use crate::console::{Cartridge, FormatError, Imported};

/// Community files have no timing, so their moves get a pace that can be followed.
const FRAMES_PER_MOVE: u32 = 45;

/// A tape, a code, a link, or the first game of a community's file.
pub fn open(bytes: &[u8], cartridges: &'static [Cartridge]) -> Result<Reading, FormatError> {
    let text = to_utf8(bytes);
    if is_tape(&text) || code::is_in(&text) {
        return read(bytes, cartridges, Gestures::Kept);
    }
    import(bytes, cartridges, 1).map(|tape| Reading { tape, warning: None })
}

/// `index` counts the file's games from 1.
pub fn import(bytes: &[u8], cartridges: &'static [Cartridge], index: usize) -> Result<Tape, FormatError> {
    // A binary file may look a little like several games', so one that reads it outranks one that only claims it.
    let claims =
        cartridges.iter().filter_map(|cartridge| Some((cartridge.import)(bytes, index)?.map(|game| (cartridge, game))));
    let problem = if bytes.trim_ascii().is_empty() { "is empty" } else { "is in no format that beepcade can import" };
    let (cartridge, game) = claims.min_by_key(Result::is_err).ok_or_else(|| FormatError::new(problem))??;
    record(cartridge, game)
}

fn record(cartridge: &'static Cartridge, game: Imported<String>) -> Result<Tape, FormatError> {
    let mut header = Header::new(cartridge, &game.options, 0).map_err(|bad| FormatError::new(bad.to_string()))?;
    header.facts = game.facts.with(IMPORTED, "yes");
    let mut recorder = Recorder::new(header);
    let wait = |recorder: &mut Recorder| (0..FRAMES_PER_MOVE).for_each(|_| _ = recorder.tick());
    for played in &game.moves {
        recorder.play(played);
        wait(&mut recorder);
    }
    wait(&mut recorder);
    recorder.close();
    Ok(recorder.tape().clone())
}
