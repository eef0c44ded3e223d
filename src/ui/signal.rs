//! Input as a page gets it. A key, a click and a swipe each become an action, or the choice of an element.

use crate::console::{Action, Direction, Mouse, PadButton, Seat, Stroke};

/// What an element stands for. The page knows what its tabs, rows and cells are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Do(Action),
    Tab(usize),
    Row(usize),
    Cell(usize, usize),
    /// One of the keys on the screen that a text field has.
    Key(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// A page gets only the actions that it offers.
    Do(Action),
    /// The player has agreed to what this action costs.
    Agreed(Action),
    /// A direction with Shift, or one of the keys that mean the same.
    Leap(Direction, Seat),
    Choose(Spot),
    /// One step up or down through an element's values.
    Adjust(Spot, i32),
    /// The keys have taken the focus here.
    Visit(Spot),
    /// The pointer has.
    Hover(Spot),
    /// A key as it is, for a page that asks for that with [`super::Typed`].
    Key(Stroke),
    /// The same for a gamepad's button.
    Pad(PadButton),
    /// For a text field.
    Text(char),
    /// A screen reader has come to a part of the board, or has chosen it.
    #[cfg_attr(not(feature = "internals"), allow(dead_code, reason = "only the browser has a screen reader"))]
    Part {
        row: usize,
        column: usize,
        is_chosen: bool,
    },
    /// All that the mouse does but to choose an element.
    Mouse(Mouse),
    Wheel(i32),
    FocusLost,
}

impl Signal {
    pub const BACK: Self = Self::Do(Action::MENU);

    pub fn action(self) -> Option<Action> {
        if let Self::Do(action) = self { Some(action) } else { None }
    }

    pub fn step(self) -> Option<Direction> {
        self.action()?.direction
    }

    pub fn typed(self) -> Option<char> {
        if let Self::Key(stroke) = self { stroke.typed() } else { None }
    }
}

impl Spot {
    /// `by` is the step through its values, or 0 for none.
    pub fn signal(self, by: i32) -> Signal {
        match self {
            _ if by != 0 => Signal::Adjust(self, by),
            Self::Do(action) => Signal::Do(action),
            _ => Signal::Choose(self),
        }
    }
}
