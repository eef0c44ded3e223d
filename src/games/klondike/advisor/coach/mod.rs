//! The fair advisor's judgement, put into words: tips, reviews and grades.

mod assessment;
mod drills;
mod grade;
mod reason;
mod review;
#[cfg(test)]
mod tests;
mod tip;
mod words;

pub use assessment::Assessment;
pub use drills::DRILLS;
pub use grade::grade;
pub use reason::reach;
pub use review::review;
pub use tip::Tip;
