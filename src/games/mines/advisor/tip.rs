//! The tip: where to look, why, and then the cell. An obvious one is all of that at once.

use super::explain::{marked, shown, why_safe};
use super::outlook::{Best, Outlook, percent};
use super::pattern::{Deduction, Pattern};
use super::player::first_cell;
use crate::console::{Cancel, Marks};
use crate::games::mines::rules::{Move, Position};
use crate::games::mines::signs::Sign;
use crate::text::Text;

pub struct Tip {
    pub cell: usize,
    /// What to draw and what to say. Of several steps, the first never shows the cell.
    pub steps: Vec<(Marks, Text)>,
}

/// The most useful thing to tell a player who is looking at `near`, perhaps in a `lesson`'s drill. The flags are
/// checked, never believed, and one on a safe cell comes first. There is no tip if the game is won or the position
/// impossible, or on `cancel`.
pub fn tip(position: &Position, flags: &[bool], near: usize, lesson: Option<&str>, cancel: &Cancel) -> Option<Tip> {
    let is_flagged = |cell: usize| flags.get(cell) == Some(&true);
    // A tick would say that the cell is safe.
    let guessing =
        |cell, words| Tip { cell, steps: vec![(marked(vec![Sign::Ring.on(cell, position.grid)], Vec::new()), words)] };
    if position.numbers.iter().all(Option::is_none) {
        return Some(guessing(first_cell(position.grid, true), text!("mines-tip-first")));
    }
    let mut outlook = Outlook::of(position, cancel).ok()?;
    let safety = |chance: f64| percent(1.0 - chance.max(f64::EPSILON));
    Some(match outlook.best(near, lesson.and_then(Pattern::of_lesson), is_flagged)? {
        Best::Safe(deduction) => {
            Tip { cell: deduction.cell, steps: steps(position, &deduction, is_flagged(deduction.cell), cancel) }
        }
        // The lesson is about the odds alone, whereas the best guess also looks ahead.
        Best::Guess { .. }
            if lesson.is_some()
                && let Some((cell, chance)) = outlook.safest(&outlook.unknown_cells(), near) =>
        {
            let mut tip = guessing(cell, text!("mines-tip-best-odds", percent = percent(chance)));
            if let Some(why) = outlook.rule_of_thumb(cell) {
                tip.steps[0].0.lit.extend(&why.marks.lit);
                tip.steps[0].0.danger.clone_from(&why.marks.danger);
                tip.steps.insert(0, (why.marks.clone(), why.text()));
            }
            tip
        }
        Best::Guess { cell, chance, is_exact: true } => {
            guessing(cell, text!("mines-tip-guess", safety = safety(chance)))
        }
        Best::Guess { cell, chance, .. } => guessing(cell, text!("mines-tip-estimate", safety = safety(chance))),
    })
}

fn steps(position: &Position, deduction: &Deduction, is_flagged: bool, cancel: &Cancel) -> Vec<(Marks, Text)> {
    let why = why_safe(position, deduction, cancel);
    let better = Some(Move::at(Move::Open, position.grid, deduction.cell).to_string());
    let ticked = Marks { better: better.clone(), ..why.marks.clone() };
    if deduction.pattern == Pattern::OneNumber
        && deduction.is_plain
        && let [number] = deduction.core[..]
    {
        let number = shown(position, number);
        let words = if is_flagged { text!("mines-tip-full-flag", number) } else { text!("mines-tip-full", number) };
        return vec![(ticked, words)];
    }
    let look = match deduction.pattern {
        Pattern::MineCount if is_flagged => text!("mines-tip-wrong-flag-count"),
        _ if is_flagged => text!("mines-tip-wrong-flag-look"),
        _ if !deduction.is_plain => text!("mines-tip-look-chain"),
        Pattern::OneNumber | Pattern::Chain => text!("mines-tip-look-chain"),
        Pattern::MineCount => text!("mines-tip-safe-count"),
        // The pattern's name would not match the digits yet.
        _ if !deduction.mines.is_empty() => text!("mines-tip-look-reduced"),
        pattern => text!("mines-tip-look-pattern", pattern = pattern.to_string()),
    };
    let is_chain = deduction.pattern == Pattern::Chain || !deduction.is_plain;
    let mut lit = if is_chain { [&why.marks.lit[..], &why.marks.danger].concat() } else { why.marks.lit };
    lit.retain(|&spot| position.numbers.get(spot).is_some_and(Option::is_some));
    let mut steps = vec![(marked(lit, Vec::new()), look)];
    steps.extend(why.premises);
    // A pattern has steps of its own that bring the tags in.
    let is_tag = |&spot: &usize| matches!(Sign::at(spot, position.grid), Some((Sign::Needs(_), _)));
    if let Some((marks, _)) = steps.get(1).filter(|(marks, _)| marks.lit.iter().any(is_tag)) {
        steps.insert(2, (marks.clone(), text!("mines-tip-tags")));
    }
    steps.extend(why.conclusion.into_iter().map(|(marks, words)| (Marks { better: better.clone(), ..marks }, words)));
    if is_flagged {
        steps.push((ticked, text!("mines-tip-unflag")));
    }
    steps
}
