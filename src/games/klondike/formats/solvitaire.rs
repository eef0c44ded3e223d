//! Solvitaire's JSON: piles from the bottom, lower case face down, and a stock whose last card is drawn first.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use super::assemble;
use crate::console::FormatError;
use crate::console::text::{printable, shortened, size};
use crate::games::klondike::rules::{COLUMNS, Card, Deal};

/// Of one deal, which needs 300 bytes. Parsed JSON can take many times the room of its text.
const LONGEST_DEAL: usize = 64 << 10;

#[derive(Deserialize)]
#[serde(expecting = "an object with \"tableau piles\" and \"stock\"")]
struct Layout {
    #[serde(rename = "tableau piles", alias = "TABLEAU PILES")]
    piles: Vec<Vec<String>>,
    #[serde(alias = "STOCK")]
    stock: Vec<String>,
    #[serde(default)]
    waste: Vec<IgnoredAny>,
}

pub fn is_solvitaire(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

/// One object for each deal. Reading stops at the first that is not valid JSON.
pub fn parse(text: &str) -> impl Iterator<Item = Result<Deal, FormatError>> {
    (1..).zip(layouts(text)).map(|(number, layout)| {
        let deal = layout?.deal();
        deal.map_err(|cause| FormatError::new(if number == 1 { cause } else { format!("deal {number}: {cause}") }))
    })
}

fn layouts(text: &str) -> impl Iterator<Item = Result<Layout, FormatError>> {
    let mut unread = Some(text);
    std::iter::from_fn(move || {
        let rest = unread.take()?.trim_start_matches([' ', '\t', '\r', '\n']);
        let window = &rest[..rest.floor_char_boundary(LONGEST_DEAL)];
        let mut stream = serde_json::Deserializer::from_str(window).into_iter();
        let layout = stream.next()?.inspect(|_| unread = Some(&rest[stream.byte_offset()..]));
        Some(layout.map_err(|error| {
            let lines_before = text[..text.len() - rest.len()].matches('\n').count();
            if error.is_eof() && window.len() < rest.len() {
                let cause = format!("the deal that starts here is longer than the limit of {}", size(LONGEST_DEAL));
                return FormatError::at(lines_before + 1, cause);
            }
            FormatError::at(lines_before + error.line(), cause_of(&error))
        }))
    })
}

fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    printable(&shortened(cause, 120))
}

impl Layout {
    /// Letter case is not looked at: the rules decide which cards are face down.
    fn deal(&self) -> Result<Deal, String> {
        if !self.waste.is_empty() {
            return Err("there are cards in the waste, but only a deal can be read, not a game in progress".to_owned());
        }
        let cards = |pile: &Vec<String>| pile.iter().map(|card| card.trim().parse()).collect::<Result<Vec<Card>, _>>();
        let columns = self.piles.iter().map(cards).collect::<Result<Vec<_>, _>>()?;
        let mut stock = cards(&self.stock)?;
        stock.reverse();
        assemble(&columns, &stock)
    }
}

pub fn write(deal: &Deal) -> String {
    let spell = |card: &Card| card.to_string().replace('T', "10");
    let pile = |column: usize| {
        let mut cards: Vec<String> = deal.column(column).iter().map(spell).collect();
        // Only the suit shows that a card is face down: the rank stays in upper case.
        for card in &mut cards[..column] {
            let suit = card.len() - 1;
            card[suit..].make_ascii_lowercase();
        }
        cards
    };
    let piles: Vec<_> = (0..COLUMNS).map(pile).collect();
    let stock: Vec<_> = deal.stock().iter().rev().map(spell).collect();
    format!("{}\n", json!({ "tableau piles": piles, "stock": stock }))
}
