//! A search that has to end in time.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::console::Cancel;

const WATCH_EVERY: Duration = Duration::from_millis(5);

/// Runs `search`, and cancels it once `allowance` is spent or `outer` is cancelled.
pub fn within<T>(allowance: Duration, outer: &Cancel, search: impl FnOnce(&Cancel) -> T) -> io::Result<T> {
    let (began, cancel) = (Instant::now(), &Cancel::default());
    thread::scope(|scope| {
        // Dropping `_running` at the end of the search ends the watch.
        let (_running, finished) = mpsc::channel::<()>();
        thread::Builder::new().spawn_scoped(scope, move || {
            while finished.recv_timeout(WATCH_EVERY) == Err(RecvTimeoutError::Timeout) {
                if began.elapsed() >= allowance || outer.is_cancelled() {
                    cancel.cancel();
                }
            }
        })?;
        Ok(search(cancel))
    })
}
