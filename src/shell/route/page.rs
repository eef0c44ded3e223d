//! One of the console's screens.

use super::Flow;
use crate::console::{Footer, Game, Stroke};
use crate::shell::services::Context;
use crate::tape::Tape;
use crate::ui::{Help, Signal};
use crate::video::Canvas;

pub trait Page {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow;

    /// Called once a frame, after the signals, on the page in front.
    fn tick(&mut self, _context: &mut Context) -> Flow {
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas);

    /// The shell draws it and makes its keys clickable. `None` leaves the bottom row as the page drew it.
    fn footer(&self, context: &Context) -> Option<Footer>;

    /// With none, the help key goes back.
    fn help(&self) -> Option<Help> {
        None
    }

    /// The tape that it plays or records, and the game as it is shown.
    fn showing(&self) -> Option<(&Tape, &dyn Game)> {
        None
    }

    /// Whether the page wants this key as it is, and not as the action that it is bound to.
    fn claims(&self, _stroke: Stroke) -> bool {
        false
    }

    /// Whether a text field is open.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether something may have started on the screen in this frame, without an input or a sound to tell of it.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether a person is timing their keys by this page's frames, so that none may come early.
    fn keeps_a_beat(&self) -> bool {
        false
    }

    /// Whether it has no use for the advisors, so that they may go through the library's games.
    fn is_at_leisure(&self) -> bool {
        false
    }

    /// Whether it is likely to be gone in a moment. The page below is still drawn, and input is kept for the next.
    fn is_unseen(&self) -> bool {
        false
    }

    /// It has come to the front, for the first time or again.
    fn show(&mut self, _context: &mut Context) {}

    /// Another page is about to lie on top.
    fn cover(&mut self, _context: &mut Context) {}

    fn close(self: Box<Self>, _context: &mut Context) {}
}
