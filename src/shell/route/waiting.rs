//! Going on when work that is done elsewhere has its result.

use super::{Flow, Route};
use crate::console::Pending;
use crate::shell::services::Context;
use crate::store::Store;
use crate::text::Phrase;

/// Gives where to go, once that is known.
type Poll = Box<dyn FnMut(&mut Context) -> Option<Flow>>;

pub struct Wait {
    pub words: Phrase,
    pub poll: Poll,
}

/// Goes where `then` says, once the result is there.
pub fn wait<T: 'static>(
    words: Phrase,
    mut pending: Pending<T>,
    then: impl FnOnce(T, &mut Context) -> Flow + 'static,
) -> Flow {
    let mut then = Some(then);
    let poll = move |context: &mut Context| match pending.poll() {
        Some(result) => Some(then.take()?(result, context)),
        None => pending.is_finished().then_some(Flow::Stay),
    };
    Flow::open(Route::Waiting(Wait { words, poll: Box::new(poll) }))
}

/// As [`wait`], for work on the store. If that fails, a notice says why.
pub fn wait_for_store<T: Send + 'static>(
    context: &Context,
    work: impl FnOnce(&dyn Store) -> Result<T, String> + Send + 'static,
    then: impl FnOnce(T, &mut Context) -> Flow + 'static,
) -> Flow {
    wait(phrase!("console-waiting-for-disk"), context.with_store(|store, _| work(store)), |done, context| match done {
        Ok(value) => then(value, context),
        Err(problem) => context.stay_with(problem),
    })
}
