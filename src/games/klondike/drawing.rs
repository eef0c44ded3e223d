//! A stage's board: a row for each column that has cards, and any number for the stock.

use super::rules::{Arrangement, COLUMNS};
use crate::console::{Drawing, FormatError, Options};
use crate::text::quoted;

const STOCK: &str = "stock";

pub fn read(rows: &[&str]) -> Result<Drawing, FormatError> {
    let (mut arrangement, mut is_laid) = (Arrangement::default(), [false; COLUMNS]);
    for (number, row) in (1..).zip(rows) {
        let (name, cards) = row.trim().split_once(char::is_whitespace).unwrap_or((row.trim(), ""));
        let laid = match name.parse::<usize>() {
            Ok(column @ 1..=COLUMNS) if is_laid[column - 1] => Err(text!("klondike-drawing-column-twice", column)),
            Ok(column @ 1..=COLUMNS) => {
                is_laid[column - 1] = true;
                arrangement.lay_column(column - 1, cards)
            }
            _ if name.eq_ignore_ascii_case(STOCK) => arrangement.add_to_stock(cards),
            _ => Err(text!("klondike-drawing-bad-row", given = quoted(name))),
        };
        laid.map_err(|cause| FormatError::at(number, cause))?;
    }
    arrangement.check().map_err(FormatError::new)?;
    let options = match arrangement.as_deal() {
        Some(deal) => Options::default().with("deal", deal),
        None => Options::default().with("table", arrangement),
    };
    Ok(Drawing { options, ..Drawing::default() })
}
