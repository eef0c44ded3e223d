//! Saving a game to the slot in use, and loading it.

use crate::console::Pending;
use crate::shell::services::Context;
use crate::store::cause;
use crate::store::slots::{Rescue, Slot};
use crate::tape::{Recorder, Tape};

pub type Loading = Pending<Result<Recorder, String>>;

pub fn save(tape: Tape, context: &Context) {
    let slot = Slot { game: tape.header.cartridge.manifest.name, number: context.slot };
    let rescue = Rescue { cartridges: context.cartridges, now: context.now() };
    context.announce(move |store| match slot.save(&tape, rescue, store) {
        Ok(()) => text!("play-saved-in-slot", slot = slot.number),
        Err(error) => text!("play-cannot-save-slot", file = store.locate(&slot.name()), cause = cause(&error)),
    });
}

pub fn load(game: &'static str, context: &Context) -> Loading {
    let (slot, cartridges) = (Slot { game, number: context.slot }, context.cartridges);
    context.with_store(move |store, _| {
        slot.load(store, cartridges)?
            .map(Recorder::at_end)
            .ok_or(text!("play-slot-is-empty", slot = slot.number).into())
    })
}
