//! The two ends of work that is done elsewhere. Neither ever waits.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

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

/// One kind of channel carries every kind of result, since each kind adds 4 kB to the page.
type Parcel = Box<dyn Any + Send>;

/// Results that are still to come. Dropping it cancels the work.
pub struct Pending<T> {
    results: Receiver<Parcel>,
    kind: PhantomData<fn() -> T>,
    cancel: Cancel,
    is_finished: bool,
}

/// The worker's end. Dropping it says that nothing more will come.
pub struct Reply<T> {
    results: Sender<Parcel>,
    kind: PhantomData<fn(T)>,
    pub cancel: Cancel,
}

impl<T: 'static> Pending<T> {
    /// Hands the other end to `start`.
    pub fn new(start: impl FnOnce(Reply<T>)) -> Self {
        let ((sender, results), cancel) = (mpsc::channel(), Cancel::default());
        start(Reply { results: sender, kind: PhantomData, cancel: cancel.clone() });
        Self { results, kind: PhantomData, cancel, is_finished: false }
    }

    /// The next result, if it has come.
    pub fn poll(&mut self) -> Option<T> {
        let parcel =
            self.results.try_recv().inspect_err(|&error| self.is_finished = error == TryRecvError::Disconnected);
        Some(*parcel.ok()?.downcast().ok()?)
    }

    /// Whether a poll has found the work ended.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl<T: Send + 'static> Reply<T> {
    pub fn give(&self, result: T) {
        let _ = self.results.send(Box::new(result));
    }
}
