//! One of the console's screens.

use super::Context;
use super::help::Help;
use crate::console::{Command, Direction, Footer, Key, Mouse, Stroke};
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
    fn help(&self) -> Option<Help>;

    /// Whether the page wants this key even if it is bound to one of the shell's own commands.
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

    /// It has come to the front, for the first time or again.
    fn show(&mut self, _context: &mut Context) {}

    /// Another page is about to lie on top.
    fn cover(&mut self, _context: &mut Context) {}

    fn close(&mut self, _context: &mut Context) {}
}

#[derive(Clone, Copy, Debug)]
pub enum Signal {
    Key(Press),
    Mouse(Mouse),
    Wheel(i32),
    FocusLost,
}

impl Signal {
    /// The command of a key that has just gone down.
    pub fn command(self) -> Option<Command> {
        self.fresh_press()?.command
    }

    /// A letter that has just been typed and is bound to nothing.
    pub fn letter(self) -> Option<char> {
        self.fresh_press().filter(|press| press.command.is_none())?.stroke.typed()
    }

    pub fn is_key(self, key: Key) -> bool {
        self.fresh_press().is_some_and(|press| press.stroke.key == key)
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
    pub command: Option<Command>,
    pub is_repeat: bool,
}

impl Press {
    pub fn direction(self) -> Option<Direction> {
        self.command?.direction()
    }

    /// A direction with Shift, or one of the keys that mean the same.
    pub fn leap(self) -> Option<Direction> {
        match (self.command, self.stroke.key) {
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
    BackAndPress(Stroke),
    /// Closes every page and shows this one.
    Only(Box<dyn Page>),
    Shelf,
    Quit,
}

impl Flow {
    pub fn push(page: impl Page + 'static) -> Self {
        Self::Push(Box::new(page))
    }
}
