//! The corners of the rules, each as a short tape.

use beepcade::internals::console::{Direction, Options, Rules, Status};
use beepcade::internals::games::snake::advisor::Pilot;
use beepcade::internals::games::snake::rules::{Event, Ground, Snake, Turn, arcade};
use beepcade::internals::tape;
use serde_json::{Value, json};

use crate::support::{data, load, parse, verified};

/// The state, the status and the number of refusals after these lines, which are joined by `;`.
fn after(lines: &str) -> (Value, Status, usize) {
    let tape = parse(&format!("beepcade 1\ngame {}\n", lines.replace(';', "\n")));
    let verdict = tape::verify(&tape, tape.last_frame(), |_, _| {});
    (verdict.game.state(), verdict.game.status(), verdict.refused)
}

#[test]
fn a_fast_double_turn_is_kept_and_a_third_is_dropped() {
    let (state, _, refused) = after("snake;0 right;0 up;0 left;35 end");
    assert_eq!((&state["body"], refused), (&json!([[41, 10], [41, 11], [41, 12]]), 0));
}

#[test]
fn the_snake_may_follow_its_tail_unless_it_is_growing() {
    // Step 25 makes it four long, just a ring of 2×2, and step 50 finds the tail standing still.
    let turns: String = (0..60).map(|step| format!(";{step} {}", ["right", "up", "left", "down"][step % 4])).collect();
    let tape = parse(&format!("beepcade 1\ngame snake\nperiod 1{}\n", turns.replace(';', "\n")));
    let at = |frame| tape::verify(&tape, frame, |_, _| {}).game;
    assert_eq!((at(48).status(), at(48).state()["body"].as_array().unwrap().len()), (Status::Playing, 4));
    assert_eq!(at(49).status(), Status::Lost);
}

#[test]
fn food_takes_the_last_free_cell_and_eating_it_fills_the_field() {
    let tape = load(&data("reference/snake-simple-full-field.tape"));
    let states = (0..=tape.last_frame()).map(|frame| tape::verify(&tape, frame, |_, _| {}).game.state());
    let last_but_one = states.into_iter().find(|state| state["body"].as_array().unwrap().len() == 15).unwrap();
    let food = &last_but_one["food"];
    assert!(food.as_array().unwrap().len() == 1 && !last_but_one["body"].as_array().unwrap().contains(&food[0]));
    let end = verified(&tape);
    assert_eq!((end.status(), &end.state()["food"]), (Status::Won, &json!([])));
}

#[test]
fn arcade_has_stars_droppings_a_rising_pace_and_only_food_that_can_be_reached() {
    for maze in arcade::MAZES {
        let mut game = Snake::new(&Options::of(&[("mode", "arcade"), ("maze", maze)]), 3).unwrap();
        let (mut pilot, mut stars, mut has_seen_dropping) = (Pilot::default(), 0, false);
        while game.sight().steps < 700 {
            let before = game.sight().clone();
            game.play(&Turn(pilot.steer(&before))).unwrap();
            let Some(Event::Stepped(step)) = std::iter::repeat_with(|| game.tick()).flatten().next() else { panic!() };
            let (sight, reachable) = (game.sight(), game.sight().field.reachable(game.sight().head()));
            assert!(sight.field.holding(Ground::Food).all(|food| reachable[sight.field.index(food).unwrap()]));
            assert_eq!(sight.status, Status::Playing);
            stars += u32::from(step.met == Ground::Special && sight.score == before.score + 500);
            has_seen_dropping |= !sight.droppings.is_empty();
        }
        assert!(stars > 0 && has_seen_dropping && game.period() < 8, "{maze}");
    }
}

#[test]
fn a_dropping_is_fatal_and_shuts_off_what_lies_behind_it() {
    let mut sight = Snake::new(&Options::of(&[("mode", "arcade")]), 0).unwrap().sight().clone();
    let corner = sight.field.cell(0);
    for direction in [Direction::Right, Direction::Down] {
        sight.field.set(sight.field.beside(corner, direction), Ground::Dropping);
    }
    assert!(!sight.field.reachable(sight.head())[0]);
    sight.field.set(sight.field.beside(sight.head(), Direction::Right), Ground::Dropping);
    assert_eq!((sight.step(Direction::Right).met, sight.status), (Ground::Dropping, Status::Lost));
}

#[test]
fn a_no_guess_board_takes_no_open_before_its_lay() {
    let (state, status, refused) =
        after("mines;width 3;height 1;mines 1;no-guess true;0 open 0 0;1 lay ..*;1 open 0 0");
    assert_eq!((&state["view"], status, refused), (&json!(["01?"]), Status::Won, 1));
}

#[test]
fn reversi_passes_at_the_start_and_undoes_its_end() {
    let start = format!("reversi;position OX{} X", "-".repeat(62));
    assert_eq!(after(&start).0["turn"], "white");
    assert_eq!(after(&format!("{start};0 place c1")).1, Status::Over);
    let (state, status, refused) = after(&format!("{start};0 place c1;1 redo;2 undo;3 undo"));
    assert_eq!((&state["turn"], status, refused), (&json!("white"), Status::Playing, 2));
}

#[test]
fn vegas_allows_two_turnovers_in_draw_3_and_undo_gives_one_back() {
    let draws = |count| format!("klondike;draw 3;scoring vegas{}", ";0 draw".repeat(count));
    assert_eq!([after(&draws(26)).2, after(&draws(27)).2], [0, 1]);
    assert_eq!(after(&format!("{}{};2 draw", draws(26), ";1 undo".repeat(9))).2, 0);
}
