//! The Minesweeper solver on one thread: odds, no-guess boards beside Simon Tatham's Mines, and the autoplayer.
//!
//! `cargo bench --bench mines -- [GAMES [FIRST_SEED]]`. `SGT_MINES` names Tatham's program.
//! `cargo bench --bench mines -- accuracy [GAMES [FIRST_SEED]]` gives only the coach's accuracy for five players.

#[path = "../tests/support/mod.rs"]
mod support;

use std::process::Command;
use std::time::{Duration, Instant};

use beepcade::internals::console::{Cancel, Commentary, Findings, Options, Replay, Rng, Rules, Status};
use beepcade::internals::games::mines::advisor::{Player, no_guess, odds, review, tip};
use beepcade::internals::games::mines::rules::{Grid, Mines, Move, Position};
use serde::Deserialize;

const EXPERT: Grid = Grid { width: 30, height: 16 };

fn main() {
    let mut numbers = std::env::args().filter_map(|word| word.parse::<u64>().ok());
    let (games, first) = (numbers.next(), numbers.next().unwrap_or(1_000_000));
    if std::env::args().any(|word| word == "accuracy") {
        return accuracy(games.unwrap_or(100), first);
    }
    huge_frontier();
    reference_odds();
    let peer =
        std::env::var("SGT_MINES").inspect_err(|_| println!("SGT_MINES is not set: skipping Tatham's Mines")).ok();
    no_guess_boards(99, 1000, peer.as_deref());
    no_guess_boards(170, 200, peer.as_deref());
    autoplay(games.unwrap_or(5000), first);
    accuracy(100, first);
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

/// This comes first, so that the peak is its own.
fn huge_frontier() {
    let tape = include_str!("../tests/data/faults/mines-huge-frontier.tape");
    let moves = tape.lines().filter_map(|line| Some((0, line.split_once(' ')?.1.parse().ok()?)));
    let game = Mines::new(&Options::of(&[("width", "78"), ("height", "45"), ("mines", "1400")]), 0).unwrap();
    let (position, cancel) = (Replay::new(game, moves, 0).end().position(), Cancel::default());
    let counting = timed(|| odds(&position, &cancel).unwrap()).1;
    let hinting = timed(|| tip(&position, &[], 0, None, &cancel).unwrap()).1;
    let peak = support::usage::mebibytes("self", "VmHWM");
    println!("huge frontier: odds {counting:.2?}, hint {hinting:.2?}, peak memory {peak:.0} MiB");
}

fn reference_odds() {
    #[derive(Deserialize)]
    struct Reference {
        name: String,
        mines: usize,
        rows: Vec<String>,
    }
    let references: Vec<Reference> = serde_json::from_str(include_str!("../tests/data/mines/positions.json")).unwrap();
    let time = |Reference { name, mines, rows }| {
        let numbers = rows.concat().chars().map(|letter| letter.to_digit(10).map(|number| number as u8)).collect();
        let position = Position { grid: Grid { width: rows[0].len(), height: rows.len() }, mines, numbers };
        (timed(|| odds(&position, &Cancel::default()).unwrap()).1, name)
    };
    let mut times: Vec<(Duration, String)> = references.into_iter().map(time).collect();
    times.sort();
    let (median, (slowest, name)) = (times[times.len() / 2].0, &times[times.len() - 1]);
    println!("odds of {} reference positions: median {median:.2?}, slowest {slowest:.2?} ({name})", times.len());
}

/// Tatham's program starts each board from a random cell and promises an opening there, so this does too.
fn no_guess_boards(mines: usize, boards: u32, peer: Option<&str>) {
    let mut rng = Rng::new(0);
    let mut board =
        |seed: u32| no_guess(EXPERT, mines, rng.below(EXPERT.cells()), true, seed.into(), &Cancel::default());
    let times: Vec<Duration> = (0..boards).map(|seed| timed(|| board(seed).unwrap()).1).collect();
    let (ours, slowest) = (times.iter().sum::<Duration>() / boards, times.iter().max().unwrap());
    println!("no-guess 30x16/{mines}, {boards} boards: mean {ours:.2?}, slowest {slowest:.2?}");

    let Some(program) = peer else { return };
    let generate = |boards: u32| {
        let arguments = ["--generate", &boards.to_string(), &format!("30x16n{mines}")];
        let (output, time) = timed(|| Command::new(program).args(arguments).output().expect("SGT_MINES should run"));
        assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count(), boards as usize);
        time
    };
    // Taking off a run of one board takes off the time to start the program.
    let starting = generate(1);
    let theirs = generate(boards + 1).saturating_sub(starting) / boards;
    println!("  Tatham's Mines: mean {theirs:.2?}; ratio {:.3}", ours.div_duration_f64(theirs));
}

