//! What a regular of each game expects of it.

use std::collections::BTreeSet;

use beepcade::internals::console::{Button, Mouse, Status};
use beepcade::internals::shell::{Opening, Output};
use beepcade::internals::video::Point;

use crate::golden::{after, pin};
use crate::support::rig::{Rig, game};
use crate::support::{moves, picture, verified};

fn option(rig: &Rig, name: &str) -> String {
    rig.game().options().get(name).unwrap_or_default().to_owned()
}

#[test]
fn three_keys_lead_from_the_shelf_into_any_game() {
    for (keys, name) in [("", "snake"), ("Right ", "mines"), ("Right Right ", "reversi"), ("Left ", "klondike")] {
        let mut rig = Rig::new(Opening::Shelf);
        rig.keys(&format!("{keys}F2"));
        rig.wait(3);
        assert_eq!(rig.game().manifest().name, name);
    }
}

#[test]
fn the_shelf_opens_on_the_last_game_played() {
    let mut rig = Rig::new(game("reversi", &[], 0));
    rig.keys("f 5");
    rig.shell.quit();
    let mut rig = Rig::at(rig.store(), Opening::Shelf);
    rig.wait(2);
    rig.keys("Enter Enter");
    rig.wait(3);
    assert_eq!(rig.game().manifest().name, "reversi");
}

#[test]
fn the_pause_key_pauses_and_its_menu_leads_to_the_options_the_coach_and_the_tape() {
    for (keys, offered) in [("Up Up Enter Enter", "start"), ("Down Down Down Enter", "watch"), ("v", "play this board")]
    {
        let mut rig = Rig::new(game("snake", &[], 1));
        rig.keys("l Pause");
        let stopped = rig.now();
        rig.wait(30);
        assert_eq!(rig.now(), stopped);
        rig.keys(keys);
        assert_eq!(rig.consent(), offered != "start");
        rig.wait(10);
        assert!(rig.offers(offered), "{offered}");
    }
}

/// Clears a small board, with so many frames between its first click and the rest.
fn clear_mines(rig: &Rig, seed: u64, frames: u32, name: &str) -> Rig {
    let mut rig = Rig::at(rig.store(), game("mines", &[("width", "9"), ("height", "9"), ("mines", "10")], seed));
    rig.keys("Space");
    rig.wait(frames);
    pin(name, &rig);
    for (x, y) in (0..81).map(|cell| (cell % 9, cell / 9)) {
        let is = |part: &str, sign| rig.game().state()[part][y].as_str().unwrap().as_bytes()[x] == sign;
        if is("layout", b'.') && is("view", b'?') {
            rig.click(Point::new(192 + 32 * x as i32, 89 + 32 * y as i32));
        }
    }
    assert_eq!(rig.game().status(), Status::Won);
    rig
}

#[test]
fn the_best_is_in_view_the_result_is_compared_with_it_and_the_records_rank_both() {
    let mut first = clear_mines(&Rig::new(Opening::Shelf), 1, 600, "mines-beginner");
    first.shell.quit();
    let mut second = clear_mines(&first, 2, 60, "mines-with-best");
    second.wait_until("the record's card", |rig| rig.shows("A new record!") && rig.shows("time 0:0"));
    second.wait(30);
    pin("record", &second);
    second.wait(600);
    pin("mines-new-best", &second);
    second.shell.quit();
    let mut rig = second.beside();
    rig.keys("Down Enter");
    rig.wait(3);
    after("Tab", "mines-records", &mut rig);
    rig.click(Point::new(200, 213));
    rig.wait(3);
    assert_eq!(rig.shell.showing().unwrap().0.header.seed, 2);
}

#[test]
fn minesweepers_face_and_three_keys_start_a_new_game() {
    let mut rig = Rig::new(game("mines", &[], 5));
    rig.keys("Space");
    rig.click(Point::new(320, 35));
    assert!(rig.game().state()["layout"].is_null() && option(&rig, "width") == "10");
    for (key, mines) in [("3", "99"), ("1", "10"), ("2", "40")] {
        rig.keys(key);
        assert_eq!(option(&rig, "mines"), mines);
    }
}

#[test]
fn minesweepers_preferences_size_the_cells_and_keep_the_left_button_from_chording() {
    let mut rig =
        Rig::with_settings("[preferences.mines]\ncell-size = 16\nleft-chord = false\n", game("mines", &[], 5));
    let cell = |x: i32, y: i32| Point::new(248 + 16 * x, 145 + 16 * y);
    rig.wait(1);
    rig.click(cell(5, 5));
    rig.mouse(&[Mouse::Pressed(Button::Right, cell(2, 1)), Mouse::Released(Button::Right, cell(2, 1))]);
    rig.click(cell(3, 0));
    assert_eq!(rig.moves(), ["open 5 5", "flag 2 1"]);
    rig.mouse(&[Mouse::Pressed(Button::Middle, cell(3, 0)), Mouse::Released(Button::Middle, cell(3, 0))]);
    assert_eq!(rig.moves()[2], "chord 3 0");
    rig.shell.quit();
}

