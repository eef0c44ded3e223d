//! The search between two pieces of news: every way to turn up the next card, each valued by the network.
//!
//! It stops where a card turns up and veils that card, so the order of the face-down cards never enters it.

use super::super::cards::Cards;
use super::super::seen::Seen;
use super::super::state::{Setup, State, Step, Steps};
use super::features::Features;
use super::network::Network;
use crate::console::{Budget, Stopped};

/// A way to turn up a card.
pub struct Plan {
    pub steps: Vec<Step>,
    pub chance: f32,
}

/// A state in which a card has just been turned up, but not yet looked at.
pub struct Veiled {
    state: State,
    beneath_blank: usize,
}

impl Veiled {
    /// After a step that turns a card up.
    pub fn after(state: &State, step: Step, setup: &Setup) -> Self {
        let mut after = state.after(step, setup);
        after.tableau.veil(state.tableau.face_down & !after.tableau.face_down);
        Self { state: tidied(after, setup, |_| {}), beneath_blank: setup.piles.cards_beneath(step.card()) - 1 }
    }

    pub fn features(&self, setup: &Setup) -> Features {
        Features::of(&self.state, setup, self.beneath_blank)
    }
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    /// The node that this one was reached from, and how.
    origin: Option<(usize, Step)>,
    /// The card that was just put in a column, if that could have waited. The next step has to make use of it.
    lent: Cards,
}

/// The `most` best ways to turn up a card, the best first. A unit of `budget` is one state; when that is spent, those
/// found so far are given.
pub fn best_plans(
    start: State,
    setup: &Setup,
    network: &Network,
    most: usize,
    mut budget: Budget,
) -> Result<Vec<Plan>, Stopped> {
    let mut nodes = vec![Node { state: tidied(start, setup, |_| {}), origin: None, lent: Cards::NONE }];
    let (mut reached, mut outdone) = (Seen::default(), Seen::default());
    let mut ends: Vec<(f32, (usize, Step))> = Vec::new();
    let mut index = 0;
    while let Some(&node) = nodes.get(index) {
        match budget.spend(1) {
            Err(Stopped::Spent) if !ends.is_empty() => break,
            spent => spent?,
        }
        for step in steps_to_try(&node, setup) {
            if turns_up(step, &node.state, setup) {
                let veiled = Veiled::after(&node.state, step, setup);
                if is_worth_valuing(&veiled.state, setup, &mut outdone) {
                    ends.push((network.chance(&veiled.features(setup)), (index, step)));
                }
                continue;
            }
            let state = tidied(node.state.after(step, setup), setup, |_| {});
            if is_new(&state, setup, &mut reached) {
                nodes.push(Node { state, origin: Some((index, step)), lent: lent(step, &node.state, setup) });
            }
        }
        index += 1;
    }
    ends.sort_by(|one, other| other.0.total_cmp(&one.0));
    let plan = |&(chance, last): &(f32, _)| Plan { steps: steps_to(&nodes, last, start, setup), chance };
    Ok(ends.iter().take(most).map(plan).collect())
}

pub fn turns_up(step: Step, state: &State, setup: &Setup) -> bool {
    step.card().meets(state.tableau.bases & setup.piles.covering)
}

fn steps_to_try(node: &Node, setup: &Setup) -> Steps {
    let Node { state, lent, .. } = node;
    if let Some(safe) = state.safe_step(setup) {
        return Steps { home: safe.card(), attach: Cards::NONE };
    }
    let steps = state.steps(setup).without(Steps { home: Cards::NONE, attach: state.tableau.unneeded_tops() });
    if lent.is_empty() {
        return steps;
    }
    Steps { home: steps.home & lent.twins(), attach: steps.attach & (lent.children() | lent.below()) }
}

/// A card from a foundation, or from a free talon, can be had at any time.
fn lent(step: Step, state: &State, setup: &Setup) -> Cards {
    let on_call = state.tableau.home | if setup.row.is_free() { state.talon.cards } else { Cards::NONE };
    if let Step::Attach(card) = step { card & on_call } else { Cards::NONE }
}

/// Takes the safe steps that turn nothing up, and shows each to `taken`.
fn tidied(mut state: State, setup: &Setup, mut taken: impl FnMut(Step)) -> State {
    while let Some(step) = state.safe_steps(setup).find(|&step| !turns_up(step, &state, setup)) {
        taken(step);
        state = state.after(step, setup);
    }
    state
}

/// False if `seen` has this state, or one from which drawing alone leads to it. Otherwise it is added.
fn is_new(state: &State, setup: &Setup, seen: &mut Seen) -> bool {
    let is_new = !seen.has_tag(state.key(), |progress| state.talon.follows_from(progress, &setup.row));
    if is_new {
        seen.add(state.key(), state.talon.progress());
    }
    is_new
}

/// A step that can as well be taken after a card has turned up should wait until then. So what follows from a veiled
/// state is `outdone` by it, and need not be valued.
fn is_worth_valuing(veiled: &State, setup: &Setup, outdone: &mut Seen) -> bool {
    let is_worth_it = is_new(veiled, setup, outdone);
    for step in veiled.steps(setup).filter(|&step| !turns_up(step, veiled, setup)) {
        is_new(&tidied(veiled.after(step, setup), setup, |_| {}), setup, outdone);
    }
    is_worth_it
}

/// All the steps from `start` that end with `last`, the safe ones included.
fn steps_to(nodes: &[Node], last: (usize, Step), start: State, setup: &Setup) -> Vec<Step> {
    let chosen: Vec<(usize, Step)> = std::iter::successors(Some(last), |&(before, _)| nodes[before].origin).collect();
    let (mut state, mut steps) = (start, Vec::new());
    for &(_, step) in chosen.iter().rev() {
        state = tidied(state, setup, |safe| steps.push(safe)).after(step, setup);
        steps.push(step);
    }
    steps
}
