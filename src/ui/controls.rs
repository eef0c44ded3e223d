//! All that can be done on a screen, apart from how it looks, and what a key or a click comes to there.

use super::{Role, Signal, Spot};
use crate::console::{Action, Direction, Grip, Key, Keymap, Stroke};
use crate::text::Phrase;
use crate::video::{Point, Rect};

/// Farther than any two elements are apart.
const FAR: i32 = 1 << 12;

/// How the arrows move the focus.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Order {
    /// They do not: they are actions of the page's, if it offers them.
    #[default]
    Own,
    /// To the nearest element that way.
    Placed,
    /// The same sideways, but up and down in the order of the list, round and round.
    Listed,
}

/// The keys that a page wants as they are, and not as the actions that they are bound to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Typed {
    #[default]
    Nothing,
    /// Those that mean nothing else here.
    Unbound,
    Letters,
    /// The same, for a field that gets its letters as text.
    Text,
    /// All that are without Ctrl.
    PlainKeys,
    /// All but Esc.
    AllKeys,
}

#[derive(Default)]
pub struct Controls {
    pub offered: Vec<Action>,
    /// Each with why not.
    pub barred: Vec<(Action, Phrase)>,
    pub typed: Typed,
    pub order: Order,
    pub focus: Option<Spot>,
    /// Each with its role, its area and its step.
    pub spots: Vec<(Spot, Role, Rect, i32)>,
    /// What is in view of each of those.
    pub in_view: Vec<Rect>,
    pub grips: Vec<(Rect, Grip)>,
    /// What a browser's Back does, where that is not what Esc does.
    pub back: Option<Action>,
}

impl Controls {
    /// Adds the keys that move a focus, and then takes away what is barred.
    pub(super) fn settle(&mut self) {
        if self.order != Order::Own {
            self.offered.extend(Action::STEPS.iter().chain([&Action::ACT]));
        }
        self.offered.retain(|action| self.barred.iter().all(|(barred, _)| barred.name != action.name));
    }

    /// Those that are not the console's on every screen, and so come first to a key.
    pub fn own_actions(&self) -> Vec<Action> {
        let known = self.offered.iter().chain(self.barred.iter().map(|(action, _)| action));
        known.copied().filter(|action| !action.is_common()).collect()
    }

    /// `None` for a key that means nothing here.
    pub fn signal(&self, stroke: Stroke, keys: &Keymap) -> Option<Signal> {
        let is_claimed = match self.typed {
            Typed::Nothing | Typed::Unbound => false,
            Typed::Letters | Typed::Text => {
                stroke.typed().is_some() || matches!(stroke.key, Key::Backspace | Key::Delete)
            }
            Typed::PlainKeys => !stroke.ctrl,
            Typed::AllKeys => stroke.key != Key::Esc,
        };
        let is_known = |action: &Action| self.offered.contains(action) || self.why_barred(*action).is_some();
        let leap = |way| self.offered.contains(&Action::towards(way)).then_some(Signal::Leap(way, Default::default()));
        match (keys.action(stroke, &self.own_actions()).filter(is_known), stroke.key) {
            _ if is_claimed => Some(Signal::Key(stroke)),
            (Some(Action { direction: Some(way), seat, .. }), _) if stroke.shift => Some(Signal::Leap(way, seat)),
            (Some(action), _) => Some(Signal::Do(action)),
            (None, Key::PageUp) => leap(Direction::Up),
            (None, Key::PageDown) => leap(Direction::Down),
            (None, Key::Home) => leap(Direction::Left),
            (None, Key::End) => leap(Direction::Right),
            (None, _) => (self.typed == Typed::Unbound && !stroke.ctrl).then_some(Signal::Key(stroke)),
        }
    }

    pub fn why_barred(&self, action: Action) -> Option<Phrase> {
        self.barred.iter().find(|(barred, _)| *barred == action).map(|&(_, why)| why)
    }

    /// The spot in front at a point, with its step.
    pub fn under(&self, point: Point) -> Option<(Spot, i32)> {
        let (spot, _, _, by) = self.spots[self.in_view.iter().rposition(|area| area.contains(point))?];
        Some((spot, by))
    }

    /// What a signal comes to where the arrows move a focus: a visit, a choice or an adjustment, or else itself.
    pub fn through_focus(&self, signal: Signal) -> Signal {
        let stops: Vec<_> = self.spots.iter().filter(|(.., by)| *by == 0).collect();
        let place = stops.iter().position(|(spot, ..)| Some(*spot) == self.focus);
        let Some(&&(spot, role, own, _)) = stops.get(place.unwrap_or(0)).filter(|_| self.order != Order::Own) else {
            return signal;
        };
        match (signal, signal.step().map(Direction::delta)) {
            (Signal::Do(Action::ACT), _) | (_, Some(_)) if place.is_none() => Signal::Visit(spot),
            (Signal::Do(Action::ACT), _) => spot.signal(0),
            (Signal::Wheel(notches), _) if role == Role::Field => spot.signal(-notches.signum()),
            (_, Some((across, 0))) if role == Role::Field => spot.signal(across),
            (_, Some((0, down))) if self.order == Order::Listed => {
                Signal::Visit(stops[(place.unwrap_or(0) as i32 + down).rem_euclid(stops.len() as i32) as usize].0)
            }
            (_, Some(way)) => {
                let reachable = stops.iter().filter_map(|&&(spot, _, area, _)| Some((distance(own, area, way)?, spot)));
                reachable.min_by_key(|&(distance, _)| distance).map_or(signal, |(_, next)| Signal::Visit(next))
            }
            _ => signal,
        }
    }
}

/// `None` unless it lies that way. Sideways the focus keeps to its height, and wraps around.
fn distance(own: Rect, area: Rect, (across, down): (i32, i32)) -> Option<i32> {
    let way = area.centre() - own.centre();
    let is_level = area.y < own.bottom() && own.y < area.bottom();
    let gap = (area.x - own.right()).max(own.x - area.right()).max(0);
    if across != 0 {
        return (is_level && way.x != 0).then(|| (way.x * across).rem_euclid(FAR) + way.y.abs() / 8);
    }
    (way.y * down > 0 && !is_level).then(|| way.y.abs() + way.x.abs() / 8 + if gap > 0 { FAR + gap } else { 0 })
}