/// Whether a layout of 9×9 is cleared from its middle by looking at one number at a time.
fn yields_to_single_numbers(layout: &str) -> bool {
    let mines: Vec<bool> = layout.chars().filter(|sign| "*.".contains(*sign)).map(|sign| sign == '*').collect();
    let around = |cell: usize| {
        (0..81usize).filter(move |other| (other % 9).abs_diff(cell % 9) <= 1 && (other / 9).abs_diff(cell / 9) <= 1)
    };
    let mut known = BTreeSet::from([40]);
    for number in (0..81).cycle().take(81 * 81).filter(|&cell| !mines[cell]) {
        let unknown: Vec<usize> = around(number).filter(|cell| !known.contains(cell)).collect();
        if known.contains(&number) && unknown.windows(2).all(|pair| mines[pair[0]] == mines[pair[1]]) {
            known.extend(unknown);
        }
    }
    (0..81).all(|cell| mines[cell] || known.contains(&cell))
}

#[test]
fn a_no_guess_board_needs_the_logic_that_was_asked_for() {
    for (difficulty, needs_more) in [("easy", false), ("medium", true), ("hard", true)] {
        let options =
            [("width", "9"), ("height", "9"), ("mines", "12"), ("no-guess", "true"), ("difficulty", difficulty)];
        let mut rig = Rig::new(game("mines", &options, 3));
        rig.keys("Space");
        rig.wait_until("the board", |rig| rig.moves().len() == 2);
        while !rig.game().status().has_ended() {
            assert!(crate::drills::tip(&mut rig).iter().any(|words| words.contains("safe")));
            rig.keys("Space");
        }
        assert_eq!(rig.game().status(), Status::Won);
        assert_eq!(yields_to_single_numbers(&rig.moves()[0]), !needs_more, "{difficulty}");
    }
}

#[test]
fn a_preference_is_set_on_its_screen_and_a_bad_one_is_named() {
    let mut rig = Rig::with_settings("[preferences.klondike]\ncard-back = \"tartan\"\n", Opening::Shelf);
    rig.wait(2);
    assert!(rig.message().contains("card-back"), "{}", rig.message());
    after("Down Left Left Left Enter Up Up Enter Down Enter", "preferences", &mut rig);
    assert!(rig.text("settings.toml").contains("left-chord = false"), "{}", rig.text("settings.toml"));
}

/// Seed 7 shows 3C QH AH KC 7H 2C 5H.
fn klondike(preferences: &str) -> Rig {
    let mut rig = Rig::with_settings(&format!("[preferences.klondike]\n{preferences}\n"), game("klondike", &[], 7));
    rig.wait(60);
    rig
}

fn top_of(column: i32) -> Point {
    Point::new(88 * column - 32, 160 + 7 * column)
}

#[test]
fn klondike_undoes_and_redoes_with_ctrl_z_and_y() {
    let mut rig = klondike("");
    rig.keys("d Ctrl+Z Ctrl+Y");
    assert_eq!(rig.moves(), ["draw", "undo", "redo"]);
}

#[test]
fn klondike_moves_at_one_click_and_sends_safe_cards_home_if_asked() {
    let mut rig = klondike("one-click = true");
    rig.click(top_of(2));
    rig.wait(60);
    assert_eq!(rig.moves(), ["move qh 4"]);
    rig.keys("a");
    assert_eq!(rig.moves()[1], "move ah f");

    let mut rig = klondike("auto-home = true");
    rig.keys("d");
    rig.wait(60);
    assert_eq!((rig.moves()[1].as_str(), rig.tape().assist()), ("move ah f", None));
    rig.keys("u");
    rig.wait(60);
    assert_eq!(rig.game().state(), klondike("").game().state());
}

#[test]
fn a_double_click_keeps_a_card_that_a_column_needs() {
    // The ace, two and three of hearts lie on top of the first three columns, and a black four on the fourth.
    let columns = "AH KC 2H KD KH 3H KS QC QD 4S QH QS JC JD JH JS TC TD TH TS 9C 9D 9H 9S 8C 8D 8H 8S";
    let stock = "7C 7D 7H 7S 6C 6D 6H 6S 5C 5D 5H 5S 4C 4D 4H 3C 3D 3S 2C 2D 2S AC AD AS";
    let mut rig = Rig::new(game("klondike", &[("deal", &format!("{columns} {stock}"))], 0));
    rig.wait(60);
    [1, 1, 2, 2, 3, 3].into_iter().for_each(|column| rig.click(top_of(column)));
    assert_eq!(rig.moves(), ["move ah f", "move 2h f", "move 3h 4"]);
}

