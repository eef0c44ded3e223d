//! A tip in its steps: where to look, why, and the move.

use super::super::cards::Cards;
use super::super::is_dead_end;
use super::super::state::State;
use super::assessment::Assessment;
use super::words::{spelled, turned_up};
use crate::console::{Cancel, Marks};
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Play, Target};
use crate::games::klondike::spot::Spot;
use crate::text::Text;

/// The marks and the words of each step. Only the last has the move, if there is one.
pub type Tip = Vec<(Marks, Text)>;

impl Assessment {
    /// For `line`, which is the judgement's or one that it accepts.
    pub fn tip(&self, line: &[Play], cancel: &Cancel) -> Tip {
        let Some(&play) = line.first() else {
            let words = match self.table.is_won() {
                true => text!("klondike-tip-won"),
                false if is_dead_end(&self.table, cancel) => text!("klondike-tip-dead-end"),
                false => text!("klondike-tip-none-found"),
            };
            return vec![(Marks::default(), words)];
        };
        let (pile, spot) = match play {
            Play::Draw => (Pile::Stock, Spot::Pile(Pile::Stock)),
            Play::Move(card, _) => (Pile::holding(&self.table, card).unwrap_or(Pile::Waste), Spot::Card(card)),
        };
        let look = match pile {
            Pile::Column(column) => text!("klondike-tip-look-at-column", column = column + 1),
            Pile::Foundation(suit) => text!("klondike-tip-look-at-foundation", suit = suit.name()),
            Pile::Stock => text!("klondike-tip-look-at-stock"),
            Pile::Waste => text!("klondike-tip-look-at-waste"),
        };
        let order = match play {
            Play::Draw if self.table.stock().is_empty() => text!("klondike-tip-turn-over"),
            Play::Draw => text!("klondike-tip-draw"),
            Play::Move(card, Target::Foundation) => text!("klondike-tip-send-home", card = card.name()),
            Play::Move(card, Target::Column(column)) => {
                text!("klondike-tip-move", card = card.name(), column = column + 1)
            }
        };
        let lit = Marks { lit: vec![spot.number()], ..Marks::default() };
        vec![(lit.clone(), look), (lit, self.why(line)), (Marks::advising(spelled(&play)), order)]
    }

    fn why(&self, line: &[Play]) -> Text {
        let chance = self.judgement.chance;
        if chance.is_lost() {
            return text!("klondike-tip-no-win-left");
        }
        if chance.sure {
            return text!("klondike-tip-sure-win", moves = line.len());
        }
        let draws = line.iter().take_while(|&&play| play == Play::Draw).count();
        let unneeded = State::of(&self.table).0.tableau.home.next_up_and_unneeded();
        let why = match (line.get(draws), turned_up(&self.table, line)) {
            (None | Some(Play::Draw), _) => text!("klondike-tip-see-more"),
            (Some(Play::Move(card, _)), _) if draws > 0 => {
                text!("klondike-tip-draws-away", draws, card = card.name())
            }
            (_, Some(_)) if line.len() == 1 => text!("klondike-tip-turns-up"),
            (Some(&Play::Move(card, Target::Foundation)), _) if unneeded.meets(Cards::of(card)) => {
                text!("klondike-tip-unneeded")
            }
            (_, Some(column)) => text!("klondike-tip-starts-a-way", column),
            (_, None) => text!("klondike-tip-worth-playing"),
        };
        Text::sentences([why, text!("klondike-tip-chance", percent = chance.percent())])
    }
}
