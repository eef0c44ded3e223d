//! Fingers, and what they come to: taps, long presses, drags, slides, pinches and turns.

use crate::console::{Action, Button, Direction, Grip, Mouse, Phase, Seat, Touch};
use crate::video::Point;

/// A finger is never quite still.
const SLACK: i32 = 10;
const SWIPE: i32 = 16;
const LONG_PRESS_FRAMES: u32 = 27;
/// A button that acts for as long as it is down waits so long, since the finger may be about to swipe.
const HOLDING_FRAMES: u32 = 8;
/// More fingers than this are a palm.
const MOST_FINGERS: usize = 10;

/// What a finger can do from where it has come down.
#[derive(Clone, Copy, Default)]
pub struct Grasp {
    pub grip: Grip,
    /// In a game that is steered: whose snake its strokes turn.
    pub steers: Option<Seat>,
    /// The action of a button that acts for as long as it is down.
    pub holds: Option<Action>,
    /// It has only stopped a list that was coasting.
    pub is_spent: bool,
}

pub enum Touched {
    /// By this finger.
    Tap(i32, Point),
    Mouse(Mouse),
    Swipe(Direction, Seat),
    Slide(Point),
    /// A slide has ended at this speed downwards, in pixels a frame.
    Fling(i32),
    Roll(i32),
    /// Where two fingers were when the second came down, and where they are now.
    Pinch([Point; 2], [Point; 2]),
    Hold(Action),
    LetGo,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Resting,
    Dragging,
    Sliding,
    /// With the turn that was taken last, which is not taken again.
    Steering(Direction),
    Holding,
    Pinching,
    Spent,
}

struct Finger {
    id: i32,
    grasp: Grasp,
    state: State,
    /// Where it came down, or where what it does was last counted from.
    from: Point,
    at: Point,
    frames: u32,
    /// Its height one, two and three frames ago.
    heights: [i32; 3],
}

#[derive(Default)]
pub struct Fingers(Vec<Finger>);

fn swipe(from: Point, to: Point) -> Option<Direction> {
    let along = |direction: &Direction| (to.x - from.x) * direction.delta().0 + (to.y - from.y) * direction.delta().1;
    Direction::ALL.into_iter().max_by_key(along).filter(|direction| along(direction) >= SWIPE)
}

impl Finger {
    fn move_to(&mut self, at: Point, touched: &mut Vec<Touched>) {
        self.at = at;
        if let (Some(seat), State::Resting | State::Steering(_)) = (self.grasp.steers, self.state) {
            let Some(way) = swipe(self.from, at) else { return };
            touched.extend((self.state != State::Steering(way)).then_some(Touched::Swipe(way, seat)));
            (self.state, self.from) = (State::Steering(way), at);
        } else if self.state == State::Resting && self.from.distance(at) > SLACK {
            self.state = if self.grasp.grip == Grip::Drag { State::Dragging } else { State::Sliding };
            if self.state == State::Dragging {
                touched.push(Touched::Mouse(Mouse::Pressed(Button::Left, self.from)));
            }
        }
        let way = at - self.from;
        match (self.state, self.grasp.grip) {
            (State::Dragging, _) => touched.push(Touched::Mouse(Mouse::Moved(at))),
            (State::Sliding, Grip::Roll(pitch)) => {
                let notches = -(if way.x.abs() > way.y.abs() { way.x } else { way.y }) / pitch;
                if notches != 0 {
                    touched.push(Touched::Roll(notches));
                    self.from = at;
                }
            }
            (State::Sliding, _) => {
                touched.push(Touched::Slide(way));
                self.from = at;
            }
            _ => {}
        }
    }

    /// A drag that is broken off ends where it began.
    fn end(&self, is_lifted: bool) -> Option<Touched> {
        match self.state {
            State::Resting if is_lifted && !self.grasp.is_spent && self.from.distance(self.at) <= SLACK => {
                Some(Touched::Tap(self.id, self.from))
            }
            State::Sliding if is_lifted => Some(Touched::Fling((self.at.y - self.heights[2]) / 3)),
            State::Dragging => {
                Some(Touched::Mouse(Mouse::Released(Button::Left, if is_lifted { self.at } else { self.from })))
            }
            State::Holding => Some(Touched::LetGo),
            _ => None,
        }
    }
}

impl Fingers {
    pub fn is_any_down(&self) -> bool {
        !self.0.is_empty()
    }

    /// Outside a game that is steered, a second finger makes a pinch, and neither is then anything else.
    pub fn come_down(&mut self, Touch { finger: id, at, .. }: Touch, grasp: Grasp) -> Vec<Touched> {
        self.0.retain(|finger| finger.id != id);
        if self.0.len() == MOST_FINGERS {
            return Vec::new();
        }
        self.0.push(Finger { id, grasp, state: State::Resting, from: at, at, frames: 0, heights: [at.y; 3] });
        if grasp.steers.is_some() || self.0.len() == 1 {
            return Vec::new();
        }
        let broken_off = self.0.iter().filter_map(|finger| finger.end(false)).collect();
        for (place, finger) in self.0.iter_mut().enumerate() {
            (finger.state, finger.from) = (if place < 2 { State::Pinching } else { State::Spent }, finger.at);
        }
        broken_off
    }

    /// For a finger that has come down before.
    pub fn follow(&mut self, touch: Touch) -> Vec<Touched> {
        let mut touched = Vec::new();
        let Some(place) = self.0.iter().position(|finger| finger.id == touch.finger) else { return touched };
        if touch.phase != Phase::Taken {
            self.0[place].move_to(touch.at, &mut touched);
        }
        if touch.phase != Phase::Moved {
            touched.extend(self.0.remove(place).end(touch.phase == Phase::Up));
            for other in self.0.iter_mut().filter(|other| other.state == State::Pinching) {
                other.state = State::Spent;
            }
        } else if let [one @ Finger { state: State::Pinching, .. }, other, ..] = &self.0[..] {
            touched.push(Touched::Pinch([one.from, other.from], [one.at, other.at]));
        }
        touched
    }

    /// Called once a frame.
    pub fn wait(&mut self) -> Vec<Touched> {
        let mut touched = Vec::new();
        for finger in &mut self.0 {
            finger.frames = finger.frames.saturating_add(1);
            finger.heights = [finger.at.y, finger.heights[0], finger.heights[1]];
            match (finger.state, finger.grasp.holds, finger.grasp.grip) {
                (State::Resting, Some(action), _) if finger.frames >= HOLDING_FRAMES => {
                    touched.push(Touched::Hold(action));
                    finger.state = State::Holding;
                }
                (State::Resting, _, Grip::Hold) if finger.frames >= LONG_PRESS_FRAMES => {
                    let click = [Mouse::Pressed, Mouse::Released].map(|half| half(Button::Right, finger.from));
                    touched.extend(click.map(Touched::Mouse));
                    finger.state = State::Spent;
                }
                _ => {}
            }
        }
        touched
    }
}
