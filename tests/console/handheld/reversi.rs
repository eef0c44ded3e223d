//! Reversi on the handheld screen, by finger and in words.

use beepcade::internals::console::{Description, Game, Input, Intent, Options, Pointer};
use beepcade::internals::shell::Opening;
use beepcade::internals::tape::Entry;
use beepcade::internals::video::{Point, Rect, Viewport};

use crate::golden::{after, pin};
use crate::support::memory::Memory;
use crate::support::rig::{Rig, game};
use crate::support::{cartridge, data, load, verified};

fn handheld(options: &[(&str, &str)]) -> Rig {
    let mut rig = Rig::handheld(Memory::default(), game("reversi", options, 1));
    rig.wait(2);
    rig
}

fn described(rig: &Rig) -> Description {
    rig.shell.elements().board.unwrap().describe()
}

fn area(rig: &Rig, square: &str) -> Rect {
    described(rig).rows.into_iter().flatten().find(|part| part.name.starts_with(square)).unwrap().area
}

/// The row and the column of the first square where the player can play.
fn playable(board: &Description) -> Option<(usize, usize)> {
    let index = board.rows.iter().flatten().position(|part| part.name.contains("you can play here"))?;
    Some((index / 8, index % 8))
}

fn obey(game: &mut dyn Game, input: Input) {
    for intent in game.input(input, Viewport::HANDHELD) {
        match intent {
            Intent::Play(played) => _ = game.play(&played, &mut None),
            Intent::Gesture(gesture) => game.gesture(&gesture, &mut None),
            _ => {}
        }
    }
}

#[test]
fn a_finger_that_misses_by_nine_pixels_plays_a_whole_game_and_swaps_sides() {
    let (mut rig, mut meant) = (handheld(&[("white", "gus")]), Vec::new());
    pin("handheld-reversi-start", &rig);
    let buttons = rig.buttons();
    for (across, down) in [(9, 9), (-9, 9), (9, -9), (-9, -9)].into_iter().cycle() {
        rig.wait_until("a turn", |rig| rig.game().has_result() || rig.game().state()["turn"] == "black");
        let board = described(&rig);
        let Some((row, column)) = playable(&board) else { break };
        let part = &board.rows[row][column];
        assert!(part.area.width >= 36 && rig.buttons() == buttons);
        meant.push(format!("place {}", &part.name[..2]));
        rig.tap(part.area.centre().offset(across, down));
        assert!(rig.moves().contains(&meant[meant.len() - 1]), "{meant:?}");
    }
    rig.wait(200);
    pin("handheld-reversi-over", &rig);
    let tape = rig.tape();
    assert!(meant.len() > 10 && verified(&tape).has_result() && rig.offers("again"));

    // On the desk each taped press lies on the square that it played.
    let desk = rig.game().describe(Viewport::DESK, None);
    let presses = tape.lines.iter().filter_map(|line| match &line.entry {
        Entry::Gesture(words) if words.starts_with("left-press") => Pointer::read(words, || unreachable!()),
        _ => None,
    });
    let under = |press: Pointer| {
        let point = press.on(rig.game().unit(Viewport::DESK));
        format!("place {}", &desk.rows.iter().flatten().find(|part| part.area.contains(point)).unwrap().name[..2])
    };
    assert_eq!(presses.map(under).collect::<Vec<_>>(), meant);

    rig.tap(rig.button("swap sides").offset(9, 9));
    rig.wait(5);
    assert_eq!(rig.game().options().get("black"), Some("gus"));
}

#[test]
fn a_roll_or_a_pinch_is_no_move_and_a_slow_tap_is_one() {
    let mut rig = handheld(&[]);
    let (d3, e6) = (area(&rig, "d3").centre(), area(&rig, "e6").centre());
    for roll in [11, 18] {
        rig.strokes(&[(d3, d3.offset(roll, 0))]);
    }
    rig.strokes(&[(d3, d3.offset(-4, -4)), (e6, e6.offset(4, 4))]);
    assert!(rig.moves().is_empty() && !rig.offers("place"));
    rig.press_for(90, d3);
    assert_eq!(rig.moves(), ["place d3"]);
}

