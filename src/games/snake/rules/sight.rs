//! The state of a Snake game that shows on the screen, and how a step changes it.
//!
//! It holds no random generator, so whoever is given a `Sight` cannot know where food will fall.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Cell, Field, Ground, Mode, arcade};
use crate::console::{Direction, Status};

const FOOD_SCORE: u32 = 100;
/// Classic mode gives points, a food and a cell of length this often.
pub const CLASSIC_STEPS_PER_GIFT: u32 = 25;
const CLASSIC_GIFT_SCORE: u32 = 10;
pub const CLASSIC_GROWTH: u32 = 5;

/// A special food or a dropping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Perishable {
    pub cell: Cell,
    /// It is still there during the step of this number, and gone after it.
    pub last_step: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sight {
    pub mode: Mode,
    pub field: Field,
    /// Head first.
    pub body: VecDeque<Cell>,
    pub heading: Direction,
    pub score: u32,
    /// The steps taken so far.
    pub steps: u32,
    /// The steps on which the snake has still to grow from what it ate.
    pub eating: u32,
    pub special: Option<Perishable>,
    /// The oldest first.
    pub droppings: VecDeque<Perishable>,
    pub status: Status,
    /// The cells that are not wall: a snake this long has won.
    pub room: usize,
}

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// What the head ran into.
    pub met: Ground,
    /// The cell that the tail left, unless the snake grew.
    pub vacated: Option<Cell>,
}

impl Sight {
    pub(super) fn new(mode: Mode, mut field: Field, body: &[Cell], heading: Direction) -> Self {
        let room = field.holding(Ground::Free).count();
        for &cell in body {
            field.set(cell, Ground::Snake);
        }
        Self {
            mode,
            field,
            body: body.iter().copied().collect(),
            heading,
            score: 0,
            steps: 0,
            eating: 0,
            special: None,
            droppings: VecDeque::new(),
            status: Status::Playing,
            room,
        }
    }

    pub fn head(&self) -> Cell {
        self.body[0]
    }

    /// The cells that these steps take the head to.
    pub fn route(&self, steps: &[Direction]) -> Vec<Cell> {
        let mut head = self.head();
        steps
            .iter()
            .map(|&way| {
                head = self.field.beside(head, way);
                head
            })
            .collect()
    }

    /// Whether the next step is one of classic mode's gifts.
    pub fn gift_is_due(&self) -> bool {
        self.mode == Mode::Classic && (self.steps + 1).is_multiple_of(CLASSIC_STEPS_PER_GIFT)
    }

    /// Takes a step, which must not reverse the heading. Does all that the rules say except place food.
    pub fn step(&mut self, heading: Direction) -> Step {
        let head = self.field.beside(self.head(), heading);
        let gift = self.gift_is_due();
        let grows = gift || self.eating > 0 || (self.mode == Mode::Simple && self.field.at(head) == Ground::Food);
        self.heading = heading;
        self.steps += 1;
        self.eating = self.eating.saturating_sub(1);
        self.score += if gift { CLASSIC_GIFT_SCORE } else { 0 };

        let vacated = if grows { None } else { self.body.pop_back() };
        if let Some(tail) = vacated {
            self.field.set(tail, Ground::Free);
        }
        let met = self.field.at(head);
        self.body.push_front(head);
        if met.is_fatal() {
            self.status = Status::Lost;
            return Step { met, vacated };
        }
        self.field.set(head, Ground::Snake);
        self.swallow(met);
        if self.mode == Mode::Arcade {
            self.age_perishables(vacated);
        }
        if self.body.len() == self.room {
            self.status = Status::Won;
        }
        Step { met, vacated }
    }

    fn swallow(&mut self, met: Ground) {
        if met == Ground::Special {
            self.score += arcade::SPECIAL_SCORE;
            self.special = None;
        } else if met == Ground::Food {
            self.score += FOOD_SCORE;
            match self.mode {
                Mode::Classic => self.eating = CLASSIC_GROWTH,
                Mode::Arcade => self.eating += arcade::GROWTH,
                Mode::Simple => {}
            }
        }
    }

    fn age_perishables(&mut self, vacated: Option<Cell>) {
        let now = self.steps;
        let special = self.special.take_if(|special| special.last_step <= now);
        let dropping = self.droppings.pop_front_if(|dropping| dropping.last_step <= now);
        for gone in special.into_iter().chain(dropping) {
            self.field.set(gone.cell, Ground::Free);
        }
        // A long snake leaves none, or the field could never be filled.
        let is_due = now.is_multiple_of(arcade::STEPS_PER_DROPPING) && self.body.len() * 4 <= self.room;
        if let Some(cell) = vacated.filter(|&cell| is_due && self.field.at(cell) == Ground::Free) {
            self.field.set(cell, Ground::Dropping);
            self.droppings.push_back(Perishable { cell, last_step: now + arcade::DROPPING_STEPS });
        }
    }
}
