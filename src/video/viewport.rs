//! The area that a page or a view is handed, and the frame that every screen has.

use super::{Canvas, Colour, GLYPH_HEIGHT, Lens, Rect};

/// The side of a button on the handheld screen. On a phone of 360×640 that is 44 CSS pixels.
pub const FINGER: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub width: i32,
    pub height: i32,
    /// How a board is looked at whose cells would be too small for a finger.
    pub lens: Lens,
}

impl Viewport {
    pub const DESK: Self = Self::sized(640, 400);
    pub const HANDHELD: Self = Self::sized(320, 576);

    pub const fn sized(width: i32, height: i32) -> Self {
        Self { width, height, lens: Lens::Whole }
    }

    pub fn of(screen: &Canvas) -> Self {
        Self::sized(screen.bounds().width, screen.bounds().height)
    }

    pub fn blank(self) -> Canvas {
        Canvas::filled(self.width, self.height, Colour::Black)
    }

    pub const fn is_upright(self) -> bool {
        self.height > self.width
    }

    /// The first on the desk, and the second on the handheld screen.
    pub const fn pick<T: Copy>(self, desk: T, handheld: T) -> T {
        if self.is_upright() { handheld } else { desk }
    }

    pub const fn whole(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// For status. On the handheld screen it has two lines.
    pub const fn top_row(self) -> Rect {
        self.whole().top_part(self.pick(1, 2) * GLYPH_HEIGHT)
    }

    /// For messages and keys. On the handheld screen it has two lines over a row of buttons.
    pub const fn bottom_row(self) -> Rect {
        self.whole().bottom_part(self.pick(GLYPH_HEIGHT, 2 * GLYPH_HEIGHT + FINGER + 6))
    }

    /// All that lies between the two rows.
    pub const fn stage(self) -> Rect {
        self.whole().trim(0, self.top_row().height, 0, self.bottom_row().height)
    }

    /// For the coach's words, or the viewer's controls.
    pub const fn panel(self) -> Rect {
        self.stage().bottom_part(self.pick(96, 184))
    }

    /// What the panel leaves of the stage.
    pub const fn study(self) -> Rect {
        self.stage().trim(0, 0, 0, self.panel().height)
    }
}
