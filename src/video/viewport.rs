//! The area that a page or a view is handed, and the frame that every screen has.

use super::{Canvas, GLYPH_HEIGHT, HEIGHT, Rect, WIDTH};

/// The coach's panel, and the viewer's controls, take this much of the stage.
const PANEL_HEIGHT: i32 = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub width: i32,
    pub height: i32,
}

impl Viewport {
    pub const DESK: Self = Self { width: WIDTH, height: HEIGHT };

    pub fn of(screen: &Canvas) -> Self {
        Self { width: screen.bounds().width, height: screen.bounds().height }
    }

    pub const fn whole(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// For status.
    pub const fn top_row(self) -> Rect {
        self.whole().top_part(GLYPH_HEIGHT)
    }

    /// For messages and keys.
    pub const fn bottom_row(self) -> Rect {
        self.whole().bottom_part(GLYPH_HEIGHT)
    }

    /// All that lies between the two rows.
    pub const fn stage(self) -> Rect {
        self.whole().trim(0, GLYPH_HEIGHT, 0, GLYPH_HEIGHT)
    }

    pub const fn panel(self) -> Rect {
        self.stage().bottom_part(PANEL_HEIGHT)
    }

    /// What the panel leaves of the stage.
    pub const fn study(self) -> Rect {
        self.stage().trim(0, 0, 0, PANEL_HEIGHT)
    }
}
