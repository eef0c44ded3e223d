//! The Klondike solver on seeded deals, on one thread, beside lonelybot; then the fair advisor and the coach.
//!
//! `cargo bench --bench klondike -- [DEALS [FIRST_SEED]]`. `LONECLI` names lonelybot's command-line program.
//! `-- accuracy [DEALS [FIRST_SEED]]` only has the coach review five strengths of player, and `-- drills [SEEDS]`
//! only times the inventing of drills.

#[path = "../tests/support/mod.rs"]
mod support;

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use beepcade::internals::cli::tool::time_limit;
use beepcade::internals::console::{Assignment, Budget, Cancel, Findings, Level, Options, Replay, Report, Rng, Rules};
use beepcade::internals::games::klondike::advisor::fair::Sight;
use beepcade::internals::games::klondike::advisor::{Difficulty, Guide, Verdict, coach, solve, winnable_deal};
use beepcade::internals::games::klondike::rules::{Card, Deal, Klondike, Move, Play, Scoring, Suit, Table, Variant};

const TIME_LIMIT: Duration = Duration::from_secs(5);

/// Whether a deal can be won, if that was found out, and the time taken.
type Outcome = (Option<bool>, Duration);

fn main() {
    let mut numbers = std::env::args().filter_map(|word| word.parse::<u64>().ok());
    if std::env::args().any(|word| word == "accuracy") {
        let (count, first) = (numbers.next().unwrap_or(30), numbers.next().unwrap_or(7_000_000));
        return accuracy(first..first + count);
    }
    if std::env::args().any(|word| word == "drills") {
        return drills(numbers.next().unwrap_or(10));
    }
    let (count, first) = (numbers.next().unwrap_or(500), numbers.next().unwrap_or(1_000_000));
    let deals: Vec<Deal> = (first..first + count).map(Deal::from_seed).collect();
    let peer = std::env::var("LONECLI").inspect_err(|_| println!("LONECLI is not set: skipping lonelybot")).ok();
    let start_clock = time_limit(TIME_LIMIT).expect("a thread");

    for draw in [1, 3] {
        println!("draw {draw}, {count} deals from seed {first}, {TIME_LIMIT:?} each at most");
        let (mut ours, mut theirs, mut lengths) = (Vec::new(), Vec::new(), Vec::new());
        for deal in &deals {
            ours.push(beepcade(
                Table::new(deal, Variant { draw, scoring: Scoring::Standard }),
                &start_clock(),
                &mut lengths,
            ));
            theirs.extend(peer.as_deref().map(|program| lonelybot(program, deal, draw)));
        }
        let our_time = summarise("beepcade", &ours);
        lengths.sort_unstable();
        if let Some(longest) = lengths.last() {
            println!("  moves in a solution: median {}, longest {longest}", lengths[lengths.len() / 2]);
        }
        if peer.is_some() {
            let ratio = our_time / summarise("lonelybot", &theirs);
            let clashes = ours.iter().zip(&theirs).filter(|(a, b)| a.0.zip(b.0).is_some_and(|(a, b)| a != b)).count();
            println!("  ratio of total times {ratio:.3}; contradicting verdicts {clashes}");
        }
    }
    println!("peak memory {:.0} MiB", support::usage::mebibytes("self", "VmHWM"));
    winnable_deals();
    fair_play(&deals);
}

/// The time includes shortening the solution, which is then played through the rules.
fn beepcade(mut table: Table, time_up: &Cancel, lengths: &mut Vec<usize>) -> Outcome {
    let began = Instant::now();
    let verdict = solve(&table, Budget::new(u64::MAX, time_up), &Cancel::default());
    let time = began.elapsed();
    let Verdict::Won(plays) = verdict else { return ((verdict == Verdict::Lost).then_some(false), time) };
    assert!(plays.iter().all(|&play| table.play(play).is_ok()) && table.is_won());
    lengths.push(plays.len());
    (Some(true), time)
}

