//! The stored tapes, each summed up. The summaries are cached, but all come from the tapes.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{CACHE, Existing, Stamp, Store, TAPES, cause};
use crate::console::text::{printable, shortened};
use crate::console::{Cancel, Cartridge, Outcome, Status};
use crate::tape::{self, Gestures, Tape};

/// It goes up whenever a summary says something else.
const CACHE_VERSION: u32 = 2;
/// The folder, within the library, of the tapes that the player has chosen to keep.
const KEPT: &str = "kept";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stored {
    pub name: String,
    pub is_kept: bool,
    stamp: Stamp,
    /// Or what is wrong with the tape.
    pub about: Result<About, String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct About {
    pub game: String,
    /// The options in a few words. Games that are described alike share their records.
    pub variant: String,
    pub seed: u64,
    pub date: String,
    pub status: Status,
    pub is_assisted: bool,
    pub outcome: Outcome,
}

#[derive(Default)]
pub struct Library {
    /// The most recently played first.
    pub tapes: Vec<Stored>,
    /// Names a cache or a folder that could not be read.
    pub problem: Option<String>,
}

impl Stored {
    pub fn path(&self) -> PathBuf {
        folder(self.is_kept).join(&self.name)
    }

    /// Moves the tape into the folder of kept ones, or out of it.
    pub fn toggle_kept(&self, store: &dyn Store) -> io::Result<Self> {
        let (_lock, moved) = (store.claim(&self.path())?, Self { is_kept: !self.is_kept, ..self.clone() });
        store.rename(&self.path(), &moved.path()).map(|()| moved)
    }

    pub fn delete(&self, store: &dyn Store) -> io::Result<()> {
        let _lock = store.claim(&self.path())?;
        store.remove(&self.path())
    }
}

impl About {
    /// The outcome in words.
    pub fn result(&self, cartridges: &[Cartridge]) -> String {
        Cartridge::find(cartridges, &self.game).map(|found| (found.manifest.result)(&self.outcome)).unwrap_or_default()
    }
}

fn folder(is_kept: bool) -> PathBuf {
    if is_kept { Path::new(TAPES).join(KEPT) } else { TAPES.into() }
}

fn cache_name() -> PathBuf {
    Path::new(CACHE).join(format!("library-{CACHE_VERSION}.json"))
}

/// Reads the library a tape at a time, so that other work on the store need not wait for it.
pub struct Scan {
    library: Library,
    /// The tapes that the cache does not know.
    unread: Vec<Stored>,
    is_cache_stale: bool,
}

impl Scan {
    pub fn begin(store: &dyn Store) -> Self {
        let cached = store.read(&cache_name(), usize::MAX).map_or(Ok(Vec::new()), |text| serde_json::from_slice(&text));
        let damage = |_| format!("{} is damaged. Delete it, and it will be made anew.", store.locate(&cache_name()));
        let mut library = Library { tapes: Vec::new(), problem: cached.as_ref().err().map(damage) };
        let mut cached: HashMap<_, _> =
            cached.into_iter().flatten().map(|old: Stored| ((old.name, old.stamp), old.about)).collect();
        let mut unread = Vec::new();
        for is_kept in [false, true] {
            let listed = store.list(&folder(is_kept)).inspect_err(|error| {
                library.problem = Some(format!("{}: {}", store.locate(&folder(is_kept)), cause(error)))
            });
            for key in listed.into_iter().flatten().filter(|(name, _)| name.to_ascii_lowercase().ends_with(".tape")) {
                let about = cached.remove(&key);
                let list = if about.is_some() { &mut library.tapes } else { &mut unread };
                list.push(Stored { name: key.0, is_kept, stamp: key.1, about: about.unwrap_or(Err(String::new())) });
            }
        }
        Self { library, unread, is_cache_stale: !cached.is_empty() }
    }

    /// Plays one more tape, or gives the library.
    pub fn step(&mut self, store: &dyn Store, cartridges: &'static [Cartridge], cancel: &Cancel) -> Option<Library> {
        if let Some(stored) = self.unread.pop().filter(|_| !cancel.is_cancelled()) {
            let about = read(store, &stored.path(), cartridges, Gestures::Skipped).and_then(|tape| sum_up(&tape));
            self.is_cache_stale |= about.is_ok();
            self.library.tapes.push(Stored { about, ..stored });
            return None;
        }
        self.library.tapes.sort_unstable_by(|a, b| (b.stamp.modified, &b.name).cmp(&(a.stamp.modified, &a.name)));
        if self.is_cache_stale && self.library.problem.is_none() {
            // What kept a tape from being read may pass without the tape changing.
            let readable: Vec<&Stored> = self.library.tapes.iter().filter(|stored| stored.about.is_ok()).collect();
            // Without a cache the next scan is slower, and nothing worse.
            let _ = store
                .write(&cache_name(), Existing::Replace, &mut |file| file.write_all(&serde_json::to_vec(&readable)?));
        }
        Some(std::mem::take(&mut self.library))
    }
}

impl Library {
    /// A game's tapes that can be read, the latest first.
    pub fn of(&self, game: &str) -> impl Iterator<Item = (&Stored, &About)> {
        self.tapes
            .iter()
            .filter_map(move |stored| Some((stored, stored.about.as_ref().ok().filter(|about| about.game == game)?)))
    }

    /// The game's latest tape, if it can be played on.
    pub fn unfinished(&self, game: &str) -> Option<(&Stored, &About)> {
        self.of(game).next().filter(|(_, about)| !about.status.has_ended())
    }
}

/// Reads a stored tape, or says in one line what is wrong with it.
pub fn load(store: &dyn Store, name: &Path, cartridges: &'static [Cartridge]) -> Result<Tape, String> {
    read(store, name, cartridges, Gestures::Kept).map_err(|problem| format!("{}: {problem}", store.locate(name)))
}

fn read(store: &dyn Store, name: &Path, cartridges: &'static [Cartridge], gestures: Gestures) -> Result<Tape, String> {
    let bytes = store.read(name, tape::MAX_BYTES).map_err(|error| cause(&error))?;
    tape::read(&bytes, cartridges, gestures).map(|reading| reading.tape).map_err(|error| printable(&error.to_string()))
}

fn sum_up(tape: &Tape) -> Result<About, String> {
    let verdict = tape::verify(tape, tape.last_frame(), |_, _| {});
    if let Some(failed) = verdict.failed {
        return Err(failed.to_string());
    }
    let header = &tape.header;
    Ok(About {
        game: header.cartridge.manifest.name.to_owned(),
        variant: header.cartridge.describe(&verdict.game.options()),
        seed: header.seed,
        date: shortened(header.facts.get("date").unwrap_or("no date"), 16),
        status: verdict.game.status(),
        is_assisted: tape.assist().is_some(),
        outcome: verdict.game.outcome(),
    })
}
