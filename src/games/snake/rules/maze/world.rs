//! A maze in play, and how a step changes it. Nothing in it is hidden, and nothing is left to chance.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::board::{Board, Tile};
use super::layout::Layout;
use super::rival;
use crate::console::Direction;
use crate::games::snake::rules::Cell;

/// Spikes are up for so many steps, and then down for as many.
pub const SPIKE_STEPS: u32 = 8;
/// Rivals move on one step in so many.
pub const STEPS_PER_RIVAL_MOVE: u32 = 2;
/// How long a step from bare floor takes, in the unit of [`World::pace`].
pub const USUAL_PACE: u32 = 6;

/// The player's snake, or a rival.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crawler {
    /// Head first.
    pub body: VecDeque<Cell>,
    pub heading: Direction,
    /// Whether it moved when it last could have, and the cell that its tail left then.
    pub has_moved: bool,
    pub vacated: Option<Cell>,
}

impl Crawler {
    pub fn new(body: VecDeque<Cell>, heading: Direction) -> Self {
        Self { body, heading, has_moved: false, vacated: None }
    }

    pub fn head(&self) -> Cell {
        self.body[0]
    }

    /// Straight on, to its right and to its left.
    pub fn ways(&self) -> [Direction; 3] {
        let right = [Direction::Right, Direction::Left, Direction::Up, Direction::Down][self.heading as usize];
        [self.heading, right, right.opposite()]
    }

    pub(super) fn crawl(&mut self, heading: Direction, head: Cell, grows: bool) {
        self.vacated = if grows { None } else { self.body.pop_back() };
        self.body.push_front(head);
        (self.heading, self.has_moved) = (heading, true);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Wall,
    Water,
    Spikes,
    Body,
    Rival,
    /// All three ways are barred.
    Stuck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The head entered a cell that held this.
    Entered(Tile),
    /// The snake has just been stopped.
    Bumped,
    Waited,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct World {
    pub board: Board,
    pub snake: Crawler,
    pub rivals: Vec<Crawler>,
    /// The cells gained for an apple, and those that are still owed.
    pub growth: u32,
    pub eating: u32,
    /// Those that it carries.
    pub keys: u32,
    pub apples: u32,
    pub apples_left: u32,
    pub stars: u32,
    /// With those on which the snake stood still.
    pub steps: u32,
    pub turns: u32,
    pub bumps: u32,
    pub is_stopped: bool,
    pub ending: Option<Ending>,
}

impl World {
    pub fn new(Layout { board, snake, rivals }: Layout, growth: u32) -> Self {
        Self {
            apples_left: board.holding(Tile::Apple).count() as u32,
            board,
            snake,
            rivals,
            growth,
            eating: 0,
            keys: 0,
            apples: 0,
            stars: 0,
            steps: 0,
            turns: 0,
            bumps: 0,
            is_stopped: false,
            ending: None,
        }
    }

    /// How long the next step takes.
    pub fn pace(&self) -> u32 {
        match self.board.at(self.snake.head()) {
            Tile::Mud => 2 * USUAL_PACE,
            Tile::Ice => USUAL_PACE * 2 / 3,
            _ => USUAL_PACE,
        }
    }

    pub fn ahead(&self, way: Direction) -> Tile {
        self.board.at(self.board.beside(self.snake.head(), way))
    }

    /// Whether something stops the snake that way, without harm.
    pub fn is_barred(&self, way: Direction) -> bool {
        match self.ahead(way) {
            Tile::Hedge => true,
            Tile::Door => self.keys == 0,
            Tile::Arrow(pointing) => pointing == way.opposite(),
            _ => false,
        }
    }

    /// The way that ice or an arrow sends the snake, unless it is free to turn.
    pub fn forced_way(&self) -> Option<Direction> {
        let way = match self.board.at(self.snake.head()) {
            Tile::Ice => self.snake.heading,
            Tile::Arrow(way) => way,
            _ => return None,
        };
        Some(way).filter(|&way| !self.is_barred(way))
    }

    /// The steps until these spikes are up: none while they are.
    pub fn steps_to_spikes(&self, is_late: bool) -> u32 {
        let phase = (self.steps + u32::from(is_late) * SPIKE_STEPS) % (2 * SPIKE_STEPS);
        if phase < SPIKE_STEPS { 0 } else { 2 * SPIKE_STEPS - phase }
    }

    /// A turn that cannot be taken is lost.
    pub fn step(&mut self, turn: Option<Direction>) -> Step {
        let heading = self.snake.heading;
        let turn = turn.filter(|&way| way != heading && way != heading.opposite() && !self.is_barred(way));
        let forced = self.forced_way();
        let way = forced.or(turn).unwrap_or(heading);
        self.turns += u32::from(forced.is_none() && turn.is_some());
        let (was_stopped, were_up) = (self.is_stopped, [false, true].map(|is_late| self.steps_to_spikes(is_late) == 0));
        self.steps += 1;
        self.is_stopped = self.is_barred(way);
        let step = if self.is_stopped {
            self.snake.has_moved = false;
            self.bumps += u32::from(!was_stopped);
            if was_stopped { Step::Waited } else { Step::Bumped }
        } else {
            Step::Entered(self.advance(way, were_up))
        };
        if self.ending.is_none() && self.snake.ways().into_iter().all(|way| self.is_barred(way)) {
            self.ending = Some(Ending::Stuck);
        }
        if self.ending.is_none() && self.steps.is_multiple_of(STEPS_PER_RIVAL_MOVE) {
            rival::move_all(self);
        }
        step
    }

    /// `were_up` is how both kinds of spikes stood before this step. Those that are just rising or falling do no harm.
    fn advance(&mut self, way: Direction, were_up: [bool; 2]) -> Tile {
        let entered = self.board.beside(self.snake.head(), way);
        let head = self.board.landing(entered);
        self.snake.crawl(way, head, self.eating > 0);
        self.eating = self.eating.saturating_sub(1);
        if let Some(tail) = self.snake.vacated.filter(|&tail| self.board.at(tail) == Tile::Bridge) {
            self.board.set(tail, Tile::Water);
        }
        let met = self.board.at(head);
        self.ending = match met {
            _ if self.snake.body.iter().skip(1).any(|&cell| cell == head || cell == entered) => Some(Ending::Body),
            _ if self.rivals.iter().any(|rival| rival.body.contains(&head)) => Some(Ending::Rival),
            Tile::Wall => Some(Ending::Wall),
            Tile::Water => Some(Ending::Water),
            Tile::Spikes(is_late) if were_up[usize::from(is_late)] && self.steps_to_spikes(is_late) == 0 => {
                Some(Ending::Spikes)
            }
            _ => self.take(head).then_some(Ending::Won),
        };
        met
    }

    /// Takes what lies in the cell, and tells whether that wins.
    fn take(&mut self, cell: Cell) -> bool {
        let tile = self.board.at(cell);
        match tile {
            Tile::Apple => {
                (self.apples, self.apples_left) = (self.apples + 1, self.apples_left - 1);
                self.eating += self.growth;
            }
            Tile::Star => self.stars += 1,
            Tile::Key => self.keys += 1,
            Tile::Door => self.keys -= 1,
            _ => return tile == Tile::Exit && self.apples_left == 0,
        }
        self.board.set(cell, Tile::Floor);
        self.apples_left == 0 && !self.board.tiles.contains(&Tile::Exit)
    }
}
