//! A whole game played at speed, from one turned-up card to the next, by a player who knows the order of the stock.

use super::super::search::Search;
use super::super::state::{Setup, State, Step};
use super::features::Features;
use super::network::Network;
use super::survey::{Veiled, best_plans};
use crate::console::{Budget, Cancel, Rng};
use crate::games::klondike::rules::Table;

/// The states that one survey may try, and the solver at the end.
const SURVEY_WORK: u64 = 300;
const ENDING_WORK: u64 = 2000;

pub struct Playout {
    state: State,
    setup: Setup,
}

impl Playout {
    pub fn of(table: &Table) -> Self {
        let (state, setup) = State::of(table);
        Self { state, setup }
    }

    /// Turns up a card in the best way, and gives what the network saw there and what it said. `None` if no card can
    /// be turned up, or if none is left to guess at.
    pub fn turn_up(&mut self, network: &Network, cancel: &Cancel) -> Option<(Features, f32)> {
        if self.knows_every_card() {
            return None;
        }
        let plan = best_plans(self.state, &self.setup, network, 1, Budget::new(SURVEY_WORK, cancel)).ok()?.pop()?;
        let (&last, before) = plan.steps.split_last()?;
        before.iter().for_each(|&step| self.take(step));
        let features = Veiled::after(&self.state, last, &self.setup).features(&self.setup);
        self.take(last);
        Some((features, plan.chance))
    }

    /// Takes a step at random, as a careless player might.
    pub fn stray(&mut self, rng: &mut Rng) {
        let steps: Vec<Step> = self.state.steps(&self.setup).collect();
        let chosen = steps.get(rng.below(steps.len())).copied();
        chosen.into_iter().for_each(|step| self.take(step));
    }

    /// For when [`Self::turn_up`] has given `None`.
    pub fn ends_in_a_win(self, cancel: &Cancel) -> bool {
        self.knows_every_card() && {
            let plan = Search::new(&self.state, self.setup).run(self.state, &mut Budget::new(ENDING_WORK, cancel));
            plan.is_ok_and(|plan| plan.is_some())
        }
    }

    /// The last face-down card is the one that is nowhere else.
    fn knows_every_card(&self) -> bool {
        self.state.tableau.face_down.len() <= 1
    }

    fn take(&mut self, step: Step) {
        self.state = self.state.after(step, &self.setup);
    }
}
