//! The complete search: depth first, remembering every state that is lost.
//!
//! Sending an attached card home and taking it back change nothing for good, so the states that these steps connect
//! form a *family* that wins or loses as one. Every other step lifts a base or takes a card from the talon, and can
//! never be undone. The search therefore goes through one family at a time, and from family to family without cycles.

use super::cards::Cards;
use super::relaxed::Relaxed;
use super::seen::Seen;
use super::state::{Setup, State, Step, Steps};
use crate::console::{Budget, Rng, Stopped};

/// The search gives up with this many states in memory, which keeps it under 512 MiB even while a table grows.
const MOST_STATES: usize = 14_000_000;
/// The work between restarts grows from the first of these to the second.
const FIRST_TURN: u64 = 500;
const LONGEST_TURN: u64 = 250_000;
/// After a restart, up to this much is added at random to each step's priority.
const SHUFFLE: usize = 200;
/// Once this many states are lost, the deal is no easy one, and each family is first tried with a free talon.
const LOSSES_BEFORE_DOUBT: usize = 2000;

pub struct Search {
    pub setup: Setup,
    relaxed: Relaxed,
    /// The same game with a free talon, unless it has one already. It is easier to win, and far quicker to search.
    freed: Option<Box<Search>>,
    lost: Seen,
    /// Only a freed search notes its wins, as nobody asks it for the steps.
    won: Option<Seen>,
    /// A stack of the families on the way to the present state.
    members: Vec<Member>,
    /// A stack of the steps still to be tried, each after its priority.
    choices: Vec<(isize, Step)>,
    /// The steps of a win, last first and without the safe ones.
    trail: Vec<Step>,
    /// After a restart, steps are tried in a somewhat random order.
    shuffle: Option<Rng>,
}

#[derive(Clone, Copy)]
struct Member {
    state: State,
    /// The member that this one was reached from, and how.
    origin: Option<(usize, Step)>,
    /// Steps that were possible there too. They lead to the same families from here, so they need no second try.
    tried: Steps,
}

/// What a step within a family, or out of it, came to.
enum Found {
    Win,
    /// A state that is known to be lost is of this family, so the family is lost.
    Loss,
    Nothing,
}

impl Search {
    /// A search of any state that can follow `start`. What it learns of one is kept for the next.
    pub fn new(start: &State, setup: Setup) -> Self {
        let freed = (!setup.row.is_free()).then(|| {
            let setup = Setup { piles: setup.piles.clone(), row: setup.row.freed() };
            Box::new(Self { won: Some(Seen::default()), ..Self::new(start, setup) })
        });
        Self {
            relaxed: Relaxed::new(setup.piles.clone(), start.talon.cards),
            setup,
            freed,
            lost: Seen::default(),
            won: None,
            members: Vec::new(),
            choices: Vec::new(),
            trail: Vec::new(),
            shuffle: None,
        }
    }

    /// The steps that win from `start`, or `None` if there are none.
    ///
    /// One bad choice early on can hide an easy win behind millions of lost states, so the search keeps starting again
    /// in another order. That costs a proof of loss almost nothing, since it never repeats what it has finished.
    pub fn run(&mut self, start: State, budget: &mut Budget) -> Result<Option<Vec<Step>>, Stopped> {
        self.shuffle = None;
        let mut turn = FIRST_TURN;
        while self.states() < MOST_STATES {
            budget.check()?;
            match budget.within(turn, |budget| self.decide(start, budget)) {
                Ok(wins) => return Ok(wins.then(|| self.plan(start))),
                Err(_) => self.shuffle = Some(Rng::new(budget.spent())),
            }
            turn = LONGEST_TURN.min(turn + turn / 16);
        }
        Err(Stopped::Spent)
    }

