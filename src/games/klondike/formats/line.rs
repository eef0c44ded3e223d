//! One deal a line: 52 cards, as the option `deal` spells them, or another program's number for it.

use super::lines::words;
use super::numbered;
use crate::games::klondike::rules::{Card, Deal};

/// Whether it is mostly cards, so that one with a slip in it is still told what is wrong.
pub fn is_deal(line: &str) -> bool {
    let (cards, others): (Vec<&str>, _) = words(line).take(52).partition(|word| word.parse::<Card>().is_ok());
    cards.len() > others.len() || numbered::split(line).is_some()
}

pub fn parse(line: &str) -> Result<Deal, String> {
    if numbered::split(line).is_some() {
        return numbered::parse(line);
    }
    Deal::from_cards(&words(line).map(str::parse).collect::<Result<Vec<Card>, String>>()?)
}
