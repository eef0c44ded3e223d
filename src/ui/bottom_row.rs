//! The bottom row as the shell shows it: a page's footer with the notice, and buttons that hold still to be clicked.

use crate::console::{Footer, Keymap};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, Point, Rect, STAGE, text_width, widgets};

const NOTICE_COLUMNS: usize = 72;

#[derive(Default)]
pub struct BottomRow {
    pub footer: Option<Footer>,
    /// What did not fit on the row, and stands on a plate above it.
    pub overflow: Option<String>,
}

impl BottomRow {
    /// `aimed_at` is the row as the pointer found it. A longer message would push its buttons along, and a second
    /// click would land on another, so that message goes on the plate instead.
    pub fn new(footer: Option<Footer>, notice: Option<&str>, aimed_at: Option<&Footer>, keys: &Keymap) -> Self {
        let mut overflow = notice.map(str::to_owned);
        let Some(mut footer) = footer else { return Self { footer: None, overflow } };
        if let Some(notice) = overflow.take_if(|notice| notice.chars().count() <= Footer::MESSAGE_COLUMNS) {
            footer.message = notice;
        }
        if let Some(aimed_at) = aimed_at.filter(|aimed_at| aimed_at.prompts == footer.prompts) {
            footer.prompts = aimed_at.shown_prompts(keys);
            if footer.shown_prompts(keys) != footer.prompts {
                overflow = overflow.or(Some(std::mem::take(&mut footer.message)));
            }
        }
        Self { footer: Some(footer), overflow }
    }

    /// A warning lasts, so it takes whichever place is free, and leaves the page's own message in view.
    pub fn with_warning(mut self, warning: Option<&str>) -> Self {
        let Some(warning) = warning else { return self };
        match &mut self.footer {
            Some(footer) if footer.message.is_empty() && warning.chars().count() <= Footer::MESSAGE_COLUMNS => {
                footer.message = warning.to_owned();
            }
            _ => _ = self.overflow.get_or_insert_with(|| warning.to_owned()),
        }
        self
    }

    pub fn draw(&self, keys: &Keymap, pointer: Option<Point>, screen: &mut Canvas) {
        self.footer.iter().for_each(|footer| footer.draw(keys, pointer, screen));
        self.overflow.iter().for_each(|text| draw_tag(text, screen));
    }
}

/// A few words on a plate just above the bottom row.
pub fn draw_tag(text: &str, screen: &mut Canvas) {
    let mut lines = widgets::wrap(text, NOTICE_COLUMNS);
    lines.truncate(5);
    let (width, height) =
        (lines.iter().map(|line| text_width(line)).max().unwrap_or(0), lines.len() as i32 * GLYPH_HEIGHT);
    let area = Rect::new(STAGE.centre().x - width / 2, STAGE.bottom() - height - 8, width, height);
    let plate = Rect { x: area.x - 10, width: width + 20, ..area.inset(-3) };
    screen.rounded(plate.inset(-1), 5, Colour::Black);
    screen.rounded(plate, 4, Colour::Sand);
    widgets::lines(screen, area, &lines, Colour::Brown);
}
