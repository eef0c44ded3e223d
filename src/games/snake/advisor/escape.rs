//! Whether a snake can still get out of where it is, by any way at all and not only along the streets.
//!
//! A snake is out once its head reaches a cell that its tail has left: from there it can follow its own trail.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::streets::{Spot, Streets, spot};
use super::timetable::{NEVER, Timetable};
use crate::console::{Budget, Direction, Status};
use crate::games::snake::rules::arcade::STEPS_PER_DROPPING;
use crate::games::snake::rules::sight::CLASSIC_STEPS_PER_GIFT;
use crate::games::snake::rules::{Cell, Ground, Mode, Sight};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outlook {
    Doomed,
    /// The search ran out of work, or was cancelled.
    Unknown,
    Escapes,
}

/// The directions that do not reverse the heading.
pub fn choices(sight: &Sight) -> impl Iterator<Item = Direction> + use<> {
    let back = sight.heading.opposite();
    Direction::ALL.into_iter().filter(move |&direction| direction != back)
}

pub fn after(sight: &Sight, direction: Direction) -> Sight {
    let mut next = sight.clone();
    next.step(direction);
    next
}

/// The free cells that the head can reach as the body lies.
pub fn room(sight: &Sight) -> Vec<Cell> {
    flood(sight, sight.head()).split_off(1)
}

/// `start`, and the free cells that can be reached from it.
fn flood(sight: &Sight, start: Cell) -> Vec<Cell> {
    let (mut field, mut cells, mut next) = (sight.field.clone(), vec![start], 0);
    field.set(start, Ground::Wall);
    while let Some(&from) = cells.get(next) {
        for side in Direction::ALL.map(|direction| sight.field.beside(from, direction)) {
            if !field.at(side).is_fatal() {
                field.set(side, Ground::Wall);
                cells.push(side);
            }
        }
        next += 1;
    }
    cells
}

/// The cell that this way enters, and the free ones that can be reached from it. The tail counts as it lies, since that
/// is what the player sees.
pub fn pocket(sight: &Sight, way: Direction) -> Vec<Cell> {
    let next = after(sight, way);
    if next.status == Status::Lost { vec![next.head()] } else { flood(sight, next.head()) }
}

/// Whether the head can go straight to its trail, with no need to stall.
pub fn reaches_trail(streets: &Streets, sight: &Sight) -> bool {
    sight.status == Status::Playing && trail(streets, sight, |_, _, _| {}).is_some()
}

/// Whether the snake is out with no need of a plan: it has room for twice its length, and can reach its trail.
pub fn is_in_the_open(streets: &Streets, sight: &Sight) -> bool {
    let needed = 2 * (sight.body.len() + sight.eating as usize);
    reaches_trail(streets, sight) && room(sight).len() >= needed
}

/// Each position looked at is one unit of work.
pub fn outlook(streets: &Streets, sight: &Sight, budget: Budget) -> Outlook {
    stall(streets, sight, budget).err().unwrap_or(Outlook::Escapes)
}

/// The steps that take the head to its trail, or fill the field.
pub fn way_out(streets: &Streets, sight: &Sight, budget: Budget) -> Option<Vec<Direction>> {
    let (mut steps, end) = stall(streets, sight, budget).ok()?;
    let (head, stalled) = (spot(&end.field, end.head()), steps.len());
    let mut entered_by = vec![None; streets.spots() + 1];
    let mut at = trail(streets, &end, |from, direction, to| entered_by[usize::from(to)] = Some((from, direction)));
    while let Some((from, direction)) = at.and_then(|at| entered_by[usize::from(at)]) {
        steps.insert(stalled, direction);
        at = Some(from).filter(|&from| from != head);
    }
    steps.truncate(if end.status == Status::Playing { usize::MAX } else { stalled });
    Some(steps)
}

