//! The backup: what it holds, and how it is merged into a library that has gone on since.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, ErrorKind, Write};
use std::path::PathBuf;
use std::process::Command;

use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::shell::Opening;
use beepcade::internals::store::answers::History;
use beepcade::internals::store::{Settings, bookmarks};
use beepcade::internals::tape::Label;

use crate::support::memory::Memory;
use crate::support::rig::{Rig, game};
use crate::support::{PROGRAM, data};

const BEGUN: &str = "beepcade 1\ngame reversi\ndate 2026-01-01 10:00\nx-id 1\nx-ledger 1\n";

fn store_of(files: &[(&str, &str)]) -> Memory {
    let store = Memory::default();
    for (name, text) in files {
        store.contents().put(name, *text);
    }
    store
}

fn files_of(store: &Memory) -> BTreeMap<PathBuf, String> {
    let contents = store.contents();
    let own = contents.files.iter().filter(|(name, _)| !name.starts_with("cache"));
    own.map(|(name, (bytes, _))| (name.clone(), String::from_utf8_lossy(bytes).into_owned())).collect()
}

fn zip_of(files: impl IntoIterator<Item = (String, String)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn everything() -> Memory {
    store_of(&[
        ("tapes/a.sync-conflict (2).tape", &format!("{BEGUN}x-title Mine\n9 place f5\n")),
        ("tapes/kept/b.tape", "beepcade 1\ngame snake\n900 end\n"),
        ("tapes/club/2025/é.tape", "beepcade 1\ngame snake\nseed 2\n900 end\n"),
        ("tapes/Zoë's club/notes.txt", "Tuesdays"),
        ("tapes/deleted/1 2026-01-01 c.tape", "beepcade 1\ngame snake\nseed 3\n900 end\n"),
        ("tapes/damaged.tape", "beepcade 1\ngame snake\n5 jump\n"),
        ("practice/a.txt", "beepcade practice 1\n"),
        ("slots/reversi-1.tape", &format!("{BEGUN}9 place f5\n")),
        ("slots/reversi-2.tape", &format!("{BEGUN}9 place f5\n")),
        ("bookmarks/1.txt", "beepcade bookmarks 1\n5\n"),
        ("settings.toml", "# Mine\nvolume = 3\n"),
    ])
}

#[test]
fn a_backup_holds_all_that_the_player_has_also_under_a_top_folder() {
    let files = files_of(&everything());
    let repacked = |top: &str| {
        let own = files.iter().map(|(name, text)| (format!("{top}/{}", name.display()), text.clone()));
        let added = [
            ("{top}/beepcade.txt", "beepcade library 2\r\n"),
            ("__MACOSX/{top}/._a.tape", "x"),
            ("{top}/.DS_Store", ""),
        ];
        zip_of(own.chain(added.map(|(name, text)| (name.replace("{top}", top), text.to_owned()))))
    };
    for zip in [everything().backup(), repacked("my games"), repacked("tapes")] {
        let store = Memory::default();
        let [first, second] = [(); 2].map(|()| store.load_backup(&zip).unwrap());
        assert_eq!((files_of(&store), first.left_out.len()), (files.clone(), 0));
        assert_eq!(second.to_string(), "Added 0 tapes to the library, which had 4 of them already.");
        assert!(store.load_backup(&zip[..100]).is_err());
    }
    let store = Memory::default();
    store.load_backup(&fs::read(data("faults/library-repacked.zip")).unwrap()).unwrap();
    assert_eq!((History::load(&store, Vec::new()).answers.len(), store.ledger().tapes.len()), (1, 2));
}

#[test]
fn a_merge_keeps_words_marks_and_whatever_is_further() {
    let (short, long) = ("9 place f5\n", "9 place f5\n20 place d6\n");
    for (here, there) in [(short, long), (long, short), (long, long)] {
        let store = store_of(&[("tapes/a.tape", &format!("{BEGUN}x-title Here\n{here}"))]);
        let other = store_of(&[("tapes/kept/b.tape", &format!("{BEGUN}x-title There\nx-note Note\n{there}"))]);
        store.load_backup(&other.backup()).unwrap();
        let ledger = store.ledger();
        let ([stored], Some(about)) = (&ledger.tapes[..], ledger.about(0)) else { panic!("not one tape") };
        assert_eq!((&*about.title, &*about.note, about.moves.count, stored.is_kept()), ("Here", "Note", 2, true));
    }
    // A game that went another way, and one that was rewound here since.
    for here in ["9 place d3\n", "9 place f5\n9 assist rewind\n"] {
        let store = store_of(&[("tapes/a.tape", &format!("{BEGUN}x-resumed 1900000000000\n{here}"))]);
        store.load_backup(&store_of(&[("tapes/a.tape", &format!("{BEGUN}{long}"))]).backup()).unwrap();
        let ledger = store.ledger();
        assert_eq!((ledger.tapes.len(), ledger.unfinished("reversi").unwrap().1.moves.count), (2, 1));
    }
}

#[test]
fn slots_bookmarks_and_settings_that_are_here_stay() {
    let store = store_of(&[
        ("slots/reversi-1.tape", "beepcade 1\ngame reversi\n9 place d3\n"),
        ("bookmarks/1.txt", "beepcade bookmarks 1\n7\n"),
        ("settings.toml", "volume = 8\n[games.mines]\nwidth = 9\n"),
    ]);
    let other = store_of(&[
        ("slots/reversi-1.tape", "beepcade 1\ngame reversi\n9 place f5\n"),
        ("bookmarks/1.txt", "beepcade bookmarks 1\n5\n"),
        ("settings.toml", "volume = 3\nmute = true\n[games.mines]\nmines = 99\n[games.snake]\nperiod = 4\n"),
    ]);
    store.load_backup(&other.backup()).unwrap();
    let (rig, settings) = (Rig::at(store.clone(), Opening::Shelf), Settings::load(&store).settings);
    assert!(rig.text("slots/reversi-1.tape").contains("d3") && rig.moves() == ["place f5"]);
    assert_eq!(bookmarks::load("bookmarks/1.txt".as_ref(), &store), Ok([5, 7].into()));
    assert_eq!((settings.volume, settings.mute), (8, true));
    assert!(settings.remembered("snake").is_some() && settings.remembered("mines").unwrap().get("mines").is_none());
}

#[test]
fn another_machines_games_give_up_nothing_here() {
    let mut here = Rig::new(game("klondike", &[], 1));
    here.keys("d Ctrl+Q");
    let there = Memory::default();
    there.world().frames = 100_000;
    there.load_backup(&here.store().backup()).unwrap();
    Rig::at(there.clone(), game("klondike", &[], 2)).keys("d Ctrl+Q");
    here.store().load_backup(&there.backup()).unwrap();
    assert_eq!(here.standings(), ["in progress", "in progress"]);
}

#[test]
fn a_full_disk_is_named_with_what_was_added() {
    let store = Memory::default();
    store.world().fault = Some(ErrorKind::StorageFull);
    let mut rig = Rig::at(store, Opening::Backup { name: "all.zip".to_owned(), bytes: everything().backup() });
    rig.wait(3);
    let message = rig.message();
    assert!(message.starts_with("Added 0 tapes") && message.contains("Left out: 11 files"), "{message}");
    assert!(message.contains("cannot write to home/bookmarks: no storage space"), "{message}");
}

#[test]
fn whatever_is_left_out_is_named_with_status_two() {
    let folder = tempfile::tempdir().unwrap();
    let (home, zip) = (folder.path().join("home"), folder.path().join("a.zip"));
    let run = |flag: &str| {
        let mut command = Command::new(PROGRAM);
        let output = command.args(["library", "--force", flag]).arg(&zip).env("BEEPCADE_HOME", &home).output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let entries =
        [("holiday.jpg", ""), ("bookmarks/1.txt", "rubbish"), ("../../up.tape", BEGUN), ("tapes/../../b", "")];
    fs::write(&zip, zip_of(entries.map(|(name, text)| (name.to_owned(), text.to_owned())))).unwrap();
    let (status, out, errors) = run("--load");
    assert_eq!((status, errors.lines().count()), (Some(2), 2), "{errors}");
    assert!(out.starts_with("Added 1 tape") && errors.contains("holiday.jpg") && errors.contains("bookmarks/1.txt"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "nothing is written outside the home");

    fs::File::create(home.join("tapes/huge.tape")).unwrap().set_len(65 << 20).unwrap();
    let (status, _, errors) = run("--save");
    assert!(status == Some(2) && errors.contains("huge.tape"), "{errors}");
    assert_eq!(run("--load").0, Some(0));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_or_a_folder_whose_name_is_not_utf8_is_named_as_left_out() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join(OsStr::from_bytes(b"tapes/M\xe4rz"))).unwrap();
    fs::write(home.path().join(OsStr::from_bytes(b"tapes/caf\xe9.tape")), BEGUN).unwrap();
    let mut command = Command::new(PROGRAM);
    command.args(["library", "--save"]).arg(home.path().join("a.zip")).env("BEEPCADE_HOME", home.path());
    let output = command.output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), errors.matches("its name is not UTF-8").count()), (Some(2), 2), "{errors}");
}

#[test]
fn words_that_a_game_in_play_cannot_take_are_named_and_those_cleared_here_stay_cleared() {
    let mut rig = Rig::new(game("reversi", &[], 0));
    rig.keys("f 5");
    rig.wait(5);
    assert!(rig.store().load_backup(&rig.store().backup()).unwrap().left_out.is_empty());
    let titled = rig.tape().to_string().replace("x-ledger", "x-title There\nx-ledger");
    let (store, zip) = (rig.store(), store_of(&[("tapes/a.tape", &titled)]).backup());
    assert!(store.load_backup(&zip).unwrap().left_out[0].contains("being played"));
    rig.shell.quit();
    store.load_backup(&zip).unwrap();
    assert_eq!(store.ledger().about(0).unwrap().title, "There");
    store.ledger().tapes[0].label(Label::Title, "", &store, CARTRIDGES).unwrap();
    store.load_backup(&zip).unwrap();
    assert_eq!(store.ledger().about(0).unwrap().title, "");
}
