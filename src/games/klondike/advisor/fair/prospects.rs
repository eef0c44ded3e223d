//! A quick and hopeful guess at what can be played before any more cards are known.
//!
//! In each round every playable card is played at once, and no card uses up the place that it goes to.

use super::super::cards::Cards;
use super::super::state::{Setup, State};

const MOST_ROUNDS: usize = 6;

/// A set of cards that grows as play goes on.
#[derive(Clone, Copy, Default)]
pub struct Growth {
    now: Cards,
    next: Cards,
    ever: Cards,
}

impl Growth {
    /// When a card joins: 0 now, 1 after one round, 2 later, 3 never.
    pub fn wait(&self, card: Cards) -> usize {
        usize::from(!self.now.meets(card)) + usize::from(!self.next.meets(card)) + usize::from(!self.ever.meets(card))
    }

    /// 0 now, 1 later, 2 never.
    pub fn rough_wait(&self, card: Cards) -> usize {
        self.wait(card).div_ceil(2)
    }

    fn grow(&mut self, round: usize, cards: Cards) {
        self.ever.insert(cards);
        self.next = if round <= 1 { self.ever } else { self.next };
        self.now = if round == 0 { self.ever } else { self.now };
    }
}

#[derive(Default)]
pub struct Prospects {
    /// The cards that a column would take, wherever they are.
    pub column: Growth,
    /// The cards that a foundation would take.
    pub home: Growth,
    /// The cards of the talon that drawing can bring up.
    pub reach: Growth,
}

impl Prospects {
    /// `talon` is the state's, in order.
    pub fn of(state: &State, setup: &Setup, talon: &[Cards]) -> Self {
        let (tableau, mut prospects) = (&state.tableau, Self::default());
        let (mut home, mut bare, mut played) = (tableau.home, tableau.bare(), Cards::NONE);
        let (mut attachable, mut reachable) = (tableau.attachable(), state.talon.reachable(&setup.row));
        for round in 0..MOST_ROUNDS {
            prospects.column.grow(round, attachable);
            prospects.home.grow(round, home.next_up());
            prospects.reach.grow(round, reachable);
            let attached = attachable & (tableau.bases | reachable);
            let sent_home = home.next_up() & (tableau.face_up() & bare | reachable);
            if sent_home.is_empty() && (attached & !played).is_empty() {
                break;
            }
            played.insert(attached | sent_home);
            home.insert(sent_home);
            bare.insert((attached & reachable).with_twins() | (sent_home & tableau.attached).parents());
            let empties_column = played.meets(tableau.bases & !setup.piles.covering);
            attachable.insert(bare.children() | if empties_column { Cards::KINGS } else { Cards::NONE });
            if setup.row.draw() > 1 {
                reachable.insert(brought_up(talon, played));
            }
        }
        prospects
    }
}

/// The cards that can come to the top in draw 3 if any of those `played` are taken out.
fn brought_up(talon: &[Cards], played: Cards) -> Cards {
    let (mut cards, mut gaps) = (Cards::NONE, 0);
    for (place, &card) in talon.iter().enumerate() {
        let is_uncovered = talon.get(place + 1).is_some_and(|&next| played.meets(next));
        cards.insert(if (place + 1) % 3 <= gaps || is_uncovered { card } else { Cards::NONE });
        gaps += usize::from(played.meets(card));
    }
    cards
}