    /// Whether what has been learnt so far, or the relaxed game, shows that `state` is lost, unlike the one `before`.
    pub fn rules_out(&mut self, state: &State, before: &State, budget: &mut Budget) -> Result<bool, Stopped> {
        // In the relaxed game only lifting a base cannot be taken back.
        let has_lifted = state.tableau.bases != before.tableau.bases;
        Ok(self.is_known_lost(state) || has_lifted && !self.relaxed.has_hope(state.tableau, budget)?)
    }

    fn states(&self) -> usize {
        let freed = self.freed.as_deref().map_or(0, Self::states);
        self.lost.len() + self.won.as_ref().map_or(0, Seen::len) + self.relaxed.states() + freed
    }

    fn decide(&mut self, start: State, budget: &mut Budget) -> Result<bool, Stopped> {
        self.members.clear();
        self.choices.clear();
        self.trail.clear();
        let start = start.settled(&self.setup, drop);
        Ok(self.relaxed.has_hope(start.tableau, budget)? && self.wins(start, budget)?)
    }

    fn plan(&self, start: State) -> Vec<Step> {
        let mut plan = Vec::new();
        let mut state = start.settled(&self.setup, |safe| plan.push(safe));
        for &step in self.trail.iter().rev() {
            plan.push(step);
            state = state.after(step, &self.setup).settled(&self.setup, |safe| plan.push(safe));
        }
        plan
    }

    fn is_known_lost(&self, state: &State) -> bool {
        self.lost.has_tag(state.key(), |progress| state.talon.follows_from(progress, &self.setup.row))
    }

    /// Whether the family of a settled state wins.
    fn wins(&mut self, state: State, budget: &mut Budget) -> Result<bool, Stopped> {
        if state.is_won() || self.won.as_ref().is_some_and(|won| won.contains(state.key())) {
            return Ok(true);
        }
        if self.is_known_lost(&state) {
            return Ok(false);
        }
        if let Some(freed) = &mut self.freed
            && self.lost.len() >= LOSSES_BEFORE_DOUBT
            && !freed.decide(state, budget)?
        {
            return Ok(false);
        }
        let first = self.members.len();
        self.members.push(Member { state, origin: None, tried: Steps::default() });
        let mut index = first;
        while index < self.members.len() {
            match self.try_member(first, index, budget)? {
                Found::Win => {
                    self.note_win(first, index);
                    return Ok(true);
                }
                Found::Loss => break,
                Found::Nothing => index += 1,
            }
        }
        for Member { state, .. } in self.members.drain(first..) {
            self.lost.add(state.key(), state.talon.progress());
        }
        Ok(false)
    }

    fn note_win(&mut self, first: usize, mut index: usize) {
        while let Some((origin, step)) = self.members[index].origin {
            self.trail.push(step);
            index = origin;
        }
        if let Some(won) = &mut self.won {
            self.members[first..].iter().for_each(|member| _ = won.insert(member.state.key()));
        }
        self.members.truncate(first);
    }

    /// Tries the steps that leave the family from one member, and adds the members next to it.
    fn try_member(&mut self, first: usize, index: usize, budget: &mut Budget) -> Result<Found, Stopped> {
        let Member { state, tried, .. } = self.members[index];
        let steps = state.steps(&self.setup);
        let bottom = self.choices.len();
        self.push_choices(&state, steps, tried);
        while self.choices.len() > bottom
            && let Some((_, step)) = self.choices.pop()
        {
            let wins = if steps.contains(step) {
                self.wins_after(&state, step, budget)?
            } else {
                self.wins_with_support(&state, step, step.support(), Cards::NONE, state.tableau.attachable(), budget)?
            };
            if wins {
                return Ok(Found::Win);
            }
        }

        let tableau = &state.tableau;
        for step in steps.of_cards(tableau.attached | tableau.home & !tableau.unneeded_tops()) {
            let moved = state.after(step, &self.setup);
            let after = moved.settled(&self.setup, drop);
            if after.is_won() || (after.tableau.bases, after.talon.cards) != (tableau.bases, state.talon.cards) {
                if self.wins_after(&state, step, budget)? {
                    return Ok(Found::Win);
                }
            } else if self.members[first..].iter().all(|member| member.state.tableau.home != after.tableau.home) {
                budget.tick()?;
                if self.is_known_lost(&after) {
                    return Ok(Found::Loss);
                }
                let tried = if after.tableau.home == moved.tableau.home { steps } else { Steps::default() };
                self.members.push(Member { state: after, origin: Some((index, step)), tried });
            }
        }
        Ok(Found::Nothing)
    }

