//! `reversi gtp`: the engine behind the Go Text Protocol, for other programs' boards and tournaments.

use std::io::{self, Write};
use std::time::Instant;

use clap::{ArgMatches, Args, FromArgMatches, value_parser};

use super::{deadline, read_line};
use crate::cli::tool::Failure;
use crate::console::Cancel;
use crate::games::reversi::advisor::{Strength, board_of, final_lead};
use crate::games::reversi::formats::clock::Clock;
use crate::games::reversi::formats::gtp::{COMMANDS, Command, LINE_LIMIT, Request, parse_line};
use crate::games::reversi::formats::{Record, Turn};
use crate::games::reversi::rules::{Position, Side};

/// The level that moves when a search runs out of time. It takes a few milliseconds.
const HURRIED_LEVEL: u8 = 8;

/// Play through the Go Text Protocol on standard input and output
#[derive(Args)]
pub struct Arguments {
    /// Play as the console does at this level
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u8).range(1..=10))]
    #[arg(conflicts_with_all = ["depth", "exact"])]
    level: u8,
    /// Instead of a level, search every line this many moves ahead [default with --exact: 6]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=60))]
    depth: Option<u32>,
    /// Instead of a level, play perfectly from this many empty squares on [default with --depth: the depth]
    #[arg(long, value_name = "EMPTIES", value_parser = value_parser!(u32).range(0..=60))]
    exact: Option<u32>,
    /// Varies a level's choice among moves that are nearly as good
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(arguments: &ArgMatches, out: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { level, depth, exact, seed } = Arguments::from_arg_matches(arguments)?;
    let strength = match depth.or(exact.and(Some(6))) {
        Some(depth) => Strength::fixed(depth, exact.unwrap_or(depth)),
        None => Strength::of_level(level),
    };
    let record = Record::new(Position::START);
    let mut session = Session { strength, seed, record, earlier: Vec::new(), full_clock: None, clocks: [None; 2] };
    let mut input = io::stdin().lock();
    while let Some(line) =
        read_line(&mut input, LINE_LIMIT).map_err(|error| Failure::Bad(format!("cannot read a command: {error}")))?
    {
        let Some(Request { id, command }) = parse_line(&line) else { continue };
        let id = id.map(|id| id.to_string()).unwrap_or_default();
        let answer = match command.and_then(|command| session.obey(command)) {
            Ok(text) => format!("={id} {text}"),
            Err(text) => format!("?{id} {text}"),
        };
        write!(out, "{}\n\n", answer.trim_end())?;
        out.flush()?;
        if command == Ok(Command::Quit) {
            break;
        }
    }
    Ok(())
}

struct Session {
    strength: Strength,
    seed: u64,
    record: Record,
    /// The game before each turn, passes included, for `undo`.
    earlier: Vec<Record>,
    full_clock: Option<Clock>,
    /// Black's and white's.
    clocks: [Option<Clock>; 2],
}

impl Session {
    fn obey(&mut self, command: Command) -> Result<String, &'static str> {
        let mut answer = String::new();
        match command {
            Command::ProtocolVersion => answer += "2",
            Command::Name => answer += "beepcade",
            Command::Version => answer += env!("CARGO_PKG_VERSION"),
            Command::Known(known) => answer = known.to_string(),
            Command::ListCommands => answer = COMMANDS.join("\n"),
            Command::ListGames => answer += "Othello",
            Command::Quit | Command::Komi => {}
            Command::TimeSettings(clock) => (self.full_clock, self.clocks) = (clock, [clock; 2]),
            Command::TimeLeft(side, clock) => {
                // No time left means just that only if there is a limit.
                let run_out = self.full_clock.map(|full| Clock { overtime: full.overtime, ..Clock::default() });
                self.clocks[side as usize] = clock.or(run_out);
            }
            Command::ClearBoard => {
                (self.record, self.earlier) = (Record::new(Position::START), Vec::new());
                self.clocks = [self.full_clock; 2];
            }
            Command::Play(side, turn) => self.play(side, turn)?,
            Command::SuggestMove(side) => answer = spelled(self.think(side)?),
            Command::GenerateMove(side) => {
                let began = Instant::now();
                let turn = self.think(side)?;
                if let Some(clock) = &mut self.clocks[side as usize] {
                    clock.charge(began.elapsed());
                }
                // A pass changes no disc, even out of turn, but the controller counts it and may take it back.
                if turn == Turn::Pass {
                    self.earlier.push(self.record.clone());
                } else {
                    self.play(side, turn)?;
                }
                answer = spelled(turn);
            }
            Command::Undo => self.record = self.earlier.pop().ok_or("cannot undo")?,
            Command::FinalScore if !self.record.is_over() => return Err("cannot score"),
            Command::FinalScore => match final_lead(&self.record.position) {
                0 => answer += "0",
                lead => answer = format!("{}+{}", if lead > 0 { 'B' } else { 'W' }, lead.abs()),
            },
            Command::ShowBoard => answer = diagram(&self.record.position.settled()),
        }
        Ok(answer)
    }

    fn play(&mut self, side: Side, turn: Turn) -> Result<(), &'static str> {
        let before = self.record.clone();
        self.record.play(Some(side), turn).map_err(|_| "illegal move")?;
        self.earlier.push(before);
        Ok(())
    }

    /// A side that is asked out of turn passes.
    fn think(&self, side: Side) -> Result<Turn, &'static str> {
        let (position, never) = (self.record.position.settled(), Cancel::default());
        if position.turn != side {
            return Ok(Turn::Pass);
        }
        let search = |cancel: &Cancel| self.strength.choose(&position, self.seed, cancel);
        let square = match self.clocks[side as usize] {
            None => search(&never),
            Some(clock) => deadline::within(clock.allowance(board_of(&position).empties()), &never, search)
                .map_err(|_| "cannot start a thread")?
                .or_else(|| Strength::of_level(HURRIED_LEVEL).choose(&position, self.seed, &never)),
        };
        Ok(square.map_or(Turn::Pass, Turn::Place))
    }
}

fn spelled(turn: Turn) -> String {
    match turn {
        Turn::Place(square) => square.to_string().to_ascii_uppercase(),
        Turn::Pass => "pass".to_owned(),
    }
}

fn diagram(position: &Position) -> String {
    let mut text = if position.can_move() { format!("{} to move", position.turn) } else { "game over".to_owned() };
    text += "\n  a b c d e f g h";
    for (index, letter) in position.board().chars().enumerate() {
        if index % 8 == 0 {
            text += &format!("\n{}", index / 8 + 1);
        }
        text.extend([' ', letter]);
    }
    text
}
