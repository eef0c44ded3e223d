//! Klondike by finger, and read aloud.

use beepcade::internals::console::{
    Action, Appearance, Description, Grip, Input, Layer, Marks, Options, Phase, Pointer, Study,
};
use beepcade::internals::shell::Opening;
use beepcade::internals::tape::Entry;
use beepcade::internals::video::{Point, Rect, Viewport};

use super::mines::{obey, pin_picture};
use crate::golden::pin;
use crate::support::memory::Memory;
use crate::support::rig::{Rig, game};
use crate::support::{cartridge, data, load, moves, verified};

/// The run in column 1 fits column 2 from its 9, and the ace can go home.
const RUNS: &str =
    "KS QH JC TD 9S 8H 7C / 2C | TH / 3C 4C | AC / 5C | 6C / 8C 9C TC | QC / KC TS JS QS | KH / 9H JH JD QD | KD / -";

fn dealt(options: &[(&str, &str)], seed: u64) -> Rig {
    playing(Options::of(options), seed)
}

fn playing(options: Options, seed: u64) -> Rig {
    let opening = Opening::Game { cartridge: cartridge("klondike"), options, seed: Some(seed) };
    let mut rig = Rig::handheld(Memory::default(), opening);
    rig.wait(30);
    rig
}

fn described(rig: &Rig) -> Description {
    rig.shell.elements().board.unwrap().describe()
}

fn area(rig: &Rig, words: &str) -> Rect {
    described(rig).rows.iter().flatten().find(|part| part.name.contains(words)).expect(words).area
}

/// "7H" in words.
fn name(card: &str) -> String {
    let ranks = [("A", "ace"), ("T", "10"), ("J", "jack"), ("Q", "queen"), ("K", "king")];
    let rank =
        ranks.iter().find(|(letter, _)| card[..1].eq_ignore_ascii_case(letter)).map_or(&card[..1], |rank| rank.1);
    let suit =
        ["clubs", "diamonds", "hearts", "spades"].into_iter().find(|suit| suit[..1].eq_ignore_ascii_case(&card[1..]));
    format!("{rank} of {}", suit.unwrap())
}

/// The parts that a move goes from and to, by row and column. A draw has only the stock.
fn ends(board: &Description, played: &str) -> Vec<(usize, usize)> {
    let ["move", card, to] = played.split(' ').collect::<Vec<_>>()[..] else { return vec![(0, 0)] };
    let find = |words: &str| {
        let in_row = |row: usize| Some((row, board.rows[row].iter().position(|part| part.name.contains(words))?));
        (0..board.rows.len()).find_map(in_row).expect(words)
    };
    let card = name(card);
    let home = || find(&format!("home of {}", card.rsplit(' ').next().unwrap()));
    vec![find(&format!(": {card}")), to.parse().map_or_else(|_| home(), |row: usize| (row, board.rows[row].len() - 1))]
}

/// The options, the seed and the moves of a game that is won.
fn won_game() -> (Options, u64, Vec<String>) {
    let tape = load(&data("reference/klondike-won.tape"));
    // The tape ends with an undo that is refused.
    (verified(&tape).options(), tape.header.seed, moves(&tape).into_iter().filter(|played| played != "undo").collect())
}

#[test]
fn a_game_is_won_by_taps_and_drags_that_miss_and_its_tape_plays_on_the_desk() {
    let (options, seed, line) = won_game();
    let mut rig = playing(options, seed);
    let misses = [(9, 9), (-9, -9), (9, -9), (-9, 9), (0, 9)].map(|(x, y)| Point::new(x, y));
    let draw = rig.buttons()[0].1;
    for (number, played) in line.iter().enumerate() {
        rig.wait(30);
        // The finish plays by itself.
        if rig.game().outcome().moves as usize > number {
            break;
        }
        assert_eq!((&*rig.buttons()[0].0.meaning, rig.buttons()[0].1), ("draw", draw));
        let board = described(&rig);
        let aim = |(row, column): (usize, usize)| board.rows[row][column].area.centre() + misses[(number + row) % 5];
        match (&ends(&board, played)[..], number % 3) {
            ([_], 0) => rig.tap(draw.centre() + misses[number % 5]),
            (&[from, to], 0) => rig.strokes(&[(aim(from), aim(to))]),
            (parts, slow) => parts.iter().for_each(|&part| rig.press_for(40 * (slow as u32 - 1), aim(part))),
        }
        assert_eq!(rig.moves().last(), Some(played), "move {number}");
        if number == 70 {
            rig.wait(30);
            pin("handheld-klondike-under-way", &rig);
        }
    }
    rig.wait_until("the end", |rig| rig.game().is_settled());
    pin("handheld-klondike-won", &rig);
    assert!(verified(&rig.tape()).outcome().won);
}

