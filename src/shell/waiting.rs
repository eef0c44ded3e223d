//! Stands in for the next page while a deal is chosen or a tape is read.

use super::Context;
use super::page::{Flow, Page, Signal};
use crate::console::{Action, Footer, Pending, Prompt};
use crate::store::Store;
use crate::video::{Canvas, Colour, STAGE, widgets};

/// Most work is done sooner, and then this page is never seen.
const UNSEEN_FRAMES: u32 = 12;

type Then<T> = Box<dyn FnOnce(T, &mut Context) -> Flow>;

struct Waiting<T> {
    words: &'static str,
    pending: Pending<T>,
    then: Option<Then<T>>,
    frames: u32,
}

/// Goes where `then` says, once the result is there.
pub fn wait<T: 'static>(
    words: &'static str,
    pending: Pending<T>,
    then: impl FnOnce(T, &mut Context) -> Flow + 'static,
) -> Flow {
    Flow::push(Waiting { words, pending, then: Some(Box::new(then)), frames: 0 })
}

/// As [`wait`], for work on the store. If that fails, a notice says why.
pub fn wait_for_store<T: Send + 'static>(
    context: &Context,
    work: impl FnOnce(&dyn Store) -> Result<T, String> + Send + 'static,
    then: impl FnOnce(T, &mut Context) -> Flow + 'static,
) -> Flow {
    wait("Waiting for the disk...", context.with_store(|store, _| work(store)), |result, context| match result {
        Ok(value) => then(value, context),
        Err(problem) => context.stay_with(problem),
    })
}

impl<T: 'static> Page for Waiting<T> {
    fn handle(&mut self, signal: Signal, _: &mut Context) -> Flow {
        if signal.action() == Some(Action::MENU) { Flow::Back } else { Flow::Stay }
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.frames += 1;
        match self.pending.poll().and_then(|result| Some(self.then.take()?(result, context))) {
            Some(flow) => Flow::Instead(Box::new(flow)),
            None if self.pending.is_finished() => Flow::Back,
            None => Flow::Stay,
        }
    }

    fn draw(&self, _: &Context, screen: &mut Canvas) {
        widgets::status_row(screen, "beepcade", Colour::Grey, &[]);
        widgets::backdrop(screen, STAGE);
        screen.text_centred(STAGE.centre(), self.words, Colour::Silver);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(Footer::new("", &[Prompt::BACK]))
    }

    fn is_unseen(&self) -> bool {
        self.frames < UNSEEN_FRAMES
    }
}
