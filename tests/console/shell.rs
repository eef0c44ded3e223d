//! Pauses, time travel, the library and the disk.

use std::fs;
use std::io::ErrorKind;

use beepcade::internals::console::{Event, Options, Status};
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::shell::Opening;
use beepcade::internals::store::ledger::records::records;
use beepcade::internals::store::{Ledger, Scan, Store};
use beepcade::internals::video::Point;

use crate::support::rig::{Rig, game};
use crate::support::{data, moves, parse, picture, verified};

fn head(rig: &Rig) -> serde_json::Value {
    verified(&rig.tape()).state()["body"][0].clone()
}

#[test]
fn snake_waits_for_a_key_and_counts_down_after_a_pause() {
    let mut rig = Rig::new(game("snake", &[], 1));
    rig.wait(500);
    rig.keys("l");
    rig.wait(11);
    rig.update(&[Event::FocusLost]);
    rig.wait(500);
    rig.keys("Esc k");
    rig.wait(100);
    assert_eq!(rig.moves(), ["right"]);
    rig.wait(20);
    rig.shell.quit();
    assert_eq!(head(&rig), serde_json::json!([41, 11]));
}

#[test]
fn a_game_left_without_a_move_leaves_no_tape() {
    for keys in ["h j k l", "Space u"] {
        let mut rig = Rig::new(game("mines", &[], 5));
        rig.keys(keys);
        rig.shell.quit();
        assert!(rig.stored().is_empty(), "{keys}");
    }
}

#[test]
fn a_board_game_pauses_itself_and_hides_the_board() {
    let mut rig = Rig::new(game("mines", &[], 5));
    rig.keys("Space");
    rig.wait(60 * 60 * 6);
    let paused = rig.screen();
    rig.shell.quit();
    assert!((18_000..18_010).contains(&rig.tape().last_frame()));
    assert_ne!(
        paused.colour_at(Point::new(170, 370)),
        picture(&*verified(&rig.tape())).colour_at(Point::new(170, 370))
    );
}

#[test]
fn no_rewind_removes_the_mark_of_assistance() {
    let mut rig = Rig::new(game("reversi", &[], 0));
    rig.keys("f 5 F5 f 4");
    rig.keys("F9");
    rig.wait(2);
    assert_eq!(moves(&rig.first_tape()), ["place f5"]);
    rig.hold("Backspace", 60);
    rig.keys("d 3");
    assert_eq!(moves(&rig.first_tape()), ["place d3"]);
    assert!(rig.first_tape().to_string().contains("assist quick-load"));
}

#[test]
fn taking_over_leaves_the_originals_moves_alone() {
    let mut rig = Rig::new(game("reversi", &[], 0));
    rig.keys("f 5 f 4 e 3");
    rig.shell.quit();
    let (original, played) = (rig.stored().remove(0), rig.moves());
    let mut rig = rig.beside();
    rig.keys("Down Down Enter");
    rig.wait(2);
    rig.keys("Enter y Home Right Enter d 6");
    let copy = rig.stored().into_iter().find(|path| *path != original).unwrap();
    assert_eq!(moves(&rig.load(&original)), played);
    assert!(moves(&rig.load(&copy)) == ["place f5", "place d6"] && rig.load(&copy).assist().is_some());
}

#[test]
fn continuing_keeps_a_tapes_comments_and_facts() {
    let rig = Rig::new(Opening::Shelf);
    rig.put("tapes/mine.tape", "beepcade 1\ngame reversi\nx-Event Club Night\n9 place f5\n# Nice\n20 end\n");
    let mut rig = rig.beside();
    rig.keys("l l c f 4");
    let text = rig.tape().to_string();
    assert!(
        ["x-event Club Night\n", "9 place f5\n# Nice\n", "place f4"].iter().all(|kept| text.contains(kept)),
        "{text}"
    );
    assert!(rig.tape().assist().is_none());
}

#[test]
fn a_second_console_neither_continues_nor_deletes_a_game_in_play() {
    let mut first = Rig::new(game("snake", &[], 1));
    first.keys("l");
    let mut second = first.beside();
    second.keys("c");
    second.wait(1);
    assert!(second.message().contains("another console"));
    second.keys("Down Down Enter");
    second.wait(2);
    second.keys("d y");
    first.keys("k");
    assert_eq!(first.moves(), ["right", "up"]);
}

#[test]
fn the_library_deletes_only_after_asking_and_never_a_kept_tape() {
    let mut rig = Rig::new(game("snake", &[], 1));
    rig.keys("l Ctrl+Q");
    let mut rig = rig.beside();
    rig.keys("Down Down Enter");
    rig.wait(2);
    rig.keys("Delete n * Delete y");
    assert_eq!(rig.store().list("tapes/kept".as_ref()).unwrap().len(), 1);
    rig.keys("*");
    assert_eq!(rig.stored().len(), 1);
    rig.keys("Delete y");
    assert!(rig.stored().is_empty());
}

