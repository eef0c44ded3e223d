//! The software renderer: indexed pixels, a bitmap font, sprites and a few widgets.

mod canvas;
mod font;
mod geometry;
mod palette;
mod sprite;
pub mod widgets;

pub use canvas::Canvas;
pub use font::{GLYPH_HEIGHT, GLYPH_WIDTH, text_width};
pub use geometry::{Point, Rect, eased};
pub use palette::{Colour, Palette};
pub use sprite::Sheet;

pub const WIDTH: i32 = 640;
pub const HEIGHT: i32 = 400;
pub const SCREEN: Rect = Rect::new(0, 0, WIDTH, HEIGHT);
/// The row for status, the row for messages and keys, and all that lies between.
pub const TOP_ROW: Rect = Rect::new(0, 0, WIDTH, GLYPH_HEIGHT);
pub const BOTTOM_ROW: Rect = Rect::new(0, HEIGHT - GLYPH_HEIGHT, WIDTH, GLYPH_HEIGHT);
pub const STAGE: Rect = Rect::new(0, GLYPH_HEIGHT, WIDTH, HEIGHT - 2 * GLYPH_HEIGHT);
