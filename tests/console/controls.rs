//! Keys and the mouse in each game, as the moves that they put on the tape.

use beepcade::internals::console::Button::{Left, Middle, Right};
use beepcade::internals::console::Mouse::{Moved, Pressed, Released};
use beepcade::internals::console::{Mouse, Status};
use beepcade::internals::video::Point;

use crate::support::rig::{Rig, game};
use crate::support::{data, load, moves, verified};

/// On the default board.
fn cell(x: i32, y: i32) -> Point {
    Point::new(176 + 32 * x, 73 + 32 * y)
}

/// Seed 5, opened at 5 5, has a 1 at 3 0 whose mine is at 2 1.
fn opened_mines() -> Rig {
    let mut rig = Rig::new(game("mines", &[], 5));
    rig.keys("Space");
    rig
}

#[test]
fn mines_open_on_release_and_dragging_off_cancels() {
    let mut rig = Rig::new(game("mines", &[], 5));
    let (plain, outside) = (rig.screen(), Point::new(5, 200));
    rig.mouse(&[Pressed(Left, cell(5, 5))]);
    assert!(rig.moves().is_empty() && rig.screen().colour_at(cell(5, 5)) != plain.colour_at(cell(5, 5)));
    rig.mouse(&[Moved(outside), Released(Left, outside), Pressed(Right, cell(0, 0))]);
    rig.mouse(&[Released(Right, cell(0, 0)), Pressed(Left, cell(1, 1)), Released(Left, cell(5, 5))]);
    assert_eq!(rig.moves(), ["flag 0 0", "open 5 5"]);
}

#[test]
fn every_way_of_chording_chords_once() {
    let (mine, one) = (cell(2, 1), cell(3, 0));
    for way in [
        vec![Released(Right, mine), Pressed(Left, one), Released(Left, one)],
        vec![Released(Right, mine), Pressed(Middle, one), Released(Middle, one)],
        vec![Released(Right, mine), Pressed(Left, one), Pressed(Right, one), Released(Right, one), Released(Left, one)],
        // The 1.5 click.
        vec![Moved(one), Pressed(Left, one), Released(Left, one), Released(Right, one)],
    ] {
        let mut rig = opened_mines();
        rig.mouse(&[&[Pressed(Right, mine)], &way[..]].concat());
        assert_eq!(rig.moves(), ["open 5 5", "flag 2 1", "chord 3 0"], "{way:?}");
    }
}

#[test]
fn the_flag_button_makes_the_left_button_and_space_flag() {
    let mut rig = opened_mines();
    rig.click(Point::new(240, 36));
    rig.click(cell(0, 0));
    rig.keys("l Space Tab l Space");
    assert_eq!(rig.moves()[1..], ["flag 0 0", "flag 1 0", "open 2 0"]);
}

#[test]
fn a_no_guess_board_is_laid_and_opened_on_one_frame_and_tips_clear_it() {
    let mut rig = Rig::new(game("mines", &[("no-guess", "true")], 8));
    rig.keys("Space");
    rig.wait_until("the board", |rig| rig.moves().len() == 2);
    let frames: Vec<u32> = rig.tape().moves().map(|(frame, _)| frame).collect();
    assert!(rig.moves()[0].starts_with("lay ") && frames[0] == frames[1]);
    while !verified(&rig.tape()).status().has_ended() {
        let said = crate::drills::tip(&mut rig);
        assert!(said.iter().any(|words| words.contains("safe")), "{said:?}");
        rig.keys("Space");
    }
    assert!(verified(&rig.tape()).status() == Status::Won && rig.tape().assist().is_some());
}

#[test]
fn a_reversi_square_can_be_typed_and_h_still_moves() {
    let mut rig = Rig::new(game("reversi", &[], 0));
    rig.keys("f 5 f 4 h k Space / h 3 / Esc h");
    assert_eq!(rig.moves(), ["place f5", "place f4", "place e3", "place h3"]);
}

