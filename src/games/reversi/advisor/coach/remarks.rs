//! A judgement of one move as a finding: its words, marks and line.

use super::reason::{Fault, Reason};
use super::{Judgement, name, spots, squares};
use crate::console::{Cancel, Finding, FindingKind, Marks};
use crate::games::reversi::advisor::Rating;
use crate::games::reversi::rules::{Move, Square};
use crate::text::Text;

/// What never changed the chance of winning weighs less than any mistake.
const HEAVIEST_ASIDE: u32 = 50;

fn spelled(square: Square) -> String {
    Move::Place(square).to_string()
}

/// What a move leads to, as the arguments `outcome` and `discs` of a message.
pub fn outcome(rating: Rating, is_exact: bool) -> (&'static str, i32) {
    let outcomes = if is_exact { ["loss", "draw", "win"] } else { ["deficit", "even", "lead"] };
    (outcomes[(rating.discs.signum() + 1) as usize], rating.discs.abs())
}

impl Judgement {
    /// The argument `search` of a message.
    pub(super) fn search(&self) -> &'static str {
        if self.is_exact { "exact" } else { "estimate" }
    }

    /// About a move that is not accepted. `None` if it is cancelled.
    pub fn criticise(&self, played: Rating, frame: u32, kind: FindingKind, cancel: &Cancel) -> Option<Finding> {
        let better = self.best().square;
        let line = self.line(better, usize::MAX, cancel)?;
        let fault = Fault::of(self, played.square, &line, cancel)?;
        let text = Text::sentences([self.why(&fault, played.square), self.cost(played)]);
        let text = Finding::extended(text, lesson(fault.reason));
        let by_discs = self.loss(played).unsigned_abs().min(HEAVIEST_ASIDE);
        let (lit, danger) = (spots(fault.lit), spots(fault.danger));
        Some(Finding {
            reason: Some(fault.reason.to_string()),
            weight: ((1000.0 * self.chance_lost(played)).round() as u32).max(by_discs),
            marks: Marks { lit, danger, played: Some(spelled(played.square)), better: Some(spelled(better)) },
            loss: Some(self.loss(played)),
            is_clear: self.is_clear(),
            ..self.finding(frame, kind, text, &line)
        })
    }

    /// About a move that is accepted. `None` if it is cancelled.
    pub(super) fn praise(&self, played: Rating, frame: u32, cancel: &Cancel) -> Option<Finding> {
        let (square, moves, accepted) = (played.square, self.ratings.len(), self.answers().count());
        let (side, search, (outcome, discs)) =
            (name(self.position.turn), self.search(), outcome(played, self.is_exact));
        let standing = text!("reversi-praise", side, square, search, accepted, moves, outcome, discs);
        let text = Text::sentences([standing, self.runner_up()]);
        Some(Finding {
            weight: (self.chance_at_stake() * f64::from(HEAVIEST_ASIDE)) as u32,
            marks: Marks::advising(Move::Place(square)),
            ..self.finding(frame, FindingKind::Good, text, &self.line(square, usize::MAX, cancel)?)
        })
    }

    /// About the best of the moves that are not accepted. Empty if all are.
    fn runner_up(&self) -> Text {
        let Some(&next) = self.ratings.get(self.answers().count()) else { return Text::default() };
        let (outcome, discs) = outcome(next, self.is_exact);
        text!("reversi-runner-up", outcome, discs, square = next.square)
    }

    /// Turns a second try down, and gives nothing of the answer away.
    pub(super) fn reject(&self, played: Rating, frame: u32, cancel: &Cancel) -> Option<Finding> {
        let fault = Fault::of(self, played.square, &self.line(self.best().square, usize::MAX, cancel)?, cancel)?;
        let (square, (outcome, discs)) = (played.square, outcome(played, self.is_exact));
        let fault = if fault.gives_away(self.best().square) {
            Fault { reason: Reason::Line, danger: 0, lit: 0 }
        } else {
            fault
        };
        let flaw = self.flaw(&fault, square.into()).map(|flaw| text!("reversi-flaw", flaw));
        let cost = text!("reversi-rejection", square, outcome, discs, search = self.search(), loss = self.loss(played));
        let text = Text::sentences([flaw.unwrap_or_default(), cost]);
        let kind = if self.is_mistake(played) { FindingKind::Mistake } else { FindingKind::Note };
        Some(Finding {
            sure: self.is_exact,
            reason: Some(fault.reason.to_string()),
            marks: Marks { danger: spots(fault.danger), played: Some(spelled(square)), ..Marks::default() },
            loss: Some(self.loss(played)),
            ..Finding::new(frame, kind, text)
        })
    }

    /// What the middle one of the moves would cost: much, where a good move is hard to hit by chance.
    pub(super) fn chance_at_stake(&self) -> f64 {
        self.chance_lost(self.ratings[self.ratings.len() / 2])
    }

    fn finding(&self, frame: u32, kind: FindingKind, text: Text, line: &[Square]) -> Finding {
        let (line, answers) = (line.iter().copied().map(spelled).collect(), self.answers().map(spelled).collect());
        Finding { sure: self.is_exact, line, answers, ..Finding::new(frame, kind, text) }
    }

    /// A clause on what is wrong with the move that `played` names. It says nothing of the better one.
    pub(super) fn flaw(&self, fault: &Fault, played: Text) -> Option<Text> {
        let (other, count) = (name(self.position.turn.other()), fault.danger.count_ones());
        let spot = squares(fault.danger).next().unwrap_or_default();
        Some(match fault.reason {
            Reason::GivesCorner => text!("reversi-flaw-gives-corner", played, other, spot),
            Reason::MissesCorner => text!("reversi-flaw-misses-corner", played),
            Reason::XSquare => text!("reversi-flaw-x-square", played, spot),
            Reason::CSquare => text!("reversi-flaw-c-square", played, spot),
            Reason::Wedge => text!("reversi-flaw-wedge", played, other, spot),
            Reason::StableDiscs => text!("reversi-flaw-stable-discs", played, count),
            Reason::Parity => text!("reversi-flaw-parity", played, count),
            Reason::Mobility => text!("reversi-flaw-mobility", played, other, count),
            Reason::Frontier => text!("reversi-flaw-frontier", played, count),
            Reason::KeySquare => text!("reversi-flaw-key-square", played, spot, other),
            Reason::SafeMoves => text!("reversi-flaw-safe-moves", played, other, count),
            Reason::LoudMove => text!("reversi-flaw-loud-move", played, count),
            Reason::OwnMoves => text!("reversi-flaw-own-moves", played, count),
            Reason::Line => return None,
        })
    }

    fn why(&self, fault: &Fault, played: Square) -> Text {
        let (side, better, count) = (name(self.position.turn), self.best().square, fault.lit.count_ones());
        let Some(flaw) = self.flaw(fault, text!("reversi-move-of-side", played, side = &side)) else {
            return text!("reversi-why-line", side, better, played);
        };
        match fault.reason {
            Reason::GivesCorner | Reason::Wedge if !fault.gives_away(better) => {
                text!("reversi-why-does-not", flaw, better)
            }
            Reason::GivesCorner | Reason::Wedge | Reason::KeySquare => {
                text!("reversi-why-gets-there-first", flaw, better)
            }
            Reason::MissesCorner => text!("reversi-why-misses-corner", side, played, better),
            Reason::StableDiscs => text!("reversi-why-stable-discs", flaw, better, count),
            Reason::Parity => text!("reversi-why-parity", flaw, better),
            Reason::Mobility | Reason::Frontier | Reason::SafeMoves => {
                text!("reversi-why-leaves-fewer", flaw, better, count)
            }
            Reason::LoudMove => text!("reversi-why-loud-move", flaw, better, count),
            Reason::OwnMoves => text!("reversi-why-own-moves", flaw, better, count),
            Reason::XSquare | Reason::CSquare | Reason::Line => text!("reversi-flaw", flaw),
        }
    }

    fn cost(&self, played: Rating) -> Text {
        let (best, better, square) = (self.best(), self.best().square, played.square);
        if self.is_exact {
            let [(best_outcome, best_discs), (outcome, discs)] = [best, played].map(|rating| outcome(rating, true));
            text!("reversi-cost-exact", better, best_outcome, best_discs, square, outcome, discs)
        } else if self.is_mistake(played) {
            let [kept, left] =
                [best, played].map(|rating| (100.0 * self.chance(rating)).round().clamp(1.0, 99.0) as u8);
            text!("reversi-cost-in-chance", kept, better, left, square)
        } else {
            text!("reversi-cost-in-discs", better, loss = self.loss(played))
        }
    }
}

/// What to look for next time.
pub fn lesson(reason: Reason) -> Text {
    match reason {
        Reason::GivesCorner => text!("reversi-moral-gives-corner"),
        Reason::MissesCorner => text!("reversi-moral-misses-corner"),
        Reason::XSquare => text!("reversi-moral-x-square"),
        Reason::CSquare => text!("reversi-moral-c-square"),
        Reason::Wedge => text!("reversi-moral-wedge"),
        Reason::StableDiscs => text!("reversi-moral-stable-discs"),
        Reason::Parity => text!("reversi-moral-parity"),
        Reason::Mobility => text!("reversi-moral-mobility"),
        Reason::Frontier => text!("reversi-moral-frontier"),
        Reason::KeySquare => text!("reversi-moral-key-square"),
        Reason::SafeMoves => text!("reversi-moral-safe-moves"),
        Reason::LoudMove => text!("reversi-moral-loud-move"),
        Reason::OwnMoves => text!("reversi-moral-own-moves"),
        Reason::Line => text!("reversi-moral-line"),
    }
}
