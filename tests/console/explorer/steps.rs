//! The steps that a screen offers: a key for each action, and a click for each element and each kind of place on a board.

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

    /// Brings the pointer there, which is not yet the step.
    pub fn aim(&self, rig: &mut Rig) {
        match self.means {
            Means::Click(at) => rig.mouse(&[Mouse::Moved(at)]),
            Means::Wait => _ = rig.wait(60),
            Means::Key(_) => {}
        }
    }

    /// It takes one frame.
    pub fn fire(&self, rig: &mut Rig) -> Option<Cue> {
        match self.means {
            Means::Key(stroke) => rig.stroke(stroke),
            Means::Wait => rig.update(&[]),
            Means::Click(at) => {
                rig.update(&[Mouse::Pressed(Button::Left, at), Mouse::Released(Button::Left, at)].map(Event::Mouse))
            }
        }
    }

    pub fn is_click(&self) -> bool {
        matches!(self.means, Means::Click(_))
    }
}

pub fn offered(rig: &Rig) -> Vec<Step> {
    let list = rig.shell.elements();
    let (controls, keys, mut steps) = (&list.controls, rig.shell.keys_on(&list), Vec::<Step>::new());
    for &action in &controls.offered {
        let works = |&stroke: &Stroke| controls.signal(stroke, &keys) == Some(Signal::Do(action));
        if steps.iter().all(|step| step.action != Some(action)) {
            steps.extend(keys.strokes(action).find(works).map(|stroke| Step::key(stroke, Some(action))));
        }
    }
    if controls.typed != Typed::Nothing {
        steps.extend(["c", "4", "Backspace"].map(|name| Step::key(name.parse().unwrap(), None)));
    }
    if rig.shell.keeps_a_beat() {
        steps.push(Step { name: "wait".to_owned(), action: None, is_promised: false, means: Means::Wait });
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
        steps.extend(on_board(board.area, rig));
    }
    steps
}

fn points(area: Rect, pitch: usize) -> impl Iterator<Item = Point> {
    let across = move |y| (area.x + 1..area.right()).step_by(pitch).map(move |x| Point::new(x, y));
    (area.y + 1..area.bottom()).step_by(pitch).flat_map(across)
}

/// One click for each way in which the game answers a press, such as on a cell, on the stock or on the face,
/// and a few that are spread over the board.
fn on_board(board: Rect, rig: &Rig) -> Vec<Step> {
    let Some((_, game)) = rig.shell.showing() else { return vec![Step::click(board.centre(), "board", None, false)] };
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
            steps.push(Step::click(at, &format!("board {}", answer.join(" ")), None, false));
        }
    }
    steps
}
