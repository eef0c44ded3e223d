//! A maze's options, its turn queue and its pace. `world` has the step itself.

pub mod board;
mod generate;
mod layout;
mod rival;
pub mod world;

use std::collections::VecDeque;

use board::Tile;
use layout::Layout;
use serde::{Deserialize, Serialize};
use serde_json::json;
use world::{Crawler, Ending, Step, USUAL_PACE, World};

use crate::console::{BadOption, Digest, Direction, Drawing, FormatError, Options, Outcome, Refusal, Rules, Status};
use crate::games::snake::rules::{Cell, Turn, refuse_others, would_queue};

/// The values of the option `look`, which changes no rule.
pub const LOOKS: &[&str] = &["garden", "desert", "castle", "snow", "cave"];
const APPLE_SCORE: u32 = 100;
const STAR_SCORE: u32 = 500;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Maze {
    pub world: World,
    /// Its place in [`LOOKS`].
    pub look: usize,
    /// Those that lay there at the start.
    pub all_stars: u32,
    queue: VecDeque<Direction>,
    usual_period: u32,
    frames_to_step: u32,
    /// The option `layout`, if it was given.
    drawing: Option<String>,
    seed: u64,
}

impl Maze {
    pub fn has_queued_turn(&self) -> bool {
        !self.queue.is_empty()
    }

    /// The turn that is taken as soon as the ground allows.
    pub(in crate::games::snake) fn next_turn(&self) -> Option<Direction> {
        self.queue.front().copied()
    }

    /// Whether a turn given now would be kept.
    pub(in crate::games::snake) fn would_queue(&self, way: Direction) -> bool {
        would_queue(&self.queue, self.world.snake.heading, way)
    }

    /// The way that it will go once its queued turns are taken, unless the ground has its say.
    pub(in crate::games::snake) fn last_heading(&self) -> Direction {
        self.queue.back().copied().unwrap_or(self.world.snake.heading)
    }

    pub fn frames_to_step(&self) -> u32 {
        self.frames_to_step
    }

    /// The frames that a step takes on this ground.
    pub fn period(&self) -> u32 {
        (self.usual_period * self.world.pace()).div_ceil(USUAL_PACE)
    }

    /// A queued turn waits while the ground steers.
    pub(in crate::games::snake) fn step(&mut self) -> Step {
        let turn = if self.world.forced_way().is_some() { None } else { self.queue.pop_front() };
        let step = self.world.step(turn);
        self.frames_to_step = self.period();
        step
    }

    fn score(&self) -> u32 {
        APPLE_SCORE * self.world.apples + STAR_SCORE * self.world.stars
    }
}

impl Rules for Maze {
    type Move = Turn;
    /// None for a turn that was queued or dropped.
    type Event = Option<Step>;

    fn new(options: &Options, seed: u64) -> Result<Self, BadOption> {
        refuse_others(options, &["start"], "maze")?;
        let layout = options.parsed::<Layout>("layout")?.unwrap_or_else(|| generate::layout(seed));
        let period = options.number("period", 1..=60, 10)?;
        Ok(Self {
            all_stars: layout.board.holding(Tile::Star).count() as u32,
            world: World::new(layout, options.number("growth", 0..=9, 2)?),
            look: options.choice("look", LOOKS)?,
            queue: VecDeque::new(),
            usual_period: period,
            frames_to_step: period,
            drawing: options.get("layout").map(str::to_ascii_lowercase),
            seed,
        })
    }

    fn options(&self) -> Options {
        let mut options = Options::of(&[("mode", "maze"), ("look", LOOKS[self.look])])
            .with("growth", self.world.growth)
            .with("period", self.usual_period);
        if let Some(drawing) = &self.drawing {
            options.set("layout", drawing);
        }
        options
    }

    fn play(&mut self, &Turn(way): &Turn) -> Result<Option<Step>, Refusal> {
        if self.status().has_ended() {
            return Err(Refusal::ENDED);
        }
        if self.would_queue(way) {
            self.queue.push_back(way);
        }
        Ok(None)
    }

    fn tick(&mut self) -> Option<Option<Step>> {
        if self.status().has_ended() {
            return None;
        }
        self.frames_to_step -= 1;
        if self.frames_to_step == 0 { Some(Some(self.step())) } else { None }
    }

    fn status(&self) -> Status {
        match self.world.ending {
            None => Status::Playing,
            Some(Ending::Won) => Status::Won,
            Some(_) => Status::Lost,
        }
    }

    fn outcome(&self) -> Outcome {
        let world = &self.world;
        Outcome {
            won: self.status() == Status::Won,
            score: Some(self.score().cast_signed()),
            tally: [world.apples, world.apples_left],
            moves: world.turns,
            steps: Some(world.steps),
            prizes: world.stars,
            bumps: world.bumps,
            board: Some(match &self.drawing {
                Some(drawing) => Digest::of(drawing.bytes()),
                // Knowing what a seed does in the other modes is no help here.
                None => Digest::of(self.seed.to_le_bytes()),
            }),
            is_set: self.drawing.is_some(),
            ..Outcome::default()
        }
    }

    fn digest(&self, digest: &mut Digest) {
        let world = &self.world;
        digest.bytes([self.status() as u8, self.queue.len() as u8]);
        digest.bytes(self.queue.iter().map(|&way| way as u8));
        for number in [world.steps, world.eating, world.keys, world.apples, world.stars, world.turns, world.bumps] {
            digest.number(number);
        }
        for crawler in [&world.snake].into_iter().chain(&world.rivals) {
            digest.byte(crawler.heading as u8);
            digest.number(crawler.body.len() as u32);
            digest.bytes(crawler.body.iter().flat_map(|cell| [cell.x, cell.y]).map(i8::cast_unsigned));
        }
        digest.bytes(world.board.tiles.iter().map(|tile| tile.sign() as u8));
    }

    fn state(&self) -> serde_json::Value {
        let World { board, snake, rivals, stars, keys, .. } = &self.world;
        let place = |cell: Cell| [cell.x, cell.y];
        let body = |crawler: &Crawler| crawler.body.iter().copied().map(place).collect::<Vec<_>>();
        json!({
            "score": self.score(),
            "body": body(snake),
            "food": board.holding(Tile::Apple).map(place).collect::<Vec<_>>(),
            "stars": stars,
            "keys": keys,
            "rivals": rivals.iter().map(body).collect::<Vec<_>>(),
            "maze": board.grid.rows(|index| board.tiles[index].sign()),
        })
    }
}

/// A stage's board.
pub fn read_drawing(rows: &[&str]) -> Result<Drawing, FormatError> {
    Layout::read(rows)?;
    Ok(Drawing { options: Options::of(&[("mode", "maze"), ("layout", &rows.join("/"))]), ..Drawing::default() })
}
