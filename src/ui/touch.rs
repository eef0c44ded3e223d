//! A finger, as the mouse and the actions that it stands for: a tap clicks, a long press clicks the right button, and a
//! stroke drags or, in a game that is steered, turns.

use crate::console::{Button, Direction, Mouse};
use crate::video::Point;

/// A finger is never quite still.
const SLACK: i32 = 10;
const SWIPE: i32 = 20;
const LONG_PRESS_FRAMES: u32 = 22;

pub enum Touched {
    Mouse(Mouse),
    Swipe(Direction),
}

#[derive(Default)]
pub enum Finger {
    #[default]
    Up,
    /// With the frames since it came down.
    Resting(Point, u32),
    Dragging,
    /// From where the last turn was taken, which is not taken again.
    Steering(Point, Direction),
    Spent,
}

fn click(button: Button, at: Point) -> Vec<Touched> {
    [Mouse::Pressed(button, at), Mouse::Released(button, at)].map(Touched::Mouse).into()
}

fn swipe(from: Point, to: Point) -> Option<Direction> {
    let along = |direction: &Direction| (to.x - from.x) * direction.delta().0 + (to.y - from.y) * direction.delta().1;
    Direction::ALL.into_iter().max_by_key(along).filter(|direction| along(direction) >= SWIPE)
}

impl Finger {
    pub fn follow(&mut self, touch: Mouse, steers: bool) -> Vec<Touched> {
        let (at, is_lifted) = (touch.point(), matches!(touch, Mouse::Released(..)));
        let mut events = Vec::new();
        match *self {
            _ if matches!(touch, Mouse::Pressed(..)) => {
                *self = Self::Resting(at, 0);
                events.push(Touched::Mouse(Mouse::Moved(at)));
            }
            Self::Resting(from, _) | Self::Steering(from, _) if steers && swipe(from, at).is_some() => {
                let turn = swipe(from, at).filter(|&way| !matches!(*self, Self::Steering(_, last) if last == way));
                events.extend(turn.map(Touched::Swipe));
                *self = swipe(from, at).map_or(Self::Spent, |way| Self::Steering(at, way));
            }
            Self::Resting(from, _) if !steers && from.distance(at) > SLACK => {
                *self = Self::Dragging;
                events.extend([Mouse::Pressed(Button::Left, from), Mouse::Moved(at)].map(Touched::Mouse));
            }
            Self::Resting(from, _) if is_lifted => events = click(Button::Left, from),
            Self::Dragging => events.push(Touched::Mouse(Mouse::Moved(at))),
            _ => {}
        }
        if is_lifted && matches!(std::mem::take(self), Self::Dragging) {
            events.push(Touched::Mouse(Mouse::Released(Button::Left, at)));
        }
        events
    }

    /// Called once a frame.
    pub fn wait(&mut self, steers: bool) -> Vec<Touched> {
        let Self::Resting(at, frames) = self else { return Vec::new() };
        *frames += 1;
        if steers || *frames < LONG_PRESS_FRAMES {
            return Vec::new();
        }
        let events = click(Button::Right, *at);
        *self = Self::Spent;
        events
    }
}
