//! The stock and the waste as one row of cards, from which any card that drawing can reach is taken in one step.

use super::cards::Cards;
use crate::games::klondike::rules::Table;

/// What never changes during a search: the order of the cards, and how they are drawn.
pub struct Row {
    cards: [Cards; 32],
    /// Where each card is in `cards`.
    places: [u8; 64],
    draw: u8,
    pub is_limited: bool,
}

impl Row {
    /// The same cards, drawn singly and without limit.
    pub fn freed(&self) -> Self {
        Self { draw: 1, is_limited: false, ..*self }
    }

    pub fn draw(&self) -> usize {
        self.draw.into()
    }

    /// Drawing singly without limit reaches every card at any time, so the order does not matter.
    pub fn is_free(&self) -> bool {
        self.draw == 1 && !self.is_limited
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Talon {
    pub cards: Cards,
    /// A bit for each place of the row that still has its card.
    places: u32,
    len: u8,
    /// How many of the cards are in the waste.
    drawn: u8,
    /// Always 1 when there is no limit.
    turnovers_left: u8,
}

impl Talon {
    pub fn of(table: &Table) -> (Self, Row) {
        let limit = table.turnovers_left();
        let mut row =
            Row { cards: [Cards::NONE; 32], places: [0; 64], draw: table.variant.draw, is_limited: limit.is_some() };
        let cards = || table.waste().iter().chain(table.stock());
        for (place, card) in cards().map(|&card| Cards::of(card)).enumerate() {
            (row.cards[place], row.places[card.index()]) = (card, place as u8);
        }
        let (len, drawn) = (cards().count() as u8, table.waste().len() as u8);
        let turnovers_left = limit.unwrap_or(1) as u8;
        (Self { cards: cards().collect(), places: (1 << len) - 1, len, drawn, turnovers_left }, row)
    }

    /// 24 bits that say which cards are left.
    pub fn key(&self) -> u64 {
        self.places.into()
    }

    /// 7 bits that say how far the drawing has got.
    pub fn progress(&self) -> u8 {
        self.drawn << 2 | self.turnovers_left
    }

    /// How many of the cards are in the waste.
    pub fn drawn(&self) -> usize {
        self.drawn.into()
    }

    /// `None` is without limit.
    pub fn turnovers_left(&self, row: &Row) -> Option<usize> {
        row.is_limited.then_some(self.turnovers_left.into())
    }

    /// The waste from its bottom, then the stock from its top.
    pub fn in_order(&self, row: &Row) -> impl Iterator<Item = Cards> {
        row.cards.iter().copied().filter(|&card| self.cards.meets(card))
    }

    /// Whether drawing alone leads here from the same cards at that `progress`, which is then at least as good.
    pub fn follows_from(&self, progress: u8, row: &Row) -> bool {
        let earlier = Self { drawn: progress >> 2, turnovers_left: progress & 3, ..*self };
        let turned_over = Self { drawn: 0, ..*self };
        earlier.turnovers_left >= self.turnovers_left && earlier.is_in_this_pass(self.drawn, row)
            || (earlier.turnovers_left > self.turnovers_left || !row.is_limited)
                && turned_over.is_in_this_pass(self.drawn, row)
    }

    /// The cards that drawing can bring to the top of the waste.
    pub fn reachable(&self, row: &Row) -> Cards {
        if row.is_free() || self.len == 0 {
            return self.cards;
        }
        // Bit `n` is for the card that is on top when `n` have been drawn.
        let strides: u32 = if row.draw == 1 { u32::MAX } else { 0o1_111_111_111 };
        let next_pass = if self.turnovers_left > 0 { strides } else { 0 };
        let mut tops = strides << self.drawn | next_pass | 1 << self.len;
        let (mut reachable, mut places) = (Cards::NONE, self.places);
        while places != 0 {
            tops >>= 1;
            reachable.insert(if tops & 1 == 1 { row.cards[places.trailing_zeros() as usize] } else { Cards::NONE });
            places &= places - 1;
        }
        reachable
    }

    /// How many cards are in the waste when `card` is its top.
    fn depth(&self, card: Cards, row: &Row) -> u8 {
        (self.places << (31 - row.places[card.index()])).count_ones() as u8
    }

    fn is_in_this_pass(&self, depth: u8, row: &Row) -> bool {
        depth == self.len || depth.checked_sub(self.drawn).is_some_and(|ahead| row.draw == 1 || ahead.is_multiple_of(3))
    }

    /// The draws that bring a reachable card to the top of the waste.
    pub fn draws_to(&self, card: Cards, row: &Row) -> u8 {
        let depth = self.depth(card, row);
        if self.is_in_this_pass(depth, row) {
            (depth - self.drawn).div_ceil(row.draw)
        } else {
            let to_the_end = (self.len - self.drawn).div_ceil(row.draw);
            to_the_end + 1 + depth / row.draw
        }
    }

    /// Draws until a reachable card is on top, and takes it.
    pub fn take(&mut self, card: Cards, row: &Row) {
        let depth = self.depth(card, row);
        self.turnovers_left -= u8::from(row.is_limited && !self.is_in_this_pass(depth, row));
        self.cards.remove(card);
        self.places &= !(1 << row.places[card.index()]);
        self.len -= 1;
        self.drawn = depth - 1;
    }
}
