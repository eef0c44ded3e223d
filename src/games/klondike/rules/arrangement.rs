//! A table that is set up in the middle of a game. The cards that it does not name are home.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{COLUMNS, Card, Deal, Suit, Table, Variant};
use crate::text::Text;

const LARGEST_STOCK: usize = 24;
/// Stands between a column's face-down cards and its face-up ones.
const TURNED_UP: char = '|';
const NO_CARDS: &str = "-";

/// It keeps to the sizes that a dealt game can have, on which the layout and the solver rely.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    /// Each from its bottom, with the number of cards that lie face down.
    columns: [(Vec<Card>, usize); COLUMNS],
    stock: Vec<Card>,
}

impl Arrangement {
    fn cards(&self) -> impl Iterator<Item = Card> {
        self.columns.iter().flat_map(|(cards, _)| cards).chain(&self.stock).copied()
    }

    /// Cards that are not on the table yet.
    fn read_cards(&self, text: &str) -> Result<Vec<Card>, Text> {
        let mut cards = Vec::new();
        for word in text.split_whitespace().filter(|&word| word != NO_CARDS) {
            let card: Card = word.parse()?;
            if cards.contains(&card) || self.cards().any(|laid| laid == card) {
                return Err(text!("klondike-error-doubled", doubled = card.to_string()));
            }
            cards.push(card);
        }
        Ok(cards)
    }

    /// Fills an empty column, counted from 0, from a text such as `QS 4H | 9D 8C`.
    pub fn lay_column(&mut self, column: usize, text: &str) -> Result<(), Text> {
        let (down, up) = text.split_once(TURNED_UP).unwrap_or(("", text));
        let (hidden, cards) = (self.read_cards(down)?.len(), self.read_cards(&format!("{down} {up}"))?);
        let number = column + 1;
        if hidden > column {
            return Err(text!("klondike-error-too-many-hidden", number, most = column));
        }
        if hidden > 0 && hidden == cards.len() {
            return Err(text!("klondike-error-none-face-up", number));
        }
        if let Some(pair) = cards[hidden..].windows(2).find(|pair| !pair[1].fits_on(pair[0])) {
            return Err(text!("klondike-error-does-not-fit", card = pair[1].to_string(), under = pair[0].to_string()));
        }
        self.columns[column] = (cards, hidden);
        Ok(())
    }

    /// They are drawn after those that it has.
    pub fn add_to_stock(&mut self, text: &str) -> Result<(), Text> {
        let cards = self.read_cards(text)?;
        if self.stock.len() + cards.len() > LARGEST_STOCK {
            return Err(text!("klondike-error-large-stock", most = LARGEST_STOCK));
        }
        self.stock.extend(cards);
        Ok(())
    }

    fn foundations(&self) -> [u8; 4] {
        let lowest = |suit| self.cards().filter(|card| card.suit() == suit).map(Card::rank).min();
        Suit::ALL.map(|suit| lowest(suit).map_or(Card::KING, |rank| rank - 1))
    }

    /// Whether the cards that are not named can all be home, and some are left to play.
    pub fn check(&self) -> Result<(), Text> {
        let home = self.foundations();
        for card in Card::deck() {
            if card.rank() > home[card.suit() as usize] && !self.cards().any(|laid| laid == card) {
                return Err(text!("klondike-error-cannot-be-home", card = card.to_string()));
            }
        }
        self.cards().next().map(drop).ok_or_else(|| text!("klondike-error-no-cards"))
    }

    pub fn table(&self, variant: Variant) -> Table {
        let columns = self.columns.each_ref().map(|(cards, hidden)| (&cards[..], *hidden));
        Table::arranged(variant, columns, self.foundations(), &[], &self.stock)
    }

    /// If nothing has been played yet.
    pub fn as_deal(&self) -> Option<Deal> {
        let is_fresh =
            (0..COLUMNS).zip(&self.columns).all(|(at, (cards, hidden))| (cards.len(), *hidden) == (at + 1, at));
        Deal::from_cards(&self.cards().collect::<Vec<_>>()).ok().filter(|_| is_fresh)
    }

    /// `other` has to keep ranks, and which cards are of one colour.
    pub fn exchanged(&self, other: impl Fn(Card) -> Card) -> Self {
        let exchange = |cards: &[Card]| cards.iter().map(|&card| other(card)).collect();
        Self {
            columns: self.columns.each_ref().map(|(cards, hidden)| (exchange(cards), *hidden)),
            stock: exchange(&self.stock),
        }
    }
}

fn spell_pile(cards: &[Card], hidden: usize) -> String {
    let mut words: Vec<String> = cards.iter().map(Card::to_string).collect();
    if hidden > 0 {
        words.insert(hidden, TURNED_UP.into());
    }
    if words.is_empty() { NO_CARDS.to_owned() } else { words.join(" ") }
}

/// The seven columns and then the stock, joined by `/`.
impl Display for Arrangement {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (cards, hidden) in &self.columns {
            write!(out, "{} / ", spell_pile(cards, *hidden))?;
        }
        out.write_str(&spell_pile(&self.stock, 0))
    }
}

impl FromStr for Arrangement {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut arrangement, piles) = (Self::default(), text.split('/').collect::<Vec<_>>());
        if piles.len() != COLUMNS + 1 {
            return Err(text!("klondike-error-pile-count", piles = piles.len()).into());
        }
        for (column, pile) in piles[..COLUMNS].iter().enumerate() {
            arrangement.lay_column(column, pile)?;
        }
        arrangement.add_to_stock(piles[COLUMNS])?;
        arrangement.check()?;
        Ok(arrangement)
    }
}

serde_plain::derive_serialize_from_display!(Arrangement);
serde_plain::derive_deserialize_from_fromstr!(Arrangement, "seven columns and a stock");
