//! What each release has stored opens whole, and gives the records that it gave. No file of theirs is ever made anew.

use std::fs;
use std::path::Path;
use std::process::Command;

use beepcade::internals::shell::Opening;
use beepcade::internals::store::answers::History;
use beepcade::internals::store::{Settings, bookmarks};
use beepcade::internals::video::Point;

use crate::support::memory::Memory;
use crate::support::rig::{Rig, game};
use crate::support::{PROGRAM, data, moves, parse, verified};

/// Each file under the folder, by its name within it.
fn files_of(root: &Path, folder: &Path) -> Vec<(std::path::PathBuf, Vec<u8>)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(root.join(folder)).unwrap().map(Result::unwrap) {
        let name = folder.join(entry.file_name());
        if entry.path().is_dir() {
            files.extend(files_of(root, &name));
        } else {
            files.push((name, fs::read(entry.path()).unwrap()));
        }
    }
    files
}

fn home(name: &str) -> Memory {
    let store = Memory::default();
    for (name, bytes) in files_of(&data(name), Path::new("")) {
        store.contents().put(name, bytes);
    }
    store
}

fn output(home: &Path, arguments: &[&str]) -> String {
    let output = Command::new(PROGRAM).args(arguments).env("BEEPCADE_HOME", home).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    let home = serde_json::to_string(&home.join("")).unwrap();
    text.replace(home.trim_matches('"'), "").replace("\\\\", "/")
}

/// The expected lines are that release's own output.
#[test]
fn the_second_releases_home_and_its_backup_give_its_library_and_its_records() {
    let (copied, loaded) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for (name, bytes) in files_of(&data("second-release/home"), Path::new("")) {
        fs::create_dir_all(copied.path().join(&name).parent().unwrap()).unwrap();
        fs::write(copied.path().join(name), bytes).unwrap();
    }
    output(loaded.path(), &["library", "--load", data("second-release/backup.zip").to_str().unwrap()]);
    for home in [copied.path(), loaded.path()] {
        for command in ["library", "stats"] {
            let expected = fs::read_to_string(data(&format!("second-release/{command}.jsonl"))).unwrap();
            // No tape of that release is a challenge.
            assert_eq!(output(home, &[command, "--json"]).replace(r#","verdict":null"#, ""), expected);
        }
        assert_eq!(fs::read_dir(home.join("practice")).unwrap().count(), 1);
    }
}

#[test]
fn the_second_releases_code_slot_bookmarks_answers_settings_and_bin_open() {
    let store = home("second-release/home");
    assert!(verified(&parse(&fs::read_to_string(data("second-release/code.txt")).unwrap())).status().has_ended());
    let (history, settings) = (History::load(&store, Vec::new()), Settings::load(&store));
    assert_eq!((history.answers.len(), history.problems.len(), settings.problems.len()), (1, 0, 0));
    assert_ne!(settings.settings, Settings::default());
    let ledger = store.ledger();
    let marked = ledger.history().flat_map(|(_, about)| bookmarks::load(&bookmarks::name(&about.id), &store).unwrap());
    assert_eq!(marked.count(), 2);

    let mut rig = Rig::at(store.clone(), game("reversi", &[], 0));
    rig.keys("F9");
    rig.consent();
    assert_eq!(moves(rig.shell.showing().unwrap().0), moves(&rig.load("slots/reversi-1.tape".as_ref())));
    let mut rig = Rig::at(store.clone(), Opening::Shelf);
    rig.click(Point::new(56, 358));
    rig.keys("q u q q");
    assert_eq!(store.ledger().tapes.len(), ledger.tapes.len() + 1);
}

#[test]
fn older_tapes_keep_their_standing_through_new_games_deletions_and_merges() {
    let store = home("second-release/home");
    let standings = |store: &Memory| {
        let ledger = store.ledger();
        let ids = ledger.history().map(|(_, about)| about.id.clone());
        ids.zip(Rig::at(store.clone(), Opening::Shelf).standings()).collect::<std::collections::BTreeMap<_, _>>()
    };
    let (mut expected, first) = (standings(&store), home("first-release"));
    expected.extend(standings(&first));
    store.load_backup(&first.backup()).unwrap();
    assert_eq!(standings(&store), expected);

    while store.ledger().tapes.iter().any(|stored| !stored.is_kept()) {
        let mut rig = Rig::shelf_of(store.clone());
        rig.click(Point::new(56, 358));
        let before = store.ledger().tapes.len();
        for row in 0.. {
            rig.keys(&format!("/ Delete 2 Enter Home {}Delete y q q", "Down ".repeat(row)));
            if store.ledger().tapes.len() < before {
                break;
            }
            assert!(row < 3);
        }
        assert!(standings(&store).iter().all(|(id, standing)| expected[id] == *standing));
    }
}
