//! A position as the network reads it: for each card that is not home, a list of facts about it and its relatives.
//!
//! No fact names a suit or a column, so what is learnt of one card holds for all that stand alike.

use super::super::cards::Cards;
use super::super::state::{Setup, State};
use super::super::tableau::Tableau;
use super::prospects::Prospects;
use crate::games::klondike::rules::COLUMNS;

/// Where a card that is not home lies.
#[derive(Clone, Copy)]
enum Place {
    Unseen,
    Base,
    Attached,
    Talon,
}

const PLACES: usize = 4;
/// The values of [`standing`], with one for a card that is home and one for no card at all.
const STANDINGS: usize = 38;
const NO_CARD: u8 = 0;
const HOME: u8 = 1;

/// The kinds of fact, in the order of their rows in the network.
#[derive(Clone, Copy)]
enum Fact {
    Itself,
    Twin,
    Parent,
    Child,
    Below,
    Above,
    DrawnBefore,
    DrawnAfter,
    Rank,
    StepsFromHome,
    UnseenBelow,
    Takers,
    CardsBeneath,
    TalonPlace,
    TalonPhase,
    FaceDown,
    BeneathBlank,
    EmptyColumns,
    TalonLength,
    Variant,
}

/// How many values each [`Fact`] has.
#[rustfmt::skip]
const VALUES: [usize; 20] = [
    STANDINGS, STANDINGS, STANDINGS, STANDINGS, STANDINGS, STANDINGS, STANDINGS, STANDINGS,
    PLACES * 13, PLACES * 8, PLACES * 4, PLACES * 18, 7, 24, 36,
    22, 6, 3, 25, 6,
];

/// The first row of each [`Fact`], and then the number of rows.
const FIRST_ROWS: [usize; VALUES.len() + 1] = {
    let (mut rows, mut fact) = ([0; VALUES.len() + 1], 0);
    while fact < VALUES.len() {
        rows[fact + 1] = rows[fact] + VALUES[fact];
        fact += 1;
    }
    rows
};

pub const ROWS: usize = FIRST_ROWS[VALUES.len()];

/// Facts, as numbers below [`ROWS`].
#[derive(Clone, Copy, Default)]
pub struct Facts {
    rows: [u16; 16],
    len: u8,
}

impl Facts {
    pub fn rows(&self) -> impl Iterator<Item = usize> {
        self.rows[..self.len.into()].iter().map(|&row| row.into())
    }

    /// A value beyond the fact's last counts as the last.
    fn note(&mut self, fact: Fact, value: usize) {
        self.rows[usize::from(self.len)] = (FIRST_ROWS[fact as usize] + value.min(VALUES[fact as usize] - 1)) as u16;
        self.len += 1;
    }
}

pub struct Features {
    /// What is true of the whole table.
    pub table: Facts,
    pub cards: Vec<Facts>,
}

