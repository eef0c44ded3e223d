//! A judgement of one move as a finding: its words, marks and line.

use super::reason::{Fault, Reason};
use super::{Judgement, name, spots, squares};
use crate::console::{Cancel, Finding, FindingKind, Marks};
use crate::games::reversi::advisor::Rating;
use crate::games::reversi::rules::{Move, Square};
use crate::text::counted;

/// What never changed the chance of winning weighs less than any mistake.
const HEAVIEST_ASIDE: u32 = 50;

fn spelled(square: Square) -> String {
    Move::Place(square).to_string()
}

/// What a move leads to, to follow its square in a sentence.
pub fn outcome(rating: Rating, is_exact: bool) -> String {
    match (rating.discs.signum(), is_exact) {
        (0, true) => "draws".to_owned(),
        (0, false) => "looks even".to_owned(),
        (1, true) => format!("wins by {}", rating.discs),
        (1, false) => format!("leads by about {}", rating.discs),
        (_, true) => format!("loses by {}", -rating.discs),
        (_, false) => format!("trails by about {}", -rating.discs),
    }
}

impl Judgement {
    /// About a move that is not accepted. `None` if it is cancelled.
    pub fn criticise(&self, played: Rating, frame: u32, kind: FindingKind, cancel: &Cancel) -> Option<Finding> {
        let better = self.best().square;
        let line = self.line(better, usize::MAX, cancel)?;
        let fault = Fault::of(self, played.square, &line, cancel)?;
        let mut text = format!("{} {}", self.why(&fault, played.square), self.cost(played));
        if text.len() + 1 + lesson(fault.reason).len() <= Finding::MOST_LETTERS {
            text = format!("{text} {}", lesson(fault.reason));
        }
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
        let standing = match (accepted, self.is_exact) {
            (1, true) => format!("the best of {}", counted(moves, "move")),
            (1, false) => format!("the best of {}, by the engine's estimate", counted(moves, "move")),
            (_, true) => format!("one of the {accepted} best of {moves} moves"),
            (_, false) => format!("one of {accepted} good moves among {moves}, by the engine's estimate"),
        };
        let runner_up = self.ratings.get(accepted).map_or_else(String::new, |&next| {
            format!(" The next best, {}, {}.", next.square, outcome(next, self.is_exact))
        });
        let (mover, outlook) = (name(self.position.turn), outcome(played, self.is_exact));
        let text = format!("{mover}'s {square} is {standing}: it {outlook}.{runner_up}");
        Some(Finding {
            weight: (self.chance_at_stake() * f64::from(HEAVIEST_ASIDE)) as u32,
            marks: Marks::advising(Move::Place(square)),
            ..self.finding(frame, FindingKind::Good, text, &self.line(square, usize::MAX, cancel)?)
        })
    }

