//! Minesweeper by finger, and read aloud.

use beepcade::internals::console::{
    Appearance, Description, Direction, Game, Input, Intent, Layer, Mouse, Options, Pointer, Seat,
};
use beepcade::internals::shell::Opening;
use beepcade::internals::tape::Entry;
use beepcade::internals::video::{Canvas, Colour, Framing, Point, Rect, Viewport};

use crate::golden::pin;
use crate::pictures::assert_looks_like;
use crate::support::memory::Memory;
use crate::support::rig::{Rig, game};
use crate::support::{cartridge, data, load, verified};

const EXPERT: &[(&str, &str)] = &[("width", "30"), ("height", "16"), ("mines", "99")];
const BEGINNER: &[(&str, &str)] = &[("width", "9"), ("height", "9"), ("mines", "10")];
const MISSES: [Point; 5] =
    [Point::new(9, 9), Point::new(-9, -9), Point::new(9, -9), Point::new(-9, 9), Point::new(0, 9)];

/// Without the coach's panel, which is not the game's.
pub fn pin_study(name: &str, rig: &Rig) {
    let study = Viewport::HANDHELD.study();
    let mut picture = Canvas::filled(study.width, study.height, Colour::Black);
    picture.blit(&rig.screen(), Point::new(0, -study.y));
    pin_picture(name, &picture);
}

pub fn pin_picture(name: &str, picture: &Canvas) {
    assert_looks_like(picture, &data(&format!("golden/{name}.png")));
}

fn started(options: &[(&str, &str)]) -> Rig {
    let mut rig = Rig::handheld(Memory::default(), game("mines", options, 5));
    rig.wait(3);
    rig
}

fn described(rig: &Rig) -> Description {
    rig.shell.elements().board.unwrap().describe()
}

fn framing(rig: &Rig) -> Framing {
    rig.shell.elements().board.unwrap().framing().unwrap()
}

fn area(rig: &Rig, (row, column): (usize, usize)) -> Rect {
    described(rig).rows[row][column].area
}

/// The covered cells that have a mine, or those that have none, by row and column.
fn covered(game: &dyn Game, has_mine: bool) -> Vec<(usize, usize)> {
    let state = game.state();
    let rows = |name: &str| -> Vec<Vec<u8>> {
        state[name].as_array().unwrap().iter().map(|row| row.as_str().unwrap().into()).collect()
    };
    let (view, layout) = (rows("view"), rows("layout"));
    let cells = (0..view.len()).flat_map(|row| (0..view[0].len()).map(move |column| (row, column)));
    cells.filter(|&(row, column)| view[row][column] == b'?' && (layout[row][column] == b'*') == has_mine).collect()
}

/// Pans until a cell is in view, and gives its middle.
fn reach(rig: &mut Rig, cell: (usize, usize)) -> Point {
    for _ in 0..20 {
        let (window, area) = (framing(rig).window(), area(rig, cell));
        if window.holds(area) {
            return area.centre();
        }
        rig.strokes(&[(window.centre(), window.inset(20).nearest(window.centre() + window.centre() - area.centre()))]);
    }
    panic!("{cell:?} cannot be reached");
}

fn pinch(rig: &mut Rig, from: i32, to: i32) {
    let middle = framing(rig).window().centre();
    rig.strokes(&[-1, 1].map(|way| (middle.offset(way * from, 0), middle.offset(way * to, 0))));
}

