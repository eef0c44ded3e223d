//! Words: the console's own, which are messages of a catalogue, and those that come from outside.

#[macro_use]
mod phrase;
mod catalogue;
mod clock;
pub mod dates;
mod message;
mod outside;

pub use clock::{FRAMES_PER_SECOND, clock_time, fine_time, frame_at, moment};
pub use message::Text;
pub use outside::*;
pub use phrase::Phrase;
