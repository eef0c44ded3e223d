//! The fair advisor's judgement, put into words: tips, reviews and grades.

mod assessment;
mod drills;
mod ending;
mod grade;
mod looking_back;
mod puzzle;
mod reason;
mod record;
mod review;
#[cfg(test)]
mod tests;
mod tip;
mod ways;
mod words;

pub use assessment::Assessment;
pub use drills::DRILLS;
pub use grade::grade;
pub use review::review;
pub use tip::{Tip, lesson_tip};
pub use ways::reach;
