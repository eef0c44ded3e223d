//! Gamepads, through gilrs. Its thread sleeps until a pad has news, so it costs the start and an idle console nothing.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use gilrs::{Axis, Button, EventType, GilrsBuilder};

use super::system;
use crate::console::{Direction, Event, PadButton, PadControl, PadReading, Pads};

/// Between a pad's being pulled and udev's saying so, gilrs does not sleep but comes back at once with nothing.
const REST_AFTER_NOTHING: Duration = Duration::from_millis(4);

pub struct Gamepads {
    coming: Receiver<Event>,
    arrived: Vec<Event>,
}

impl Gamepads {
    /// Where pads cannot be read, as without libudev, there are simply none.
    pub fn open() -> Self {
        let (sender, coming) = mpsc::channel();
        let _ = std::thread::Builder::new().name("gamepads".to_owned()).spawn(move || listen(&sender));
        Self { coming, arrived: Vec::new() }
    }

    /// Whether [`Self::take`] has anything to give.
    pub fn has_news(&mut self, has_focus: bool) -> bool {
        // The system gives a pad's buttons to every program, and they are meant for the one in front.
        let is_ours = |event: &Event| has_focus || matches!(event, Event::PadPlugged | Event::PadPulled);
        self.arrived.extend(self.coming.try_iter());
        self.arrived.retain(is_ours);
        !self.arrived.is_empty()
    }

    /// What has happened since the last call, in order.
    pub fn take(&mut self, has_focus: bool) -> Vec<Event> {
        self.has_news(has_focus);
        std::mem::take(&mut self.arrived)
    }
}

fn listen(sender: &Sender<Event>) {
    // Force feedback has a thread that wakes twenty times a second.
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    let mut readings = Readings::starting_with(gilrs.gamepads().map(|(id, _)| id.into()));
    let mut was_nothing = false;
    loop {
        let Some(report) = gilrs.next_event_blocking(None) else {
            // Every burst of reports ends with one nothing.
            if was_nothing {
                std::thread::sleep(REST_AFTER_NOTHING);
            }
            was_nothing = true;
            continue;
        };
        was_nothing = false;
        for event in readings.follow(report.id.into(), report.event) {
            if sender.send(event).is_err() {
                return;
            }
            system::wake();
        }
    }
}

/// Each pad as its reports have left it. Every report is read on its own, so no press is too short.
#[derive(Default)]
struct Readings {
    by_id: BTreeMap<usize, PadReading>,
    pads: Pads,
}

impl Readings {
    /// These pads take their seats without a word.
    fn starting_with(ids: impl IntoIterator<Item = usize>) -> Self {
        let mut readings = Self::default();
        for id in ids {
            readings.follow(id, EventType::Connected);
        }
        readings
    }

    fn follow(&mut self, id: usize, report: EventType) -> Vec<Event> {
        if report == EventType::Disconnected {
            self.by_id.remove(&id);
            return Vec::from_iter(self.pads.pull(id));
        }
        if report == EventType::Connected {
            self.by_id.entry(id).or_default();
        }
        // A pad's last reports may come after the news that it has gone.
        let Some(reading) = self.by_id.get_mut(&id) else { return Vec::new() };
        let hundredths = |value: f32| (value * 100.0).round() as i32;
        match report {
            EventType::ButtonPressed(button, _) => hold(reading, button, true),
            EventType::ButtonReleased(button, _) => hold(reading, button, false),
            EventType::AxisChanged(Axis::LeftStickX, value, _) => reading.stick.0 = hundredths(value),
            // gilrs counts upwards.
            EventType::AxisChanged(Axis::LeftStickY, value, _) => reading.stick.1 = hundredths(-value),
            _ => {}
        }
        self.pads.read(id, reading)
    }
}

fn hold(reading: &mut PadReading, button: Button, is_down: bool) {
    fn set<T: PartialEq>(held: &mut Vec<T>, one: T, is_down: bool) {
        held.retain(|other| *other != one);
        held.extend(is_down.then_some(one));
    }
    match control(button) {
        Some(PadControl::Button(button)) => set(&mut reading.buttons, button, is_down),
        Some(PadControl::Way(way)) => set(&mut reading.cross, way, is_down),
        None => {}
    }
}

