//! Input as a page gets it. A key, a button on the screen and a swipe each become an action.

use crate::console::{Action, Direction, Key, Mouse, Stroke};

#[derive(Clone, Copy, Debug)]
pub enum Signal {
    Press(Press),
    /// For a text field.
    Text(char),
    Mouse(Mouse),
    Wheel(i32),
    FocusLost,
}

impl Signal {
    /// The action that has just been given.
    pub fn action(self) -> Option<Action> {
        self.fresh_press()?.action
    }

    pub fn fresh_press(self) -> Option<Press> {
        match self {
            Self::Press(press) if !press.is_repeat => Some(press),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    /// `None` for a key that is bound to nothing, or that the page has claimed as text.
    pub action: Option<Action>,
    /// The key, if it came from one.
    pub stroke: Option<Stroke>,
    pub is_repeat: bool,
}

impl Press {
    pub fn of(action: Action) -> Self {
        Self { action: Some(action), stroke: None, is_repeat: false }
    }

    pub fn key(self) -> Option<Key> {
        Some(self.stroke?.key)
    }

    pub fn typed(self) -> Option<char> {
        self.stroke?.typed()
    }

    pub fn is_shifted(self) -> bool {
        self.stroke.is_some_and(|stroke| stroke.shift)
    }

    pub fn direction(self) -> Option<Direction> {
        self.action?.direction
    }

    /// A direction with Shift, or one of the keys that mean the same.
    pub fn leap(self) -> Option<Direction> {
        match (self.action, self.key()?) {
            (None, Key::PageUp) => Some(Direction::Up),
            (None, Key::PageDown) => Some(Direction::Down),
            (None, Key::Home) => Some(Direction::Left),
            (None, Key::End) => Some(Direction::Right),
            _ => self.direction().filter(|_| self.is_shifted()),
        }
    }
}
