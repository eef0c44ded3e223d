//! The bottom row of every screen: a message, and the keys that matter now. Each key is also a button.

use super::{Command, Key, Keymap, Stroke, text};
use crate::video::{BOTTOM_ROW, Canvas, Colour, GLYPH_WIDTH, Point, Rect, WIDTH, text_width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// Shown as whatever key is bound to it.
    Command(Command),
    Key(Key),
    /// Several keys, named for the reader, that no one click stands for.
    Several(&'static str),
}

impl Shortcut {
    pub fn stroke(self, keys: &Keymap) -> Option<Stroke> {
        match self {
            Self::Command(command) => keys.strokes(command).next(),
            Self::Key(key) => Some(Stroke::of(key)),
            Self::Several(_) => None,
        }
    }

    /// Whether this is a letter that the person has given to a command, which then has it everywhere.
    pub fn is_outranked(self, keys: &Keymap) -> bool {
        matches!(self, Self::Key(key @ Key::Char('!'..)) if keys.command(Stroke::of(key)).is_some())
    }

    pub fn name(self, keys: &Keymap) -> String {
        match (self, self.stroke(keys)) {
            (Self::Several(names), _) => names.to_owned(),
            (_, stroke) => stroke.map_or_else(|| "-".to_owned(), |stroke| stroke.to_string()),
        }
    }
}

/// A key and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub shortcut: Shortcut,
    pub meaning: &'static str,
}

impl Prompt {
    pub const MENU: Self = Self::command(Command::Menu, "menu");
    pub const BACK: Self = Self::command(Command::Menu, "back");
    pub const HELP: Self = Self::command(Command::Help, "help");
    pub const UNDO: Self = Self::command(Command::Undo, "undo");
    pub const HINT: Self = Self::command(Command::Hint, "tip");
    pub const COACH: Self = Self::command(Command::Coach, "review");
    pub const WATCH: Self = Self::command(Command::Watch, "view tape");

    pub const fn command(command: Command, meaning: &'static str) -> Self {
        Self { shortcut: Shortcut::Command(command), meaning }
    }

    pub const fn key(key: Key, meaning: &'static str) -> Self {
        Self { shortcut: Shortcut::Key(key), meaning }
    }

    pub const fn letter(letter: char, meaning: &'static str) -> Self {
        Self::key(Key::Char(letter), meaning)
    }

    pub const fn several(names: &'static str, meaning: &'static str) -> Self {
        Self { shortcut: Shortcut::Several(names), meaning }
    }

    fn width(self, keys: &Keymap) -> i32 {
        text_width(&self.shortcut.name(keys)) + text_width(self.meaning) + 20
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Footer {
    pub message: String,
    /// When not all fit beside the message, the last stays, and those before it go from the right.
    pub prompts: Vec<Prompt>,
}

impl Footer {
    pub const MESSAGE_COLUMNS: usize = 69;

    pub fn new(message: impl Into<String>, prompts: &[Prompt]) -> Self {
        Self { message: message.into(), prompts: prompts.to_vec() }
    }

    /// What a finished game asks, and the other things to do then.
    pub fn play_again() -> Self {
        let (yes, no) = (Prompt::letter('y', "yes"), Prompt::letter('n', "no"));
        Self::new("Play again? Y or N", &[yes, no, Prompt::COACH, Prompt::WATCH, Prompt::MENU])
    }

    /// With another prompt, at this place among the others.
    pub fn with(mut self, place: usize, prompt: Prompt) -> Self {
        self.prompts.insert(place, prompt);
        self
    }

    fn shown_message(&self) -> String {
        text::shortened(&self.message, Self::MESSAGE_COLUMNS)
    }

    /// Those that work with these keys, and fit beside the message.
    pub fn shown_prompts(&self, keys: &Keymap) -> Vec<Prompt> {
        let room = WIDTH - text_width(&self.shown_message()) - 12;
        let mut prompts: Vec<Prompt> =
            self.prompts.iter().copied().filter(|prompt| !prompt.shortcut.is_outranked(keys)).collect();
        while prompts.len() > 1 && prompts.iter().map(|prompt| prompt.width(keys)).sum::<i32>() > room {
            prompts.remove(prompts.len() - 2);
        }
        prompts
    }

    /// The prompts that are shown, from right to left, each with its button.
    fn buttons(&self, keys: &Keymap) -> Vec<(Prompt, Rect)> {
        let mut right = WIDTH - 2;
        let place = |prompt: Prompt| {
            right -= prompt.width(keys);
            (prompt, Rect { x: right, width: prompt.width(keys), ..BOTTOM_ROW })
        };
        self.shown_prompts(keys).into_iter().rev().map(place).collect()
    }

    /// The key that a click here stands for.
    pub fn stroke_at(&self, point: Point, keys: &Keymap) -> Option<Stroke> {
        self.buttons(keys).into_iter().find(|(_, area)| area.contains(point))?.0.shortcut.stroke(keys)
    }

    pub fn draw(&self, keys: &Keymap, pointer: Option<Point>, screen: &mut Canvas) {
        screen.fill(BOTTOM_ROW, Colour::Black);
        screen.text(BOTTOM_ROW.corner().offset(GLYPH_WIDTH, 0), &self.shown_message(), Colour::White);
        for (prompt, area) in self.buttons(keys) {
            let is_hovered = pointer.is_some_and(|at| area.contains(at)) && prompt.shortcut.stroke(keys).is_some();
            if is_hovered {
                screen.rounded(area, 3, Colour::Slate);
            }
            let after_key = screen.text(area.corner().offset(8, 0), &prompt.shortcut.name(keys), Colour::Yellow);
            screen.text(after_key.offset(6, 0), prompt.meaning, if is_hovered { Colour::White } else { Colour::Grey });
        }
    }
}
