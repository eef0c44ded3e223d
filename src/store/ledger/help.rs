//! Help with a stored game that is not finished: watching it, sharing it, or drilling on it.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use super::Ledger;
use crate::console::{Assist, Cartridge};
use crate::store::library::{Place, Stored};
use crate::store::{About, Existing, Scan, Store, cause};
use crate::tape::{Mark, Recorder, Tape};

/// A game that could still set a record, and is about to be helped.
pub struct Helped {
    file: Arc<Stored>,
    pub id: String,
    kind: Assist,
    /// A game in progress stops counting. One that was given up stays a loss, and can only go on as a branch.
    pub is_in_progress: bool,
}

impl Helped {
    fn write(&self, store: &dyn Store, cartridges: &'static [Cartridge]) -> io::Result<()> {
        self.file.amend(store, cartridges, |tape| {
            if !self.is_in_progress {
                return tape.header.set(Mark::Studied, true);
            }
            let mut recorder = Recorder::at_end(tape.clone());
            // Another console may have finished it since the question was put.
            if !recorder.game().has_result() {
                recorder.assist(self.kind);
                *tape = recorder.closed_copy();
            }
        })
    }
}

impl Ledger {
    pub fn knows_board_of(&self, shown: &About) -> bool {
        self.ever_seen().any(|known| known.shows_board_of(shown))
    }

    /// The games that it would help to have this use of the game that is `shown`.
    pub fn helped_by(&self, shown: &About, kind: Assist) -> Vec<Helped> {
        let mut helped = Vec::new();
        for (tape, about) in self.latest_first() {
            let can_set_record = !about.is_finished() && !about.is_studied && self.exclusion(tape).is_none();
            let is_shown = about.id == shown.id || shown.shows_board_of(about) || shown.stands_like(about);
            // A stage's board is known anyway, so only a look at this very game helps with it.
            let is_open_challenge = about.is_unaided_challenge() && about.id == shown.id && self.is_open(tape);
            if (can_set_record && is_shown || is_open_challenge) && kind.could_help(&about.outcome) {
                let (file, id) = (self.tapes[tape].clone(), about.id.clone());
                helped.push(Helped { file, id, kind, is_in_progress: self.is_open(tape) });
            }
        }
        helped
    }
}

/// Writes down the board of a tape from elsewhere, so that later runs know it to have been seen.
pub fn remember_board(tape: &Tape, shown: &About, store: &dyn Store) -> io::Result<()> {
    let Some(board) = shown.outcome.board else { return Ok(()) };
    let mut header = tape.header.clone();
    header.facts.retain(|_| false);
    let (mut beginning, mut moves) = (Recorder::new(header), tape.moves());
    while let Some((_, played)) = moves.next().filter(|_| beginning.game().outcome().board.is_none()) {
        beginning.play(played);
    }
    let (name, text) = (format!("{}-{board:016x}.tape", shown.game), beginning.closed_copy().to_string());
    store.write(&Place::Seen.folder().join(name), Existing::Replace, &mut |file| file.write_all(text.as_bytes()))
}

/// A finished tape needs no look at the library: another game of its board is judged when that is taken up.
pub fn helped_by_stored(tape: &Tape, kind: Assist, store: &dyn Store, cartridges: &'static [Cartridge]) -> Vec<Helped> {
    let about = About::new(tape, &*tape.end());
    if about.is_finished() { Vec::new() } else { Scan::whole(store, cartridges).helped_by(&about, kind) }
}

/// A game that was given up is a loss either way, so only another console keeps it from being studied.
pub fn mark(helped: &[Helped], store: &dyn Store, cartridges: &'static [Cartridge]) -> Result<(), String> {
    for game in helped {
        match game.write(store, cartridges) {
            Err(error) if game.is_in_progress || error.kind() == ErrorKind::ResourceBusy => {
                return Err(text!("console-cannot-mark-help", cause = cause(&error)).into());
            }
            _ => {}
        }
    }
    Ok(())
}
