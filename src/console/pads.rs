//! The gamepads that are plugged in, for every host: who has which seat, and what each holds down.

use super::{Direction, Event, PadButton, PadControl, Seat};

/// In hundredths of the stick's reach. The gap between the two keeps a stick that wavers from stepping again.
const LEANING: i32 = 55;
const UPRIGHT: i32 = 35;

/// One pad as it is now.
#[derive(Clone, Debug, Default)]
pub struct PadReading {
    pub buttons: Vec<PadButton>,
    pub cross: Vec<Direction>,
    /// To the right and downwards, from -100 to 100.
    pub stick: (i32, i32),
}

struct Pad {
    id: usize,
    seat: Seat,
    held: Vec<PadControl>,
    leaning: Option<Direction>,
}

#[derive(Default)]
pub struct Pads(Vec<Pad>);

fn lean(before: Option<Direction>, (x, y): (i32, i32)) -> Option<Direction> {
    let along = |way: &Direction| x * way.delta().0 + y * way.delta().1;
    let most = Direction::ALL.into_iter().max_by_key(along).filter(|way| along(way) >= LEANING);
    let stays = |kept: &Direction| {
        along(kept) >= UPRIGHT && most.is_none_or(|most| along(&most) < along(kept) + LEANING - UPRIGHT)
    };
    before.filter(stays).or(most)
}

impl Pad {
    fn read(&mut self, reading: &PadReading) -> Vec<Event> {
        self.leaning = lean(self.leaning, reading.stick);
        let ways = Direction::ALL.into_iter().filter(|way| reading.cross.contains(way) || self.leaning == Some(*way));
        let held = ways.map(PadControl::Way).chain(reading.buttons.iter().copied().map(PadControl::Button)).collect();
        let before = std::mem::replace(&mut self.held, held);
        let lifted = before.iter().filter(|control| !self.held.contains(control));
        let pressed = self.held.iter().filter(|control| !before.contains(control));
        let lifted = lifted.map(|&control| Event::PadUp(self.seat, control));
        lifted.chain(pressed.map(|&control| Event::PadDown(self.seat, control))).collect()
    }
}

impl Pads {
    /// A pad that is new takes the second seat if only the first is taken. What it holds down then does nothing, since
    /// a browser tells of a pad only once a button has been pressed.
    pub fn read(&mut self, id: usize, reading: &PadReading) -> Vec<Event> {
        if let Some(pad) = self.0.iter_mut().find(|pad| pad.id == id) {
            return pad.read(reading);
        }
        let is_taken = |seat| self.0.iter().any(|pad| pad.seat == seat);
        let seat = if is_taken(Seat::First) && !is_taken(Seat::Second) { Seat::Second } else { Seat::First };
        self.0.push_mut(Pad { id, seat, held: Vec::new(), leaning: None }).read(reading);
        vec![Event::PadPlugged]
    }

    /// The other keeps its seat.
    pub fn pull(&mut self, id: usize) -> Option<Event> {
        let place = self.0.iter().position(|pad| pad.id == id)?;
        self.0.remove(place);
        Some(Event::PadPulled)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(buttons: &[PadButton]) -> PadReading {
        PadReading { buttons: buttons.to_vec(), ..PadReading::default() }
    }

    #[test]
    fn a_pad_keeps_its_seat_and_a_new_one_takes_the_seat_that_is_free() {
        let (mut pads, x) = (Pads::default(), PadControl::Button(PadButton::X));
        for id in [7, 3] {
            assert_eq!(pads.read(id, &holding(&[PadButton::A])), [Event::PadPlugged]);
        }
        assert_eq!([pads.pull(7), pads.pull(7)], [Some(Event::PadPulled), None]);
        assert_eq!(pads.read(3, &holding(&[PadButton::A, PadButton::X])), [Event::PadDown(Seat::Second, x)]);
        pads.read(9, &holding(&[]));
        assert_eq!(pads.read(9, &holding(&[PadButton::X])), [Event::PadDown(Seat::First, x)]);
    }

    #[test]
    fn a_stick_that_wavers_takes_one_step() {
        let mut pads = Pads::default();
        let sticks = [(0, 0), (40, 0), (60, 0), (50, 10), (60, 62), (70, 65), (20, 90), (0, 10)];
        let events: Vec<Event> =
            sticks.into_iter().flat_map(|stick| pads.read(0, &PadReading { stick, ..holding(&[]) })).collect();
        let [right, down] = [Direction::Right, Direction::Down].map(PadControl::Way);
        let (press, lift) = (|way| Event::PadDown(Seat::First, way), |way| Event::PadUp(Seat::First, way));
        assert_eq!(events[1..], [press(right), lift(right), press(down), lift(down)]);
    }
}
