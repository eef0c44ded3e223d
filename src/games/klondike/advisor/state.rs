//! A position as the solver sees it, and the steps between positions.

use super::cards::Cards;
use super::tableau::{Piles, Tableau};
use super::talon::{Row, Talon};
use crate::games::klondike::rules::{Play, Table, Target};

/// The order of the hidden cards, which all the states of one search share.
pub struct Setup {
    pub piles: Piles,
    pub row: Row,
}

#[derive(Clone, Copy, Debug)]
pub struct State {
    pub tableau: Tableau,
    pub talon: Talon,
}

/// One card moves. The draws that reach it, and the shifting of a run that bares it, go without saying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To its foundation, from a column or the talon.
    Home(Cards),
    /// To a column, from its place as a base, its foundation or the talon.
    Attach(Cards),
}

impl Step {
    /// Of a play that moves a base, or any card to or from outside the columns.
    pub fn of(play: Play) -> Option<Self> {
        match play {
            Play::Draw => None,
            Play::Move(card, Target::Foundation) => Some(Self::Home(Cards::of(card))),
            Play::Move(card, Target::Column(_)) => Some(Self::Attach(Cards::of(card))),
        }
    }

    pub fn card(self) -> Cards {
        let (Self::Home(card) | Self::Attach(card)) = self;
        card
    }

    /// The twins of which one has to be bare for a step within the tableau.
    pub fn support(self) -> Cards {
        match self {
            Self::Home(card) => card.with_twins(),
            Self::Attach(card) => card.parents(),
        }
    }
}

/// A set of steps.
#[derive(Clone, Copy, Default)]
pub struct Steps {
    pub home: Cards,
    pub attach: Cards,
}

impl Steps {
    pub fn of_cards(self, cards: Cards) -> Self {
        Self { home: self.home & cards, attach: self.attach & cards }
    }

    pub fn without(self, other: Self) -> Self {
        Self { home: self.home & !other.home, attach: self.attach & !other.attach }
    }

    pub fn insert(&mut self, other: Self) {
        self.home.insert(other.home);
        self.attach.insert(other.attach);
    }

    pub fn contains(self, step: Step) -> bool {
        match step {
            Step::Home(card) => self.home.meets(card),
            Step::Attach(card) => self.attach.meets(card),
        }
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.home.next().map(Step::Home).or_else(|| self.attach.next().map(Step::Attach))
    }
}

impl State {
    pub fn of(table: &Table) -> (Self, Setup) {
        let ((tableau, piles), (talon, row)) = (Tableau::of(table), Talon::of(table));
        (Self { tableau, talon }, Setup { piles, row })
    }

    /// 57 bits that say where every card is, though not how far the drawing has got.
    pub fn key(&self) -> u64 {
        self.talon.key() << Tableau::KEY_BITS | self.tableau.key()
    }

    pub fn is_won(&self) -> bool {
        self.tableau.home == Cards::ALL
    }

    /// Every step that the rules allow.
    pub fn steps(&self, setup: &Setup) -> Steps {
        let (tableau, reachable) = (&self.tableau, self.talon.reachable(&setup.row));
        Steps {
            home: tableau.home.next_up() & (tableau.face_up() & tableau.bare() | reachable),
            attach: tableau.attachable() & (tableau.bases | tableau.home.tops() | reachable),
        }
    }

    #[inline(always)]
    pub fn after(mut self, step: Step, setup: &Setup) -> Self {
        if self.talon.cards.meets(step.card()) {
            self.talon.take(step.card(), &setup.row);
        }
        match step {
            Step::Home(card) => self.tableau.send_home(card, &setup.piles),
            Step::Attach(card) => self.tableau.attach(card, &setup.piles),
        }
        self
    }

    /// The plays that a step takes, draws included.
    pub fn cost(&self, step: Step, setup: &Setup) -> usize {
        let from_talon = self.talon.cards.meets(step.card());
        1 + if from_talon { self.talon.draws_to(step.card(), &setup.row).into() } else { 0 }
    }

    /// The steps that cannot spoil a win: sending home a card that no column needs. Taking a card from the talon changes
    /// what else can be reached, so that counts only when the talon is free.
    pub fn safe_steps(&self, setup: &Setup) -> impl Iterator<Item = Step> + use<> {
        let from_talon = if setup.row.is_free() { self.talon.cards } else { Cards::NONE };
        let at_hand = self.tableau.face_up() & self.tableau.bare() | from_talon;
        (self.tableau.home.next_up_and_unneeded() & at_hand).map(Step::Home)
    }

    pub fn safe_step(&self, setup: &Setup) -> Option<Step> {
        self.safe_steps(setup).next()
    }

    /// Takes safe steps while there are any, and shows each to `taken`.
    pub fn settled(mut self, setup: &Setup, mut taken: impl FnMut(Step)) -> Self {
        while let Some(step) = self.safe_step(setup) {
            taken(step);
            self = self.after(step, setup);
        }
        self
    }
}
