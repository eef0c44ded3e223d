//! The review of a whole game.

use std::collections::VecDeque;

use super::blame::{Case, cure};
use super::meals::Meals;
use super::steps::{Taken, each_step};
use super::{Judgement, ahead, cells};
use crate::console::{Cancel, Finding, FindingKind, Findings, Marks, Replay, Rules, Status};
use crate::games::snake::advisor::escape::{Outlook, after, reaches_trail, room};
use crate::games::snake::advisor::streets::Streets;
use crate::games::snake::remarks::{Reason, fitted, has_pressed_back, next_key, subject};
use crate::games::snake::rules::{Sight, Snake};

const GRAPH_POINTS: u32 = 200;
/// The latest tight spots, among which the coach looks for a trap that was avoided.
const KEPT_TIGHT_SPOTS: usize = 32;
/// To avoid a smaller one is no feat.
const SMALLEST_PRAISED_POCKET: usize = 3;

/// What one pass through a game keeps of it.
struct Survey {
    /// A snake that is shut in cannot last more steps than the field has cells.
    last_steps: Vec<Taken>,
    /// The latest steps at which going straight on was fatal and the snake lived.
    tight_spots: VecDeque<Taken>,
    meals: Meals,
}

pub fn review(replay: &Replay<Snake>, findings: &mut Findings) {
    let (end, cancel) = (replay.end(), findings.cancel());
    let mut survey = Survey::of(replay, end.sight(), findings);
    let mut is_to_blame = false;
    if end.status() == Status::Lost {
        let Some((place, finding)) = last_chance(replay, &survey.last_steps, findings) else { return };
        let (earlier, step) = (&survey.last_steps[..place], &survey.last_steps[place]);
        let is_boxed_in = finding.reason == Some(Reason::BoxedIn.to_string());
        let risk =
            is_boxed_in.then(|| needless_risk(earlier, cancel)).flatten().filter(|risk| risk.frame < finding.frame);
        // To dodge about in a pocket is no credit.
        let trouble = risk.as_ref().unwrap_or(&finding).frame;
        survey.tight_spots.retain(|spot| spot.frame < step.frame && spot.choice.frame < trouble);
        is_to_blame = finding.kind != FindingKind::BadLuck;
        findings.note(finding);
        if let Some(risk) = risk {
            findings.note(risk);
        }
    } else if let Some(last) = survey.last_steps.last().filter(|_| end.status() == Status::Won) {
        let text = text!("snake-review-filled", steps = end.sight().steps);
        findings.note(Finding::new(last.frame, FindingKind::Good, text));
    }
    if let Some(praise) = praise(&survey.tight_spots, cancel) {
        findings.note(praise);
    }
    if !cancel.is_cancelled() {
        survey.meals.sum_up(end.sight(), is_to_blame, findings);
    }
}

/// Whether the step that is about to be taken turns away from a crash, and lives.
fn is_dodge(game: &Snake) -> bool {
    let sight = game.sight();
    let is_fatal = |way| ahead(sight, way).is_fatal() && after(sight, way).status == Status::Lost;
    game.has_queued_turn() && is_fatal(sight.heading) && !is_fatal(game.next_heading())
}

/// The share of the free cells that the head can reach as the body lies.
fn share_in_reach(sight: &Sight) -> f64 {
    let free = sight.field.ground().iter().filter(|ground| !ground.is_fatal()).count();
    match sight.status {
        Status::Lost => 0.0,
        _ if free == 0 => 1.0,
        _ => room(sight).len() as f64 / free as f64,
    }
}

impl Survey {
    /// Draws the graph on the way.
    fn of(replay: &Replay<Snake>, end: &Sight, findings: &mut Findings) -> Self {
        let (mut last_steps, mut tight_spots, mut meals) = (Vec::new(), VecDeque::new(), Meals::new(end));
        let first = end.steps.saturating_sub(end.room as u32);
        findings.title_graph(text!("snake-free-cells-in-reach"));
        findings.plot(0, share_in_reach(replay.start.sight()));
        let is_wanted = |frame, game: &Snake| {
            meals.count(frame, game);
            if game.sight().steps.is_multiple_of(end.steps / GRAPH_POINTS + 1) {
                findings.plot(frame, share_in_reach(game.sight()));
            }
            game.sight().steps >= first || is_dodge(game)
        };
        each_step(replay, is_wanted, |step| {
            if is_dodge(&step.before) {
                tight_spots.push_back(step.clone());
                tight_spots.drain(..tight_spots.len().saturating_sub(KEPT_TIGHT_SPOTS));
            }
            if step.sight().steps >= first {
                last_steps.push(step);
            }
        });
        if let Some(last) = last_steps.last() {
            findings.plot(last.frame + 1, share_in_reach(end));
        }
        Self { last_steps, tight_spots, meals }
    }
}

