//! What a player has seen of a table. It is all that the fair advisor is given.

use super::super::cards::Cards;
use crate::console::Rng;
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{COLUMNS, Card, Play, Table, Target, Variant};

/// Unseen cards are only counted, so two tables that differ in nothing else have equal sights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub(super) variant: Variant,
    /// How many cards are face down in each column, and the run on them.
    columns: [(usize, Vec<Card>); COLUMNS],
    foundations: [u8; 4],
    waste: Vec<Card>,
    stock: Stock,
    turnovers: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Stock {
    /// So many cards, in the first pass.
    Unseen(usize),
    /// Every one has been through the waste, whose order a turn-over keeps.
    Seen(Vec<Card>),
}

impl Sight {
    pub fn of(table: &Table) -> Self {
        let stock = table.stock();
        Self {
            variant: table.variant,
            columns: table.columns.map(|column| (column.hidden(), column.face_up().to_vec())),
            foundations: table.foundations,
            waste: table.waste().to_vec(),
            stock: if table.turnovers > 0 || stock.is_empty() {
                Stock::Seen(stock.to_vec())
            } else {
                Stock::Unseen(stock.len())
            },
            // Without a limit, one later pass is like another.
            turnovers: table.turnovers.min(if table.turnovers_left().is_some() { u32::MAX } else { 1 }),
        }
    }

    pub fn knows_the_stock(&self) -> bool {
        matches!(self.stock, Stock::Seen(_))
    }

    /// The last unseen card is the one that is nowhere else.
    pub fn knows_every_card(&self) -> bool {
        self.unseen().len() <= 1
    }

    /// Whether an allowed play shows a card for the first time.
    pub fn is_news(&self, play: Play) -> bool {
        match play {
            Play::Draw => !self.knows_the_stock(),
            Play::Move(card, _) => self.columns.iter().any(|(hidden, run)| *hidden > 0 && run.first() == Some(&card)),
        }
    }

    /// Whether a play decides nothing, since moving the card back or drawing on leads to the same table again.
    pub fn is_idle(&self, play: Play) -> bool {
        let before = self.any_table();
        let mut after = before;
        if self.is_news(play) || after.play(play).is_err() {
            return false;
        }
        match play {
            Play::Draw => {
                let is_in_step =
                    before.stock().is_empty() || before.waste().len().is_multiple_of(before.variant.draw.into());
                before.turnovers_left().is_none() && is_in_step
            }
            Play::Move(card, _) => {
                let back = Pile::holding(&before, card).and_then(Pile::target);
                back.is_some_and(|back| after.allows(Play::Move(card, back)))
            }
        }
    }

    /// Every play that the rules allow.
    pub fn plays(&self) -> Vec<Play> {
        let table = self.any_table();
        let cards = Card::deck().into_iter().filter(|&card| table.source(card).is_some());
        let targets = || (0..COLUMNS).map(Target::Column).chain([Target::Foundation]);
        let moves = cards.flat_map(|card| targets().map(move |target| Play::Move(card, target)));
        moves.chain([Play::Draw]).filter(|&play| table.allows(play)).collect()
    }

    /// A table that looks like this, with the unseen cards in the order of the pack.
    pub fn any_table(&self) -> Table {
        self.filled(self.unseen())
    }

    /// As many tables as there are unseen cards, in which each of those lies once in each place.
    pub(super) fn rotations(&self) -> impl Iterator<Item = Table> {
        let unseen = self.unseen();
        (0..unseen.len().max(1)).map(move |by| self.filled([&unseen[by..], &unseen[..by]].concat()))
    }

    /// Tables with the unseen cards shuffled: the same ones whenever they are asked for.
    pub(super) fn shuffles(&self) -> impl Iterator<Item = Table> {
        let (mut unseen, mut rng) = (self.unseen(), Rng::new(0));
        let count = unseen.len();
        std::iter::repeat_with(move || self.filled(rng.pick(&mut unseen, count).to_vec()))
    }

    /// In the order of the pack.
    pub fn unseen(&self) -> Vec<Card> {
        let stock = if let Stock::Seen(cards) = &self.stock { &cards[..] } else { &[] };
        let seen: Cards = self.columns.iter().flat_map(|(_, run)| run).chain(&self.waste).chain(stock).collect();
        let is_home = |card: &Card| card.rank() <= self.foundations[card.suit() as usize];
        Card::deck().into_iter().filter(|card| !is_home(card) && !seen.meets(Cards::of(*card))).collect()
    }

    fn filled(&self, unseen: Vec<Card>) -> Table {
        let mut unseen = unseen.into_iter();
        let piles: [Vec<Card>; COLUMNS] =
            self.columns.each_ref().map(|(hidden, run)| unseen.by_ref().take(*hidden).chain(run.clone()).collect());
        let columns = std::array::from_fn(|column| (&piles[column][..], self.columns[column].0));
        let stock: Vec<Card> = match &self.stock {
            Stock::Unseen(count) => unseen.take(*count).collect(),
            Stock::Seen(cards) => cards.clone(),
        };
        let mut table = Table::arranged(self.variant, columns, self.foundations, &self.waste, &stock);
        table.turnovers = self.turnovers;
        table
    }
}
