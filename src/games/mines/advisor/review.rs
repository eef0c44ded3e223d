//! The coach's judgement: each guess, its odds, and whether a safe cell was there to be found.

use super::counter::Counter;
use super::hint::{all_that_is_certain, percent};
use super::knowledge::{Fact, Knowledge};
use super::odds::uncertain;
use super::player::{Advice, advise, distance};
use super::{ONE_COUNT, Unsolved};
use crate::console::{Cancel, Finding, FindingKind, Findings, Marks, Replay};
use crate::games::mines::rules::{Mines, Move, Tile};

/// A guess is called poor when the best one was safer by more than this.
const NOTABLY_SAFER: f64 = 0.05;

/// A move that opened something, with the game just before it.
struct Click {
    frame: u32,
    game: Mines,
    /// The covered cells that it opened itself, floods aside.
    cells: Vec<usize>,
    is_chord: bool,
}

/// Notes every move that took a risk, from the last to the first, so that a fatal one comes at once.
pub fn review(replay: &Replay<Mines>, findings: &mut Findings) {
    let mut clicks = Vec::new();
    replay.walk(|frame, game, played| clicks.extend(played.and_then(|played| Click::of(frame, game, played))));
    for (done, click) in clicks.iter().rev().enumerate() {
        findings.progress(done, clicks.len());
        let Ok(finding) = click.judge(findings.cancel()) else { return };
        finding.into_iter().for_each(|finding| findings.note(finding));
    }
    findings.progress(clicks.len(), clicks.len());
}

impl Click {
    fn of(frame: u32, game: &Mines, played: &Move) -> Option<Self> {
        let mut cells: Vec<usize> = match *played {
            Move::Open(x, y) => vec![game.grid.cell(x, y)?],
            Move::Chord(x, y) => game.grid.neighbours(game.grid.cell(x, y)?).collect(),
            Move::Flag(..) | Move::Lay(_) => return None,
        };
        cells.retain(|&cell| game.tiles()[cell] == Tile::Covered);
        let is_chord = matches!(played, Move::Chord(..));
        (!cells.is_empty()).then(|| Self { frame, game: game.clone(), cells, is_chord })
    }

    fn was_fatal(&self) -> bool {
        self.game.layout().is_some_and(|layout| self.cells.iter().any(|&cell| layout.mines[cell]))
    }

    fn finding(&self, kind: FindingKind, text: String, better: Option<usize>, sure: bool) -> Finding {
        let better = better.map(|cell| {
            let (x, y) = self.game.grid.place(cell);
            // A flag has to come off before its cell can be opened.
            if self.game.tiles()[cell] == Tile::Flagged { Move::Flag(x, y) } else { Move::Open(x, y) }.to_string()
        });
        Finding { marks: Marks { better, ..Marks::default() }, sure, ..Finding::new(self.frame, kind, text) }
    }

    fn judge(&self, cancel: &Cancel) -> Result<Option<Finding>, Unsolved> {
        let position = self.game.position();
        if position.numbers.iter().all(Option::is_none) {
            let text = "The first cell was a mine, and nothing could have told you so.";
            return Ok(self.was_fatal().then(|| self.finding(FindingKind::BadLuck, text.into(), None, true)));
        }
        let is_safe = |knowledge: &Knowledge| self.cells.iter().all(|&cell| knowledge.fact(cell) == Fact::Safe);
        if is_safe(&Knowledge::of(&position)?) {
            return Ok(None);
        }
        let mut knowledge = all_that_is_certain(&position, cancel)?;
        if is_safe(&knowledge) {
            return Ok(None);
        }
        let risk = match self.risk(&mut knowledge, cancel) {
            Err(Unsolved::TooTangled) => None,
            risk => Some(risk?),
        };
        let nearness =
            |&cell: &usize| (self.game.tiles()[cell] == Tile::Flagged, distance(self.game.grid, cell, self.cells[0]));
        let nearest_safe = knowledge.cells_that_are(Fact::Safe).min_by_key(nearness);
        Ok(Some(match nearest_safe {
            Some(safe) => self.needless_guess(risk, safe),
            None => self.forced_guess(risk, &advise(&mut knowledge, cancel)?),
        }))
    }

    /// The chance that at least one of the cells was a mine.
    fn risk(&self, knowledge: &mut Knowledge, cancel: &Cancel) -> Result<f64, Unsolved> {
        if self.cells.iter().any(|&cell| knowledge.fact(cell) == Fact::Mine) {
            return Ok(1.0);
        }
        let mut counter = Counter::new(2 * ONE_COUNT, cancel);
        let layouts = counter.layouts(knowledge)?;
        let unknown: Vec<usize> =
            self.cells.iter().copied().filter(|&cell| knowledge.fact(cell) == Fact::Unknown).collect();
        let all_safe = |knowledge: &mut Knowledge| unknown.iter().for_each(|&cell| knowledge.settle(cell, Fact::Safe));
        match knowledge.supposing(all_safe, |knowledge| counter.layouts(knowledge)) {
            Ok(harmless) => Ok(uncertain(1.0 - harmless.share_of(layouts))),
            Err(Unsolved::Inconsistent) => Ok(1.0),
            Err(unsolved) => Err(unsolved),
        }
    }

    /// "This chord had a 25% chance of a mine".
    fn describe(&self, risk: Option<f64>) -> String {
        let subject = if self.is_chord { "This chord" } else { "This cell" };
        match risk.map(percent) {
            Some(100) if self.is_chord => "This chord trusted a wrong flag and was sure to hit a mine".to_owned(),
            Some(100) => "The numbers proved that this cell was a mine".to_owned(),
            Some(percent) => format!("{subject} ran a risk of {percent}%"),
            None => format!("{subject} may have been a guess (the position is too tangled to count)"),
        }
    }

    fn needless_guess(&self, risk: Option<f64>, safe: usize) -> Finding {
        let (kind, ending) = if self.was_fatal() {
            (FindingKind::Decisive, "while another cell was certainly safe")
        } else {
            (FindingKind::Mistake, "and you got away with it, but another cell was certainly safe")
        };
        self.finding(kind, format!("{}, {ending}.", self.describe(risk)), Some(safe), risk.is_some())
    }

    fn forced_guess(&self, risk: Option<f64>, advice: &Advice) -> Finding {
        let better = match (advice, risk) {
            (&Advice::Guess { cell, chance, is_exact: true }, Some(risk)) if chance + NOTABLY_SAFER < risk => {
                Some((cell, chance))
            }
            _ => None,
        };
        let (kind, ending) = match (self.was_fatal(), risk) {
            (true, Some(1.0)) => (FindingKind::Decisive, "though a guess was needed"),
            (true, Some(_)) => (FindingKind::BadLuck, "and no cell was certain: bad luck"),
            (false, Some(_)) => (FindingKind::Guess, "and no cell was certain"),
            (true, None) => (FindingKind::BadLuck, "and no safe cell was found"),
            (false, None) => (FindingKind::Guess, "and no safe cell was found"),
        };
        let aside =
            better.map_or_else(String::new, |(_, chance)| format!("; the best guess risked {}%", percent(chance)));
        let text = format!("{}, {ending}{aside}.", self.describe(risk));
        self.finding(kind, text, better.map(|(cell, _)| cell), risk.is_some())
    }
}
