//! Cards and deals.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::console::Rng;
use crate::text::{Text, quoted};

const RANK_LETTERS: &str = "A23456789TJQK";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Clubs = 0,
    Diamonds = 1,
    Hearts = 2,
    Spades = 3,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    pub fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }

    /// The stable spelling, which also selects among a message's forms.
    pub fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }

    fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'C' | '♣' | '♧' => Some(Self::Clubs),
            'D' | '♦' | '♢' => Some(Self::Diamonds),
            'H' | '♥' | '♡' => Some(Self::Hearts),
            'S' | '♠' | '♤' => Some(Self::Spades),
            _ => None,
        }
    }
}

/// A card's place in the ordered deck: AC, 2C … KC, then diamonds, hearts and spades.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Card(u8);

impl Card {
    pub const ACE: u8 = 1;
    pub const KING: u8 = 13;

    /// `None` unless `rank` is from 1 to 13.
    pub fn new(rank: u8, suit: Suit) -> Option<Self> {
        (Self::ACE..=Self::KING).contains(&rank).then(|| Self(suit as u8 * 13 + rank - 1))
    }

    pub fn deck() -> [Self; 52] {
        std::array::from_fn(|index| Self(index as u8))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn rank(self) -> u8 {
        self.0 % 13 + 1
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 / 13)]
    }

    /// Whether this card may lie on `under` in a column.
    pub fn fits_on(self, under: Self) -> bool {
        self.rank() + 1 == under.rank() && self.suit().is_red() != under.suit().is_red()
    }

    /// "queen of hearts".
    pub fn name(self) -> Text {
        text!("klondike-card", rank = self.rank(), suit = self.suit().name())
    }

    /// Reads upper case: rank then suit, or suit, underscores and rank.
    fn read(text: &str) -> Option<Self> {
        let (rank, suit) = if text.contains('_') {
            let suit = text.chars().next()?;
            (text[suit.len_utf8()..].strip_prefix('_')?.trim_start_matches('_'), suit)
        } else {
            let suit = text.chars().next_back()?;
            (&text[..text.len() - suit.len_utf8()], suit)
        };
        let by_letter = RANK_LETTERS.find(rank).filter(|_| rank.len() == 1).map(|index| index as u8 + 1);
        Self::new(by_letter.or_else(|| rank.parse().ok())?, Suit::from_letter(suit)?)
    }
}

impl Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", char::from(RANK_LETTERS.as_bytes()[usize::from(self.0 % 13)]), self.suit().letter())
    }
}

/// Reads `TH`, `10h`, `T♥`, `H_10` and `S__1`.
impl FromStr for Card {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // Phones put a selector after a suit to make it an emoji.
        let plain = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
        // A word may be a whole file, which is not worth copying.
        let card = (plain.len() <= 64).then(|| Self::read(&plain.to_ascii_uppercase()));
        card.flatten().ok_or_else(|| text!("klondike-error-not-card", given = quoted(text)).to_string())
    }
}

/// 52 different cards: the columns from left to right, each from its bottom, then the stock as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal([Card; 52]);

impl Deal {
    pub fn from_seed(seed: u64) -> Self {
        let mut deck = Card::deck();
        Rng::new(seed).pick(&mut deck, 52);
        Self(deck)
    }

    /// The error names a doubled or missing card.
    pub fn from_cards(cards: &[Card]) -> Result<Self, String> {
        let mut seen = [false; 52];
        let doubled = cards.iter().filter(|card| std::mem::replace(&mut seen[card.index()], true)).min();
        let missing = Card::deck().into_iter().find(|card| !seen[card.index()]);
        match (doubled, missing) {
            (Some(doubled), Some(missing)) => Err(text!(
                "klondike-error-doubled-and-missing",
                doubled = doubled.to_string(),
                missing = missing.to_string()
            )
            .into()),
            (Some(doubled), None) => Err(text!("klondike-error-doubled", doubled = doubled.to_string()).into()),
            (None, Some(missing)) => {
                Err(text!("klondike-error-missing", missing = missing.to_string(), count = cards.len()).into())
            }
            (None, None) => Ok(Self(std::array::from_fn(|index| cards[index]))),
        }
    }

    /// Column 0 to 6, from its bottom.
    pub fn column(&self, column: usize) -> &[Card] {
        &self.0[column * (column + 1) / 2..][..=column]
    }

    /// The first card to be drawn comes first.
    pub fn stock(&self) -> &[Card] {
        &self.0[28..]
    }
}

impl Display for Deal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.map(|card| card.to_string()).join(" "))
    }
}

impl FromStr for Deal {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::from_cards(&text.split_whitespace().map(str::parse).collect::<Result<Vec<Card>, _>>()?)
    }
}

serde_plain::derive_serialize_from_display!(Deal);
serde_plain::derive_deserialize_from_fromstr!(Deal, "52 cards");
