//! Turning a win that wanders into one that a person could follow.
//!
//! A beam search looks for the fewest plays, draws included. The known win travels along in the beam, so when all its
//! rivals run into dead ends it starts new ones, and the search always ends in a win.

use super::cards::Cards;
use super::search::Search;
use super::seen::Seen;
use super::state::{Setup, State, Step, Steps};
use crate::console::{Budget, Cancel, Stopped};

/// Beams of these widths are tried in turn, until the win has no more plays than is said beside the width.
const BEAMS: [(usize, usize); 4] = [(4, 165), (16, 150), (64, 165), (256, 0)];
const MOST_WORK: u64 = 1_000_000;

/// A state in the beam.
#[derive(Clone, Copy)]
struct Runner {
    state: State,
    plays: usize,
    /// The last of its steps, in [`Beam::history`].
    last: Option<usize>,
}

impl Runner {
    /// Each card that is not home needs at least one more.
    fn fewest_plays(&self) -> usize {
        self.plays + (Cards::ALL & !self.state.tableau.home).len()
    }

    fn is_laid_open(&self) -> bool {
        (self.state.tableau.face_down | self.state.talon.cards).is_empty()
    }
}

struct Beam<'a> {
    search: &'a mut Search,
    width: usize,
    /// Steps, each after the index of the one before it.
    history: Vec<(Option<usize>, Step)>,
    seen: Seen,
    /// The steps from the present runners, each after its runner's index.
    candidates: Vec<(usize, Step)>,
    /// For each candidate, its estimate above its index: plain numbers sort fastest.
    ranking: Vec<u64>,
}

/// A win from `start` with no more plays than `plan`, which `search` has found.
pub fn shorten(start: State, mut plan: Vec<Step>, search: &mut Search, cancel: &Cancel) -> Vec<Step> {
    let mut budget = Budget::new(MOST_WORK, cancel);
    for (width, short_enough) in BEAMS {
        let beam = Beam {
            search,
            width,
            history: Vec::new(),
            seen: Seen::default(),
            candidates: Vec::new(),
            ranking: Vec::new(),
        };
        let Ok((shorter, plays)) = beam.run(start, &plan, short_enough, &mut budget) else { break };
        plan = shorter;
        if plays <= short_enough {
            break;
        }
    }
    plan
}

impl Beam<'_> {
    /// The shortest win found, and its plays.
    fn run(
        mut self,
        start: State,
        plan: &[Step],
        short_enough: usize,
        budget: &mut Budget,
    ) -> Result<(Vec<Step>, usize), Stopped> {
        let mut known = vec![Runner { state: start, plays: 0, last: None }];
        for (index, &step) in plan.iter().enumerate() {
            let runner = self.advance(known[index], step);
            known.push(runner);
        }
        let mut best = known[plan.len()];
        let (mut runners, mut next, mut known) = (Vec::<Runner>::new(), Vec::new(), known.as_slice());
        loop {
            runners.extend(known.split_off_first());
            if runners.is_empty() {
                break;
            }
            runners.retain(|runner| {
                if runner.state.is_won() && runner.plays < best.plays {
                    best = *runner;
                }
                runner.fewest_plays() < best.plays
            });
            // A leader with only face-up cards left cannot fail, and needs no company.
            if runners.first().is_some_and(|leader| leader.is_laid_open() && leader.fewest_plays() <= short_enough) {
                runners.truncate(1);
                known = &[];
            }
            self.next_runners(&runners, &mut next, budget)?;
            std::mem::swap(&mut runners, &mut next);
        }
        let lasts = std::iter::successors(best.last, |&last| self.history[last].0);
        let mut steps: Vec<Step> = lasts.map(|last| self.history[last].1).collect();
        steps.reverse();
        Ok((steps, best.plays))
    }

    fn advance(&mut self, runner: Runner, step: Step) -> Runner {
        let setup = &self.search.setup;
        self.history.push((runner.last, step));
        let plays = runner.plays + runner.state.cost(step, setup);
        Runner { state: runner.state.after(step, setup), plays, last: Some(self.history.len() - 1) }
    }

    /// Fills `next` with the most promising states that are one step on, and new, and not known to be lost.
    fn next_runners(&mut self, runners: &[Runner], next: &mut Vec<Runner>, budget: &mut Budget) -> Result<(), Stopped> {
        let setup = &self.search.setup;
        self.candidates.clear();
        self.ranking.clear();
        for (index, runner) in runners.iter().enumerate() {
            for step in sensible_steps(&runner.state, setup) {
                let plays = runner.plays + runner.state.cost(step, setup);
                let estimate = 10 * plays + tenths_to_go(&runner.state.after(step, setup));
                self.ranking.push((estimate as u64) << 32 | self.candidates.len() as u64);
                self.candidates.push((index, step));
            }
        }
        self.ranking.sort_unstable();

        next.clear();
        for place in 0..self.ranking.len() {
            if next.len() == self.width {
                break;
            }
            budget.tick()?;
            let (index, step) = self.candidates[self.ranking[place] as u32 as usize];
            let runner = self.advance(runners[index], step);
            let (key, progress) = (runner.state.key(), runner.state.talon.progress());
            if !self.seen.has_tag(key, |seen| seen == progress)
                && !self.search.rules_out(&runner.state, &runners[index].state, budget)?
            {
                self.seen.add(key, progress);
                next.push(runner);
            }
        }
        Ok(())
    }
}

/// Every step, or just one if it is safe and needs no draw.
fn sensible_steps(state: &State, setup: &Setup) -> Steps {
    let mut steps = state.steps(setup);
    if let Some(card) = (steps.home & state.tableau.face_up() & state.tableau.home.unneeded()).next() {
        return Steps { home: card, attach: Cards::NONE };
    }
    steps.attach.remove(state.tableau.unneeded_tops() | state.tableau.home.next_up_and_unneeded());
    steps
}

/// A guess at the plays still needed, in tenths. An attached card needs one; any other, more.
fn tenths_to_go(state: &State) -> usize {
    let tableau = &state.tableau;
    10 * tableau.attached.len() + 20 * tableau.bases.len() + 25 * state.talon.cards.len() + 35 * tableau.face_down.len()
}
