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
use crate::text::counted;

const DEAD_END: &str = "No useful moves left.";

/// The marks and the words of each step. Only the last has the move, if there is one.
pub type Tip = Vec<(Marks, String)>;

impl Assessment {
    /// For `line`, which is the judgement's or one that it accepts.
    pub fn tip(&self, line: &[Play], cancel: &Cancel) -> Tip {
        let Some(&play) = line.first() else {
            let words = match self.table.is_won() {
                true => "The game is won.",
                false if is_dead_end(&self.table, cancel) => DEAD_END,
                false => "No useful move was found, though there may be one.",
            };
            return vec![(Marks::default(), words.to_owned())];
        };
        let (pile, spot) = match play {
            Play::Draw => (Pile::Stock, Spot::Pile(Pile::Stock)),
            Play::Move(card, _) => (Pile::holding(&self.table, card).unwrap_or(Pile::Waste), Spot::Card(card)),
        };
        let place = match pile {
            Pile::Column(column) => format!("column {}", column + 1),
            Pile::Foundation(suit) => format!("the foundation of {}", suit.name()),
            Pile::Stock | Pile::Waste => format!("the {pile}"),
        };
        let order = match play {
            Play::Draw if self.table.stock().is_empty() => "Turn the waste over.".to_owned(),
            Play::Draw => "Draw from the stock.".to_owned(),
            Play::Move(card, Target::Foundation) => format!("Move the {} to its foundation.", card.name()),
            Play::Move(card, Target::Column(column)) => format!("Move the {} to column {}.", card.name(), column + 1),
        };
        let lit = Marks { lit: vec![spot.number()], ..Marks::default() };
        vec![
            (lit.clone(), format!("Look at {place}.")),
            (lit, self.why(line)),
            (Marks::advising(spelled(&play)), order),
        ]
    }

    fn why(&self, line: &[Play]) -> String {
        let chance = self.judgement.chance;
        if chance.is_lost() {
            return "No win is left, but there is a way to gain one more card.".to_owned();
        }
        if chance.sure {
            return format!("Every card is known: there is a sure win in {}.", counted(line.len(), "move"));
        }
        let draws = line.iter().take_while(|&&play| play == Play::Draw).count();
        let unneeded = State::of(&self.table).0.tableau.home.next_up_and_unneeded();
        let why = match (line.get(draws), turned_up(&self.table, line)) {
            (None | Some(Play::Draw), _) => "It is best to see more of it before you move.".to_owned(),
            (Some(Play::Move(card, _)), _) if draws > 0 => {
                format!("The {} helps, {} away.", card.name(), counted(draws, "draw"))
            }
            (_, Some(_)) if line.len() == 1 => "A card can be turned up there.".to_owned(),
            (Some(&Play::Move(card, Target::Foundation)), _) if unneeded.meets(Cards::of(card)) => {
                "No column will need that card again.".to_owned()
            }
            (_, Some(column)) => format!("It starts a way to turn up a card in column {column}."),
            (_, None) => "That card is worth playing before you draw.".to_owned(),
        };
        format!("{why} Chance to win: {}%.", chance.percent())
    }
}
