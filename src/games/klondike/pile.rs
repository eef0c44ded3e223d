//! The places on the table, as the cursor and the mouse know them.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::rules::{COLUMNS, Card, Play, Source, Suit, Table, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Stock,
    Waste,
    Foundation(Suit),
    Column(usize),
}

impl Pile {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Stock, Self::Waste]
            .into_iter()
            .chain(Suit::ALL.map(Self::Foundation))
            .chain((0..COLUMNS).map(Self::Column))
    }

    /// Where a card that can be picked up lies.
    pub fn holding(table: &Table, card: Card) -> Option<Self> {
        Some(match table.source(card)? {
            Source::Waste => Self::Waste,
            Source::Foundation => Self::Foundation(card.suit()),
            Source::Column { column, .. } => Self::Column(column),
        })
    }

    pub fn receiving(card: Card, target: Target) -> Self {
        match target {
            Target::Column(column) => Self::Column(column),
            Target::Foundation => Self::Foundation(card.suit()),
        }
    }

    /// Any foundation stands for a card's own.
    pub fn target(self) -> Option<Target> {
        match self {
            Self::Stock | Self::Waste => None,
            Self::Foundation(_) => Some(Target::Foundation),
            Self::Column(column) => Some(Target::Column(column)),
        }
    }

    /// The cards here that can be picked up, the top one last.
    pub fn movable(self, table: &Table) -> Vec<Card> {
        match self {
            Self::Stock => Vec::new(),
            Self::Waste => table.waste().last().copied().into_iter().collect(),
            Self::Foundation(suit) => table.foundation_top(suit).into_iter().collect(),
            Self::Column(column) => table.columns[column].face_up().to_vec(),
        }
    }

    /// The play from here to `target`. At most one card of a run fits anywhere, so there is never a choice to make.
    pub fn play_to(self, table: &Table, target: Target) -> Option<Play> {
        self.movable(table).into_iter().map(|card| Play::Move(card, target)).find(|&play| table.allows(play))
    }
}

impl Display for Pile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stock => out.write_str("stock"),
            Self::Waste => out.write_str("waste"),
            Self::Foundation(suit) => out.write_str(suit.name()),
            Self::Column(column) => write!(out, "{}", column + 1),
        }
    }
}

impl FromStr for Pile {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Self::all().find(|pile| pile.to_string().eq_ignore_ascii_case(name)).ok_or(())
    }
}
