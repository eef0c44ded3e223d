//! Which keys are down, and their repeats, which are counted in frames so that they are alike on every system.

use crate::console::{Key, Stroke};

const FIRST_REPEAT: u32 = 16;
const REPEAT_EVERY: u32 = 3;

#[derive(Default)]
pub struct Keyboard {
    held: Vec<Key>,
    /// The latest key to go down, and the frames since.
    repeating: Option<(Stroke, u32)>,
    /// The key that the mouse is holding down on the bottom row.
    clicked: Option<Key>,
}

impl Keyboard {
    pub fn down(&mut self, stroke: Stroke) {
        self.up(stroke.key);
        self.held.push(stroke.key);
        self.repeating = Some((stroke, 0));
    }

    pub fn up(&mut self, key: Key) {
        self.held.retain(|&held| held != key);
        self.repeating.take_if(|(stroke, _)| stroke.key == key);
    }

    pub fn click(&mut self, stroke: Stroke) {
        self.unclick();
        self.clicked = Some(stroke.key);
        self.down(stroke);
    }

    pub fn unclick(&mut self) {
        self.clicked.take().into_iter().for_each(|key| self.up(key));
    }

    pub fn is_held(&self, key: Key) -> bool {
        self.held.contains(&key)
    }

    pub fn is_any_held(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    /// Called once a frame.
    pub fn repeat(&mut self) -> Option<Stroke> {
        let (stroke, frames) = self.repeating.as_mut()?;
        *frames += 1;
        (*frames >= FIRST_REPEAT && (*frames - FIRST_REPEAT).is_multiple_of(REPEAT_EVERY)).then_some(*stroke)
    }
}
