//! The review of a whole game, and the grade of a second try.

use std::collections::VecDeque;

use super::blame::{Case, reject};
use super::steps::{Taken, each_step};
use super::{Judgement, going, obstacle, subject};
use crate::console::{Cancel, Direction, Finding, FindingKind, Findings, Marks, Replay, Rules, Status};
use crate::games::snake::advisor::escape::{Outlook, after, room};
use crate::games::snake::rules::{Sight, Snake, Turn};
use crate::text::Text;

const GRAPH_POINTS: u32 = 200;
/// The latest tight spots, among which the coach looks for a trap that was avoided.
const KEPT_TIGHT_SPOTS: usize = 32;
const MOST_PRAISE: usize = 2;

/// What one pass through a game keeps of it.
#[derive(Default)]
struct Survey {
    /// A snake that is shut in cannot last more steps than the field has cells.
    last_steps: Vec<Taken>,
    /// The latest steps at which going straight on was fatal and the snake lived, and how many there were in all.
    tight_spots: VecDeque<Taken>,
    all_tight_spots: usize,
}

pub fn review(replay: &Replay<Snake>, findings: &mut Findings) {
    let end = replay.end();
    let mut survey = Survey::of(replay, end.sight(), findings);
    let mut mistakes = 0;
    if end.status() == Status::Lost {
        let Some((step, finding)) = last_chance(replay, &survey.last_steps, findings) else { return };
        // To dodge about in a pocket is no credit.
        let dodges = survey.last_steps.iter().filter(|later| later.frame >= step.frame && is_dodge(&later.before));
        survey.all_tight_spots -= dodges.count();
        survey.tight_spots.retain(|spot| spot.frame < step.frame && spot.choice.frame < finding.frame);
        mistakes = usize::from(finding.kind == FindingKind::Decisive);
        findings.note(finding);
    } else if let Some(last) = survey.last_steps.last().filter(|_| end.status() == Status::Won) {
        let text = text!("snake-review-filled", steps = end.sight().steps);
        findings.note(Finding::new(last.frame, FindingKind::Note, text));
    }
    if praise_tight_spots(&survey.tight_spots, findings).is_some() {
        sum_up(end.sight(), survey.all_tight_spots, mistakes, findings);
    }
}

/// Judges the first step that was still open before `from`, and a turn that was given with it as a double turn.
pub fn grade(replay: &Replay<Snake>, from: u32, _lesson: Option<&str>, cancel: &Cancel) -> Option<Finding> {
    let mut steps: Vec<Taken> = Vec::new();
    let end = each_step(replay, |frame, _| frame >= from, |step| steps.extend((steps.len() < 4).then_some(step)));
    steps.retain(|step| step.choice.frame >= from);
    let first = steps.first()?;
    let is_double = first.before.queued_turns() > 1 && !after(first.sight(), first.way).status.has_ended();
    let judgement = Judgement::of(first.sight(), cancel)?;
    if !judgement.accepts(first.way) {
        return Some(reject(first, &judgement));
    }
    if is_double && let Some(second) = steps.get(1) {
        let judgement = Judgement::of(second.sight(), cancel)?;
        if !judgement.accepts(second.way) {
            return Some(reject(second, &judgement));
        }
    } else if is_double && !end.status().has_ended() {
        return None;
    }
    let text = text!("snake-grade-way-out", taken = subject(first.sight(), first.way));
    Some(first.advising(&[first.way], &judgement, FindingKind::Good, text))
}

/// Whether the step that is about to be taken turns away from a crash, and lives.
fn is_dodge(game: &Snake) -> bool {
    let sight = game.sight();
    let is_fatal = |way| {
        sight.field.at(sight.field.beside(sight.head(), way)).is_fatal() && after(sight, way).status == Status::Lost
    };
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
        let (mut survey, first) = (Self::default(), end.steps.saturating_sub(end.room as u32));
        findings.title_graph(text!("snake-free-cells-in-reach"));
        findings.plot(0, share_in_reach(replay.start.sight()));
        let is_wanted = |frame, game: &Snake| {
            if game.sight().steps.is_multiple_of(end.steps / GRAPH_POINTS + 1) {
                findings.plot(frame, share_in_reach(game.sight()));
            }
            game.sight().steps >= first || is_dodge(game)
        };
        each_step(replay, is_wanted, |step| {
            if is_dodge(&step.before) {
                survey.all_tight_spots += 1;
                survey.tight_spots.push_back(step.clone());
                survey.tight_spots.drain(..survey.tight_spots.len().saturating_sub(KEPT_TIGHT_SPOTS));
            }
            if step.sight().steps >= first {
                survey.last_steps.push(step);
            }
        });
        if let Some(last) = survey.last_steps.last() {
            findings.plot(last.frame + 1, share_in_reach(end));
        }
        survey
    }
}

