//! Hints: a safe cell and why, a wrong flag, or the best guess.

use super::counter::Counter;
use super::knowledge::{Fact, Knowledge};
use super::odds::uncertain;
use super::player::{Advice, advise, distance, first_cell};
use super::proof::{Broken, Proof, Prover};
use super::{ONE_COUNT, Unsolved};
use crate::console::Cancel;
use crate::games::mines::rules::Position;

/// Of this many of the nearest safe cells, the one with the simplest proof is shown.
const CELLS_TO_PROVE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintKind {
    Safe,
    /// The cell is flagged, but certainly safe.
    WrongFlag,
    /// No cell is known to be safe, and this one is the best to try.
    Guess,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub kind: HintKind,
    pub cell: usize,
    /// The open cells whose numbers prove that `cell` is safe.
    pub proof: Vec<usize>,
    /// One line of ASCII, at most 68 characters long.
    pub text: String,
}

/// The most useful thing to tell a player who is looking at `near`. The flags are checked, never believed. There is no
/// hint if the game is won or the position impossible, or on `cancel`.
pub fn hint(position: &Position, flags: &[bool], near: usize, cancel: &Cancel) -> Option<Hint> {
    let guess = |cell, text: String| Some(Hint { kind: HintKind::Guess, cell, proof: Vec::new(), text });
    if position.numbers.iter().all(Option::is_none) {
        let text = "Nothing is known yet. Open any cell: this is a good one.";
        return guess(first_cell(position.grid, true), text.into());
    }
    let mut knowledge = all_that_is_certain(position, cancel).ok()?;
    match advise(&mut knowledge, cancel).ok()? {
        Advice::Safe => safe_hint(position, &knowledge, flags, near, cancel),
        Advice::Guess { cell, chance, is_exact: true } => {
            guess(cell, format!("No cell is certain. This is the best guess: {}% safe.", percent(1.0 - chance)))
        }
        Advice::Guess { cell, chance, is_exact: false } => {
            let safety = percent(uncertain(1.0 - chance));
            guess(cell, format!("Too tangled to count. By a rough estimate, this cell is {safety}% safe."))
        }
        Advice::Finished => None,
    }
}

/// A chance as a whole percentage that is never rounded to a certainty.
pub fn percent(chance: f64) -> u32 {
    let rounded = (100.0 * chance).round() as u32;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

/// Every safe cell and mine; or, in a position too tangled to count, those that the local rules find.
pub fn all_that_is_certain(position: &Position, cancel: &Cancel) -> Result<Knowledge, Unsolved> {
    let mut knowledge = Knowledge::of(position)?;
    match Counter::new(ONE_COUNT, cancel).chances(&knowledge) {
        Ok((_, chances)) => drop(knowledge.learn_certainties(&chances)?),
        Err(Unsolved::TooTangled) => {}
        Err(unsolved) => return Err(unsolved),
    }
    Ok(knowledge)
}

fn safe_hint(position: &Position, knowledge: &Knowledge, flags: &[bool], near: usize, cancel: &Cancel) -> Option<Hint> {
    let is_flagged = |cell: &usize| flags.get(*cell) == Some(&true);
    let mut cells: Vec<usize> = knowledge.cells_that_are(Fact::Safe).collect();
    let kind = if cells.iter().any(is_flagged) {
        cells.retain(is_flagged);
        HintKind::WrongFlag
    } else {
        HintKind::Safe
    };
    cells.sort_by_key(|&cell| (!knowledge.is_on_frontier(cell), distance(position.grid, cell, near)));

    let mut prover = Prover::new(position, cancel);
    let proofs = cells.into_iter().take(CELLS_TO_PROVE).map(|cell| (cell, prover.prove(cell)));
    let (cell, proof) = proofs.min_by_key(|(_, proof)| (proof.by_total, proof.numbers.len()))?;
    let verdict = if kind == HintKind::WrongFlag { "Wrong flag" } else { "Safe" };
    let text = format!("{verdict}: {}.", reason(&proof));
    (!cancel.is_cancelled()).then_some(Hint { kind, cell, proof: proof.numbers, text })
}

fn reason(proof: &Proof) -> String {
    match proof.broken {
        Some(Broken::TooManyMines(0)) => "there is no mine next to a 0".into(),
        Some(Broken::TooManyMines(1)) => "the lit numbers put the 1's mine in another cell".into(),
        Some(Broken::TooManyMines(number)) => format!("the lit numbers put the {number}'s mines in other cells"),
        Some(Broken::TooFewMines(number)) => format!("a mine here would leave the lit {number} short of mines"),
        None if !proof.by_total => "no way of satisfying the lit numbers has a mine here".into(),
        None if proof.numbers.is_empty() => "the mine count leaves no mine for this cell".into(),
        None => "with a mine here, the mine count would not add up".into(),
    }
}
