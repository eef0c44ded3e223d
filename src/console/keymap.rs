//! The keys that the player has chosen instead of the defaults.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Action, Stroke};
use crate::text::quoted;

const MOST_KEYS: usize = 8;

/// The actions that one screen has besides the common ones.
pub struct Screen {
    pub title: &'static str,
    pub actions: Vec<Action>,
}

/// A key that the host keeps for itself, as a browser does those that reload the page.
#[derive(Debug, PartialEq, Eq)]
pub struct HostKey {
    pub stroke: Stroke,
    /// An action that has the key gets the first of these that the player has not chosen for anything.
    pub stand_ins: &'static [Stroke],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Keymap {
    chosen: BTreeMap<String, Vec<Stroke>>,
    /// They are not saved, so the same settings serve on another host.
    #[serde(skip)]
    pub host_keys: &'static [HostKey],
}

impl Keymap {
    /// Goes back to the usual keys.
    pub fn reset(&mut self) {
        self.chosen.clear();
    }

    /// The key itself, or its stand-in if the host keeps it.
    fn on_this_host(&self, stroke: Stroke) -> Option<Stroke> {
        let Some(kept) = self.host_keys.iter().find(|kept| kept.stroke == stroke) else { return Some(stroke) };
        kept.stand_ins.iter().copied().find(|stand_in| !self.chosen.values().flatten().any(|key| key == stand_in))
    }

    /// The one to show first. A key that the player has given to a common action is lost to all others.
    pub fn strokes(&self, action: Action) -> impl Iterator<Item = Stroke> {
        let is_lost = move |stroke: &Stroke| {
            let is_taken_by = |common: &Action| self.has_chosen(*common, stroke) && !common.fixed.contains(stroke);
            !self.chosen.is_empty() && !action.is_common() && Action::COMMON.iter().any(is_taken_by)
        };
        let [main, spare] = self.chosen.get(action.name).map_or([action.default, action.spare], |chosen| [chosen, &[]]);
        // A stand-in may be one of the action's spare keys too.
        let main = main.iter().filter_map(|&stroke| self.on_this_host(stroke)).filter(|stroke| !spare.contains(stroke));
        let spare = spare.iter().filter_map(|&stroke| self.on_this_host(stroke));
        let loose = main.chain(spare).filter(move |stroke| !action.fixed.contains(stroke) && !is_lost(stroke));
        action.fixed.iter().copied().chain(loose)
    }

    fn has_chosen(&self, action: Action, stroke: &Stroke) -> bool {
        self.chosen.get(action.name).is_some_and(|chosen| chosen.contains(stroke))
    }

    pub fn has(&self, action: Action, stroke: Stroke) -> bool {
        self.strokes(action).any(|bound| bound == stroke.unshifted())
    }

    /// Whether the key is the action's by more than being spare.
    fn holds(&self, action: Action, stroke: Stroke) -> bool {
        self.has(action, stroke)
            && (self.chosen.contains_key(action.name) || !action.spare.contains(&stroke.unshifted()))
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
        self.chosen.insert(action.name.to_owned(), vec![stroke.unshifted()]);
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
        let (name, problem) = self.chosen.iter().find_map(fault)?;
        self.chosen.remove(&name);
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
    fn a_key_that_the_host_keeps_has_a_stand_in_that_gives_way_to_the_players_choice() {
        const KEPT: &[HostKey] = &[HostKey { stroke: letter('t'), stand_ins: &[letter('1'), letter('2')] }];
        let keys_of = |action, settings: &str| {
            let keys = Keymap { host_keys: KEPT, ..toml::from_str(settings).unwrap() };
            assert_eq!(toml::to_string(&keys).unwrap().trim(), settings);
            keys.strokes(action).collect::<Vec<_>>()
        };
        assert_eq!(keys_of(Action::HINT, ""), [letter('1')]);
        assert_eq!(keys_of(Action::HINT, r#"mute = ["1"]"#), [letter('2')]);
        assert_eq!(keys_of(Action::MUTE, r#"mute = ["t"]"#), [letter('1')]);
    }

    #[test]
    fn two_seats_share_a_keyboard() {
        const OWN: &[Action] = &[Action::UP.for_second_seat("second-up", &[letter('w')])];
        let [first, second] = ['k', 'w'].map(|key| Keymap::default().action(letter(key), OWN).unwrap());
        assert_eq!((first.seat, second.seat, first.direction), (Seat::First, Seat::Second, second.direction));
    }
}
