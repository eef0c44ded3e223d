//! A judgement of one move as a finding: its words, marks and line. Each function gives `None` if it is cancelled, and
//! leaves the frame to its caller.

use super::reason::{Fault, Reason};
use super::{Judgement, name, spots, squares};
use crate::console::{Cancel, Finding, FindingKind, Flaw, Marks};
use crate::games::reversi::advisor::Rating;
use crate::games::reversi::rules::{Move, Square};
use crate::text::Text;

fn spelled(square: Square) -> String {
    Move::Place(square).to_string()
}

/// What a move leads to, as the arguments `outcome` and `discs` of a message.
pub fn outcome(rating: Rating, is_exact: bool) -> (&'static str, i32) {
    let outcomes = if is_exact { ["loss", "draw", "win"] } else { ["deficit", "even", "lead"] };
    (outcomes[(rating.discs.signum() + 1) as usize], rating.discs.abs())
}

impl Fault {
    fn marks(&self) -> Marks {
        let (played, better) = (Some(spelled(self.played)), Some(spelled(self.better)));
        Marks { lit: spots(self.lit), danger: spots(self.danger), played, better }
    }
}

impl Judgement {
    /// The argument `search` of a message.
    pub(super) fn search(&self) -> &'static str {
        if self.is_exact { "exact" } else { "estimate" }
    }

    /// About a move that is not accepted. `chances` are in percent, with the best move and with this one, if their
    /// difference is worth telling.
    pub(super) fn criticise(&self, fault: &Fault, chances: Option<[u8; 2]>, cancel: &Cancel) -> Option<Finding> {
        let (side, played) = (name(self.position.turn), self.rating(fault.played)?);
        let (square, loss) = (played.square, self.loss(played));
        let cost = match chances {
            _ if self.is_exact => {
                let [(best_outcome, best_discs), (outcome, discs)] =
                    [self.best(), played].map(|rating| outcome(rating, true));
                text!("reversi-cost-exact", side, square, outcome, discs, best_outcome, best_discs)
            }
            Some([kept, left]) => text!("reversi-cost-in-chance", side, square, kept, left),
            None => text!("reversi-cost-in-discs", side, square, loss),
        };
        let marks = Marks { played: Some(spelled(square)), ..Marks::default() };
        let text = Finding::extended(self.why(fault), moral(fault.reason));
        Some(Finding {
            flaw: Some(Flaw { text: Text::sentences([cost, text!("reversi-find-it")]), marks }),
            reason: Some(fault.reason.to_string()),
            marks: fault.marks(),
            loss: Some(loss),
            is_clear: self.is_clear(),
            ..self.finding(FindingKind::Mistake, text, fault.better, cancel)?
        })
    }

    /// What an accepted move has avoided: the best of the other moves that the `lesson`'s idea tells against, or else
    /// one that can be learnt.
    pub(super) fn trap(&self, good: Square, lesson: Option<Reason>, cancel: &Cancel) -> Option<Fault> {
        let taught = |reason| self.rejected().find_map(|rival| Fault::by(reason, self, rival.square, good, cancel));
        lesson.and_then(taught).or_else(|| {
            let mut faults = self.rejected().filter_map(|rival| Fault::of(self, rival.square, good, cancel));
            faults.find(|fault| fault.reason != Reason::Line && fault.can_be_learnt(self))
        })
    }

    /// About a move that is accepted.
    pub(super) fn praise(&self, played: Rating, lesson: Option<Reason>, cancel: &Cancel) -> Option<Finding> {
        let Some(trap) = self.trap(played.square, lesson, cancel) else {
            let (side, square, search) = (name(self.position.turn), played.square, self.search());
            let text = Text::sentences([text!("reversi-praise", side, square, search), self.promise(square)]);
            let marks = Marks::advising(Move::Place(square));
            return Some(Finding { marks, ..self.finding(FindingKind::Good, text, square, cancel)? });
        };
        let reason = lesson.filter(|&lesson| lesson == trap.reason).map(|reason| reason.to_string());
        Some(Finding { reason, ..self.commend(&trap, cancel)? })
    }

    /// About the better move of the two, which was played.
    pub(super) fn commend(&self, trap: &Fault, cancel: &Cancel) -> Option<Finding> {
        let (side, square, search) = (name(self.position.turn), trap.better, self.search());
        let text = Text::sentences([text!("reversi-praise", side, square, search), self.why(trap)]);
        let text = Finding::extended(text, moral(trap.reason));
        Some(Finding { marks: trap.marks(), ..self.finding(FindingKind::Good, text, square, cancel)? })
    }

    /// Turns a second try down, and gives nothing of the answer away.
    pub(super) fn reject(&self, played: Rating, lesson: Option<Reason>, cancel: &Cancel) -> Option<Finding> {
        let (square, best, (outcome, discs)) = (played.square, self.best().square, outcome(played, self.is_exact));
        let taught = lesson.and_then(|reason| Fault::by(reason, self, square, best, cancel));
        let is_taught = taught.is_some();
        let fault = taught.or_else(|| Fault::of(self, square, best, cancel))?;
        let is_told = is_taught || fault.can_be_learnt(self);
        let (flaw, danger) = match fault.reason {
            _ if !is_told => (Text::default(), 0),
            _ if fault.gives_away() => (self.veiled(&fault), 0),
            _ => (self.flaw(&fault).map(|flaw| text!("reversi-flaw", flaw)).unwrap_or_default(), fault.danger),
        };
        let cost = text!("reversi-rejection", square, outcome, discs, search = self.search(), loss = self.loss(played));
        Some(Finding {
            sure: self.is_exact,
            reason: is_told.then(|| fault.reason.to_string()),
            marks: Marks { danger: spots(danger), played: Some(spelled(square)), ..Marks::default() },
            loss: Some(self.loss(played)),
            ..Finding::new(0, FindingKind::Mistake, Text::sentences([flaw, cost]))
        })
    }

    fn finding(&self, kind: FindingKind, text: Text, first: Square, cancel: &Cancel) -> Option<Finding> {
        let line = self.line(first, usize::MAX, cancel)?.into_iter().map(spelled).collect();
        let answers = self.answers().map(spelled).collect();
        Some(Finding { sure: self.is_exact, line, answers, ..Finding::new(0, kind, text) })
    }

    /// Where a move leads.
    pub(super) fn promise(&self, square: Square) -> Text {
        let (outcome, discs) = outcome(self.rating(square).unwrap_or(self.best()), self.is_exact);
        text!("reversi-promise", square, outcome, discs)
    }

    /// What is wrong with the move played, without the square that would give the better one away.
    pub(super) fn veiled(&self, fault: &Fault) -> Text {
        let (square, other) = (fault.played, name(self.position.turn.other()));
        text!("reversi-veiled-flaw", square, other, reason = fault.reason.to_string())
    }

    /// A clause on what is wrong with the move played. It says nothing of the better one.
    pub(super) fn flaw(&self, fault: &Fault) -> Option<Text> {
        let (played, other, count) = (fault.played, name(self.position.turn.other()), fault.danger.count_ones());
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
            Reason::Rules => text!("reversi-flaw-rules", played, count),
            Reason::Line if count == 0 => return None,
            Reason::Line => text!("reversi-flaw-line", played, other, spot),
        })
    }

    fn why(&self, fault: &Fault) -> Text {
        let (played, better, count) = (fault.played, fault.better, fault.lit.count_ones());
        let Some(flaw) = self.flaw(fault) else { return self.promise(better) };
        match fault.reason {
            Reason::GivesCorner | Reason::Wedge if !fault.gives_away() => text!("reversi-why-does-not", flaw, better),
            Reason::GivesCorner | Reason::Wedge | Reason::KeySquare => {
                text!("reversi-why-gets-there-first", flaw, better)
            }
            Reason::MissesCorner => text!("reversi-why-misses-corner", played, better),
            Reason::XSquare | Reason::CSquare => text!("reversi-why-is-not", flaw, better),
            Reason::StableDiscs => text!("reversi-why-stable-discs", flaw, better, count),
            Reason::Parity => text!("reversi-why-parity", flaw, better),
            Reason::Mobility | Reason::Frontier | Reason::SafeMoves => {
                text!("reversi-why-leaves-fewer", flaw, better, count)
            }
            Reason::LoudMove => text!("reversi-why-loud-move", flaw, better, count),
            Reason::OwnMoves => text!("reversi-why-own-moves", flaw, better, count),
            Reason::Rules => text!("reversi-why-rules", flaw, better, count),
            Reason::Line => Text::sentences([text!("reversi-flaw", flaw), self.promise(better)]),
        }
    }
}

/// What to look for next time.
fn moral(reason: Reason) -> Text {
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
        Reason::Rules => text!("reversi-moral-rules"),
        Reason::Line => text!("reversi-moral-line"),
    }
}
