//! One of the console's screens.

use super::Context;
use super::help::Help;
use crate::console::{Action, Direction, Footer, Game, Key, Mouse, Stroke};
use crate::tape::Tape;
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

    /// Whether the page wants this key even if it is bound to one of the shell's own actions.
    fn claims(&self, _stroke: Stroke) -> bool {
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

#[derive(Clone, Copy, Debug)]
pub enum Signal {
    Key(Press),
    Mouse(Mouse),
    Wheel(i32),
    FocusLost,
}

impl Signal {
    /// The action of a key that has just gone down.
    pub fn action(self) -> Option<Action> {
        self.fresh_press()?.action
    }

    pub fn fresh_press(self) -> Option<Press> {
        match self {
            Self::Key(press) if !press.is_repeat => Some(press),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub stroke: Stroke,
    pub action: Option<Action>,
    pub is_repeat: bool,
}

impl Press {
    pub fn direction(self) -> Option<Direction> {
        self.action?.direction
    }

    /// A direction with Shift, or one of the keys that mean the same.
    pub fn leap(self) -> Option<Direction> {
        match (self.action, self.stroke.key) {
            (None, Key::PageUp) => Some(Direction::Up),
            (None, Key::PageDown) => Some(Direction::Down),
            (None, Key::Home) => Some(Direction::Left),
            (None, Key::End) => Some(Direction::Right),
            _ => self.direction().filter(|_| self.stroke.shift),
        }
    }
}

/// Where to go next.
pub enum Flow {
    Stay,
    Push(Box<dyn Page>),
    Back,
    Press(Stroke),
    /// Closes this page, and goes on as the one below would.
    Instead(Box<Flow>),
    /// Closes every page and shows this one.
    Only(Box<dyn Page>),
    Shelf,
    /// Goes to the shelf, which puts away any game in play, and on from there.
    Afresh(Box<dyn FnOnce(&mut Context) -> Flow>),
    /// Asks first, if a game would be lost.
    Quit,
    QuitAnyway,
}

impl Flow {
    pub fn push(page: impl Page + 'static) -> Self {
        Self::Push(Box::new(page))
    }
}
