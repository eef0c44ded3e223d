//! The tip, in steps: where to look, why, and the move. An obvious one has only the last.

use super::reason::{Fault, Reason};
use super::{Judgement, name, spots};
use crate::console::{Cancel, Marks};
use crate::games::reversi::rules::{Move, Square};
use crate::text::Text;

/// Each step's marks and words. In a `lesson`'s drill they are about its idea.
pub fn tip(judgement: &Judgement, lesson: Option<Reason>, cancel: &Cancel) -> Vec<(Marks, Text)> {
    let square = judgement.best().square;
    let (advice, trap) = (Marks::advising(Move::Place(square)), judgement.trap(square, lesson, cancel));
    let first = match lesson {
        Some(reason) => (Marks::default(), text!("reversi-tip-lesson", reason = reason.to_string())),
        None if judgement.ratings.len() == 1 => return vec![(advice, text!("reversi-tip-only", square))],
        None if judgement.rejected().next().is_none() => {
            return vec![(advice, text!("reversi-tip-all-alike", square, search = judgement.search()))];
        }
        None if Reason::MissesCorner.squares(&judgement.position, square) != 0 => {
            return vec![(advice, text!("reversi-tip-corner", square))];
        }
        None => look(judgement),
    };
    let against = trap.and_then(|trap| {
        Some((Marks { danger: vec![trap.played.index()], ..first.0.clone() }, why(judgement, &trap)?))
    });
    let last = (advice, Text::sentences([text!("reversi-tip-play", square), judgement.promise(square)]));
    [Some(first), against, Some(last)].into_iter().flatten().collect()
}

/// The moves in the best one's quarter of the board.
fn look(judgement: &Judgement) -> (Marks, Text) {
    let quarter = |square: Square| (square.row() / 4, square.column() / 4);
    let best = quarter(judgement.best().square);
    let moves = judgement.ratings.iter().map(|rating| rating.square);
    let lit = spots(moves.filter(|&square| quarter(square) == best).map(Square::bit).sum());
    let count = lit.len();
    (Marks { lit, ..Marks::default() }, text!("reversi-tip-look", count))
}

/// What sets the best move apart from another, unless that would name it.
fn why(judgement: &Judgement, trap: &Fault) -> Option<Text> {
    let (rival, kept, left) = (trap.played, trap.lit.count_ones(), trap.danger.count_ones());
    let other = name(judgement.position.turn.other());
    Some(match trap.reason {
        Reason::StableDiscs => text!("reversi-tip-stable-discs", kept, rival, left),
        Reason::Mobility => text!("reversi-tip-mobility", other, kept, rival, left),
        Reason::SafeMoves => text!("reversi-tip-safe-moves", other, kept, rival, left),
        Reason::Frontier => text!("reversi-tip-frontier", kept, rival, left),
        Reason::LoudMove => text!("reversi-tip-loud-move", kept, rival, left),
        Reason::OwnMoves => text!("reversi-tip-own-moves", kept, rival, left),
        _ if trap.gives_away() => judgement.veiled(trap),
        _ => text!("reversi-tip-careful", flaw = judgement.flaw(trap)?),
    })
}
