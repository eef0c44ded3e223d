//! From fingers to signals: what each has come down on, and what its taps, strokes and pinches do there.

use super::Shell;
use crate::console::{Action, Button, Grip, Mouse, Phase, Seat, Touch};
use crate::ui::{Elements, Fingers, Grasp, Role, Signal, Source, Spot, Touched};
use crate::video::{Framing, Point, Rect};

/// A tap that misses a button by no more than this is taken for it.
const MISS: i32 = 10;
/// For so long after a tap on a button, another tap there is meant for that button, whatever has taken its place.
const HABIT_FRAMES: u32 = 30;
/// A slower list stands still.
const LEAST_SPEED: i32 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    /// On the bottom row.
    Button(Action),
    Element(Spot, i32),
}

#[derive(Default)]
pub struct Touching {
    fingers: Fingers,
    /// What each finger that is down has come down on.
    targets: Vec<(i32, Option<Target>)>,
    /// The board as it lay when the latest finger came down.
    framing: Option<Framing>,
    /// The latest tap on the bottom row: its button, its action, and the frames since.
    habit: Option<(Rect, Action, u32)>,
    /// Of a list that coasts, in pixels a frame.
    speed: i32,
}

impl Touching {
    pub fn is_busy(&self) -> bool {
        self.fingers.is_any_down() || self.speed != 0
    }

    pub fn stop_coasting(&mut self) {
        self.speed = 0;
    }
}

fn length(way: Point) -> i32 {
    (way.x * way.x + way.y * way.y).isqrt().max(1)
}

impl Shell {
    /// What a finger at this point means to touch, with its area and a point in that.
    fn target(&self, list: &Elements, point: Point) -> Option<(Target, Rect, Point)> {
        let buttons = self.row_under(list, None).footer.buttons(&self.legend_on(list), list.viewport);
        let buttons =
            buttons.into_iter().filter_map(|(prompt, _, area)| Some((Target::Button(prompt.action()?), area)));
        let elements = list.controls.spots.iter().zip(&list.controls.in_view).rev();
        let elements = elements.map(|(&(spot, _, _, by), &area)| (Target::Element(spot, by), area));
        let nearest = |(target, area): (Target, Rect)| (target, area, area.trim(0, 0, 1, 1).nearest(point));
        // A cell of a board is as good a target as a button beside it.
        let is_on_board = list.list.iter().any(|element| element.role == Role::Board && element.area.contains(point));
        let slack = if is_on_board && list.viewport.is_upright() { 0 } else { MISS };
        let targets = buttons.chain(elements).filter(|(_, area)| area.area() > 0).map(nearest);
        targets.min_by_key(|(.., inside)| inside.distance(point)).filter(|(.., inside)| inside.distance(point) <= slack)
    }

    fn come_down(&mut self, touch: Touch) -> Vec<Touched> {
        let (list, at) = (self.elements(), touch.at);
        let target = self.target(&list, at).map(|(target, ..)| target);
        let board = list.board.as_ref().filter(|board| board.is_live && target.is_none());
        let (framing, middle) = (list.board.as_ref().and_then(|board| board.framing()), list.viewport.stage().centre());
        let grip = match (list.controls.grips.iter().rfind(|(area, _)| area.contains(at)), board) {
            (Some(&(_, grip)), _) => grip,
            (_, Some(board)) if !framing.is_some_and(Framing::is_too_fine_to_tap) => {
                board.game.grip(board.viewport, at)
            }
            _ => Grip::Tap,
        };
        // Two people hold the two ends of the screen.
        let seat = if list.viewport.pick(at.x < middle.x, at.y < middle.y) { Seat::Second } else { Seat::First };
        let holds = (target == Some(Target::Button(Action::REWIND))).then_some(Action::REWIND);
        drop(list);
        let is_spent = std::mem::take(&mut self.touching.speed) != 0;
        let grasp = Grasp { grip, steers: self.keeps_a_beat().then_some(seat), holds, is_spent };
        if let Some(framing) = framing {
            self.context.viewport.lens = framing.pinned();
        }
        (self.touching.framing, self.context.pointer) = (framing, Some(at));
        self.touching.targets.retain(|&(finger, _)| finger != touch.finger);
        self.touching.targets.push((touch.finger, target));
        self.touching.fingers.come_down(touch, grasp)
    }

