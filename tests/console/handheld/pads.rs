//! Gamepads, through the shell.

use beepcade::internals::console::{Direction, Event, PadButton, PadControl, Seat};
use beepcade::internals::shell::Opening;

use crate::golden::pin;
use crate::support::rig::{Rig, game};

fn press(rig: &mut Rig, buttons: &[PadButton]) {
    for &button in buttons {
        rig.pad(Seat::First, PadControl::Button(button));
        rig.wait(2);
    }
}

/// What the bottom row calls the key or the button with this meaning.
fn name_of(rig: &Rig, meaning: &str) -> String {
    let list = rig.shell.elements();
    let buttons = rig.bottom_row().footer.buttons(&rig.shell.legend_on(&list), list.viewport);
    buttons.into_iter().find(|(prompt, ..)| &*prompt.meaning == meaning).expect(meaning).1.to_string()
}

#[test]
fn two_pads_are_two_seats_in_a_duel_and_one_elsewhere() {
    for (mode, moves) in [("duel", ["down", "up 2"]), ("classic", ["down", "left"])] {
        let mut rig = Rig::new(game("snake", &[("mode", mode)], 1));
        rig.pad(Seat::First, PadControl::Way(Direction::Down));
        rig.pad(Seat::Second, PadControl::Way(if mode == "duel" { Direction::Up } else { Direction::Left }));
        assert_eq!(rig.moves(), moves);
    }
}

#[test]
fn plugging_and_pulling_pause_and_the_row_names_what_was_used_last() {
    let mut rig = Rig::new(game("mines", &[], 1));
    rig.keys("Space");
    assert_eq!(name_of(&rig, "flag"), "f");
    rig.update(&[Event::PadPlugged]);
    assert!(rig.shows("resume"));
    press(&mut rig, &[PadButton::A]);
    assert_eq!(name_of(&rig, "flag"), "X");
    rig.wait(60);
    pin("pad-mines", &rig);
    rig.update(&[Event::PadPulled]);
    assert!(rig.shows("resume"));
    rig.keys("Enter");
    assert_eq!(name_of(&rig, "flag"), "f");
}

#[test]
fn a_button_from_the_settings_is_used_and_named() {
    let mut rig = Rig::with_settings("[pad]\nflag = \"lt\"\n", game("mines", &[], 1));
    press(&mut rig, &[PadButton::LeftTrigger]);
    assert_eq!((rig.moves().len(), &*name_of(&rig, "flag")), (1, "LT"));
    assert!(rig.moves()[0].starts_with("flag"));
}

#[test]
fn a_bad_button_in_the_settings_is_named_and_costs_only_itself() {
    for (bad, named) in [("hint = \"Z\"", "Z"), ("hnit = \"Y\"", "hnit"), ("hint = \"A\"", "cannot mean both")] {
        let mut rig = Rig::with_settings(&format!("[pad]\n{bad}\nflag = \"LT\"\n"), game("mines", &[], 1));
        rig.wait(2);
        assert!(rig.message().contains(named), "{}", rig.message());
        press(&mut rig, &[PadButton::LeftTrigger]);
        assert_eq!(rig.moves().len(), 1, "{bad}");
    }
}

#[test]
fn a_button_is_rebound_on_the_bindings_screen() {
    let mut rig = Rig::new(Opening::Shelf);
    rig.choose("settings");
    rig.choose("keys and gamepad");
    while !rig.message().contains("'tip'") {
        if rig.message().starts_with("Press the") {
            press(&mut rig, &[PadButton::B]);
        }
        rig.pad(Seat::First, PadControl::Way(Direction::Down));
        press(&mut rig, &[PadButton::A]);
        assert!(rig.store().world().frames < 1000, "there is no row for the tip");
    }
    press(&mut rig, &[PadButton::RightTrigger]);
    rig.wait(3);
    assert!(rig.text("settings.toml").contains("[pad]\nhint = \"RT\""), "{}", rig.text("settings.toml"));
}

#[test]
fn a_games_help_tells_a_pad_of_no_key_and_no_mouse() {
    for (name, options) in
        [("snake", &[][..]), ("snake", &[("mode", "duel")]), ("mines", &[]), ("reversi", &[]), ("klondike", &[])]
    {
        let mut rig = Rig::new(game(name, options, 1));
        press(&mut rig, &[PadButton::Select]);
        let words = rig.words().join(" ");
        assert_eq!(rig.pages().last(), Some(&"HelpPage"));
        assert!(
            !["click", "keys", "W A S D", "right button", "letter"].iter().any(|word| words.contains(word)),
            "{words}"
        );
    }
}
