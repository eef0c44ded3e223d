//! The Reversi engine's figures: `cargo bench --bench reversi -- [SECTION...]`, by default all sections.
//!
//! | Section | Measures | Needs |
//! |---|---|---|
//! | `perft` | move generation, on each kernel | |
//! | `speed` | FFO positions 20–44 on one and two threads, beside Zebra | `FFO`, and `ZEBRA` for the comparison |
//! | `deep` | FFO positions 45–49 and others with 25 empty squares, beside an older build | `FFO`, `OLDER` |
//! | `scores` | FFO positions 1–49, then 50–59, against their published scores | `FFO` |
//! | `zebra` | a match at depth 6 with 12 exact empties | `ZEBRA` |
//! | `rhino` | a match of `reversi gtp` against level 3 of GRhino | `GTP_RHINO` |
//! | `levels` | each level against the one below | |
//! | `waits` | the longest waits for the console's questions | |
//! | `coach` | the waits for the deciding moment and for a whole review | |
//! | `accuracy` | the mean accuracy of moves by lot, of five levels and of tournament games | `WTHOR`, for those |
//!
//! `FFO` lists OBF files that hold the positions from 1 on, separated as in `PATH`. `ZEBRA` is the folder with `zebra`,
//! `scrzebra` and `coeffs2.bin`. `GTP_RHINO` is that program, and `OLDER` an earlier `beepcade`. `WTHOR` is a file of
//! that database. `GAMES` sets the length of every match.

#[path = "reversi/coach.rs"]
mod coach;
#[path = "../tests/support/reversi_games.rs"]
mod games;
#[path = "reversi/matches.rs"]
mod matches;
#[path = "reversi/peers.rs"]
mod peers;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use beepcade::internals::cli::games::reversi::threads_of_pool;
use beepcade::internals::console::{Cancel, Options, Rules};
use beepcade::internals::games::reversi::advisor::board::Board;
use beepcade::internals::games::reversi::advisor::kernel::Portable;
use beepcade::internals::games::reversi::advisor::perft::{perft, perft_with};
use beepcade::internals::games::reversi::advisor::{self, Strength};
use beepcade::internals::games::reversi::formats::obf;
use beepcade::internals::games::reversi::rules::{Move, Position, Reversi};
use matches::{Computer, RandomPlayer, play_match};
use peers::{Gtp, Zebra};

/// A section gives `None` if something that it needs is not set.
type Section = fn() -> Option<()>;

const SECTIONS: [(&str, Section); 10] = [
    ("perft", move_generation),
    ("speed", solving_speed),
    ("deep", deep_endgames),
    ("scores", solved_scores),
    ("zebra", against_zebra),
    ("rhino", against_rhino),
    ("levels", levels),
    ("waits", waits),
    ("coach", coach::waits),
    ("accuracy", coach::accuracies),
];

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, section) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|choice| choice == name) {
            println!("== {name}");
            section();
        }
    }
}

fn setting(name: &str) -> Option<PathBuf> {
    let value = std::env::var_os(name).map(PathBuf::from);
    if value.is_none() {
        println!("skipped: {name} is not set");
    }
    value
}

