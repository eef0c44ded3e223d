//! The grade of a second try or a drill.

use super::blame::{cure, reject};
use super::food::distance;
use super::ideas::{Idea, MOST_STEPS};
use super::steps::{Taken, each_step};
use super::{Judgement, obstacle};
use crate::console::{Cancel, Finding, FindingKind, Marks, Replay, Rules};
use crate::games::snake::advisor::escape::{after, choices};
use crate::games::snake::remarks::{Reason, fitted, going, subject};
use crate::games::snake::rules::Snake;

/// Judges the first step that was still open before `from`, and a turn that was given with it as a double turn. In a
/// lesson it judges as many steps as the lesson's idea takes.
pub fn grade(replay: &Replay<Snake>, from: u32, lesson: Option<&str>, cancel: &Cancel) -> Option<Finding> {
    let mut steps: Vec<Taken> = Vec::new();
    let end = each_step(
        replay,
        |frame, _| frame >= from,
        |step| steps.extend((step.choice.frame >= from && steps.len() < MOST_STEPS).then_some(step)),
    );
    let (first, lesson) = (steps.first()?, Reason::of_lesson(lesson));
    let idea = lesson.and_then(|lesson| Idea::of(lesson, first.sight()));
    let is_double = first.before.queued_turns() > 1 && !after(first.sight(), first.way).status.has_ended();
    let judged = idea.as_ref().map_or(1, |idea| idea.steps.len()).max(1 + usize::from(is_double));
    for step in steps.iter().take(judged) {
        let judgement = Judgement::of(step.sight(), cancel)?;
        if !judgement.accepts(step.way) {
            return Some(reject(step, &judgement, lesson));
        }
    }
    if steps.len() < judged && !end.status().has_ended() {
        return None;
    }
    let judgement = Judgement::of(first.sight(), cancel)?;
    Some(match idea {
        Some(idea) if idea.steps[0] == first.way => teach(first, &judgement, idea),
        // Only the first lesson asks for more than a way out.
        Some(idea) => miss_the_apple(first, idea.reason),
        None => accept(first, &judgement),
    })
}

/// The verdict on a step that follows a lesson's idea.
pub fn teach(step: &Taken, judgement: &Judgement, idea: Idea) -> Finding {
    let text = fitted([idea.verdict, idea.reason.moral()]);
    let first = match (idea.reason, distance(step.sight(), step.sight().head())) {
        (Reason::Rules, Some(to_apple)) => idea.steps.repeat(to_apple),
        _ => idea.steps.clone(),
    };
    let mut finding = step.advising(&first, judgement, FindingKind::Good, text);
    finding.marks.danger = step.spots(&idea.danger);
    Finding { reason: Some(idea.reason.to_string()), answers: vec![idea.steps[0].to_string()], ..finding }
}

fn miss_the_apple(step: &Taken, reason: Reason) -> Finding {
    let text = fitted([text!("snake-misses-apple", taken = subject(step.sight().heading, step.way)), reason.moral()]);
    Finding {
        reason: Some(reason.to_string()),
        marks: Marks { played: Some(step.way.to_string()), ..Marks::default() },
        ..Finding::new(step.choice.frame, FindingKind::Mistake, text)
    }
}

/// The verdict on any step that leaves a way out, with what it avoids.
pub fn accept(step: &Taken, judgement: &Judgement) -> Finding {
    let (sight, heading) = (step.sight(), step.sight().heading);
    let crash = [heading].into_iter().chain(choices(sight)).find(|&way| judgement.is_fatal(way));
    let (worse, taken) = (judgement.trap().or(crash), subject(heading, step.way));
    let text = match worse {
        Some(way) if judgement.is_fatal(way) => {
            text!("snake-grade-avoids-crash", taken, step = going(heading, way), obstacle = obstacle(sight, way))
        }
        Some(way) => fitted([cure(judgement, way, step.way), text!("snake-grade-trap", taken = subject(heading, way))]),
        None => text!("snake-cure-free", taken),
    };
    let mut finding = step.advising(&[step.way], judgement, FindingKind::Good, text);
    finding.marks.danger = worse.map(|way| step.spots(&judgement.pocket(way))).unwrap_or_default();
    finding
}
