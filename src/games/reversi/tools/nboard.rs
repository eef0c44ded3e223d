//! `reversi nboard`: the engine behind NBoard's protocol.

use std::io::{self, Write};
use std::sync::mpsc;
use std::time::Duration;

use clap::{ArgMatches, Args};

use super::read_line;
use crate::cli::tool::{Failure, complain};
use crate::console::Cancel;
use crate::console::text::printable;
use crate::games::reversi::advisor::{Rating, Strength, rate_with};
use crate::games::reversi::formats::Record;
use crate::games::reversi::formats::nboard::{Command, LINE_LIMIT, parse_line};
use crate::games::reversi::rules::Position;

const FIRST_DEPTH: u32 = 12;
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
    for order in orders {
        let mut problem = None;
        match &order.command {
            Ok(Command::Hello) => writeln!(out, "set myname beepcade")?,
            Ok(Command::Depth(wanted)) => depth = *wanted,
            Ok(Command::Game(game)) => record = game.clone(),
            Ok(Command::Move(turn)) => problem = record.play(None, *turn).err(),
            Ok(Command::Go) => {
                let mut best = Vec::new();
                deepen(&record.position, depth, &order.cancel, |lines, _| {
                    best = lines;
                    Ok(())
                })?;
                let (line, discs) = best.first().map_or(("PA", 0), |(line, rating)| (&line[..2], rating.discs));
                writeln!(out, "=== {line}/{discs}")?;
            }
            Ok(Command::Hint(count)) => deepen(&record.position, depth, &order.cancel, |lines, reached| {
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

/// Gives `tell` each move's line and rating, best first, with the depth: after a quick search that nothing cancels, and
/// after the full one.
fn deepen(
    position: &Position,
    depth: u32,
    cancel: &Cancel,
    mut tell: impl FnMut(Vec<(String, Rating)>, u32) -> io::Result<()>,
) -> io::Result<()> {
    const QUICK: u32 = 6;
    let (settled, never) = (position.settled(), Cancel::default());
    let line = |rating: Rating| match rating.square.to_string().to_ascii_uppercase() {
        square if settled == *position => (square, rating),
        square => (format!("PA{square}"), Rating { discs: -rating.discs, ..rating }),
    };
    let searches = [(depth.min(QUICK), &never)].into_iter().chain((depth > QUICK).then_some((depth, cancel)));
    for (depth, cancel) in searches {
        let ratings = rate_with(Strength::selective(depth), &settled, cancel);
        let most = if settled == *position { ratings.len() } else { 1 };
        if !ratings.is_empty() {
            tell(ratings.into_iter().take(most).map(line).collect(), depth)?;
        }
    }
    Ok(())
}
