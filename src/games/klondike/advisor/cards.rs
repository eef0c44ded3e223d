//! Sets of cards, as bits laid out so that the rules are shifts and rotations.

use std::ops::{BitAnd, BitOr, Not};

use crate::games::klondike::rules::{Card, Suit};

/// A set of cards. Each suit has a lane of 16 bits with the ace lowest. The lanes alternate in colour, so turning the
/// word by one lane changes a card's colour, and turning it by two gives its *twin*: the other card of its rank and
/// colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cards(u64);

const LANES: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];
const ACES: u64 = 0x0001_0001_0001_0001;

impl Cards {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(ACES * 0x1fff);
    pub const KINGS: Self = Self(ACES << 12);
    /// Stands for a card that is not known yet. It takes up a column, but has no parents or children.
    pub const BLANK: Self = Self(1 << 15);

    pub fn of(card: Card) -> Self {
        let lane = [0, 1, 3, 2][card.suit() as usize];
        Self(1 << (16 * lane + card.rank() - 1))
    }

    /// The first card of a set that is not empty.
    pub fn card(self) -> Card {
        Card::deck()[13 * LANES[self.lane()] as usize + self.rank() - 1]
    }

    /// A number below 64 for the first card, to index tables with.
    pub fn index(self) -> usize {
        self.0.trailing_zeros() as usize % 64
    }

    /// A number below 4 for the first card's suit.
    pub fn lane(self) -> usize {
        self.index() / 16
    }

    pub fn rank(self) -> usize {
        self.index() % 16 + 1
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn insert(&mut self, other: Self) {
        self.0 |= other.0;
    }

    pub fn remove(&mut self, other: Self) {
        self.0 &= !other.0;
    }

    pub fn twins(self) -> Self {
        Self(self.0.rotate_left(32))
    }

    /// These cards and their twins.
    pub fn with_twins(self) -> Self {
        self | self.twins()
    }

    /// Those whose twin is here too.
    pub fn pairs(self) -> Self {
        self & self.twins()
    }

    /// These cards, but only one of each pair of twins.
    pub fn one_of_each_pair(self) -> Self {
        Self(self.0 & !(self.0 << 32))
    }

    /// The cards that these can lie on in a column.
    pub fn parents(self) -> Self {
        Self(self.with_twins().0.rotate_left(16) << 1) & Self::ALL
    }

    /// The cards that can lie on these in a column.
    pub fn children(self) -> Self {
        Self(self.with_twins().0.rotate_left(16) >> 1) & Self::ALL
    }

    /// The next lower card of each one's suit.
    pub fn below(self) -> Self {
        Self(self.0 >> 1) & Self::ALL
    }

    /// The next higher card of each one's suit.
    pub fn above(self) -> Self {
        Self(self.0 << 1) & Self::ALL
    }

    /// All the lower cards of one card's suit.
    pub fn all_below(self) -> Self {
        Self(self.0 - (1 << (16 * self.lane())))
    }

    /// If these are the cards on the foundations: the top one of each.
    pub fn tops(self) -> Self {
        Self(self.0 & !(self.0 >> 1))
    }

    /// If these are the cards on the foundations: the one that each takes next.
    pub fn next_up(self) -> Self {
        Self(self.0 + ACES) & Self::ALL
    }

    /// If these are the cards on the foundations: those that no column will ever need. Such a card is at most two
    /// ranks above both foundations of the other colour and three above its twin's, so whatever could lie on it, or on
    /// that, can go home instead.
    pub fn unneeded(self) -> Self {
        let children_can_go_home = self.pairs().0.rotate_left(16) << 2 | (ACES * 0b11);
        let grandchildren_can_go_home = self.twins().0 << 3 | (ACES * 0b111);
        Self(children_can_go_home & grandchildren_can_go_home) & Self::ALL
    }

    pub fn next_up_and_unneeded(self) -> Self {
        self.next_up() & self.unneeded()
    }
}

/// Each card as a set of its own.
impl Iterator for Cards {
    type Item = Self;

    fn next(&mut self) -> Option<Self> {
        let first = self.0 & self.0.wrapping_neg();
        self.0 ^= first;
        (first != 0).then_some(Self(first))
    }
}

impl<'a> FromIterator<&'a Card> for Cards {
    fn from_iter<I: IntoIterator<Item = &'a Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, |set, &card| set | Self::of(card))
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Cards {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
