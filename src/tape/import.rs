//! Makes a tape of a community's file.

use super::read::{Reading, is_tape};
use super::{Gestures, Header, IMPORTED, MAX_FRAMES, Recorder, Tape, code, read};
use crate::console::{Cartridge, Deed, FormatError, Imported, Options};
use crate::text::{printable, quoted, to_utf8};

/// Moves that have no timing get a pace that can be followed.
const FRAMES_PER_MOVE: u32 = 45;

/// Whether it is a tape, a code or a link.
pub fn is_own(bytes: &[u8]) -> bool {
    let text = to_utf8(bytes);
    is_tape(&text) || code::is_in(&text)
}

/// A tape, a code, a link, or the first game of a community's file.
pub fn open(bytes: &[u8], cartridges: &'static [Cartridge]) -> Result<Reading, FormatError> {
    open_game(bytes, cartridges, 1, Gestures::Kept)
}

/// As [`open`], with the file's games counted from 1.
pub fn open_game(
    bytes: &[u8],
    cartridges: &'static [Cartridge],
    index: usize,
    gestures: Gestures,
) -> Result<Reading, FormatError> {
    if !is_own(bytes) {
        return import(bytes, cartridges, index, &Options::default());
    }
    if index != 1 {
        return Err(FormatError::no_such("game", index, 1));
    }
    read(bytes, cartridges, gestures)
}

/// How many games a community's file holds, good or bad. For any other file, none.
pub fn count_games(bytes: &[u8], cartridges: &[Cartridge]) -> usize {
    if is_own(bytes) {
        return 0;
    }
    let counts = cartridges.iter().filter_map(|cartridge| (cartridge.import)(bytes, usize::MAX)?.err()?.games);
    counts.max().unwrap_or(0)
}

/// `index` counts the file's games from 1. `given` are options that the file leaves open.
pub fn import(
    bytes: &[u8],
    cartridges: &'static [Cartridge],
    index: usize,
    given: &Options,
) -> Result<Reading, FormatError> {
    // A binary file may look a little like several games', so one that reads it outranks one that only claims it.
    let claims =
        cartridges.iter().filter_map(|cartridge| Some((cartridge.import)(bytes, index)?.map(|game| (cartridge, game))));
    let problem = if bytes.trim_ascii().is_empty() {
        phrase!("tape-import-empty").as_str()
    } else {
        phrase!("tape-import-unknown-format").as_str()
    };
    let (cartridge, mut game) = claims.min_by_key(Result::is_err).ok_or_else(|| FormatError::new(problem))??;
    for (name, value) in given.iter() {
        if let Some(own) = game.options.get(name).filter(|own| !own.eq_ignore_ascii_case(value)) {
            return Err(FormatError::new(text!("tape-import-option-clash", name, own, given = quoted(value))));
        }
        game.options.set(name, value);
    }
    let warning = game.warning.take();
    Ok(Reading { tape: record(cartridge, game)?, warning })
}

fn record(cartridge: &'static Cartridge, game: Imported<String>) -> Result<Tape, FormatError> {
    let mut header = Header::new(cartridge, &game.options, 0).map_err(|bad| FormatError::new(bad.to_string()))?;
    // The tape may go to a terminal.
    for (name, value) in game.facts.iter() {
        header.facts.set(name, printable(value));
    }
    header.facts.set(IMPORTED, "yes");
    let mut recorder = Recorder::new(header);
    let wait = |recorder: &mut Recorder, frames| {
        for _ in 0..frames {
            _ = recorder.tick();
        }
    };
    for played in &game.moves {
        recorder.play(played);
        wait(&mut recorder, FRAMES_PER_MOVE);
    }
    let mut now = 0;
    for (frame, deed) in game.timed {
        if frame > MAX_FRAMES - 4 * FRAMES_PER_MOVE || recorder.is_full() {
            return Err(FormatError::new(text!("tape-import-too-long")));
        }
        wait(&mut recorder, frame - std::mem::replace(&mut now, frame));
        match deed {
            Deed::Move(played) => recorder.play(&played),
            Deed::Gesture(gesture) => recorder.gesture(&gesture),
        }
    }
    wait(&mut recorder, FRAMES_PER_MOVE);
    recorder.close();
    Ok(recorder.tape().clone())
}
