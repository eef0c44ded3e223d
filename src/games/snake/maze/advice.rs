//! A maze's autopilot and its tip, which both follow the planner, and the way to its coach.

use std::collections::VecDeque;

use super::planner::{Plan, Wish, plan};
use super::{MazeView, coach};
use crate::console::{
    Advisor, Answer, Budget, Cancel, Direction, Drills, Due, Findings, Grade, Intent, Marks, Occasion, Question,
    Replay, Request, Scene,
};
use crate::games::snake::rules::Turn;
use crate::games::snake::rules::maze::Maze;
use crate::games::snake::rules::maze::board::Tile;
use crate::games::snake::rules::maze::world::{Ending, World};

/// For each try. It is about a second's worth.
const WORK: u64 = 30_000_000;
const TIP_STEPS: usize = 16;

#[derive(Default)]
pub struct Scout {
    plan: VecDeque<Option<Direction>>,
    /// What the plan expects to see next.
    expected: Option<World>,
}

/// With every star if that is soon found, and else any win.
fn search(world: &World, cancel: &Cancel) -> Option<Plan> {
    let all_stars = world.stars + world.board.holding(Tile::Star).count() as u32;
    [(all_stars, 150), (0, 150), (0, 1500)].into_iter().find_map(|(stars, breadth)| {
        plan(world, Wish { stars, turn_cost: 3, may_bump: true, breadth }, &mut Budget::new(WORK, cancel))
    })
}

/// The cells that the head passes on a way to win, which starts with the turns that are queued.
fn route(mut game: Maze, cancel: &Cancel) -> Option<Vec<usize>> {
    let head = |world: &World| world.board.index(world.snake.head());
    let mut route = Vec::new();
    while game.has_queued_turn() && game.world.ending.is_none() {
        // Ice and arrows can hold a turn back for ever.
        if route.len() > 4 * game.world.board.tiles.len() {
            return None;
        }
        game.step();
        route.push(head(&game.world));
    }
    let mut world = game.world;
    match world.ending {
        Some(Ending::Won) => {}
        Some(_) => return None,
        None => {
            for turn in search(&world, cancel)? {
                world.step(turn);
                route.push(head(&world));
            }
        }
    }
    route.truncate(TIP_STEPS);
    Some(route)
}

impl Scout {
    fn steer(&mut self, world: &World, cancel: &Cancel) -> Answer {
        if self.plan.is_empty() || self.expected.as_ref() != Some(world) {
            self.plan = search(world, cancel).unwrap_or_default().into();
        }
        let Some(turn) = self.plan.pop_front() else {
            return Answer::Intents(vec![
                Intent::say(phrase!("snake-maze-no-way")),
                Intent::Request(Request::StopAutopilot),
            ]);
        };
        self.expected.insert(world.clone()).step(turn);
        turn.map(|way| Intent::play(Turn(way))).into_iter().collect()
    }
}

impl Advisor<MazeView> for Scout {
    fn due(_: &MazeView, Scene { game, .. }: Scene<MazeView>, occasion: Occasion) -> Option<Due> {
        (occasion == Occasion::Turn { autopilot: true } && !game.has_queued_turn()).then(|| Due {
            pause: 0,
            deadline: Some(game.frames_to_step() - 1),
            intent: Intent::ask(Question::Move, phrase!("snake-steering")),
        })
    }

    fn answer(&mut self, game: &Maze, question: Question, cancel: &Cancel) -> Answer {
        match question {
            _ if game.world.ending.is_some() => Answer::NOTHING,
            Question::Move if !game.has_queued_turn() => self.steer(&game.world, cancel),
            Question::Hint { .. } => Answer::Tip(vec![match route(game.clone(), cancel) {
                Some(lit) => Intent::tip(&Marks { lit, ..Marks::default() }, phrase!("snake-maze-tip")),
                None => Intent::tip(Marks::NONE, phrase!("snake-maze-no-way")),
            }]),
            _ => Answer::NOTHING,
        }
    }

    const REVIEW: fn(&Replay<Maze>, &mut Findings) = coach::review;
    const GRADE: Grade<Maze> = coach::grade;
    const DRILLS: Drills<Maze> = coach::DRILLS;
}
