//! Trains the Reversi evaluation by self-play, from random weights, and writes the file that the engine embeds.
//!
//! Each round, the engine plays itself with the weights so far; then the weights are moved towards what its searches,
//! and the games' ends, said about the positions. It runs on one thread, and a seed always gives the same file.

mod model;
mod self_play;

use std::path::PathBuf;

use beepcade::internals::console::{Cancel, Rng};
use beepcade::internals::games::reversi::advisor::engine::Engine;
use beepcade::internals::games::reversi::advisor::evaluation::Weights;
use clap::Parser;

use model::Model;
use self_play::Style;

const GAMES_PER_ROUND: usize = 5000;

struct Course {
    rounds: u32,
    style: Style,
    /// The learning rate in its first round, and the one that it falls towards.
    rates: [f32; 2],
}

/// Cheap games while there is much to learn, and careful ones at the end. At first the evaluation knows nothing, so
/// a λ near 1 takes the lessons from the games' results instead.
const COURSES: [Course; 4] = [
    Course { rounds: 10, style: Style { depth: 1, exact_empties: 4, lambda: 0.95 }, rates: [0.008, 0.008] },
    Course { rounds: 60, style: Style { depth: 1, exact_empties: 8, lambda: 0.7 }, rates: [0.008, 0.006] },
    Course { rounds: 120, style: Style { depth: 2, exact_empties: 10, lambda: 0.6 }, rates: [0.006, 0.003] },
    Course { rounds: 70, style: Style { depth: 3, exact_empties: 11, lambda: 0.6 }, rates: [0.003, 0.0001] },
];

#[derive(Parser)]
struct Arguments {
    /// Where to write the weights, such as assets/reversi/weights.bin
    out: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> std::io::Result<()> {
    let Arguments { out, seed } = Arguments::parse();
    let mut rng = Rng::new(seed);
    let mut model = Model::new(&mut rng);
    for Course { rounds, style, rates: [first, last] } in COURSES {
        for round in 0..rounds {
            let error = train_round(&mut model, style, first + (last - first) * round as f32 / rounds as f32, &mut rng);
            eprintln!("depth {}, round {} of {rounds}: off by {error:.2} discs", style.depth, round + 1);
        }
    }
    std::fs::write(out, model.encode())
}

/// Gives the root mean square of the errors, each taken before its lesson was learnt.
fn train_round(model: &mut Model, style: Style, rate: f32, rng: &mut Rng) -> f64 {
    let weights = Weights::decode(&model.encode()).expect("the model writes what the engine reads");
    let cancel = Cancel::default();
    let mut engine = Engine::new(&weights, &cancel, 13);
    engine.selective = false;
    let mut lessons = Vec::new();
    for _ in 0..GAMES_PER_ROUND {
        lessons.extend(self_play::play(&mut engine, style, rng));
    }
    // A game's positions are much alike, and in a row they would pull the same weights too far.
    let count = lessons.len();
    let squares = rng.pick(&mut lessons, count).iter().map(|&lesson| f64::from(model.learn(lesson, rate)).powi(2));
    (squares.sum::<f64>() / count as f64).sqrt()
}