#[test]
fn an_expert_board_is_won_by_taps_that_miss_with_pinches_and_pans() {
    let mut rig = started(EXPERT);
    let (mut meant, mut next) = (Vec::new(), Some((8, 15)));
    while let Some(cell @ (row, column)) = next {
        if meant.len() % 40 == 20 {
            pinch(&mut rig, 120, 30);
            assert!(framing(&rig).window().holds(framing(&rig).board));
            pinch(&mut rig, 30, 80);
        }
        assert_eq!(framing(&rig).side, 32);
        let middle = reach(&mut rig, cell);
        rig.tap(middle + MISSES[meant.len() % 5]);
        meant.push(format!("open {column} {row}"));
        if meant.len() == 90 {
            rig.wait(40);
            pin("handheld-mines-expert", &rig);
        }
        assert_ne!(covered(rig.game(), false).first(), Some(&cell));
        next = covered(rig.game(), false).first().copied();
    }
    rig.wait(100);
    assert_eq!(rig.moves(), meant);
    assert!(framing(&rig).window().holds(framing(&rig).board));
    // Without the card of a first win.
    let mut screen = Viewport::HANDHELD.blank();
    rig.game().draw(Layer::Game(&Appearance::default()), &mut screen);
    pin_picture("handheld-mines-won", &screen);
    // On the desk, where the board is not turned, each taped press is on the cell that it opened.
    let (tape, mut presses) = (rig.tape(), Vec::new());
    let desk = verified(&tape);
    let first = desk.unit(Viewport::DESK);
    for line in tape.lines.iter() {
        if let Entry::Gesture(text) = line.entry
            && let Some(pointer @ Pointer(Mouse::Pressed(..))) = Pointer::read(text, || unreachable!())
        {
            let point = desk.pointed(Viewport::DESK, pointer) - first.corner();
            let (row, column) = ((point.y / first.width) as usize, (point.x / first.width) as usize);
            let upright = desk.pointed(Viewport::HANDHELD, pointer);
            assert!(
                presses.len() > 9 || desk.describe(Viewport::HANDHELD, None).rows[row][column].area.contains(upright)
            );
            presses.push(format!("open {column} {row}"));
        }
    }
    assert!(desk.outcome().won && presses == meant);
}

#[test]
fn a_long_press_and_the_switch_flag_and_a_slow_tap_chords() {
    let mut rig = started(BEGINNER);
    rig.tap(area(&rig, (4, 4)).centre());
    let switch =
        |flags: bool| Viewport::HANDHELD.stage().bottom_part(40).centre().offset(if flags { 80 } else { -80 }, 9);
    for (number, mine) in covered(rig.game(), true).into_iter().enumerate() {
        rig.tap(switch(number % 2 == 1));
        rig.press_for(if number % 2 == 1 { 0 } else { 40 }, area(&rig, mine).centre() + MISSES[number % 5]);
        assert_eq!(rig.moves().last().unwrap(), &format!("flag {} {}", mine.1, mine.0));
    }
    rig.wait(30);
    pin("handheld-mines-flags", &rig);
    let board = described(&rig);
    let number = board.rows.iter().flatten().find(|part| part.name.ends_with(": 1")).unwrap();
    rig.press_for(90, number.area.centre());
    assert!(rig.moves().last().unwrap().starts_with("chord"));
}

#[test]
fn a_roll_or_a_miss_beyond_the_window_is_no_move_on_either_screen() {
    for viewport in [Viewport::HANDHELD, Viewport::DESK] {
        let mut rig = Rig::on(viewport, Memory::default(), game("mines", EXPERT, 5));
        rig.wait(3);
        rig.tap(viewport.stage().centre());
        let (window, moves) = (framing(&rig).window(), rig.moves());
        assert_eq!((framing(&rig).side, moves.len()), (32, 1));
        for (x, y) in [(11, 0), (0, -18), (-14, 14)] {
            rig.strokes(&[(window.centre().offset(90, 90), window.centre().offset(90 + x, 90 + y))]);
        }
        // The face is above the window's middle.
        rig.tap(Point::new(window.centre().x, window.y - 9));
        rig.wait(3);
        assert!(rig.moves() == moves && rig.game().clock().started.is_some());
        if viewport == Viewport::DESK {
            pin("handheld-mines-sideways", &rig);
        }
    }
}

#[test]
fn a_tip_comes_into_view_with_the_odds_on_their_cells() {
    let mut rig = started(EXPERT);
    rig.tap(area(&rig, (8, 15)).centre());
    reach(&mut rig, (0, 0));
    rig.keys("t");
    rig.consent();
    rig.wait(40);
    let board = described(&rig);
    let lit = board.rows.iter().flatten().find(|part| part.name.contains(", lit")).unwrap();
    assert!(framing(&rig).window().holds(lit.area) && board.whole.starts_with("row "));
    rig.keys("o");
    rig.wait(10);
    pin("handheld-mines-tip", &rig);
}

