//! PySolFC's text: `Talon:` and the stock as it is drawn, then a line for each column, with `<7H>` face down.

use super::lines::{Lines, words};
use super::{IN_PROGRESS, assemble, numbered, shootme, wrong_column_count};
use crate::console::FormatError;
use crate::games::klondike::rules::{COLUMNS, Card, Deal};

/// More lines than cards cannot be a deal with a slip in it, so the rest are only counted.
const MOST_LINES: usize = 52;
/// Six cards face down, and a run from king to ace.
const LONGEST_COLUMN: usize = 19;

/// What follows this label and a colon, if the line starts with those.
fn labelled<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let (start, cards) = line.split_once(':')?;
    start.trim_end().eq_ignore_ascii_case(label).then_some(cards)
}

pub fn is_pysol(line: &str) -> bool {
    labelled(line, "talon").is_some()
}

fn starts_another_deal(line: &str) -> bool {
    is_pysol(line)
        || line.starts_with('{')
        || shootme::is_shootme(line)
        || numbered::split(line).is_some()
        || !line.contains([':', '<']) && words(line).nth(LONGEST_COLUMN).is_some()
}

/// Reads the deal that starts on the line `first`, and passes all of its lines, good or bad.
pub(super) fn parse((number, first): (usize, &str), lines: &mut Lines) -> Result<Deal, FormatError> {
    let (mut columns, mut count, mut played) = (Vec::new(), 0, None);
    while lines.peek().is_some_and(|line| !starts_another_deal(line))
        && let Some((number, line)) = lines.next()
    {
        if let Some(pile) = labelled(line, "foundations").or(labelled(line, "waste")) {
            // An empty foundation is written `H-0`.
            if words(pile).any(|word| !word.ends_with("-0")) {
                played.get_or_insert(number);
            }
            continue;
        }
        count += 1;
        if count <= MOST_LINES {
            columns.push((number, line));
        }
    }
    if let Some(number) = played {
        return Err(FormatError::at(number, IN_PROGRESS.as_str()));
    }
    let stock = cards(&(number, labelled(first, "talon").unwrap_or(first)))?;
    let columns = columns.iter().map(cards).collect::<Result<Vec<_>, _>>()?;
    let deal = if count > MOST_LINES { Err(wrong_column_count(count)) } else { assemble(&columns, &stock) };
    deal.map_err(|cause| FormatError::at(number, text!("klondike-error-in-deal", cause)))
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