#[test]
fn a_disk_that_refuses_is_named_and_play_goes_on_until_it_relents() {
    let mut rig = Rig::new(game("reversi", &[], 0));
    rig.store().world().fault = Some(ErrorKind::ReadOnlyFilesystem);
    rig.keys("f 5");
    rig.wait(1);
    assert!(rig.message().starts_with("Cannot save the tape to"), "{}", rig.message());
    rig.keys("f 4");
    rig.store().world().fault = None;
    rig.wait(200);
    assert_eq!(rig.moves(), ["place f5", "place f4"]);
}

#[test]
fn a_damaged_tape_or_cache_is_named_and_left_while_records_go_on() {
    let rig = Rig::new(Opening::Shelf);
    let won = fs::read_to_string(data("reference/mines-one-row.tape")).unwrap();
    let won = won.replace("game mines", "game mines\ndate 2026-01-01 10:00");
    for (name, text) in [
        ("a", won.clone()),
        ("b", won.replace("0 flag 3 0", "0 assist hint\n0 flag 3 0").replace("10:00", "11:00")),
        ("c", "rubbish".into()),
    ] {
        rig.put(&format!("tapes/{name}.tape"), &text);
    }
    let scan = || Scan::whole(&rig.store(), CARTRIDGES);
    let summed_up = |library: &Ledger| records(library).values().map(|record| record.won).collect::<Vec<_>>();
    assert_eq!([summed_up(&scan()), summed_up(&scan())], [[1]; 2]);
    rig.put("cache/library-11.bin", "{");
    let library = scan();
    assert!(library.problem.as_ref().unwrap().contains(".bin is damaged"));
    assert_eq!(
        (summed_up(&library).len(), library.tapes.iter().filter(|stored| stored.about.is_err()).count()),
        (1, 1)
    );
    assert_eq!(rig.text("cache/library-11.bin"), "{");
}

#[test]
fn an_impossible_number_says_why_and_asks_again() {
    let mut rig = Rig::new(Opening::Shelf);
    rig.keys("l Enter F3 j j 9 9 Enter");
    assert_eq!(rig.message(), "width must be a number from 1 to 78, not '99'");
    rig.keys("3 Enter j 2 Enter");
    assert!(rig.message().starts_with("mines must be a number from 0 to 5"));
    rig.keys("2 Enter j j j 4 2 Enter F2 Space");
    let header = rig.tape().header;
    let options = [("width", "3"), ("height", "2"), ("mines", "2"), ("first", "opening"), ("no-guess", "false")];
    assert_eq!((header.seed, header.start().options()), (42, Options::of(&options)));
    assert_eq!(rig.beside().shell.settings().remembered("mines").unwrap().get("width"), Some("3"));
}

#[test]
fn the_daily_board_is_the_same_for_everyone_and_starts_on_its_mark() {
    let play = |keys: &str| {
        let mut rig = Rig::new(Opening::Shelf);
        rig.wait(2);
        rig.keys("l Enter");
        rig.choose_daily(false);
        rig.wait_until("the board", |rig| rig.message() == "Open the star first.");
        rig.keys(keys);
        (rig.tape().header.seed, rig.moves())
    };
    let (first, second) = (play("Space"), play("h Space l Space"));
    assert_eq!((&first, first.0), (&second, 20260601));
    assert_eq!(first.1[1], "open 8 8");
}

#[test]
fn a_rebound_key_works_and_changes_no_tape() {
    let rig = Rig::new(Opening::Shelf);
    rig.put("settings.toml", "palette = 'amber'\n[keys]\nleft = ['a']\nundo = ['x']\n");
    let mut rig = Rig::at(rig.store(), game("klondike", &[], 7));
    rig.keys("d u x");
    assert_eq!(rig.moves(), ["draw", "undo"]);
}

#[test]
fn the_autopilot_in_the_shell_steers_every_step_as_it_would_without_one() {
    let options = [("mode", "simple"), ("width", "6"), ("height", "6"), ("period", "1")];
    let mut rig = Rig::new(game("snake", &options, 3));
    rig.keys("p");
    rig.wait_until("the end", |rig| !rig.stored().is_empty() && rig.tape().is_complete());
    assert!(verified(&rig.tape()).status() == Status::Won && rig.tape().assist().is_some());
}

