//! What the coach says of one click: the risk that it ran, and what there was to open instead.

use super::CLEARLY_SAFER;
use super::knowledge::{Fact, Knowledge};
use super::outlook::{Best, Outlook, percent};
use super::pattern::{Deduction, easiest};
use crate::console::{Cancel, Finding, FindingKind, Marks};
use crate::games::mines::rules::{Mines, Move, Position, Tile};
use crate::text::Text;

/// A move that opened something, with the game just before it.
pub struct Click {
    pub frame: u32,
    pub game: Mines,
    played: Move,
    /// The covered cells that it opened itself, floods aside.
    cells: Vec<usize>,
}

pub enum Verdict {
    /// Nothing was known yet.
    Blind,
    Safe,
    /// With its chance of a mine, if that could be counted.
    Risky(Option<f64>, Box<Finding>),
}

impl Click {
    pub fn of(frame: u32, game: &Mines, played: &Move) -> Option<Self> {
        let mut cells: Vec<usize> = match *played {
            Move::Open(x, y) => vec![game.grid.cell(x, y)?],
            Move::Chord(x, y) => game.grid.neighbours(game.grid.cell(x, y)?).collect(),
            Move::Flag(..) | Move::Lay(_) => return None,
        };
        cells.retain(|&cell| game.tiles()[cell] == Tile::Covered);
        (!cells.is_empty()).then(|| Self { frame, game: game.clone(), played: played.clone(), cells })
    }

    pub fn was_fatal(&self) -> bool {
        self.game.layout().is_some_and(|layout| self.cells.iter().any(|&cell| layout.mines[cell]))
    }

    /// One that it opened.
    pub fn cell(&self) -> usize {
        self.cells[0]
    }

    pub fn is_chord(&self) -> bool {
        matches!(self.played, Move::Chord(..))
    }

    /// `None` on `cancel`.
    pub fn judge(&self, cancel: &Cancel) -> Option<Verdict> {
        let position = self.game.position();
        if position.numbers.iter().all(Option::is_none) {
            return Some(Verdict::Blind);
        }
        let local = Knowledge::of(&position).ok()?;
        if self.cells.iter().all(|&cell| local.fact(cell) == Fact::Safe) {
            return Some(Verdict::Safe);
        }
        let mut outlook = Outlook::of(&position, cancel).ok()?;
        if self.cells.iter().all(|&cell| outlook.is_safe(cell)) {
            return Some(Verdict::Safe);
        }
        let risk = outlook.risk(&self.cells);
        let mut finding = match outlook.best(self.cells[0], |cell| self.game.tiles()[cell] != Tile::Flagged)? {
            Best::Safe(deduction) => self.needless_guess(risk, &deduction, &position),
            Best::Guess { cell, chance, is_exact } => self.forced_guess(risk, is_exact.then_some((cell, chance))),
        };
        if self.is_chord() && finding.reason.is_some() {
            finding.reason = Some("wrong-flag".to_owned());
        }
        if outlook.is_counted {
            finding.answers = outlook.safe_cells().map(|cell| self.opening(cell).to_string()).collect();
        }
        finding.marks.played = Some(self.played.to_string());
        finding.sure &= risk.is_some();
        Some(Verdict::Risky(risk, Box::new(finding)))
    }

    /// Why a click that was judged safe was so. Of a chord's cells, the easiest.
    pub fn deduction(&self, cancel: &Cancel) -> Option<Deduction> {
        easiest(&self.game.position(), self.cells.clone(), self.cells[0], cancel)
    }

    fn opening(&self, cell: usize) -> Move {
        Move::at(Move::Open, self.game.grid, cell)
    }

    /// A clause such as "Your cell (?) had a 25% chance of a mine".
    pub fn describe(&self, risk: Option<f64>) -> Text {
        match (self.is_chord(), risk.map(percent)) {
            (true, Some(100)) => text!("mines-risk-wrong-flag"),
            (true, Some(percent)) => text!("mines-risk-unproved-flag", percent),
            (false, Some(100)) => text!("mines-risk-certain-mine"),
            (false, Some(percent)) => text!("mines-risk-chance", percent),
            (_, None) => text!("mines-risk-uncounted"),
        }
    }

    fn blame(&self, cost: f64, text: Text) -> Finding {
        let kind = if self.was_fatal() { FindingKind::Decisive } else { FindingKind::Mistake };
        Finding { weight: (1000.0 * cost) as u32, ..Finding::new(self.frame, kind, text) }
    }

    fn needless_guess(&self, risk: Option<f64>, deduction: &Deduction, position: &Position) -> Finding {
        let moral = if self.is_chord() { text!("mines-moral-chord") } else { deduction.moral() };
        let what = text!("mines-needless-guess", risk = self.describe(risk));
        let text = Text::sentences([what, deduction.why(position), moral]);
        proved(self.blame(risk.unwrap_or(0.2), text), deduction, &self.game)
    }

    fn forced_guess(&self, risk: Option<f64>, best: Option<(usize, f64)>) -> Finding {
        let (what, is_fatal) = (self.describe(risk), self.was_fatal());
        if let Some((risk, (cell, chance))) =
            risk.zip(best).filter(|(risk, (_, chance))| chance + CLEARLY_SAFER < *risk)
        {
            let text = text!("mines-worse-guess", risk = what, percent = percent(chance));
            let finding = self.blame((risk - chance) / (1.0 - chance), text);
            let marks = guess_marks(cell, &self.game);
            return Finding { reason: Some("worse-guess".to_owned()), marks, ..finding };
        }
        let text = match (is_fatal, risk.is_some()) {
            (true, true) => text!("mines-bad-luck", risk = what),
            (false, true) => text!("mines-forced-guess", risk = what),
            (_, false) => text!("mines-uncounted-guess", risk = what),
        };
        let (kind, weight) = if is_fatal { (FindingKind::BadLuck, 1000) } else { (FindingKind::Guess, 0) };
        Finding { weight, ..Finding::new(self.frame, kind, text) }
    }
}

/// A flag has to come off before its cell can be opened.
fn advising(cell: usize, game: &Mines) -> Marks {
    Marks::advising(Move::at(
        if game.tiles()[cell] == Tile::Flagged { Move::Flag } else { Move::Open },
        game.grid,
        cell,
    ))
}

pub fn guess_marks(cell: usize, game: &Mines) -> Marks {
    Marks { lit: vec![cell], ..advising(cell, game) }
}

/// The finding with a safe cell ticked and its proof lit.
pub fn proved(finding: Finding, deduction: &Deduction, game: &Mines) -> Finding {
    let Deduction { cell, proof, pattern, mines, .. } = deduction;
    Finding {
        reason: Some(pattern.to_string()),
        proof: proof.is_minimal.then(|| proof.numbers.iter().map(|&number| game.grid.place(number)).collect()),
        marks: Marks { lit: proof.numbers.clone(), danger: mines.clone(), ..advising(*cell, game) },
        ..finding
    }
}
