//! The screen as a screen reader gets it.

use beepcade::internals::shell::Opening;

use crate::golden::watching;
use crate::support::rig::Rig;

/// The keys and names of all the controls and texts, and of the board's parts.
fn named(rig: &Rig) -> Vec<(String, String)> {
    let list = rig.shell.elements();
    let outline = rig.shell.outline(&list);
    let parts = rig.shell.board_outline(&list).into_iter().flat_map(|board| board.rows).flatten();
    outline.nodes.into_iter().chain(outline.buttons).chain(parts).map(|node| (node.key, node.name)).collect()
}

fn choose(rig: &mut Rig, start: &str) {
    let all = named(rig);
    let is_it = |(key, name): &&(String, String)| !key.starts_with("text") && name.starts_with(start);
    let (key, _) = all.iter().find(is_it).unwrap_or_else(|| panic!("no {start} among {all:?}"));
    rig.shell.operate(key, true);
    rig.wait(5);
}

#[test]
fn a_game_is_reached_and_played_by_names() {
    let mut rig = Rig::new(Opening::Shelf);
    for start in ["Reversi", "free play", "d3"] {
        choose(&mut rig, start);
    }
    rig.wait_until("the reply", |rig| rig.moves().len() == 2);
    let (news, reply) = (rig.shell.outline(&rig.shell.elements()).news, rig.moves()[1].replace("place ", ""));
    assert!(news.contains(&reply), "{news}");
}

#[test]
fn what_a_menu_hides_is_left_out() {
    let mut rig = Rig::new(Opening::Shelf);
    for start in ["Minesweeper", "free play", "menu"] {
        choose(&mut rig, start);
    }
    let names: Vec<String> = named(&rig).into_iter().map(|(_, name)| name).collect();
    assert!(names.contains(&"resume".into()) && names.len() < 30, "{names:?}");
}

#[test]
fn the_coachs_words_are_in_the_outline() {
    let mut rig = watching("reference/mines-slips");
    rig.wait(3);
    choose(&mut rig, "review");
    rig.wait(30);
    let names: Vec<String> = named(&rig).into_iter().map(|(_, name)| name).collect();
    for words in rig.words().iter().filter(|words| words.ends_with('.')) {
        assert!(names.iter().any(|name| name.contains(words)), "{words} is not among {names:?}");
    }
    assert!(names.iter().any(|name| name.ends_with('.')));
}
