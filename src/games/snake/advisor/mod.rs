//! Snake's autopilot and the coach's judgement. `docs/snake-autopilot.md` is the guide.

mod coach;
mod escape;
mod route;
mod streets;
mod timetable;

use std::cmp::Reverse;
use std::collections::VecDeque;

pub use coach::{DRILLS, Judgement, grade, review, tip};
pub use escape::Outlook;

use super::rules::{Ground, Mode, Sight};
use crate::console::{Budget, Cancel, Direction, Status};
use escape::{after, choices, outlook};
use route::Planner;
use streets::{Streets, spot};
use timetable::{NEVER, Timetable};

/// The detours tried for one meal.
const DETOURS: usize = 160;
/// The cells that one search for a way out may visit, whatever the size of the field.
const ESCAPE_WORK: u64 = 40_000;

/// A player that sees only the screen. It may be asked at any point of any game.
#[derive(Default)]
pub struct Pilot {
    /// The steps still to take.
    plan: VecDeque<Direction>,
    /// What the plan expects to see next. Anything else, such as new food or a rewound game, makes it stale.
    expected: Option<Sight>,
    /// The steps since it last had a plan that ended in a meal.
    hunger: usize,
}

impl Pilot {
    /// The direction of the next step, which never reverses the heading.
    pub fn steer(&mut self, sight: &Sight) -> Direction {
        if sight.status.has_ended() {
            return sight.heading;
        }
        if self.plan.is_empty() || self.expected.as_ref() != Some(sight) {
            self.plan_anew(sight);
        }
        let direction = self.plan.pop_front().unwrap_or(sight.heading);
        if let Some(expected) = &mut self.expected {
            expected.step(direction);
        }
        direction
    }

    fn plan_anew(&mut self, sight: &Sight) {
        let streets = Streets::new(&sight.field);
        let special = sight.special.and_then(|_| plan_a_meal(&streets, sight, Ground::Special));
        let meal = special.or_else(|| plan_a_meal(&streets, sight, Ground::Food));
        self.hunger = if meal.is_some() { 0 } else { self.hunger + 1 };
        self.plan = meal.unwrap_or_else(|| [careful_step(&streets, sight, self.hunger > sight.room)].into());
        self.expected = Some(sight.clone());
    }
}

/// A route along the streets to `food`, if the rules agree that it eats it and leaves the snake safe.
fn plan_a_meal(streets: &Streets, sight: &Sight, food: Ground) -> Option<VecDeque<Direction>> {
    let (mut plan, mut end, mut met) = (VecDeque::new(), sight.clone(), Ground::Free);
    for next in Planner::new(streets, sight, food).route(DETOURS)? {
        let direction = streets.direction(spot(&end.field, end.head()), next)?;
        plan.push_back(direction);
        met = end.step(direction).met;
        if end.status.has_ended() {
            return (end.status == Status::Won).then_some(plan);
        }
    }
    // A snake on the streets does not give up their promise for a meal.
    let breaks_promise = streets.carry(&end) && !has_room_to_grow(streets, &end);
    (met == food && !breaks_promise && safety(streets, &end) == Outlook::Escapes).then_some(plan)
}

/// The streets' promise where it holds, and a search where it does not.
fn safety(streets: &Streets, sight: &Sight) -> Outlook {
    let is_clear = sight.status == Status::Playing && sight.droppings.is_empty();
    if is_clear && streets.carry(sight) && has_room_to_grow(streets, sight) {
        return Outlook::Escapes;
    }
    outlook(streets, sight, Budget::new(ESCAPE_WORK / sight.room as u64, &Cancel::default()))
}

/// In simple mode a cell of growth comes with the free cell that it needs. In the others it goes on after the meal, and
/// is safe only if nothing is cut off: then one round trip leads through the body and every free cell.
fn has_room_to_grow(streets: &Streets, sight: &Sight) -> bool {
    sight.mode == Mode::Simple || cut_off(streets, sight) == 0
}

/// The cells that the head cannot reach until the tail has passed them.
fn cut_off(streets: &Streets, sight: &Sight) -> usize {
    let mut field = Timetable::new(sight, 0);
    sight.droppings.iter().for_each(|dropping| field[spot(&sight.field, dropping.cell)] = 0);
    field.close_reachable(streets, spot(&sight.field, sight.head()));
    field.free_cells()
}

/// One step for when there is no plan: a safe one, along the streets if it can be, that cuts off the least and leads
/// towards food. A snake that is `starving` and still off the streets puts the food first.
fn careful_step(streets: &Streets, sight: &Sight, starving: bool) -> Direction {
    let head = spot(&sight.field, sight.head());
    let minds_streets = !starving || streets.carry(sight);
    let distances = distances_to_food(streets, sight);
    let merit = |&direction: &Direction| {
        let next = after(sight, direction);
        let (to, lives) = (spot(&next.field, next.head()), next.status != Status::Lost);
        let tidiness = (lives && minds_streets).then(|| (streets.leads(head, to), Reverse(cut_off(streets, &next))));
        (safety(streets, &next), lives, tidiness, Reverse(distances[usize::from(to)]))
    };
    choices(sight).max_by_key(merit).unwrap_or(sight.heading)
}

/// For each spot, the steps from it to the nearest food, round everything that is in the way now.
fn distances_to_food(streets: &Streets, sight: &Sight) -> Vec<u16> {
    let obstacles = Timetable::new(sight, 0);
    let mut distances = vec![NEVER; streets.spots()];
    let mut queue: VecDeque<_> = sight.field.holding(Ground::Food).map(|food| (spot(&sight.field, food), 0)).collect();
    while let Some((at, distance)) = queue.pop_front() {
        if obstacles[at] == 0 && distances[usize::from(at)] == NEVER {
            distances[usize::from(at)] = distance;
            queue.extend(streets.neighbours(at).map(|side| (side, distance + 1)));
        }
    }
    distances
}

#[cfg(test)]
mod tests;
