//! The bottom row of every screen: a message, and the actions that matter now. Each is also a button.

use super::{Action, Legend, Prompt};
use crate::text::{Phrase, Text};
use crate::video::widgets::{self, Mood};
use crate::video::{
    Canvas, Colour, FINGER, GLYPH_HEIGHT, GLYPH_WIDTH, Point, Rect, Viewport, fitted, text_width, wrap,
};

const MOST_BUTTONS: usize = 5;
const GAP: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Footer {
    pub message: Text,
    /// What matters most comes first. The row shows five at most, as far as they fit, and always the last.
    pub prompts: Vec<Prompt>,
    /// It asks for text, so every letter comes as typed, whatever it is bound to.
    pub takes_text: bool,
    /// So many pixels on the left, which the page has drawn itself. A message covers them.
    pub inset: i32,
}

impl Footer {
    pub fn new(message: impl Into<Text>, prompts: &[Prompt]) -> Self {
        Self { message: message.into(), ..Self::of(prompts) }
    }

    /// With no message.
    pub fn of(prompts: &[Prompt]) -> Self {
        Self { prompts: prompts.to_vec(), ..Self::default() }
    }

    /// With the help and the way back after them, as a menu has.
    pub fn of_page(message: impl Into<Text>, prompts: &[Prompt]) -> Self {
        Self::new(message, &[prompts, &[Prompt::HELP, Prompt::BACK]].concat())
    }

    /// With what yes and no mean.
    pub fn question(message: impl Into<Text>, yes: Phrase, no: Phrase) -> Self {
        Self::new(message, &[Prompt::new(Action::YES, yes), Prompt::new(Action::NO, no)])
    }

    /// What a finished game asks, and the other things to do then.
    pub fn play_again() -> Self {
        let (yes, no) = (Prompt::of(Action::YES), Prompt::of(Action::NO));
        Self::new(text!("console-play-again"), &[yes, no, Prompt::COACH, Prompt::SHARE, Prompt::MENU])
    }

    /// Where the message stands. On the desk it leaves room for one key.
    pub fn message_area(viewport: Viewport) -> Rect {
        let row = viewport.bottom_row();
        viewport.pick(row.trim(GLYPH_WIDTH, 0, 80, 0), row.trim(4, 1, 4, 0).top_part(2 * GLYPH_HEIGHT))
    }

    pub fn has_room_for(message: &str, viewport: Viewport) -> bool {
        let area = Self::message_area(viewport);
        wrap(message, area.width).len() as i32 * GLYPH_HEIGHT <= area.height
    }

    /// The prompts that this device can give and that have room, each with the names of its keys and its button.
    pub fn buttons(&self, legend: &Legend, viewport: Viewport) -> Vec<(Prompt, String, Rect)> {
        let row = viewport.pick(viewport.bottom_row(), viewport.bottom_row().inset(GAP).bottom_part(FINGER + 2));
        let button = |&prompt: &Prompt| {
            let names = prompt.names(legend)?;
            let area = row.left_part(width_of(&names, &prompt.meaning, viewport));
            Some((prompt, names, area))
        };
        let mut buttons: Vec<_> = self.prompts.iter().filter_map(button).collect();
        let message = text_width(&self.message).min(Self::message_area(viewport).width);
        let room = viewport.pick(row.width - (message + 12).max(self.inset), row.width + GAP);
        let used = |buttons: &[(Prompt, String, Rect)]| buttons.iter().map(|(.., area)| area.width).sum::<i32>();
        // A finger has no other way to an action than the help, which is a sixth button for it.
        let is_touch = matches!(legend, Legend::Touch);
        let most = MOST_BUTTONS + usize::from(is_touch);
        while buttons.len() > most || buttons.len() > 1 && used(&buttons) > room {
            // The help stays, since it leads to those that go.
            let help_stays = buttons.len() > 2 && (is_touch || buttons.len() > most);
            let is_help = buttons[buttons.len() - 2].0.action() == Some(Action::HELP);
            buttons.remove(buttons.len() - 2 - usize::from(is_help && help_stays));
        }
        // On the handheld screen the others share what the help and the way back leave, so those two never move.
        let grows = |prompt: Prompt| !matches!(prompt.action(), Some(Action::HELP | Action::MENU));
        let mut growing = buttons.iter().filter(|&&(prompt, ..)| grows(prompt)).count() as i32;
        let (mut spare, mut right) = (viewport.pick(0, room - used(&buttons)), row.right() + viewport.pick(-2, GAP));
        for (prompt, _, area) in buttons.iter_mut().rev() {
            if grows(*prompt) {
                area.width += spare / growing;
                (spare, growing) = (spare - spare / growing, growing - 1);
            }
            right -= area.width;
            *area = Rect { x: right, width: area.width - viewport.pick(0, GAP), ..*area };
        }
        buttons
    }

