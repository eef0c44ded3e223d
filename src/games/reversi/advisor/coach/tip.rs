//! The tip, in steps: where to look, why, and the move.

use super::reason::{Fault, Reason};
use super::remarks::{lesson, outcome};
use super::{Judgement, name, spots};
use crate::console::{Cancel, Marks};
use crate::games::reversi::rules::{Move, Square};
use crate::text::Text;

/// Each step's marks and words. `None` if it is cancelled.
pub fn tip(judgement: &Judgement, cancel: &Cancel) -> Option<Vec<(Marks, Text)>> {
    let best = judgement.best();
    let (square, (outcome, discs)) = (best.square, outcome(best, best.exact));
    let words = match best.exact {
        true => text!("reversi-tip-play-exact", square, outcome, discs),
        false => text!("reversi-tip-play-estimate", square, outcome, discs),
    };
    let last = (Marks::advising(Move::Place(best.square)), words);
    if judgement.ratings.len() == 1 {
        return Some(vec![last]);
    }
    let quarter = |square: Square| (square.row() / 4, square.column() / 4);
    let (row, column) = quarter(best.square);
    let moves = judgement.ratings.iter().map(|rating| rating.square);
    let lit = spots(moves.filter(|&square| quarter(square) == (row, column)).map(Square::bit).sum());
    let place = [["top-left", "top-right"], ["bottom-left", "bottom-right"]][row as usize][column as usize];
    let look = Marks { lit, ..Marks::default() };
    let (rival, why) = why(judgement, cancel)?;
    let against = Marks { danger: rival.map(Square::index).into_iter().collect(), ..look.clone() };
    Some(vec![(look, text!("reversi-tip-look", place)), (against, why), last])
}

/// What sets the best move apart from the best of the others that has a named fault, and that other.
fn why(judgement: &Judgement, cancel: &Cancel) -> Option<(Option<Square>, Text)> {
    let line = judgement.line(judgement.best().square, usize::MAX, cancel)?;
    let other = name(judgement.position.turn.other());
    let rejected = || judgement.ratings.iter().copied().filter(|&rating| !judgement.accepts(rating));
    for rival in rejected().map(|rating| rating.square) {
        let fault = Fault::of(judgement, rival, &line, cancel)?;
        let (kept, left) = (fault.lit.count_ones(), fault.danger.count_ones());
        let words = match fault.reason {
            Reason::MissesCorner => return Some((None, lesson(fault.reason))),
            Reason::StableDiscs => text!("reversi-tip-stable-discs", kept, rival, left),
            Reason::Parity => text!("reversi-tip-parity"),
            Reason::Mobility => text!("reversi-tip-mobility", other, kept, rival, left),
            Reason::SafeMoves => text!("reversi-tip-safe-moves", other, kept, rival, left),
            Reason::Frontier => text!("reversi-tip-frontier", kept, rival, left),
            Reason::LoudMove => text!("reversi-tip-loud-move", kept, rival, left),
            Reason::OwnMoves => text!("reversi-tip-own-moves", kept, rival, left),
            _ if fault.gives_away(judgement.best().square) => continue,
            _ => match judgement.flaw(&fault, rival.into()) {
                Some(flaw) => text!("reversi-tip-careful", flaw),
                None => continue,
            },
        };
        return Some((Some(rival), words));
    }
    let search = judgement.search();
    let Some(rival) = rejected().next() else {
        return Some((None, text!("reversi-tip-all-alike", search)));
    };
    Some((Some(rival.square), text!("reversi-tip-search", search, gain = judgement.loss(rival), rival = rival.square)))
}
