//! The viewer's tools.

use beepcade::internals::console::Event;
use beepcade::internals::shell::Opening;
use beepcade::internals::video::Point;

use crate::golden::{after, watching};
use crate::support::rig::Rig;
use crate::support::{data, load, moves, picture};

const EXPERT: &str = "reference/mines-expert";

#[test]
fn it_goes_to_a_time_or_a_frame() {
    let mut rig = watching(EXPERT);
    for (typed, ticked) in [("0 : 1 0", 601), ("2 . 5", 151), ("7 7", 78)] {
        rig.keys(&format!("/ {typed} Enter"));
        rig.wait(5);
        assert_eq!(rig.now(), ticked, "{typed}");
    }
    rig.keys("/ x Enter");
    assert!(rig.message().starts_with("Type a time") && rig.now() == 78);
    after("/ 1 :", "viewer-go-to", &mut rig);
    let mut rig = Rig::new(Opening::TapeAt(load(&data(&format!("{EXPERT}.tape"))), 77));
    rig.wait(5);
    assert_eq!(rig.now(), 78);
}

#[test]
fn bookmarks_last_and_change_no_tape() {
    let mut rig = watching(EXPERT);
    rig.keys("/ 9 9 Enter f / 4 9 9 Enter f / 7 9 9 Enter f f");
    rig.shell.quit();
    let mut rig = Rig::at(rig.store(), Opening::Tape(load(&data(&format!("{EXPERT}.tape")))));
    rig.wait(2);
    let visited = [(); 3].map(|()| {
        rig.keys(";");
        rig.now()
    });
    assert_eq!((visited, rig.stored().len()), ([100, 500, 100], 0));
}

#[test]
fn two_marks_loop_and_cut_a_clip() {
    let mut rig = watching(EXPERT);
    rig.keys("/ 0 : 1 0 Enter [ / 0 : 1 1 Enter ] Space");
    let seen: Vec<u32> = (0..200).map(|_| (rig.wait(1), rig.now()).1).collect();
    assert_eq!((seen.iter().min(), seen.iter().max()), (Some(&602), Some(&661)));
    rig.keys("Ctrl+U");
    rig.wait_until("the sound", |rig| rig.message().contains(".wav"));
    let (_, stamp) = beepcade::internals::store::Store::list(&rig.store(), "exports".as_ref()).unwrap().remove(0);
    assert_eq!(stamp.size / 96_000, 1);
    after("Space f Tab", "viewer-desk", &mut rig);
}

#[test]
fn the_list_of_moves_scrolls_and_is_clicked() {
    let mut rig = watching("archive/reversi-levels");
    let discs =
        |rig: &Rig| ["black", "white"].map(|side| rig.game().state()[side].as_u64().unwrap()).iter().sum::<u64>();
    let second_row = Point::new(60, 360);
    rig.keys("Space Home Tab");
    rig.click(second_row);
    assert_eq!(discs(&rig), 6);
    rig.update(&[Event::Wheel(1), Event::Wheel(1)]);
    rig.click(second_row);
    assert_eq!(discs(&rig), 12);
    after("F10", "reversi-desk", &mut rig);
}

#[test]
fn a_refused_move_is_no_stop() {
    let tape = "beepcade 1\ngame reversi\n5 place a1\n90 place f5\n200 end\n";
    let mut rig = Rig::new(Opening::Tape(crate::support::parse(tape)));
    rig.keys("Home Right");
    assert_eq!(rig.game().state()["turn"], "white");
}

#[test]
fn its_controls_cover_none_of_the_board_and_it_offers_no_key_of_the_game() {
    for tape in [EXPERT, "reference/reversi-whole-game", "reference/klondike-won", "archive/snake-arcade-rooms"] {
        let mut rig = watching(tape);
        rig.keys("Right Right Right");
        assert!(picture(rig.game()).rows().take(384).eq(rig.screen().rows().take(384)), "{tape}");
        assert!(rig.offers("play this board") && !rig.offers("tip") && !rig.offers("menu"), "{tape}");
    }
}

#[test]
fn a_variation_is_stored_only_if_it_is_kept() {
    let mut rig = Rig::new(Opening::Tape(crate::support::parse(
        "beepcade 1\ngame reversi\nwhite 3\n5 place f5\n90 place d6\n200 end\n",
    )));
    rig.keys("Home Right o");
    let (place, digest) = (rig.now(), rig.game().digest());
    // On f4.
    rig.click(Point::new(256, 177));
    after("e 3 u", "reversi-variation", &mut rig);
    assert_eq!((moves(rig.shell.showing().unwrap().0).join(", ").as_str()), "place f5, place f4, place e3, undo");
    rig.keys("Esc");
    assert_eq!((rig.now(), rig.game().digest(), rig.stored().len()), (place, digest, 0));
    rig.keys("e f 6 Ctrl+S Esc");
    assert_eq!((rig.moves().join(", ").as_str(), rig.verify_library()), ("place f5, place f6", 1));
}

#[test]
fn analysis_has_the_board_to_itself_after_the_coach() {
    let [mut coached, mut plain] = [(); 2].map(|()| watching("reference/reversi-whole-game"));
    coached.keys("r");
    coached.wait(200);
    plain.keys(&format!(
        "/ {} Enter",
        (coached.now() - 1).to_string().chars().map(String::from).collect::<Vec<_>>().join(" ")
    ));
    for rig in [&mut coached, &mut plain] {
        rig.keys("o");
        rig.wait(400);
    }
    assert!(coached.screen().rows().take(384).eq(plain.screen().rows().take(384)));
    after("F10", "reversi-viewer-analysis", &mut coached);
}

#[test]
fn analysis_stays_on_above_all_the_controls() {
    for (game, tape) in [("snake", "snake-simple"), ("mines", "mines-expert"), ("reversi", "reversi-whole-game")] {
        let mut rig = watching(&format!("reference/{tape}"));
        rig.keys(&format!("Home {}o Tab", "Right ".repeat(20)));
        rig.wait(400);
        after("F10", &format!("{game}-desk-analysis"), &mut rig);
    }
}

#[test]
fn a_variation_that_was_just_kept_is_a_fork_in_the_viewer() {
    let mut rig = Rig::new(crate::support::rig::game("reversi", &[], 3));
    rig.keys("f 5 d 6 c 3 v");
    assert!(rig.consent());
    rig.keys("Home Right");
    assert!(!rig.has_prompt("fork") && !rig.has_prompt("other way"));
    rig.keys("e f 4 Ctrl+S Esc");
    rig.wait(3);
    assert!(rig.has_prompt("fork") || rig.has_prompt("other way"));
}