    pub fn draw(&self, legend: &Legend, pointer: Option<Point>, screen: &mut Canvas) {
        let viewport = Viewport::of(screen);
        let (row, message) = (viewport.bottom_row(), Self::message_area(viewport));
        let inset = if self.message.is_empty() { self.inset } else { 0 };
        if viewport.is_upright() {
            screen.fill(row.trim(0, if inset > 0 { message.height } else { 0 }, 0, 0), Colour::Black);
            let lines: Vec<&str> = wrap(&self.message, message.width).into_iter().take(2).collect();
            widgets::lines_centred(screen, message.centre(), &lines, Colour::White);
        } else {
            screen.fill(row.offset(inset, 0), Colour::Black);
            screen.text(message.corner(), &fitted(&self.message, message.width), Colour::White);
        }
        for (prompt, names, area) in self.buttons(legend, viewport) {
            let is_hovered = pointer.is_some_and(|at| area.contains(at)) && prompt.action().is_some();
            let draw = if viewport.is_upright() { draw_button } else { draw_key };
            draw(&names, &prompt.meaning, area, is_hovered, screen);
        }
    }
}

/// With the gap that follows it.
fn width_of(names: &str, meaning: &str, viewport: Viewport) -> i32 {
    if !viewport.is_upright() {
        return text_width(names) + text_width(meaning) + if names.is_empty() { 28 } else { 20 };
    }
    // Without a key's name over them, the words may take both lines.
    let blanks = meaning.match_indices(' ').filter(|_| names.is_empty());
    let halves = blanks.map(|(blank, _)| text_width(&meaning[..blank]).max(text_width(&meaning[blank + 1..])));
    let words = halves.fold(text_width(meaning), i32::min).max(text_width(names));
    (words + 10).max(FINGER + 8) + GAP
}

fn draw_key(names: &str, meaning: &str, area: Rect, is_hovered: bool, screen: &mut Canvas) {
    if names.is_empty() {
        screen.rounded(area.trim(2, 0, 2, 0), 3, if is_hovered { Colour::Steel } else { Colour::Slate });
        return screen.text_centred(area.centre(), meaning, Colour::White);
    }
    if is_hovered {
        screen.rounded(area, 3, Colour::Slate);
    }
    let after_key = screen.text(area.corner().offset(8, 0), names, Colour::Yellow);
    screen.text(after_key.offset(6, 0), meaning, if is_hovered { Colour::White } else { Colour::Grey });
}

fn draw_button(names: &str, meaning: &str, area: Rect, is_hovered: bool, screen: &mut Canvas) {
    let mood = if is_hovered { Mood::Hovered } else { Mood::Plain };
    widgets::button(screen, area, if names.is_empty() { meaning } else { "" }, mood);
    if !names.is_empty() {
        screen.text_centred(area.centre().offset(0, -8), names, Colour::Yellow);
        screen.text_centred(area.centre().offset(0, 7), meaning, Colour::Silver);
    }
}
