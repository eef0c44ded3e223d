//! The nearest progress, by a search that leaves nothing out. It depends on no face-down card in a column.

use super::seen::Seen;
use super::state::{Setup, State, Step};
use crate::console::{Budget, Cancel, Stopped};
use crate::games::klondike::rules::Table;

const WORK: u64 = 300_000;

/// Whether it is certain that no card can be turned up or gained for home.
pub fn is_dead_end(table: &Table, cancel: &Cancel) -> bool {
    let (start, setup) = State::of(table);
    !table.is_won() && steps_to_progress(start, &setup, cancel).is_ok_and(|steps| steps.is_empty())
}

/// The fewest steps that turn a card up or leave more cards home than now; none if no steps can. Neither can happen
/// without end, so one such line after another comes to a stop.
pub fn steps_to_progress(start: State, setup: &Setup, cancel: &Cancel) -> Result<Vec<Step>, Stopped> {
    nearest(start, setup, cancel, |state| {
        state.tableau.face_down != start.tableau.face_down || state.tableau.home.len() > start.tableau.home.len()
    })
}

/// The fewest steps that turn a card up; none if no steps can.
pub fn steps_to_turn_up(start: State, setup: &Setup, cancel: &Cancel) -> Result<Vec<Step>, Stopped> {
    nearest(start, setup, cancel, |state| state.tableau.face_down != start.tableau.face_down)
}

fn nearest(
    start: State,
    setup: &Setup,
    cancel: &Cancel,
    is_goal: impl Fn(&State) -> bool,
) -> Result<Vec<Step>, Stopped> {
    let (mut budget, mut seen) = (Budget::new(WORK, cancel), Seen::default());
    let mut queue: Vec<(State, Option<(usize, Step)>)> = vec![(start, None)];
    let mut index = 0;
    while let Some(&(state, origin)) = queue.get(index) {
        if is_goal(&state) {
            let origins = std::iter::successors(origin, |&(before, _)| queue[before].1);
            let mut steps: Vec<Step> = origins.map(|(_, step)| step).collect();
            steps.reverse();
            return Ok(steps);
        }
        let mut steps: Vec<Step> = state.steps(setup).collect();
        steps.sort_by_key(|&step| state.cost(step, setup));
        for step in steps {
            budget.tick()?;
            let after = state.after(step, setup);
            if !seen.has_tag(after.key(), |progress| after.talon.follows_from(progress, &setup.row)) {
                seen.add(after.key(), after.talon.progress());
                queue.push((after, Some((index, step))));
            }
        }
        index += 1;
    }
    Ok(Vec::new())
}
