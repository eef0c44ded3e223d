//! Whether a snake can still get out of where it is, by any way at all and not only along the streets.
//!
//! A snake is out once its head reaches a cell that its tail has left: from there it can follow its own trail.

use std::collections::VecDeque;

use super::streets::{Streets, spot};
use super::timetable::{NEVER, Timetable};
use crate::console::{Budget, Direction, Status};
use crate::games::snake::rules::arcade::STEPS_PER_DROPPING;
use crate::games::snake::rules::sight::CLASSIC_STEPS_PER_GIFT;
use crate::games::snake::rules::{Ground, Mode, Sight};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

/// Searches depth first for a way to stall until there is a way out. Each position looked at is one unit of work.
pub fn outlook(streets: &Streets, sight: &Sight, mut budget: Budget) -> Outlook {
    let mut pending = vec![sight.clone()];
    while let Some(sight) = pending.pop() {
        match sight.status {
            Status::Playing if budget.check().is_err() => return Outlook::Unknown,
            Status::Playing => budget.count(1),
            Status::Lost => continue,
            Status::Won | Status::Over => return Outlook::Escapes,
        }
        if reaches_trail(streets, &sight) {
            return Outlook::Escapes;
        }
        if !is_shut_in(streets, &sight) {
            // Keeping to the walls wastes the least room, so those steps go on top.
            let mut next: Vec<Sight> = choices(&sight).map(|direction| after(&sight, direction)).collect();
            next.sort_by_key(|next| std::cmp::Reverse(free_sides(next)));
            pending.append(&mut next);
        }
    }
    Outlook::Doomed
}

fn free_sides(sight: &Sight) -> usize {
    choices(sight).filter(|&direction| !sight.field.at(sight.field.beside(sight.head(), direction)).is_fatal()).count()
}

/// Whether a shortest way leads to a cell of the body no sooner than the tail leaves it. A trail that droppings will
/// block is no way out by itself, so then there must also be room for the whole snake twice over.
fn reaches_trail(streets: &Streets, sight: &Sight) -> bool {
    let gifts =
        if sight.mode == Mode::Classic { 2 + sight.body.len() / (CLASSIC_STEPS_PER_GIFT as usize - 1) } else { 0 };
    let mut opens = Timetable::new(sight, sight.eating as u16 + gifts as u16);
    let leaves_droppings = !sight.droppings.is_empty();
    let room_needed = if leaves_droppings { (2 * sight.body.len()).min(sight.room / 2) } else { 0 };
    let (mut room, mut met_trail) = (0, false);
    let mut queue = VecDeque::from([(spot(&sight.field, sight.head()), 1)]);
    while let Some((from, step)) = queue.pop_front() {
        for (direction, side) in Direction::ALL.into_iter().zip(streets.neighbours(from)) {
            if opens[side] > step || step == 1 && direction == sight.heading.opposite() {
                continue;
            }
            let left_on = sight.steps + u32::from(std::mem::replace(&mut opens[side], NEVER));
            match sight.field.ground()[usize::from(side)] {
                Ground::Snake if leaves_droppings && left_on.is_multiple_of(STEPS_PER_DROPPING) => continue,
                Ground::Snake => met_trail = true,
                // Eating would hold the tail back. The caller's search does try it.
                Ground::Food => continue,
                _ => {}
            }
            room += 1;
            if met_trail && room >= room_needed {
                return true;
            }
            queue.push_back((side, step + 1));
        }
    }
    false
}

/// Whether the room around the head would be used up before any of its walls opens.
fn is_shut_in(streets: &Streets, sight: &Sight) -> bool {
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
