//! The software renderer: indexed pixels, a bitmap font, sprites and a few widgets.

mod canvas;
mod font;
mod geometry;
mod measure;
mod palette;
mod sprite;
mod top_row;
mod viewport;
pub mod widgets;

pub use canvas::Canvas;
pub use font::{GLYPH_HEIGHT, GLYPH_WIDTH};
pub use geometry::{Point, Rect, eased};
pub use measure::{fitted, fitted_end, text_width, wrap};
pub use palette::{Colour, Palette};
pub use sprite::Sheet;
pub use top_row::TopRow;
pub use viewport::Viewport;

/// The desk screen's size.
pub const WIDTH: i32 = 640;
pub const HEIGHT: i32 = 400;
