//! Work done off the frame thread, which stops when nobody waits for it any more.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// Tells long work that its answer is no longer wanted. The default one never does.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Work on a thread of its own. Dropping the task cancels it.
pub struct Task<T> {
    results: Receiver<T>,
    cancel: Cancel,
}

pub enum Poll<T> {
    Ready(T),
    Working,
    /// The work has ended and has nothing more to give.
    Finished,
}

impl<T: Send + 'static> Task<T> {
    /// Starts work that has one result.
    pub fn spawn(work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        Self::stream(|cancel, give| give(work(cancel)))
    }

    /// Starts work that gives results as it goes.
    pub fn stream(work: impl FnOnce(&Cancel, &dyn Fn(T)) + Send + 'static) -> Self {
        let (sender, results) = mpsc::channel();
        let cancel = Cancel::default();
        let seen_by_work = cancel.clone();
        // If the system has no thread to give, the sender is dropped and the task is seen as finished.
        let _ = std::thread::Builder::new()
            .name("advisor".to_owned())
            .stack_size(16 << 20)
            .spawn(move || work(&seen_by_work, &|result| drop(sender.send(result))));
        Self { results, cancel }
    }

    pub fn poll(&self) -> Poll<T> {
        self.wait(Duration::ZERO)
    }

    pub fn wait(&self, at_most: Duration) -> Poll<T> {
        match self.results.recv_timeout(at_most) {
            Ok(result) => Poll::Ready(result),
            Err(RecvTimeoutError::Timeout) => Poll::Working,
            Err(RecvTimeoutError::Disconnected) => Poll::Finished,
        }
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