#[test]
fn racing_your_best_replays_its_seed_with_a_ghost() {
    let best = "beepcade 1\ngame snake\nseed 77\ndate 2026-01-01 10:00\nmode arcade\n0 down\n400 end\n";
    let rig = Rig::new(Opening::Shelf);
    rig.put("settings.toml", "[games.snake]\nmode = 'arcade'");
    rig.put("tapes/best.tape", best);
    let mut rig = rig.beside();
    rig.keys("Enter");
    rig.wait(2);
    rig.choose("race your best");
    rig.wait(2);
    rig.keys("l");
    rig.wait(59);
    let alone = picture(&*verified(&parse(&best.replace("0 down\n400", "0 right\n59"))));
    let (ghost, elsewhere) = (150..230, 250..330);
    let differs = |rows: std::ops::Range<usize>| {
        rig.screen().rows().zip(alone.rows()).take(rows.end).skip(rows.start).any(|(a, b)| a != b)
    };
    assert!(differs(ghost) && !differs(elsewhere));
    assert_eq!(rig.load(&rig.stored()[0]).header.seed, 77);
}

#[test]
fn attract_mode_records_nothing_and_any_key_ends_it() {
    let mut rig = Rig::new(Opening::Shelf);
    rig.wait(2);
    rig.wait(10);
    let shelf = rig.screen();
    rig.wait(45 * 60);
    assert!(rig.message().starts_with("Demonstration"));
    // A blank and a first picture are two, so a third is a game in motion.
    for _ in 0..2 {
        let before = rig.screen();
        rig.wait_until("the demonstration to move", |rig| rig.screen() != before);
    }
    rig.keys("m");
    assert!(rig.screen() == shelf && rig.stored().is_empty() && !rig.shell.settings().mute);
}

#[test]
fn the_coach_opens_at_the_deciding_moment_and_play_goes_on_from_there() {
    let mut rig = Rig::new(game("snake", &[("mode", "arcade")], 1));
    rig.keys("k");
    rig.wait(200);
    assert_eq!(verified(&rig.tape()).status(), Status::Lost);
    rig.keys("r");
    rig.wait_until("a finding", |rig| rig.offers("next moment"));
    rig.keys("Enter l");
    rig.wait(30);
    rig.shell.quit();
    let mut games: Vec<_> = rig.stored().iter().map(|path| verified(&rig.load(path))).collect();
    games.sort_by_key(|game| game.status().has_ended());
    assert_eq!(games.iter().map(|game| game.status()).collect::<Vec<_>>(), [Status::Playing, Status::Lost]);
    // The turn came on the last step before the wall, in the top row.
    assert_eq!(games[0].state()["body"][0][1], 0);
}

#[test]
fn only_a_game_that_beats_a_record_is_praised() {
    let mut rig = Rig::new(Opening::Shelf);
    // The way to the right scores for its steps, and with seed 1 for a food too.
    for (seed, key, is_praised) in [(2, "l", false), (1, "l", true), (1, "l", false)] {
        rig = Rig::at(rig.store(), game("snake", &[("period", "1")], seed));
        rig.keys(key);
        rig.wait(150);
        assert_eq!((rig.shows("A new record!"), &*rig.message()), (is_praised, "Play again?"));
        rig.shell.quit();
    }
}

#[test]
fn binding_a_games_own_key_says_what_is_lost() {
    let mut rig = Rig::new(Opening::Shelf);
    rig.wait(2);
    rig.keys("Down Left Left Left Enter k Enter Enter f");
    assert_eq!(
        rig.message(),
        "f no longer means 'flag' in Minesweeper, or 'bookmark' in the viewer, or 'mark' in the library."
    );
    let rig = Rig::at(rig.store(), game("mines", &[], 5));
    assert!(rig.offers("tip") && !rig.offers("flag"));
}

#[test]
fn a_game_started_with_a_seed_leaves_the_remembered_options_alone() {
    let rig = Rig::new(game("klondike", &[("draw", "3")], 5));
    assert_eq!(rig.beside().shell.settings().remembered("klondike"), None);
}

#[test]
fn the_coach_shows_its_position_at_rest() {
    // A disc that is placed a frame after another finds that one still turning.
    let shown_after = |frames: u32| {
        let squares = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];
        let lines: String = (1..).zip(squares).map(|(n, square)| format!("{} place {square}\n", n * frames)).collect();
        let mut rig = Rig::new(Opening::Tape(parse(&format!("beepcade 1\ngame reversi\n{lines}"))));
        rig.keys("r");
        rig.wait_until("a finding", |rig| rig.offers("next moment"));
        // The latest is found first, so this one is the same however many have come.
        rig.keys("End b");
        rig.screen().rows().take(300).skip(100).flat_map(|row| row[..400].to_vec()).collect::<Vec<u8>>()
    };
    assert!(shown_after(1) == shown_after(100));
}
