//! Positions to practise on. An invented one is from a game between two weak levels, where a move of the lesson's kind
//! would be a costly mistake.

use super::reason::Fault;
use super::{Judgement, squares};
use crate::console::{Assignment, Cancel, Drills, Finding, FindingKind, Level, Options, Replay, Rng, Setup};
use crate::games::reversi::advisor::{Rating, board_of, choose};
use crate::games::reversi::rules::{Move, Position, Reversi, Square};

pub const DRILLS: Drills<Reversi> = Drills { turn, invent, solve };

const MOST_GAMES: usize = 2000;
const PLAYERS_LEVEL: u8 = 4;
/// A game that is more lopsided leaves nothing at stake.
const LARGEST_LEAD: i32 = 24;

fn set_up(position: &Position) -> Setup {
    Setup::at_once(Options::default().with("position", position), [] as [Move; 0])
}

fn turn(replay: &Replay<Reversi>, way: u32) -> Option<Setup> {
    let place = |square: Square| {
        let column = if way & 1 == 0 { square.column() } else { 7 - square.column() };
        let row = if way & 2 == 0 { square.row() } else { 7 - square.row() };
        if way & 4 == 0 { Square::at(column, row) } else { Square::at(row, column) }
    };
    let turned = |discs: u64| squares(discs).filter_map(place).map(Square::bit).sum();
    let Position { black, white, turn } = replay.end().position();
    Some(set_up(&Position { black: turned(black), white: turned(white), turn }))
}

/// The best of the moves that lose at least so much, for this reason.
fn trap(judgement: &Judgement, reason: &str, loss: i32, cancel: &Cancel) -> Option<Rating> {
    // Only parity looks at the line, and only at an exact one.
    let line =
        if judgement.is_exact { judgement.line(judgement.best().square, usize::MAX, cancel)? } else { Vec::new() };
    let has_reason = |rating: &Rating| {
        reason == "rules"
            || Fault::of(judgement, rating.square, &line, cancel)
                .is_some_and(|fault| fault.reason.to_string() == reason)
    };
    judgement
        .ratings
        .iter()
        .copied()
        .filter(|&rating| !judgement.accepts(rating) && judgement.loss(rating) >= loss)
        .find(has_reason)
}

fn solve(replay: &Replay<Reversi>, reason: &str, cancel: &Cancel) -> Option<Finding> {
    let (judgement, frame) = (Judgement::of(&replay.end().position(), cancel)?, replay.last_frame);
    let trap = trap(&judgement, reason, 4, cancel).or_else(|| trap(&judgement, reason, 0, cancel));
    match trap.filter(|_| reason != "rules") {
        Some(trap) => judgement.criticise(trap, frame, FindingKind::Good, cancel),
        None => judgement.praise(judgement.best(), frame, cancel),
    }
}

fn invent(assignment: &Assignment, cancel: &Cancel) -> Option<Setup> {
    let (reason, level, seed) = (assignment.reason.as_str(), assignment.level, assignment.seed);
    let step = level as u32;
    let empties = match reason {
        "rules" => 2 + step..=2 + step,
        "parity" | "line" => 4 + 2 * step..=5 + 2 * step,
        "stable-discs" | "wedge" | "key-square" | "misses-corner" | "gives-corner" => 6 + 3 * step..=9 + 3 * step,
        _ => 28..=50,
    };
    let moves = match level {
        Level::Easy => 2..=6,
        Level::Medium => 3..=9,
        Level::Hard if *empties.end() < 10 => 4..=9,
        Level::Hard => 6..=20,
    };
    let teaches = |judgement: Judgement| {
        judgement.is_clear()
            && judgement.best().discs.abs() <= LARGEST_LEAD
            && 2 * judgement.answers().count() <= judgement.ratings.len()
            && trap(&judgement, reason, if level == Level::Hard { 4 } else { 6 }, cancel).is_some()
    };
    let is_drill = |position: &Position| {
        empties.contains(&board_of(position).empties())
            && moves.contains(&position.legal_moves().count())
            && (*empties.end() < 16 || Judgement::at_a_glance(position, cancel).is_some_and(teaches))
            && Judgement::of(position, cancel).is_some_and(teaches)
    };
    let mut rng = Rng::new(seed);
    (0..MOST_GAMES).take_while(|_| !cancel.is_cancelled()).find_map(|_| {
        let seed = rng.next_u64();
        let next =
            |position: &Position| Some(position.placed(choose(position, PLAYERS_LEVEL, seed, cancel)?).ok()?.settled());
        let game = std::iter::successors(Some(Position::START), next);
        game.take_while(|position| board_of(position).empties() >= *empties.start()).find(is_drill).as_ref().map(set_up)
    })
}
