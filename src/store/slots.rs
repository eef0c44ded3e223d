//! The numbered save slots of each cartridge. A slot is a tape that ends at the moment that was saved.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Existing, SLOTS, Store, library};
use crate::console::Cartridge;
use crate::tape::Tape;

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

    pub fn save(self, tape: &Tape, store: &dyn Store) -> io::Result<()> {
        store.write(&self.name(), Existing::Replace, &mut |file| file.write_all(tape.to_string().as_bytes()))
    }

    /// `None` if it is empty.
    pub fn load(self, store: &dyn Store, cartridges: &'static [Cartridge]) -> Result<Option<Tape>, String> {
        if store.stamp(&self.name()).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            return Ok(None);
        }
        let tape = library::load(store, &self.name(), cartridges)?;
        tape.failed_check().map_or(Ok(Some(tape)), |failed| Err(format!("{}: {failed}", store.locate(&self.name()))))
    }
}
