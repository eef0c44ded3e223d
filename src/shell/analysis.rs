//! A cartridge's live analysis, kept up with a game that moves on.

use std::time::Duration;

use super::Context;
use crate::console::{Game, Manifest, Poll, Task};
use crate::video::{Canvas, Point};

#[derive(Default)]
pub struct Analysis {
    /// The revision and the digest of the position that it is about. Time travel can repeat a revision.
    position: Option<(u64, u64)>,
    task: Option<Task<Option<Canvas>>>,
    overlay: Option<Canvas>,
}

impl Analysis {
    pub fn toggle(analysis: &mut Option<Self>, manifest: &Manifest, context: &mut Context) {
        match (analysis.take(), manifest.analysis) {
            (Some(_), _) => context.notify("Analysis off."),
            (None, None) => context.notify(format!("{} has no live analysis.", manifest.title)),
            (None, Some(explanation)) => {
                *analysis = Some(Self::default());
                context.notify(explanation);
            }
        }
    }

    /// Called once a frame.
    pub fn follow(&mut self, game: &dyn Game) {
        let position = Some((game.revision(), game.digest()));
        let is_new = self.position != position;
        if is_new {
            let game = game.snapshot();
            *self = Self { position, task: Some(Task::spawn(move |cancel| game.analyse(cancel))), overlay: None };
        }
        // A quick answer is worth a short wait: without it the overlay would blink at every move.
        match self.task.as_ref().map(|task| task.wait(Duration::from_millis(if is_new { 2 } else { 0 }))) {
            Some(Poll::Ready(overlay)) => (self.overlay, self.task) = (overlay, None),
            Some(Poll::Finished) => self.task = None,
            Some(Poll::Working) | None => {}
        }
    }

    pub fn is_working(&self) -> bool {
        self.task.is_some()
    }

    pub fn draw(&self, screen: &mut Canvas) {
        self.overlay.iter().for_each(|overlay| screen.blit(overlay, Point::default()));
    }
}
