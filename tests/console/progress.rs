//! The progress screen and the daily calendar.

use beepcade::internals::shell::{Opening, Output};
use beepcade::internals::video::Point;

use crate::golden::pin;
use crate::support::rig::Rig;

const PROGRESS: &str = "Down Right Right Enter";

#[test]
fn every_screen_with_no_games_three_and_many() {
    let many = std::env::var("MANY_GAMES").map_or(96, |games| games.parse().unwrap());
    for (games, name) in [(0, "none"), (3, "three"), (many, "many")] {
        let mut rig = Rig::after_games(games);
        let mut after = |keys: &str, screen: &str| {
            rig.keys(keys);
            rig.wait(3);
            pin(&format!("{screen}-{name}"), &rig);
        };
        after("Down Enter", "library");
        after("Esc Right Enter", "practice");
        after(if games == many { "Esc Right Enter Enter" } else { "Esc Right Enter" }, "progress");
        // From a chart's first game, Left goes on to the tabs.
        after(if games == 3 { "Down Down Enter Right Left Down" } else { "Down Down Enter Right Left" }, "chart");
    }
}

#[test]
fn a_mark_on_a_chart_opens_its_tape_by_key_mouse_or_finger() {
    let seed_after = |choose: &dyn Fn(&mut Rig)| {
        let mut rig = Rig::after_games(3);
        rig.keys(PROGRESS);
        choose(&mut rig);
        rig.wait(3);
        rig.shell.showing().unwrap().0.header.seed
    };
    assert_eq!(seed_after(&|rig| _ = rig.keys("Down Right Enter")), 2);
    assert_eq!(seed_after(&|rig| _ = rig.keys("Down Right Left Enter")), 1);
    assert_eq!(seed_after(&|rig| rig.click(Point::new(240, 150))), 0);
    assert_eq!(seed_after(&|rig| rig.tap(Point::new(400, 150))), 1);
}

#[test]
fn a_span_leaves_out_older_games() {
    let mut rig = Rig::after_games(43);
    rig.keys(PROGRESS);
    assert!(rig.message().starts_with("33 games"), "{}", rig.message());
    // A game every 30 hours from 5 May on, of which every fourth is Snake.
    rig.keys("Left Enter");
    assert!(rig.message().starts_with("17 games"), "{}", rig.message());
}

/// From the shelf, plays Snake's challenge of so many days ago into the wall.
fn play_daily(rig: &mut Rig, days_ago: usize) {
    open_calendar(rig);
    (0..days_ago).for_each(|_| _ = rig.keys("Left"));
    rig.keys("Enter");
    rig.wait(2);
    rig.keys("Left");
    rig.wait_until("the wall", |rig| rig.shell.showing().is_some_and(|(_, game)| game.status().has_ended()));
    rig.shell.quit();
}

fn open_calendar(rig: &mut Rig) {
    rig.keys("Enter");
    rig.choose_daily(true);
}

fn copied(rig: &mut Rig) -> String {
    rig.keys("x");
    let [Output::Copy(text)] = &rig.shell.take_output()[..] else { panic!("nothing was copied") };
    text.clone()
}

#[test]
fn a_missed_day_is_marked_as_late_and_mends_no_streak() {
    let mut rig = Rig::new(Opening::Shelf).days_later(7);
    for days_until_next in [1, 1, 2, 1, 0] {
        play_daily(&mut rig, 0);
        rig = rig.days_later(days_until_next);
    }
    play_daily(&mut rig, 2);
    let mut rig = rig.days_later(0);
    open_calendar(&mut rig);
    pin("calendar", &rig);
    let today = copied(&mut rig);
    assert!(today.starts_with("beepcade Snake, 2026-06-13\nlost: ") && today.ends_with("\nstreak: 2 days"), "{today}");
    rig.keys("Left Left");
    assert!(copied(&mut rig).ends_with("\nplayed late"));
    rig.tap(Point::new(160, 150));
    assert!(copied(&mut rig).ends_with("\nstreak: 3 days"));
    // Tomorrow's cannot be had.
    rig.keys("Down Right");
    assert_eq!(copied(&mut rig), today);
}
