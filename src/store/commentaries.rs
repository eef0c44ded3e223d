//! The reviews that were shown last, whole, so that the coach need not think again. It is only a cache.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::reviews::CACHE_VERSION;
use super::{CACHE, Existing, Store};
use crate::console::{Arrange, Commentary, Digest};
use crate::tape::Tape;

const MOST_KEPT: usize = 100;

fn folder() -> PathBuf {
    Path::new(CACHE).join("commentaries")
}

/// It depends on all that a review does.
pub fn name(tape: &Tape) -> PathBuf {
    let mut digest = Digest::default();
    digest.bytes(tape.header.to_string().bytes());
    digest.bytes(postcard::to_stdvec(&tape.script(tape.last_frame())).unwrap_or_default());
    folder().join(format!("{CACHE_VERSION}-{:016x}.bin", digest.finish()))
}

pub fn load(name: &Path, store: &dyn Store) -> Option<Commentary> {
    postcard::from_bytes(&store.read(name, usize::MAX).ok()?).ok()
}

/// Without the cache the tape is reviewed again, and nothing worse.
pub fn save(name: &Path, commentary: &Commentary, store: &dyn Store) {
    let mut kept = store.list(&folder()).unwrap_or_default();
    kept.arrange_by_key(|(_, stamp)| Reverse(stamp.modified));
    for (oldest, _) in kept.iter().skip(MOST_KEPT - 1) {
        let _ = store.remove(&folder().join(oldest));
    }
    if let Ok(bytes) = postcard::to_stdvec(commentary) {
        let _ = store.write(name, Existing::Replace, &mut |file| file.write_all(&bytes));
    }
}
