//! The tapes that have been summed up, in the cache's file and in memory. All of a console's ledgers share them, so a
//! second reading of the library takes little room.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::library::Stored;
use super::pool::Pool;
use super::{CACHE, Existing, Store};
use crate::console::Options;

/// It goes up whenever a summary says something else.
const CACHE_VERSION: u32 = 11;
/// The file is written whole, so in a large library it may be behind by one tape in so many.
const TAPES_PER_UNSAVED: usize = 1000;

fn cache_name() -> PathBuf {
    Path::new(CACHE).join(format!("library-{CACHE_VERSION}.bin"))
}

#[derive(Clone, Default)]
pub struct Summaries {
    pub(super) tapes: Vec<Arc<Stored>>,
    /// How many have come or gone since the file was written.
    pub(super) unsaved: usize,
    options: Pool<Options>,
}

impl Summaries {
    /// Those that the store has in memory, or else those in the file.
    pub(super) fn load(store: &dyn Store) -> Result<Self, String> {
        if let Some(known) = store.summaries().clone() {
            return Ok(known);
        }
        let Ok(bytes) = store.read(&cache_name(), usize::MAX) else { return Ok(Self::default()) };
        Self::decode(&bytes).map_err(|_| text!("store-cache-damaged", file = store.locate(&cache_name())).into())
    }

    fn decode(bytes: &[u8]) -> postcard::Result<Self> {
        let (mut summaries, (count, mut rest)) = (Self::default(), postcard::take_from_bytes::<usize>(bytes)?);
        for _ in 0..count {
            let (stored, after) = postcard::take_from_bytes(rest)?;
            summaries.add(stored);
            rest = after;
        }
        Ok(summaries)
    }

    pub(super) fn add(&mut self, mut stored: Stored) {
        if let Ok(about) = &mut stored.about {
            self.options.share(&mut about.options);
        }
        self.tapes.push(Arc::new(stored));
    }

    pub(super) fn save(mut self, store: &dyn Store) {
        self.tapes.retain(|stored| stored.is_sound());
        if self.unsaved > self.tapes.len() / TAPES_PER_UNSAVED {
            let written = store.write(&cache_name(), Existing::Replace, &mut |file| {
                postcard::to_io(&self.tapes, BufWriter::new(file)).map_err(io::Error::other)?.flush()
            });
            // Without the file the next start is slower, and nothing worse.
            self.unsaved = if written.is_ok() { 0 } else { self.unsaved };
        }
        *store.summaries() = Some(self);
    }
}
