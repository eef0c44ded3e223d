//! The Snake autopilot's figures: `cargo bench --bench snake -- [WORD...]`, for the cases whose options have a WORD.
//!
//! The word `coach` times the review instead, and `accuracy` gives its mean for five strengths of player.
//!
//! Game `i` has seed `i`. `GAMES` sets the number of games in every case.

use std::time::{Duration, Instant};

use beepcade::internals::console::{
    Advisors, Answer, Budget, Cancel, Direction, Findings, Options, Replay, Report, Rng, Rules, Status,
};
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::games::snake::advisor::{Judgement, Pilot, review};
use beepcade::internals::games::snake::maze::planner::{Wish, plan};
use beepcade::internals::games::snake::rules::maze::Maze;
use beepcade::internals::games::snake::rules::{Ground, Sight, Snake, Turn};
use beepcade::internals::tape::{self, Gestures};

/// Options, games, and the length up to which a careless player steers before the autopilot takes over.
const CASES: [(&str, u64, usize); 13] = [
    ("mode=simple width=30 height=30", 100, 0),
    ("mode=simple width=16 height=16", 100, 0),
    ("mode=simple width=20 height=15", 100, 0),
    ("mode=simple width=15 height=15", 100, 0),
    ("mode=simple width=20 height=15 wrap=true", 100, 0),
    ("mode=simple width=40 height=30", 5, 0),
    ("mode=classic", 20, 0),
    ("mode=arcade maze=open", 50, 0),
    ("mode=arcade maze=pillars", 50, 0),
    ("mode=arcade maze=lanes wrap=true", 50, 0),
    ("mode=arcade maze=rooms", 50, 0),
    ("mode=simple width=20 height=15", 50, 30),
    ("mode=arcade maze=rooms", 50, 30),
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let games = std::env::var("GAMES").ok().map(|games| games.parse().expect("GAMES is a number"));
    if words == ["coach"] {
        return ["classic", "simple", "arcade"].into_iter().for_each(|mode| time_the_coach(mode, games.unwrap_or(20)));
    }
    if words == ["accuracy"] {
        return rate_the_players(games.unwrap_or(30));
    }
    for (options, usual_games, handover) in CASES {
        if words.is_empty() || words.iter().any(|word| options.contains(word)) {
            let taken_over = if handover > 0 { format!(", taken over at length {handover}") } else { String::new() };
            println!("{options}{taken_over}: {}", measure(options, games.unwrap_or(usual_games), handover));
        }
    }
}

/// The autopilot plays up to a length drawn by lot. Then the snake goes anywhere but into a crash, until it has to.
fn time_the_coach(mode: &str, games: u64) {
    let (mut first, mut whole, mut unsure) = (Duration::ZERO, Duration::ZERO, 0);
    for seed in 0..games {
        let start = Snake::new(&Options::of(&[("mode", mode), ("period", "1")]), seed).expect("good options");
        let (mut game, mut pilot, mut rng, mut turns) = (start.clone(), Pilot::default(), Rng::new(seed), Vec::new());
        let length = 20 + rng.below(start.sight().room / 2);
        while game.status() == Status::Playing {
            let sight = game.sight();
            let is_free = |&way: &Direction| !sight.field.at(sight.field.beside(sight.head(), way)).is_fatal();
            let free: Vec<Direction> = Direction::ALL.into_iter().filter(is_free).collect();
            let by_lot = free.get(rng.below(free.len().max(1))).copied().unwrap_or(sight.heading);
            let way = if sight.body.len() < length { pilot.steer(sight) } else { by_lot };
            turns.push((sight.steps, Turn(way)));
            let _ = game.play(&Turn(way));
            game.tick();
        }
        let (replay, begun, mut found) = (Replay::new(start, turns, game.sight().steps), Instant::now(), Vec::new());
        let mut note_time = |report| {
            if let Report::Found(finding) = report {
                found.push((begun.elapsed(), finding.sure));
            }
        };
        review(&replay, &mut Findings::new(&mut note_time, &Cancel::default()));
        (first, whole) = (first.max(found[0].0), whole.max(begun.elapsed()));
        unsure += usize::from(found.iter().any(|&(_, sure)| !sure));
    }
    println!("{mode}: first finding within {first:.0?}, all within {whole:.0?}; unsure in {unsure} of {games} games");
}

