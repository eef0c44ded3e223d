//! What every screen is made of: its input, focus, forms, text fields and bottom row. It knows no page.

mod bottom_row;
mod focus;
pub mod form;
mod held;
mod help;
mod signal;
mod touch;
mod typing;

pub use bottom_row::{BottomRow, draw_tag};
pub use focus::Focus;
pub use held::{Held, Source};
pub use help::Help;
pub use signal::{Press, Signal};
pub use touch::{Finger, Touched};
pub use typing::{Ending, Typing};

use crate::console::Cue;
use crate::video::Sheet;

pub static ART: Sheet = Sheet::new(include_str!("../../assets/art/console.txt"));

/// This frame's sound. The beeper has one voice, so a later cue replaces an earlier one.
#[derive(Default)]
pub struct Beeper(pub Option<Cue>);

impl Beeper {
    pub fn sound(&mut self, cue: impl Into<Option<Cue>>) {
        self.0 = cue.into().or(self.0);
    }
}
