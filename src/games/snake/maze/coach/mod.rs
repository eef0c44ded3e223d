//! A maze's review and the grade of a second try. `docs/snake-coach.md` is the guide.

mod blame;
mod escape;
mod grade;
mod review;
mod steps;

pub use grade::{DRILLS, grade};
pub use review::review;
