//! Deals in the forms that other programs use. `docs/formats.md` describes each format.

mod line;
mod lines;
pub mod numbered;
pub mod pysol;
mod shootme;
pub mod solvitaire;

use super::rules::{COLUMNS, Card, Deal, Klondike, Move, Start};
use crate::console::{Format, FormatError, Formats, Imported, Options, Replay};
use crate::text::{self, Phrase};
use lines::Lines;

/// The largest file that any of these readers takes: about 400,000 deal lines.
pub const SIZE_LIMIT: usize = 64 << 20;
const IN_PROGRESS: Phrase = phrase!("klondike-error-in-progress");

pub const FORMATS: Formats<Klondike> = Formats {
    formats: &[
        Format { name: "deal", extensions: &["deal"] },
        Format { name: "pysol", extensions: &["pysol", "board"] },
        Format { name: "solvitaire", extensions: &["json"] },
    ],
    import,
    export,
};

/// The deals of a file, each read or refused by itself.
pub type Deals<'a> = Box<dyn Iterator<Item = Result<Deal, FormatError>> + 'a>;

/// Reads text of any of the formats, or gives `None` if it does not start like one.
pub fn read(text: &str) -> Option<Deals<'_>> {
    if let Err(too_large) = FormatError::check_size(text.len(), SIZE_LIMIT) {
        return Some(Box::new(std::iter::once(Err(too_large))));
    }
    let mut lines = Lines::new(text);
    let first = lines.peek()?;
    let is_known = solvitaire::is_solvitaire(lines.skip_to_word())
        || pysol::is_pysol(first)
        || shootme::is_shootme(first)
        || line::is_deal(first);
    is_known.then(|| deals(text))
}

/// Each deal is known by its own first line. What looks like no format is read as a line of cards.
pub fn deals(text: &str) -> Deals<'_> {
    let mut lines = Lines::new(text);
    Box::new((1..).map_while(move |deal_number| {
        if lines.skip_to_word().starts_with('{') {
            return Some(solvitaire::parse(&mut lines, deal_number));
        }
        let (number, first) = lines.next()?;
        if pysol::is_pysol(first) {
            return Some(pysol::parse((number, first), &mut lines));
        }
        let deal = if shootme::is_shootme(first) { shootme::parse(first) } else { line::parse(first) };
        Some(deal.map_err(|cause| FormatError::at(number, cause)))
    }))
}

fn import(bytes: &[u8], index: usize) -> Option<Result<Imported<Move>, FormatError>> {
    let text = text::decode(bytes);
    let mut deals = read(&text)?;
    let skipped = deals.by_ref().take(index.saturating_sub(1)).count();
    let missing = || Err(FormatError::no_such("deal", index, skipped));
    let options = deals.next().unwrap_or_else(missing).map(|deal| Options::default().with("deal", deal));
    Some(options.map(|options| Imported::new(options, Vec::new())))
}

fn export(format: &str, replay: &Replay<Klondike>) -> Result<Vec<u8>, FormatError> {
    let (Start::Shuffled(deal) | Start::Given(deal)) = &replay.start.start else {
        return Err(FormatError::new(text!("klondike-error-not-dealt")));
    };
    match format {
        "deal" => Ok(format!("{deal}\n").into_bytes()),
        "pysol" => Ok(pysol::write(deal).into_bytes()),
        "solvitaire" => Ok(solvitaire::write(deal).into_bytes()),
        _ => Err(FormatError::new(text!("klondike-error-no-format", format = text::quoted(format)))),
    }
}

fn wrong_column_count(columns: usize) -> String {
    text!("klondike-error-column-count", due = COLUMNS, columns).to_string()
}

/// Deals a card to each of these columns in turn. The rest is the stock, as it is drawn.
fn deal_in_order(mut deck: impl Iterator<Item = Card>, order: impl Iterator<Item = usize>) -> Result<Deal, String> {
    let mut columns = vec![Vec::new(); COLUMNS];
    for (column, card) in order.zip(deck.by_ref()) {
        columns[column].push(card);
    }
    assemble(&columns, &deck.collect::<Vec<_>>())
}

/// As people deal: from left to right, each row starting one column further on.
fn deal_by_rows(deck: impl Iterator<Item = Card>) -> Result<Deal, String> {
    deal_in_order(deck, (0..COLUMNS).flat_map(|first| first..COLUMNS))
}

/// A deal from its columns, each from the bottom, and its stock as it is drawn.
fn assemble(columns: &[Vec<Card>], stock: &[Card]) -> Result<Deal, String> {
    if columns.len() != COLUMNS {
        return Err(wrong_column_count(columns.len()));
    }
    // A missing card also leaves a column short, but the card is the more useful thing to name.
    let deal = Deal::from_cards(&[&columns.concat(), stock].concat())?;
    match (1..).zip(columns).find(|(number, column)| column.len() != *number) {
        Some((number, column)) => Err(text!("klondike-error-column-length", number, cards = column.len()).into()),
        None => Ok(deal),
    }
}
