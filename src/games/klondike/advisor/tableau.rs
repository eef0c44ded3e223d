//! The columns and foundations, with no record of which card lies on which.
//!
//! A face-up card is either a *base*, still lying where it was dealt, or *attached* to one of its two parents. Which
//! one makes no difference, since a run can be moved from a card to its bare twin and back. So all that the rules come
//! to is that no pair of twins has more children attached than it has members face up.

use super::cards::Cards;
use crate::games::klondike::rules::{COLUMNS, Suit, Table};

/// What never changes during a search: the order of the face-down cards.
#[derive(Clone)]
pub struct Piles {
    /// The card that each one covers, if any.
    beneath: [Cards; 64],
    /// What lifting each card off its pile adds to [`Tableau::key`].
    weight: [u32; 64],
    /// A king at the very bottom is never a base, as nothing is gained by moving it to another column.
    bottom_kings: Cards,
    /// The cards that were dealt on another.
    pub covering: Cards,
}

impl Piles {
    /// How many cards were dealt under this one.
    pub fn cards_beneath(&self, card: Cards) -> usize {
        let beneath = |card: &Cards| Some(self.beneath[card.index()]).filter(|beneath| !beneath.is_empty());
        std::iter::successors(beneath(&card), beneath).count()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tableau {
    pub home: Cards,
    pub face_down: Cards,
    pub bases: Cards,
    pub attached: Cards,
    /// How many cards each pile has lost, as the digits of one number; below 2^17.
    lifted: u32,
    /// The height of each foundation, in four bits.
    heights: u16,
}

impl Tableau {
    pub const KEY_BITS: u32 = 33;

    pub fn of(table: &Table) -> (Self, Piles) {
        let none = Cards::NONE;
        let mut piles = Piles { beneath: [none; 64], weight: [0; 64], bottom_kings: none, covering: none };
        let mut tableau = Self { home: none, face_down: none, bases: none, attached: none, lifted: 0, heights: 0 };
        let mut weight = 1;
        for column in table.columns.iter().filter(|column| !column.cards().is_empty()) {
            let pile = &column.cards()[..=column.hidden()];
            let mut beneath = Cards::NONE;
            for card in pile.iter().map(|&card| Cards::of(card)) {
                (piles.beneath[card.index()], piles.weight[card.index()]) = (beneath, weight);
                beneath = card;
            }
            weight *= pile.len() as u32 + 1;
            piles.bottom_kings.insert(Cards::of(pile[0]) & Cards::KINGS);
            piles.covering.insert(pile[1..].iter().collect());
            tableau.face_down.insert(pile.iter().collect());
            tableau.attached.insert(column.face_up()[1..].iter().collect());
            tableau.turn_up(beneath, &piles);
        }
        for top in Suit::ALL.into_iter().filter_map(|suit| table.foundation_top(suit)) {
            let suit = Cards::ALL.filter(|card| card.lane() == Cards::of(top).lane());
            suit.take(top.rank().into()).for_each(|card| tableau.send_home(card, &piles));
        }
        (tableau, piles)
    }

    /// Different for any two tableaus of one search that have the same cards in the talon.
    pub fn key(&self) -> u64 {
        u64::from(self.lifted) << 16 | u64::from(self.heights)
    }

    pub fn face_up(&self) -> Cards {
        self.bases | self.attached
    }

    /// The pairs of twins of which one can be made the top card of a column.
    pub fn bare(&self) -> Cards {
        let (face_up, attached) = (self.face_up(), self.attached);
        face_up.with_twins() & !attached.parents() | face_up.pairs() & !attached.pairs().parents()
    }

    /// The pairs of twins that have more children attached than they can hold. There are none in a real position.
    pub fn overloaded(&self) -> Cards {
        let (face_up, attached) = (self.face_up(), self.attached);
        attached.parents() & !face_up.with_twins() | attached.pairs().parents() & !face_up.pairs()
    }

    pub fn columns_in_use(&self) -> usize {
        (self.bases | self.attached & Cards::KINGS).len()
    }

    /// The cards, wherever they are, that some column would take.
    pub fn attachable(&self) -> Cards {
        self.bare().children() | if self.columns_in_use() < COLUMNS { Cards::KINGS } else { Cards::NONE }
    }

    /// The tops of foundations that would go straight back if they were taken down.
    pub fn unneeded_tops(&self) -> Cards {
        self.home.tops() & self.home.unneeded()
    }

    /// Puts a card on its foundation, from a column or from outside.
    pub fn send_home(&mut self, card: Cards, piles: &Piles) {
        self.lift(card, piles);
        self.attached.remove(card);
        self.home.insert(card);
        self.heights += 1 << (4 * card.lane());
    }

    /// Attaches a card that is a base, the top of a foundation, or from outside.
    pub fn attach(&mut self, card: Cards, piles: &Piles) {
        self.lift(card, piles);
        if self.home.meets(card) {
            self.home.remove(card);
            self.heights -= 1 << (4 * card.lane());
        }
        self.attached.insert(card);
    }

    /// Forgets which card has just been turned up, and leaves a blank in its place.
    pub fn veil(&mut self, card: Cards) {
        self.attached.remove(card);
        self.bases = self.bases & !card | Cards::BLANK;
        self.face_down.insert(card);
    }

    fn lift(&mut self, card: Cards, piles: &Piles) {
        if self.bases.meets(card) {
            self.bases.remove(card);
            self.lifted += piles.weight[card.index()];
            self.turn_up(piles.beneath[card.index()], piles);
        }
    }

    fn turn_up(&mut self, card: Cards, piles: &Piles) {
        self.face_down.remove(card);
        self.bases.insert(card & !piles.bottom_kings);
        self.attached.insert(card & piles.bottom_kings);
    }
}