/// The time is the one that it reports itself, which leaves out starting the program.
fn lonelybot(program: &str, deal: &Deal, draw: u8) -> Outcome {
    let arguments = ["solve", "exact", &permutation_number(deal), &draw.to_string()];
    let mut child = Command::new(program).args(arguments).stdout(Stdio::piped()).spawn().expect("LONECLI should run");
    let (mut pipe, (sender, output)) = (child.stdout.take().unwrap(), mpsc::channel());
    std::thread::spawn(move || {
        let mut text = String::new();
        pipe.read_to_string(&mut text).is_ok() && sender.send(text).is_ok()
    });
    let output = output.recv_timeout(TIME_LIMIT);
    child.kill().and_then(|()| child.wait()).expect("LONECLI should stop");
    let Ok(output) = output else { return (None, TIME_LIMIT) };
    let milliseconds =
        output.lines().find_map(|line| line.strip_prefix("Run in ")?.strip_suffix(" ms")?.parse::<f64>().ok());
    (
        Some(output.contains("Solvable")),
        Duration::from_secs_f64(milliseconds.expect("LONECLI should give its time") / 1e3),
    )
}

/// lonelybot names a deal by the swaps that make it from a sorted deck, as the digits of one number in mixed radix.
fn permutation_number(deal: &Deal) -> String {
    let suits = [Suit::Hearts, Suit::Diamonds, Suit::Clubs, Suit::Spades];
    let place =
        |card: Card| 4 * usize::from(card.rank() - 1) + suits.iter().position(|&suit| suit == card.suit()).unwrap();
    let mut cards: Vec<usize> = deal.to_string().split(' ').map(|card| place(card.parse().unwrap())).collect();
    let mut decimal = [0; 70];
    for last in (1..52).rev() {
        let mut carry = cards.iter().position(|&card| card == last).unwrap();
        cards.swap(carry, last);
        for digit in decimal.iter_mut().rev() {
            carry += *digit * (last + 1);
            (*digit, carry) = (carry % 10, carry / 10);
        }
    }
    decimal.map(|digit| digit.to_string()).concat()
}

/// Prints one solver's figures, and gives its total seconds.
fn summarise(name: &str, outcomes: &[Outcome]) -> f64 {
    let count = |verdict| outcomes.iter().filter(|outcome| outcome.0 == verdict).count();
    let (won, lost, unknown) = (count(Some(true)), count(Some(false)), count(None));
    let share = won as f64 / outcomes.len() as f64;
    let margin = 1.96 * (share * (1.0 - share) / outcomes.len() as f64).sqrt();
    let mut times: Vec<Duration> = outcomes.iter().map(|outcome| outcome.1).collect();
    times.sort_unstable();
    let (total, median) = (times.iter().sum::<Duration>(), times[times.len() / 2]);
    println!(
        "  {name}: won {won} ({:.2}% +- {:.2} at 95%), lost {lost}, unknown {unknown}",
        100.0 * share,
        100.0 * margin
    );
    println!("  {name}: total {total:.2?}, mean {:.2?}, median {median:.2?}", total / times.len() as u32);
    total.as_secs_f64()
}

fn winnable_deals() {
    const SEEDS: u32 = 100;
    println!("a winnable deal, {SEEDS} seeds for each difficulty");
    for (draw, scoring) in [(1, Scoring::Standard), (3, Scoring::Standard), (1, Scoring::Vegas), (3, Scoring::Vegas)] {
        let time = |difficulty, seed: u32| {
            let began = Instant::now();
            winnable_deal(Variant { draw, scoring }, difficulty, seed.into(), &Cancel::default()).unwrap();
            began.elapsed()
        };
        let difficulties = [None, Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)];
        let times: Vec<_> = (0..SEEDS).flat_map(|seed| difficulties.map(|difficulty| time(difficulty, seed))).collect();
        let (mean, slowest) = (times.iter().sum::<Duration>() / times.len() as u32, times.iter().max().unwrap());
        println!("  draw {draw}, {scoring:?}: mean {mean:.2?}, slowest {slowest:.2?}");
    }
}