/// From the weakest: how each plans, and on how many steps in 10,000 it presses a key by lot instead.
const PLAYERS: [(Foresight, usize); 5] = [
    (Foresight::OneStep, 2000),
    (Foresight::OneStep, 600),
    (Foresight::OneStep, 150),
    (Foresight::Tip, 30),
    (Foresight::Autopilot, 3),
];
/// The same in a maze, where all of them follow the planner.
const MAZE_LAPSES: [usize; 5] = [3000, 1200, 500, 150, 0];
const MOST_STEPS: u32 = 4000;

#[derive(Clone, Copy)]
enum Foresight {
    OneStep,
    Tip,
    Autopilot,
}

/// The seeds start at 1000, apart from those of the tests.
fn rate_the_players(games: u64) {
    let mean =
        |rate: &dyn Fn(u64) -> u8| (1000..1000 + games).map(|seed| f64::from(rate(seed))).sum::<f64>() / games as f64;
    for mode in ["simple", "arcade", "classic"] {
        let means = PLAYERS.map(|player| mean(&|seed| accuracy(mode, seed, snake_turns(mode, seed, player))));
        println!("{mode}: {means:.0?}");
    }
    let means = MAZE_LAPSES.map(|lapses| mean(&|seed| accuracy("maze", seed, maze_turns(seed, lapses))));
    println!("maze: {means:.0?}");
}

fn quick(mode: &str) -> Options {
    Options::of(&[("mode", mode), ("period", "1")])
}

/// Of the game that has one of these keys on each frame.
fn accuracy(mode: &str, seed: u64, turns: Vec<Direction>) -> u8 {
    let mut text = format!("beepcade 1\ngame snake\nseed {seed}\nmode {mode}\nperiod 1\n");
    text.extend(turns.iter().enumerate().map(|(frame, way)| format!("{frame} {way}\n")));
    let tape = tape::read(text.as_bytes(), CARTRIDGES, Gestures::Skipped).expect("a good tape").tape;
    let mut accuracy = None;
    Advisors::new(CARTRIDGES).answer(tape.review(), &Cancel::default(), &mut |answer| {
        if let Answer::Report(Report::Summary(summary)) = answer {
            accuracy = Some(summary.accuracy);
        }
    });
    accuracy.expect("a review has a summary")
}

fn snake_turns(mode: &str, seed: u64, (foresight, lapses): (Foresight, usize)) -> Vec<Direction> {
    let mut game = Snake::new(&quick(mode), seed).expect("good options");
    let (mut pilot, mut rng, mut turns) = (Pilot::default(), Rng::new(!seed), Vec::new());
    while game.status() == Status::Playing && game.sight().steps < MOST_STEPS {
        let sight = game.sight();
        let way = match foresight {
            _ if rng.below(10_000) < lapses => Some(Direction::ALL[rng.below(4)]),
            Foresight::OneStep => greedy(sight),
            Foresight::Tip => Judgement::of(sight, &Cancel::default()).map(|judgement| judgement.best()),
            Foresight::Autopilot => Some(pilot.steer(sight)),
        };
        let way = way.unwrap_or(sight.heading);
        turns.push(way);
        step(&mut game, way);
    }
    turns
}