impl Features {
    /// Of a state in which a blank stands for the card that is being turned up, with `beneath_blank` cards under it.
    /// Face-down cards are read only as a set.
    pub(super) fn of(state: &State, setup: &Setup, beneath_blank: usize) -> Self {
        let tableau = &state.tableau;
        let talon: Vec<Cards> = state.talon.in_order(&setup.row).collect();
        let prospects = Prospects::of(state, setup, &talon);
        let (away, bare) = (Cards::ALL & !tableau.home, tableau.bare());

        let mut standings = [HOME; 64];
        away.for_each(|card| standings[card.index()] = standing(card, tableau, setup, &prospects));
        let standing_of = |card: Cards| usize::from(if card.is_empty() { NO_CARD } else { standings[card.index()] });

        let facts_of = |card: Cards| {
            let (mut facts, place) = (Facts::default(), place(card, tableau) as usize);
            facts.note(Fact::Itself, standing_of(card));
            facts.note(Fact::Twin, standing_of(card.twins()));
            for (fact, pair) in [(Fact::Parent, card.parents()), (Fact::Child, card.children())] {
                let one = pair.one_of_each_pair();
                facts.note(fact, standing_of(one));
                facts.note(fact, standing_of(one.twins()));
            }
            facts.note(Fact::Below, standing_of(card.below()));
            facts.note(Fact::Above, standing_of(card.above()));
            facts.note(Fact::Rank, place * 13 + card.rank() - 1);
            facts.note(Fact::StepsFromHome, place * 8 + (card.all_below() & away).len().min(7));
            facts.note(Fact::UnseenBelow, place * 4 + (card.all_below() & tableau.face_down).len().min(3));
            let takers = prospects.column.rough_wait(card) * 3 + prospects.home.rough_wait(card);
            facts.note(Fact::Takers, place * 18 + takers * 2 + usize::from(bare.meets(card)));
            if tableau.bases.meets(card) {
                facts.note(Fact::CardsBeneath, setup.piles.cards_beneath(card));
            }
            facts
        };

        let mut cards = Vec::with_capacity(away.len());
        cards.extend((away & !state.talon.cards).map(facts_of));
        let mut playable_before = 0;
        for (place, &card) in talon.iter().enumerate() {
            let mut facts = facts_of(card);
            if !setup.row.is_free() {
                let neighbour = |place: usize| standing_of(talon.get(place).copied().unwrap_or_default());
                facts.note(Fact::DrawnBefore, neighbour(place.wrapping_sub(1)));
                facts.note(Fact::DrawnAfter, neighbour(place + 1));
                facts.note(Fact::TalonPlace, place);
                let ahead = (place + 1).checked_sub(state.talon.drawn());
                let in_this_pass = ahead.map_or(0, |ahead| 1 + usize::from(ahead.is_multiple_of(3)));
                facts.note(Fact::TalonPhase, playable_before.min(3) * 9 + in_this_pass * 3 + place % 3);
                playable_before += usize::from(wait(card, &prospects).max(prospects.reach.wait(card)) < 3);
            }
            cards.push(facts);
        }
        Self { table: table_facts(state, setup, beneath_blank), cards }
    }
}

fn table_facts(state: &State, setup: &Setup, beneath_blank: usize) -> Facts {
    let mut facts = Facts::default();
    facts.note(Fact::FaceDown, state.tableau.face_down.len());
    facts.note(Fact::BeneathBlank, beneath_blank);
    facts.note(Fact::EmptyColumns, COLUMNS - state.tableau.columns_in_use());
    facts.note(Fact::TalonLength, state.talon.cards.len());
    let variant = match (setup.row.draw(), state.talon.turnovers_left(&setup.row)) {
        (1, None) => 0,
        (1, Some(_)) => 1,
        (_, None) => 2,
        (_, Some(left)) => 3 + left,
    };
    facts.note(Fact::Variant, variant);
    facts
}

fn place(card: Cards, tableau: &Tableau) -> Place {
    match card {
        _ if tableau.face_down.meets(card) => Place::Unseen,
        _ if tableau.bases.meets(card) => Place::Base,
        _ if tableau.attached.meets(card) => Place::Attached,
        _ => Place::Talon,
    }
}

/// How long until some pile would take the card, from 0 to 3.
fn wait(card: Cards, prospects: &Prospects) -> usize {
    prospects.column.wait(card).min(prospects.home.wait(card))
}

/// What a card's relatives are told of it: where it lies, and how soon it can move.
fn standing(card: Cards, tableau: &Tableau, setup: &Setup, prospects: &Prospects) -> u8 {
    let wait = wait(card, prospects);
    (match place(card, tableau) {
        Place::Unseen => 2 + wait,
        Place::Base => 6 + wait * 4 + [0, 1, 2, 2, 3, 3, 3][setup.piles.cards_beneath(card)],
        Place::Attached => 22 + usize::from(tableau.bare().meets(card)) * 2 + prospects.home.wait(card) / 3,
        Place::Talon => 26 + wait * 3 + prospects.reach.rough_wait(card),
    }) as u8
}
