//! Which games count, the badge that says so, and `library` and `stats`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, SystemTime};

use beepcade::internals::console::{Action, Options, Rng, letter};
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::shell::Opening;
use beepcade::internals::store::ledger::records::records;
use beepcade::internals::store::{Scan, Settings};
use beepcade::internals::video::Palette;
use serde_json::{Value, json};

use crate::golden::pin;
use crate::support::rig::{Rig, game};
use crate::support::{PROGRAM, data, tapes_in};

/// Why each tape does not count, in the order that they were started.
fn exclusions(rig: &Rig) -> Vec<&'static str> {
    let library = Scan::whole(&rig.store(), CARTRIDGES);
    library.history().map(|(tape, _)| library.exclusion(tape).map_or("counts", |why| why.words())).collect()
}

fn lines_of(home: &Path, arguments: &str) -> Vec<Value> {
    let output = Command::new(PROGRAM).args(arguments.split(' ')).env("BEEPCADE_HOME", home).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_board_counts_only_the_first_time() {
    for (name, keys) in [("snake", "l"), ("mines", "Space"), ("klondike", "d")] {
        let mut rig = Rig::new(Opening::Shelf);
        for seed in [5, 6, 5] {
            rig = Rig::at(rig.store(), game(name, &[], seed));
            rig.keys(keys);
            rig.wait(30);
            rig.shell.quit();
        }
        assert_eq!(exclusions(&rig), ["counts", "counts", "seen before"], "{name}");
    }
}

#[test]
fn restarting_does_not_clear_what_the_computer_has_shown() {
    for help in ["p", "t", "o"] {
        let mut rig = Rig::new(game("klondike", &[], 7));
        rig.keys(help);
        rig.wait(100);
        rig.keys("Esc j Enter d");
        assert_eq!(exclusions(&rig)[1..], ["restarted"], "{help}");
        let mut rig = Rig::at(rig.store(), game("klondike", &[("draw", "3")], 7));
        rig.keys("d");
        rig.wait(3);
        assert_eq!(exclusions(&rig)[2..], ["seen before"], "{help}");
    }
}

#[test]
fn a_game_that_is_continued_after_its_board_was_shown_elsewhere_stops_counting() {
    let mut rig = Rig::new(game("klondike", &[], 7));
    rig.keys("d Ctrl+Q");
    let mut rig = Rig::at(rig.store(), game("klondike", &[], 7));
    rig.keys("t q Ctrl+Q");
    assert_eq!(exclusions(&rig), ["counts", "tip taken"]);
    let mut rig = rig.beside();
    rig.keys("Down Enter Ctrl+G Ctrl+G Ctrl+G Ctrl+G j c d");
    rig.wait(3);
    assert_eq!(exclusions(&rig), ["seen before", "tip taken"]);
}

#[test]
fn set_positions_and_games_without_a_person_do_not_count_and_opponents_count_apart() {
    let deal = fs::read_to_string(data("faults/klondike-finishes-at-once.deal")).unwrap();
    let position = format!("XO{} X", "-".repeat(62));
    let mut rig = Rig::new(Opening::Shelf);
    for (name, options, keys) in [
        ("klondike", &[("deal", deal.trim()), ("winnable", "any")][..], "d"),
        ("reversi", &[("position", position.as_str())], "c 1"),
        ("reversi", &[("black", "1"), ("white", "1")], "q"),
        ("reversi", &[("white", "1")], "f 5"),
        ("reversi", &[("white", "2")], "f 5"),
        ("reversi", &[("white", "2")], "f 5"),
        ("reversi", &[], "f 5"),
    ] {
        rig = Rig::at(rig.store(), game(name, options, 0));
        rig.keys(keys);
        rig.wait(60);
        rig.shell.quit();
    }
    assert_eq!(exclusions(&rig)[..4], ["set position", "set position", "no player", "counts"]);
    let library = Scan::whole(&rig.store(), CARTRIDGES);
    let played: Vec<_> =
        records(&library).iter().map(|((_, options), record)| (options.get("white"), record.played)).collect();
    assert_eq!(played, [(Some("1"), 1), (Some("2"), 2)]);
}

#[test]
fn a_tap_of_backspace_that_undoes_nothing_costs_nothing_and_a_rewind_shows_a_lasting_badge() {
    let mut rig = Rig::new(game("mines", &[], 5));
    rig.keys("Space w f");
    rig.wait(100);
    rig.keys("Backspace");
    rig.wait(5);
    assert_eq!(exclusions(&rig), ["counts"]);
    rig.keys("u");
    rig.wait(1000);
    assert_eq!(exclusions(&rig), ["rewound"]);
    pin("badge", &rig);
}

#[test]
fn the_result_says_why_it_is_no_record() {
    let mut rig = Rig::new(game("snake", &[("period", "1")], 1));
    rig.keys("l Ctrl+Q");
    let mut rig = Rig::at(rig.store(), game("snake", &[("mode", "arcade")], 1));
    rig.keys("k");
    rig.wait(200);
    pin("result-without-record", &rig);
}

#[test]
fn deleting_a_tape_that_holds_a_record_says_so_first() {
    let mut rig = Rig::new(game("snake", &[("period", "1")], 1));
    rig.keys("l");
    rig.wait(50);
    rig.shell.quit();
    let mut rig = rig.beside();
    rig.keys("Down Enter Delete");
    rig.wait(2);
    pin("library-delete-record", &rig);
}

#[test]
fn stats_come_from_the_tapes_text_alone() {
    let (home, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(1));
    let folder = home.path().join("tapes");
    fs::create_dir(&folder).unwrap();
    // Two wins, a loss, a win, a game given up and a win. The mine lies in another cell each time.
    for (day, result) in "wwlwgw".chars().enumerate() {
        let layout: String = (0..9).map(|x| if x == day + 2 { '*' } else { '.' }).collect();
        let second = if result == 'w' {
            format!("{} open 8 0\n", 70 - day)
        } else if result == 'l' {
            format!("9 open {} 0\n", day + 2)
        } else {
            String::new()
        };
        let header =
            format!("beepcade 1\ngame mines\nwidth 9\nheight 1\nmines 1\nno-guess true\ndate 2026-02-1{day} 09:00");
        fs::write(folder.join(format!("{day}.tape")), format!("{header}\n1 lay {layout}\n1 open 0 0\n{second}"))
            .unwrap();
    }
    fs::copy(folder.join("1.tape"), folder.join("a copy.tape")).unwrap();
    fs::write(home.path().join("board"), "..*\n...\n").unwrap();
    lines_of(
        home.path(),
        &format!("import {} {}", home.path().join("board").display(), folder.join("imported.tape").display()),
    );
    let options = json!({ "width": "9", "height": "1", "mines": "1", "first": "opening", "no-guess": "true" });
    let expected = [
        json!({ "game": "mines", "options": options, "played": 6, "won": 4, "streak": 1, "best_streak": 2, "best_score": null, "best_frames": 64 }),
    ];
    for round in 0..4 {
        assert_eq!(lines_of(home.path(), "stats mines --json"), expected);
        let listed = lines_of(home.path(), "library --json");
        assert_eq!((listed.len(), listed.iter().filter(|tape| tape["counts"] == true).count()), (8, 6));
        assert_eq!((&listed[0]["date"], &listed[7]["why_not"]), (&json!("2026-02-15 09:00"), &json!("imported")));
        for path in tapes_in(&folder) {
            let time = SystemTime::UNIX_EPOCH + Duration::from_secs(rng.below(1 << 30) as u64);
            File::options().write(true).open(&path).unwrap().set_modified(time).unwrap();
            fs::rename(&path, folder.join(format!("{}.tape", rng.next_u64()))).unwrap();
        }
        (round % 2 == 0).then(|| fs::remove_dir_all(home.path().join("cache")).unwrap());
    }
    assert!(lines_of(home.path(), "stats snake --json").is_empty());
}

/// The folder was written by version 0.1.0, in its window. It is never made anew.
#[test]
fn the_first_releases_tapes_and_settings_open_whole_with_their_records() {
    let rig = Rig::new(Opening::Shelf);
    for path in tapes_in(&data("first-release/tapes")).into_iter().chain([data("first-release/settings.toml")]) {
        let name = path.strip_prefix(data("first-release")).unwrap();
        rig.store().contents().put(name, fs::read(&path).unwrap());
    }
    let (loaded, library) = (Settings::load(&rig.store()), Scan::whole(&rig.store(), CARTRIDGES));
    assert_eq!((loaded.problems.len(), loaded.settings.palette, loaded.settings.volume), (0, Palette::Amber, 10));
    assert!(loaded.settings.keys.has(Action::HINT, letter('x')) && loaded.settings.remembered("mines").is_some());
    let summed_up =
        |(&(game, _), record): (&(&str, &Options), &beepcade::internals::store::ledger::records::Record)| {
            format!("{game} {} {} {:?}", record.played, record.won, record.best_score.map(|(score, _)| score))
        };
    let found: Vec<String> = records(&library).iter().map(summed_up).collect();
    assert_eq!(found, ["mines 1 1 None", "reversi 1 1 Some(13)", "snake 2 0 Some(110)"]);
    let mut rig = rig.beside();
    rig.keys("h c u");
    assert!(rig.stored().len() == 5 && rig.stored().iter().any(|name| rig.text(name).contains(" undo\n")));
}

#[test]
fn one_bad_setting_costs_only_itself_and_is_named() {
    for (bad, named) in [
        ("volume = \"loud\"", "line 2: volume is left out: invalid type: string \"loud\""),
        ("volume = 11", "line 2: volume is left out: it must be a number from 0 to 10, not 11"),
        ("volume = loud", "line 2: "),
        ("volum = 3", "line 2: volum is left out: unknown field"),
        ("keys.undo = ['nokey']", "line 2: undo is left out"),
        ("keys.undo = ['h']", "h cannot mean both 'left' and 'undo'"),
        ("keys.unod = ['q']", "there is no action 'unod'"),
        ("games.mines = 3", "line 2: mines is left out"),
    ] {
        let rig = Rig::new(Opening::Shelf);
        rig.put("settings.toml", &format!("palette = \"Amber\"\n{bad}\nmute = true\nkeys.hint = ['x']\n"));
        let mut rig = rig.beside();
        let settings = rig.shell.settings();
        assert!(rig.message().starts_with(&format!("home/settings.toml: {named}")), "{}", rig.message());
        assert_eq!((settings.palette, settings.mute, settings.volume), (Palette::Amber, true, 5), "{bad}");
        assert!(settings.keys.has(Action::HINT, letter('x')) && settings.keys.has(Action::UNDO, letter('u')), "{bad}");
        rig.keys("m");
        assert!(rig.text("settings.toml").contains(bad));
        assert!(bad == "volume = loud" || rig.text("settings.toml").contains("mute = false"), "{bad}");
    }
}

#[test]
fn one_bad_remembered_option_costs_only_itself() {
    let rig = Rig::new(Opening::Shelf);
    rig.put("settings.toml", "[games.mines]\nwidth = 12\nheight = 'tall'\n");
    let mut rig = rig.beside();
    rig.keys("l Enter");
    assert!(rig.message().contains("height must be a number"), "{}", rig.message());
    rig.keys("F2 Space");
    assert_eq!(rig.tape().header.start().options().get("width"), Some("12"));
}
