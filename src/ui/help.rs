//! What a screen says of itself.

use crate::console::{Action, Manifest, Prompt, Ruleset};
use crate::text::Phrase;
use crate::video::{Canvas, Colour};

#[rustfmt::skip]
pub const IN_A_GAME: &[Action] = &[
    Action::NEW_GAME, Action::RESTART, Action::OPTIONS, Action::COACH, Action::WATCH, Action::SHARE_MENU, Action::AUTOPILOT,
    Action::REWIND, Action::FRAME_BACK, Action::FRAME_ON, Action::STEP_ON, Action::SLOWER, Action::FASTER,
    Action::QUICK_SAVE, Action::QUICK_LOAD, Action::SLOTS,
];

pub struct Help {
    pub title: Phrase,
    pub accent: Colour,
    pub manual: Phrase,
    pub picture: Option<&'static Canvas>,
    /// Those that a newcomer needs come first.
    pub own_keys: Vec<Prompt>,
    /// Those of the console's that it has too, besides the ones that work everywhere.
    pub common: Vec<Action>,
    /// All that the bottom row would have, if it had room.
    pub row: Vec<Prompt>,
}

impl Help {
    pub fn new(title: Phrase, manual: Phrase, own_keys: &[Prompt]) -> Self {
        Self {
            title,
            accent: Colour::Yellow,
            manual,
            picture: None,
            own_keys: own_keys.to_vec(),
            common: Vec::new(),
            row: Vec::new(),
        }
    }

    pub fn of_game(manifest: &Manifest, ruleset: &Ruleset) -> Self {
        let plain = Self::new(manifest.title, ruleset.manual, ruleset.keys);
        Self {
            accent: manifest.accent,
            picture: Some(manifest.art.sprite("label")),
            common: IN_A_GAME.to_vec(),
            ..plain
        }
        .with_only(|action| ruleset.offers(action))
    }

    pub fn with_only(mut self, is_offered: impl Fn(Action) -> bool) -> Self {
        self.own_keys.retain(|prompt| prompt.actions().iter().all(|&action| is_offered(action)));
        self.common.retain(|&action| is_offered(action));
        self
    }
}
