//! How little is on show at once, and what a first start leads to.

use std::collections::{BTreeMap, BTreeSet};

use beepcade::internals::console::{Action, Keymap, Prompt};
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::shell::{Opening, screens};
use beepcade::internals::ui::Role;

use crate::support::rig::{Rig, game};

fn count(role: Role, rig: &Rig) -> usize {
    rig.shell.elements().list.iter().filter(|element| element.role == role).count()
}

#[test]
fn the_menu_has_seven_entries_and_the_help_ten_keys_with_the_rest_a_step_further() {
    for cartridge in CARTRIDGES {
        let mut rig = Rig::new(game(cartridge.manifest.name, &[], 1));
        rig.keys("Esc");
        assert_eq!(count(Role::Button, &rig), 7);
        rig.choose("more ▶");
        assert!(count(Role::Button, &rig) <= 7 && rig.shows("save slots"));

        rig.keys("Esc Esc ?");
        let keys = cartridge.usual_ruleset().keys.iter().copied().chain(Action::TOOLS.iter().copied().map(Prompt::of));
        let listed =
            |rig: &Rig| keys.clone().filter(|prompt| rig.words().contains(&prompt.meaning.to_string())).count();
        assert!((1..=10).contains(&(listed(&rig) + rig.buttons().len())));
        rig.keys("Tab");
        assert!(
            cartridge.usual_ruleset().keys.iter().all(|prompt| rig.shows(&prompt.meaning)) && rig.shows("a frame back")
        );
    }
}

/// W A S D, which steer the second snake, are left out, as are the letters of a square that is typed.
#[test]
fn one_key_means_one_kind_of_thing() {
    let kinds: &[&[&str]] = &[
        &["act", "play", "take-over"],
        &["flag", "bookmark", "mark"],
        &["next-cell", "next-move", "next-finding"],
        &["flag-mode", "rematch", "change-turn", "hide-controls", "records", "more-keys"],
        &["search", "go-to", "type-square"],
        &["continue", "race"],
        &["branches", "fork"],
        &["export", "save-gif"],
        &["save-all", "keep-variation"],
        &["delete", "reset-board"],
        &["finish", "to-end"],
        &["step-on", "skip-idle"],
        &["beginner", "intermediate", "expert", "column-1", "column-2", "column-3"],
    ];
    let mut meanings = BTreeMap::<String, BTreeSet<&str>>::new();
    let own = screens(CARTRIDGES).into_iter().flat_map(|screen| screen.actions);
    for action in own.chain(Action::COMMON.iter().copied()).filter(|action| !action.name.starts_with("second-")) {
        for stroke in Keymap::default().strokes(action) {
            meanings.entry(stroke.to_string()).or_default().insert(action.name);
        }
    }
    for (key, names) in meanings.into_iter().filter(|(_, names)| names.len() > 1) {
        assert!(kinds.iter().any(|kind| names.iter().all(|name| kind.contains(name))), "{key}: {names:?}");
    }
}

#[test]
fn three_keys_lead_from_a_first_start_into_a_game_that_is_safe_for_two_seconds() {
    for way_in in ["Enter Enter Enter", "F2"] {
        for turns in ["Up", "Down", "Left", "Right", "Up Left", "Down Left"] {
            let mut rig = Rig::new(Opening::Shelf);
            rig.keys(way_in);
            rig.wait(3);
            assert_eq!(rig.pages(), ["Play"]);
            rig.keys(turns);
            rig.wait(120);
            assert!(rig.now() >= 120 && !rig.game().status().has_ended(), "{way_in} {turns}");
        }
    }
}

#[test]
fn a_first_minesweeper_is_a_beginners() {
    let mut rig = Rig::new(Opening::Shelf);
    rig.keys("Right F2");
    assert_eq!((rig.game().options().get("width"), rig.game().options().get("mines")), (Some("9"), Some("10")));
}