/// Goes back from the crash to the first step that had a way out. `None` if it is cancelled.
fn last_chance<'a>(
    replay: &Replay<Snake>,
    steps: &'a [Taken],
    findings: &mut Findings,
) -> Option<(&'a Taken, Finding)> {
    let (crash, cancel, mut sure) = (steps.last()?, findings.cancel(), true);
    for (steps_left, (place, step)) in steps.iter().enumerate().rev().enumerate() {
        findings.progress(steps_left, steps.len());
        let judgement = Judgement::of(step.sight(), cancel)?;
        if judgement.answers().next().is_none() {
            sure &= judgement.ways.iter().all(|&(_, outlook)| outlook == Outlook::Doomed);
            if steps_left == 0 {
                findings.note(dead_end(step, &judgement));
            }
            continue;
        }
        findings.plot(step.frame, share_in_reach(step.sight()));
        findings.plot(step.frame + 1, share_in_reach(&after(step.sight(), step.way)));
        let finding = match steps.get(place + 1).filter(|_| judgement.accepts(step.way)) {
            Some(next) => closed_way(step, next),
            None => {
                let previous = place.checked_sub(1).map(|place| &steps[place]);
                let next_key = next_key(replay, step.frame);
                Case { step, previous, next_key, steps_left }.finding(&judgement, cancel)
            }
        };
        return Some((step, Finding { sure: sure && finding.sure, ..finding }));
    }
    let text = text!("snake-review-unavoidable");
    Some((crash, Finding { sure: false, ..Finding::new(steps[0].frame, FindingKind::Note, text) }))
}

/// The first key after `frame`, even one that came after the crash.
fn next_key(replay: &Replay<Snake>, frame: u32) -> Option<(u32, Direction)> {
    let keys = replay.moves.iter().chain(replay.late.iter()).map(|(pressed, Turn(way))| (pressed, way));
    keys.filter(|&(pressed, _)| pressed > frame).min_by_key(|&(pressed, _)| pressed)
}

/// The crash itself, where it could no longer be avoided.
fn dead_end(crash: &Taken, judgement: &Judgement) -> Finding {
    let is_certain = judgement.ways.iter().all(|&(_, outlook)| outlook == Outlook::Doomed);
    let obstacle = obstacle(crash.sight(), crash.way);
    let text = match is_certain {
        true => text!("snake-crash-doomed", obstacle),
        false => text!("snake-crash-unknown", obstacle),
    };
    let marks = Marks { danger: crash.spots(&judgement.pocket(crash.way)), ..Marks::default() };
    Finding { marks, sure: is_certain, weight: 100, ..Finding::new(crash.frame, FindingKind::Note, text) }
}

/// A step that had a way out, after which none was left.
fn closed_way(step: &Taken, next: &Taken) -> Finding {
    let (expected, taken) = (after(step.sight(), step.way), subject(step.sight(), step.way));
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

/// The latest traps that were avoided, or else the latest turn in time. `None` if it is cancelled.
fn praise_tight_spots(spots: &VecDeque<Taken>, findings: &mut Findings) -> Option<()> {
    let (mut praised, mut plain) = (0, None);
    for step in spots.iter().rev().filter(|step| !step.choice.is_joined) {
        let judgement = Judgement::of(step.sight(), findings.cancel())?;
        let (sight, taken) = (step.sight(), subject(step.sight(), step.way));
        let good = |text| step.advising(&[step.way], &judgement, FindingKind::Good, text);
        match judgement.trap() {
            _ if !judgement.accepts(step.way) => {}
            Some(trap) => {
                let (pocket, other) = (judgement.pocket(trap), going(sight, trap));
                let cells = pocket.len();
                let mut finding = good(match judgement.is_inside(trap) {
                    true => text!("snake-praise-saved-room", taken, cells, step = other),
                    false => text!("snake-praise-avoided-pocket", taken, cells, step = other),
                });
                (finding.marks.danger, finding.weight) = (step.spots(&pocket), 200);
                findings.note(finding);
                praised += 1;
            }
            None if plain.is_none() => {
                let (frames, ahead) = (step.frame - step.choice.frame, sight.heading);
                let mut finding = good(text!("snake-praise-in-time", taken, frames, obstacle = obstacle(sight, ahead)));
                finding.marks.danger = step.spots(&judgement.pocket(ahead));
                plain = Some(finding);
            }
            None => {}
        }
        if praised == MOST_PRAISE {
            break;
        }
    }
    if praised == 0
        && let Some(finding) = plain
    {
        findings.note(finding);
    }
    Some(())
}

fn sum_up(end: &Sight, passed: usize, mistakes: usize, findings: &mut Findings) {
    let spots = passed + mistakes;
    let record = match spots {
        0 => text!("snake-review-no-tight-spot"),
        _ => text!("snake-review-tight-spots", passed, spots),
    };
    let (points, length, steps) = (end.score, end.body.len(), end.steps);
    let text = Text::sentences([text!("snake-review-summary", points, length, steps), record]);
    // A game with a fatal mistake is never rounded up to a perfect one.
    let accuracy = if mistakes == 0 { 1.0 } else { (passed as f64 / spots as f64).min(0.99) };
    findings.sum_up(accuracy, text);
}
