//! The software renderer: indexed pixels, a bitmap font, sprites and a few widgets.

mod canvas;
mod font;
mod geometry;
mod lens;
mod measure;
mod palette;
mod sprite;
mod top_row;
mod viewport;
pub mod widgets;

pub use canvas::Canvas;
pub use font::{GLYPH_HEIGHT, GLYPH_WIDTH};
pub use geometry::{Point, Rect, eased};
pub use lens::{Framing, Lens, Spread};
pub use measure::{fitted, fitted_end, text_width, wrap};
pub use palette::{Colour, Palette};
pub use sprite::Sheet;
pub use top_row::TopRow;
pub use viewport::{FINGER, Viewport};
