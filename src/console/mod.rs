//! What a cartridge is, and what the console lends it.

mod coach;
mod digest;
mod direction;
mod exchange;
mod history;
mod options;
mod replay;
mod rng;
mod rules;
mod task;
pub mod text;
pub mod tool;

pub use coach::{Finding, FindingKind, Notebook, Report};
pub use digest::Digest;
pub use direction::Direction;
pub use exchange::{Exchange, Format, FormatError, Imported};
pub use history::History;
pub use options::{BadOption, Options};
pub use replay::Replay;
pub use rng::Rng;
pub use rules::{FRAMES_PER_SECOND, Refusal, Rules, Status};
pub use task::{Cancel, Poll, Task};
pub use tool::{Failure, Tool};
