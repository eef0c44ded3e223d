//! Golden frames of the console's own pages on the handheld screen.

use beepcade::internals::shell::Opening;

use crate::golden::pin;
use crate::support::memory::Memory;
use crate::support::rig::Rig;
use crate::support::{data, load};

fn after(taps: &[&str], name: &str, rig: &mut Rig) {
    taps.iter().for_each(|words| rig.tap_on(words));
    rig.wait(40);
    pin(&format!("handheld-{name}"), rig);
}

#[test]
fn the_way_into_a_game() {
    let mut rig = Rig::handheld(Memory::default(), Opening::Shelf);
    after(&[], "shelf", &mut rig);
    after(&["Minesweeper"], "lobby", &mut rig);
    after(&["the tour"], "tour", &mut rig);
    after(&["back", "options"], "options", &mut rig);
    after(&["help"], "help", &mut rig);
}

#[test]
fn the_library_and_progress() {
    let mut rig = Rig::handheld(Rig::after_games(12).store(), Opening::Shelf).reviewed();
    after(&["library"], "library", &mut rig);
    after(&["back", "progress"], "progress", &mut rig);
    after(&["back", "practice"], "practice", &mut rig);
}

#[test]
fn the_viewer_and_the_coach() {
    let tape = load(&data("reference/reversi-whole-game.tape"));
    let mut rig = Rig::handheld(Memory::default(), Opening::Tape(tape));
    rig.wait(400);
    after(&[], "viewer", &mut rig);
    after(&["review"], "coach", &mut rig);
}
