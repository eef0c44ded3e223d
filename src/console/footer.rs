//! The bottom row of every screen: a message, and the keys that matter now. Each key is also a button.

use super::{Action, Keymap, Stroke};
use crate::text::{Phrase, Text};
use crate::video::{Canvas, Colour, GLYPH_WIDTH, Point, Rect, Viewport, fitted, text_width};

/// For the names of several keys in one prompt.
const WIDEST_NAMES: i32 = 88;

const MOST_BUTTONS: usize = 5;

/// A key and what it does here, for the bottom row or the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt {
    actions: Actions,
    pub meaning: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Actions {
    One(Action),
    /// With a short name for their usual keys. No one click stands for them.
    Several(&'static [Action], Phrase),
}

impl Prompt {
    pub const MENU: Self = Self::new(Action::MENU, phrase!("console-menu"));
    pub const BACK: Self = Self::new(Action::MENU, phrase!("console-back"));
    pub const CANCEL: Self = Self::new(Action::MENU, phrase!("console-cancel"));
    pub const CHOOSE: Self = Self::new(Action::ACT, phrase!("console-choose"));
    pub const CHANGE: Self = Self::several(&[], Phrase::Plain("←→"), phrase!("console-change"));
    pub const HELP: Self = Self::of(Action::HELP);
    pub const UNDO: Self = Self::of(Action::UNDO);
    pub const HINT: Self = Self::of(Action::HINT);
    pub const COACH: Self = Self::of(Action::COACH);
    pub const WATCH: Self = Self::new(Action::WATCH, phrase!("console-tape"));
    pub const OPTIONS: Self = Self::of(Action::OPTIONS);
    pub const SHARE: Self = Self::of(Action::SHARE_MENU);
    pub const MOVE: Self = Self::steps(phrase!("console-move"));

    pub const fn of(action: Action) -> Self {
        Self::new(action, action.meaning)
    }

    pub const fn new(action: Action, meaning: Phrase) -> Self {
        Self { actions: Actions::One(action), meaning }
    }

    pub const fn several(actions: &'static [Action], usual_keys: Phrase, meaning: Phrase) -> Self {
        Self { actions: Actions::Several(actions, usual_keys), meaning }
    }

    /// The four directions.
    pub const fn steps(meaning: Phrase) -> Self {
        Self::several(&[], Phrase::Plain("←↓↑→ hjkl"), meaning)
    }

    /// What a direction does with Shift.
    pub const fn leap(meaning: Phrase) -> Self {
        Self::several(&[], phrase!("console-with-shift"), meaning)
    }

    /// Both keys of the action `act`.
    pub const fn act(meaning: Phrase) -> Self {
        Self::several(&[Action::ACT], Phrase::Plain("Space Enter"), meaning)
    }

    pub fn actions(&self) -> &[Action] {
        match &self.actions {
            Actions::One(action) => std::slice::from_ref(action),
            Actions::Several(actions, _) => actions,
        }
    }

    /// The actions in a list of keys that are not the console's common ones.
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
            return usual_keys.to_string();
        }
        let strokes = actions.iter().flat_map(|&action| keys.strokes(action));
        fitted(&strokes.map(|stroke| stroke.to_string()).collect::<Vec<_>>().join(" "), WIDEST_NAMES).into_owned()
    }
}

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

    /// Where the message stands. It leaves room for one key.
    pub fn message_area(row: Rect) -> Rect {
        row.trim(GLYPH_WIDTH, 0, 80, 0)
    }

    /// What a finished game asks, and the other things to do then.
    pub fn play_again() -> Self {
        let (yes, no) = (Prompt::of(Action::YES), Prompt::of(Action::NO));
        Self::new(text!("console-play-again"), &[yes, no, Prompt::COACH, Prompt::SHARE, Prompt::MENU])
    }

    /// The prompts that work with these keys and fit beside the message, each with the names of its keys and its button.
    pub fn buttons(&self, keys: &Keymap, row: Rect) -> Vec<(Prompt, String, Rect)> {
        let button = |&prompt: &Prompt| {
            let names = Some(prompt.key_names(keys)).filter(|names| !names.is_empty())?;
            let width = text_width(&names) + text_width(&prompt.meaning) + 20;
            Some((prompt, names, row.left_part(width)))
        };
        let mut buttons: Vec<_> = self.prompts.iter().filter_map(button).collect();
        while buttons.len() > MOST_BUTTONS {
            // The help stays, since it leads to those that go.
            let is_help = buttons[buttons.len() - 2].0.action() == Some(Action::HELP);
            buttons.remove(buttons.len() - 2 - usize::from(is_help));
        }
        let room = row.width - (text_width(&self.message).min(Self::message_area(row).width) + 12).max(self.inset);
        while buttons.len() > 1 && buttons.iter().map(|(.., area)| area.width).sum::<i32>() > room {
            buttons.remove(buttons.len() - 2);
        }
        let mut right = row.right() - 2;
        for (.., area) in buttons.iter_mut().rev() {
            right -= area.width;
            area.x = right;
        }
        buttons
    }

    pub fn draw(&self, keys: &Keymap, pointer: Option<Point>, screen: &mut Canvas) {
        let row = Viewport::of(screen).bottom_row();
        let message = Self::message_area(row);
        screen.fill(row.offset(if self.message.is_empty() { self.inset } else { 0 }, 0), Colour::Black);
        screen.text(message.corner(), &fitted(&self.message, message.width), Colour::White);
        for (prompt, names, area) in self.buttons(keys, row) {
            let is_hovered = pointer.is_some_and(|at| area.contains(at)) && prompt.action().is_some();
            if is_hovered {
                screen.rounded(area, 3, Colour::Slate);
            }
            let after_key = screen.text(area.corner().offset(8, 0), &names, Colour::Yellow);
            screen.text(after_key.offset(6, 0), &prompt.meaning, if is_hovered { Colour::White } else { Colour::Grey });
        }
    }
}
