//! What the coach says of one click: the risk that it ran, and what there was to open instead.

use super::explain::{Explanation, marked, why_mine, why_safe};
use super::knowledge::{Fact, Knowledge};
use super::outlook::{Best, Outlook, percent};
use super::pattern::{Deduction, Pattern, easiest};
use super::{CLEARLY_SAFER, TOLERANCE};
use crate::console::{Cancel, Finding, FindingKind, Flaw, Marks};
use crate::games::mines::rules::{Mines, Move, Tile};
use crate::games::mines::signs::Sign;
use crate::text::Text;

/// What a needless guess is taken to cost where it is too tangled to count.
const USUAL_RISK: f64 = 0.2;
/// Where no cell is safe, a larger sealed region is simply the rest of the game.
const SMALL_REGION: usize = 8;

/// A move that opened something, with the game just before it.
pub struct Click {
    pub frame: u32,
    pub game: Mines,
    pub played: Move,
    /// The covered cells that it opened itself, floods aside.
    pub cells: Vec<usize>,
}

pub enum Verdict {
    /// Nothing was known yet.
    Blind,
    Safe,
    Risky(Box<Risky>),
}

pub struct Risky {
    /// The chance of a mine, if that could be counted.
    pub risk: Option<f64>,
    /// The part of it that was needless.
    pub cost: f64,
    /// What the click risked, in one sentence.
    pub what: Text,
    /// Why it was so.
    pub why: Explanation,
    pub choice: Choice,
    /// Without the moral, which depends on who is told.
    pub finding: Finding,
}

