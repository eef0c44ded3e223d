//! Spelling the solver's steps out as plays, through the game's own rules.

use super::state::Step;
use crate::games::klondike::rules::{COLUMNS, Card, Play, Source, Table, Target};

/// More draws than any card can be away.
const MOST_DRAWS: usize = 50;

/// Plays, each with the table that it is made on.
pub type Line = Vec<(Table, Play)>;

/// The plays that `steps` come to. `None` if the rules refuse one.
pub fn spell(table: &Table, steps: &[Step]) -> Option<Line> {
    let mut speller = Speller { table: *table, line: Vec::new() };
    for (index, &step) in steps.iter().enumerate() {
        let card = step.card().card();
        speller.draw_to(card)?;
        let target = match step {
            Step::Home(_) => speller.bare(card).map(|()| Target::Foundation),
            Step::Attach(_) => speller.best_column(card, &steps[index..]),
        };
        speller.play(Play::Move(card, target?))?;
    }
    Some(speller.line)
}

struct Speller {
    table: Table,
    line: Line,
}

impl Speller {
    fn play(&mut self, play: Play) -> Option<()> {
        self.line.push((self.table, play));
        self.table.play(play).ok()
    }

    fn draw_to(&mut self, card: Card) -> Option<()> {
        for _ in 0..MOST_DRAWS {
            if self.table.source(card).is_some() {
                return Some(());
            }
            self.play(Play::Draw)?;
        }
        None
    }

    /// Moves whatever lies on `card` to its twin.
    fn bare(&mut self, card: Card) -> Option<()> {
        let Some(Source::Column { column, depth }) = self.table.source(card) else { return Some(()) };
        let Some(&child) = self.table.columns[column].cards().get(depth + 1) else { return Some(()) };
        self.play(Play::Move(child, self.best_column(child, &[])?))
    }

    /// Of two parents, the one that goes home later, which may save moving the card again.
    fn best_column(&self, card: Card, to_come: &[Step]) -> Option<Target> {
        let stays_for = |&column: &usize| {
            let top = self.table.columns[column].top();
            to_come.iter().position(|&step| matches!(step, Step::Home(card) if Some(card.card()) == top))
        };
        let columns = (0..COLUMNS).rev().filter(|&column| self.table.allows(Play::Move(card, Target::Column(column))));
        columns.max_by_key(stays_for).map(Target::Column)
    }
}
