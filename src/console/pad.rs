//! A gamepad's buttons, and the actions that they stand for on a screen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Action, Direction};
use crate::text::{Text, quoted};

/// Named as on the commonest pads: A is the lowest of the four on the right, and B the one to the right of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    #[strum(to_string = "LB")]
    LeftBumper,
    #[strum(to_string = "RB")]
    RightBumper,
    #[strum(to_string = "LT")]
    LeftTrigger,
    #[strum(to_string = "RT")]
    RightTrigger,
    Select,
    Start,
}

serde_plain::derive_serialize_from_display!(PadButton);
serde_plain::derive_deserialize_from_fromstr!(PadButton, "A, B, X, Y, LB, RB, LT, RT, Select or Start");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadControl {
    /// The cross, or the left stick.
    Way(Direction),
    Button(PadButton),
}

/// With these, every action of every screen can be reached, so they keep their buttons.
const FIXED: [Action; 3] = [Action::ACT, Action::MENU, Action::HELP];
/// An action on the bottom row that has no button of its own is lent the first of these that is free.
const SPARE: [PadButton; 7] = {
    use PadButton::{LeftBumper, LeftTrigger, RightBumper, RightTrigger, Start, X, Y};
    [X, Y, RightBumper, LeftBumper, Start, RightTrigger, LeftTrigger]
};

/// The buttons that the player has chosen instead of the defaults, by their actions' names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PadMap(BTreeMap<String, PadButton>);

impl PadMap {
    pub fn is_usual(&self) -> bool {
        self.0.is_empty()
    }

    /// Each button that does something, with its action, on a screen that has these `offered` and these on its `row`.
    pub fn assign(&self, offered: &[Action], row: &[Action]) -> Vec<(PadButton, Action)> {
        let chosen = offered.iter().filter_map(|&action| Some((*self.0.get(action.name)?, action)));
        let usual = |is_common: bool| {
            let actions = offered.iter().filter(move |action| action.is_common() == is_common);
            let kept = actions.filter(|action| !self.0.contains_key(action.name) || FIXED.contains(action));
            kept.filter_map(|&action| Some((action.pad?, action)))
        };
        let mut assigned: Vec<(PadButton, Action)> = Vec::new();
        for (button, action) in chosen.chain(usual(false)).chain(usual(true)) {
            if assigned.iter().all(|&(taken, _)| taken != button) {
                assigned.push((button, action));
            }
        }
        for &action in row.iter().filter(|action| action.direction.is_none()) {
            let free = SPARE.into_iter().find(|&spare| assigned.iter().all(|&(taken, _)| taken != spare));
            if let Some(free) = free.filter(|_| assigned.iter().all(|&(_, known)| known != action)) {
                assigned.push((free, action));
            }
        }
        assigned
    }

    /// Takes the button from any of the `rivals`, which share a screen with the action.
    pub fn bind(&mut self, action: Action, button: PadButton, rivals: &[Action]) -> Result<(), Text> {
        check(action, button)?;
        self.0.retain(|name, &mut taken| taken != button || rivals.iter().all(|rival| rival.name != name));
        self.0.insert(action.name.to_owned(), button);
        Ok(())
    }

    /// Drops a choice that cannot hold, if there is one, and says why.
    pub fn drop_a_fault(&mut self, actions: &[Action]) -> Option<Text> {
        let fault = |(name, &button): (&String, &PadButton)| {
            let problem = match actions.iter().find(|action| action.name == name) {
                Some(&action) => check(action, button).err()?,
                None => text!("console-there-is-no-action", name = quoted(name)),
            };
            Some((name.clone(), problem))
        };
        let (name, problem) = self.0.iter().find_map(fault)?;
        self.0.remove(&name);
        Some(problem)
    }
}

fn check(action: Action, button: PadButton) -> Result<(), Text> {
    match FIXED.into_iter().find(|&fixed| fixed != action && fixed.pad == Some(button)) {
        Some(fixed) if action.pad != Some(button) => {
            Err(text!("console-key-clash", key = button.to_string(), one = fixed.meaning, other = action.meaning))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use PadButton::{A, LeftBumper, X, Y};

    use super::*;

    const OFFERED: [Action; 4] = [Action::ACT, Action::HINT, Action::UNDO, Action::RESTART];

    #[test]
    fn only_an_action_on_the_row_is_lent_a_button() {
        let usual = [(A, Action::ACT), (Y, Action::HINT), (LeftBumper, Action::UNDO)];
        assert_eq!(PadMap::default().assign(&OFFERED, &[Action::HINT]), usual);
        assert_eq!(PadMap::default().assign(&OFFERED, &[Action::RESTART])[3..], [(X, Action::RESTART)]);
    }

    #[test]
    fn a_chosen_button_outranks_a_default_but_not_one_that_is_fixed() {
        let mut map = PadMap::default();
        map.bind(Action::UNDO, Y, &OFFERED).unwrap();
        assert_eq!(map.assign(&OFFERED, &[]), [(Y, Action::UNDO), (A, Action::ACT)]);
        assert_eq!(&*map.bind(Action::UNDO, A, &OFFERED).unwrap_err(), "A cannot mean both 'act' and 'undo'");
        assert_eq!(toml::to_string(&map).unwrap().trim(), r#"undo = "Y""#);
    }
}
