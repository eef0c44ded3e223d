//! Golden frames of every screen and overlay. After a change that is meant, run with `UPDATE_PICTURES=1`, and look.

use beepcade::internals::console::Event;
use beepcade::internals::shell::Opening;

use crate::pictures::assert_looks_like;
use crate::support::rig::{Rig, game};
use crate::support::{data, load};

pub fn pin(name: &str, rig: &Rig) {
    assert_looks_like(&rig.screen(), &data(&format!("golden/{name}.png")));
}

/// Presses the keys, lets the advisor answer and any animation end, and pins the screen.
pub fn after(keys: &str, name: &str, rig: &mut Rig) {
    rig.keys(keys);
    rig.wait(2);
    rig.wait(25);
    pin(name, rig);
}

pub fn watching(tape: &str) -> Rig {
    Rig::new(Opening::Tape(load(&data(&format!("{tape}.tape")))))
}

fn shelf_with_tapes() -> Rig {
    let rig = Rig::new(Opening::Shelf);
    let tapes = ["snake-arcade-open", "reversi-whole-game", "mines-one-row", "klondike-won", "reversi-unfinished"];
    for (day, name) in (1..).zip(tapes) {
        let mut tape = load(&data(&format!("{}/{name}.tape", if day == 1 { "archive" } else { "reference" })));
        tape.header.facts.set("date", format!("2026-03-0{day} 18:30"));
        rig.put(&format!("tapes/{name}.tape"), &tape.to_string());
    }
    rig.beside()
}

#[test]
fn the_shelf_and_its_pages() {
    let mut rig = Rig::new(Opening::Shelf);
    after("q", "shelf", &mut rig);
    after("?", "shelf-help", &mut rig);
    after("Esc Down Left Left Left Enter", "settings", &mut rig);
    after("?", "settings-help", &mut rig);
    after("Esc k Enter", "keys", &mut rig);
    after("Enter", "keys-listening", &mut rig);
}

#[test]
fn each_games_options_and_help() {
    let mut rig = Rig::new(Opening::Shelf);
    for name in ["snake", "mines", "reversi", "klondike"] {
        after("Enter F3", &format!("{name}-options"), &mut rig);
        after("?", &format!("{name}-help"), &mut rig);
        if name == "klondike" {
            after("Tab", "help-all-keys", &mut rig);
        }
        rig.keys("Esc Esc Esc Right");
    }
    after("Right Enter F3 j j 9 9 Enter", "options-refusal", &mut rig);
}

#[test]
fn the_choice_of_a_file() {
    let mut rig = Rig::new(Opening::Shelf);
    (1..30).for_each(|day| rig.put(&format!("games/club night {day}.txt"), ""));
    rig.shell.browse("games".into());
    rig.wait(3);
    after("Down", "open", &mut rig);
}

#[test]
fn the_library() {
    let mut rig = shelf_with_tapes();
    after("l l Down", "shelf-continue", &mut rig);
    after("Down h h h h Enter", "library", &mut rig);
    after("j Delete", "library-delete", &mut rig);
    after("n Tab", "library-records", &mut rig);
    after("?", "library-help", &mut rig);
}

#[test]
fn snake() {
    for mode in ["classic", "simple", "arcade"] {
        after("q", &format!("snake-{mode}"), &mut Rig::new(game("snake", &[("mode", mode)], 1)));
    }
    let mut rig = Rig::new(game("snake", &[("mode", "arcade"), ("maze", "rooms")], 1));
    rig.keys("j");
    rig.wait(20);
    after("t", "snake-tip", &mut rig);
    after("Esc", "pause", &mut rig);
    after("Up Up Enter", "pause-more", &mut rig);
    after("Esc Esc", "snake-countdown", &mut rig);
    rig.wait(400);
    pin("snake-lost", &rig);
    rig.update(&[Event::KeyDown("Backspace".parse().unwrap())]);
    rig.wait(40);
    pin("snake-rewinding", &rig);
}

#[test]
fn snakes_ghost() {
    let rig = Rig::new(Opening::Shelf);
    rig.put(
        "tapes/best.tape",
        "beepcade 1\ngame snake\nseed 77\ndate 2026-01-01 10:00\nmode arcade\n0 down\n400 end\n",
    );
    rig.put("settings.toml", "[games.snake]\nmode = 'arcade'");
    let mut rig = rig.beside();
    after("Enter F3", "snake-options-with-record", &mut rig);
    after("Esc k", "lobby-with-record", &mut rig);
    rig.keys("Enter");
    rig.wait(2);
    after("l", "snake-ghost", &mut rig);
}

#[test]
fn minesweeper() {
    let mut rig = Rig::new(game("mines", &[], 5));
    after("Space w f", "mines", &mut rig);
    after("t", "mines-tip", &mut rig);
    after("o", "mines-odds", &mut rig);
    let mut rig = Rig::new(game("mines", &[("width", "78"), ("height", "45"), ("mines", "500")], 2));
    after("Space o", "mines-tiny-odds", &mut rig);
    after("End", "mines-won", &mut watching("reference/mines-expert"));
    after("End", "mines-lost", &mut watching("reference/mines-slips"));
}

#[test]
fn reversi() {
    let mut rig = Rig::new(game("reversi", &[], 0));
    after("f 5 f 4 e", "reversi-typing", &mut rig);
    after("t", "reversi-tip", &mut rig);
    after("o", "reversi-scores", &mut rig);
    after("End", "reversi-over", &mut watching("reference/reversi-whole-game"));
}

#[test]
fn klondike() {
    let mut rig = Rig::new(game("klondike", &[("draw", "3")], 7));
    after("d 2", "klondike-hand", &mut rig);
    after("4 t", "klondike-tip", &mut rig);
    after("o", "klondike-lamp", &mut rig);
    after("End", "klondike-won", &mut watching("reference/klondike-won"));
}

#[test]
fn the_viewer() {
    let mut rig = watching("reference/mines-expert");
    after("Right Right Right", "viewer", &mut rig);
    after("o", "viewer-odds", &mut rig);
    after("?", "viewer-help", &mut rig);
}

#[test]
fn the_coach() {
    for (name, tape) in [
        ("snake", "snake-classic-wall"),
        ("mines", "mines-slips"),
        ("reversi", "reversi-shortest-game"),
        ("klondike", "klondike-vegas-draw-3"),
    ] {
        after("r", &format!("{name}-coach"), &mut watching(&format!("reference/{tape}")));
    }
}

/// The browser's tests hold its canvas to these, whole.
#[test]
fn the_viewer_as_a_link_opens_it() {
    let tape = || load(&data("archive/reversi-levels.tape"));
    after("F10", "link-at-a-frame", &mut Rig::new(Opening::TapeAt(tape(), 500)));
    after("End", "link-at-the-end", &mut Rig::new(Opening::Tape(tape())));
    after("r", "link-coach", &mut watching("reference/mines-slips"));
}
