//! The keys and the button that are down, and their repeats, which are counted in frames to be alike on every system.

use crate::console::{Action, Key, Keymap, PadControl, Seat, Stroke};

const FIRST_REPEAT: u32 = 16;
const REPEAT_EVERY: u32 = 3;

#[derive(Clone, Copy)]
pub enum Source {
    Key(Stroke),
    /// On the screen.
    Button(Action),
    /// With the action that it had when it went down.
    Pad(Seat, PadControl, Action),
}

#[derive(Default)]
pub struct Held {
    keys: Vec<Key>,
    button: Option<Action>,
    pads: Vec<(Seat, PadControl, Action)>,
    /// The latest to go down, and the frames since.
    repeating: Option<(Source, u32)>,
}

impl Held {
    pub fn down(&mut self, source: Source) {
        match source {
            Source::Key(stroke) if self.keys.contains(&stroke.key) => {}
            Source::Key(stroke) => self.keys.push(stroke.key),
            Source::Button(action) => self.button = Some(action),
            Source::Pad(seat, control, action) => {
                self.pad_up(seat, control);
                self.pads.push((seat, control, action));
            }
        }
        self.repeating = Some((source, 0));
    }

    pub fn key_up(&mut self, key: Key) {
        self.keys.retain(|&held| held != key);
        self.repeating.take_if(|(source, _)| matches!(source, Source::Key(stroke) if stroke.key == key));
    }

    pub fn pad_up(&mut self, seat: Seat, control: PadControl) {
        self.pads.retain(|&(whose, which, _)| (whose, which) != (seat, control));
        self.repeating.take_if(
            |(source, _)| matches!(*source, Source::Pad(whose, which, _) if (whose, which) == (seat, control)),
        );
    }

    pub fn button_up(&mut self) {
        self.button = None;
        self.repeating.take_if(|(source, _)| matches!(source, Source::Button(_)));
    }

    pub fn holds(&self, action: Action, keys: &Keymap) -> bool {
        self.button == Some(action)
            || self.pads.iter().any(|&(.., held)| held == action)
            || keys.strokes(action).any(|stroke| self.keys.contains(&stroke.key))
    }

    pub fn holds_any(&self) -> bool {
        self.button.is_some() || !self.keys.is_empty() || !self.pads.is_empty()
    }

    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    /// Called once a frame.
    pub fn repeat(&mut self) -> Option<Source> {
        let (source, frames) = self.repeating.as_mut()?;
        *frames += 1;
        (*frames >= FIRST_REPEAT && (*frames - FIRST_REPEAT).is_multiple_of(REPEAT_EVERY)).then_some(*source)
    }
}
