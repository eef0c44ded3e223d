//! The keys that the player has chosen instead of the defaults.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::text::quoted;
use super::{Action, Stroke};

const MOST_KEYS: usize = 8;

/// The actions that one screen has besides the common ones.
pub struct Screen {
    pub title: &'static str,
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keymap(BTreeMap<String, Vec<Stroke>>);

impl Keymap {
    /// The one to show first. A key that the player has given to a common action is lost to all others.
    pub fn strokes(&self, action: Action) -> impl Iterator<Item = Stroke> {
        let is_lost = move |stroke: &Stroke| {
            let is_taken_by = |common: &Action| self.has_chosen(*common, stroke) && !common.fixed.contains(stroke);
            !self.0.is_empty() && !action.is_common() && Action::COMMON.iter().any(is_taken_by)
        };
        let chosen = self.0.get(action.name).map_or([action.default, action.spare], |chosen| [chosen, &[]]);
        let loose =
            chosen.into_iter().flatten().filter(move |stroke| !action.fixed.contains(stroke) && !is_lost(stroke));
        action.fixed.iter().chain(loose).copied()
    }

    fn has_chosen(&self, action: Action, stroke: &Stroke) -> bool {
        self.0.get(action.name).is_some_and(|chosen| chosen.contains(stroke))
    }

    pub fn has(&self, action: Action, stroke: Stroke) -> bool {
        self.strokes(action).any(|bound| bound == stroke.unshifted())
    }

    /// Whether the key is the action's by more than being spare.
    fn holds(&self, action: Action, stroke: Stroke) -> bool {
        self.has(action, stroke) && (self.0.contains_key(action.name) || !action.spare.contains(&stroke.unshifted()))
    }

    pub fn is_usual(&self, action: Action) -> bool {
        self.strokes(action).eq(action.fixed.iter().chain(action.default).chain(action.spare).copied())
    }

    /// What a key means on a screen with these actions of its own.
    pub fn action(&self, stroke: Stroke, own: &[Action]) -> Option<Action> {
        let actions =
            || [own, Action::COMMON, Action::ANSWERS, Action::SHARING, Action::TOOLS].into_iter().flatten().copied();
        actions()
            .find(|&action| self.holds(action, stroke))
            .or_else(|| actions().find(|&action| self.has(action, stroke)))
    }

    /// Replaces an action's keys by one, unless that one is another's.
    pub fn bind(&mut self, action: Action, stroke: Stroke, screens: &[Screen]) -> Result<(), String> {
        self.check(action, stroke, screens)?;
        self.0.insert(action.name.to_owned(), vec![stroke.unshifted()]);
        Ok(())
    }

    /// A common action may take a screen's own key, as WASD needs, but not the other way round.
    fn check(&self, action: Action, stroke: Stroke, screens: &[Screen]) -> Result<(), String> {
        let beside = screens.iter().map(|screen| &screen.actions).filter(|actions| actions.contains(&action));
        let mut others = Action::COMMON.iter().chain(beside.flatten()).filter(|&&other| other != action);
        match others.find(|&&other| self.holds(other, stroke)) {
            Some(other) => Err(format!("{stroke} cannot mean both '{}' and '{}'", other.meaning, action.meaning)),
            None => Ok(()),
        }
    }

    /// Drops a choice that cannot hold, if there is one, and says why.
    pub fn drop_a_fault(&mut self, screens: &[Screen]) -> Option<String> {
        let fault = |(name, chosen): (&String, &Vec<Stroke>)| {
            let mut actions = Action::COMMON.iter().chain(screens.iter().flat_map(|screen| &screen.actions));
            let problem = match actions.find(|action| action.name == name) {
                None => format!("there is no action {}", quoted(name)),
                Some(_) if chosen.len() > MOST_KEYS => format!("'{name}' has more than {MOST_KEYS} keys"),
                Some(&action) => (self.strokes(action).filter(|stroke| !action.fixed.contains(stroke)))
                    .filter(|stroke| action.is_common() || !action.default.contains(stroke))
                    .find_map(|stroke| self.check(action, stroke, screens).err())?,
            };
            Some((name.clone(), problem))
        };
        let (name, problem) = self.0.iter().find_map(fault)?;
        self.0.remove(&name);
        Some(problem)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Seat, letter};
    use super::*;

    #[test]
    fn the_usual_keys_read_back_and_do_not_clash() {
        let keys = Keymap::default();
        for (action, stroke) in
            Action::COMMON.iter().flat_map(|&action| keys.strokes(action).map(move |key| (action, key)))
        {
            assert_eq!((stroke.to_string().parse(), keys.check(action, stroke, &[])), (Ok(stroke), Ok(())));
        }
    }

    #[test]
    fn nothing_takes_hjkl_or_another_actions_key() {
        let mut keys = Keymap::default();
        assert_eq!(keys.bind(Action::HINT, letter('h'), &[]), Err("h cannot mean both 'left' and 'tip'".into()));
        assert!(keys.bind(Action::HINT, letter('u'), &[]).is_err());
        keys.bind(Action::LEFT, letter('a'), &[]).unwrap();
        assert!(['a', 'h'].iter().all(|&key| keys.action(letter(key), &[]) == Some(Action::LEFT)));
    }

    #[test]
    fn a_spare_key_gives_way_to_a_binding() {
        let (mut keys, stroke) = (Keymap::default(), letter('z').with_ctrl());
        assert_eq!(keys.action(stroke, &[]), Some(Action::UNDO));
        keys.bind(Action::REWIND, stroke, &[]).unwrap();
        assert_eq!((keys.drop_a_fault(&[]), keys.action(stroke, &[])), (None, Some(Action::REWIND)));
    }

    #[test]
    fn two_seats_share_a_keyboard() {
        const OWN: &[Action] = &[Action::UP.for_second_seat("second-up", &[letter('w')])];
        let [first, second] = ['k', 'w'].map(|key| Keymap::default().action(letter(key), OWN).unwrap());
        assert_eq!((first.seat, second.seat, first.direction), (Seat::First, Seat::Second, second.direction));
    }
}
