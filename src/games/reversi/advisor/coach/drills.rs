//! Positions to practise on. An invented one is from a game between two weak levels, where the lesson's idea alone
//! tells the right moves from the wrong ones.

use std::ops::RangeInclusive;

use super::judgement::MOST_SOLVABLE_EMPTIES;
use super::reason::{Fault, LATE_EMPTIES, Reason};
use super::{Judgement, squares};
use crate::console::{Assignment, Cancel, Drills, Finding, Level, Options, Replay, Rng, Setup};
use crate::games::reversi::advisor::{Rating, board_of, choose};
use crate::games::reversi::rules::{Move, Position, Reversi, Square};

pub const DRILLS: Drills<Reversi> = Drills { turn, invent, solve };

const MOST_GAMES: usize = 100_000;
const PLAYERS_LEVEL: u8 = 4;
/// A game that is more lopsided leaves nothing at stake.
const LARGEST_LEAD: i32 = 30;
/// What each wrong move loses at least, in discs.
const SMALLEST_LOSS: i32 = 4;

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

fn solve(replay: &Replay<Reversi>, reason: &str, cancel: &Cancel) -> Option<Finding> {
    let judgement = Judgement::of(&replay.end().position(), cancel)?;
    Some(Finding { frame: replay.last_frame, ..judgement.praise(judgement.best(), reason.parse().ok(), cancel)? })
}

/// Whether a position with so many empty squares suits the lesson.
fn is_its_time(reason: Reason, level: Level, empties: u32) -> bool {
    let step = level as u32;
    let (late, middle) = (LATE_EMPTIES + 1..=16, MOST_SOLVABLE_EMPTIES + 1..=50);
    match reason {
        Reason::Rules => empties == 3 + step,
        Reason::Line => (3 + step..=4 + 2 * step).contains(&empties),
        Reason::Parity => (5 + 2 * step..=7 + 3 * step).contains(&empties),
        Reason::StableDiscs | Reason::KeySquare | Reason::Wedge => (6 + 2 * step..=16).contains(&empties),
        Reason::MissesCorner | Reason::GivesCorner | Reason::XSquare | Reason::CSquare => {
            late.contains(&empties) || middle.contains(&empties)
        }
        _ => middle.contains(&empties),
    }
}

/// The moves that there are to choose from. Few squares are beside a corner or make a wedge, and most moves must be such.
fn choices(reason: Reason, level: Level) -> RangeInclusive<usize> {
    match (reason, level) {
        (_, Level::Easy) => 3..=5,
        (Reason::Rules | Reason::Line | Reason::XSquare | Reason::CSquare | Reason::Wedge, _) => 3..=9,
        (_, Level::Medium) => 4..=8,
        (_, Level::Hard) => 5..=14,
    }
}

/// Whether the idea points to a move, and no corner points elsewhere: a test that needs no search.
fn is_pointed(reason: Reason, position: &Position, moves: &[Square]) -> bool {
    let beaten = |better| moves.iter().filter(|&&other| reason.prefers(position, better, other)).count();
    let has_corner = moves.iter().any(|&square| Reason::MissesCorner.squares(position, square) != 0);
    (!has_corner || matches!(reason, Reason::MissesCorner | Reason::StableDiscs | Reason::Rules | Reason::Line))
        && moves.iter().any(|&better| 2 * beaten(better) > moves.len())
}

/// Whether most moves are wrong, and the idea tells each of those from each right one. Counting is the idea only where
/// no other is.
fn decides(reason: Reason, judgement: &Judgement, cancel: &Cancel) -> bool {
    let tells = |wrong: Rating, right| {
        let fault = match reason {
            // Its verdict shows the answer that punishes the move.
            Reason::Line => Fault::of(judgement, wrong.square, right, cancel).filter(|fault| fault.danger != 0),
            _ => Fault::by(reason, judgement, wrong.square, right, cancel),
        };
        judgement.loss(wrong) >= SMALLEST_LOSS
            && fault.is_some_and(|fault| {
                fault.reason == reason && (reason == Reason::Rules || fault.can_be_learnt(judgement))
            })
    };
    2 * judgement.rejected().count() > judgement.ratings.len()
        && judgement.best().discs.abs() <= LARGEST_LEAD
        && judgement.rejected().all(|wrong| judgement.answers().all(|right| tells(wrong, right)))
}

fn invent(Assignment { reason, level, seed, .. }: &Assignment, cancel: &Cancel) -> Option<Setup> {
    let (reason, mut rng): (Reason, _) = (reason.parse().ok()?, Rng::new(*seed));
    let is_drill = |position: &Position| {
        if !is_its_time(reason, *level, board_of(position).empties()) {
            return false;
        }
        let moves: Vec<Square> = position.legal_moves().collect();
        choices(reason, *level).contains(&moves.len())
            && is_pointed(reason, position, &moves)
            && Judgement::at_first_look(position, cancel).is_some_and(|first| {
                (first.is_clear() || first.empties() <= MOST_SOLVABLE_EMPTIES) && decides(reason, &first, cancel)
            })
            && Judgement::of(position, cancel).is_some_and(|close| close.is_clear() && decides(reason, &close, cancel))
    };
    let fewest_empties = (0..64).find(|&empties| is_its_time(reason, *level, empties))?;
    (0..MOST_GAMES).take_while(|_| !cancel.is_cancelled()).find_map(|_| {
        let seed = rng.next_u64();
        let next =
            |position: &Position| Some(position.placed(choose(position, PLAYERS_LEVEL, seed, cancel)?).ok()?.settled());
        let game = std::iter::successors(Some(Position::START), next);
        game.take_while(|position| board_of(position).empties() >= fewest_empties).find(is_drill).as_ref().map(set_up)
    })
}
