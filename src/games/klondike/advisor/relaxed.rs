//! An easier game, which tells the search where there is no hope.
//!
//! In it the talon only lends its cards: any of them can be had at any time, and goes back as soon as nothing lies on
//! it. A position is then no more than how far each pile is dug and how high each foundation stands, so there are few.
//! Every real step is a step here too; so what cannot be won here cannot be won at all.

use super::cards::Cards;
use super::seen::Seen;
use super::tableau::{Piles, Tableau};
use crate::console::{Budget, Stopped};
use crate::games::klondike::rules::COLUMNS;

pub struct Relaxed {
    piles: Piles,
    /// The talon's cards. They are left out of every tableau here, unless they are home.
    lent: Cards,
    won: Seen,
    lost: Seen,
    /// A stack of the tableaus being worked on.
    members: Vec<Tableau>,
}

impl Relaxed {
    pub fn new(piles: Piles, lent: Cards) -> Self {
        Self { piles, lent, won: Seen::default(), lost: Seen::default(), members: Vec::new() }
    }

    /// How many tableaus it remembers.
    pub fn states(&self) -> usize {
        self.won.len() + self.lost.len()
    }

    /// False only if no real position with this tableau can be won.
    pub fn has_hope(&mut self, mut tableau: Tableau, budget: &mut Budget) -> Result<bool, Stopped> {
        self.members.clear();
        tableau.attached.remove(self.lent);
        self.wins(self.settled(tableau), budget)
    }

    fn wins(&mut self, tableau: Tableau, budget: &mut Budget) -> Result<bool, Stopped> {
        if tableau.face_down.is_empty() || self.won.contains(tableau.key()) {
            return Ok(true);
        }
        if self.lost.contains(tableau.key()) {
            return Ok(false);
        }
        let first = self.members.len();
        self.members.push(tableau);
        let wins = self.any_member_wins(first, budget)?;
        let verdicts = if wins { &mut self.won } else { &mut self.lost };
        self.members.drain(first..).for_each(|member| _ = verdicts.insert(member.key()));
        Ok(wins)
    }

    /// Moves to and from the foundations can be taken back, so the tableaus that they connect win or lose together.
    /// This goes through them, and tries lifting each base from each.
    fn any_member_wins(&mut self, first: usize, budget: &mut Budget) -> Result<bool, Stopped> {
        let mut next = first;
        while let Some(&member) = self.members.get(next) {
            next += 1;
            let next_up = member.home.next_up();
            let ups = |cards: Cards| (next_up & cards).map(|card| (card, true));
            let downs = |cards: Cards| cards.map(|card| (card, false));
            let lifts = ups(member.bases).chain(downs(member.bases));
            for (card, goes_home) in lifts.chain(ups(member.attached | self.lent)).chain(downs(member.home.tops())) {
                let Some(after) = self.after(member, card, goes_home) else { continue };
                budget.tick()?;
                if after.bases != member.bases {
                    if self.wins(after, budget)? {
                        return Ok(true);
                    }
                } else if self.members[first..].iter().all(|member| member.home != after.home) {
                    if self.won.contains(after.key()) || self.lost.contains(after.key()) {
                        return Ok(self.won.contains(after.key()));
                    }
                    self.members.push(after);
                }
            }
        }
        Ok(false)
    }

    fn after(&self, mut tableau: Tableau, card: Cards, goes_home: bool) -> Option<Tableau> {
        if goes_home {
            tableau.send_home(card, &self.piles);
        } else {
            tableau.attach(card, &self.piles);
            tableau.attached.remove(self.lent);
        }
        self.stands(tableau).then(|| self.settled(tableau))
    }

    /// Sends home the cards that no column needs.
    fn settled(&self, mut tableau: Tableau) -> Tableau {
        loop {
            let unneeded = tableau.home.next_up_and_unneeded() & (tableau.face_up() | self.lent);
            // Whatever lies on such a card is unneeded too, so they may go in any order.
            if unneeded.is_empty() {
                return tableau;
            }
            unneeded.for_each(|card| tableau.send_home(card, &self.piles));
        }
    }

    /// Whether every attached card can be given a parent, borrowing from the talon where there is none.
    fn stands(&self, mut tableau: Tableau) -> bool {
        let mut spare = self.lent & !tableau.home;
        loop {
            let overloaded = tableau.overloaded();
            if overloaded.is_empty() {
                return tableau.columns_in_use() <= COLUMNS;
            }
            let borrowed = (spare & overloaded).one_of_each_pair();
            if borrowed.with_twins() != overloaded {
                return false;
            }
            spare.remove(borrowed);
            tableau.attached.insert(borrowed);
        }
    }
}
