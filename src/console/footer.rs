//! The bottom row of every screen: a message, and the keys that matter now. Each key is also a button.

use super::{Action, Keymap, Stroke};
use crate::text;
use crate::video::{BOTTOM_ROW, Canvas, Colour, GLYPH_WIDTH, Point, Rect, WIDTH, text_width};

/// A key and what it does here, for the bottom row or the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt {
    actions: Actions,
    pub meaning: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Actions {
    One(Action),
    /// With a short name for their usual keys. No one click stands for them.
    Several(&'static [Action], &'static str),
}

impl Prompt {
    pub const MENU: Self = Self::new(Action::MENU, "menu");
    pub const BACK: Self = Self::new(Action::MENU, "back");
    pub const CANCEL: Self = Self::new(Action::MENU, "cancel");
    pub const CHANGE: Self = Self::several(&[], "←→", "change");
    pub const HELP: Self = Self::of(Action::HELP);
    pub const UNDO: Self = Self::of(Action::UNDO);
    pub const HINT: Self = Self::of(Action::HINT);
    pub const COACH: Self = Self::new(Action::COACH, "coach");
    pub const WATCH: Self = Self::new(Action::WATCH, "tape");
    pub const OPTIONS: Self = Self::of(Action::OPTIONS);
    pub const SHARE: Self = Self::of(Action::SHARE);
    pub const MOVE: Self = Self::several(&[], "←↓↑→ hjkl", "move");

    pub const fn of(action: Action) -> Self {
        Self::new(action, action.meaning)
    }

    pub const fn new(action: Action, meaning: &'static str) -> Self {
        Self { actions: Actions::One(action), meaning }
    }

    pub const fn several(actions: &'static [Action], usual_keys: &'static str, meaning: &'static str) -> Self {
        Self { actions: Actions::Several(actions, usual_keys), meaning }
    }

    /// Both keys of the action `act`.
    pub const fn act(meaning: &'static str) -> Self {
        Self::several(&[Action::ACT], "Space Enter", meaning)
    }

    pub fn actions(&self) -> &[Action] {
        match &self.actions {
            Actions::One(action) => std::slice::from_ref(action),
            Actions::Several(actions, _) => actions,
        }
    }

    /// The actions that a screen with this list of keys has besides the common ones.
    pub fn own_actions(prompts: &[Self]) -> Vec<Action> {
        let actions = prompts.iter().flat_map(Self::actions);
        actions.copied().filter(|action| !action.is_common() && !Action::SHARING.contains(action)).collect()
    }

    /// What a click on it does.
    pub fn action(self) -> Option<Action> {
        if let Actions::One(action) = self.actions { Some(action) } else { None }
    }

    pub fn stroke(self, keys: &Keymap) -> Option<Stroke> {
        keys.strokes(self.action()?).next()
    }

    /// Empty if no key does it.
    pub fn key_names(self, keys: &Keymap) -> String {
        let Actions::Several(actions, usual_keys) = self.actions else {
            return self.stroke(keys).map(|stroke| stroke.to_string()).unwrap_or_default();
        };
        if actions.iter().all(|&action| keys.is_usual(action)) {
            return usual_keys.to_owned();
        }
        let strokes = actions.iter().flat_map(|&action| keys.strokes(action));
        text::shortened(&strokes.map(|stroke| stroke.to_string()).collect::<Vec<_>>().join(" "), 11)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Footer {
    pub message: String,
    /// When not all fit beside the message, the last stays, and those before it go from the right.
    pub prompts: Vec<Prompt>,
    /// It asks for text, so every letter comes as typed, whatever it is bound to.
    pub takes_text: bool,
    /// So many pixels on the left, which the page has drawn itself. A message covers them.
    pub inset: i32,
}

impl Footer {
    pub const MESSAGE_COLUMNS: usize = 69;

    pub fn new(message: impl Into<String>, prompts: &[Prompt]) -> Self {
        Self { message: message.into(), prompts: prompts.to_vec(), ..Self::default() }
    }

    /// What a finished game asks, and the other things to do then.
    pub fn play_again() -> Self {
        let (yes, no) = (Prompt::of(Action::YES), Prompt::of(Action::NO));
        Self::new("Play again?", &[yes, no, Prompt::COACH, Prompt::WATCH, Prompt::OPTIONS, Prompt::SHARE, Prompt::MENU])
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
        self.buttons(keys).into_iter().map(|(prompt, ..)| prompt).collect()
    }

    /// The prompts that are shown, each with the names of its keys and its button.
    fn buttons(&self, keys: &Keymap) -> Vec<(Prompt, String, Rect)> {
        let button = |&prompt: &Prompt| {
            let names = Some(prompt.key_names(keys)).filter(|names| !names.is_empty())?;
            let width = text_width(&names) + text_width(prompt.meaning) + 20;
            Some((prompt, names, Rect { width, ..BOTTOM_ROW }))
        };
        let mut buttons: Vec<_> = self.prompts.iter().filter_map(button).collect();
        let room = WIDTH - (text_width(&self.shown_message()) + 12).max(self.inset);
        while buttons.len() > 1 && buttons.iter().map(|(.., area)| area.width).sum::<i32>() > room {
            buttons.remove(buttons.len() - 2);
        }
        let mut right = WIDTH - 2;
        for (.., area) in buttons.iter_mut().rev() {
            right -= area.width;
            area.x = right;
        }
        buttons
    }

    pub fn action_at(&self, point: Point, keys: &Keymap) -> Option<Action> {
        self.buttons(keys).into_iter().find(|(.., area)| area.contains(point))?.0.action()
    }

    pub fn draw(&self, keys: &Keymap, pointer: Option<Point>, screen: &mut Canvas) {
        screen.fill(BOTTOM_ROW.offset(if self.message.is_empty() { self.inset } else { 0 }, 0), Colour::Black);
        screen.text(BOTTOM_ROW.corner().offset(GLYPH_WIDTH, 0), &self.shown_message(), Colour::White);
        for (prompt, names, area) in self.buttons(keys) {
            let is_hovered = pointer.is_some_and(|at| area.contains(at)) && prompt.action().is_some();
            if is_hovered {
                screen.rounded(area, 3, Colour::Slate);
            }
            let after_key = screen.text(area.corner().offset(8, 0), &names, Colour::Yellow);
            screen.text(after_key.offset(6, 0), prompt.meaning, if is_hovered { Colour::White } else { Colour::Grey });
        }
    }
}
