//! Setting up a starting position by hand.

use super::{Input, Prompt};
use crate::video::Canvas;

pub struct Editor {
    /// The option that takes the position.
    pub option: &'static str,
    pub fresh: fn() -> Draft,
    pub edit: fn(&mut Draft, Input),
    /// All but the bottom row.
    pub draw: fn(&Draft, &mut Canvas),
    pub manual: &'static str,
    pub keys: &'static [Prompt],
}

pub struct Draft {
    /// As the option spells it.
    pub position: String,
    pub cursor: usize,
}
