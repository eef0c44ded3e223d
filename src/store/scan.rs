//! Reads the library a tape at a time, so that other work on the store need not wait for it. What it finds is cached.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::library::{Library, Stored, folder, read};
use super::{About, CACHE, Existing, Sink, Store, cause, tape_file};
use crate::console::{Cancel, Cartridge};
use crate::tape::{self, Gestures, Tape};

/// It goes up whenever a summary says something else.
const CACHE_VERSION: u32 = 6;

fn cache_name() -> PathBuf {
    Path::new(CACHE).join(format!("library-{CACHE_VERSION}.bin"))
}

#[derive(Default)]
pub struct Scan {
    tapes: Vec<Stored>,
    /// The tapes that the cache does not know.
    unread: Vec<Stored>,
    is_cache_stale: bool,
    problem: Option<String>,
}

impl Scan {
    pub fn begin(store: &dyn Store) -> Self {
        tape_file::bring_spares_home(store);
        let cached = store.read(&cache_name(), usize::MAX).map_or(Ok(Vec::new()), |bytes| postcard::from_bytes(&bytes));
        let damage = |_| format!("{} is damaged. Delete it, and it will be made anew.", store.locate(&cache_name()));
        let mut scan = Self { problem: cached.as_ref().err().map(damage), ..Self::default() };
        let mut cached: HashMap<_, _> =
            cached.into_iter().flatten().map(|old: Stored| ((old.name, old.stamp), old.about)).collect();
        for is_kept in [false, true] {
            let unlisted =
                |error: &_| scan.problem = Some(format!("{}: {}", store.locate(&folder(is_kept)), cause(error)));
            let listed = store.list(&folder(is_kept)).inspect_err(unlisted);
            for key in listed.into_iter().flatten().filter(|(name, _)| super::library::is_tape(name)) {
                let about = cached.remove(&key);
                let list = if about.is_some() { &mut scan.tapes } else { &mut scan.unread };
                list.push(Stored { name: key.0, is_kept, stamp: key.1, about: about.unwrap_or(Err(String::new())) });
            }
        }
        Self { is_cache_stale: !cached.is_empty(), ..scan }
    }

    /// Plays one more tape, or gives the library.
    pub fn step(&mut self, store: &dyn Store, cartridges: &'static [Cartridge], cancel: &Cancel) -> Option<Library> {
        if let Some(stored) = self.unread.pop().filter(|_| !cancel.is_cancelled()) {
            let about = read(store, &stored.path(), cartridges, Gestures::Skipped).and_then(|tape| sum_up(&tape));
            self.is_cache_stale |= about.is_ok();
            self.tapes.push(Stored { about, ..stored });
            return None;
        }
        if self.is_cache_stale && self.problem.is_none() {
            // What kept a tape from being read may pass without the tape changing.
            let readable: Vec<&Stored> = self.tapes.iter().filter(|stored| stored.about.is_ok()).collect();
            let fill = &mut |file: &mut dyn Sink| {
                file.write_all(&postcard::to_stdvec(&readable).map_err(std::io::Error::other)?)
            };
            // Without a cache the next scan is slower, and nothing worse.
            let _ = store.write(&cache_name(), Existing::Replace, fill);
        }
        Some(Library::new(std::mem::take(&mut self.tapes), self.problem.take()))
    }

    /// All the steps at once.
    pub fn whole(store: &dyn Store, cartridges: &'static [Cartridge]) -> Library {
        let mut scan = Self::begin(store);
        std::iter::repeat_with(|| scan.step(store, cartridges, &Cancel::default())).flatten().next().unwrap_or_default()
    }
}

fn sum_up(tape: &Tape) -> Result<About, String> {
    let verdict = tape::verify(tape, tape.last_frame(), |_, _| {});
    verdict.failed.map_or_else(|| Ok(About::new(tape, &*verdict.game)), |failed| Err(failed.to_string()))
}
