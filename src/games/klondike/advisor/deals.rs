//! Deals that can be won, rated by how often a casual player wins them.

use super::can_win;
use super::cards::Cards;
use super::state::{Setup, State, Step};
use crate::console::{Cancel, Rng};
use crate::games::klondike::rules::{Deal, Table, Variant};

/// How many times the casual player tries a deal.
const TRIES: usize = 16;
/// A deal is easy if at least this many of the tries win.
const EASY_WINS: usize = 8;
/// The casual player overlooks a playable card of the talon one time in this many.
const OVERLOOKS_ONE_IN: usize = 8;
/// A deal that the solver cannot decide at once is passed over.
const QUICK: u64 = 3000;
/// Far more than the rarest kind of deal needs.
const MOST_DEALS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// The casual player wins at least half the time.
    Easy,
    /// The casual player sometimes wins.
    Medium,
    /// The casual player never wins.
    Hard,
}

impl Difficulty {
    /// The rating that `table` has if it can be won.
    pub fn of(table: &Table) -> Self {
        let (start, setup) = State::of(table);
        let mut rng = Rng::new(0);
        match (0..TRIES).filter(|_| casual_player_wins(start, &setup, &mut rng)).count() {
            0 => Self::Hard,
            1..EASY_WINS => Self::Medium,
            _ => Self::Easy,
        }
    }
}

/// A deal that the solver has won, of the given difficulty or of any. It is always the same one for the same arguments.
pub fn winnable_deal(variant: Variant, difficulty: Option<Difficulty>, seed: u64, cancel: &Cancel) -> Option<Deal> {
    let mut rng = Rng::new(seed);
    let mut deals = (0..MOST_DEALS).take_while(|_| !cancel.is_cancelled()).map(|_| Deal::from_seed(rng.next_u64()));
    deals.find(|deal| {
        let table = Table::new(deal, variant);
        difficulty.is_none_or(|wanted| wanted == Difficulty::of(&table)) && can_win(&table, QUICK, cancel) == Some(true)
    })
}

fn casual_player_wins(mut state: State, setup: &Setup, rng: &mut Rng) -> bool {
    while let Some(step) = casual_step(&state, setup, rng) {
        state = state.after(step, setup);
    }
    state.is_won()
}

/// The casual player never plans ahead or takes a card back. It lifts a base if it can, or else sends a column's card
/// home, choosing at random; or else it draws until a card plays, and sends that home if it can.
fn casual_step(state: &State, setup: &Setup, rng: &mut Rng) -> Option<Step> {
    let steps = state.steps(setup);
    let step_of = |card: Cards| if steps.home.meets(card) { Step::Home(card) } else { Step::Attach(card) };
    let playable = steps.home | steps.attach;
    for mut cards in [playable & state.tableau.bases, steps.home & state.tableau.attached] {
        if !cards.is_empty() {
            return cards.nth(rng.below(cards.len())).map(step_of);
        }
    }
    let mut in_talon = playable & state.talon.cards;
    loop {
        let nearest = in_talon.min_by_key(|&card| state.talon.draws_to(card, &setup.row))?;
        if nearest == in_talon || rng.below(OVERLOOKS_ONE_IN) != 0 {
            return Some(step_of(nearest));
        }
        in_talon.remove(nearest);
    }
}