fn control(button: Button) -> Option<PadControl> {
    Some(match button {
        Button::DPadUp => PadControl::Way(Direction::Up),
        Button::DPadDown => PadControl::Way(Direction::Down),
        Button::DPadLeft => PadControl::Way(Direction::Left),
        Button::DPadRight => PadControl::Way(Direction::Right),
        Button::South => PadControl::Button(PadButton::A),
        Button::East => PadControl::Button(PadButton::B),
        Button::West => PadControl::Button(PadButton::X),
        Button::North => PadControl::Button(PadButton::Y),
        // gilrs calls a bumper the first trigger.
        Button::LeftTrigger => PadControl::Button(PadButton::LeftBumper),
        Button::RightTrigger => PadControl::Button(PadButton::RightBumper),
        Button::LeftTrigger2 => PadControl::Button(PadButton::LeftTrigger),
        Button::RightTrigger2 => PadControl::Button(PadButton::RightTrigger),
        Button::Select => PadControl::Button(PadButton::Select),
        Button::Start => PadControl::Button(PadButton::Start),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use gilrs::ev::Code;

    use super::*;
    use crate::console::Seat;

    /// The system's own number for a control, which is not read.
    fn code() -> Code {
        Button::South.to_nec().unwrap()
    }

    fn tap(readings: &mut Readings, id: usize, button: Button) -> Vec<Event> {
        let reports = [EventType::ButtonPressed(button, code()), EventType::ButtonReleased(button, code())];
        reports.into_iter().flat_map(|report| readings.follow(id, report)).collect()
    }

    fn tapped(seat: Seat, control: PadControl) -> [Event; 2] {
        [Event::PadDown(seat, control), Event::PadUp(seat, control)]
    }

    #[test]
    fn buttons_are_named_by_their_places() {
        use Button::{East, LeftTrigger, LeftTrigger2, North, RightTrigger, RightTrigger2, Select, South, Start, West};
        let mut readings = Readings::starting_with([0]);
        let buttons = [South, East, West, North, LeftTrigger, RightTrigger, LeftTrigger2, RightTrigger2, Select, Start];
        for (button, name) in buttons.into_iter().zip("A B X Y LB RB LT RT Select Start".split(' ')) {
            assert_eq!(tap(&mut readings, 0, button), tapped(Seat::First, PadControl::Button(name.parse().unwrap())));
        }
        for button in [Button::Mode, Button::LeftThumb, Button::Unknown] {
            assert_eq!(tap(&mut readings, 0, button), []);
        }
    }

    #[test]
    fn the_cross_and_the_left_stick_point_the_same_ways() {
        let mut readings = Readings::starting_with([0]);
        for (way, button, axis, value) in [
            (Direction::Up, Button::DPadUp, Axis::LeftStickY, 1.0),
            (Direction::Down, Button::DPadDown, Axis::LeftStickY, -1.0),
            (Direction::Left, Button::DPadLeft, Axis::LeftStickX, -1.0),
            (Direction::Right, Button::DPadRight, Axis::LeftStickX, 1.0),
        ] {
            let step = tapped(Seat::First, PadControl::Way(way));
            assert_eq!(tap(&mut readings, 0, button), step);
            let mut push = |axis, value| readings.follow(0, EventType::AxisChanged(axis, value, code()));
            assert_eq!([push(axis, value * 0.3), push(Axis::RightStickX, value)].concat(), []);
            assert_eq!([push(axis, value), push(axis, 0.0)].concat(), step);
        }
    }

    #[test]
    fn only_a_later_pad_is_announced_and_one_that_comes_back_holds_nothing() {
        let (mut readings, a) = (Readings::starting_with([0]), PadControl::Button(PadButton::A));
        assert_eq!(readings.follow(0, EventType::Connected), []);
        assert_eq!(readings.follow(1, EventType::Connected), [Event::PadPlugged]);
        readings.follow(1, EventType::ButtonPressed(Button::South, code()));
        assert_eq!(readings.follow(1, EventType::Disconnected), [Event::PadPulled]);
        assert_eq!(tap(&mut readings, 1, Button::East), []);
        assert_eq!(readings.follow(1, EventType::Connected), [Event::PadPlugged]);
        assert_eq!(tap(&mut readings, 1, Button::South), tapped(Seat::Second, a));
    }

    #[test]
    fn without_the_focus_only_plugging_and_pulling_count() {
        let (sender, coming) = mpsc::channel();
        let mut gamepads = Gamepads { coming, arrived: Vec::new() };
        for event in [Event::PadDown(Seat::First, PadControl::Button(PadButton::A)), Event::PadPulled] {
            sender.send(event).unwrap();
        }
        assert_eq!(gamepads.take(false), [Event::PadPulled]);
        assert_eq!(gamepads.take(true), []);
    }
}