    /// Stacks the steps that cannot be undone, the most promising on top.
    fn push_choices(&mut self, state: &State, steps: Steps, tried: Steps) {
        let tableau = &state.tableau;
        let mut choices = steps.of_cards(tableau.bases | state.talon.cards).without(tried);
        if self.setup.row.is_free() {
            // A card from a free talon is attached only at the moment when another step needs it as a support.
            let wanted = Steps {
                home: tableau.home.next_up() & tableau.face_up() & state.talon.cards.twins(),
                attach: (tableau.bases | tableau.home.tops() & !tableau.unneeded_tops()) & state.talon.cards.children(),
            };
            choices.attach.remove(state.talon.cards);
            choices.insert(wanted.without(steps));
        } else {
            choices.attach.remove(state.talon.cards & tableau.home.next_up_and_unneeded());
        }
        let bottom = self.choices.len();
        for step in choices {
            let noise = self.shuffle.as_mut().map_or(0, |rng| rng.below(SHUFFLE) as isize);
            self.choices.push((self.priority(state, step) + noise, step));
        }
        self.choices[bottom..].sort_by_key(|&(priority, _)| priority);
    }

    /// Dig the deepest pile first, and fill the columns from the talon last. Where passes are limited, each draw
    /// leaves cards behind, so the nearest card comes first.
    fn priority(&self, state: &State, step: Step) -> isize {
        let merit = match step {
            _ if state.tableau.bases.meets(step.card()) => 100 + 2 * self.setup.piles.cards_beneath(step.card()),
            Step::Home(card) if state.talon.cards.meets(card) => 100,
            Step::Attach(card) if state.talon.cards.meets(card) => 60,
            _ => 40,
        };
        let draws = if self.setup.row.is_limited { state.cost(step, &self.setup) - 1 } else { 0 };
        merit as isize - 40 * draws as isize
    }

    fn wins_after(&mut self, state: &State, step: Step, budget: &mut Budget) -> Result<bool, Stopped> {
        budget.tick()?;
        let after = state.after(step, &self.setup).settled(&self.setup, drop);
        let has_hope = after.tableau.key() == state.tableau.key() || self.relaxed.has_hope(after.tableau, budget)?;
        let wins = has_hope && self.wins(after, budget)?;
        self.trail.extend(wins.then_some(step));
        Ok(wins)
    }

    /// Whether `step` wins when the talon supplies one of the `lacking` cards, a parent for that, and so on until one
    /// has a place. `chain` is the cards chosen so far, and `attachable` those with a place.
    fn wins_with_support(
        &mut self,
        state: &State,
        step: Step,
        lacking: Cards,
        chain: Cards,
        attachable: Cards,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        for card in lacking & state.talon.cards {
            if !attachable.meets(card) {
                if self.wins_with_support(state, step, card.parents(), chain | card, attachable, budget)? {
                    return Ok(true);
                }
                continue;
            }
            let supported = (chain | card).fold(*state, |state, card| state.after(Step::Attach(card), &self.setup));
            if self.wins_after(&supported, step, budget)? {
                let chain_starts = self.trail.len();
                self.trail.extend((chain | card).map(Step::Attach));
                self.trail[chain_starts..].sort_by_key(|step| step.card().rank());
                return Ok(true);
            }
        }
        Ok(false)
    }
}
