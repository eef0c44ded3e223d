//! Positions to practise on. An invented one is from the game of a snake that heads straight for its food. None is
//! turned, since a tape's food falls where its seed says.

use super::food::distance;
use super::grade::{accept, teach};
use super::ideas::Idea;
use super::steps::{Choice, Taken};
use super::{Judgement, ahead};
use crate::console::{Assignment, Cancel, Drills, Finding, Level, Options, Replay, Rng, Rules, Setup};
use crate::games::snake::advisor::escape::choices;
use crate::games::snake::remarks::Reason;
use crate::games::snake::rules::Snake;

pub const DRILLS: Drills<Snake> = Drills { turn: |_, _| None, invent, solve };

const MOST_GAMES: usize = 4000;
const MOST_STEPS: usize = 1500;

/// The answer is about the step after a turn that is waiting in the queue.
fn solve(replay: &Replay<Snake>, reason: &str, cancel: &Cancel) -> Option<Finding> {
    let (frame, mut asked) = (replay.last_frame, None);
    replay.walk(|now, game, _| asked = (now == frame).then(|| game.clone()));
    let mut before = asked?;
    let behind = before.has_queued_turn().then(|| before.next_heading());
    if let Some(way) = behind {
        before.take_step(way);
    }
    let judgement = Judgement::of(before.sight(), cancel)?;
    let way = Some(judgement.best()).filter(|&way| judgement.accepts(way))?;
    let step = Taken { before: before.clone(), way, frame, choice: Choice { frame, behind, is_joined: false } };
    let idea = reason.parse().ok().and_then(|reason| Idea::of(reason, before.sight()));
    Some(match idea {
        Some(idea) => teach(&step, &judgement, idea),
        None => accept(&step, &judgement),
    })
}

fn invent(assignment: &Assignment, cancel: &Cancel) -> Option<Setup> {
    let (reason, level): (Reason, _) = (assignment.reason.parse().ok()?, assignment.level);
    let (width, height, period, length) = match level {
        Level::Easy => (9, 7, 30, 14),
        Level::Medium => (12, 9, 20, 24),
        Level::Hard => (16, 11, 14, 36),
    };
    let length = if reason == Reason::Rules { length / 3 } else { length };
    // A turn that has to be timed comes after a run-up, which the first key starts at once.
    let (steps, wait) = if reason == Reason::EarlyTurn { (3, period as u32 - 1) } else { (1, 0) };
    let options = Options::of(&[("mode", "simple")]).with("width", width).with("height", height).with("period", period);
    let mut rng = Rng::new(assignment.seed);
    (0..MOST_GAMES).take_while(|_| !cancel.is_cancelled()).find_map(|_| {
        let seed = rng.below(1_000_000) as u64;
        let (mut game, mut moves) = (Snake::new(&options, seed).ok()?, Vec::new());
        for frame in (0..).step_by(period).take(MOST_STEPS) {
            let sight = game.sight();
            if sight.body.len() > 2 * length {
                break;
            }
            if sight.body.len() >= length && Idea::of(reason, sight).is_some_and(|idea| idea.steps.len() == steps) {
                return Some(Setup { options: options.clone(), seed, moves, frame: frame + wait });
            }
            let free = choices(sight).filter(|&way| !ahead(sight, way).is_fatal());
            let way =
                free.min_by_key(|&way| (distance(sight, sight.field.beside(sight.head(), way)), way != sight.heading))?;
            if way != sight.heading {
                moves.push((frame, way.to_string()));
            }
            game.take_step(way);
        }
        None
    })
}
