//! No game is lost: not by going back, by leaving, or by what the store does.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::Path;

use beepcade::internals::console::{Game, Rng, Status};
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::shell::Opening;
use beepcade::internals::store::Scan;

use crate::golden::pin;
use crate::support::monkey::{GAME_KEYS, Monkey, TIME_TRAVEL_KEYS};
use crate::support::rig::{Rig, game};
use crate::support::{data, moves, parse, verified};

const SHORTEST_REVERSI: &str = "e 6 f 4 e 3 f 6 g 5 d 6 e 7 f 5 c 5";

/// Each tape's status and whether it has a parent in the library, in the order that they were started.
fn family(rig: &Rig) -> Vec<(Status, bool)> {
    let library = Scan::whole(&rig.store(), CARTRIDGES);
    assert!(library.tapes.iter().all(|stored| stored.about.is_ok()));
    library.history().map(|(tape, about)| (about.status, library.parent(tape).is_some())).collect()
}

fn lost_snake() -> Rig {
    let mut rig = Rig::new(game("snake", &[("period", "2")], 1));
    rig.keys("l");
    rig.wait(20);
    rig.keys("F5 k");
    rig.wait(40);
    rig
}

#[test]
fn every_way_back_from_a_result_leaves_it_and_goes_on_as_a_branch() {
    let ways: [fn(&mut Rig); 4] = [
        |rig| _ = rig.keys("u"),
        |rig| rig.hold("Backspace", 40),
        |rig| _ = rig.keys("F9"),
        |rig| _ = rig.keys("v End Left Enter"),
    ];
    for go_back in ways {
        let mut rig = lost_snake();
        go_back(&mut rig);
        rig.shell.quit();
        assert_eq!(family(&rig), [(Status::Lost, false)]);
        assert!(rig.tape().is_complete() && rig.tape().assist().is_none());

        let mut rig = lost_snake();
        go_back(&mut rig);
        rig.keys("l");
        rig.shell.quit();
        assert_eq!(family(&rig), [(Status::Lost, false), (Status::Playing, true)]);
    }
}

#[test]
fn undoing_the_last_disc_keeps_the_result_too() {
    let mut rig = Rig::new(game("reversi", &[], 0));
    rig.keys(&format!("{SHORTEST_REVERSI} u Ctrl+R u"));
    rig.shell.quit();
    assert_eq!(family(&rig), [(Status::Over, false), (Status::Over, true), (Status::Playing, true)]);
}

#[test]
fn a_branch_names_the_frames_that_it_has_in_common_with_its_parent() {
    let mut rig = lost_snake();
    rig.keys("u j u u h");
    rig.shell.quit();
    let tapes: Vec<_> = rig.stored().iter().map(|name| rig.load(name)).collect();
    assert_eq!(tapes[1].header.parent(), Some((tapes[0].id().as_str(), 0)));
}

#[test]
fn taking_over_at_the_very_start_keeps_a_given_layout() {
    let tape = "beepcade 1\ngame mines\nwidth 3\nheight 1\nmines 1\n0 lay *..\n50 open 0 0\n";
    let mut rig = Rig::new(Opening::Tape(parse(tape)));
    rig.keys("Home Enter Space");
    assert_eq!(rig.moves(), ["lay *..", "open 1 0"]);
}

#[test]
fn the_library_folds_branches_and_the_viewer_goes_round_the_forks() {
    let mut rig = lost_snake();
    rig.keys("u j");
    rig.wait(60);
    rig.shell.quit();
    let mut rig = rig.beside();
    rig.keys("Down Enter");
    rig.wait(2);
    pin("library-folded", &rig);
    rig.keys("Ctrl+B j");
    rig.wait(2);
    pin("library-branches", &rig);
    rig.keys("Ctrl+B Enter Ctrl+B");
    pin("viewer-fork", &rig);
    for expected in [["right", "down"], ["right", "up"]] {
        rig.keys("Ctrl+B");
        rig.wait(2);
        let (tape, game) = rig.shell.showing().unwrap();
        assert_eq!((moves(tape), game.clock().now), (expected.map(String::from).into(), 22));
    }
}

#[test]
fn a_game_that_is_finishing_by_itself_is_won_however_it_is_left() {
    let deal = std::fs::read_to_string(data("faults/klondike-finishes-at-once.deal")).unwrap();
    for leaving in ["F2", "Ctrl+Q", "Esc j Enter", "Esc k Enter"] {
        let mut rig = Rig::new(game("klondike", &[("deal", deal.trim())], 0));
        let is_all_face_up =
            |rig: &Rig| !rig.shell.showing().unwrap().1.state()["columns"].to_string().contains(char::is_lowercase);
        for column in (1..=7).cycle() {
            rig.keys(&format!("{column} g"));
            if is_all_face_up(&rig) {
                break;
            }
        }
        rig.keys(leaving);
        assert_eq!(family(&rig)[0], (Status::Won, false), "{leaving}");
    }
}

