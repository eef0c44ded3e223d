//! The one door through which a stored game is watched, shared or played ahead.

use std::path::PathBuf;

use super::waiting::wait_for_store;
use super::{Flow, Route, Start};
use crate::console::Assist;
use crate::shell::services::Context;
use crate::store::ledger::help::{Helped, helped_by_stored, mark, remember_board};
use crate::store::{About, Scan, Store, library};
use crate::tape::Tape;

type Then = Box<dyn FnOnce(Tape, &mut Context) -> Flow>;

/// A tape at the door.
struct Visit {
    tape: Tape,
    kind: Assist,
    helped: Vec<Helped>,
    /// For a tape from elsewhere, whose board the library may not know.
    stranger: Option<About>,
}

/// For the tape at this place in the ledger.
pub fn watch_listed(tape: usize, start: Start, context: &Context) -> Flow {
    let Some(stored) = context.ledger.as_ref().and_then(|ledger| ledger.tapes.get(tape)) else { return Flow::Stay };
    with_stored_tape(stored.path(), Assist::Viewer, context, move |tape, _| Flow::open(Route::Viewer(tape, start)))
}

/// For a tape that is not from the library.
pub fn watch_other(tape: Tape, start: Start, context: &Context) -> Flow {
    with_other_tape(tape, Assist::Viewer, context, move |tape, _| Flow::open(Route::Viewer(tape, start)))
}

/// Reads a tape of the library for `then`, which is that `kind` of help if its game is unfinished.
pub fn with_stored_tape(
    name: PathBuf,
    kind: Assist,
    context: &Context,
    then: impl FnOnce(Tape, &mut Context) -> Flow + 'static,
) -> Flow {
    let cartridges = context.cartridges;
    let read = move |store: &dyn Store| {
        let tape = library::load(store, &name, cartridges)?;
        Ok(Visit { helped: helped_by_stored(&tape, kind, store, cartridges), tape, kind, stranger: None })
    };
    wait_for_store(context, read, |visit, context| visit.knock(Box::new(then), context))
}

/// The same for a tape from a file, a code or a slot, which may be of any stored game or of its board.
pub fn with_other_tape(
    tape: Tape,
    kind: Assist,
    context: &Context,
    then: impl FnOnce(Tape, &mut Context) -> Flow + 'static,
) -> Flow {
    let cartridges = context.cartridges;
    let look_up = move |store: &dyn Store| {
        let about = About::new(&tape, &*tape.end());
        let helped = Scan::whole(store, cartridges).helped_by(&about, kind);
        Ok(Visit { tape, kind, helped, stranger: Some(about) })
    };
    wait_for_store(context, look_up, |visit, context| visit.knock(Box::new(then), context))
}

impl Visit {
    fn knock(self, then: Then, context: &mut Context) -> Flow {
        if self.helped.iter().any(|game| game.is_in_progress) {
            let (manifest, kind) = (self.tape.header.cartridge.manifest, self.kind);
            return Flow::open(Route::Question(manifest, kind, Box::new(|context| self.enter(then, context))));
        }
        self.enter(then, context)
    }

    fn enter(mut self, then: Then, context: &mut Context) -> Flow {
        // This console's own game learns of it from what has been watched.
        let in_play: Vec<Helped> = self.helped.extract_if(.., |game| context.is_in_play(&game.id)).collect();
        for game in in_play {
            if let Some(mut watched) = self.stranger.clone() {
                watched.id = game.id;
                context.watched.push(watched);
            }
        }
        let (Self { tape, helped, stranger, .. }, cartridges) = (self, context.cartridges);
        let go_on = move |context: &mut Context| {
            if let Some(stranger) = stranger {
                let (tape, shown) = (tape.clone(), stranger.clone());
                context.watched.push(stranger);
                context.tell(move |store| {
                    // If the store refuses, the board is still known for as long as this console runs.
                    let is_known = Scan::whole(store, cartridges).knows_board_of(&shown);
                    let _ = if is_known { Ok(()) } else { remember_board(&tape, &shown, store) };
                    None
                });
            }
            then(tape, context)
        };
        if helped.is_empty() {
            return go_on(context);
        }
        let write = move |store: &dyn Store| mark(&helped, store, cartridges);
        wait_for_store(context, write, |(), context| {
            context.scan_library();
            go_on(context)
        })
    }
}