#[test]
fn a_loss_the_largest_board_and_the_study() {
    let store = Memory::default();
    store.contents().put("settings.toml", "[preferences.mines]\nspeed-figures = 'true'");
    let mut rig = Rig::handheld(store, game("mines", &[("width", "78"), ("height", "45"), ("mines", "400")], 2));
    rig.wait(3);
    rig.tap(area(&rig, (22, 39)).centre());
    let mine = covered(rig.game(), true)[200];
    let middle = reach(&mut rig, mine);
    rig.tap(middle);
    rig.wait(100);
    assert!(rig.game().news(Viewport::HANDHELD).ends_with("Game over."));
    pin("handheld-mines-lost", &rig);
    let mut rig = Rig::handheld(Memory::default(), Opening::Tape(load(&data("reference/mines-slips.tape"))));
    rig.keys("r");
    rig.wait(30);
    rig.keys("Down");
    pin_study("handheld-mines-study", &rig);
}

/// As a screen reader's input reaches a game.
pub fn obey(game: &mut dyn Game, input: Input) {
    for intent in game.input(input, Viewport::HANDHELD) {
        match intent {
            Intent::Play(played) => game.play(&played, &mut None).unwrap(),
            Intent::Gesture(gesture) => game.gesture(&gesture, &mut None),
            _ => {}
        }
    }
}

#[test]
fn a_turned_board_is_won_by_its_own_rows_and_tells_no_mine() {
    let options = Options::of(&[("width", "12"), ("height", "7"), ("mines", "12")]);
    let mut game = cartridge("mines").start(&options, 3).unwrap();
    assert!(game.input(Input::Choose(7, 0), Viewport::HANDHELD).is_empty());
    obey(&mut *game, Input::Visit(3, 4));
    obey(&mut *game, Input::Step(Direction::Down, Seat::First));
    obey(&mut *game, Input::Step(Direction::Right, Seat::First));
    assert_eq!(game.cursor(Viewport::HANDHELD), Some((2, 5)));
    obey(&mut *game, Input::Choose(2, 5));
    let name = |game: &dyn Game, (row, column): (usize, usize)| {
        game.describe(Viewport::HANDHELD, None).rows[row][column].name.to_string()
    };
    let action = |name: &str| {
        let mut actions = game.ruleset().keys.iter().flat_map(|prompt| prompt.actions());
        Input::Do(*actions.find(|action| action.name == name).unwrap())
    };
    let (flag, switch, mines) = (action("flag"), action("flag-mode"), covered(&*game, true));
    for &(row, column) in &mines {
        assert_eq!(name(&*game, (row, column)), format!("row {}, column {}: covered", row + 1, column + 1));
    }
    for input in [Input::Visit(mines[0].0, mines[0].1), flag, switch, Input::Choose(mines[1].0, mines[1].1), switch] {
        obey(&mut *game, input);
    }
    assert!(mines[..2].iter().all(|&mine| name(&*game, mine).ends_with(": flag")));
    while let Some(&(row, column)) = covered(&*game, false).first() {
        let before = game.news(Viewport::DESK).to_string();
        obey(&mut *game, Input::Choose(row, column));
        assert_ne!(game.news(Viewport::DESK).to_string(), before);
    }
    assert!(game.news(Viewport::DESK).contains("Game clear"));
}

#[test]
fn the_tips_of_a_turned_board_name_no_direction() {
    let (mut rig, mut is_ring_seen) = (started(EXPERT), false);
    rig.tap(area(&rig, (8, 15)).centre());
    while !is_ring_seen {
        loop {
            rig.keys("t");
            rig.consent();
            let words = rig.message();
            assert!(
                ["left", "right", "upper", "lower"].iter().all(|way| !words.contains(&format!("he {way} "))),
                "{words}"
            );
            if !is_ring_seen && (1..=8).any(|number| words.contains(&format!("ringed {number}"))) {
                is_ring_seen = true;
                assert!(described(&rig).whole.contains(", ringed."));
                pin("handheld-mines-ringed", &rig);
            }
            if !rig.has_prompt("more") {
                break;
            }
        }
        let better = rig.game().marks().better.clone().expect("the game ended before a pair of equal numbers");
        let place: Vec<usize> = better.split(' ').flat_map(str::parse).collect();
        let middle = reach(&mut rig, (place[1], place[0]));
        rig.tap(middle);
    }
}
