//! The pointer as a tape holds it: on the board, and so on the same cell or card however the screen is laid out.

use super::{Button, Mouse};
use crate::video::{Point, Rect};

/// Each with its verb, and the verb that the first two releases gave it in the pixels of their screen.
const VERBS: [(Option<Button>, &str, &str); 4] = [
    (None, "aim", "pointer"),
    (Some(Button::Left), "left-press", "left-click"),
    (Some(Button::Middle), "middle-press", "middle-click"),
    (Some(Button::Right), "right-press", "right-click"),
];

/// Its point is in hundredths of a [`super::View::unit`], from that unit's corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer(pub Mouse);

/// From the middle of one step to the step of the other scale that it lies in, so that no point changes its cell.
fn rescaled(value: i32, from: i32, to: i32) -> i32 {
    ((2 * value + 1) * to).div_euclid(2 * from)
}

impl Pointer {
    pub const UNIT: i32 = 100;

    pub fn verbs() -> Vec<&'static str> {
        VERBS.into_iter().flat_map(|(_, verb, released)| [verb, released]).collect()
    }

    /// `unit` is where the board's unit lies among the mouse's points.
    pub fn of(mouse: Mouse, unit: Rect) -> Self {
        let across = |x| rescaled(x - unit.x, unit.width, Self::UNIT);
        Self(mouse.map(|Point { x, y }| Point::new(across(x), rescaled(y - unit.y, unit.height, Self::UNIT))))
    }

    /// Its point where the board's unit lies so.
    pub fn on(self, unit: Rect) -> Point {
        let Point { x, y } = self.0.point();
        unit.corner().offset(rescaled(x, Self::UNIT, unit.width), rescaled(y, Self::UNIT, unit.height))
    }

    /// Without its `~`. A release is kept as a move.
    pub fn gesture(self) -> String {
        let button = if let Mouse::Pressed(button, _) = self.0 { Some(button) } else { None };
        let verb = VERBS.iter().find(|(known, ..)| *known == button).map_or("", |(_, verb, _)| verb);
        format!("{verb} {} {}", self.0.point().x, self.0.point().y)
    }

    /// `released_unit` is the game's [`super::View::released_unit`].
    pub fn read(gesture: &str, released_unit: impl FnOnce() -> Rect) -> Option<Self> {
        let mut words = gesture.split(' ');
        let verb = words.next()?;
        let (button, _, released) = VERBS.into_iter().find(|&(_, own, released)| [own, released].contains(&verb))?;
        let mut coordinate = || words.next()?.parse::<i16>().ok().map(i32::from);
        let point = Point::new(coordinate()?, coordinate()?);
        let mouse = button.map_or(Mouse::Moved(point), |button| Mouse::Pressed(button, point));
        Some(if verb == released { Self::of(mouse, released_unit()) } else { Self(mouse) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_comes_back_to_its_pixel_and_keeps_its_cell_at_any_other_size() {
        for (side, x) in (8..=100).flat_map(|side| (-200..200).map(move |x| (side, x))) {
            let (unit, point) = (Rect::new(7, -3, side, side), Point::new(x, -x));
            let taped = Pointer::read(&Pointer::of(Mouse::Moved(point), unit).gesture(), || unreachable!()).unwrap();
            assert_eq!(taped.on(unit), point);
            assert_eq!(taped.on(Rect::new(0, 0, 13, 13)).x.div_euclid(13), (x - 7).div_euclid(side));
        }
    }
}
