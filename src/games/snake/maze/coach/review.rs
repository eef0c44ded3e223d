//! The review of a whole maze: the last chance of a lost one, and what a won one left to be had.

use std::collections::VecDeque;

use super::blame::{Case, Harm, obstacle};
use super::escape::{Judgement, has_crashed, has_spikes, quick_plan};
use super::steps::{Taken, each_step};
use crate::console::{Finding, FindingKind, Findings, Marks, Replay};
use crate::games::snake::remarks::{fitted, has_pressed_back, next_key};
use crate::games::snake::rules::maze::Maze;
use crate::games::snake::rules::maze::board::Tile;
use crate::games::snake::rules::maze::world::{Ending, World};
use crate::text::Text;

/// The last chance is looked for among so many steps, and in so many positions after them.
const KEPT_STEPS: usize = 2000;
const MOST_WORK: u64 = 300_000;
/// The accuracy for getting through, or for a share of the way. A win can add the rest by its pace and its stars.
const FOR_THE_WAY: f64 = 0.5;
const FOR_PACE: f64 = 0.35;
const FOR_STARS: f64 = 0.15;

/// A wait at a hedge or a door that nothing called for.
struct Halt {
    frame: u32,
    spot: usize,
    steps: u32,
}

pub fn review(replay: &Replay<Maze>, findings: &mut Findings) {
    let start = &replay.start.world;
    let (mut steps, mut halts, mut plotted) = (VecDeque::<Taken>::new(), Vec::<Halt>::new(), 0);
    let height = |apples: u32| f64::from(apples) / f64::from(start.apples_left.max(1));
    findings.title_graph(text!("snake-maze-apples-eaten"));
    findings.plot(0, 0.0);
    let end = each_step(replay, |step| {
        if std::mem::replace(&mut plotted, step.world.apples) != step.world.apples {
            findings.plot(step.frame, height(step.world.apples));
        }
        count_halt(&step, &mut halts);
        steps.push_back(step);
        steps.drain(..steps.len().saturating_sub(KEPT_STEPS));
    });
    let (world, steps) = (&end.world, &*steps.make_contiguous());
    let is_won = world.ending == Some(Ending::Won);
    let last_frame = steps.last().map_or(0, |last| last.frame);
    findings.plot(last_frame + 1, if is_won { 1.0 } else { height(world.apples) });
    let is_shut_in = || Judgement::of(world, findings.cancel()).is_some_and(|last| last.answers().next().is_none());
    if has_crashed(world) || is_shut_in() {
        if let Some(finding) = last_chance(replay, steps, world, findings) {
            findings.note(finding);
        }
    } else if is_won {
        findings.note(farewell(&end, last_frame));
        if let Some(finding) = longest_halt(&halts) {
            findings.note(finding);
        }
    }
    let par = is_won.then(|| quick_plan(start, world.stars, findings.cancel())).flatten().map(|plan| plan.len());
    if !findings.cancel().is_cancelled() {
        sum_up(&end, par, findings);
    }
}

/// Ice needs a hedge to stop at, and spikes and rivals have to be waited for.
fn count_halt(step: &Taken, halts: &mut Vec<Halt>) {
    let World { board, snake, rivals, is_stopped, .. } = &step.world;
    if !step.world.is_barred(step.way)
        || board.at(snake.head()) == Tile::Ice
        || has_spikes(&step.world)
        || !rivals.is_empty()
    {
        return;
    }
    match halts.last_mut().filter(|_| *is_stopped) {
        Some(halt) => halt.steps += 1,
        None => {
            halts.push(Halt { frame: step.frame, spot: board.index(board.beside(snake.head(), step.way)), steps: 1 })
        }
    }
}

fn longest_halt(halts: &[Halt]) -> Option<Finding> {
    let (halt, all) = (halts.iter().max_by_key(|halt| halt.steps)?, halts.iter().map(|halt| halt.steps).sum::<u32>());
    let text = fitted([text!("snake-maze-halt", steps = all), text!("snake-maze-moral-halt")]);
    Some(Finding {
        marks: Marks { danger: vec![halt.spot], ..Marks::default() },
        repeats: halts.len() as u32 - 1,
        weight: 200,
        ..Finding::new(halt.frame, FindingKind::Note, text)
    })
}

