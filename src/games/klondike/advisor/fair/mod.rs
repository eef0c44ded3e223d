//! The fair advisor, which is handed only a [`Sight`]. `docs/klondike-solver.md` describes the method.

mod features;
mod judge;
pub mod network;
#[cfg(feature = "internals")]
mod playout;
mod prospects;
mod sight;
mod steady;
mod survey;
#[cfg(test)]
mod tests;
mod worth;

#[cfg(feature = "internals")]
pub use features::Features;
pub use judge::{is_hopeless, judge};
#[cfg(feature = "internals")]
pub use playout::Playout;
pub use sight::Sight;
pub use steady::{is_spare, steady_play};
pub use worth::{Advice, Worth, advise, worth_after};
