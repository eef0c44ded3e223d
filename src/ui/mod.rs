//! What every screen is made of: its elements, their focus, forms, text fields and the bottom row. It knows no page.

mod board;
mod bottom_row;
mod controls;
mod element;
mod elements;
pub mod form;
mod held;
mod help;
pub mod medal;
mod moment;
mod scroll;
mod signal;
mod tabs;
mod touch;
mod typing;

pub use board::Board;
pub use bottom_row::{BottomRow, draw_tag};
pub use controls::{Controls, Order, Typed};
pub use element::{Element, Look, Role};
pub use elements::Elements;
pub use held::{Held, Source};
pub use help::{Help, IN_A_GAME};
pub use moment::{Emblem, Moment};
pub use scroll::Scroll;
pub use signal::{Signal, Spot};
pub use tabs::tabs;
pub use touch::{Fingers, Grasp, Touched};
#[cfg(target_family = "wasm")]
pub use typing::Field;
pub use typing::{Ending, Typing};

use crate::video::Sheet;

pub static ART: Sheet = Sheet::new(include_str!("../../assets/art/console.txt"));
