//! Saving a game to the slot in use, and loading it.

use crate::console::Pending;
use crate::shell::services::{Context, News};
use crate::store::cause;
use crate::store::slots::{Rescue, Slot};
use crate::tape::{Recorder, Tape};

pub type Loading = Pending<Result<Recorder, String>>;

pub fn save(tape: Tape, context: &Context) {
    let slot = Slot { game: tape.header.cartridge.manifest.name, number: context.slot };
    let rescue = Rescue { cartridges: context.cartridges, now: context.now() };
    context.tell(move |store| {
        Some(News::Notice(match slot.save(&tape, rescue, store) {
            Ok(()) => format!("Saved in slot {}.", slot.number),
            Err(error) => format!("Cannot save {}: {}.", store.locate(&slot.name()), cause(&error)),
        }))
    });
}

pub fn load(game: &'static str, context: &Context) -> Loading {
    let (slot, cartridges) = (Slot { game, number: context.slot }, context.cartridges);
    context.with_store(move |store, _| {
        let tape = slot.load(store, cartridges)?.ok_or_else(|| format!("Slot {} is empty.", slot.number))?;
        Ok(Recorder::at_end(tape))
    })
}