fn autoplay(games: u64, first: u64) {
    let (options, cancel) =
        (Options::of(&[("width", "30"), ("height", "16"), ("mines", "99"), ("first", "safe")]), Cancel::default());
    let wins = |&seed: &u64| {
        let (mut game, mut player) = (Mines::new(&options, seed).unwrap(), Player::new(false));
        while game.status() == Status::Playing {
            let (x, y) = EXPERT.place(player.choose(&game.position(), &cancel).unwrap());
            game.play(&Move::Open(x, y)).unwrap();
        }
        game.status() == Status::Won
    };
    let (won, time) = timed(|| (first..first + games).filter(wins).count());
    let share = won as f64 / games as f64;
    let margin = 1.96 * (share * (1.0 - share) / games as f64).sqrt();
    println!(
        "expert, first safe, {games} games from seed {first}: won {won} ({:.2}% +- {:.2} at 95%)",
        100.0 * share,
        100.0 * margin
    );
    println!("  {:.0} games a second", games as f64 / time.as_secs_f64());
}

/// A name, how many clicks in a hundred are made blindly, and how many of the positions that take more than one number
/// are thought through.
const STRENGTHS: [(&str, usize, usize); 5] =
    [("random", 100, 0), ("careless", 25, 0), ("novice", 5, 25), ("good", 1, 75), ("solver", 0, 100)];

/// The cells beside a number whose mines single numbers show.
fn plainly_safe(position: &Position) -> Vec<usize> {
    let (grid, numbers) = (position.grid, &position.numbers);
    let covered = |cell| grid.neighbours(cell).filter(|&near| numbers[near].is_none());
    let counts = |cell: usize, cells: usize| numbers[cell].map(usize::from) == Some(cells);
    let is_mine = |&cell: &usize| grid.neighbours(cell).any(|near| counts(near, covered(near).count()));
    let is_full = |&cell: &usize| numbers[cell].is_some() && counts(cell, covered(cell).filter(is_mine).count());
    (0..grid.cells()).filter(is_full).flat_map(covered).filter(|cell| !is_mine(cell)).collect()
}

fn reviewed_accuracy(options: &Options, seed: u64, blind: usize, thoughtful: usize) -> u8 {
    let (start, mut rng, cancel) = (Mines::new(options, seed).unwrap(), Rng::new(!seed), Cancel::default());
    let (mut game, mut moves) = (start.clone(), Vec::new());
    while game.status() == Status::Playing {
        let position = game.position();
        let mut cells = plainly_safe(&position);
        if rng.below(100) < blind || cells.is_empty() && rng.below(100) >= thoughtful {
            cells = (0..game.grid.cells()).filter(|&cell| position.numbers[cell].is_none()).collect();
        } else if cells.is_empty() {
            cells.extend(Player::new(true).choose(&position, &cancel));
        }
        let played = Move::at(Move::Open, game.grid, cells[rng.below(cells.len())]);
        game.play(&played).unwrap();
        moves.push((90 * moves.len() as u32, played));
    }
    let (last_frame, mut commentary) = (90 * moves.len() as u32, Commentary::default());
    review(&Replay::new(start, moves, last_frame), &mut Findings::new(&mut |report| commentary.take(report), &cancel));
    commentary.summary.unwrap().accuracy
}

fn accuracy(games: u64, first: u64) {
    for (width, height, mines) in [("9", "9", "10"), ("16", "16", "40"), ("30", "16", "99")] {
        let options = Options::of(&[("width", width), ("height", height), ("mines", mines)]);
        let means = STRENGTHS.map(|(name, blind, thoughtful)| {
            let each = (first..first + games).map(|seed| reviewed_accuracy(&options, seed, blind, thoughtful));
            format!("{name} {:.1}", each.map(f64::from).sum::<f64>() / games as f64)
        });
        println!("mean accuracy, {width}x{height}/{mines}, {games} games from seed {first}: {}", means.join(", "));
    }
}