/// A word on a win, with the stars that were left.
fn farewell(end: &Maze, frame: u32) -> Finding {
    let board = &end.world.board;
    let lit: Vec<usize> = board.holding(Tile::Star).map(|star| board.index(star)).collect();
    let through = text!("snake-maze-through", bumps = text!("snake-maze-bumps", bumps = end.world.bumps));
    let has_exit = board.tiles.contains(&Tile::Exit);
    let (kind, stars) = match lit.len() {
        0 if end.all_stars == 0 => (FindingKind::Good, Default::default()),
        0 if end.world.stars == end.all_stars => (FindingKind::Good, text!("snake-maze-all-stars")),
        0 => (FindingKind::Note, text!("snake-maze-stars-stolen")),
        stars => {
            (FindingKind::Note, text!("snake-maze-stars-left", stars, end = if has_exit { "exit" } else { "apple" }))
        }
    };
    Finding {
        marks: Marks { lit, ..Marks::default() },
        weight: 300,
        ..Finding::new(frame, kind, fitted([through, stars]))
    }
}

/// Goes back from the end to the first step at which another way led out. `None` if it is cancelled.
fn last_chance(replay: &Replay<Maze>, steps: &[Taken], end: &World, findings: &mut Findings) -> Option<Finding> {
    let (cancel, mut sure, mut work) = (findings.cancel(), true, 0);
    for (place, step) in steps.iter().enumerate().rev() {
        findings.progress(steps.len() - 1 - place, steps.len());
        let judgement = Judgement::of(&step.world, cancel)?;
        let previous = steps[..place].last().filter(|previous| previous.world.steps + 1 == step.world.steps);
        let case = || {
            let has_pressed_back = has_pressed_back(replay, step.frame, step.heading());
            Case { step, previous, next_key: next_key(replay, step.frame), has_pressed_back }
        };
        if judgement.answers().any(|way| way != step.way)
            && let Some(mut finding) = case().finding(&judgement, cancel)
        {
            if !Harm::of(&judgement, step.way).is_at_once {
                add_crash(&mut finding, crash(end, end.steps.saturating_sub(step.world.steps + 1)));
            }
            let doubt = if sure { Default::default() } else { text!("snake-maybe-later-way") };
            let text = Finding::extended(finding.text.clone(), doubt);
            return Some(Finding { sure: sure && finding.sure, text, ..finding });
        }
        sure &= judgement.is_certain();
        work += judgement.work;
        if work > MOST_WORK {
            break;
        }
    }
    let frame = steps.last().map_or(0, |last| last.frame);
    let text = fitted([crash(end, 0), text!("snake-maze-no-last-chance")]);
    Some(Finding { sure: false, ..Finding::new(frame, FindingKind::Note, text) })
}

/// How the game ended so many steps later. Empty if it was left before a crash.
fn crash(end: &World, steps: u32) -> Text {
    if has_crashed(end) { text!("snake-maze-crash", steps, obstacle = obstacle(end.ending)) } else { Text::default() }
}

/// On the first page that has room for it.
fn add_crash(finding: &mut Finding, crash: Text) {
    let flaw = finding.flaw.as_mut().map(|flaw| &mut flaw.text);
    for page in flaw.into_iter().chain([&mut finding.text]) {
        let longer = Text::sentences([page.clone(), crash.clone()]);
        if Finding::fits(&longer) {
            *page = longer;
            return;
        }
    }
}

/// `par` is the steps of the coach's own win with as many stars.
fn sum_up(end: &Maze, par: Option<usize>, findings: &mut Findings) {
    let World { apples, apples_left, stars, steps, ending, .. } = end.world;
    let all = apples + apples_left;
    if ending != Some(Ending::Won) {
        let text = fitted([text!("snake-maze-summary-unfinished", apples, all), text!("snake-maze-summary-accuracy")]);
        return findings.sum_up(FOR_THE_WAY * f64::from(apples) / f64::from(all + 1), text);
    }
    let par = par.filter(|&par| par < steps as usize);
    let pace = par.map_or(1.0, |par| par as f64 / f64::from(steps));
    let share = if end.all_stars == 0 { 1.0 } else { f64::from(stars) / f64::from(end.all_stars) };
    let rival = par.map_or(text!("snake-maze-summary-no-shorter"), |steps| text!("snake-maze-summary-shorter", steps));
    let won = text!("snake-maze-summary-won", steps, stars = text!("snake-maze-stars", stars));
    findings.sum_up(
        FOR_THE_WAY + FOR_PACE * pace + FOR_STARS * share,
        fitted([won, rival, text!("snake-maze-summary-accuracy")]),
    );
}