#[test]
fn the_computers_forced_last_move_is_played_when_the_game_is_left() {
    let position = format!("-X{}{} X", "O".repeat(6) + "--------" + "-OX", "-".repeat(45));
    let mut rig = Rig::new(game("reversi", &[("white", "1"), ("position", &position)], 0));
    rig.keys("a 3 F2");
    assert_eq!((rig.moves(), family(&rig)), (vec!["place a3".into(), "place a1".into()], vec![(Status::Over, false)]));
}

#[test]
fn a_game_finished_on_a_full_disk_is_saved_once_there_is_room() {
    for (has_no_spare, restarts) in [(true, false), (false, false), (false, true)] {
        let mut rig = Rig::new(game("reversi", &[], 0));
        rig.store().world().fault = Some(ErrorKind::StorageFull);
        rig.store().world().has_no_spare = has_no_spare;
        rig.keys(&format!("{SHORTEST_REVERSI} F2 f 5"));
        if restarts {
            rig.keys("Ctrl+Q");
            assert!(!rig.shell.has_quit(), "the temporary files may not last");
            rig.keys("y");
            assert!(rig.shell.has_quit());
            rig = Rig::at(rig.store(), game("snake", &[], 0));
        }
        assert!(rig.stored().is_empty());
        rig.store().world().fault = None;
        rig.wait(200);
        assert_eq!(family(&rig), [(Status::Over, false), (Status::Playing, false)]);
        assert!(!rig.store().contents().files.keys().any(|name| name.starts_with("spare")));
    }
}

#[test]
fn quitting_asks_first_if_a_game_is_nowhere_else() {
    let mut rig = Rig::new(game("reversi", &[], 0));
    rig.store().world().fault = Some(ErrorKind::StorageFull);
    rig.store().world().has_no_spare = true;
    rig.keys("f 5 Ctrl+Q Ctrl+Q");
    rig.wait(600);
    assert!(!rig.shell.has_quit());
    pin("unsaved", &rig);
    rig.store().world().fault = None;
    rig.wait(61);
    assert!(rig.shell.has_quit() && rig.moves() == ["place f5"]);
}

#[test]
fn a_live_file_that_is_removed_or_replaced_gets_every_move_and_overwrites_no_other_game() {
    let other = "beepcade 1\ngame reversi\n5 place d3\n";
    for replacement in ["nothing", "itself", "an earlier state", "another game"] {
        let mut rig = Rig::new(game("reversi", &[], 0));
        rig.keys("f 5");
        let (name, earlier) = (rig.stored().remove(0), rig.text(&rig.stored()[0]));
        rig.keys("f 4");
        let text = rig.text(&name);
        match replacement {
            "nothing" => _ = rig.store().contents().files.remove(&name),
            "itself" => rig.store().contents().put(&name, text),
            "an earlier state" => rig.store().contents().put(&name, earlier),
            _ => rig.store().contents().put(&name, other),
        }
        rig.keys("e 3");
        let games: BTreeSet<String> = rig.stored().iter().map(|name| moves(&rig.load(name)).join(" ")).collect();
        let expected = ["place f5 place f4 place e3", "place d3"];
        let count = if replacement == "another game" { 2 } else { 1 };
        assert_eq!(games, expected[..count].iter().map(|&game| game.to_owned()).collect(), "{replacement}");
    }
}

#[test]
fn a_crash_on_the_frame_of_the_end_keeps_the_result() {
    let mut rig = Rig::new(game("snake", &[("period", "1")], 1));
    rig.keys("j");
    rig.wait_until("the end", |rig| rig.shell.showing().unwrap().1.status().has_ended());
    assert_eq!(verified(&rig.tape()).status(), Status::Lost);
}

/// Breaks the store, mends it, or does to the file of the game in play what a folder-syncing program might.
fn disturb(rig: &Rig, rng: &mut Rng) {
    let store = rig.store();
    let mut contents = store.contents();
    let live = contents.locks.iter().find(|name| contents.files.contains_key(*name)).cloned();
    match (rng.below(8), live) {
        (0, _) => store.world().fault = Some(ErrorKind::StorageFull),
        (1, _) => store.world().fault = Some(ErrorKind::ReadOnlyFilesystem),
        (2, _) => store.world().has_no_spare ^= true,
        (3, Some(live)) => _ = contents.files.remove(&live),
        (4, Some(live)) => {
            let mut older = contents.files[&live].0.clone();
            older.truncate(rng.below(older.len() + 1));
            contents.put(live, older);
        }
        (5, Some(live)) => contents.put(live, "beepcade 1\ngame snake\n"),
        _ => store.world().fault = None,
    }
}

