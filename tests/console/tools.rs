//! An emulator's tools in live play.

use std::path::Path;

use crate::golden::after;
use crate::support::rig::{Rig, game};
use crate::support::{assists, moves};

const NAMES: [&str; 4] = ["snake", "mines", "reversi", "klondike"];

/// With a move made.
fn begun(name: &str) -> Rig {
    let mut rig = Rig::new(game(name, &[], 5));
    rig.keys(["l", "Space", "f 5", "d"][NAMES.iter().position(|&known| known == name).unwrap()]);
    rig.wait(3);
    rig
}

fn shown_moves(rig: &Rig) -> Vec<String> {
    moves(rig.shell.showing().unwrap().0)
}

#[test]
fn a_key_moves_any_game_by_one_frame() {
    for name in NAMES {
        let mut rig = begun(name);
        let start = rig.now();
        rig.keys(if name == "snake" { ". . ." } else { ". y . ." });
        rig.wait(50);
        let waiting = if name == "snake" { ", right" } else { "" };
        assert_eq!((rig.now(), rig.message()), (start + 3, format!("Frame {}{waiting}", start + 3)), "{name}");
        rig.keys(",");
        assert_eq!(rig.now(), start + 2, "{name}");
        rig.keys("+");
        rig.wait(200);
        assert!(rig.now() > start + 50, "{name}");
        assert!(assists(&rig.tape()).contains(&"frame-advance".to_owned()) && rig.verify_library() == 1, "{name}");
    }
}

#[test]
fn a_key_moves_the_snake_by_one_step_in_the_way_that_was_chosen() {
    let mut rig = begun("snake");
    let head = |rig: &Rig| [0, 1].map(|axis| rig.game().state()["body"][0][axis].as_i64().unwrap());
    let [x, y] = head(&rig);
    rig.keys("> j > >");
    rig.wait(100);
    assert_eq!(head(&rig), [x + 1, y + 2]);
    after("q", "snake-stepping", &mut rig);
    rig.keys("h .");
    assert_eq!(rig.message(), format!("Frame {}, left", rig.now()));
}

#[test]
fn any_game_runs_slower_or_faster() {
    for name in NAMES {
        for (keys, frames) in [("- y", 10), ("- y - - -", 5), ("+ +", 80)] {
            let mut rig = begun(name);
            rig.keys(keys);
            // A faster clock is no help in a board game.
            let marks = if frames < 20 || name == "snake" { vec!["speed".to_owned()] } else { Vec::new() };
            let start = rig.now();
            rig.wait(20);
            assert_eq!((rig.now() - start, assists(&rig.tape())), (frames, marks), "{name} {keys}");
        }
    }
}

#[test]
fn slots_are_saved_and_loaded_in_a_pause() {
    for name in NAMES {
        let mut rig = begun(name);
        rig.keys("Esc F5");
        rig.wait(2);
        assert_eq!((rig.message().as_str(), assists(&rig.tape())), ("Saved in slot 1.", Vec::new()));
        let saved = rig.game().digest();
        rig.keys("Esc");
        rig.wait(120);
        rig.keys("k k k k k h h h f 4 d");
        assert_ne!(rig.game().digest(), saved, "{name}");
        rig.keys("Esc F9");
        rig.wait(2);
        assert_eq!((rig.game().digest(), rig.verify_library()), (saved, 2), "{name}");
    }
}

#[test]
fn slots_last_and_another_games_slot_goes_on_as_its_branch() {
    let mut rig = begun("klondike");
    rig.keys("F5 d d F6 4 Enter d");
    rig.shell.quit();
    let mut rig = Rig::at(rig.store(), game("klondike", &[], 9));
    after("F6", "slots", &mut rig);
    for (slot, draws) in [(4, 3), (1, 1)] {
        rig.keys(&format!("{slot} Enter"));
        assert_eq!(rig.consent(), slot == 4, "the game that it is of could still set a record");
        assert_eq!((rig.shell.showing().unwrap().0.header.seed, shown_moves(&rig).len()), (5, draws));
        rig.keys("F6");
        rig.wait(2);
    }
    assert!(rig.stored().iter().any(|path| moves(&rig.load(path)).len() == 4));
    rig.verify_library();
}

#[test]
fn an_empty_or_damaged_slot_is_named_and_changes_nothing() {
    let mut rig = begun("reversi");
    rig.keys("F9");
    rig.wait(2);
    assert_eq!(rig.message(), "Slot 1 is empty.");
    rig.put("slots/reversi-1.tape", "beepcade 1\ngame reversi\n0 jump\n");
    rig.keys("F9");
    rig.wait(2);
    assert!(rig.message().contains("reversi-1.tape") && rig.message().contains("jump"), "{}", rig.message());
    assert_eq!((shown_moves(&rig).len(), assists(&rig.tape()).len()), (1, 0));
    assert!(rig.text(Path::new("slots/reversi-1.tape")).ends_with("jump\n"));
}

#[test]
fn a_binding_from_before_a_tool_had_its_key_stays() {
    let mut rig = Rig::with_settings("[keys]\nflag = [\"F6\", \"1\", \".\"]\n", game("mines", &[], 5));
    rig.keys("F6 1 .");
    assert_eq!((rig.moves(), assists(&rig.tape()).len()), (vec!["flag 5 5".to_owned(); 3], 0));
}
