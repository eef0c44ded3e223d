//! Two snakes, through the shell.

use beepcade::internals::console::Status;

use crate::golden::{after, pin};
use crate::support::rig::{Rig, game};
use crate::support::verified;

#[test]
fn two_people_steer_on_one_keyboard_until_the_match_is_over() {
    let mut rig = Rig::new(game("snake", &[("mode", "duel"), ("wins", "2")], 1));
    after("q", "snake-duel-start", &mut rig);
    rig.keys("Down s");
    assert_eq!(rig.moves(), ["down", "down 2"]);
    rig.wait_until("the round's end", |rig| rig.game().state()["rival"]["score"] == 1);
    after("q", "snake-duel-round", &mut rig);
    rig.wait_until("the next round", |rig| rig.game().state()["round"] == 2);
    rig.keys("Down");
    rig.wait(1000);
    let end = verified(&rig.tape());
    assert_eq!((end.status(), &*end.result()), (Status::Over, "0–2"));
    pin("snake-duel-over", &rig);
}

#[test]
fn against_the_computer_either_set_of_keys_steers_the_person() {
    let mut rig = Rig::new(game("snake", &[("mode", "duel"), ("green", "2"), ("wins", "1")], 1));
    rig.keys("Up a");
    assert_eq!(rig.moves(), ["up 2", "left 2"]);
    rig.wait_until("the end", |rig| rig.game().status() == Status::Over);
    assert!(!verified(&rig.tape()).outcome().won && rig.tape().assist().is_none());
}

#[test]
fn after_a_long_wait_for_the_computer_the_duel_waits_for_a_key() {
    for (wait, goes_on) in [(30, true), (600, false)] {
        let mut rig = Rig::new(game("snake", &[("mode", "duel"), ("orange", "2")], 1));
        rig.host.holds_tasks.set(true);
        rig.keys("Up");
        rig.wait_until("the wait", |rig| rig.message() == "Steering...");
        rig.wait(wait);
        let held_in = rig.game().clock().now;
        rig.host.holds_tasks.set(false);
        rig.wait(30);
        assert_eq!(rig.game().clock().now > held_in + 20, goes_on, "after {wait} frames");
        rig.keys("Right");
        rig.wait(30);
        assert!(rig.game().clock().now > held_in + 20);
    }
}

#[test]
fn a_rewind_ends_a_long_wait_for_the_computer_so_one_key_goes_on() {
    let mut rig = Rig::new(game("snake", &[("mode", "duel"), ("orange", "2")], 1));
    rig.keys("Up");
    rig.wait(40);
    rig.host.holds_tasks.set(true);
    rig.wait(600);
    rig.hold("Backspace", 25);
    rig.host.holds_tasks.set(false);
    rig.wait(5);
    let rewound_to = rig.game().clock().now;
    rig.keys("Right");
    rig.wait(30);
    assert!(rig.game().clock().now > rewound_to + 20);
}

#[test]
fn the_computer_plays_itself() {
    let mut rig = Rig::new(game("snake", &[("mode", "duel"), ("green", "3"), ("orange", "3"), ("wins", "1")], 4));
    rig.keys("Space");
    rig.wait(1200);
    pin("snake-duel", &rig);
    after("?", "snake-duel-help", &mut rig);
    rig.keys("Esc");
    rig.wait_until("the end", |rig| rig.game().status() == Status::Over);
    assert_eq!(rig.verify_library(), 1);
}

#[test]
fn alone_wasd_steers_too() {
    let mut rig = Rig::new(game("snake", &[], 1));
    rig.keys("w a s d");
    assert_eq!(rig.moves(), ["up", "left", "down", "right"]);
}

#[test]
fn a_key_that_a_duel_has_no_use_for_says_so() {
    for key in ["t", "o"] {
        let mut rig = Rig::new(game("snake", &[("mode", "duel")], 1));
        rig.keys(key);
        assert_eq!(rig.message(), "Not in this game.", "{key}");
    }
}