fn maze_turns(seed: u64, lapses: usize) -> Vec<Direction> {
    let mut world = Maze::new(&quick("maze"), seed).expect("good options").world;
    let (mut rng, mut ahead, mut turns) = (Rng::new(!seed), Vec::new(), Vec::new());
    let wish = Wish { stars: 3, turn_cost: 3, may_bump: true, breadth: 20 };
    while world.ending.is_none() && world.steps < 600 {
        if ahead.is_empty() {
            ahead =
                plan(&world, wish, &mut Budget::new(2_000_000, &Cancel::default())).unwrap_or_else(|| vec![None; 9]);
            ahead.reverse();
        }
        let mut way = ahead.pop().flatten().unwrap_or(world.snake.heading);
        let by_lot = world.snake.ways()[rng.below(3)];
        if rng.below(10_000) < lapses && by_lot != way {
            (way, ahead) = (by_lot, Vec::new());
        }
        turns.push(way);
        world.step(Some(way));
    }
    turns
}

/// Towards the nearest food, unless that crashes at once.
fn greedy(sight: &Sight) -> Option<Direction> {
    let foods: Vec<_> = sight.field.holding(Ground::Food).collect();
    let steps = Direction::ALL.map(|direction| (direction, sight.field.beside(sight.head(), direction)));
    let safe = steps.into_iter().filter(|&(way, to)| way != sight.heading.opposite() && !sight.field.at(to).is_fatal());
    let nearest =
        safe.min_by_key(|(_, to)| foods.iter().map(|food| to.x.abs_diff(food.x) + to.y.abs_diff(food.y)).min());
    nearest.map(|(direction, _)| direction)
}

fn measure(options: &str, games: u64, handover: usize) -> String {
    let pairs: Vec<(&str, &str)> = options.split(' ').filter_map(|pair| pair.split_once('=')).collect();
    let options = Options::of(&pairs).with("period", 1);
    let starts = (0..).filter_map(|seed| careless_start(Snake::new(&options, seed).expect("good options"), handover));
    let mut thoughts = Vec::new();
    let ends: Vec<Sight> = starts.take(games as usize).map(|game| play(game, &mut thoughts)).collect();

    let won: Vec<f64> = ends.iter().filter(|end| end.status == Status::Won).map(|end| end.steps.into()).collect();
    let mean = won.iter().sum::<f64>() / won.len() as f64;
    let error = won.iter().map(|steps| (steps - mean).powi(2)).sum::<f64>().sqrt() / won.len() as f64;
    let score = ends.iter().map(|end| u64::from(end.score)).sum::<u64>() / games;
    // On a busy machine the very slowest step only shows when the process was made to wait.
    thoughts.sort_unstable();
    let (slow, slowest) = (thoughts[thoughts.len() - 1 - thoughts.len() / 10_000], thoughts[thoughts.len() - 1]);
    format!(
        "won {} of {games} in {mean:.0} ± {error:.0} steps, mean score {score}; 99.99% of steps within {slow:.1?}, all \
         within {slowest:.1?}",
        won.len()
    )
}

/// Plays until the game ends or has taken twice as long as a fixed round trip would.
fn play(mut game: Snake, thoughts: &mut Vec<Duration>) -> Sight {
    let mut pilot = Pilot::default();
    while game.status() == Status::Playing && (game.sight().steps as usize) < game.sight().room.pow(2) / 2 {
        let begun = Instant::now();
        let direction = pilot.steer(game.sight());
        thoughts.push(begun.elapsed());
        step(&mut game, direction);
    }
    game.sight().clone()
}

/// Heads straight for the food until the snake is `length` long. Gives nothing if it crashes or gets nowhere, but it
/// may hand over a snake that is shut in already.
fn careless_start(mut game: Snake, length: usize) -> Option<Snake> {
    while game.sight().body.len() < length {
        let direction = greedy(game.sight()).filter(|_| game.sight().steps < 5000)?;
        step(&mut game, direction);
    }
    Some(game)
}

fn step(game: &mut Snake, direction: Direction) {
    game.play(&Turn(direction)).expect("the game goes on");
    game.tick();
}