/// Goes back from the crash to the first step that had a way out, and gives its place. `None` if it is cancelled.
fn last_chance(replay: &Replay<Snake>, steps: &[Taken], findings: &mut Findings) -> Option<(usize, Finding)> {
    let (cancel, mut sure) = (findings.cancel(), true);
    for (steps_left, (place, step)) in steps.iter().enumerate().rev().enumerate() {
        findings.progress(steps_left, steps.len());
        let judgement = Judgement::of(step.sight(), cancel)?;
        if judgement.answers().next().is_none() {
            sure &= judgement.ways.iter().all(|&(_, outlook)| outlook == Outlook::Doomed);
            continue;
        }
        findings.plot(step.frame, share_in_reach(step.sight()));
        findings.plot(step.frame + 1, share_in_reach(&after(step.sight(), step.way)));
        let finding = match steps.get(place + 1).filter(|_| judgement.accepts(step.way)) {
            Some(next) => closed_way(step, next),
            None => {
                let previous = place.checked_sub(1).map(|place| &steps[place]);
                let next_key = next_key(replay, step.frame);
                let has_pressed_back = has_pressed_back(replay, step.frame, step.sight().heading);
                Case { step, previous, next_key, has_pressed_back, steps_left }.finding(&judgement, cancel)
            }
        };
        if sure {
            return Some((place, finding));
        }
        let text = Finding::extended(finding.text.clone(), text!("snake-maybe-later-way"));
        return Some((place, Finding { sure, text, ..finding }));
    }
    let text = text!("snake-review-unavoidable");
    Some((0, Finding { sure: false, ..Finding::new(steps.first()?.frame, FindingKind::Note, text) }))
}

/// The step into the pocket in which the snake was lost later, if it had an easy way beside it.
fn needless_risk(earlier: &[Taken], cancel: &Cancel) -> Option<Finding> {
    let streets = Streets::new(&earlier.first()?.sight().field);
    let is_in_pocket = |step: &&Taken| !reaches_trail(&streets, &after(step.sight(), step.way));
    let step = earlier.iter().rev().take_while(is_in_pocket).last().filter(|step| !step.choice.is_joined)?;
    let judgement = Judgement::of(step.sight(), cancel)?;
    if !judgement.accepts(step.way) || !judgement.is_cramped(step.way) {
        return None;
    }
    let (heading, best) = (step.sight().heading, judgement.best());
    if !reaches_trail(&streets, &after(step.sight(), best)) {
        return None;
    }
    let pocket = cells(judgement.pocket(step.way).len());
    let text = fitted([
        text!("snake-trouble-began", taken = subject(heading, step.way), cells = pocket),
        text!("snake-cure-room", taken = subject(heading, best)),
    ]);
    let finding = step.advising(&[best], &judgement, FindingKind::Note, text);
    Some(Finding { weight: 500, marks: step.marking(&judgement, finding.marks), ..finding })
}

/// A step that had a way out, after which none was left.
fn closed_way(step: &Taken, next: &Taken) -> Finding {
    let (expected, taken) = (after(step.sight(), step.way), subject(step.sight().heading, step.way));
    let field = &next.sight().field;
    let mut cells = (0..field.ground().len()).map(|index| field.cell(index));
    let Some(food) = cells.find(|&cell| field.at(cell) != expected.field.at(cell)) else {
        let text = text!("snake-way-vanished", taken);
        return Finding { sure: false, weight: 1000, ..Finding::new(step.frame, FindingKind::Note, text) };
    };
    let text = text!("snake-way-closed-by-food", taken);
    let marks = Marks { danger: step.spots(&[food]), ..Marks::default() };
    Finding { marks, weight: 1000, ..Finding::new(step.frame, FindingKind::BadLuck, text) }
}

/// The largest pocket that was avoided at one of these steps.
fn praise(spots: &VecDeque<Taken>, cancel: &Cancel) -> Option<Finding> {
    let avoided = spots.iter().filter(|step| !step.choice.is_joined).filter_map(|step| {
        let judgement = Judgement::of(step.sight(), cancel).filter(|judgement| judgement.accepts(step.way))?;
        let trap = judgement.trap().filter(|&trap| !judgement.is_inside(trap))?;
        Some((step, judgement.pocket(trap), trap, judgement))
    });
    let (step, pocket, trap, judgement) = avoided.max_by_key(|(_, pocket, ..)| pocket.len())?;
    if pocket.len() < SMALLEST_PRAISED_POCKET {
        return None;
    }
    let trap_words =
        text!("snake-praise-pocket", taken = subject(step.sight().heading, trap), cells = cells(pocket.len()));
    let text = fitted([cure(&judgement, trap, step.way), trap_words]);
    let mut finding = step.advising(&[step.way], &judgement, FindingKind::Good, text);
    finding.marks.danger = step.spots(&pocket);
    Some(Finding { reason: Some(Reason::BoxedIn.to_string()), weight: 200, ..finding })
}
