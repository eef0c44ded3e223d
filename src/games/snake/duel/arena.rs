//! One round of a duel: two snakes that step at the same time. Tapes depend on every number here.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::console::{Direction, Rng};
use crate::games::snake::rules::{Cell, Field, Ground, Step};

pub const WIDTH: usize = 30;
pub const HEIGHT: usize = 16;
/// Green, head first, heading right. Orange is the same, turned half round the middle of the field.
const START: [Cell; 4] = [Cell { x: 5, y: 3 }, Cell { x: 4, y: 3 }, Cell { x: 3, y: 3 }, Cell { x: 2, y: 3 }];
/// Cells gained for each apple.
const GROWTH: u32 = 3;
/// After so many steps the tails stay where they are, so the field fills and the round ends.
pub const FREE_STEPS: u32 = 300;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Duellist {
    /// Head first.
    pub body: VecDeque<Cell>,
    pub heading: Direction,
    /// The steps on which it has still to grow.
    pub eating: u32,
    pub has_crashed: bool,
}

impl Duellist {
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    /// The three ways that it can go.
    pub fn choices(&self) -> impl Iterator<Item = Direction> + use<> {
        let back = self.heading.opposite();
        Direction::ALL.into_iter().filter(move |&way| way != back)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By the snake in this seat.
    Won(usize),
    Drawn,
}

/// All that is on the screen, and no more: neither the turns that are queued nor where apples will fall.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arena {
    pub field: Field,
    /// By seat: green and orange.
    pub snakes: [Duellist; 2],
    pub steps: u32,
}

fn opposite(cell: Cell) -> Cell {
    Cell { x: WIDTH as i8 - 1 - cell.x, y: HEIGHT as i8 - 1 - cell.y }
}

impl Arena {
    pub fn new(rng: &mut Rng) -> Self {
        // Each starts on the side where its keys lie.
        let snakes = [(START.map(opposite), Direction::Left), (START, Direction::Right)]
            .map(|(body, heading)| Duellist { body: body.into(), heading, eating: 0, has_crashed: false });
        let mut field = Field::new(WIDTH, HEIGHT, false);
        for &cell in snakes.iter().flat_map(|snake| &snake.body) {
            field.set(cell, Ground::Snake);
        }
        let mut arena = Self { field, snakes, steps: 0 };
        arena.restock(rng);
        arena
    }

    /// Apples fall in pairs that lie opposite each other, so that neither seat is favoured.
    pub fn restock(&mut self, rng: &mut Rng) {
        if self.field.holding(Ground::Food).count() >= 2 {
            return;
        }
        let has_room = |&cell: &Cell| cell.y < HEIGHT as i8 / 2 && self.field.at(opposite(cell)) == Ground::Free;
        let places: Vec<Cell> = self.field.holding(Ground::Free).filter(has_room).collect();
        if !places.is_empty() {
            let cell = places[rng.below(places.len())];
            for cell in [cell, opposite(cell)] {
                self.field.set(cell, Ground::Food);
            }
        }
    }

    /// Both tails leave before either head arrives.
    pub fn step(&mut self, ways: [Direction; 2]) -> [Step; 2] {
        self.steps += 1;
        let heads = [0, 1].map(|seat| self.field.beside(self.snakes[seat].head(), ways[seat]));
        let vacated = self.snakes.each_mut().map(|snake| {
            let grows = snake.eating > 0 || self.steps > FREE_STEPS;
            snake.eating = snake.eating.saturating_sub(1);
            if grows { None } else { snake.body.pop_back() }
        });
        for cell in vacated.into_iter().flatten() {
            self.field.set(cell, Ground::Free);
        }
        [0, 1].map(|seat| {
            let (snake, head) = (&mut self.snakes[seat], heads[seat]);
            let met = if heads[0] == heads[1] { Ground::Snake } else { self.field.at(head) };
            (snake.heading, snake.has_crashed) = (ways[seat], met.is_fatal());
            snake.body.push_front(head);
            snake.eating += if met == Ground::Food { GROWTH } else { 0 };
            self.field.set(head, Ground::Snake);
            Step { met, vacated: vacated[seat] }
        })
    }

    /// If both crash on one step, the longer wins.
    pub fn ending(&self) -> Option<Ending> {
        let [green, orange] = self.snakes.each_ref().map(|snake| (!snake.has_crashed, snake.body.len()));
        let ending = if green == orange { Ending::Drawn } else { Ending::Won(usize::from(orange > green)) };
        self.snakes.iter().any(|snake| snake.has_crashed).then_some(ending)
    }
}