    /// Turns a second try down, and gives nothing of the answer away.
    pub(super) fn reject(&self, played: Rating, frame: u32, cancel: &Cancel) -> Option<Finding> {
        let fault = Fault::of(self, played.square, &self.line(self.best().square, usize::MAX, cancel)?, cancel)?;
        let (square, about) = (played.square, if self.is_exact { "" } else { "about " });
        let (outlook, loss) = (outcome(played, self.is_exact), counted(self.loss(played) as usize, "disc"));
        let fault = if fault.gives_away(self.best().square) {
            Fault { reason: Reason::Line, danger: 0, lit: 0 }
        } else {
            fault
        };
        let flaw = self.flaw(&fault, square).map_or_else(String::new, |flaw| flaw + ". ");
        let text = format!("{flaw}With best play {square} {outlook}. Another move is {about}{loss} better.");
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

    fn finding(&self, frame: u32, kind: FindingKind, text: String, line: &[Square]) -> Finding {
        let (line, answers) = (line.iter().copied().map(spelled).collect(), self.answers().map(spelled).collect());
        Finding { sure: self.is_exact, line, answers, ..Finding::new(frame, kind, text) }
    }

    /// What is wrong with the move, in at most 59 letters that say nothing of the better one.
    pub(super) fn flaw(&self, fault: &Fault, played: Square) -> Option<String> {
        let (other, count) = (name(self.position.turn.other()), fault.danger.count_ones() as usize);
        let spot = squares(fault.danger).next().unwrap_or_default();
        Some(match fault.reason {
            Reason::GivesCorner => format!("{played} lets {other} take the corner {spot} at once"),
            Reason::MissesCorner => format!("{played} passes up a corner"),
            Reason::XSquare => format!("{played} is an X-square, diagonal to the empty corner {spot}"),
            Reason::CSquare => format!("{played} is a C-square, next to the empty corner {spot}"),
            Reason::Wedge => format!("{played} lets {other} wedge in at {spot}, between two edge discs"),
            Reason::StableDiscs => format!("{played} leaves {}", counted(count, "stable disc")),
            Reason::Parity => format!("{played} opens an even region, of {count} empty squares"),
            Reason::Mobility => format!("{played} leaves {other} {}", counted(count, "move")),
            Reason::Frontier => format!("{played} leaves {count} discs beside empty squares"),
            Reason::KeySquare => format!("{played} leaves {spot} to {other}, whose best reply it is"),
            Reason::SafeMoves => format!("{played} leaves {other} {count} safe moves, not beside an empty corner"),
            Reason::LoudMove => format!("{played} turns over {}", counted(count, "outside disc")),
            Reason::OwnMoves => format!("{played} keeps {} in reserve", counted(count, "move")),
            Reason::Line => return None,
        })
    }

    fn why(&self, fault: &Fault, played: Square) -> String {
        let (mover, better, count) = (name(self.position.turn), self.best().square, fault.lit.count_ones());
        let Some(flaw) = self.flaw(fault, played) else {
            return format!("{mover}'s {better} was better than {played}, though no simple rule shows it.");
        };
        let contrast = match fault.reason {
            Reason::KeySquare => format!("; {better} gets there first"),
            Reason::GivesCorner | Reason::Wedge if fault.gives_away(better) => format!("; {better} gets there first"),
            Reason::GivesCorner | Reason::Wedge => format!("; {better} does not"),
            Reason::MissesCorner => format!(", {better}"),
            Reason::StableDiscs => format!("; {better} makes it {count}"),
            Reason::Parity => format!("; {better} gets the last move in an odd one"),
            Reason::Mobility | Reason::Frontier | Reason::SafeMoves if count == 0 => format!("; {better} leaves none"),
            Reason::Mobility | Reason::Frontier | Reason::SafeMoves => format!("; {better} leaves only {count}"),
            Reason::LoudMove if count == 0 => format!("; {better} turns none"),
            Reason::LoudMove => format!("; {better} turns only {count}"),
            Reason::OwnMoves => format!("; {better} keeps {count}"),
            Reason::XSquare | Reason::CSquare | Reason::Line => String::new(),
        };
        format!("{mover}'s {flaw}{contrast}.")
    }

    fn cost(&self, played: Rating) -> String {
        let (best, square) = (self.best(), played.square);
        let [kept, left] = [best, played].map(|rating| (100.0 * self.chance(rating)).round().clamp(1.0, 99.0));
        if self.is_exact {
            format!("With best play {} {}, {square} {}.", best.square, outcome(best, true), outcome(played, true))
        } else if self.is_mistake(played) {
            format!("Chance to win: about {kept}% after {}, {left}% after {square}.", best.square)
        } else {
            format!("{} is about {} better.", best.square, counted(self.loss(played) as usize, "disc"))
        }
    }
}

/// What to look for next time.
fn lesson(reason: Reason) -> &'static str {
    match reason {
        Reason::GivesCorner => "Check what your flips open up.",
        Reason::MissesCorner => "A corner disc can never be turned over.",
        Reason::XSquare => "A disc there often gives that corner away.",
        Reason::CSquare => "A disc there can open the way to it.",
        Reason::Wedge => "Beware of one-square gaps.",
        Reason::StableDiscs => "Stable discs can never be turned over.",
        Reason::Parity => "Play odd regions first.",
        Reason::Mobility => "With few moves, a side soon has only bad ones.",
        Reason::Frontier => "Such discs give the other side moves.",
        Reason::KeySquare => "Ask where the other side wants to play.",
        Reason::SafeMoves => "Run it out of safe moves.",
        Reason::LoudMove => "Play quietly: turn discs that touch no empty square.",
        Reason::OwnMoves => "Do not turn the discs that your next moves need.",
        Reason::Line => "Play the line to see it.",
    }
}
