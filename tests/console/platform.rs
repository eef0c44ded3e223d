//! The shell and its host: slow and failing advisors, a slow store, named actions, and the real disk.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use beepcade::internals::console::{Advisor, Answer, Cancel, Cartridge, Options, Question};
use beepcade::internals::games::reversi::ReversiView;
use beepcade::internals::games::reversi::rules::Reversi;
use beepcade::internals::host::{Disk, files};
use beepcade::internals::shell::Opening;
use beepcade::internals::store::{Existing, Settings, Store};

use crate::support::memory::Memory;
use crate::support::rig::{Rig, game};
use crate::support::{data, load, parse};

#[derive(Default)]
struct Broken;

impl Advisor<ReversiView> for Broken {
    fn answer(&mut self, _: &Reversi, _: Question, _: &Cancel) -> Answer {
        panic!("this advisor is broken on purpose");
    }
}

#[test]
fn an_advisor_that_panics_is_reported_and_the_game_goes_on() {
    static BROKEN: &[Cartridge] = &[Cartridge::of::<ReversiView, Broken>()];
    let opening = Opening::Game { cartridge: &BROKEN[0], options: Options::default(), seed: Some(0) };
    let mut rig = Rig::with(BROKEN, Memory::default(), opening);
    for keys in ["t", "f 5 o"] {
        rig.keys(keys);
        rig.wait(1);
        assert_eq!(rig.message(), "Reversi's advisor has failed. The game goes on.");
    }
    rig.keys("f 4");
    assert_eq!(rig.moves(), ["place f5", "place f4"]);
}

#[test]
fn a_newer_question_cancels_an_older_one_and_play_never_waits() {
    let mut rig = Rig::new(game("mines", &[], 5));
    rig.host.holds_tasks.set(true);
    rig.keys("Space o w f t w f t w f t");
    assert_eq!((rig.moves().len(), rig.host.open_questions()), (4, 2));
    rig.host.holds_tasks.set(false);
    rig.wait(2);
    assert!(rig.message().ends_with("the flag under the tick is wrong."), "{}", rig.message());
}

#[test]
fn the_snake_stands_still_only_when_the_autopilot_is_late_for_a_step() {
    let mut rig = Rig::new(game("snake", &[("period", "10")], 1));
    rig.host.holds_tasks.set(true);
    rig.keys("l");
    rig.wait(9);
    rig.keys("p");
    rig.wait(100);
    rig.shell.quit();
    assert_eq!(rig.tape().last_frame(), 18);
}

#[test]
fn play_goes_on_behind_a_slow_store_and_keys_wait_for_a_tape_that_is_being_read() {
    let mut rig = Rig::new(game("reversi", &[], 0));
    rig.host.holds_chores.set(true);
    rig.keys("f 5 f 4");
    assert!(rig.stored().is_empty());
    rig.shell.quit();
    let mut rig = rig.beside();
    rig.host.holds_chores.set(true);
    rig.keys("l l c e 3");
    rig.host.holds_chores.set(false);
    rig.wait(2);
    assert_eq!(rig.moves(), ["place f5", "place f4", "place e3"]);
}

#[test]
fn a_games_own_action_is_rebound_on_its_sheet_and_shown_with_its_new_key() {
    let mut rig = Rig::new(Opening::Shelf);
    rig.keys("Down Left Left Left Enter k Enter k Enter k Enter Enter u");
    assert_eq!(rig.message(), "u no longer means 'undo' in Minesweeper.");
    rig.keys("Enter w");
    assert_eq!(rig.message(), "w no longer means 'next unsolved cell' in Minesweeper.");
    rig.keys("Enter h");
    assert_eq!(rig.message(), "h cannot mean both 'left' and 'flag'");
    rig.keys("Enter x");
    assert_eq!(rig.text("settings.toml"), "[keys]\nflag = [\"x\"]\n");
    let (mut rig, usual) = (Rig::at(rig.store(), game("mines", &[], 5)), Rig::new(game("mines", &[], 5)));
    assert!(rig.offers("flag") && rig.screen().rows().skip(384).ne(usual.screen().rows().skip(384)));
    rig.keys("f x");
    assert_eq!(rig.moves(), ["flag 5 5"]);
}

