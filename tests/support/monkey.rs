//! Random input that is still like a person's, so that it gets somewhere.

use beepcade::internals::console::{Button, Event, Mouse, Rng, Stroke};
use beepcade::internals::video::Point;

/// The keys that only ever reach the cartridge.
pub const GAME_KEYS: &str =
    "Up Down Left Right h j k l Space Space Enter Tab Home End f w d d s s s a g 0 4 5 6 7 c e /";
pub const TIME_TRAVEL_KEYS: &str = "Backspace F5 F9 u Ctrl+R . , > + -";
pub const SHELL_KEYS: &str = "Esc Esc Enter Enter Down Right ? F2 t o p r v m y n b i z , . 0 9 F11 Delete x F3 F4 F6 F7 [ ] ; * Ctrl+S Ctrl+C Ctrl+B Ctrl+E Ctrl+G Ctrl+O";

pub struct Monkey {
    rng: Rng,
    keys: Vec<Stroke>,
    pointer: Point,
    /// It stays off the bottom row, whose buttons are the shell's, unless it is let loose.
    pub is_loose: bool,
    /// What it has to let go of, and in how many frames.
    releases: Vec<(usize, Event)>,
}

impl Monkey {
    pub fn new(seed: u64, keys: &[&str]) -> Self {
        let keys = keys.iter().flat_map(|keys| keys.split(' ')).map(|name| name.parse().unwrap()).collect();
        Self { rng: Rng::new(seed), keys, pointer: Point::new(320, 200), is_loose: false, releases: Vec::new() }
    }

    pub fn frame(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while self.rng.below(3) == 0 {
            self.act(&mut events);
        }
        for (_, release) in self.releases.extract_if(.., |(frames, _)| *frames == 0) {
            events.push(match release {
                Event::Mouse(Mouse::Released(button, _)) => Event::Mouse(Mouse::Released(button, self.pointer)),
                key => key,
            });
        }
        self.releases.iter_mut().for_each(|(frames, _)| *frames -= 1);
        events
    }

    fn act(&mut self, events: &mut Vec<Event>) {
        let held = [0, 0, 1, 3, 8, 25][self.rng.below(6)];
        match self.rng.below(100) {
            0..55 => {
                let stroke = Stroke { shift: self.rng.below(8) == 0, ..self.keys[self.rng.below(self.keys.len())] };
                events.push(Event::KeyDown(stroke));
                self.releases.push((held, Event::KeyUp(stroke.key)));
            }
            55..80 => {
                let height = if self.is_loose { 440 } else { 404 };
                self.pointer = Point::new(self.rng.below(680) as i32 - 20, self.rng.below(height) as i32 - 20);
                events.push(Event::Mouse(Mouse::Moved(self.pointer)));
            }
            80..97 => {
                let button =
                    [Button::Left, Button::Left, Button::Left, Button::Right, Button::Middle][self.rng.below(5)];
                events.push(Event::Mouse(Mouse::Pressed(button, self.pointer)));
                self.releases.push((held, Event::Mouse(Mouse::Released(button, self.pointer))));
            }
            97 if self.is_loose => events.push(Event::FocusLost),
            _ => events.push(Event::Wheel(self.rng.below(3) as i32 - 1)),
        }
    }
}
