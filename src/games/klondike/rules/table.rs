//! A Klondike position, and the plays that change it.

mod step;

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Card, Deal, Suit};
use crate::console::Refusal;
pub use step::Step;

pub const COLUMNS: usize = 7;
/// Six cards face down under a run from king to ace.
const TALLEST_COLUMN: usize = 19;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Scoring {
    Standard,
    Vegas,
    None,
}

/// The options that change how the cards play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Variant {
    /// 1 or 3.
    pub draw: u8,
    pub scoring: Scoring,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// From 0 to 6, though spelled from 1 to 7.
    Column(usize),
    Foundation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Play {
    Draw,
    Move(Card, Target),
}

impl Display for Play {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Draw => out.write_str("draw"),
            Self::Move(card, Target::Column(column)) => write!(out, "move {card} {}", column + 1),
            Self::Move(card, Target::Foundation) => write!(out, "move {card} f"),
        }
    }
}

/// Where a card that can be picked up lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Waste,
    Foundation,
    Column { column: usize, depth: usize },
}

/// Unused places hold the default card, so equal positions compare equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Column {
    cards: [Card; TALLEST_COLUMN],
    len: u8,
    hidden: u8,
}

impl Column {
    /// From the bottom.
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.len.into()]
    }

    /// How many of the cards are face down.
    pub fn hidden(&self) -> usize {
        self.hidden.into()
    }

    pub fn face_up(&self) -> &[Card] {
        &self.cards()[self.hidden()..]
    }

    pub fn top(&self) -> Option<Card> {
        self.cards().last().copied()
    }

    fn add(&mut self, cards: &[Card]) {
        self.cards[self.len.into()..][..cards.len()].copy_from_slice(cards);
        self.len += cards.len() as u8;
    }

    /// Keeps `depth` cards, and tells whether one had to be turned up.
    fn cut(&mut self, depth: usize) -> bool {
        self.cards[depth..].fill(Card::default());
        self.len = depth as u8;
        let turns_up = self.hidden > 0 && self.hidden == self.len;
        self.hidden -= u8::from(turns_up);
        turns_up
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Table {
    pub variant: Variant,
    pub columns: [Column; COLUMNS],
    /// The top rank of each suit's foundation, or 0.
    pub foundations: [u8; 4],
    /// How often the waste has been turned over.
    pub turnovers: u32,
    pub score: i32,
    /// The waste from its bottom, then the stock from its top: drawing only moves the line between them.
    talon: [Card; 24],
    talon_len: u8,
    waste_len: u8,
}

impl Table {
    pub fn new(deal: &Deal, variant: Variant) -> Self {
        let columns = std::array::from_fn(|column| (deal.column(column), column));
        Self::arranged(variant, columns, [0; 4], &[], deal.stock())
    }

    /// Any position that play could reach. A column is its cards from the bottom and the number face down.
    pub fn arranged(
        variant: Variant,
        columns: [(&[Card], usize); COLUMNS],
        foundations: [u8; 4],
        waste: &[Card],
        stock: &[Card],
    ) -> Self {
        let columns = columns.map(|(cards, hidden)| {
            let mut column = Column { hidden: hidden as u8, ..Column::default() };
            column.add(cards);
            column
        });
        let mut cards = waste.iter().chain(stock).copied();
        Self {
            variant,
            columns,
            foundations,
            turnovers: 0,
            score: if variant.scoring == Scoring::Vegas { -52 } else { 0 },
            talon: std::array::from_fn(|_| cards.next().unwrap_or_default()),
            talon_len: (waste.len() + stock.len()) as u8,
            waste_len: waste.len() as u8,
        }
    }

    /// The top card comes last.
    pub fn waste(&self) -> &[Card] {
        &self.talon[..self.waste_len.into()]
    }

    /// The next card comes first.
    pub fn stock(&self) -> &[Card] {
        &self.talon[self.waste_len.into()..self.talon_len.into()]
    }

    pub fn foundation_top(&self, suit: Suit) -> Option<Card> {
        Card::new(self.foundations[suit as usize], suit)
    }

    pub fn is_won(&self) -> bool {
        self.foundations == [Card::KING; 4]
    }

    pub fn cards_home(&self) -> u32 {
        self.foundations.iter().copied().map(u32::from).sum()
    }

    /// The pass through the stock that is under way, from 1.
    pub fn pass(&self) -> u32 {
        self.turnovers + 1
    }

    /// How often the waste may still be turned over; `None` is without limit.
    pub fn turnovers_left(&self) -> Option<u32> {
        let allowed: u32 = if self.variant.draw == 1 { 0 } else { 2 };
        (self.variant.scoring == Scoring::Vegas).then(|| allowed.saturating_sub(self.turnovers))
    }

    /// `None` if the card cannot be picked up.
    pub fn source(&self, card: Card) -> Option<Source> {
        if self.waste().last() == Some(&card) {
            return Some(Source::Waste);
        }
        if self.foundation_top(card.suit()) == Some(card) {
            return Some(Source::Foundation);
        }
        self.columns.iter().enumerate().find_map(|(column, pile)| {
            let up = pile.face_up().iter().position(|&lying| lying == card)?;
            Some(Source::Column { column, depth: pile.hidden() + up })
        })
    }

    /// Whether the rules allow a play, without making it.
    pub fn allows(&self, play: Play) -> bool {
        { *self }.play(play).is_ok()
    }

    /// A refused play changes nothing.
    pub fn play(&mut self, play: Play) -> Result<(), Refusal> {
        match play {
            Play::Draw => self.draw(),
            Play::Move(card, target) => self.shift(card, target),
        }
    }

    fn draw(&mut self) -> Result<(), Refusal> {
        if !self.stock().is_empty() {
            self.waste_len = (self.waste_len + self.variant.draw).min(self.talon_len);
            return Ok(());
        }
        if self.waste().is_empty() {
            return Err(Refusal(phrase!("klondike-stock-and-waste-are")));
        }
        if self.turnovers_left() == Some(0) {
            return Err(Refusal(phrase!("klondike-stock-is-empty")));
        }
        self.waste_len = 0;
        self.turnovers += 1;
        let cost = match self.variant.draw {
            1 => 100,
            _ if self.turnovers >= 3 => 20,
            _ => 0,
        };
        self.add_score(-cost, 0);
        Ok(())
    }

    fn shift(&mut self, card: Card, target: Target) -> Result<(), Refusal> {
        let source = self.source(card).ok_or(Refusal(phrase!("klondike-that-card-cannot-be")))?;
        let mut run = Column::default();
        match source {
            Source::Column { column, depth } => run.add(&self.columns[column].cards()[depth..]),
            Source::Waste | Source::Foundation => run.add(&[card]),
        }
        self.check_landing(card, run.cards().len(), target)?;
        let turned_up = self.lift(card, source);
        match target {
            Target::Column(column) => self.columns[column].add(run.cards()),
            Target::Foundation => self.foundations[card.suit() as usize] += 1,
        }
        let (standard, vegas) = match (source, target) {
            (_, Target::Foundation) => (10, 5),
            (Source::Waste, _) => (5, 0),
            (Source::Foundation, _) => (-15, -5),
            (Source::Column { .. }, _) => (0, 0),
        };
        self.add_score(standard + if turned_up { 5 } else { 0 }, vegas);
        Ok(())
    }

    fn check_landing(&self, card: Card, run_length: usize, target: Target) -> Result<(), Refusal> {
        let problem = match target {
            Target::Foundation if run_length > 1 => phrase!("klondike-foundation-takes-one-card"),
            Target::Foundation if self.foundations[card.suit() as usize] + 1 == card.rank() => return Ok(()),
            Target::Foundation => phrase!("klondike-foundation-is-built"),
            Target::Column(column) => match self.columns.get(column).map(Column::top) {
                None => phrase!("klondike-there-is-no-such"),
                Some(None) if card.rank() == Card::KING => return Ok(()),
                Some(None) => phrase!("klondike-empty-column-takes-only"),
                Some(Some(top)) if card.fits_on(top) => return Ok(()),
                Some(Some(_)) => phrase!("klondike-column-takes-next-lower"),
            },
        };
        Err(Refusal(problem))
    }

    /// Takes the card and those on it away, and tells whether that turned one up.
    fn lift(&mut self, card: Card, source: Source) -> bool {
        match source {
            Source::Column { column, depth } => return self.columns[column].cut(depth),
            Source::Foundation => self.foundations[card.suit() as usize] -= 1,
            Source::Waste => {
                self.waste_len -= 1;
                self.talon_len -= 1;
                self.talon[usize::from(self.waste_len)] = Card::default();
                self.talon[self.waste_len.into()..].rotate_left(1);
            }
        }
        false
    }

    fn add_score(&mut self, standard: i32, vegas: i32) {
        match self.variant.scoring {
            Scoring::Standard => self.score = (self.score + standard).max(0),
            Scoring::Vegas => self.score += vegas,
            Scoring::None => {}
        }
    }
}
