//! What all pages share, and what goes on behind them. Nothing here knows a page, or the way to one.

pub mod autosave;
mod context;
mod platform;
pub mod sharing;
mod tutor;

pub use context::{Context, News};
pub use platform::{Chore, Output, Platform, Task};
pub use tutor::Tutor;
