//! Fits Reversi's chances of winning to each level's games against itself, or checks those that ship.
//!
//! The check plays other seeds, and with `WTHOR=FILE` also goes through that file's games.

#[path = "../../tests/support/reversi_games.rs"]
mod games;

use std::path::PathBuf;

use beepcade::internals::console::{Cancel, Rng};
use beepcade::internals::games::reversi::advisor::chance::Curve;
use beepcade::internals::games::reversi::advisor::{Accuracy, Judgement, board_of, final_lead, lead_at_first_look};
use beepcade::internals::games::reversi::rules::Side;
use clap::Parser;
use games::{Game, self_play, tournament_games};

const LEVELS: u8 = 7;
/// One position in so many is looked at, since those of one game tell much the same.
const THINNING: usize = 4;
const GAMES_FOR_ACCURACY: u64 = 40;
const FIRST_UNSEEN_SEED: u64 = 1 << 32;
/// A game is early while more squares than this are empty.
const MIDDLE: u32 = 30;
/// A tenth with fewer positions says little, and is shown in brackets.
const FEWEST_TELLING: usize = 400;

#[derive(Parser)]
struct Arguments {
    /// Where to write the curves, such as assets/reversi/chances.json. Without it, those that ship are checked
    out: Option<PathBuf>,
    /// For each level
    #[arg(long, default_value_t = 4000)]
    games: u64,
}

/// A position, for the side to move.
struct Sample {
    lead: i32,
    empties: u32,
    /// 1 for a win, and a half for a draw.
    result: f64,
}

fn samples(game: &Game, rng: &mut Rng) -> Vec<Sample> {
    let end = game.last().and_then(|(position, square)| position.placed(*square).ok());
    let Some(end) = end.filter(|end| !end.settled().can_move()) else { return Vec::new() };
    let blacks = f64::from(final_lead(&end).signum() + 1) / 2.0;
    let chosen = game.iter().filter(|_| rng.below(THINNING) == 0).map(|(position, _)| Sample {
        lead: lead_at_first_look(position),
        empties: board_of(position).empties(),
        result: if position.turn == Side::Black { blacks } else { 1.0 - blacks },
    });
    chosen.collect()
}

fn samples_of_level(level: u8, seeds: std::ops::Range<u64>) -> Vec<Sample> {
    let mut rng = Rng::new(seeds.start);
    seeds.flat_map(|seed| samples(&self_play(level, seed), &mut rng)).collect()
}

fn accuracy(game: &Game) -> f64 {
    let mut accuracy = Accuracy::default();
    for (position, square) in game {
        let judgement = Judgement::at_first_look(position, &Cancel::default()).expect("there is a move");
        accuracy.add(&judgement, judgement.rating(*square).expect("the move is legal"));
    }
    accuracy.share()
}

/// The cross-entropy. Samples that are alike are counted together, as how many they are and what they won.
fn surprise(curve: &Curve, counted: &[((i32, u32), [f64; 2])]) -> f64 {
    let of_cell = |&((lead, empties), [count, won]): &((i32, u32), [f64; 2])| {
        let chance = curve.chance(lead, empties).clamp(1e-6, 1.0 - 1e-6);
        -won * chance.ln() - (count - won) * (1.0 - chance).ln()
    };
    counted.iter().map(of_cell).sum()
}

/// Tries each number a step up and a step down, with ever smaller steps.
fn fit(samples: &[Sample], accuracy: f64) -> Curve {
    let mut cells = std::collections::BTreeMap::<_, [f64; 2]>::new();
    for sample in samples {
        let [count, won] = cells.entry((sample.lead, sample.empties)).or_default();
        (*count, *won) = (*count + 1.0, *won + sample.result);
    }
    let counted = Vec::from_iter(cells);
    let mut best = Curve { accuracy, spreads: [8.0; _], power: 1.0, tempo: 0.0 };
    let (mut least, mut step) = (surprise(&best, &counted), 0.5_f64);
    while step > 0.004 {
        let before = least;
        for (number, by) in (0..best.spreads.len() + 2).flat_map(|number| [(number, step), (number, -step)]) {
            let mut tried = best.clone();
            match number.checked_sub(2) {
                Some(knot) => tried.spreads[knot] = (tried.spreads[knot] * by.exp()).clamp(0.1, 400.0),
                None if number == 0 => tried.power *= (by / 4.0).exp(),
                None => tried.tempo += by / 4.0,
            }
            let surprise = surprise(&tried, &counted);
            if surprise < least {
                (best, least) = (tried, surprise);
            }
        }
        step /= if before - least < 0.05 { 2.0 } else { 1.0 };
    }
    for number in best.spreads.iter_mut().chain([&mut best.power, &mut best.tempo, &mut best.accuracy]) {
        *number = (*number * 1000.0).round() / 1000.0;
    }
    best
}

/// For each tenth of the stated chance, the points by which the share won lies above it.
fn report(name: &str, stated: &[(f64, Sample)]) {
    for (stage, is_early) in [("early", true), ("late", false)] {
        let mut tenths = [(0, 0.0); 10];
        for (chance, sample) in stated.iter().filter(|(_, sample)| (sample.empties > MIDDLE) == is_early) {
            let (count, excess) = &mut tenths[((10.0 * chance) as usize).min(9)];
            (*count, *excess) = (*count + 1, *excess + 100.0 * (sample.result - chance));
        }
        let spelled = tenths.map(|(count, excess)| match excess / count as f64 {
            _ if count == 0 => "-".to_owned(),
            gap if count < FEWEST_TELLING => format!("({gap:+.1} of {count})"),
            gap => format!("{gap:+.1}"),
        });
        println!("{name}, {stage}: {}", spelled.join(" "));
    }
}

fn stated(curve: &Curve, samples: Vec<Sample>) -> Vec<(f64, Sample)> {
    samples.into_iter().map(|sample| (curve.chance(sample.lead, sample.empties), sample)).collect()
}

fn check(games: u64) {
    for level in 1..=LEVELS {
        let samples = samples_of_level(level, FIRST_UNSEEN_SEED..FIRST_UNSEEN_SEED + games);
        report(&format!("level {level}"), &stated(Curve::of_level(level), samples));
    }
    if let Some(games) = tournament_games(games as usize) {
        let mut rng = Rng::new(0);
        let of_game = |game| stated(Curve::of_accuracy(accuracy(game)), samples(game, &mut rng));
        report(&format!("{} games of WTHOR", games.len()), &Vec::from_iter(games.iter().flat_map(of_game)));
    }
}

fn main() -> std::io::Result<()> {
    let Arguments { out, games } = Arguments::parse();
    let Some(out) = out else {
        check(games);
        return Ok(());
    };
    let mut lines = Vec::new();
    for level in 1..=LEVELS {
        let sum: f64 = (0..GAMES_FOR_ACCURACY).map(|seed| accuracy(&self_play(level, seed))).sum();
        lines.push(serde_json::to_string(&fit(&samples_of_level(level, 0..games), sum / GAMES_FOR_ACCURACY as f64))?);
        println!("level {level}: {}", lines[lines.len() - 1]);
    }
    std::fs::write(out, format!("[\n{}\n]\n", lines.join(",\n")))
}
