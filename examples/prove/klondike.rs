//! Plays a winning line, picking each card up and putting it down, until the console finishes by itself.

mod habit;

use beepcade::internals::console::{Budget, Cancel, Intent, Occasion};
use beepcade::internals::games::klondike::advisor::{CONSOLE_WORK, Verdict, solve};
use beepcade::internals::games::klondike::rules::{Klondike, Move, Play, Scoring, Source, Table, Target};
use beepcade::internals::tape::{Medal, Recorder};
use beepcade::internals::tour::Stage;

/// In frames: before a draw, before each of a move's three steps, and between the moves of the automatic finish.
const DRAW: u32 = 45;
const STEP: u32 = 32;
const FINISH: u32 = 15;
/// A proof takes at least this long for each of its moves, on average.
const MEAN: u32 = 60;
const HABIT_TRIES: u64 = 200;

/// The shortest first. The solver does not count passes, but Vegas holds it to a few.
fn lines(table: Table) -> Vec<Vec<Play>> {
    let mut lines: Vec<Vec<Play>> = (0..HABIT_TRIES).filter_map(|luck| habit::win(table, luck)).collect();
    let limited = (0..3).map(|spent| {
        let mut limited = table;
        (limited.variant.scoring, limited.turnovers) = (Scoring::Vegas, spent);
        limited
    });
    let cancel = Cancel::default();
    for table in limited.chain([table]) {
        if let Verdict::Won(plays) = solve(&table, Budget::new(CONSOLE_WORK, &cancel), &cancel) {
            lines.push(plays);
        }
    }
    lines.sort_by_key(Vec::len);
    lines
}

fn table_of(recorder: &Recorder) -> Result<Table, String> {
    Ok(recorder.game().position().open::<Klondike>().ok_or("this is no game of Klondike")?.table)
}

fn wait(recorder: &mut Recorder, frames: u32) {
    for _ in 0..frames {
        recorder.tick();
    }
}

/// Each step takes `delay` frames more than it has to.
fn perform(line: &[Play], delay: u32, recorder: &mut Recorder) -> Result<(), String> {
    for &play in line {
        if finishing_move(recorder).is_some() {
            break;
        }
        match play {
            Play::Draw => wait(recorder, DRAW + delay),
            Play::Move(card, target) => {
                let table = table_of(recorder)?;
                let from = match table.source(card) {
                    Some(Source::Column { column, depth }) => {
                        format!("{} {}", column + 1, table.columns[column].cards().len() - depth)
                    }
                    Some(Source::Foundation) => format!("{} 1", card.suit().name()),
                    Some(Source::Waste) | None => "waste 1".to_owned(),
                };
                let to = match target {
                    Target::Column(column) => (column + 1).to_string(),
                    Target::Foundation => card.suit().name().to_owned(),
                };
                // The cursor's first step and the pick-up share a frame, as a click's do.
                wait(recorder, STEP + delay);
                recorder.gesture(&format!("cursor {from}"));
                recorder.gesture(&format!("pick-up {card}"));
                wait(recorder, STEP + delay);
                recorder.gesture(&format!("cursor {to} 1"));
                wait(recorder, STEP / 2 + delay);
            }
        }
        recorder.play(&Move::Play(play).to_string());
    }
    while let Some(played) = finishing_move(recorder) {
        wait(recorder, FINISH);
        recorder.play(&played);
    }
    Ok(())
}

fn finishing_move(recorder: &Recorder) -> Option<String> {
    let due = recorder.game().due(Occasion::Turn { autopilot: false })?;
    if let Intent::Play(played) = due.intent { Some(played) } else { None }
}

/// At the least delay that keeps a person's pace.
fn paced(line: &[Play], start: &Recorder) -> Result<Recorder, String> {
    for delay in (0..MEAN * 4).step_by(4) {
        let mut recorder = start.clone();
        perform(line, delay, &mut recorder)?;
        let outcome = recorder.game().outcome();
        if outcome.frames >= MEAN * outcome.moves {
            return Ok(recorder);
        }
    }
    Err("the console plays nearly all of this stage by itself".into())
}

pub fn play(stage: &Stage, recorder: &mut Recorder) -> Result<(), String> {
    let start = recorder.clone();
    for line in lines(table_of(&start)?) {
        *recorder = paced(&line, &start)?;
        if stage.challenge.medal(&recorder.game().outcome()) == Some(Medal::Gold) {
            break;
        }
    }
    Ok(())
}
