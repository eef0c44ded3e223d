//! `reversi nboard`: the engine behind NBoard's protocol.

use std::io::{self, Write};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use clap::{ArgMatches, Args};

use super::{deadline, read_line};
use crate::cli::tool::{Failure, complain};
use crate::console::Cancel;
use crate::games::reversi::advisor::{Rating, Strength, board_of, rate_with};
use crate::games::reversi::formats::clock::Clock;
use crate::games::reversi::formats::nboard::{Command, LINE_LIMIT, parse_line};
use crate::games::reversi::formats::{Record, Turn};
use crate::games::reversi::rules::Position;
use crate::text::printable;

const FIRST_DEPTH: u32 = 12;
/// The depth of a first search that nothing cancels, so that there is always an answer.
const QUICK: u32 = 6;
/// A ping stops a search only after this long, so that a script's commands get their whole answers.
const GRACE: Duration = Duration::from_millis(500);
const MOST_WAITING: usize = 64;

/// Play and analyse through NBoard's protocol on standard input and output
#[derive(Args)]
pub struct Arguments {}

struct Order {
    command: Result<Command, String>,
    /// The next ping cancels it.
    cancel: Cancel,
    /// It is dropped once the command has been answered.
    _receipt: mpsc::Sender<()>,
}

/// Reads on while the engine thinks, so that a ping can stop it.
fn listen(orders: &mpsc::SyncSender<Order>) {
    let (mut input, mut cancel) = (io::stdin().lock(), Cancel::default());
    while let Ok(Some(line)) = read_line(&mut input, LINE_LIMIT) {
        let Some(command) = parse_line(&line) else { continue };
        let (is_stop, (_receipt, answered)) =
            (matches!(command, Ok(Command::Ping(_) | Command::Quit)), mpsc::channel());
        if orders.send(Order { command, cancel: cancel.clone(), _receipt }).is_err() {
            return;
        }
        if is_stop {
            let _ = answered.recv_timeout(GRACE);
            std::mem::take(&mut cancel).cancel();
        }
    }
}

pub fn run(_: &ArgMatches, out: &mut dyn Write) -> Result<(), Failure> {
    let (sender, orders) = mpsc::sync_channel(MOST_WAITING);
    let listening = std::thread::Builder::new().spawn(move || listen(&sender));
    listening.map_err(|error| Failure::Bad(format!("cannot start a thread: {error}")))?;
    let (mut record, mut depth) = (Record::new(Position::START), FIRST_DEPTH);
    let mut clocks: [Option<Clock>; 2] = [None; 2];
    // The time of the last `go`, for a `move` that does not say how long it took.
    let mut thought = Duration::ZERO;
    for order in orders {
        let mover = record.position.turn as usize;
        let mut problem = None;
        match &order.command {
            Ok(Command::Hello) => writeln!(out, "set myname beepcade")?,
            Ok(Command::Depth(wanted)) => depth = *wanted,
            Ok(Command::Game(game, set)) => (record, clocks, thought) = (Record::clone(game), *set, Duration::ZERO),
            Ok(Command::Move(turn, taken)) => {
                let side = if *turn == Turn::Pass { mover } else { record.position.settled().turn as usize };
                problem = record.play(None, *turn).err();
                if let (None, Some(clock)) = (&problem, &mut clocks[side]) {
                    clock.charge(taken.unwrap_or(thought));
                }
                thought = Duration::ZERO;
            }
            Ok(Command::Go) => {
                let began = Instant::now();
                let best = choose(&record.position, depth, clocks[mover], &order.cancel)?;
                thought = began.elapsed();
                let (line, discs) = best.first().map_or(("PA", 0), |(line, rating)| (&line[..2], rating.discs));
                writeln!(out, "=== {line}/{discs}")?;
            }
            Ok(Command::Hint(count)) => deepen(&record.position, [depth], &order.cancel, |lines, reached| {
                lines.iter().take(*count as usize).try_for_each(|(line, rating)| {
                    let depth = if rating.exact { "100%".to_owned() } else { reached.to_string() };
                    writeln!(out, "search {line} {} 0 {depth}", rating.discs)
                })
            })
            .and_then(|()| writeln!(out, "status"))?,
            Ok(Command::Ping(number)) => writeln!(out, "pong {number}")?,
            Ok(Command::Learn) => writeln!(out, "learned")?,
            Ok(Command::Quit) => break,
            Err(cause) => problem = Some(cause.clone()),
        }
        if let Some(problem) = problem {
            writeln!(out, "status {}", printable(&problem))?;
            complain(problem);
        }
        out.flush()?;
    }
    Ok(())
}

/// The lines of the deepest search that ends in time.
fn choose(position: &Position, depth: u32, clock: Option<Clock>, cancel: &Cancel) -> io::Result<Vec<(String, Rating)>> {
    let mut best = Vec::new();
    let keep = |lines, _| {
        best = lines;
        Ok(())
    };
    match clock {
        None => deepen(position, [depth], cancel, keep)?,
        Some(clock) => {
            let steps = (QUICK..depth).step_by(2).chain([depth]);
            let allowance = clock.allowance(board_of(position).empties());
            deadline::within(allowance, cancel, |cancel| deepen(position, steps, cancel, keep))??;
        }
    }
    Ok(best)
}

/// Gives `tell` each move's line and rating, best first, with the depth: after the quick search, and after each deeper
/// one of `depths`, which rise.
fn deepen(
    position: &Position,
    depths: impl IntoIterator<Item = u32>,
    cancel: &Cancel,
    mut tell: impl FnMut(Vec<(String, Rating)>, u32) -> io::Result<()>,
) -> io::Result<()> {
    let (settled, never) = (position.settled(), Cancel::default());
    let line = |rating: Rating| match rating.square.to_string().to_ascii_uppercase() {
        square if settled == *position => (square, rating),
        square => (format!("PA{square}"), Rating { discs: -rating.discs, ..rating }),
    };
    let mut depths = depths.into_iter().peekable();
    let quick = depths.peek().map_or(QUICK, |&first| first.min(QUICK));
    let deeper = depths.filter(|&depth| depth > QUICK).map(|depth| (depth, cancel));
    for (depth, cancel) in [(quick, &never)].into_iter().chain(deeper) {
        if cancel.is_cancelled() {
            break;
        }
        let ratings = rate_with(Strength::selective(depth), &settled, cancel);
        let most = if settled == *position { ratings.len() } else { 1 };
        let is_solved = ratings.iter().all(|rating| rating.exact);
        if !ratings.is_empty() {
            tell(ratings.into_iter().take(most).map(line).collect(), depth)?;
        }
        if is_solved {
            break;
        }
    }
    Ok(())
}
