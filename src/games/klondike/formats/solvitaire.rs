//! Solvitaire's JSON: piles from the bottom, lower case face down, and a stock whose last card is drawn first.

use serde::Deserialize;
use serde_json::{Value, json};

use super::lines::Lines;
use super::{IN_PROGRESS, assemble};
use crate::console::FormatError;
use crate::games::klondike::rules::{COLUMNS, Card, Deal};
use crate::text::{printable, shortened, size};

/// Of one deal, which needs 300 bytes. Parsed JSON can take many times the room of its text.
const LONGEST_DEAL: usize = 64 << 10;

#[derive(Deserialize)]
#[serde(expecting = "an object with \"tableau piles\" and \"stock\"")]
struct Layout {
    #[serde(rename = "tableau piles", alias = "TABLEAU PILES")]
    piles: Vec<Vec<String>>,
    #[serde(alias = "STOCK")]
    stock: Vec<String>,
    #[serde(default, alias = "WASTE")]
    waste: Value,
    #[serde(default, alias = "FOUNDATIONS", alias = "foundation")]
    foundations: Value,
}

/// Other programs write JSON too, so it has to have one of Solvitaire's keys.
pub fn is_solvitaire(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(LONGEST_DEAL)].to_ascii_lowercase();
    start.starts_with('{') && ["tableau piles", "\"stock\""].iter().any(|key| start.contains(key))
}

/// Reads the object that comes next, which is the file's deal `number`. Nothing is read after one that is not valid
/// JSON, since its end is not known.
pub(super) fn parse(lines: &mut Lines, number: usize) -> Result<Deal, FormatError> {
    let rest = lines.rest;
    let window = &rest[..rest.floor_char_boundary(LONGEST_DEAL)];
    let mut stream = serde_json::Deserializer::from_str(window).into_iter::<Layout>();
    let error = match stream.next() {
        Some(Ok(layout)) => {
            lines.pass(stream.byte_offset());
            let named = |cause| {
                FormatError::new(if number == 1 {
                    cause
                } else {
                    text!("klondike-error-in-deal-number", number, cause).to_string()
                })
            };
            return layout.deal().map_err(named);
        }
        Some(Err(error)) if !error.is_eof() || window.len() == rest.len() => {
            FormatError::at(lines.number + error.line().saturating_sub(1), cause_of(&error))
        }
        _ => {
            let cause = text!("klondike-error-deal-too-long", limit = size(LONGEST_DEAL));
            FormatError::at(lines.number, cause)
        }
    };
    lines.rest = "";
    Err(error)
}

/// Piles are written as lists of cards, as their top cards or as counts.
fn has_cards(piles: &Value) -> bool {
    match piles {
        Value::Array(piles) => piles.iter().any(has_cards),
        Value::Object(piles) => piles.values().any(has_cards),
        Value::String(card) => !card.trim().is_empty(),
        Value::Number(count) => count.as_u64() != Some(0),
        Value::Null | Value::Bool(_) => false,
    }
}

fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    printable(&shortened(cause, 120))
}

impl Layout {
    /// Letter case is not looked at: the rules decide which cards are face down.
    fn deal(&self) -> Result<Deal, String> {
        if has_cards(&self.waste) || has_cards(&self.foundations) {
            return Err(IN_PROGRESS.to_string());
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
