//! The fair advisor, which is handed only a [`Sight`]. `docs/klondike-solver.md` describes the method.

mod features;
mod judge;
pub mod network;
#[cfg(feature = "internals")]
mod playout;
mod prospects;
mod sight;
mod survey;
#[cfg(test)]
mod tests;

#[cfg(feature = "internals")]
pub use features::Features;
pub use judge::{Chance, Judgement, chance_after, is_hopeless, judge, rough_chance_after, rough_judgement};
#[cfg(feature = "internals")]
pub use playout::Playout;
pub use sight::Sight;