#[test]
fn odds_and_tips_that_cannot_be_counted_are_called_estimates() {
    // Every other cell of every other row is open, so each number shares cells with eight others.
    let is_open = |x: usize, y: usize| x % 2 == 1 && y % 2 == 1;
    let letter = |x: usize, y: usize| if x % 2 + y % 2 == 0 { '*' } else { '.' };
    let rows: Vec<String> = (0..21).map(|y| (0..31).map(|x| letter(x, y)).collect()).collect();
    let (layout, cells) = (rows.join("/"), (0..21).flat_map(|y| (0..31).map(move |x| (x, y))));
    let opens: String = cells.filter(|&(x, y)| is_open(x, y)).map(|(x, y)| format!("1 open {x} {y}\n")).collect();
    let header = format!("beepcade 1\ngame mines\nwidth 31\nheight 21\nmines {}", layout.matches('*').count());
    let mut rig = Rig::new(Opening::Tape(parse(&format!("{header}\n0 lay {layout}\n{opens}200 end\n"))));
    rig.keys("End Enter o t");
    rig.wait(2);
    rig.keys("t");
    assert!(rig.message().contains("estimate"), "{}", rig.message());
    crate::golden::pin("mines-estimates", &rig);
}

#[test]
fn the_viewer_saves_a_gif_and_a_video_through_the_worker() {
    let mut rig = Rig::new(Opening::Tape(load(&data("reference/snake-classic-wall.tape"))));
    rig.keys("Ctrl+E");
    rig.wait(1);
    assert_eq!(rig.message(), "Saved home/exports/2026-06-01-120000-snake.gif");
    assert!(rig.text("exports/2026-06-01-120000-snake.gif").starts_with("GIF89a"));
    rig.keys("Ctrl+M");
    rig.wait(1);
    assert_eq!(rig.text("exports/2026-06-01-120000-snake.mp4"), "a video at scale 2");
}

#[test]
fn a_failed_write_leaves_the_old_file_and_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    fs::write(&path, "old").unwrap();
    assert!(files::write(&path, Existing::Keep, |file| file.write_all(b"new")).is_err());
    let fills_the_disk = |file: &mut fs::File| file.write_all(b"n").and(Err(ErrorKind::StorageFull.into()));
    assert!(files::write(&path, Existing::Replace, fills_the_disk).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn the_disk_and_the_tests_store_keep_the_same_promises() {
    let folder = tempfile::tempdir().unwrap();
    for store in [&Disk::under(folder.path()) as &dyn Store, &Memory::default()] {
        let (name, kept) = (Path::new("tapes/a.tape"), Path::new("tapes/kept/a.tape"));
        let names = [0; 2].map(|_| store.write_new(name, &mut |file| file.write_all(b"one")).unwrap());
        assert_eq!(names, [name, Path::new("tapes/a-2.tape")]);
        assert!(store.append(name, 2, b"x").is_err() && store.append(name, 3, b" two").is_ok());
        assert_eq!(store.read(name, 6).unwrap_err().kind(), ErrorKind::FileTooLarge);
        store.rename(name, kept).unwrap();
        assert!(store.rename(&names[1], kept).is_err() && store.stamp(name).is_err());
        assert_eq!(
            (store.read(kept, 7).unwrap(), store.list(Path::new("tapes")).unwrap().len()),
            (b"one two".into(), 1)
        );
        let lock = store.lock(kept);
        assert!(lock.is_some() && store.lock(kept).is_none());
        drop(lock);
        assert!(store.lock(kept).is_some());
    }
}

#[test]
fn two_consoles_keep_each_others_settings_and_the_comments() {
    let rig = Rig::new(Opening::Shelf);
    rig.put("settings.toml", "\u{feff}# mine\r\nvolume = 2 # quiet\r\n");
    let loaded = Settings::load(&rig.store()).settings;
    let (mut first, mut second) = (loaded.clone(), loaded.clone());
    first.volume = 3;
    second.remember("mines", &Options::of(&[("width", "9"), ("first", "safe")]));
    [first, second].into_iter().for_each(|changed| changed.save(&loaded, &rig.store()).unwrap());
    assert!(rig.text("settings.toml").starts_with("# mine\nvolume = 3 # quiet\n"));
    assert_eq!(Settings::load(&rig.store()).settings.remembered("mines").unwrap().get("width"), Some("9"));
}
