//! Setting up a starting position by hand.

use super::{Input, Prompt};
use crate::text::Phrase;
use crate::video::{Canvas, TopRow, Viewport};

pub struct Editor {
    /// The option that takes the position.
    pub option: &'static str,
    pub fresh: fn() -> Draft,
    pub edit: fn(&mut Draft, Input, Viewport),
    /// The stage.
    pub draw: fn(&Draft, &mut Canvas),
    pub top_row: fn(&Draft) -> TopRow,
    pub manual: Phrase,
    pub keys: &'static [Prompt],
}

pub struct Draft {
    /// As the option spells it.
    pub position: String,
    pub cursor: usize,
}