#[test]
fn every_result_that_was_on_screen_ends_up_in_a_tape_whatever_the_store_does() {
    const ENDGAME: &str = "--OOOOOO-XXXXXXO-XOOXXOOOXOXOOXOOXXOXOXOOXOOOXXOOXXXXXX--OOOOO-- X";
    let setups: [(&str, &[(&str, &str)]); 4] = [
        ("snake", &[("mode", "simple"), ("width", "6"), ("height", "6"), ("period", "3")]),
        ("mines", &[("width", "30"), ("height", "16"), ("mines", "150")]),
        ("reversi", &[("position", ENDGAME), ("white", "1")]),
        ("klondike", &[("winnable", "easy")]),
    ];
    let result =
        |seed: u64, game: &dyn Game| game.status().has_ended().then(|| (game.manifest().name, seed, game.digest()));
    let mut games_ended = BTreeSet::new();
    for seed in 0..32 {
        let (mut rng, mut seen, (name, options)) = (Rng::new(seed), BTreeSet::new(), setups[seed as usize % 4]);
        let mut rig = Rig::new(game(name, options, seed));
        let mut monkey = Monkey::new(seed, &[GAME_KEYS, GAME_KEYS, GAME_KEYS, TIME_TRAVEL_KEYS, "p p v Esc"]);
        let mut run = |rig: &mut Rig, events: &[_]| {
            rig.update(events);
            // A lesson's drill has no date, and is no game.
            let shown = rig
                .shell
                .showing()
                .filter(|(tape, _)| tape.header.facts.get("date").is_some())
                .and_then(|(tape, game)| result(tape.header.seed, game));
            // A variation is kept only if that is asked for.
            seen.extend(shown.filter(|_| !rig.has_prompt("to the game")));
        };
        for _ in 0..40 {
            (0..rng.below(80)).for_each(|_| run(&mut rig, &monkey.frame()));
            // Left alone, the computer gets to finish.
            if rng.below(4) == 0 {
                rig.keys("p");
                (0..3000).for_each(|_| run(&mut rig, &[]));
            }
            disturb(&rig, &mut rng);
            match rng.below(12) {
                0 => _ = rig.keys("F2"),
                1 | 2 => _ = rig.keys("Ctrl+Q"),
                _ => {}
            }
            if rig.shell.has_quit() {
                let continues = rng.below(2) == 0;
                rig = match continues {
                    true => rig.beside(),
                    false => Rig::at(rig.store(), game(name, options, rng.next_u64())),
                };
                rig.keys(&if continues { "l ".repeat(seed as usize % 4) + "c" } else { "q".into() });
            }
        }
        rig.store().world().fault = None;
        rig.shell.quit();
        let rig = Rig::at(rig.store(), Opening::Shelf).beside();
        let library = Scan::whole(&rig.store(), CARTRIDGES);
        let tapes = library.history().map(|(tape, _)| rig.load(Path::new(&library.tapes[tape].path())));
        let kept: BTreeSet<_> = tapes.filter_map(|tape| result(tape.header.seed, &*verified(&tape))).collect();
        assert!(seen.is_subset(&kept), "seed {seed}: {:?}", seen.difference(&kept).collect::<Vec<_>>());
        games_ended.extend(seen);
    }
    let kinds: BTreeSet<_> = games_ended.iter().map(|(name, ..)| name).collect();
    assert!(kinds.len() == 4 && games_ended.len() > 100, "{kinds:?}, {}", games_ended.len());
}

#[test]
#[cfg(unix)]
fn a_recording_in_a_pipe_stays_a_tape_when_the_game_goes_back() {
    use beepcade::internals::host::Disk;
    use beepcade::internals::store::{Change, Existing, TapeFile};

    let folder = tempfile::tempdir().unwrap();
    let (pipe, header) = (folder.path().join("pipe"), "beepcade 1\ngame klondike\n");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let (disk, mut file) = (Disk::under(folder.path()), TapeFile::named(pipe.clone(), Existing::Replace));
    let reader = std::thread::spawn(move || std::fs::read_to_string(pipe).unwrap());
    let draw = || Change::Append("5 draw\n".to_owned());
    for change in [Change::Replace(header.to_owned()), draw(), Change::Replace(header.to_owned()), draw()] {
        assert!(file.follow(change, &disk).is_ok());
    }
    drop(disk);
    assert_eq!(crate::support::moves(&crate::support::parse(&reader.join().unwrap())), ["draw"]);
}