/// What there was to do instead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Safe {
        pattern: Pattern,
        is_learnable: bool,
    },
    SaferGuess,
    /// This guess could never be resolved.
    NoneEver,
    NoneNow,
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
        Some(Verdict::Risky(Box::new(self.weigh(&mut outlook)?)))
    }

    /// Why a click that was judged safe was so. Of a chord's cells, the easiest.
    pub fn deduction(&self, wanted: Option<Pattern>, cancel: &Cancel) -> Option<Deduction> {
        easiest(&self.game.position(), self.cells.clone(), self.cells[0], wanted, cancel)
    }

    /// The flags that a chord trusted.
    fn flags(&self) -> impl Iterator<Item = usize> {
        let number = self.played.cell(self.game.grid).filter(|_| self.is_chord());
        let around = number.into_iter().flat_map(|number| self.game.grid.neighbours(number));
        around.filter(|&near| self.game.tiles()[near] == Tile::Flagged)
    }

    /// Why one of them was wrong, if a person could see that.
    fn disproof(&self, outlook: &Outlook) -> Option<Deduction> {
        let wrong: Vec<usize> = self.flags().filter(|&flag| outlook.is_safe(flag)).collect();
        let near = *wrong.first()?;
        let deduction = easiest(outlook.position, wrong, near, None, outlook.cancel)?;
        why_safe(outlook.position, &deduction, outlook.cancel).is_learnable.then_some(deduction)
    }

    fn weigh(&self, outlook: &mut Outlook) -> Option<Risky> {
        let risk = outlook.risk(&self.cells);
        let doubtful: Vec<usize> = self.cells.iter().copied().filter(|&cell| !outlook.is_safe(cell)).collect();
        let (what, why) = self.describe(risk, &doubtful, outlook);
        let region = outlook.unresolvable(*doubtful.first()?);
        let region = region.filter(|region| risk < Some(1.0) && doubtful.iter().all(|cell| region.contains(cell)));
        let best = match self.disproof(outlook) {
            Some(deduction) => Best::Safe(deduction),
            None => outlook.best(self.cell(), None, |cell| self.game.tiles()[cell] != Tile::Flagged)?,
        };
        let (cost, choice, mut finding) = match (&best, &region) {
            (Best::Safe(deduction), None) => self.needless_guess(risk, deduction, outlook),
            _ => match self.safer_guess(risk, &best, region.as_deref(), outlook) {
                Some(safer) => self.worse_guess(risk.unwrap_or(1.0), safer, outlook),
                None => {
                    let has_safe_cell = matches!(best, Best::Safe(_));
                    let region = region.filter(|region| has_safe_cell || region.len() <= SMALL_REGION);
                    self.forced_guess(risk, &what, region, outlook)
                }
            },
        };
        if finding.is_mistake() {
            let text = Text::sentences([what.clone(), why.text()]);
            let text = match choice {
                Choice::SaferGuess => Finding::extended(text, text!("mines-flaw-safer-guess")),
                _ if self.flags().any(|flag| outlook.is_safe(flag)) => {
                    Finding::extended(text, text!("mines-flaw-wrong-flag"))
                }
                _ => Finding::extended(text, text!("mines-flaw-safe-cell")),
            };
            finding.flaw = Some(Flaw { text, marks: why.marks.clone() });
            finding.weight = (1000.0 * cost) as u32;
            if self.is_chord() {
                finding.reason = Some("wrong-flag".to_owned());
            }
        }
        finding.marks.played = Some(self.played.to_string());
        finding.sure &= risk.is_some();
        Some(Risky { risk, cost, what, why, choice, finding })
    }

    /// What the click risked and why, with no word of what was better.
    fn describe(&self, risk: Option<f64>, doubtful: &[usize], outlook: &Outlook) -> (Text, Explanation) {
        let (is_fatal, mut played) = (self.was_fatal(), self.played.clone());
        let (what, mut why) = match (doubtful.iter().find(|&&cell| outlook.is_mine(cell)), risk.map(percent)) {
            (Some(&mine), _) => {
                played = Move::at(Move::Open, self.game.grid, mine);
                let what = if self.is_chord() { text!("mines-risk-chord-on-mine") } else { text!("mines-risk-mine") };
                (what, why_mine(outlook.position, mine, outlook.cancel))
            }
            (None, None) => (text!("mines-risk-too-tangled"), Explanation::default()),
            (None, Some(percent)) if self.is_chord() => {
                let flags = self.flags().filter(|&flag| !outlook.is_mine(flag));
                let flags: Vec<usize> = flags.map(|flag| Sign::Ring.on(flag, self.game.grid)).collect();
                let what = match (percent, is_fatal) {
                    (100, _) => text!("mines-risk-chord-doomed"),
                    (_, true) => text!("mines-risk-chord-fatal", percent),
                    (_, false) => text!("mines-risk-chord-lucky", percent),
                };
                let trust = text!("mines-risk-flags", flags = flags.len());
                (what, Explanation::new(flags, Vec::new(), vec![trust], Vec::new()))
            }
            (None, Some(percent)) => {
                let what =
                    if is_fatal { text!("mines-risk-fatal", percent) } else { text!("mines-risk-lucky", percent) };
                (what, outlook.rule_of_thumb(self.cell()).unwrap_or_default())
            }
        };
        why.marks.played = Some(played.to_string());
        (what, why)
    }

    fn blame(&self, text: Text) -> Finding {
        Finding::new(self.frame, if self.was_fatal() { FindingKind::Decisive } else { FindingKind::Mistake }, text)
    }

    fn needless_guess(
        &self,
        risk: Option<f64>,
        deduction: &Deduction,
        outlook: &mut Outlook,
    ) -> (f64, Choice, Finding) {
        let why = why_safe(outlook.position, deduction, outlook.cancel);
        let mut finding = proved(self.blame(why.text()), deduction, &why, &self.game);
        if self.game.tiles()[deduction.cell] == Tile::Flagged {
            finding.text = Finding::extended(finding.text, text!("mines-grade-flag-was-wrong"));
        }
        if outlook.is_counted() {
            finding.answers = openings(outlook);
        }
        let choice = Choice::Safe { pattern: deduction.pattern, is_learnable: why.is_learnable };
        (risk.unwrap_or(USUAL_RISK), choice, finding)
    }

    /// A guess that was clearly safer, with its chance of a mine. One in a sealed `region` is weighed only against the
    /// others there, since one of them has to be made whatever happens elsewhere.
    fn safer_guess(
        &self,
        risk: Option<f64>,
        best: &Best,
        region: Option<&[usize]>,
        outlook: &mut Outlook,
    ) -> Option<(usize, f64)> {
        let risk = risk?;
        if let Best::Guess { cell, chance, is_exact } = *best {
            if !is_exact {
                return (risk == 1.0).then_some((cell, chance));
            }
            // The solver may run a higher risk for the sake of what the cell shows, and then so may the player.
            if risk <= chance.min(0.5) + TOLERANCE
                && outlook.unresolvable(cell).is_none_or(|sealed| sealed.contains(&self.cell()))
            {
                return None;
            }
        }
        let cells = region.map_or_else(|| outlook.unknown_cells(), <[usize]>::to_vec);
        let (cell, chance) = outlook.safest(&cells, self.cell())?;
        // One whose odds can be seen teaches more than one that is a little safer still.
        let limit = (risk - CLEARLY_SAFER - TOLERANCE).min(chance + CLEARLY_SAFER);
        (risk == 1.0 || chance + CLEARLY_SAFER + TOLERANCE < risk)
            .then(|| outlook.plain_guess(&cells, limit, self.cell()).unwrap_or((cell, chance)))
    }

    fn worse_guess(&self, risk: f64, (cell, chance): (usize, f64), outlook: &Outlook) -> (f64, Choice, Finding) {
        let percent = percent(chance);
        let lead = match (outlook.is_counted(), outlook.safe_cells().next()) {
            (false, _) => text!("mines-safer-by-estimate", percent),
            (true, None) => text!("mines-safer-guess", percent),
            (true, Some(_)) => text!("mines-safer-in-region", percent),
        };
        let (text, marks) = advised_guess(lead, cell, outlook, &self.game);
        let reason = Some("worse-guess".to_owned());
        let finding = Finding { reason, marks, sure: outlook.is_counted(), ..self.blame(text) };
        ((risk - chance) / (1.0 - chance), Choice::SaferGuess, finding)
    }

    fn forced_guess(
        &self,
        risk: Option<f64>,
        what: &Text,
        region: Option<Vec<usize>>,
        outlook: &Outlook,
    ) -> (f64, Choice, Finding) {
        let is_fatal = self.was_fatal();
        let choice = if region.is_some() { Choice::NoneEver } else { Choice::NoneNow };
        let after_what = |verdict| Text::sentences([what.clone(), verdict]);
        let (text, marks) = match (region, risk) {
            (_, None) => (after_what(text!("mines-guess-uncounted")), Marks::default()),
            (Some(dotted), _) => {
                let verdict =
                    if is_fatal { text!("mines-guess-unresolvable-fatal") } else { text!("mines-guess-unresolvable") };
                (after_what(verdict), marked(dotted, Vec::new()))
            }
            (None, Some(risk)) => self.fair_guess(risk, outlook),
        };
        // Of the guesses that went well, one with something to show stands for all.
        let (kind, weight) = if is_fatal {
            (FindingKind::BadLuck, 1000)
        } else {
            (FindingKind::Guess, u32::from(!marks.lit.is_empty()))
        };
        (0.0, choice, Finding { weight, marks, ..Finding::new(self.frame, kind, text) })
    }

    /// How a guess that had to come compares with the safest, and how to see the odds.
    fn fair_guess(&self, risk: f64, outlook: &Outlook) -> (Text, Marks) {
        let (own, luck) = (percent(risk), if self.was_fatal() { "bad" } else { "good" });
        let safer = outlook.safest(&outlook.unknown_cells(), self.cell()).filter(|&(_, chance)| percent(chance) < own);
        let (text, marks) = match safer {
            Some((cell, chance)) => {
                let lead = text!("mines-guess-beside-safest", percent = percent(chance));
                let why = outlook.rule_of_thumb(cell).or_else(|| outlook.below_its_numbers(cell)).unwrap_or_default();
                let (text, mut marks) = with_reason(lead, &why, text!("mines-guess-fair", percent = own, luck));
                marks.lit.push(Sign::Ring.on(cell, self.game.grid));
                (text, marks)
            }
            None => {
                let cell = self.cell();
                let why = outlook.rule_of_thumb(cell).or_else(|| outlook.below_its_numbers(cell)).unwrap_or_default();
                with_reason(text!("mines-guess-safest", percent = own, luck), &why, Text::default())
            }
        };
        (Finding::extended(text, text!("mines-moral-guess")), marks)
    }
}