/// Searches depth first for a way to stall until the trail can be reached. Gives its steps and where they lead.
fn stall(streets: &Streets, sight: &Sight, mut budget: Budget) -> Result<(Vec<Direction>, Sight), Outlook> {
    let (mut pending, mut steps, start) = (vec![sight.clone()], Vec::new(), sight.steps);
    while let Some(sight) = pending.pop() {
        if let Some(earlier) = (sight.steps - start).checked_sub(1) {
            steps.truncate(earlier as usize);
            steps.push(sight.heading);
        }
        match sight.status {
            Status::Playing if budget.check().is_err() => return Err(Outlook::Unknown),
            Status::Playing => budget.count(1),
            Status::Lost => continue,
            Status::Won | Status::Over => return Ok((steps, sight)),
        }
        if trail(streets, &sight, |_, _, _| {}).is_some() {
            return Ok((steps, sight));
        }
        if !is_shut_in(streets, &sight) {
            // Keeping to the walls wastes the least room, so those steps go on top.
            let mut next: Vec<Sight> = choices(&sight).map(|direction| after(&sight, direction)).collect();
            next.sort_by_key(|next| std::cmp::Reverse(free_sides(next)));
            pending.append(&mut next);
        }
    }
    Err(Outlook::Doomed)
}

fn free_sides(sight: &Sight) -> usize {
    choices(sight).filter(|&direction| !sight.field.at(sight.field.beside(sight.head(), direction)).is_fatal()).count()
}

/// The nearest cell of the body to which a shortest way leads no sooner than the tail leaves it. A trail that droppings
/// will block is no way out by itself, so then there must also be room for the whole snake twice over.
/// `enter` is told of each step that the search takes.
fn trail(streets: &Streets, sight: &Sight, mut enter: impl FnMut(Spot, Direction, Spot)) -> Option<Spot> {
    let gifts =
        if sight.mode == Mode::Classic { 2 + sight.body.len() / (CLASSIC_STEPS_PER_GIFT as usize - 1) } else { 0 };
    let mut opens = Timetable::new(sight, sight.eating as u16 + gifts as u16);
    let leaves_droppings = !sight.droppings.is_empty();
    let room_needed = if leaves_droppings { (2 * sight.body.len()).min(sight.room / 2) } else { 0 };
    let (mut room, mut met_trail) = (0, None);
    let mut queue = VecDeque::from([(spot(&sight.field, sight.head()), 1)]);
    while let Some((from, step)) = queue.pop_front() {
        for (direction, side) in Direction::ALL.into_iter().zip(streets.neighbours(from)) {
            if opens[side] > step || step == 1 && direction == sight.heading.opposite() {
                continue;
            }
            let left_on = sight.steps + u32::from(std::mem::replace(&mut opens[side], NEVER));
            match sight.field.ground()[usize::from(side)] {
                Ground::Snake if leaves_droppings && left_on.is_multiple_of(STEPS_PER_DROPPING) => continue,
                Ground::Snake => met_trail = met_trail.or(Some(side)),
                // Eating would hold the tail back. The caller's search does try it.
                Ground::Food => continue,
                _ => {}
            }
            enter(from, direction, side);
            room += 1;
            if met_trail.is_some() && room >= room_needed {
                return met_trail;
            }
            queue.push_back((side, step + 1));
        }
    }
    None
}

/// Whether the room around the head would be used up before any of its walls opens.
pub fn is_shut_in(streets: &Streets, sight: &Sight) -> bool {
    let mut opens = Timetable::new(sight, sight.eating as u16);
    let mut pending = vec![spot(&sight.field, sight.head())];
    let (mut room, mut first_opening) = (0, NEVER);
    while let Some(from) = pending.pop() {
        for side in streets.neighbours(from) {
            match std::mem::replace(&mut opens[side], NEVER) {
                0 => {
                    room += 1;
                    pending.push(side);
                }
                opening => first_opening = first_opening.min(opening),
            }
        }
    }
    let could_fill_the_field = sight.body.len() + usize::from(room) == sight.room;
    first_opening > room + 1 && !could_fill_the_field
}
