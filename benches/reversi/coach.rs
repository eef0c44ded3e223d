//! Whole reviews, of games that no part of the coach was tuned on.

use std::time::Instant;

use beepcade::internals::console::{Cancel, FindingKind, Findings, Options, Replay, Report, Rng, Rules};
use beepcade::internals::games::reversi::advisor;
use beepcade::internals::games::reversi::rules::{Move, Position, Reversi};

use crate::games::{Game, played_by, self_play, tournament_games};

const FIRST_SEED: u64 = 1 << 40;

#[derive(Default)]
struct Reviewed {
    /// Both in seconds.
    deciding_moment: Option<f64>,
    whole: f64,
    accuracy: u8,
}

/// Both sides are coached.
fn review(game: &Game) -> Reviewed {
    let start = Reversi::new(&Options::default(), 0).expect("the usual game");
    let replay = Replay::new(start, (0..).zip(game.iter().map(|&(_, square)| Move::Place(square))), 64);
    let (mut reviewed, begun) = (Reviewed::default(), Instant::now());
    let mut take = |report| match report {
        Report::Found(finding) if finding.kind == FindingKind::Decisive => {
            reviewed.deciding_moment.get_or_insert(begun.elapsed().as_secs_f64());
        }
        Report::Summary(summary) => {
            (reviewed.accuracy, reviewed.whole) = (summary.accuracy, begun.elapsed().as_secs_f64())
        }
        _ => {}
    };
    advisor::review(&replay, &mut Findings::new(&mut take, &Cancel::default()));
    reviewed
}

pub fn waits() -> Option<()> {
    let games = (0..crate::games(32)).map(|number| self_play(1 + (number % 8) as u8, FIRST_SEED + number));
    let reviews: Vec<Reviewed> = games.map(|game| review(&game)).collect();
    let deciding = reviews.iter().filter_map(|review| review.deciding_moment).collect();
    for (what, mut seconds) in
        [("the deciding moment", deciding), ("the whole", Vec::from_iter(reviews.iter().map(|review| review.whole)))]
    {
        seconds.sort_by(f64::total_cmp);
        println!(
            "{what}: median {:.2} s, slowest {:.2} s, of {}",
            seconds.get(seconds.len() / 2)?,
            seconds.last()?,
            seconds.len()
        );
    }
    Some(())
}

fn report(name: &str, games: impl IntoIterator<Item = Game>) {
    let accuracies: Vec<u32> = games.into_iter().map(|game| review(&game).accuracy.into()).collect();
    let mean = f64::from(accuracies.iter().sum::<u32>()) / accuracies.len() as f64;
    println!("{name}: {mean:.1}, of {accuracies:?}");
}

pub fn accuracies() -> Option<()> {
    let (count, mut rng) = (crate::games(12), Rng::new(FIRST_SEED));
    let mut by_lot = |position: &Position| position.legal_moves().nth(rng.below(position.legal_moves().count().max(1)));
    report("by lot", (0..count).map(|_| played_by(&mut by_lot)));
    for level in [2, 3, 5, 7, 9] {
        report(&format!("level {level}"), (0..count).map(|number| self_play(level, FIRST_SEED + number)));
    }
    crate::setting("WTHOR")?;
    report("tournament games", tournament_games(count as usize)?);
    Some(())
}