#[test]
fn undo_against_the_computer_returns_to_the_persons_turn_however_fast() {
    let mut rig = Rig::new(game("reversi", &[("white", "2")], 0));
    for pause in [0, 44, 45, 46, 47, 300] {
        rig.keys("f 5");
        rig.wait(pause);
        if pause == 300 {
            rig.wait_until("the answer", |rig| verified(&rig.tape()).state()["turn"] == "black");
        }
        rig.keys("u u");
        rig.wait(100);
        let state = verified(&rig.tape()).state();
        assert_eq!(
            (&state["turn"], &state["black"], &state["white"]),
            (&"black".into(), &2.into(), &2.into()),
            "{pause}"
        );
    }
}

#[test]
fn a_finished_reversi_ignores_clicks_for_two_seconds() {
    let mut rig = Rig::new(game("reversi", &[], 0));
    rig.keys("e 6 f 4 e 3 f 6 g 5 d 6 e 7 f 5 c 5");
    let on_f5 = Point::new(256, 221);
    rig.wait(100);
    rig.click(on_f5);
    assert_eq!(rig.stored().len(), 1);
    rig.wait(20);
    assert!(rig.tape().is_complete());
    (0..2).for_each(|_| rig.click(on_f5));
    assert_eq!(rig.stored().len(), 2);
}

/// Seed 7 shows 3C QH AH KC 7H 2C 5H.
fn top_of(column: i32) -> Point {
    Point::new(88 * column - 32, 160 + 7 * column)
}

#[test]
fn klondike_takes_drags_two_clicks_double_clicks_and_right_clicks() {
    let mut rig = Rig::new(game("klondike", &[], 7));
    rig.mouse(&[Pressed(Left, top_of(2)), Moved(top_of(3)), Moved(top_of(4)), Released(Left, top_of(4))]);
    [top_of(3), top_of(6)].into_iter().for_each(|point| rig.click(point));
    rig.keys("u");
    (0..2).for_each(|_| rig.click(top_of(3)));
    rig.keys("u");
    rig.mouse(&[Pressed(Right, top_of(3))]);
    rig.click(Point::new(50, 60));
    assert_eq!(rig.moves(), ["move qh 4", "move ah 6", "undo", "move ah f", "undo", "move ah f", "draw"]);
}

#[test]
fn klondike_says_why_not() {
    let mut rig = Rig::new(game("klondike", &[], 7));
    for (keys, message) in [
        ("0", "no waste card"),
        ("1 2", "next lower card"),
        (&["d"; 24].join(" "), "stock is empty"),
        ("d", "turned over"),
    ] {
        rig.keys(keys);
        assert!(rig.message().contains(message), "{}", rig.message());
    }
}

#[test]
fn klondike_finishes_by_itself_with_ordinary_moves() {
    let won = load(&data("reference/klondike-won.tape"));
    let mut rig = Rig::new(beepcade::internals::shell::Opening::Tape(won));
    rig.keys("End Left Left Left Left Left Enter");
    rig.wait_until("the win", |rig| !rig.stored().is_empty() && verified(&rig.tape()).status() == Status::Won);
    assert!(moves(&rig.tape()).last().unwrap().starts_with("move k"));
}

#[test]
fn a_message_never_moves_another_button_under_the_pointer() {
    let mut rig = opened_mines();
    let on_tip = rig.button("tip");
    rig.mouse(&[Mouse::Moved(on_tip)]);
    rig.shell.notify("A notice that is long enough to push most of the buttons off the row.");
    rig.click(on_tip);
    rig.wait(3);
    assert_eq!((rig.tape().assist(), rig.pages()), (Some("hint"), vec!["Play"]));
}

#[test]
fn a_tip_stops_the_snake_until_it_is_steered() {
    let mut rig = Rig::new(game("snake", &[], 1));
    rig.keys("l");
    rig.wait(30);
    let plain = rig.screen();
    rig.keys("t");
    rig.wait_until("the tip", |rig| rig.message().contains("the food"));
    let advised = rig.screen();
    rig.wait(1000);
    assert!(rig.screen() == advised && advised.rows().take(384).ne(plain.rows().take(384)));
    rig.keys("k");
    assert_eq!(rig.tape().moves().collect::<Vec<_>>(), [(0, "right"), (31, "up")]);
    assert!(rig.tape().assist().is_some());
}

#[test]
fn g_after_a_draw_sends_the_drawn_card_home() {
    let mut rig = Rig::new(game("klondike", &[], 5));
    rig.keys("d d d d g");
    assert_eq!(rig.moves().last().unwrap(), "move ac f");
}
