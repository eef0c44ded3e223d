//! Each game's lessons, drill by drill: the screen shows the position that is graded, and the lesson's idea decides it.
//!
//! `LESSON_DRILLS=200` tries that many drills a lesson, and `LESSON=REASON` only one lesson.
//! `DRILL_PICTURES=FOLDER` also saves each one's screens.

mod klondike;
mod mines;
mod reversi;
mod snake;

use std::path::Path;

use beepcade::internals::console::{Advisors, Answer, Cancel, Finding, Lesson, Query, Question, Report};
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::shell::Opening;
use beepcade::internals::tape::Drill;

use crate::pictures::save;
use crate::support::cartridge;
use crate::support::hands::make_move;
use crate::support::memory::Memory;
use crate::support::rig::Rig;

pub fn ask(query: Query) -> Answer {
    let mut given = None;
    Advisors::new(CARTRIDGES).answer(query, &Cancel::default(), &mut |answer| given = Some(answer));
    given.unwrap()
}

pub fn found(query: Query) -> Option<Finding> {
    if let Answer::Report(Report::Found(finding)) = ask(query) { Some(*finding) } else { None }
}

/// The solution's line, or else its one move.
pub fn moves_of(solution: &Finding) -> Vec<String> {
    if solution.line.is_empty() {
        solution.answers.first().or(solution.marks.better.as_ref()).cloned().into_iter().collect()
    } else {
        solution.line.clone()
    }
}

/// The grade of the first of the moves that gets one. A game that runs by itself takes a move a step.
pub fn grade(drill: &Drill, lesson: Option<&str>, moves: &[String]) -> Option<Finding> {
    let mut recorder = drill.recorder();
    moves.iter().find_map(|played| {
        if played.starts_with("open") && recorder.game().snapshot().play(played, &mut None).is_err() {
            recorder.play(&played.replace("open", "flag"));
        }
        recorder.play(played);
        let steps = recorder.game().outcome().steps;
        recorder.tick();
        while steps.is_some() && recorder.game().outcome().steps == steps && !recorder.game().status().has_ended() {
            recorder.tick();
        }
        let tape = recorder.tape();
        found(tape.header.start().query(Question::Grade(
            tape.script(recorder.now() - 1),
            drill.frame,
            lesson.map(str::to_owned),
        )))
    })
}

pub fn wait_for_drill(rig: &mut Rig) -> Drill {
    rig.wait_until("a drill", |rig| rig.shell.showing().is_some() && !rig.offers("next"));
    let (tape, game) = rig.shell.showing().unwrap();
    Drill::cut(tape, game.clock().now)
}

pub fn answer(rig: &mut Rig, moves: &[String]) -> bool {
    for played in moves {
        make_move(rig, played);
        rig.wait(2);
        if rig.offers("next") {
            break;
        }
    }
    rig.wait_until("the grade", |rig| rig.offers("next"));
    !rig.offers("try again")
}

/// What each press of the tip's key says.
pub fn tip(rig: &mut Rig) -> Vec<String> {
    rig.keys("t");
    rig.wait(2);
    let mut said = vec![rig.message()];
    while rig.has_prompt("more") {
        rig.keys("t");
        said.push(rig.message());
    }
    said
}

/// A console at the question of a lesson's drill. Its `number` gives its seed, and the three levels in turn.
fn at_question(game: &str, settings: &str, lesson: &Lesson, number: usize) -> Rig {
    let store = Memory::default();
    let right = |minute| format!("2020-01-01 10:0{minute} right {game} {} lesson easy\n", lesson.reason);
    let history: String = (0..3 * (number % 3)).map(right).collect();
    store.contents().put("practice/earlier.txt", format!("beepcade practice 1\n{history}"));
    store.contents().put("settings.toml", settings);
    store.world().frames = 1000 * number as i64;
    let mut rig = Rig::at(store, Opening::Shelf).reviewed();
    rig.shell.drill(cartridge(game), lesson);
    rig
}

/// Has `check` look at so many drills of each lesson, unless more are asked for, each on the screen of a console with
/// these settings.
pub fn each_drill(game: &str, settings: &str, usually: usize, check: impl Fn(&Lesson, &Drill, &mut Rig)) {
    let count = std::env::var("LESSON_DRILLS").map_or(usually, |count| count.parse().unwrap());
    let only = std::env::var("LESSON").ok();
    for lesson in
        cartridge(game).lessons().iter().filter(|lesson| only.as_ref().is_none_or(|only| only == lesson.reason))
    {
        for number in 0..count {
            println!("{game} {} {number}", lesson.reason);
            let mut rig = at_question(game, settings, lesson, number);
            let drill = wait_for_drill(&mut rig);
            assert_eq!(rig.message(), *lesson.question);
            check(lesson, &drill, &mut rig);
            if let Some(folder) = std::env::var_os("DRILL_PICTURES") {
                let stem = Path::new(&folder).join(format!("{game}-{}-{number}", lesson.reason));
                save_pictures(&stem, lesson, at_question(game, settings, lesson, number));
            }
        }
    }
}

/// The question, each step of the tip, and the verdict on the solution.
fn save_pictures(stem: &Path, lesson: &Lesson, mut rig: Rig) {
    let drill = wait_for_drill(&mut rig);
    let snap = |page: &str, rig: &Rig| save(&rig.screen(), Path::new(&format!("{}-{page}.png", stem.display())));
    snap("0-question", &rig);
    for step in 1.. {
        rig.keys("t");
        rig.wait(2);
        snap(&format!("{step}-tip"), &rig);
        if !rig.has_prompt("more") {
            break;
        }
    }
    answer(&mut rig, &moves_of(&found(drill.solving(lesson.reason)).unwrap()));
    snap("9-verdict", &rig);
}
