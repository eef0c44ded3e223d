//! Positions to practise on. An invented one is from the game of a snake that heads straight for its food. None is
//! turned, since a tape's food falls where its seed says.

use super::{Judgement, grade};
use crate::console::{
    Assignment, Cancel, Direction, Drills, Finding, FindingKind, Level, Options, Replay, Rng, Rules, Setup,
};
use crate::games::snake::advisor::escape::{Outlook, after, choices};
use crate::games::snake::rules::{Ground, Sight, Snake, Turn};
use crate::games::snake::spots::spot;

pub const DRILLS: Drills<Snake> = Drills { turn: |_, _| None, invent, solve };

const MOST_GAMES: usize = 2000;
const MOST_STEPS: usize = 1500;

/// Each way is graded as a player's key would be, so a turn that is waiting in the queue is allowed for.
fn solve(replay: &Replay<Snake>, _: &str, cancel: &Cancel) -> Option<Finding> {
    let (frame, mut asked) = (replay.last_frame, None);
    replay.walk(|now, game, _| asked = (now == frame).then(|| game.clone()));
    let game = asked?;
    let judgement = Judgement::of(game.sight(), cancel)?;
    let graded = |way: Direction| {
        let moves = replay.moves.iter().chain([(frame, Turn(way))]);
        grade(&Replay::new(replay.start.clone(), moves, frame + 3 * game.period()), frame, None, cancel)
    };
    let ways = [judgement.best()].into_iter().chain(Direction::ALL);
    let mut solution = ways.filter_map(graded).find(|grade| grade.kind == FindingKind::Good)?;
    let doomed =
        choices(game.sight()).filter(|&way| !game.has_queued_turn() && judgement.outlook(way) == Outlook::Doomed);
    solution.marks.danger =
        doomed.flat_map(|way| judgement.pocket(way)).map(|cell| spot(&game.sight().field, cell)).collect();
    Some(Finding { frame, ..solution })
}

fn ahead(sight: &Sight, way: Direction) -> Ground {
    sight.field.at(sight.field.beside(sight.head(), way))
}

fn teaches(reason: &str, judgement: &Judgement) -> bool {
    let (sight, trap) = (judgement.sight, judgement.trap());
    let (heading, answers) = (sight.heading, judgement.answers().count());
    let is_roomy = |trap| judgement.pocket(trap).len() >= 3 && !judgement.is_inside(trap);
    judgement.ways.iter().all(|&(way, outlook)| outlook == Outlook::Doomed || judgement.accepts(way))
        && match reason {
            "rules" => ahead(sight, heading) == Ground::Wall && answers > 0 && trap.is_none(),
            _ if answers != 1 => false,
            "no-turn" => ahead(sight, heading) != Ground::Wall && judgement.is_fatal(heading) && trap.is_none(),
            "wrong-turn" => ahead(sight, heading) == Ground::Wall && trap.is_none(),
            "late-turn" => trap == Some(heading),
            "early-turn" => judgement.accepts(heading) && ahead(&after(sight, heading), heading).is_fatal(),
            "boxed-in" => judgement.is_fatal(heading) && trap.is_some_and(is_roomy),
            _ => false,
        }
}

fn invent(assignment: &Assignment, cancel: &Cancel) -> Option<Setup> {
    let (reason, level, seed) = (assignment.reason.as_str(), assignment.level, assignment.seed);
    let (width, height, period, length) = match level {
        Level::Easy => (9, 7, 20, 14),
        Level::Medium => (12, 9, 14, 26),
        Level::Hard => (16, 11, 10, 44),
    };
    let length = if reason == "rules" { length / 3 } else { length };
    let options = Options::of(&[("mode", "simple")]).with("width", width).with("height", height).with("period", period);
    let mut rng = Rng::new(seed);
    (0..MOST_GAMES).find_map(|_| {
        let seed = rng.below(1_000_000) as u64;
        let (mut game, mut moves) = (Snake::new(&options, seed).ok()?, Vec::new());
        for frame in (0..).step_by(period).take(MOST_STEPS) {
            let sight = game.sight().clone();
            let judgement = Judgement::of(&sight, cancel).filter(|_| sight.body.len() <= 2 * length)?;
            if sight.body.len() >= length && teaches(reason, &judgement) {
                return Some(Setup { options: options.clone(), seed, moves, frame });
            }
            let food = sight.field.holding(Ground::Food).next()?;
            let distance = |way: Direction| {
                let next = sight.field.beside(sight.head(), way);
                (next.x.abs_diff(food.x) + next.y.abs_diff(food.y), way != sight.heading)
            };
            let way = judgement.answers().min_by_key(|&way| distance(way))?;
            if way != sight.heading {
                moves.push((frame, way.to_string()));
            }
            game.take_step(way);
        }
        None
    })
}
