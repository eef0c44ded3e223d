//! The tip: where to look, why, and then the cell.

use super::outlook::{Best, Outlook, percent};
use super::pattern::Pattern;
use super::player::first_cell;
use crate::console::{Cancel, Marks};
use crate::games::mines::rules::{Move, Position};

pub struct Tip {
    pub cell: usize,
    /// What to draw and what to say. Only the last step shows the cell.
    pub steps: Vec<(Marks, String)>,
}

/// The most useful thing to tell a player who is looking at `near`. The flags are checked, never believed, and one on
/// a safe cell comes first. There is no tip if the game is won or the position impossible, or on `cancel`.
pub fn tip(position: &Position, flags: &[bool], near: usize, cancel: &Cancel) -> Option<Tip> {
    let is_flagged = |cell: usize| flags.get(cell) == Some(&true);
    let advising = |cell| Marks::advising(Move::at(Move::Open, position.grid, cell));
    // A tick would say that the cell is safe.
    let guessing = |cell| Marks { lit: vec![cell], ..Marks::default() };
    if position.numbers.iter().all(Option::is_none) {
        let (cell, words) =
            (first_cell(position.grid, true), "Nothing is known yet. Open any cell: this is a good one.");
        return Some(Tip { cell, steps: vec![(guessing(cell), words.into())] });
    }
    Some(match Outlook::of(position, cancel).ok()?.best(near, is_flagged)? {
        Best::Safe(deduction) => {
            let (cell, lit) = (deduction.cell, deduction.proof.numbers.clone());
            let look = match (is_flagged(cell), deduction.pattern) {
                (true, Pattern::MineCount) => "One of your flags is wrong. Count the mines that are left.",
                (true, _) => "One of your flags is wrong. Look at the lit numbers.",
                (false, Pattern::MineCount) => "A cell is safe. Count the mines that are left.",
                (false, _) => "A cell is safe. Look at the lit numbers.",
            };
            let verdict = if is_flagged(cell) { "Take this flag off: the cell is safe." } else { "Open this cell." };
            let looking = Marks { lit, ..Marks::default() };
            let reasoning = Marks { danger: deduction.mines.clone(), ..looking.clone() };
            let shown = Marks { better: advising(cell).better, ..reasoning.clone() };
            Tip {
                cell,
                steps: vec![(looking, look.into()), (reasoning, deduction.why(position)), (shown, verdict.into())],
            }
        }
        Best::Guess { cell, chance, is_exact } => {
            let safety = percent(1.0 - chance.max(f64::EPSILON));
            let (why, what) = match is_exact {
                true => ("No cell is certain. You have to guess.", format!("This is the best guess: {safety}% safe.")),
                false => (
                    "No safe cell was found, and it is too tangled to count.",
                    format!("By a rough estimate, this cell is {safety}% safe."),
                ),
            };
            Tip { cell, steps: vec![(Marks::default(), why.into()), (guessing(cell), what)] }
        }
    })
}
