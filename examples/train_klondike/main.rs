//! Trains the fair Klondike advisor's network by self-play, from random weights, and writes the file that it embeds.
//!
//! Each round plays some games with the weights so far, and moves each position's estimate towards those that came
//! after it and the game's end: TD(λ). It runs on one thread, and a seed always gives the same file.

mod learner;

use std::collections::VecDeque;
use std::path::PathBuf;

use beepcade::internals::console::{Cancel, Rng};
use beepcade::internals::games::klondike::advisor::fair::Playout;
use beepcade::internals::games::klondike::advisor::fair::network::Network;
use beepcade::internals::games::klondike::rules::{Deal, Scoring, Table, Variant};
use clap::Parser;

use learner::{Learner, Lesson};

const GAMES_PER_ROUND: usize = 500;
const ROUNDS_PER_REPORT: usize = 40;
/// Playing costs far more than learning, so each lesson is kept for a while and taught several times.
const LESSONS_KEPT: usize = 200_000;
const BATCHES_PER_ROUND: usize = 120;
const BATCH: usize = 256;
/// The learning rate falls from this to nothing.
const FIRST_RATE: f32 = 0.003;
/// How much of a lesson comes from beyond the next estimate.
const LAMBDA: f32 = 0.5;
/// Before one turn-up in this many, a few steps are taken at random: the coach has to judge poor play too.
const STRAYS_ONE_IN: usize = 16;

#[derive(Parser)]
struct Arguments {
    /// Where to write the weights, such as assets/klondike/weights.bin
    out: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many rounds of 500 games to play
    #[arg(long, default_value_t = 600)]
    rounds: usize,
}

fn main() -> std::io::Result<()> {
    let Arguments { out, seed, rounds } = Arguments::parse();
    let mut rng = Rng::new(seed);
    let mut learner = Learner::new(&mut rng);
    let (mut lessons, mut wins) = (VecDeque::new(), 0);
    for round in 0..rounds {
        wins += (0..GAMES_PER_ROUND).filter(|_| play(&learner.network, &mut rng, &mut lessons)).count();
        lessons.drain(..lessons.len().saturating_sub(LESSONS_KEPT));
        let rate = FIRST_RATE * (1.0 - round as f32 / rounds as f32);
        for _ in 0..BATCHES_PER_ROUND {
            learner.learn((0..BATCH).map(|_| &lessons[rng.below(lessons.len())]), rate);
        }
        if (round + 1).is_multiple_of(ROUNDS_PER_REPORT) {
            let games = GAMES_PER_ROUND * ROUNDS_PER_REPORT;
            eprintln!("round {} of {rounds}: won {} of {games}", round + 1, std::mem::take(&mut wins));
        }
    }
    std::fs::write(out, learner.encode())
}

/// Plays one game, adds its lessons, and says whether it was won.
fn play(network: &Network, rng: &mut Rng, lessons: &mut VecDeque<Lesson>) -> bool {
    let (draw, scoring) = match rng.below(20) {
        0 => (1, Scoring::Vegas),
        1 => (3, Scoring::Vegas),
        2..5 => (1, Scoring::Standard),
        _ => (3, Scoring::Standard),
    };
    let mut playout = Playout::of(&Table::new(&Deal::from_seed(rng.next_u64()), Variant { draw, scoring }));
    let (cancel, mut turns) = (Cancel::default(), Vec::new());
    // Each turn is a position, its estimate, and whether random steps came before it.
    let strayed_at_the_end = loop {
        let strays = rng.below(STRAYS_ONE_IN) == 0;
        if strays {
            (0..=rng.below(4)).for_each(|_| playout.stray(rng));
        }
        match playout.turn_up(network, &cancel) {
            Some((features, chance)) => turns.push((features, chance, strays)),
            None => break strays,
        }
    };
    let is_won = playout.ends_in_a_win(&cancel);
    // What came after random steps says nothing of the position before them.
    let mut target = (!strayed_at_the_end).then_some(f32::from(is_won));
    for (features, estimate, strayed) in turns.into_iter().rev() {
        lessons.extend(target.map(|chance| Lesson { features, chance }));
        target = (!strayed).then(|| estimate + LAMBDA * (target.unwrap_or(estimate) - estimate));
    }
    is_won
}
