//! PySolFC's text: `Talon:` and the stock as it is drawn, then a line for each column, with `<7H>` face down.

use super::{assemble, lines, words, wrong_column_count};
use crate::console::FormatError;
use crate::games::klondike::rules::{COLUMNS, Card, Deal};

/// More lines than cards cannot be a deal with a slip in it, so the rest are only counted.
const MOST_LINES: usize = 52;

/// What follows `Talon:`, if the line starts with that.
fn talon(line: &str) -> Option<&str> {
    let (label, cards) = line.split_once(':')?;
    label.trim_end().eq_ignore_ascii_case("talon").then_some(cards)
}

pub fn is_pysol(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| talon(line).is_some())
}

/// Each `Talon:` starts another deal.
pub fn parse(text: &str) -> impl Iterator<Item = Result<Deal, FormatError>> {
    let mut lines = lines(text).peekable();
    std::iter::from_fn(move || {
        let first = lines.next()?;
        let mut rest = std::iter::from_fn(|| lines.next_if(|(_, line)| talon(line).is_none()));
        let columns: Vec<_> = rest.by_ref().take(MOST_LINES).collect();
        Some(deal(first, &columns, rest.count()))
    })
}

fn deal((number, first): (usize, &str), columns: &[(usize, &str)], surplus: usize) -> Result<Deal, FormatError> {
    let stock = talon(first).ok_or_else(|| FormatError::at(number, "a deal starts with Talon:"))?;
    let stock = cards(&(number, stock))?;
    let columns = columns.iter().map(cards).collect::<Result<Vec<_>, _>>()?;
    let deal = if surplus > 0 { Err(wrong_column_count(columns.len() + surplus)) } else { assemble(&columns, &stock) };
    deal.map_err(|cause| FormatError::at(number, format!("in the deal that starts here, {cause}")))
}

/// Which cards are marked face down is not looked at: the rules decide that.
fn cards(&(number, line): &(usize, &str)) -> Result<Vec<Card>, FormatError> {
    // Some programs start each column with a colon.
    let cards =
        words(line.trim_start_matches(':')).map(|word| word.trim_start_matches('<').trim_end_matches('>').parse());
    cards.collect::<Result<_, String>>().map_err(|cause| FormatError::at(number, cause))
}

pub fn write(deal: &Deal) -> String {
    let stock: Vec<String> = deal.stock().iter().map(Card::to_string).collect();
    let column = |column: usize| {
        let cards = deal.column(column);
        let face_down: String = cards[..column].iter().map(|card| format!("<{card}> ")).collect();
        format!("{face_down}{}\n", cards[column])
    };
    format!("Talon: {}\n{}", stock.join(" "), (0..COLUMNS).map(column).collect::<String>())
}
