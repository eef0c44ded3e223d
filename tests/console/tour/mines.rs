//! Minesweeper's stages, and what its screen gives away.

use beepcade::internals::console::{Cancel, Game, Intent, Layer, Over, Rules, Status};
use beepcade::internals::games::mines::Gesture;
use beepcade::internals::games::mines::advisor::odds;
use beepcade::internals::games::mines::rules::{Mines, Move};
use beepcade::internals::tour::Stage;
use beepcade::internals::video::{Canvas, Viewport};

use super::reasoning::Skill::{self, *};
use super::reasoning::{Known, Mind};
use super::{cartridge, picture, start, tour, wait};

/// With the cell to start on.
fn board(stage: &Stage) -> (Mines, usize) {
    let Some(Intent::Gesture(gesture)) = stage.invitation.opening().pop() else { panic!("no start") };
    let Ok(Gesture::Start(start)) = gesture.parse() else { panic!("no start") };
    (stage.invitation.end().position().open().unwrap(), start)
}

fn is_cleared_by(stage: &Stage, skills: &[Skill]) -> bool {
    let (game, start) = board(stage);
    let mut mind = Mind::new(game.grid.width, game.layout().unwrap().mines.clone());
    mind.open(start);
    while !mind.is_cleared() && mind.think(skills).is_some() {
        for cell in mind.cells(Known::Safe) {
            mind.open(cell);
        }
    }
    mind.is_cleared()
}

#[test]
fn the_solver_clears_every_stage_without_a_guess() {
    for (id, stage, _) in tour("mines") {
        let (mut game, start) = board(&stage);
        let (grid, mut safe) = (game.grid, vec![start]);
        while !safe.is_empty() {
            for cell in safe {
                _ = game.play(&Move::at(Move::Open, grid, cell));
            }
            let odds = odds(&game.position(), &Cancel::default()).unwrap();
            safe = (0..grid.cells()).filter(|&cell| odds.chance(cell) == Some(0.0)).collect();
        }
        assert_eq!(game.status(), Status::Won, "{id}");
    }
}

#[test]
fn each_board_needs_its_pattern_and_nothing_harder() {
    let up_to = |hardest: Skill| Skill::ALL.into_iter().filter(|&skill| skill <= hardest).collect::<Vec<_>>();
    for (id, stage, _) in tour("mines") {
        let skills = match id {
            "first-dig" | "corners" | "flags" | "twos" | "chord" | "beginner" | "thrift" | "sprint" => up_to(OneNumber),
            "one-one" | "corridor" | "no-flags" => up_to(OneOne),
            "one-two" => vec![OneNumber, OneOne, OneTwo],
            "one-two-one" => up_to(OneTwoOne),
            // Its ends are a 1-2 each, which would be the hardest thing that it needs otherwise.
            "one-two-two-one" => vec![OneNumber, OneTwoTwoOne],
            "disguise" | "butterfly" | "crowd" | "bare-hands" | "intermediate" | "every-click" => up_to(Pair),
            "chain" | "expert" => up_to(Chain),
            "count" | "no-luck" => up_to(MineCount),
            _ => panic!("say what {id} needs"),
        };
        assert!(is_cleared_by(&stage, &skills), "{id} needs more");
        assert!(!is_cleared_by(&stage, &skills[..skills.len() - 1]), "{id} needs less");
    }
}

#[test]
fn a_drawing_opens_as_a_restart_does_and_a_bad_one_names_its_row() {
    let spelled = |intents: Vec<Intent>| serde_json::to_string(&intents).unwrap();
    for (id, stage, proof) in tour("mines") {
        assert_eq!(spelled(proof.end().opening()), spelled(stage.invitation.opening()), "{id}");
    }
    let (read, wide) = (cartridge("mines").manifest.starts.read_drawing.unwrap(), ".".repeat(79));
    for (rows, row, cause) in [
        (&[][..], Some(1), "0x0"),
        (&[&*wide], Some(1), "79x1"),
        (&["s"; 46], Some(46), "1x46"),
        (&["s.", "..."], Some(2), "has 3 cells"),
        (&["s.", "..", "*é"], Some(3), "'é' is not"),
        (&["s.", ".S"], Some(2), "only one cell"),
        (&["*."], None, "no s"),
    ] {
        let error = read(rows).err().unwrap();
        assert!(error.line == row && error.cause.contains(cause), "{rows:?}: {error}");
    }
}

fn after(moves: &[&str]) -> Box<dyn Game> {
    let mut game = start("mines", &[("width", "7"), ("height", "4"), ("mines", "3")], 0);
    for played in ["lay ......*/......./......*/......*"].iter().chain(moves) {
        game.play(played, &mut None).unwrap();
    }
    game
}

#[test]
fn floods_blasts_and_wins_move_and_come_to_rest_where_reduced_motion_starts() {
    for (moves, frames) in [(&["open 0 0"][..], 31), (&["open 0 0", "open 6 0"], 75), (&["open 0 0", "open 6 1"], 75)] {
        let mut game = after(moves);
        let still = picture(&*game, true);
        wait(&mut *game, 12);
        assert!(picture(&*game, false) != still, "{moves:?}");
        wait(&mut *game, frames - 12);
        assert!(picture(&*game, false) == still, "{moves:?}");
    }
}

#[test]
fn a_ghost_draws_nothing() {
    let (game, mut screen) = (after(&["open 0 0"]), Canvas::screen());
    game.draw(Layer::Ghost, &mut screen);
    assert!(screen == Canvas::screen());
    assert_eq!(game.progress().map(String::from).as_deref(), Some("1 cell left"));
}

#[test]
fn the_top_row_has_the_counters_only_when_speed_figures_take_the_toolbar() {
    let readings = |game: &dyn Game| game.top_row(Over::Game, Viewport::DESK).readings.len();
    let mut game = after(&["open 0 0", "open 6 1"]);
    assert_eq!(readings(&*game), 1);
    game.gesture("prefer speed-figures true", &mut None);
    assert_eq!(readings(&*game), 3);
}

#[test]
fn only_chords_that_open_something_and_flags_that_stand_are_counted() {
    let game = after(&["open 0 0", "chord 0 0", "flag 6 1", "flag 6 1", "flag 6 0", "chord 5 0"]);
    assert_eq!((game.outcome().chords, game.outcome().prizes, game.status()), (1, 1, Status::Won));
}