/// Times the fair advisor's games, and the coach's reviews of them.
fn fair_play(deals: &[Deal]) {
    let cancel = Cancel::default();
    for (draw, scoring) in [("1", "standard"), ("3", "standard"), ("1", "vegas"), ("3", "vegas")] {
        let (mut won, mut times) = (0, [(); 4].map(|()| Vec::new()));
        let [games, moves, first_findings, reviews] = &mut times;
        for deal in deals {
            let start =
                Klondike::new(&Options::of(&[("draw", draw), ("scoring", scoring)]).with("deal", deal), 0).unwrap();
            let (mut table, mut guide, mut plays, began) = (start.table, Guide::default(), Vec::new(), Instant::now());
            let mut asked = began;
            while let Some(play) = guide.fair_play(&Sight::of(&table), &cancel) {
                moves.push(std::mem::replace(&mut asked, Instant::now()).elapsed());
                table.play(play).unwrap();
                plays.push(Move::Play(play));
            }
            games.push(began.elapsed());
            won += usize::from(table.is_won());

            let last_frame = plays.len() as u32;
            let (replay, began, mut first) = (Replay::new(start, (0..).zip(plays), last_frame), Instant::now(), None);
            let mut watch = |report| first = first.or(matches!(report, Report::Found(_)).then(|| began.elapsed()));
            coach::review(&replay, &mut Findings::new(&mut watch, &cancel));
            first_findings.extend(first);
            reviews.push(began.elapsed());
        }
        println!("fair play, draw {draw}, {scoring}: won {won} of {}", deals.len());
        for (name, times) in ["a game", "a move", "the first finding", "a review"].into_iter().zip(times) {
            let (mean, slowest) = (times.iter().sum::<Duration>() / times.len() as u32, times.iter().max().unwrap());
            println!("  {name}: mean {mean:.2?}, slowest {slowest:.2?}");
        }
    }
}

/// The fair advisor's game, but for so many in a hundred of its plays, which are any that decide something or a draw.
fn careless_game(mut table: Table, carelessness: usize, rng: &mut Rng) -> (Vec<Move>, Table) {
    let (mut guide, mut moves) = (Guide::default(), Vec::new());
    while moves.len() < 400 && !table.is_won() {
        let sight = Sight::of(&table);
        let mut choices = sight.plays();
        choices.retain(|&play| play == Play::Draw || !sight.is_idle(play));
        let at_random = choices.get(rng.below(choices.len())).copied().filter(|_| rng.below(100) < carelessness);
        let Some(play) = at_random.or_else(|| guide.fair_play(&sight, &Cancel::default())) else { break };
        table.play(play).unwrap();
        moves.push(Move::Play(play));
    }
    (moves, table)
}

/// The mean accuracy of each strength of player, beside what that player achieves.
fn accuracy(seeds: std::ops::Range<u64>) {
    for (draw, scoring) in [("1", "standard"), ("3", "standard"), ("1", "vegas"), ("3", "vegas")] {
        println!("draw {draw}, {scoring}, seeds {seeds:?}");
        for carelessness in [100, 50, 25, 10, 0] {
            let (mut accuracy, mut cards, mut won, mut times) = (0.0, 0.0, 0, Vec::new());
            for seed in seeds.clone() {
                let start = Klondike::new(&Options::of(&[("draw", draw), ("scoring", scoring)]), seed).unwrap();
                let (moves, end) = careless_game(start.table, carelessness, &mut Rng::new(!seed));
                (cards, won) = (cards + f64::from(end.cards_home()), won + usize::from(end.is_won()));
                let last_frame = moves.len() as u32;
                let (replay, began) = (Replay::new(start, (0..).zip(moves), last_frame), Instant::now());
                let mut watch = |report| {
                    if let Report::Summary(summary) = report {
                        accuracy += f64::from(summary.accuracy);
                    }
                };
                coach::review(&replay, &mut Findings::new(&mut watch, &Cancel::default()));
                times.push(began.elapsed());
            }
            let (games, slowest) = (times.len() as f64, times.iter().max().unwrap());
            let (accuracy, cards, mean) =
                (accuracy / games, cards / games, times.iter().sum::<Duration>().div_f64(games));
            println!(
                "  {carelessness:3}% at random: accuracy {accuracy:.1}, cards home {cards:.1}, won {won}; \
                 a review: mean {mean:.2?}, slowest {slowest:.2?}"
            );
        }
    }
}

fn drills(seeds: u64) {
    for lesson in support::cartridge("klondike").lessons() {
        for draw in ["1", "3"] {
            print!("{}, draw {draw}", lesson.reason);
            for level in [Level::Easy, Level::Medium, Level::Hard] {
                let time = |seed| {
                    let (reason, usual, began) =
                        (lesson.reason.to_owned(), Options::of(&[("draw", draw)]), Instant::now());
                    (coach::DRILLS.invent)(&Assignment { reason, level, seed, usual }, &Cancel::default()).unwrap();
                    began.elapsed()
                };
                let times: Vec<Duration> = (0..seeds).map(time).collect();
                let (mean, slowest) = (times.iter().sum::<Duration>() / seeds as u32, times.iter().max().unwrap());
                print!("; {level}: mean {mean:.0?}, slowest {slowest:.0?}");
            }
            println!();
        }
    }
}
