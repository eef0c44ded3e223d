//! The grade of a second try in a maze, and the answer to a drill from one. Lessons are set in the usual mode.

use super::blame::{Harm, named};
use super::escape::{Judgement, choices};
use super::steps::{Taken, each_step};
use crate::console::{Cancel, Direction, Drills, Finding, FindingKind, Replay};
use crate::games::snake::advisor::Outlook;
use crate::games::snake::remarks::fitted;
use crate::games::snake::rules::maze::Maze;

pub const DRILLS: Drills<Maze> = Drills { solve, ..Drills::NONE };

/// Judges the first step that was still open before `from`, and a turn that was given with it as a double turn.
pub fn grade(replay: &Replay<Maze>, from: u32, _: Option<&str>, cancel: &Cancel) -> Option<Finding> {
    let mut steps: Vec<Taken> = Vec::new();
    let end = each_step(replay, |step| steps.extend((step.chosen >= from && steps.len() < 2).then_some(step)));
    let first = steps.first()?;
    let judged = 1 + usize::from(first.is_double);
    for step in steps.iter().take(judged) {
        let judgement = Judgement::of(&step.world, cancel)?;
        if !judgement.accepts(step.way) {
            let harm = Harm::of(&judgement, step.way);
            return Some(Finding {
                reason: Some(harm.reason.to_string()),
                sure: judgement.outlook(step.way) == Outlook::Doomed,
                marks: harm.marks(step),
                ..Finding::new(step.chosen, FindingKind::Mistake, fitted([harm.text, harm.moral.unwrap_or_default()]))
            });
        }
    }
    if steps.len() < judged && end.world.ending.is_none() {
        return None;
    }
    accept(first, &[first.way], cancel)
}

fn solve(replay: &Replay<Maze>, _: &str, cancel: &Cancel) -> Option<Finding> {
    let (frame, mut asked) = (replay.last_frame, None);
    replay.walk(|now, game, _| asked = (now == frame).then(|| game.clone()));
    accept(&Taken::next_in(asked?, frame)?, &[], cancel)
}

/// The verdict on the way out that starts with `first`, with what it avoids.
fn accept(step: &Taken, first: &[Direction], cancel: &Cancel) -> Option<Finding> {
    let judgement = Judgement::of(&step.world, cancel)?;
    let plan = judgement.escape(first)?;
    let safe = text!("snake-cure-free", taken = named(&step.world, plan[0].unwrap_or(step.heading())));
    let worse = choices(&step.world).find(|&way| judgement.outlook(way) == Outlook::Doomed);
    let Some(harm) = worse.map(|way| Harm::of(&judgement, way)) else {
        return Some(step.advising(&plan, &judgement, FindingKind::Good, safe));
    };
    let mut finding = step.advising(&plan, &judgement, FindingKind::Good, fitted([safe, harm.text]));
    finding.marks.danger = harm.danger;
    Some(finding)
}
