//! The steps that a screen offers: a key or a pad's button for each action, and a click or a tap for each element and
//! each kind of place on a board.

use super::reach;
use beepcade::internals::console::{Device, Direction, PadButton, PadControl, Seat};
use beepcade::internals::ui::Elements;
use beepcade::internals::ui::{Order, Spot};
use std::collections::BTreeSet;

use beepcade::internals::console::{Action, Button, Cue, Event, Input, Intent, Mouse, Stroke};
use beepcade::internals::ui::{Role, Signal, Typed};
use beepcade::internals::video::{Point, Rect};

use crate::support::rig::Rig;

/// Long enough for one wait for the store or an advisor to follow another.
pub const SETTLING_FRAMES: u32 = 8;

#[derive(Clone)]
pub struct Step {
    pub name: String,
    pub action: Option<Action>,
    /// A place on a board, or a letter for a field, may well do nothing.
    pub is_promised: bool,
    means: Means,
}

#[derive(Clone, Copy)]
enum Means {
    Key(Stroke),
    Click(Point),
    Pad(PadControl),
    /// The cross takes the focus to this element, and A chooses it.
    Focus(Spot),
    /// After scrolling down by so much.
    Tap(Point, i32),
    Swipe(Direction),
    /// On a phone's own keyboard.
    Type,
    /// For a game that moves on by itself.
    Wait,
}

impl Step {
    pub fn key(stroke: Stroke, action: Option<Action>) -> Self {
        let name = format!("{stroke} ({})", action.map_or("typed", |action| action.name));
        Self { name, action, is_promised: action.is_some(), means: Means::Key(stroke) }
    }

    fn click(at: Point, what: &str, action: Option<Action>, is_promised: bool) -> Self {
        Self { name: format!("click {},{} ({what})", at.x, at.y), action, is_promised, means: Means::Click(at) }
    }

    fn of(means: Means, name: &str, action: Option<Action>, is_promised: bool) -> Self {
        Self { name: name.to_owned(), action, is_promised, means }
    }

    /// It misses the middle by as much as a finger does.
    fn tap(area: Rect, scrolled: i32, what: &str, action: Option<Action>) -> Self {
        let miss = |length: i32| (length / 2 - 1).min(9);
        let at = area.centre().offset(miss(area.width), -miss(area.height) - scrolled);
        Self::of(Means::Tap(at, scrolled), &format!("tap {},{} ({what})", at.x, at.y), action, true)
    }

    /// Brings the pointer there, which is not yet the step.
    pub fn aim(&self, rig: &mut Rig) {
        match self.means {
            Means::Click(at) => rig.mouse(&[Mouse::Moved(at)]),
            Means::Wait => _ = rig.wait(60),
            Means::Tap(at, scrolled) => {
                let viewport = rig.shell.viewport();
                if scrolled != 0 {
                    let from = viewport.stage().centre();
                    rig.strokes(&[(from, from.offset(0, -scrolled))]);
                }
                if viewport.bottom_row().contains(at) {
                    rig.let_the_last_tap_fade();
                }
            }
            Means::Focus(spot) => {
                let ways = reach::way_to(spot, rig.shell.elements().controls);
                for way in ways {
                    rig.pad(Seat::First, PadControl::Way(way));
                }
            }
            Means::Key(_) | Means::Pad(_) | Means::Swipe(_) | Means::Type => {}
        }
    }

    /// It takes one frame.
    pub fn fire(&self, rig: &mut Rig) -> Option<Cue> {
        match self.means {
            Means::Key(stroke) => rig.stroke(stroke),
            Means::Wait => rig.update(&[]),
            Means::Pad(control) => rig.pad(Seat::First, control),
            Means::Focus(_) => rig.pad(Seat::First, PadControl::Button(PadButton::A)),
            Means::Tap(at, _) => rig.flick(at, at),
            Means::Swipe(way) => {
                let from = rig.shell.viewport().stage().centre().offset(40, 40);
                rig.flick(from, from.offset(30 * way.delta().0, 30 * way.delta().1))
            }
            Means::Type => {
                rig.shell.retype("4");
                rig.update(&[])
            }
            Means::Click(at) => {
                rig.update(&[Mouse::Pressed(Button::Left, at), Mouse::Released(Button::Left, at)].map(Event::Mouse))
            }
        }
    }

    pub fn is_swipe(&self) -> bool {
        matches!(self.means, Means::Swipe(_))
    }

    pub fn is_click(&self) -> bool {
        matches!(self.means, Means::Click(_) | Means::Tap(..) | Means::Focus(_))
    }
}

pub fn offered(rig: &Rig) -> Vec<Step> {
    let list = rig.shell.elements();
    let mut steps = match list.device {
        Device::Keys => by_keys(rig, &list),
        Device::Pad => by_pad(rig, &list),
        Device::Touch => by_touch(rig, &list),
    };
    steps.extend(rig.shell.keeps_a_beat().then(|| Step::of(Means::Wait, "wait", None, false)));
    steps
}

