//! One deal a line: 52 cards, as the option `deal` spells them, or another program's number for it.

use super::{lines, numbered, words};
use crate::console::FormatError;
use crate::games::klondike::rules::{Card, Deal};

/// Whether the first line is mostly cards, so that one with a slip in it is still told what is wrong.
pub fn is_deal_lines(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| {
        let (cards, others): (Vec<&str>, _) = words(line).take(52).partition(|word| word.parse::<Card>().is_ok());
        cards.len() > others.len() || is_numbered(line)
    })
}

fn is_numbered(line: &str) -> bool {
    line.split_once(':').is_some_and(|(family, _)| numbered::find(family).is_some())
}

pub fn parse(text: &str) -> impl Iterator<Item = Result<Deal, FormatError>> {
    lines(text).map(|(number, line)| {
        if is_numbered(line) {
            return numbered::parse(line).map_err(|cause| FormatError::at(number, cause));
        }
        let cards: Result<Vec<Card>, String> = words(line).map(str::parse).collect();
        cards.and_then(|cards| Deal::from_cards(&cards)).map_err(|cause| FormatError::at(number, cause))
    })
}
