//! The library's files: where they lie, and what may be done to one that no console is playing.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{About, Existing, Moves, Stamp, Store, TAPES, cause};
use crate::console::Cartridge;
use crate::tape::{self, Gestures, Label, Tape};
use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Place {
    Library,
    /// The tapes that the player has chosen to keep.
    Kept,
    Bin,
    /// The beginnings of games from elsewhere that were watched, as far as they tell their boards.
    Seen,
}

impl Place {
    pub fn folder(self) -> PathBuf {
        match self {
            Self::Library => TAPES.into(),
            Self::Kept => Path::new(TAPES).join("kept"),
            Self::Bin => Path::new(TAPES).join("deleted"),
            Self::Seen => Path::new(TAPES).join("seen"),
        }
    }

    /// Whether the library lists its tapes.
    pub fn is_listed(self) -> bool {
        matches!(self, Self::Library | Self::Kept)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stored {
    pub name: String,
    pub place: Place,
    /// Tells whether the file has changed.
    pub(super) stamp: Stamp,
    /// Or what is wrong with the tape.
    pub about: Result<About, String>,
    /// The moves of those shorter files of the same game that this one begins with.
    #[serde(skip)]
    pub(super) begins_with: Vec<Moves>,
}

impl Stored {
    pub(super) fn new(name: String, place: Place, stamp: Stamp, about: Result<About, String>) -> Self {
        Self { name, place, stamp, about, begins_with: Vec::new() }
    }

    pub fn path(&self) -> PathBuf {
        self.place.folder().join(&self.name)
    }

    pub fn about(&self) -> Option<&About> {
        self.about.as_ref().ok()
    }

    /// Whether its summary holds until the file changes. What kept a tape from being read may pass, and damage is told in
    /// one language.
    pub(super) fn is_sound(&self) -> bool {
        self.about().is_some_and(|about| about.damage.is_none())
    }

    pub fn is_kept(&self) -> bool {
        self.place == Place::Kept
    }

    /// Moves the tape into the folder of kept ones, or out of it.
    pub fn set_kept(&self, is_kept: bool, store: &dyn Store) -> io::Result<()> {
        let _lock = store.claim(&self.path())?;
        if is_kept == self.is_kept() {
            return Ok(());
        }
        let place = if is_kept { Place::Kept } else { Place::Library };
        store.rename_new(&self.path(), &place.folder().join(&self.name))
    }

    /// Writes the tape anew as `change` leaves it. `change` sees the file as it is now, which may not be as it was read.
    pub fn amend(
        &self,
        store: &dyn Store,
        cartridges: &'static [Cartridge],
        change: impl FnOnce(&mut Tape),
    ) -> io::Result<()> {
        let _lock = store.claim(&self.path())?;
        let mut tape = read(store, &self.path(), cartridges, Gestures::Kept).map_err(io::Error::other)?;
        let before = tape.to_string();
        change(&mut tape);
        let text = tape.to_string();
        if text == before {
            return Ok(());
        }
        // A tape that is at one of its limits would be past it.
        tape::read(text.as_bytes(), cartridges, Gestures::Skipped).map_err(io::Error::other)?;
        store.write(&self.path(), Existing::Replace, &mut |file| file.write_all(text.as_bytes()))
    }

    /// Writes the words into the tape's header. No words leave the label empty, so that no older backup fills it in.
    pub fn label(
        &self,
        label: Label,
        words: &str,
        store: &dyn Store,
        cartridges: &'static [Cartridge],
    ) -> io::Result<()> {
        self.amend(store, cartridges, |tape| tape.header.facts.set(label.fact(), words.trim()))
    }
}

pub(super) fn is_tape(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".tape")
}

/// Reads a stored tape, or says in one line what is wrong with it.
pub fn load(store: &dyn Store, name: &Path, cartridges: &'static [Cartridge]) -> Result<Tape, String> {
    read(store, name, cartridges, Gestures::Kept).map_err(|problem| store.blame(name, &problem))
}

pub(super) fn read(
    store: &dyn Store,
    name: &Path,
    cartridges: &'static [Cartridge],
    gestures: Gestures,
) -> Result<Tape, String> {
    let bytes = store.read(name, tape::MAX_BYTES).map_err(|error| cause(&error))?;
    tape::read(&bytes, cartridges, gestures).map(|reading| reading.tape).map_err(|error| printable(&error.to_string()))
}