    pub(super) fn touch(&mut self, touch: Touch) {
        let touched = match touch.phase {
            Phase::Down => self.come_down(touch),
            Phase::Moved | Phase::Up | Phase::Taken => self.touching.fingers.follow(touch),
        };
        self.obey_fingers(touched);
        if matches!(touch.phase, Phase::Up | Phase::Taken) {
            self.touching.targets.retain(|&(finger, _)| finger != touch.finger);
            self.context.pointer = None;
        }
    }

    /// Called once a frame.
    pub(super) fn follow_fingers(&mut self) {
        let touched = self.touching.fingers.wait();
        self.obey_fingers(touched);
        let habit = self.touching.habit.map(|(area, action, frames)| (area, action, frames + 1));
        self.touching.habit = habit.filter(|&(.., frames)| frames < HABIT_FRAMES);
        let speed = self.touching.speed;
        if speed != 0 {
            let goes_on = self.scroll_by(-speed) && speed.abs() > LEAST_SPEED;
            self.touching.speed = if goes_on { speed - speed.signum() - speed / 32 } else { 0 };
        }
    }

    fn obey_fingers(&mut self, touched: Vec<Touched>) {
        for touched in touched {
            match touched {
                Touched::Tap(finger, at) => self.tap(finger, at),
                Touched::Mouse(mouse) => self.point(mouse),
                Touched::Swipe(way, seat) => self.give(Signal::Do(self.step_of(way, seat))),
                Touched::Slide(by) => self.slide(by),
                Touched::Fling(speed) if speed.abs() > LEAST_SPEED && self.elements().scroll.is_some() => {
                    self.touching.speed = if self.settings().reduced_motion { 0 } else { speed };
                }
                Touched::Fling(_) => {}
                Touched::Roll(notches) => self.give(Signal::Wheel(notches)),
                Touched::Pinch([one, other], [moved, other_moved]) => {
                    let Some(framing) = self.touching.framing else { continue };
                    let side = framing.side * length(moved - other_moved) / length(one - other);
                    let (from, to) = (one.towards(other, 1, 2), moved.towards(other_moved, 1, 2));
                    self.context.viewport.lens = framing.zoomed(side, from, to);
                }
                Touched::Hold(action) => self.press(Source::Button(action)),
                Touched::LetGo => self.held.button_up(),
            }
        }
    }

    fn slide(&mut self, by: Point) {
        self.context.pointer = None;
        match self.framing() {
            Some(framing) => self.context.viewport.lens = framing.panned(by),
            None => _ = self.scroll_by(-by.y),
        }
    }

    fn tap(&mut self, finger: i32, at: Point) {
        let list = self.elements();
        let (found, is_live) = (self.target(&list, at), list.board.as_ref().is_some_and(|board| board.is_live));
        drop(list);
        // What the finger came down on has given way to something else.
        if !self.touching.targets.contains(&(finger, found.map(|(target, ..)| target))) {
            return;
        }
        match (found, self.framing()) {
            (Some((Target::Button(action), area, inside)), _) => {
                let habit = self.touching.habit.filter(|(area, ..)| area.contains(inside));
                let (area, meant) = habit.map_or((area, action), |(area, meant, _)| (area, meant));
                self.touching.habit = Some((area, meant, 0));
                if meant == action {
                    self.give(Signal::Do(action));
                }
            }
            (None, Some(framing)) if is_live && framing.is_too_fine_to_tap() && framing.window().contains(at) => {
                self.context.viewport.lens = framing.zoomed_in(at);
            }
            _ => self.click(found.map_or(at, |(.., inside)| inside)),
        }
    }

    fn click(&mut self, at: Point) {
        for mouse in [Mouse::Moved(at), Mouse::Pressed(Button::Left, at), Mouse::Released(Button::Left, at)] {
            self.point(mouse);
        }
    }
}