#[test]
fn a_game_is_played_to_its_end_by_names_alone_whichever_way_the_board_is_turned() {
    for (turned, corner, first) in [(false, "a1, empty", "d3"), (true, "h8, empty", "e6")] {
        let mut game = cartridge("reversi").start(&Options::default(), 1).unwrap();
        let turning = game.ruleset().turning.unwrap();
        obey(&mut *game, Input::Prefer(turning, if turned { "true" } else { "false" }));
        assert_eq!(&*game.describe(Viewport::HANDHELD, None).rows[0][0].name, corner);
        for input in [Input::Visit(6, 1), Input::Visit(8, 0), Input::Choose(0, usize::MAX)] {
            obey(&mut *game, input);
            assert_eq!(game.cursor(Viewport::HANDHELD), Some((6, 1)));
        }
        let mut said = Vec::new();
        while let Some((row, column)) = playable(&game.describe(Viewport::HANDHELD, None)) {
            obey(&mut *game, Input::Choose(row, column));
            let news = game.news(Viewport::HANDHELD).to_string();
            assert!(!said.contains(&news), "{news}");
            said.push(news);
        }
        assert_eq!(said[0], format!("Black plays {first} and turns 1 disc. Black has 4, white 1. White is to move."));
        assert!(game.has_result() && said[said.len() - 1].contains("The game is over: white wins"), "{said:?}");
        game.play("undo", &mut None).unwrap();
        assert!(game.news(Viewport::HANDHELD).starts_with("The move is taken back."));
    }
}

#[test]
fn without_dots_the_places_to_play_are_not_told() {
    let store = Memory::default();
    store.contents().put("settings.toml", "[preferences.reversi]\ndots = false");
    let mut rig = Rig::handheld(store, game("reversi", &[], 1));
    rig.wait(2);
    assert!(playable(&described(&rig)).is_none() && !described(&rig).whole.contains("d3"));
    assert!(described(&handheld(&[])).whole.contains("Places to play: d3, c4, f5, e6."));
}

#[test]
fn a_tip_is_read_first_and_analysis_fits() {
    let mut rig = handheld(&[]);
    for square in ["f5", "f4", "e3", "f6"] {
        rig.tap(area(&rig, square).centre());
    }
    rig.tap(rig.button("tip").offset(9, 9));
    rig.wait(30);
    let board = described(&rig);
    let ringed = board.rows.iter().flatten().filter(|part| part.name.ends_with("ringed"));
    let ringed: Vec<&str> = ringed.map(|part| &part.name[..2]).collect();
    assert!(
        !ringed.is_empty() && board.whole.starts_with(&format!("Ringed: {}.", ringed.join(", "))),
        "{}",
        board.whole
    );
    pin("handheld-reversi-tip", &rig);
    after("o", "handheld-reversi-scores", &mut rig);
}

#[test]
fn the_coach_shows_and_tells_the_boards_after_both_moves() {
    let tape = load(&data("faults/reversi-lost-to-level-2.tape"));
    let mut rig = Rig::handheld(Memory::default(), Opening::Tape(tape));
    rig.keys("r");
    rig.wait_until("the review", |rig| rig.shows("accuracy"));
    rig.keys("Down");
    let whole = described(&rig).whole;
    assert!(whole.starts_with("The move ") && whole.contains("doubtful") && whole.contains("ticked"), "{whole}");
    pin("handheld-reversi-coach", &rig);
}

#[test]
fn a_position_is_set_up_by_finger() {
    let (d3, mut rig) = (area(&handheld(&[]), "d3").centre(), Rig::handheld(Memory::default(), Opening::Shelf));
    ["Reversi", "options", "set up a position"].into_iter().for_each(|words| rig.tap_on(words));
    for point in [d3.offset(9, -9), d3.offset(-9, 9), Point::new(160, 72)] {
        rig.tap(point);
    }
    pin("handheld-reversi-set-up", &rig);
    rig.tap(rig.button("play from here").offset(9, 9));
    rig.wait(2);
    let position = format!("{}O{}OX{}XO{} O", "-".repeat(19), "-".repeat(7), "-".repeat(6), "-".repeat(27));
    assert_eq!(rig.game().options().get("position"), Some(&*position));
}