fn games(default: u64) -> u64 {
    std::env::var("GAMES").map_or(default, |games| games.parse().expect("GAMES is a number"))
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

fn move_generation() -> Option<()> {
    let runs =
        [("best", timed(|| perft(Board::START, 11))), ("portable", timed(|| perft_with(Portable, Board::START, 11)))];
    for (kernel, (leaves, seconds)) in runs {
        assert_eq!(leaves, 212_258_800);
        println!(
            "depth 11, {kernel} kernel: {seconds:.2} s, {:.0} million leaves a second",
            leaves as f64 / seconds / 1e6
        );
    }
    Some(())
}

/// FFO positions `first` to `last` with their published scores.
fn ffo(first: usize, last: usize) -> Option<Vec<(Position, i32)>> {
    let paths = setting("FFO")?;
    let files = std::env::split_paths(&paths).map(|path| std::fs::read_to_string(path).expect("an FFO file"));
    let text = files.collect::<Vec<_>>().join("\n");
    let scores = text.lines().filter_map(|line| line.split([':', ';']).nth(2)?.parse().ok());
    let all: Vec<_> = obf::positions(&text)
        .map(|line| line.map(|(position, _)| position))
        .map(|position| position.expect("a position"))
        .zip(scores)
        .collect();
    Some(all[first - 1..last].to_vec())
}

/// Solves each position with a fresh table, checks its score, and gives the seconds for all.
fn solve_all(positions: &[(Position, i32)], threads: usize) -> f64 {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads");
    let solve = |(position, score): &(Position, i32)| {
        let solution = advisor::solve(position, threads_of_pool(), &Cancel::default()).expect("nothing cancels it");
        assert_eq!(solution.score, *score, "{position}");
        solution.nodes
    };
    let (nodes, seconds) = timed(|| pool.install(|| positions.iter().map(solve).sum::<u64>()));
    let millions = nodes as f64 / 1e6;
    println!(
        "{threads} thread(s): {seconds:.2} s, {millions:.0} million nodes, {:.0} million a second",
        millions / seconds
    );
    seconds
}

fn solving_speed() -> Option<()> {
    let positions = ffo(20, 44)?;
    let (one, two) = (solve_all(&positions, 1), solve_all(&positions, 2));
    println!("two threads are {:.2} times as fast as one", one / two);
    let zebra = Zebra::new(setting("ZEBRA")?);
    let ((), seconds) = timed(|| zebra.solve_all(&positions));
    println!("Zebra, 1 thread: {seconds:.2} s; one thread is {:.2} times as fast", seconds / one);
    Some(())
}

/// The two programs take turns at each position, on one thread, and must agree on its score.
fn deep_endgames() -> Option<()> {
    let programs = [PathBuf::from(env!("CARGO_BIN_EXE_beepcade")), setting("OLDER")?];
    let published = ffo(45, 49)?.into_iter().map(|(position, _)| position).collect();
    let played: Vec<Position> = (5000..).filter_map(|seed| played_until(25, seed)).take(12).collect();
    for (name, positions) in [("FFO 45–49", published), ("12 positions from play", played)] {
        let mut totals = [(0.0, 0.0); 2];
        for position in positions {
            let runs = programs.each_ref().map(|program| timed(|| solved_by(program, &position)));
            assert_eq!(runs[0].0["score"], runs[1].0["score"], "{position}");
            for (total, (answer, seconds)) in totals.iter_mut().zip(runs) {
                *total = (total.0 + seconds, total.1 + answer["nodes"].as_f64().expect("a count") / 1e6);
            }
        }
        let [(ours, our_nodes), (older, older_nodes)] = totals;
        println!(
            "{name}: {ours:.1} s and {our_nodes:.0} million nodes, against {older:.1} s and {older_nodes:.0} million: \
             {:.2} of the time",
            ours / older
        );
    }
    Some(())
}

/// Level 7 against itself, unless that game ends too soon.
fn played_until(empties: u32, seed: u64) -> Option<Position> {
    let mut position = Position::START;
    while advisor::board_of(&position).empties() > empties {
        position = position.placed(advisor::choose(&position, 7, seed, &Cancel::default())?).ok()?.settled();
    }
    Some(position)
}

fn solved_by(program: &Path, position: &Position) -> serde_json::Value {
    let file = tempfile::Builder::new().suffix(".obf").tempfile().expect("a file");
    std::fs::write(&file, format!("{position};\n")).expect("room for a line");
    let output = Command::new(program).args(["reversi", "solve", "--threads", "1", "--json"]).arg(file.path()).output();
    serde_json::from_slice(&output.expect("it starts").stdout).expect("one line of JSON")
}

fn solved_scores() -> Option<()> {
    for (first, last) in [(1, 49), (50, 59)] {
        solve_all(&ffo(first, last)?, rayon::current_num_threads());
        println!("the scores of {first}–{last} are right");
    }
    Some(())
}

fn against_zebra() -> Option<()> {
    let mut zebra = Zebra::new(setting("ZEBRA")?);
    println!("against Zebra: {}", play_match(&mut Computer::new(Strength::fixed(6, 12)), &mut zebra, games(1000)));
    Some(())
}

fn against_rhino() -> Option<()> {
    let mut rhino = Gtp::start(&setting("GTP_RHINO")?, &["--level=3", "--book=0"]);
    let program = PathBuf::from(env!("CARGO_BIN_EXE_beepcade"));
    let mut ours = Gtp::start(&program, &["reversi", "gtp", "--depth", "6", "--exact", "12"]);
    println!("depth 6 against gtp-rhino level 3: {}", play_match(&mut ours, &mut rhino, games(200)));
    Some(())
}

fn levels() -> Option<()> {
    let level = |level| Computer::new(Strength::of_level(level));
    println!("level 1 against random play: {}", play_match(&mut level(1), &mut RandomPlayer::default(), games(1000)));
    for upper in 2..=10 {
        let length = games(match upper {
            10 => 20,
            9 => 100,
            _ => 400,
        });
        println!(
            "level {upper} against {}: {}",
            upper - 1,
            play_match(&mut level(upper), &mut level(upper - 1), length)
        );
    }
    Some(())
}

fn waits() -> Option<()> {
    (1..=2).try_for_each(waits_in_a_game)
}

/// Asks every question at every position of a game that level 8 plays against itself, which stays close.
fn waits_in_a_game(seed: u64) -> Option<()> {
    let cancel = Cancel::default();
    let (mut game, mut longest) = (Reversi::new(&Options::default(), 0).ok()?, [0.0_f64; 3]);
    while let Some(square) = advisor::choose(&game.position(), 8, seed, &cancel) {
        let position = game.position();
        let seconds = [
            timed(|| advisor::choose(&position, 10, 1, &cancel)).1,
            timed(|| advisor::rate_moves(&position, &cancel)).1,
            timed(|| advisor::estimate(&position)).1,
        ];
        longest = std::array::from_fn(|question| longest[question].max(seconds[question]));
        game.play(&Move::Place(square)).ok()?;
    }
    println!(
        "longest: level 10 {:.2} s, every move's score {:.2} s, estimate {:.4} s",
        longest[0], longest[1], longest[2]
    );
    Some(())
}