#[test]
fn a_miss_by_a_strip_leads_to_the_move_that_was_meant() {
    for missed in ["10 of diamonds", "9 of spades", "8 of hearts"] {
        for way in ["taps", "drag"] {
            let mut rig = dealt(&[("table", RUNS)], 1);
            let (from, to) = (area(&rig, missed).centre(), area(&rig, "10 of hearts").centre());
            if way == "drag" {
                rig.strokes(&[(from, to)]);
            } else {
                rig.tap(from);
                rig.tap(to);
            }
            assert_eq!(rig.moves(), ["move 9s 2"], "{missed} by {way}");
        }
    }
    let mut rig = dealt(&[("table", RUNS)], 1);
    let card = area(&rig, "10 of diamonds").centre();
    rig.tap(card);
    rig.tap(card.offset(0, -30));
    assert_eq!(rig.moves(), ["move 9s 2"], "by a double tap");
}

#[test]
fn a_press_that_rolls_is_no_move_on_either_screen() {
    for viewport in [Viewport::HANDHELD, Viewport::DESK] {
        let mut rig = Rig::on(viewport, Memory::default(), game("klondike", &[("table", RUNS)], 1));
        rig.wait(30);
        let [nine, ten, ace] = ["9 of spades", "10 of hearts", "ace of clubs"].map(|card| area(&rig, card).centre());
        let rolls = [(11, 0), (18, 0), (-18, 0), (18, -18), (0, -18), (0, 14)];
        for (from, (x, y)) in [nine, ace].into_iter().flat_map(|from| rolls.map(|roll| (from, roll))) {
            assert_eq!(rig.game().grip(viewport, from), Grip::Drag);
            rig.strokes(&[(from, from.offset(x, y))]);
        }
        assert_eq!(rig.game().grip(viewport, area(&rig, "stock").centre()), Grip::Tap);
        // Nor does it put down the card that is in the hand.
        rig.tap(nine);
        rig.strokes(&[(ten, ten.offset(0, 14))]);
        assert!(rig.moves().is_empty(), "{:?}", rig.moves());
        rig.tap(ten);
        assert_eq!(rig.moves(), ["move 9s 2"]);
    }
}

#[test]
fn a_drag_that_is_taped_by_finger_holds_the_same_card_on_the_desk() {
    let mut rig = dealt(&[("draw", "3")], 7);
    rig.tap(area(&rig, "stock").centre());
    rig.wait(30);
    let (from, to) = (area(&rig, "queen of hearts").centre(), area(&rig, "king of clubs").centre());
    rig.touch(0, Phase::Down, from);
    rig.touch(0, Phase::Moved, to.offset(0, 90));
    rig.wait(2);
    pin("handheld-klondike-drag", &rig);
    rig.touch(0, Phase::Up, to);
    assert_eq!(rig.moves(), ["draw", "move qh 4"]);
    let (tape, desk) = (rig.tape(), cartridge("klondike").start(&rig.game().options(), 7).unwrap());
    let gestures =
        tape.lines.iter().filter_map(|line| if let Entry::Gesture(text) = line.entry { Some(text) } else { None });
    let pointers = gestures.filter_map(|text| Pointer::read(text, || unreachable!()));
    let points: Vec<Point> = pointers.map(|pointer| desk.pointed(Viewport::DESK, pointer)).collect();
    let rows = desk.describe(Viewport::DESK, None).rows;
    for row in [0, 2, 4] {
        assert!(points.iter().any(|&point| rows[row][0].area.contains(point)), "{row}: {points:?}");
    }
}

#[test]
fn a_dead_end_leaves_draw_where_it_was() {
    let tape = load(&data("faults/klondike-vegas-wasted-pass.tape"));
    let mut rig = playing(verified(&tape).options(), tape.header.seed);
    let places = |rig: &Rig| rig.buttons().into_iter().map(|(_, area)| area).collect::<Vec<_>>();
    let before = places(&rig);
    for played in moves(&tape) {
        rig.wait(30);
        let board = described(&rig);
        for (row, column) in ends(&board, &played) {
            rig.tap(board.rows[row][column].area.centre());
        }
    }
    rig.wait(40);
    assert!(rig.offers("new deal") && &*rig.buttons()[0].0.meaning == "draw");
    assert_eq!(places(&rig), before);
    pin("handheld-klondike-dead-end", &rig);
}

