//! When each cell can be entered. A snake's body is a wall that opens from the tail, one cell a step.

use std::ops::{Index, IndexMut};

use super::streets::{Spot, Streets, body_from_tail, spot};
use crate::games::snake::rules::{Ground, Sight};

/// A step that never comes.
pub const NEVER: u16 = u16::MAX;

/// For each spot, the first step from now on which the head may enter it: 0 if it is free already.
#[derive(Clone)]
pub struct Timetable(Vec<u16>);

impl Timetable {
    /// If the tail waits `delay` steps and then keeps moving.
    pub fn new(sight: &Sight, delay: u16) -> Self {
        let opening = |ground: &Ground| if *ground == Ground::Wall { NEVER } else { 0 };
        let mut opens = Self(sight.field.ground().iter().map(opening).chain([NEVER]).collect());
        for (step, segment) in (1..).zip(body_from_tail(sight)) {
            opens[segment] = delay.saturating_add(step);
        }
        for dropping in &sight.droppings {
            opens[spot(&sight.field, dropping.cell)] = (dropping.last_step - sight.steps + 1) as u16;
        }
        opens
    }

    pub fn free_cells(&self) -> usize {
        self.0.iter().filter(|&&opening| opening == 0).count()
    }

    /// The sides on which a free cell meets one that is not.
    pub fn border(&self, streets: &Streets) -> usize {
        let free = (0..).zip(&self.0).filter(|&(_, &opening)| opening == 0);
        free.map(|(cell, _)| streets.neighbours(cell).into_iter().filter(|&side| self[side] != 0).count()).sum()
    }

    /// Closes the cells that `head` can reach without waiting for the tail, so that only the cut-off ones stay free.
    pub fn close_reachable(&mut self, streets: &Streets, head: Spot) {
        self.flood(streets, head, |opening, _| opening == 0);
    }

    /// The sum of the steps from `head` to each free cell.
    pub fn total_distance(mut self, streets: &Streets, head: Spot) -> usize {
        self.flood(streets, head, |opening, step| opening <= step)
    }

    /// Spreads breadth first along the streets and closes what it enters. Gives the sum of the steps to free cells.
    fn flood(&mut self, streets: &Streets, head: Spot, may_enter: impl Fn(u16, u16) -> bool) -> usize {
        let mut queue = vec![(head, 0); streets.spots() + 1];
        let (mut read, mut written, mut total) = (0, 1, 0);
        while read < written {
            let (from, step) = (queue[read].0, queue[read].1 + 1);
            read += 1;
            for exit in streets.exits(from) {
                // The planner spends its time here. A branch would be guessed wrong half of the time, so every exit
                // is written to the queue, and the next one overwrites it if it was shut.
                let (opening, enters) = (self[exit], may_enter(self[exit], step));
                queue[written] = (exit, step);
                written += usize::from(enters);
                self[exit] = std::hint::select_unpredictable(enters, NEVER, opening);
                total += usize::from(opening == 0) * usize::from(step);
            }
        }
        total
    }
}

impl Index<Spot> for Timetable {
    type Output = u16;

    #[inline]
    fn index(&self, spot: Spot) -> &u16 {
        &self.0[usize::from(spot)]
    }
}

impl IndexMut<Spot> for Timetable {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut u16 {
        &mut self.0[usize::from(spot)]
    }
}
