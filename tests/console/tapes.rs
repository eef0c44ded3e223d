//! The tape format, and the tapes whose results are promised for ever.

use std::collections::BTreeSet;

use beepcade::internals::console::Options;
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::tape::{self, Gestures, Header, MAX_FRAMES, Recorder};
use serde_json::Value;

use crate::support::{cartridge, data, load, moves, parse, tapes_in, verified};

#[test]
fn the_reference_tapes_give_their_expected_states() {
    let tapes = tapes_in(&data("reference"));
    assert_eq!(tapes.len(), 22);
    for path in tapes {
        let expected: Value = serde_json::from_slice(&std::fs::read(path.with_extension("json")).unwrap()).unwrap();
        let tape = load(&path);
        let verdict = tape::verify(&tape, tape.last_frame(), |_, _| {});
        assert_eq!(verdict.game.state(), expected["state"], "{path:?}");
        assert_eq!(verdict.game.status().to_string(), expected["status"], "{path:?}");
        assert_eq!(verdict.refused, expected["refused"], "{path:?}");
    }
}

/// If this fails, mend the code. These tapes stand for everything that people have stored, and are never made anew.
#[test]
fn the_archived_tapes_still_pass_their_checks() {
    let mut kinds = BTreeSet::new();
    for path in tapes_in(&data("archive")) {
        let tape = load(&path);
        let verdict = tape::verify(&tape, tape.last_frame(), |_, _| {});
        assert!(verdict.checks > 0 && verdict.failed.is_none() && tape.is_complete(), "{path:?}: {:?}", verdict.failed);
        kinds.extend(verdict.game.options().iter().map(|(name, value)| format!("{name} {value}")));
    }
    let modes = "mode classic,mode simple,mode arcade,maze open,maze pillars,maze lanes,maze rooms,wrap true,\
        first safe,first opening,no-guess true,white 3,draw 1,draw 3,scoring standard,scoring vegas,scoring none";
    assert!(modes.split(',').all(|mode| kinds.contains(mode)), "{kinds:?}");
}

#[test]
fn a_broken_tape_is_refused_with_its_line_and_cause() {
    let long = format!("beepcade 1\ngame snake\n#{}\n", "x".repeat(4096));
    for (text, expected) in [
        ("", "line 1: this is not a tape"),
        ("GIF89a", "line 1: this is not a tape"),
        ("beepcade 2\ngame snake", "line 1: format version '2' is newer"),
        ("beepcade 1\nseed 1\n0 up", "line 3: the header names no 'game'"),
        ("beepcade 1\ngame chess", "line 2: game must be one of snake,"),
        ("beepcade 1\ngame snake\nmines 3", "line 3: 'mines' is not a name"),
        ("beepcade 1\ngame snake\nseed 1\nSEED 1", "line 4: 'seed' was already given on line 3"),
        ("beepcade 1\ngame snake\nseed -1", "line 3: seed must be a number"),
        ("beepcade 1\ngame snake\nwrap false", "line 3: wrap does not belong to mode classic"),
        ("beepcade 1\ngame mines\nwidth 2\nheight 2", "line 2: mines must be a number from 0 to 3, not the default 10"),
        ("beepcade 1\ngame mines\n5 open -1 0", "line 3: cannot read 'open -1 0'"),
        ("beepcade 1\ngame mines\n5 place f5", "line 3: cannot read 'place f5': Minesweeper's moves are"),
        ("beepcade 1\ngame reversi\n5 place z9", "'z9' is not a square"),
        ("beepcade 1\ngame snake\n5 up\n4 left", "line 4: frame 4 comes after frame 5"),
        ("beepcade 1\ngame snake\n0 up\n5 ~a\n4 left", "line 5: frame 4 comes after frame 5"),
        ("beepcade 1\ngame snake\n5 up\n4 ~a", "line 4: frame 4 comes after frame 5"),
        ("beepcade 1\ngame snake\n5 up\n5184000 ~a", "past the limit of 24 hours"),
        ("beepcade 1\ngame snake\n5 end\n6 ~a", "line 4: only comments may follow"),
        ("beepcade 1\ngame snake\n5 up\nseed 4", "line 4: expected a frame number, not 'seed'"),
        ("beepcade 1\ngame snake\n5 end\n6 up", "line 4: only comments may follow"),
        ("beepcade 1\ngame snake\n5 check 12", "check takes 16 hex digits"),
        ("beepcade 1\ngame snake\n5184000 end", "past the limit of 24 hours"),
        (&long, "line 3: the line is longer than the limit of 4096 bytes"),
    ] {
        for gestures in [Gestures::Kept, Gestures::Skipped] {
            let error =
                tape::read(text.as_bytes(), CARTRIDGES, gestures).err().unwrap_or_else(|| panic!("{text:?} was taken"));
            assert!(error.to_string().contains(expected), "{text:?}: {error}");
        }
    }
}

#[test]
fn how_a_tape_was_typed_makes_no_difference() {
    let untidy = parse(
        "\u{feff}BEEPCADE  1\r\n\r\n Game\tKlondike \r\nDRAW 3\r\n# note\r\n 7\tMove  10h   F\r\n8 ~what ever\r\n9 END",
    );
    assert_eq!(moves(&untidy), ["move 10h f"]);
    assert_eq!(moves(&parse("beepcade 1\rgame snake\r3 left\r")), ["left"]);
    assert_eq!((untidy.header.start().options().get("draw"), untidy.is_complete()), (Some("3"), true));
}

#[test]
fn a_tape_plays_through_a_last_gesture_that_is_skipped() {
    let text = "beepcade 1\ngame snake\n0 left\n5 ~a\n6 ~b\n30 ~c\n";
    let tape = tape::read(text.as_bytes(), CARTRIDGES, Gestures::Skipped).unwrap().tape;
    assert_eq!((tape.last_frame(), tape.lines.count()), (30, 2));
    assert_eq!(verified(&tape).state(), verified(&parse(text)).state());
}

#[test]
fn only_a_recorders_tape_drops_an_unfinished_last_line() {
    let read = |header: &str| {
        tape::read(format!("beepcade 1\ngame mines\n{header}5 open 1 1").as_bytes(), CARTRIDGES, Gestures::Kept)
            .unwrap()
    };
    let (cut, typed) = (read("recorder 0.1.0\n"), read(""));
    assert_eq!((moves(&cut.tape).len(), cut.warning.and_then(|warning| warning.line)), (0, Some(4)));
    assert_eq!((moves(&typed.tape).len(), typed.warning), (1, None));
}

#[test]
fn a_strangers_text_stays_on_its_header_line() {
    let mut header = Header::new(cartridge("reversi"), &Options::default(), 0).unwrap();
    header.facts.set("x-black", "one\n0 place f5");
    header.facts.set("x-white", "é".repeat(5000));
    let tape = parse(&header.to_string());
    assert_eq!((tape.header.facts.get("x-black"), moves(&tape).len()), (Some(r"one\n0 place f5"), 0));
}

#[test]
fn a_game_that_reaches_24_hours_closes_its_tape_whole() {
    let mut recorder = Recorder::new(Header::new(cartridge("reversi"), &Options::default(), 0).unwrap());
    while !recorder.is_full() {
        recorder.tick();
    }
    recorder.play("place f5");
    recorder.close();
    let tape = parse(&recorder.tape().to_string());
    assert_eq!((tape.last_frame(), verified(&tape).state()["black"].as_u64()), (MAX_FRAMES - 1, Some(4)));
}
