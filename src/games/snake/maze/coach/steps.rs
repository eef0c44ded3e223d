//! A maze's tape as the steps at which the snake was free to turn, each with the key that chose it.

use std::collections::VecDeque;

use super::escape::{Judgement, after, choices, has_crashed, has_spikes};
use crate::console::{Direction, Finding, FindingKind, Marks, Replay, Rules};
use crate::games::snake::maze::planner::Plan;
use crate::games::snake::maze::scenery::Scenery;
use crate::games::snake::rules::Turn;
use crate::games::snake::rules::maze::Maze;
use crate::games::snake::rules::maze::world::{Ending, World};
use crate::text::Text;

/// A line is shown until the snake has moved by so many cells, and is free to turn.
const LINE_CELLS: usize = 8;
const LONGEST_LINE: usize = 48;

#[derive(Clone)]
pub struct Taken {
    pub world: World,
    /// The turn that was due, even if a hedge took it.
    pub key: Option<Direction>,
    pub way: Direction,
    /// The frame of the step itself.
    pub frame: u32,
    /// The frame of the key, or else of the step, and the game before that frame. Ice or another turn may lie between.
    pub chosen: u32,
    pub shown: Maze,
    /// A key that came first on that frame.
    joined: Option<Direction>,
    /// Whether another key was waiting behind its own.
    pub is_double: bool,
}

/// Gives `keep` each such step, and returns the game as it ends.
pub fn each_step(replay: &Replay<Maze>, mut keep: impl FnMut(Taken)) -> Maze {
    let mut queue = VecDeque::<(u32, Maze, Option<Direction>, Direction)>::new();
    replay.walk(|frame, game, turn| match turn {
        Some(&Turn(key)) if game.would_queue(key) => {
            let earlier = queue.back().filter(|(pressed, ..)| *pressed == frame);
            let shown = earlier.map_or(game, |(_, shown, ..)| shown).clone();
            queue.push_back((frame, shown, earlier.map(|&(.., first)| first), key));
        }
        None if game.frames_to_step() == 1 && game.world.ending.is_none() && game.world.forced_way().is_none() => {
            let (world, key) = (game.world.clone(), queue.front().map(|&(.., key)| key));
            let way = key.filter(|&key| choices(&world).any(|way| way == key)).unwrap_or(world.snake.heading);
            let (chosen, shown, joined) = match queue.pop_front() {
                Some((pressed, shown, joined, _)) => (pressed, shown, joined),
                None => (frame, game.clone(), None),
            };
            keep(Taken { world, key, way, frame, chosen, shown, joined, is_double: !queue.is_empty() });
        }
        _ => {}
    })
}

impl Taken {
    /// The first step that is still open in `shown`, which is the game before `frame`.
    pub fn next_in(shown: Maze, frame: u32) -> Option<Self> {
        let mut game = shown.clone();
        for _ in 0..LONGEST_LINE {
            if game.world.ending.is_none() && !game.has_queued_turn() && game.world.forced_way().is_none() {
                let (way, world) = (game.world.snake.heading, game.world);
                return Some(Self {
                    world,
                    key: None,
                    way,
                    frame,
                    chosen: frame,
                    shown,
                    joined: None,
                    is_double: false,
                });
            } else if game.world.ending.is_none() {
                game.step();
            }
        }
        None
    }

    pub fn heading(&self) -> Direction {
        self.world.snake.heading
    }

    /// Whether the picture shows the very position of this step.
    pub fn is_shown(&self) -> bool {
        self.shown.world.steps == self.world.steps
    }

    /// A key for each step from the position that is shown, and the cells that they lead through.
    fn line(&self, plan: &Plan) -> (Vec<Direction>, Vec<usize>) {
        let (mut game, mut keys, mut lit, mut joined) = (self.shown.clone(), Vec::new(), Vec::new(), self.joined);
        let (mut plan, mut cells) = (plan.iter(), 0);
        while game.world.ending.is_none() {
            let is_free = game.world.forced_way().is_none();
            let turn = if game.world.steps < self.world.steps {
                joined.take()
            } else if let Some(&turn) =
                plan.next().filter(|_| cells < LINE_CELLS || !is_free && keys.len() < LONGEST_LINE)
            {
                turn
            } else {
                break;
            };
            // The key of the way that the snake will face anyway does nothing.
            let key = turn.unwrap_or(game.last_heading());
            _ = game.play(&Turn(key));
            game.step();
            keys.push(key);
            if !game.world.is_stopped {
                cells += usize::from(game.world.steps > self.world.steps);
                lit.push(game.world.board.index(game.world.snake.head()));
            }
        }
        (keys, lit)
    }

    /// Whether a still picture shows all that the answer depends on. It hides the dark, and the beat of what moves.
    fn can_be_drilled(&self, judgement: &Judgement) -> bool {
        let world = &self.world;
        let is_plain = !Scenery::of(self.shown.look).is_dark() && !has_spikes(world) && world.rivals.is_empty();
        let crashes_plainly = |next: World| has_crashed(&next) && next.ending != Some(Ending::Spikes);
        let is_clear = |way| is_plain || judgement.accepts(way) || crashes_plainly(after(world, way));
        self.is_shown() && judgement.is_certain() && choices(world).all(is_clear)
    }

    /// A finding with this way out, as it has to be played from the frame of the choice.
    pub fn advising(&self, plan: &Plan, judgement: &Judgement, kind: FindingKind, text: Text) -> Finding {
        let (keys, lit) = self.line(plan);
        let line: Vec<String> = keys.iter().map(Direction::to_string).collect();
        let answers = judgement.answers().filter(|_| self.can_be_drilled(judgement));
        let world = &self.shown.world;
        let is_over_body = world.snake.body.iter().any(|&cell| lit.contains(&world.board.index(cell)));
        let dots = if is_over_body { text!("snake-dots-over-body") } else { text!("snake-dots") };
        Finding {
            marks: Marks { lit, better: line.first().cloned(), ..Marks::default() },
            line,
            answers: answers.map(|way| way.to_string()).collect(),
            ..Finding::new(self.chosen, kind, Finding::extended(text, dots))
        }
    }
}