#[test]
fn a_game_is_won_by_names_alone_and_no_hidden_card_is_told() {
    let (options, seed, line) = won_game();
    let mut game = cartridge("klondike").start(&options, seed).unwrap();
    for (row, column) in [(0, 6), (1, 1), (8, 0), (usize::MAX, usize::MAX)] {
        assert!(game.input(Input::Choose(row, column), Viewport::DESK).is_empty());
    }
    assert!(game.describe(Viewport::DESK, None).rows[7][0].name.ends_with(", on 6 face down"));
    for played in &line {
        let (board, state) = (game.describe(Viewport::HANDHELD, None), game.state());
        let in_columns = state["columns"].as_array().unwrap().iter().flat_map(|column| column.as_array().unwrap());
        for card in in_columns.map(|card| card.as_str().unwrap()) {
            assert_eq!(board.whole.contains(&format!(" {}", name(card))), card == card.to_uppercase(), "{card}");
        }
        for (row, column) in ends(&board, played) {
            let before = game.news(Viewport::HANDHELD).to_string();
            obey(&mut *game, Input::Visit(row, column));
            assert_eq!(game.cursor(Viewport::HANDHELD), Some((row, column)));
            obey(&mut *game, Input::Choose(row, column));
            assert_ne!(game.news(Viewport::HANDHELD).to_string(), before);
        }
        if game.outcome().moves == 1 {
            let mut undone = game.snapshot();
            obey(&mut *undone, Input::Do(Action::UNDO));
            assert_eq!(&*undone.news(Viewport::DESK), "Move 1 is taken back.");
        }
    }
    assert!(game.outcome().won && game.news(Viewport::DESK).ends_with("You win!"));
}

#[test]
fn a_tip_the_gauge_and_the_study() {
    let mut rig = dealt(&[("table", RUNS)], 1);
    rig.keys("t");
    rig.consent();
    rig.keys("o");
    rig.wait(30);
    assert!(described(&rig).whole.starts_with("The arrow: Send the ace of clubs home."), "{}", described(&rig).whole);
    pin("handheld-klondike-tip", &rig);
    let mut rig = Rig::handheld(Memory::default(), Opening::Tape(load(&data("reference/klondike-vegas-draw-3.tape"))));
    rig.keys("r");
    rig.wait(30);
    super::mines::pin_study("handheld-klondike-study", &rig);
}

#[test]
fn the_tallest_column_and_a_full_tray_fit_and_are_read_out() {
    let table = "KH / - / 2S | QC / - / 3H | JS / - / 2D 3C 4D 5C 6D 7C | KS QH JC TD 9S 8H 7S 6H 5S 4H 3S 2H AS / \
                 KC KD QD QS JD JH TC TH TS 9C 9D 9H 8C 8D 8S 7D 7H 6C 6S 5D 5H 4C 4S 3D";
    let mut game = cartridge("klondike").start(&Options::of(&[("draw", "3"), ("table", table)]), 1).unwrap();
    for _ in 0..12 {
        game.play("draw", &mut None).unwrap();
    }
    let (appearance, mut screen) =
        (&Appearance { reduced_motion: true, ..Appearance::default() }, Viewport::HANDHELD.blank());
    let marks = &Marks { lit: vec![22], played: Some("draw".into()), ..Marks::advising("move as f") };
    let study = Study { appearance, marks, followed: &[] };
    game.draw(Layer::Study(&study), &mut screen);
    pin_picture("handheld-klondike-tallest-study", &screen);
    let whole = game.describe(Viewport::HANDHELD, Some(&study)).whole;
    assert!(
        whole.contains("as far as seen: king of clubs, king of diamonds, ")
            && whole.contains("4 of spades, 3 of diamonds.")
    );
    for gesture in ["drill", "prefer left-handed true"] {
        game.gesture(gesture, &mut None);
    }
    game.draw(Layer::Game(appearance), &mut screen);
    pin_picture("handheld-klondike-tallest-drill", &screen);
}
