//! The tip: where to look, why, and then the cell.

use super::outlook::{Best, Outlook, percent};
use super::pattern::Pattern;
use super::player::first_cell;
use crate::console::{Cancel, Marks};
use crate::games::mines::rules::{Move, Position};
use crate::text::Text;

pub struct Tip {
    pub cell: usize,
    /// What to draw and what to say. Only the last step shows the cell.
    pub steps: Vec<(Marks, Text)>,
}

/// The most useful thing to tell a player who is looking at `near`. The flags are checked, never believed, and one on
/// a safe cell comes first. There is no tip if the game is won or the position impossible, or on `cancel`.
pub fn tip(position: &Position, flags: &[bool], near: usize, cancel: &Cancel) -> Option<Tip> {
    let is_flagged = |cell: usize| flags.get(cell) == Some(&true);
    let advising = |cell| Marks::advising(Move::at(Move::Open, position.grid, cell));
    // A tick would say that the cell is safe.
    let guessing = |cell| Marks { lit: vec![cell], ..Marks::default() };
    if position.numbers.iter().all(Option::is_none) {
        let (cell, words) = (first_cell(position.grid, true), text!("mines-tip-first"));
        return Some(Tip { cell, steps: vec![(guessing(cell), words)] });
    }
    Some(match Outlook::of(position, cancel).ok()?.best(near, is_flagged)? {
        Best::Safe(deduction) => {
            let (cell, lit) = (deduction.cell, deduction.proof.numbers.clone());
            let look = match (is_flagged(cell), deduction.pattern) {
                (true, Pattern::MineCount) => text!("mines-tip-wrong-flag-count"),
                (true, _) => text!("mines-tip-wrong-flag-look"),
                (false, Pattern::MineCount) => text!("mines-tip-safe-count"),
                (false, _) => text!("mines-tip-safe-look"),
            };
            let verdict = if is_flagged(cell) { text!("mines-tip-unflag") } else { text!("mines-tip-open") };
            let looking = Marks { lit, ..Marks::default() };
            let reasoning = Marks { danger: deduction.mines.clone(), ..looking.clone() };
            let shown = Marks { better: advising(cell).better, ..reasoning.clone() };
            Tip { cell, steps: vec![(looking, look), (reasoning, deduction.why(position)), (shown, verdict)] }
        }
        Best::Guess { cell, chance, is_exact } => {
            let safety = percent(1.0 - chance.max(f64::EPSILON));
            let (why, what) = match is_exact {
                true => (text!("mines-tip-must-guess"), text!("mines-tip-best-guess", safety)),
                false => (text!("mines-tip-tangled"), text!("mines-tip-rough-guess", safety)),
            };
            Tip { cell, steps: vec![(Marks::default(), why), (guessing(cell), what)] }
        }
    })
}
