//! Things to choose from that lie anywhere on a screen, by keys or by mouse.

use super::{Beeper, Signal};
use crate::console::{Action, Button, Cue, Direction, Mouse};
use crate::video::widgets::Mood;
use crate::video::{Rect, WIDTH};

/// The spot that has the keyboard. It is handed all the spots each time, so that they are made from the present state.
pub struct Focus<Spot>(pub Spot);

impl<Spot: Copy + PartialEq> Focus<Spot> {
    /// Gives the spot that is chosen, if one is. Of two that overlap, the later is in front.
    pub fn handle(&mut self, spots: &[(Spot, Rect)], signal: Signal, beeper: &mut Beeper) -> Option<Spot> {
        let under = |point| spots.iter().rfind(|(_, area)| area.contains(point)).map(|&(spot, _)| spot);
        let next = match signal {
            Signal::Mouse(Mouse::Pressed(Button::Left, point)) => return under(point).inspect(|&spot| self.0 = spot),
            Signal::Mouse(Mouse::Moved(point)) => under(point),
            _ if signal.action() == Some(Action::ACT) => return Some(self.0),
            Signal::Press(press) => self.neighbour(spots, press.direction()?),
            _ => None,
        };
        self.0 = next.filter(|&next| next != self.0)?;
        beeper.sound(Cue::TICK);
        None
    }

    /// The nearest spot that way. Sideways it keeps to its height, and wraps around.
    fn neighbour(&self, spots: &[(Spot, Rect)], direction: Direction) -> Option<Spot> {
        let own = spots.iter().find(|(spot, _)| *spot == self.0).unwrap_or(spots.first()?).1;
        let (across, down) = direction.delta();
        let distance = |area: Rect| {
            let way = area.centre() - own.centre();
            let is_level = area.y < own.bottom() && own.y < area.bottom();
            let gap = (area.x - own.right()).max(own.x - area.right()).max(0);
            match across {
                0 => (way.y * down > 0 && !is_level)
                    .then(|| way.y.abs() + way.x.abs() / 8 + if gap > 0 { WIDTH + gap } else { 0 }),
                _ => (is_level && way.x != 0).then(|| (way.x * across).rem_euclid(WIDTH) + way.y.abs() / 8),
            }
        };
        let reachable = spots.iter().filter_map(|&(spot, area)| Some((distance(area)?, spot)));
        reachable.min_by_key(|&(distance, _)| distance).map(|(_, spot)| spot)
    }

    pub fn mood(&self, spot: Spot) -> Mood {
        Mood::lit_if(spot == self.0)
    }
}