fn by_pad(rig: &Rig, list: &Elements) -> Vec<Step> {
    let ways = Direction::ALL.into_iter().filter(|&way| list.controls.offered.contains(&Action::towards(way)));
    let mut pressed: Vec<_> = ways.map(|way| (PadControl::Way(way), Some(Action::towards(way)))).collect();
    match list.controls.typed {
        Typed::PlainKeys | Typed::AllKeys => {
            pressed.extend([PadButton::X, PadButton::B].map(|button| (PadControl::Button(button), None)))
        }
        _ => pressed.extend(
            rig.shell.pad_on(list).into_iter().map(|(button, action)| (PadControl::Button(button), Some(action))),
        ),
    }
    let step = |(control, action): (PadControl, Option<Action>)| {
        let name = format!("{control:?} ({})", action.map_or("any", |action| action.name));
        Step::of(Means::Pad(control), &name, action, action.is_some())
    };
    let elements = list.controls.spots.iter().filter(|&&(.., by)| by == 0 && list.controls.order != Order::Own);
    let choose = |&(spot, ..): &(Spot, Role, Rect, i32)| {
        Step::of(
            Means::Focus(spot),
            &format!("choose {spot:?}").chars().take(48).collect::<String>(),
            spot.signal(0).action(),
            true,
        )
    };
    pressed.into_iter().map(step).chain(elements.map(choose)).collect()
}

fn by_touch(rig: &Rig, list: &Elements) -> Vec<Step> {
    let (controls, mut steps) = (&list.controls, Vec::new());
    for (prompt, area) in rig.buttons() {
        steps.extend(prompt.action().map(|action| Step::tap(area, 0, action.name, Some(action))));
    }
    for (&(spot, _, area, by), &in_view) in controls.spots.iter().zip(&controls.in_view) {
        // A stroke of less than a finger's slack would be a tap.
        let scroll = list.scroll.as_ref().filter(|_| in_view != area);
        let way = scroll.map_or(0, |scroll| {
            (area.centre().y - scroll.window.centre().y).clamp(-list.scrolled, scroll.most - list.scrolled)
        });
        let action = spot.signal(by).action();
        let name = action.map_or(format!("{spot:?} {by}"), |action| action.name.to_owned());
        steps.push(Step::tap(area, if way.abs() > 10 { way } else { 0 }, &name, action));
    }
    if rig.shell.keeps_a_beat() {
        steps.extend(
            Direction::ALL
                .map(|way| Step::of(Means::Swipe(way), &format!("swipe {way}"), Some(Action::towards(way)), true)),
        );
    }
    steps.extend(list.field.as_ref().map(|_| Step::of(Means::Type, "type", None, false)));
    let board = list.list.iter().find(|element| element.role == Role::Board);
    for (at, name) in board.map_or(Vec::new(), |board| on_board(board.area, rig)) {
        steps.push(Step::of(Means::Tap(at, 0), &format!("tap {},{} ({name})", at.x, at.y), None, false));
    }
    if steps.is_empty() {
        steps.push(Step::of(Means::Tap(list.viewport.stage().centre(), 0), "tap", None, true));
    }
    steps
}

fn by_keys(rig: &Rig, list: &Elements) -> Vec<Step> {
    let (controls, keys, mut steps) = (&list.controls, rig.shell.keys_on(list), Vec::<Step>::new());
    for &action in &controls.offered {
        let works = |&stroke: &Stroke| controls.signal(stroke, &keys) == Some(Signal::Do(action));
        if steps.iter().all(|step| step.action != Some(action)) {
            steps.extend(keys.strokes(action).find(works).map(|stroke| Step::key(stroke, Some(action))));
        }
    }
    if controls.typed != Typed::Nothing {
        steps.extend(["c", "4", "Backspace"].map(|name| Step::key(name.parse().unwrap(), None)));
    }

    for (prompt, area) in rig.buttons() {
        steps.extend(prompt.action().map(|action| Step::click(area.centre(), action.name, Some(action), true)));
    }
    for &(spot, _, area, by) in &controls.spots {
        let at = points(area, 4).find(|&point| controls.under(point) == Some((spot, by)));
        let at = Some(area.centre()).filter(|&centre| controls.under(centre) == Some((spot, by))).or(at);
        let action = spot.signal(by).action();
        let name = action.map_or(format!("{spot:?} {by}"), |action| action.name.to_owned());
        steps.push(Step::click(at.expect("other elements cover it"), &name, action, true));
    }
    if let Some(board) = list.list.iter().find(|element| element.role == Role::Board) {
        steps.extend(on_board(board.area, rig).into_iter().map(|(at, name)| Step::click(at, &name, None, false)));
    }
    steps
}

fn points(area: Rect, pitch: usize) -> impl Iterator<Item = Point> {
    let across = move |y| (area.x + 1..area.right()).step_by(pitch).map(move |x| Point::new(x, y));
    (area.y + 1..area.bottom()).step_by(pitch).flat_map(across)
}

/// One place for each way in which the game answers a press, such as on a cell, on the stock or on the face,
/// and a few that are spread over the board.
fn on_board(board: Rect, rig: &Rig) -> Vec<(Point, String)> {
    let Some((_, game)) = rig.shell.showing() else { return vec![(board.centre(), "board".to_owned())] };
    let (viewport, mut answers, mut steps) = (rig.shell.elements().viewport, BTreeSet::new(), Vec::new());
    for (place, at) in points(board, 12).enumerate() {
        let verb = |intent: &Intent| match intent {
            Intent::Play(words) | Intent::Gesture(words) => words.split(' ').next().unwrap().to_owned(),
            Intent::Request(request) => format!("{request:?}"),
            Intent::Assist(_) | Intent::Ask(..) => String::new(),
        };
        let answer: Vec<_> =
            game.input(Input::Mouse(Mouse::Pressed(Button::Left, at)), viewport).iter().map(verb).collect();
        if answers.insert(answer.clone()) || place % 151 == 0 {
            steps.push((at, format!("board {}", answer.join(" "))));
        }
    }
    steps
}
