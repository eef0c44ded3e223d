//! The numbered save slots of each cartridge. A slot is a tape that ends at the moment that was saved.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::library::{self, Place};
use super::{Existing, SLOTS, Scan, Store};
use crate::console::{Cartridge, Digest};
use crate::tape::{self, Gestures, Instant, Recorder, Tape};

pub const COUNT: u8 = 9;

#[derive(Clone, Copy)]
pub struct Slot {
    /// The cartridge's name.
    pub game: &'static str,
    /// From 1.
    pub number: u8,
}

impl Slot {
    pub fn name(self) -> PathBuf {
        Path::new(SLOTS).join(format!("{}-{}.tape", self.game, self.number))
    }

    /// Whatever the slot holds that no tape does is rescued first.
    pub fn save(self, tape: &Tape, rescue: Rescue, store: &dyn Store) -> io::Result<()> {
        match store.read(&self.name(), tape::MAX_BYTES) {
            Ok(old) => rescue.keep(&old, self.game, Some(tape), store)?,
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        store.write(&self.name(), Existing::Replace, &mut |file| file.write_all(tape.to_string().as_bytes()))
    }

    /// `None` if it is empty.
    pub fn load(self, store: &dyn Store, cartridges: &'static [Cartridge]) -> Result<Option<Tape>, String> {
        if store.stamp(&self.name()).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            return Ok(None);
        }
        let tape = library::load(store, &self.name(), cartridges)?;
        tape.failed_check().map_or(Ok(Some(tape)), |failed| Err(store.blame(&self.name(), &failed.to_string())))
    }
}

/// Puts a slot's moves into the library, as a variation of their game.
#[derive(Clone, Copy)]
pub struct Rescue {
    pub cartridges: &'static [Cartridge],
    pub now: Instant,
}

impl Rescue {
    /// Does nothing if a stored tape or the slot's `successor` has all the moves. A damaged slot goes as it is.
    pub(super) fn keep(self, slot: &[u8], stem: &str, successor: Option<&Tape>, store: &dyn Store) -> io::Result<()> {
        let name = format!("{}-{stem}.tape", self.now.local().strftime("%Y-%m-%d-%H%M%S"));
        let add = |text: &[u8]| store.write_new(&Place::Library.folder().join(&name), &mut |file| file.write_all(text));
        let reading = tape::read(slot, self.cartridges, Gestures::Kept);
        let Ok(saved) = reading.map(|reading| reading.tape) else { return add(slot).map(drop) };
        let is_held_by = |other: &Tape| saved.header.starts_like(&other.header) && saved.parts_from(other).is_none();
        if saved.moves().next().is_none() || successor.is_some_and(is_held_by) {
            return Ok(());
        }
        let (ledger, mut fork) = (Scan::whole(store, self.cartridges), saved.last_frame() + 1);
        for stored in ledger.tapes.iter().chain(&ledger.deleted) {
            let Some(about) = stored.about().filter(|about| about.seed == saved.header.seed) else { continue };
            let Ok(other) = library::read(store, &stored.path(), self.cartridges, Gestures::Skipped) else { continue };
            if is_held_by(&other) {
                return Ok(());
            }
            if about.id == saved.id() {
                fork = saved.parts_from(&other).unwrap_or(fork);
            }
        }
        let id = Digest::of(slot.iter().copied());
        add(Recorder::at_end(saved).into_variation(fork, self.now, id).to_string().as_bytes()).map(drop)
    }
}
