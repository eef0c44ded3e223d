//! The rules of Snake's mazes, their reader and their planner.

mod coach;

use beepcade::internals::console::{
    Advisors, Answer, Budget, Cancel, Direction, Intent, Layer, Options, Question, Rng, Rules,
};
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::games::snake::maze::planner::{Wish, plan};
use beepcade::internals::games::snake::rules::maze::world::{Ending, World};
use beepcade::internals::games::snake::rules::maze::{Maze, read_drawing};

use super::{cartridge, picture, start, wait};

fn maze(layout: &str) -> Maze {
    Maze::new(&Options::of(&[("layout", layout)]), 0).unwrap()
}

/// A letter for each step: the first of a direction, or a dot for no turn.
fn walk(layout: &str, steps: &str) -> World {
    let mut world = maze(layout).world;
    for letter in steps.chars() {
        assert_eq!(world.ending, None, "{layout} {steps}");
        world.step(Direction::ALL.into_iter().find(|way| way.to_string().starts_with(letter)));
    }
    world
}

#[test]
fn each_kind_of_cell_does_what_the_manual_says() {
    use Ending::{Body, Rival, Spikes, Stuck, Wall, Water, Won};
    for (layout, steps, head, ending) in [
        ("o@.#./...../....a", "..", [3, 0], Some(Wall)),
        ("o@w../...../....a", ".", [2, 0], Some(Water)),
        ("o@%../...../....a", "...", [1, 0], None),
        ("o@.../.%.../....a", "d", [2, 0], None),
        ("..%../o@.%./..%.a", ".", [2, 1], Some(Stuck)),
        ("o@.../...../....a", "....u", [0, 2], None),
        ("o@ae./...../.....", "..", [3, 0], Some(Won)),
        ("o@ea./...../.....", "..", [3, 0], None),
        ("o@.a./...../.....", "..", [3, 0], Some(Won)),
        ("o@kdd/...../....a", "...", [3, 0], None),
        ("o@==./...../....a", ".dd", [4, 0], None),
        ("o@=%./...../....a", "..d", [2, 1], None),
        ("o@v../...../....a", ".u", [2, 1], None),
        ("o@<../...../....a", "..", [1, 0], None),
        ("o@1../...../1...a", "..", [1, 2], None),
        ("ooo@1./....../.1...a", ".urdl", [4, 0], None),
        ("oooo@1./......./.1....a", ".urdl", [5, 0], Some(Body)),
        ("o@b../...../....a", ".drul", [2, 0], Some(Water)),
        ("o@x../...../....a", ".", [2, 0], Some(Spikes)),
        ("o@+../...../....a", ".", [2, 0], None),
        ("o@%../.x.../....a", "......d", [1, 1], Some(Spikes)),
        ("o@%../.x.../....a", ".......d", [1, 1], None),
        ("o@%../.+.../....a", ".......d", [1, 1], None),
        ("o@%../.+.../....a", "........d", [1, 1], Some(Spikes)),
        ("ooo@../....../.....a", "dlu", [2, 0], None),
        ("oooo@./....../.....a", "dlu", [3, 0], Some(Body)),
        ("o@s../..r../....a", ".", [2, 0], Some(Rival)),
    ] {
        let world = walk(layout, steps);
        assert_eq!(([world.snake.head().x, world.snake.head().y], world.ending), (head, ending), "{layout} {steps}");
    }
}

#[test]
fn apples_bumps_and_turns_are_counted() {
    let world = walk("o@a*.%/....../....../....%./.....a", "......d....");
    assert_eq!((world.apples, world.stars, world.bumps, world.turns, world.snake.body.len()), (1, 1, 2, 1, 4));
}

#[test]
fn mud_is_slow_and_ice_is_fast_and_holds_a_turn_back() {
    let mut game = start("snake", &[("mode", "maze"), ("period", "12"), ("layout", "o@~==.../......../.......a")], 0);
    let mut steps = Vec::new();
    for frame in 1..=72 {
        if frame == 40 {
            game.play("down", &mut None).unwrap();
        }
        let before = game.outcome().steps;
        game.tick(&mut None);
        steps.extend((game.outcome().steps != before).then_some(frame));
    }
    assert_eq!(steps, [12, 36, 44, 52, 64]);
    assert_eq!(game.state()["body"][0], serde_json::json!([5, 1]));
}

#[test]
fn a_rival_turns_right_at_walls_goes_for_stars_and_never_cuts_in() {
    let head = |world: &World| [world.rivals[0].head().x, world.rivals[0].head().y];
    assert_eq!(head(&walk("o@%a../....../sr.#../....../......", "....")), [2, 3]);
    let robbed = walk("o@%a%%/.%..../.sr.../....../..*...", "....");
    assert_eq!((head(&robbed), robbed.stars), ([2, 4], 0));
    assert!(!robbed.board.tiles.iter().any(|tile| tile.sign() == '*'));
    assert_eq!(head(&walk("....s.a/....r../o@...../.......", "..")), [3, 1]);
}