/// Two sentences with an explanation between them, and its marks, if the panel has room for it.
pub fn with_reason(first: Text, why: &Explanation, last: Text) -> (Text, Marks) {
    let whole = Text::sentences([first.clone(), why.text(), last.clone()]);
    if Finding::fits(&whole) {
        return (whole, why.marks.clone());
    }
    (Text::sentences([first, last]), Marks { played: why.marks.played.clone(), ..Marks::default() })
}

/// Every move that is good enough while a cell is safe. The safe cells come first.
pub fn openings(outlook: &mut Outlook) -> Vec<String> {
    let guesses = outlook.unavoidable_guesses();
    outlook
        .safe_cells()
        .chain(guesses)
        .map(|cell| Move::at(Move::Open, outlook.position.grid, cell).to_string())
        .collect()
}

/// A flag has to come off before its cell can be opened.
fn advising(cell: usize, game: &Mines) -> Marks {
    Marks::advising(Move::at(
        if game.tiles()[cell] == Tile::Flagged { Move::Flag } else { Move::Open },
        game.grid,
        cell,
    ))
}

/// `lead`, and how to see the odds of the cell. That is ringed, since a tick would say that it is safe.
pub fn advised_guess(lead: Text, cell: usize, outlook: &Outlook, game: &Mines) -> (Text, Marks) {
    let why = outlook.rule_of_thumb(cell).or_else(|| outlook.below_its_numbers(cell)).unwrap_or_default();
    let (text, mut marks) = with_reason(lead, &why, Text::default());
    marks.lit.push(Sign::Ring.on(cell, game.grid));
    (text, Marks { better: advising(cell, game).better, ..marks })
}

/// The finding with a safe cell ticked and its proof marked.
pub fn proved(finding: Finding, deduction: &Deduction, why: &Explanation, game: &Mines) -> Finding {
    let Deduction { cell, proof, pattern, .. } = deduction;
    Finding {
        reason: Some(pattern.to_string()),
        proof: proof.is_minimal.then(|| proof.numbers.iter().map(|&number| game.grid.place(number)).collect()),
        marks: Marks { better: advising(*cell, game).better, ..why.marks.clone() },
        ..finding
    }
}
