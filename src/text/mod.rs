//! Words: the console's own, which are messages of a catalogue, and those that come from outside.

#[macro_use]
mod phrase;
mod catalogue;
mod clock;
pub mod dates;
mod fold;
mod language;
mod message;
mod outside;
pub mod unicode;

pub use clock::{FRAMES_PER_SECOND, clock_time, fine_time, frame_at, moment};
pub use fold::{folded, is_east_asian};
pub use language::Language;
pub use message::Text;
pub use outside::*;
pub use phrase::Phrase;
