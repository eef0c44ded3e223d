//! The bottom row as the shell shows it: a page's footer with the notice, and buttons that hold still to be clicked.

use crate::console::{Footer, Legend, Prompt};
use crate::text::Text;
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, Rect, Viewport, text_width, widgets, wrap};

const MOST_LINES: usize = 5;

#[derive(Default)]
pub struct BottomRow {
    pub footer: Footer,
    /// What did not fit on the row, and stands on a plate above it.
    pub overflow: Option<Text>,
}

fn shown_prompts(footer: &Footer, legend: &Legend, viewport: Viewport) -> Vec<Prompt> {
    footer.buttons(legend, viewport).into_iter().map(|(prompt, ..)| prompt).collect()
}

/// On the handheld screen a message would cover all of the timeline. On the desk it may leave no room for the buttons
/// that a finger cannot do without.
fn is_in_the_way(footer: &Footer, legend: &Legend, viewport: Viewport) -> bool {
    if viewport.is_upright() {
        return footer.inset > 0 || !Footer::has_room_for(&footer.message, viewport);
    }
    let count = |footer: &Footer| shown_prompts(footer, legend, viewport).len().min(3);
    matches!(legend, Legend::Touch) && count(footer) < count(&Footer::of(&footer.prompts))
}

impl BottomRow {
    /// `aimed_at` is the row as the pointer found it. A longer message would push its buttons along, and a second
    /// click would land on another, so that message goes on the plate instead.
    pub fn new(
        mut footer: Footer,
        notice: Option<&Text>,
        aimed_at: Option<&Footer>,
        legend: &Legend,
        viewport: Viewport,
    ) -> Self {
        let mut overflow = notice.cloned();
        if let Some(notice) = overflow.take_if(|notice| Footer::has_room_for(notice, viewport)) {
            footer.message = notice;
        }
        if is_in_the_way(&footer, legend, viewport) {
            overflow = overflow.or(Some(std::mem::take(&mut footer.message))).filter(|words| !words.is_empty());
        }
        if let Some(aimed_at) = aimed_at.filter(|aimed_at| aimed_at.prompts == footer.prompts) {
            footer.prompts = shown_prompts(aimed_at, legend, viewport);
            if shown_prompts(&footer, legend, viewport) != footer.prompts {
                overflow = overflow.or(Some(std::mem::take(&mut footer.message)));
            }
        }
        Self { footer, overflow }
    }

    /// A warning lasts, so it takes whichever place is free, and leaves the page's own message in view.
    pub fn warn(&mut self, warning: Text, viewport: Viewport) {
        if self.footer.message.is_empty() && Footer::has_room_for(&warning, viewport) {
            self.footer.message = warning;
        } else {
            self.overflow.get_or_insert(warning);
        }
    }
}

/// A few words on a plate just above the bottom row.
pub fn draw_tag(text: &str, screen: &mut Canvas) {
    let viewport = Viewport::of(screen);
    let (stage, most) = (viewport.stage(), viewport.pick(MOST_LINES, 2 * MOST_LINES));
    let lines = wrap(text, stage.width - viewport.pick(64, 32));
    let width = lines.iter().take(most).map(|line| text_width(line)).max().unwrap_or(0);
    let height = lines.len().min(most) as i32 * GLYPH_HEIGHT;
    let area = Rect::new(stage.centre().x - width / 2, stage.bottom() - height - 8, width, height);
    let plate = area.trim(-10, -3, -10, -3);
    screen.rounded(plate.inset(-1), 5, Colour::Black);
    screen.rounded(plate, 4, Colour::Sand);
    widgets::paragraph(screen, area, text, Colour::Brown);
}
