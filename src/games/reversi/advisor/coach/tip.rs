//! The tip, in steps: where to look, why, and the move.

use super::reason::{Fault, Reason};
use super::remarks::outcome;
use super::{Judgement, name, spots};
use crate::console::{Cancel, Marks};
use crate::games::reversi::rules::{Move, Square};
use crate::text::counted;

/// Each step's marks and words. `None` if it is cancelled.
pub fn tip(judgement: &Judgement, cancel: &Cancel) -> Option<Vec<(Marks, String)>> {
    let best = judgement.best();
    let with_best_play = if best.exact { " with best play" } else { "" };
    let words = format!("Play {}: it {}{with_best_play}.", best.square, outcome(best, best.exact));
    let last = (Marks::advising(Move::Place(best.square)), words);
    if judgement.ratings.len() == 1 {
        return Some(vec![last]);
    }
    let quarter = |square: Square| (square.row() / 4, square.column() / 4);
    let (row, column) = quarter(best.square);
    let moves = judgement.ratings.iter().map(|rating| rating.square);
    let lit = spots(moves.filter(|&square| quarter(square) == (row, column)).map(Square::bit).sum());
    let place = format!("{} {}", ["top", "bottom"][row as usize], ["left", "right"][column as usize]);
    let look = Marks { lit, ..Marks::default() };
    let (rival, why) = why(judgement, cancel)?;
    let against = Marks { danger: rival.map(Square::index).into_iter().collect(), ..look.clone() };
    Some(vec![(look, format!("Look at the {place} quarter of the board.")), (against, why), last])
}

/// What sets the best move apart from the best of the others that has a named fault, and that other.
fn why(judgement: &Judgement, cancel: &Cancel) -> Option<(Option<Square>, String)> {
    let line = judgement.line(judgement.best().square, usize::MAX, cancel)?;
    let other = name(judgement.position.turn.other());
    let rejected = || judgement.ratings.iter().copied().filter(|&rating| !judgement.accepts(rating));
    for rival in rejected().map(|rating| rating.square) {
        let fault = Fault::of(judgement, rival, &line, cancel)?;
        let (kept, left) = (fault.lit.count_ones() as usize, fault.danger.count_ones());
        let words = match fault.reason {
            Reason::MissesCorner => return Some((None, "A corner disc can never be turned over.".to_owned())),
            Reason::StableDiscs => format!("A move there makes {kept} discs stable; {rival} only {left}."),
            Reason::Parity => "A move there gets the last move in an odd region.".to_owned(),
            Reason::Mobility => {
                format!("A move there leaves {other} {}; {rival} leaves {left}.", counted(kept, "move"))
            }
            Reason::SafeMoves => {
                format!("A move there leaves {other} {}; {rival} leaves {left}.", counted(kept, "safe move"))
            }
            Reason::Frontier => format!("A move there leaves {kept} frontier discs; {rival} leaves {left}."),
            Reason::LoudMove => {
                format!("A quiet move there turns {}; {rival} turns {left}.", counted(kept, "outside disc"))
            }
            Reason::OwnMoves => format!("A move there keeps {kept} moves in reserve; {rival} keeps {left}."),
            _ if fault.gives_away(judgement.best().square) => continue,
            _ => match judgement.flaw(&fault, rival) {
                Some(flaw) => format!("Careful: {flaw}."),
                None => continue,
            },
        };
        return Some((Some(rival), words));
    }
    let about = if judgement.is_exact { "" } else { "about " };
    Some(rejected().next().map_or((None, format!("Every move is {about}as good as any other.")), |rival| {
        let gain = counted(judgement.loss(rival) as usize, "disc");
        (Some(rival.square), format!("The search finds a move there {about}{gain} better than {}.", rival.square))
    }))
}
