//! Other programs' files, from their bytes to the screen.

use beepcade::internals::console::Options;
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::shell::Opening;
use beepcade::internals::tape::{self, Tape};

use crate::golden::pin;
use crate::support::rig::Rig;
use crate::support::videos::{self, avf, evf, mvf, rawvf, rmv};
use crate::support::{moves, verified};

fn import(file: impl AsRef<[u8]>) -> Result<Tape, String> {
    tape::import(file.as_ref(), CARTRIDGES, 1, &Options::default())
        .map(|read| read.tape)
        .map_err(|error| error.to_string())
}

fn export(tape: &Tape, format: &str) -> Vec<u8> {
    let script = tape.script_with_gestures(tape.last_frame());
    (tape.header.cartridge.export)(tape.header.start().position(), &script, format).unwrap()
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    import(file).err().unwrap()
}

fn rawvf_with(header: &str, events: &[videos::Event]) -> String {
    format!("{header}\n{}", String::from_utf8(rawvf(events)).unwrap())
}

const CLICKS: &str = "open 6 6, flag 0 1, flag 2 1, chord 1 2";

#[test]
fn every_replay_format_gives_the_same_game_and_so_do_its_exports() {
    let game = videos::game(3);
    let files = [avf(&game), mvf(&game), rawvf(&game), rmv(&game, 1), rmv(&game, 2)];
    for (number, file) in files.into_iter().chain((0..=4).map(|version| evf(&game, version))).enumerate() {
        let first = import(file).unwrap();
        for tape in [import(export(&first, "evf")).unwrap(), import(export(&first, "rawvf")).unwrap(), first] {
            verified(&tape);
            let (outcome, text) = (tape.end().outcome(), tape.to_string());
            assert_eq!((outcome.won, outcome.frames, &*moves(&tape)[1..].join(", ")), (true, 96, CLICKS), "{number}");
            assert_eq!(tape.header.facts.get("x-player"), Some("Ada"), "{number}");
            assert!(text.contains("\n60 ~wasted left\n") && text.contains("\n69 ~aim "), "{number}: {text}");
        }
    }
}

#[test]
fn a_right_button_flags_only_where_it_goes_down() {
    let events = [(0, 2, 100, 100), (0, 3, 100, 100), (100, 4, 100, 100), (200, 5, 8, 24)];
    let tape = import(rawvf(&events)).unwrap();
    assert_eq!(moves(&tape)[1..], ["open 6 6"]);
    assert!(tape.to_string().contains("~wasted right"));
}

#[test]
fn a_question_mark_takes_a_right_click_more_than_a_flag() {
    let rights = [(0, 2, 100, 100), (0, 3, 100, 100)]
        .into_iter()
        .chain([4, 5].repeat(4).into_iter().map(|kind| (9, kind, 8, 8)));
    let flags = |header| moves(&import(rawvf_with(header, &rights.clone().collect::<Vec<_>>())).unwrap()).len() - 2;
    assert_eq!([flags("Marks: on"), flags("Marks: off")], [3, 4]);
}

#[test]
fn a_replay_that_our_rules_cannot_play_is_refused_by_name() {
    let game = videos::game(0);
    let (mut recursive, mut newer) = (evf(&game, 3), rmv(&game, 2));
    (recursive[9], newer[5]) = (11, 3);
    let cases = [
        (recursive, "the mode 'chording recursive'"),
        (newer, "is of version 3"),
        (evf(&game, 5), "is of version 5"),
        (evf(&game[..9], 3), "says that it was won"),
        (avf(&game)[..120].to_vec(), "the AVF replay is cut short"),
        (rawvf_with("Level: Marathon", &game).into_bytes(), "the mode 'Marathon'"),
        (rawvf_with("NonoMouse: on", &game).into_bytes(), "nonomouse"),
        ((rawvf_with("", &game[..2]) + "1.0 zz (1 1)").into_bytes(), "line 22: '1.0 zz (1 1)' is not an event"),
    ];
    for (file, cause) in cases {
        assert!(refusal(&file).contains(cause), "{}", refusal(&file));
    }
}

#[test]
fn a_replay_is_watched_and_raced_and_sets_no_record() {
    let mut rig = Rig::new(Opening::Shelf);
    rig.shell.open("game.avf", avf(&videos::game(0)));
    rig.wait(100);
    assert_eq!(rig.message(), "Ada, 2018-04-17");
    rig.keys("c");
    rig.wait(400);
    rig.keys("Space");
    rig.wait(40);
    pin("mines-race", &rig);
    assert_eq!((&*rig.moves()[1], rig.tape().header.facts.get("x-imported")), ("open 6 6", Some("yes")));
}

#[test]
fn a_file_of_many_games_opens_as_a_list_that_a_bad_game_does_not_spoil() {
    let game = |number| {
        let moves = if number == 3 { "f5 a1" } else { "f5 d6 c3" };
        format!("[Date \"2024.05.18\"]\n[Black \"Ada\"]\n[White \"Bo {number}\"]\n1. {moves} *\n\n")
    };
    let mut rig = Rig::new(Opening::Shelf);
    rig.shell.open("club.pgn", (1..=40).map(game).collect::<String>().into_bytes());
    rig.wait(40);
    pin("collection", &rig);
    rig.keys("Down Down Enter");
    rig.wait(2);
    assert!(rig.message().starts_with("Game 3: line 14: move 2: white cannot play a1"), "{}", rig.message());
    rig.keys("Right Enter");
    rig.wait(200);
    assert_eq!(rig.shell.showing().unwrap().0.header.facts.get("x-white"), Some("Bo 18"));
    pin("reversi-imported", &rig);
}

#[test]
fn the_window_shows_what_a_reader_warns_of() {
    let game = include_bytes!("../data/faults/latin1.pgn");
    for (file, keys) in [(game.to_vec(), None), (game.repeat(2), Some("Enter"))] {
        let mut rig = Rig::new(Opening::Shelf);
        rig.shell.open("club.pgn", file);
        rig.wait(10);
        if let Some(keys) = keys {
            rig.keys(keys);
        }
        rig.wait(10);
        assert!(rig.message().contains("white's name are not UTF-8"), "{}", rig.message());
    }
}

#[test]
fn the_options_screen_deals_another_programs_number() {
    let mut rig = Rig::new(Opening::Shelf);
    rig.keys("Right Right Right Enter F3 j j j j Right j 2 4 Enter F2");
    rig.wait(2);
    let deal = |tape: &Tape| tape.header.start().options().get("deal").unwrap().to_owned();
    assert_eq!(deal(rig.shell.showing().unwrap().0), deal(&import("PySolFC: 24").unwrap()));
}
