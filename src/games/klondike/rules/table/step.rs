//! A play with what it takes to undo it, in a few bytes: a game can draw for ever, and a table is some two hundred.

use serde::{Deserialize, Serialize};

use super::{Card, Play, Source, Table, Target};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Step {
    change: Change,
    points: i16,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Change {
    /// From a waste of this many cards.
    Draw { waste_len: u8, turned_over: bool },
    /// To a column, or else home.
    Move { card: Card, from: Origin, to: Option<u8> },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Origin {
    Waste,
    Foundation,
    /// Which had this many cards face down.
    Column {
        column: u8,
        hidden: u8,
    },
}

impl Step {
    /// Of a play that the rules allowed.
    pub fn between(before: &Table, play: Play, after: &Table) -> Self {
        let change = match play {
            Play::Draw => {
                Change::Draw { waste_len: before.waste_len, turned_over: after.turnovers != before.turnovers }
            }
            Play::Move(card, target) => {
                let from = match before.source(card) {
                    Some(Source::Column { column, .. }) => {
                        Origin::Column { column: column as u8, hidden: before.columns[column].hidden }
                    }
                    Some(Source::Foundation) => Origin::Foundation,
                    Some(Source::Waste) | None => Origin::Waste,
                };
                let to = if let Target::Column(column) = target { Some(column as u8) } else { None };
                Change::Move { card, from, to }
            }
        };
        Self { change, points: (after.score - before.score) as i16 }
    }

    pub fn play(self) -> Play {
        match self.change {
            Change::Draw { .. } => Play::Draw,
            Change::Move { card, to, .. } => {
                Play::Move(card, to.map_or(Target::Foundation, |column| Target::Column(column.into())))
            }
        }
    }
}

impl Table {
    /// Undoes the step that led here.
    pub fn take_back(&mut self, step: Step) {
        self.score -= i32::from(step.points);
        match step.change {
            Change::Draw { waste_len, turned_over } => {
                self.waste_len = waste_len;
                self.turnovers -= u32::from(turned_over);
            }
            Change::Move { card, from, to: None } => {
                self.foundations[card.suit() as usize] -= 1;
                self.put_back(&[card], from);
            }
            Change::Move { card, from, to: Some(column) } => {
                let pile = self.columns[usize::from(column)];
                let depth = pile.cards().iter().rposition(|&lying| lying == card).unwrap_or_default();
                self.columns[usize::from(column)].cut(depth);
                self.put_back(&pile.cards()[depth..], from);
            }
        }
    }

    fn put_back(&mut self, cards: &[Card], origin: Origin) {
        match origin {
            Origin::Waste => {
                let top = usize::from(self.waste_len);
                self.talon.copy_within(top..self.talon_len.into(), top + 1);
                self.talon[top] = cards[0];
                self.waste_len += 1;
                self.talon_len += 1;
            }
            Origin::Foundation => self.foundations[cards[0].suit() as usize] += 1,
            Origin::Column { column, hidden } => {
                let pile = &mut self.columns[usize::from(column)];
                pile.hidden = hidden;
                pile.add(cards);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::{Options, Rng, Rules};
    use crate::games::klondike::rules::{COLUMNS, DRAWS, Klondike, Move, SCORINGS};

    #[test]
    fn undo_and_redo_reach_the_very_tables_that_were_played() {
        let targets = || (0..COLUMNS).map(Target::Column).chain([Target::Foundation]);
        let moves = Card::deck().into_iter().flat_map(|card| targets().map(move |target| Play::Move(card, target)));
        let plays: Vec<Play> = moves.chain([Play::Draw]).collect();
        for seed in 0..60 {
            let options = Options::of(&[("draw", DRAWS[seed % 2]), ("scoring", SCORINGS[seed % 3])]);
            let (mut game, mut rng) = (Klondike::new(&options, seed as u64).unwrap(), Rng::new(1));
            let mut line = vec![game.table];
            for _ in 0..30_000 {
                if game.play(&Move::Play(plays[rng.below(plays.len())])).is_ok() {
                    line.push(game.table);
                }
            }
            let mut game: Klondike = serde_json::from_value(serde_json::to_value(game).unwrap()).unwrap();
            assert_eq!(game.line(), line);
            if !game.table.is_won() {
                assert!(line.iter().rev().skip(1).all(|table| game.play(&Move::Undo).is_ok() && game.table == *table));
                assert!(line.iter().skip(1).all(|table| game.play(&Move::Redo).is_ok() && game.table == *table));
            }
        }
    }
}
