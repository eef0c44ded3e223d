//! The deck strings of ShootMe's Klondike-Solver: three digits a card, in the order of dealing by rows.

use super::deal_by_rows;
use crate::games::klondike::rules::{Card, Deal, Suit};
use crate::text::quoted;

const DIGITS: usize = 3 * 52;

/// Whether it is a long run of digits, so that one that is a few short is still told so.
pub fn is_shootme(line: &str) -> bool {
    digits(line).take(DIGITS).take_while(char::is_ascii_digit).count() > DIGITS / 2
}

fn digits(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|letter| !letter.is_whitespace())
}

pub fn parse(line: &str) -> Result<Deal, String> {
    if digits(line).count() != DIGITS {
        return Err(text!("klondike-error-digit-count", count = digits(line).count(), digits = DIGITS).into());
    }
    let card = |code: &[char]| {
        let code: String = code.iter().collect();
        let card = code.parse::<u16>().ok().filter(|_| !code.starts_with('+')).and_then(|number| {
            Card::new((number / 10) as u8, *Suit::ALL.get(usize::from(number % 10).checked_sub(1)?)?)
        });
        card.ok_or_else(|| text!("klondike-error-card-code", given = quoted(&code)).to_string())
    };
    let deck: Vec<Card> = digits(line).collect::<Vec<_>>().chunks(3).map(card).collect::<Result<_, _>>()?;
    deal_by_rows(deck.into_iter())
}
