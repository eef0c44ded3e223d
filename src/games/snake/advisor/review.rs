//! The coach's judgement: the last step from which the crash could still be avoided.

use super::escape::{Outlook, after, choices, outlook};
use super::streets::Streets;
use crate::console::text::counted;
use crate::console::{Budget, Cancel, Direction, Finding, FindingKind, Findings, Marks, Replay, Rules, Status};
use crate::games::snake::rules::{Ground, Sight, Snake};

/// The cells that one search for a way out may visit.
const WORK_PER_SEARCH: u64 = 2_000_000;
/// After so many searches that settled nothing, the rest get a tenth of the work.
const PATIENCE: usize = 40;

/// A step as it was taken.
struct Taken {
    /// The frame on which its turn was given, or else its own: the last on which another could be chosen.
    frame: u32,
    before: Sight,
    direction: Direction,
}

pub fn review(replay: &Replay<Snake>, findings: &mut Findings) {
    let end = replay.end();
    if end.status() == Status::Playing {
        return;
    }
    let steps = last_steps(replay, end.sight());
    let Some(last) = steps.last() else { return };
    let finding = if end.status() == Status::Won {
        let text = format!("The snake filled the field in {}.", counted(end.sight().steps as usize, "step"));
        Some(Finding::new(last.frame, FindingKind::Note, text))
    } else {
        last_chance(&steps, findings)
    };
    finding.into_iter().for_each(|finding| findings.note(finding));
    findings.progress(steps.len(), steps.len());
}

/// The end of the game. A snake that is shut in cannot last more steps than the field has cells.
fn last_steps(replay: &Replay<Snake>, end: &Sight) -> Vec<Taken> {
    let first = end.steps.saturating_sub(end.room as u32);
    let (mut steps, mut turned_on) = (Vec::new(), None);
    replay.walk(|frame, game, turn| {
        if turn.is_some() && !game.has_queued_turn() {
            turned_on = Some(frame);
        } else if turn.is_none() && game.steps_on_next_tick() {
            let frame = turned_on.take().filter(|_| game.has_queued_turn()).unwrap_or(frame);
            if game.sight().steps >= first {
                steps.push(Taken { frame, before: game.sight().clone(), direction: game.next_heading() });
            }
        }
    });
    steps
}

/// Goes back from the crash to the first step that had a way out.
fn last_chance(steps: &[Taken], findings: &mut Findings) -> Option<Finding> {
    let crash = steps.last()?;
    let streets = Streets::new(&crash.before.field);
    let mut unsettled = 0;
    for (steps_left, step) in steps.iter().rev().enumerate() {
        findings.progress(steps_left, steps.len());
        let sure = unsettled == 0;
        let tries = WORK_PER_SEARCH / step.before.room as u64 / if unsettled < PATIENCE { 1 } else { 10 };
        for direction in choices(&step.before).filter(|&direction| direction != step.direction) {
            match outlook(&streets, &after(&step.before, direction), Budget::new(tries, findings.cancel())) {
                Outlook::Escapes => return Some(blame(&streets, step, direction, steps_left, sure)),
                Outlook::Unknown if findings.cancel().is_cancelled() => return None,
                Outlook::Unknown => unsettled += 1,
                Outlook::Doomed => {}
            }
        }
    }
    let text = "No step was found from which this crash could be avoided.".to_owned();
    Some(Finding { sure: false, ..Finding::new(crash.frame, FindingKind::Note, text) })
}

fn blame(streets: &Streets, step: &Taken, better: Direction, steps_left: usize, sure: bool) -> Finding {
    let going = |direction: Direction| {
        format!("{} {direction}", if direction == step.before.heading { "going on" } else { "turning" })
    };
    let (taken, other) = (going(step.direction), going(better));
    let field = &step.before.field;
    let obstacle = match field.at(field.beside(step.before.head(), step.direction)) {
        Ground::Wall => "the wall",
        Ground::Dropping => "a dropping",
        _ => "its own body",
    };
    let later = counted(steps_left, "step");
    // If the step looked safe then, it was food that fell afterwards that made the snake too long for its way out.
    let at_a_glance = outlook(streets, &after(&step.before, step.direction), Budget::new(1, &Cancel::default()));
    let (kind, text) = match (steps_left, sure && at_a_glance == Outlook::Escapes) {
        (0, _) => (FindingKind::Decisive, format!("The snake hit {obstacle} by {taken}; {other} was safe.")),
        (_, true) => (
            FindingKind::BadLuck,
            format!("The way out by {taken} was closed by what fell in it later; {other} was the last other way."),
        ),
        _ if sure => (
            FindingKind::Decisive,
            format!("The snake shut itself in by {taken}, {later} before the crash; {other} was the last way out."),
        ),
        _ => (
            FindingKind::Decisive,
            format!("The snake seems to have shut itself in by {taken}, {later} before the crash; {other} led out."),
        ),
    };
    Finding { marks: Marks::advising(better), sure, ..Finding::new(step.frame, kind, text) }
}
