//! One thing on a screen: what it is, what it says, where it lies and what it does.

use super::Spot;
use crate::text::Text;
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, Rect, wrap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Text,
    Button,
    /// A row, a tab or a card, which the texts within it name.
    Item,
    /// It has values, which left and right go through while it has the focus.
    Field,
    /// A game's own picture, which its view draws and takes the mouse on.
    Board,
    /// It holds what lies on it, and hides what lies under it.
    Panel,
    Scenery,
}

pub enum Look<'a> {
    Line(Colour),
    Paragraph(Colour),
    /// A paragraph with each line in the middle.
    Centred(Colour),
    /// At this multiple of the font's size.
    Headline(i32, Colour),
    Button(Mood),
    Chooser(Mood),
    Drawn(Box<dyn Fn(&mut Canvas) + 'a>),
    Unseen,
}

pub struct Element<'a> {
    pub role: Role,
    pub text: Text,
    /// For a screen reader, where the text is only a sign.
    pub name: Option<Text>,
    pub area: Rect,
    pub spot: Option<Spot>,
    /// For an arrow, the step that it takes through its spot's values.
    pub by: i32,
    pub look: Look<'a>,
}

impl Element<'_> {
    pub fn draw(&self, screen: &mut Canvas) {
        let Self { text, area, .. } = self;
        match self.look {
            Look::Line(ink) => _ = screen.text(area.corner(), text, ink),
            Look::Paragraph(ink) => widgets::paragraph(screen, *area, text, ink),
            Look::Centred(ink) => {
                for (row, line) in wrap(text, area.width).into_iter().enumerate() {
                    screen.text_centred(area.top_part(GLYPH_HEIGHT).row(row, 0).centre(), line, ink);
                }
            }
            Look::Headline(scale, ink) => screen.headline(area.centre(), text, scale, ink),
            Look::Button(mood) => widgets::button(screen, *area, text, mood),
            Look::Chooser(mood) => widgets::chooser(screen, *area, text, mood),
            Look::Drawn(ref draw) => draw(screen),
            Look::Unseen => {}
        }
    }
}
