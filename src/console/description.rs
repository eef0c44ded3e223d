//! A board in words, for someone who does not see it.

use crate::text::Text;
use crate::video::Rect;

#[derive(Default)]
pub struct Description {
    /// All of it at one go, and what a tip or the coach has marked on it.
    pub whole: Text,
    /// Its cells, squares or piles, to be read one by one.
    pub rows: Vec<Vec<Part>>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Part {
    /// Which it is, and what is there, as far as the player can see.
    pub name: Text,
    /// It may be out of view, on a board that pans.
    pub area: Rect,
}
