//! The software renderer: indexed pixels, a bitmap font, sprites and a few widgets.

mod canvas;
mod font;
mod geometry;
mod glyphs;
mod lens;
mod measure;
mod palette;
mod sprite;
mod top_row;
mod viewport;
pub mod widgets;

pub use canvas::Canvas;
pub use geometry::{Point, Rect, eased};
#[cfg(feature = "internals")]
pub use glyphs::Glyph;
#[cfg(target_family = "wasm")]
pub use glyphs::fetched;
pub use glyphs::{GLYPH_HEIGHT, GLYPH_WIDTH};
pub use lens::{Framing, Lens, Spread};
pub use measure::{fitted, fitted_end, line_pitch, short_name, text_width, wrap};
pub use palette::{Colour, Palette};
pub use sprite::Sheet;
pub use top_row::TopRow;
pub use viewport::{FINGER, Viewport};