#[test]
fn a_left_handed_table_has_its_stock_on_the_right_in_a_replay_too() {
    let mut rig = klondike("left-handed = true\ncard-back = \"gold\"");
    rig.click(Point::new(590, 60));
    after("F10", "klondike-left-handed", &mut rig);
    let live = rig.screen();
    rig.shell.quit();
    assert_eq!(rig.moves(), ["draw"]);
    let mut viewer = Rig::new(Opening::Tape(rig.tape()));
    viewer.keys("End");
    assert!(picture(viewer.game()).rows().take(384).skip(16).eq(live.rows().take(384).skip(16)));
    viewer.keys("o");
    viewer.wait(400);
    after("F10", "klondike-left-handed-analysis", &mut viewer);
    viewer.keys("Tab");
    viewer.wait(5);
    after("F10", "klondike-left-handed-desk", &mut viewer);
}

#[test]
fn vegas_shows_its_passes_and_a_running_total() {
    let options = [("draw", "3"), ("scoring", "vegas")];
    let mut rig = Rig::with_settings("[preferences.klondike]\nvegas-total = true\n", game("klondike", &options, 7));
    rig.keys("3 f d d d t F2");
    rig.wait(60);
    after(&["d"; 10].join(" "), "klondike-vegas", &mut rig);
}

#[test]
fn a_dead_end_is_an_ending() {
    // No card fits another, and the aces lie at the bottom of the last column.
    let columns = "2C 2H 2S 2D 3H 4C 3D 3C 3S 4S 4H 4D 5H 5D 6C 5C 5S 7H 7D 7C 6S AC AD AH AS 7S 9H 8C";
    let stock = "6H 6D 8S 8H 8D 9D 9C 9S TH TD TC TS JH JD JC JS QH QD QC QS KH KD KC KS";
    let mut rig = Rig::new(game("klondike", &[("deal", &format!("{columns} {stock}"))], 0));
    rig.keys(&["d"; 23].join(" "));
    rig.wait(30);
    assert!(!rig.offers("same deal"));
    after("d", "klondike-dead-end", &mut rig);
    assert!(["undo", "same deal", "new deal"].iter().all(|meaning| rig.offers(meaning)));
    assert!(rig.tape().assist().is_none());
    rig.shell.quit();
    let mut shelf = rig.beside();
    shelf.keys("c");
    shelf.wait(1);
    assert!(shelf.message().contains("no unfinished game"), "{}", shelf.message());
}

#[test]
fn reversi_names_its_opening_and_copies_its_transcript() {
    let mut rig = Rig::with_settings("[preferences.reversi]\ndots = false\n", game("reversi", &[], 0));
    after("f 5 d 6 c 3 d 3 c 4", "reversi-tiger", &mut rig);
    rig.keys("F4");
    rig.wait(2);
    assert!(matches!(&rig.shell.take_output()[..], [Output::Copy(text)] if text.trim() == "f5d6c3d3c4"));
}

#[test]
fn reversi_gives_the_empty_squares_to_the_winner_and_swaps_colours_for_a_rematch() {
    let mut rig = Rig::new(game("reversi", &[], 0));
    rig.keys("e 6 f 4 e 3 f 6 g 5 d 6 e 7 f 5 c 5");
    assert_eq!((&*rig.game().result(), &rig.game().state()["black"]), ("64–0", &13.into()));

    let position = format!("XO{} X", "-".repeat(62));
    let mut rig = Rig::new(game("reversi", &[("white", "2"), ("position", &position)], 0));
    rig.keys("c 1");
    rig.wait(150);
    rig.keys("Tab");
    assert_eq!([option(&rig, "black"), option(&rig, "white")], ["2", "human"]);
    assert_eq!(option(&rig, "position"), position);
    rig.keys("F4");
    assert!(matches!(&rig.shell.take_output()[..], [Output::Copy(text)] if text.starts_with("(;GM[Othello]")));
}

#[test]
fn a_balanced_opening_differs_by_its_seed_and_is_no_assistance() {
    let [first, second] = [1, 2].map(|seed| {
        let mut rig = Rig::new(game("reversi", &[("opening", "balanced")], seed));
        rig.wait(60);
        rig.keys("w Space");
        assert_eq!((moves(&rig.tape()).len(), rig.tape().assist()), (1, None));
        assert_eq!(option(&rig, "position").matches('-').count(), 52);
        (seed == 1).then(|| after("F10", "reversi-balanced", &mut rig));
        verified(&rig.tape()).digest()
    });
    assert_ne!(first, second);
}

#[test]
fn a_reversi_position_is_set_up_by_hand() {
    let mut rig = Rig::new(Opening::Shelf);
    rig.keys("Right Right Enter F3 Up Enter");
    after("Enter Right Enter Enter Tab", "reversi-set-up", &mut rig);
    rig.keys("F2");
    let state = rig.game().state();
    assert_eq!((&state["board"].as_str().unwrap()[16..24], &state["turn"]), ("---XO---", &"white".into()));
}
