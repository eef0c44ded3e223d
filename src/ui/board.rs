//! The game on a screen, for fingers and screen readers to ask.

use crate::console::{Appearance, Description, Game, Marks, Study};
use crate::video::{Framing, Viewport};

pub struct Board<'a> {
    pub game: &'a dyn Game,
    pub viewport: Viewport,
    /// Where the coach shows it: its marks, and the moves of a line that are played first.
    pub study: Option<(Marks, &'a [String])>,
    /// Whether a move can be made on it.
    pub is_live: bool,
}

impl Board<'_> {
    fn ask<T>(&self, question: impl FnOnce(Option<&Study>) -> T) -> T {
        let appearance = &Appearance::default();
        question(self.study.as_ref().map(|(marks, followed)| Study { appearance, marks, followed }).as_ref())
    }

    pub fn framing(&self) -> Option<Framing> {
        self.ask(|study| self.game.framing(self.viewport, study))
    }

    #[cfg_attr(not(feature = "internals"), allow(dead_code, reason = "only the browser has a screen reader"))]
    pub fn describe(&self) -> Description {
        self.ask(|study| self.game.describe(self.viewport, study))
    }
}
