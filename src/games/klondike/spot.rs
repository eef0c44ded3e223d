//! What the numbers in a tip's or a finding's marks stand for. Tapes hold them, so they never change.

use super::pile::Pile;
use super::rules::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Card(Card),
    Pile(Pile),
}

impl Spot {
    /// The cards in the order of the pack, and then the piles.
    fn all() -> impl Iterator<Item = Self> {
        Card::deck().into_iter().map(Self::Card).chain(Pile::all().map(Self::Pile))
    }

    pub fn numbered(number: usize) -> Option<Self> {
        Self::all().nth(number)
    }

    pub fn number(self) -> usize {
        Self::all().take_while(|&spot| spot != self).count()
    }
}