#[test]
fn a_bad_drawing_is_refused_with_its_row_and_cause() {
    let tall = ["o@a"; 16].join("/");
    for (layout, row, cause) in [
        ("", Some(1), "3 to 15 rows, not 1"),
        (&tall, Some(16), "3 to 15 rows, not 16"),
        ("o@/a./..", Some(1), "3 to 26 cells wide, not 2"),
        ("o@a/..../...", Some(2), "4 wide, but the first is 3"),
        ("o@a/.../.é.", Some(3), "'é' is none of a maze's signs"),
        ("..a/.../...", None, "no @"),
        ("o@a./..../.@o./....", Some(3), "only one @"),
        ("..a/.@./...", Some(2), "column 2 needs 'o'"),
        ("a.../o@o./....", Some(2), "forks in column 2"),
        ("o@a./..../..s.", Some(3), "column 3 is joined to no head"),
        ("o@a/.2./...", Some(2), "portal 2 needs exactly two ends, not 1"),
        ("o@./.*./...", None, "needs an apple"),
        ("o@a......./r.r.r.r.r./s.s.s.s.s.", Some(2), "at most 4 rivals"),
    ] {
        let error = read_drawing(&layout.split('/').collect::<Vec<_>>()).err().unwrap();
        assert!(error.line == row && error.cause.contains(cause), "{layout}: {error}");
        let bad = Maze::new(&Options::of(&[("layout", layout)]), 0).unwrap_err();
        assert!(bad.name == "layout" && bad.problem.contains(cause), "{bad}");
    }
}

#[test]
fn any_drawing_is_refused_or_can_be_played_and_drawn() {
    let (signs, mut rng, mut played): (Vec<char>, _, _) =
        ("....#%wb~=^v<>x+11dka*eEors@/ é".chars().collect(), Rng::new(3), 0);
    for round in 0..3000 {
        let mut layout: Vec<char> = "oo@..a/.1..../..rs.1/*...e.".chars().collect();
        for _ in 0..=rng.below(8) {
            let place = rng.below(layout.len());
            layout[place] = signs[rng.below(signs.len())];
        }
        let look = ["garden", "desert", "castle", "snow", "cave"][round % 5];
        let options =
            Options::of(&[("mode", "maze"), ("period", "1"), ("look", look), ("layout", &String::from_iter(layout))]);
        let Ok(mut game) = cartridge("snake").start(&options, 0) else { continue };
        played += 1;
        for step in 0..40 {
            _ = game.play(&Direction::ALL[rng.below(4)].to_string(), &mut None);
            wait(&mut *game, 1);
            if step % 13 == 0 {
                picture(&*game, false);
            }
        }
    }
    assert!(played > 200, "{played}");
}

#[test]
fn the_maze_of_a_seed_is_won_with_every_star_by_its_plan() {
    let (wish, cancel) = (Wish { stars: 3, turn_cost: 3, may_bump: true, breadth: 150 }, Cancel::default());
    for seed in 0..40 {
        let mut world = Maze::new(&Options::default(), seed).unwrap().world;
        for turn in plan(&world, wish, &mut Budget::new(u64::MAX, &cancel)).unwrap_or_else(|| panic!("seed {seed}")) {
            world.step(turn);
        }
        assert_eq!((world.ending, world.apples, world.stars), (Some(Ending::Won), 6, 3));
    }
    let walled_in = maze("######/#o@.##/#..##a/######").world;
    assert_eq!(plan(&walled_in, Wish { stars: 0, ..wish }, &mut Budget::new(u64::MAX, &cancel)), None);
}

#[test]
fn a_tip_starts_with_the_turn_that_is_queued() {
    let tip = |turn: &str| {
        let mut game = start("snake", &[("mode", "maze"), ("layout", "#####/#o@.#/#.a.#/#####")], 0);
        game.play(turn, &mut None).unwrap();
        let mut gestures = Vec::new();
        Advisors::new(CARTRIDGES).answer(game.query(Question::hint(0)), &Cancel::default(), &mut |answer| {
            let Answer::Tip(steps) = answer else { panic!("no tip") };
            for intent in steps.into_iter().flatten() {
                if let Intent::Gesture(gesture) = intent {
                    gestures.push(gesture);
                }
            }
        });
        gestures
    };
    assert_eq!(tip("down"), ["tip 12 -", "tell snake-maze-tip"]);
    assert_eq!(tip("up"), ["tip - -", "tell snake-maze-no-way"]);
}

#[test]
fn a_ghost_shows_on_bare_ground_and_never_on_the_snake() {
    for look in ["garden", "desert", "castle", "snow"] {
        let game =
            start("snake", &[("mode", "maze"), ("look", look), ("layout", "oo@......./........../.........a")], 0);
        let (mut ghost, alone) = (game.snapshot(), picture(&*game, true));
        for is_seen in [false, true] {
            let mut screen = alone.clone();
            ghost.draw(Layer::Ghost, &mut screen);
            assert_eq!(screen != alone, is_seen, "{look}");
            wait(&mut *ghost, 50);
        }
    }
}
