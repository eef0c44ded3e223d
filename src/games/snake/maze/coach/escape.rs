//! Which ways from a place in a maze leave the snake a way out, and what becomes of it on the others.

use std::collections::BTreeSet;

use crate::console::{Budget, Cancel, Digest, Direction};
use crate::games::snake::advisor::Outlook;
use crate::games::snake::maze::planner::{Plan, Wish, plan};
use crate::games::snake::rules::Cell;
use crate::games::snake::rules::maze::board::Tile;
use crate::games::snake::rules::maze::world::{Ending, SPIKE_STEPS, STEPS_PER_RIVAL_MOVE, World};

/// A snake is out if it can move on by so many cells more than its length. To wait at a hedge is no way out.
const HORIZON: usize = 60;
/// The positions that one search may look at.
const WORK_PER_SEARCH: u64 = 10_000;
/// For a plan that wins. It is about a tenth of a second's worth.
const PLANNING_WORK: u64 = 4_000_000;

/// What a search has found.
#[derive(Default)]
pub struct Prospect {
    /// The turns of a way out, if there is one.
    plan: Option<Plan>,
    is_cut_short: bool,
    /// Where the head can get to and live.
    pub cells: Vec<Cell>,
    /// What is lost for good on some way on.
    pub lost_goal: Option<Cell>,
    /// Whether some way on ends at spikes or a rival, which come and go.
    pub meets_hazard: bool,
}

impl Prospect {
    pub fn outlook(&self) -> Outlook {
        match self.plan {
            Some(_) => Outlook::Escapes,
            None if self.is_cut_short => Outlook::Unknown,
            None => Outlook::Doomed,
        }
    }
}

/// Straight on, even if that only waits, and each turn that can be taken.
pub fn choices(world: &World) -> impl DoubleEndedIterator<Item = Direction> {
    let can_turn = |way| world.forced_way().is_none() && !world.is_barred(way);
    world.snake.ways().into_iter().filter(move |&way| way == world.snake.heading || can_turn(way))
}

pub fn after(world: &World, way: Direction) -> World {
    let mut next = world.clone();
    next.step(Some(way));
    next
}

pub fn has_crashed(world: &World) -> bool {
    world.ending.is_some_and(|ending| ending != Ending::Won)
}

pub fn has_spikes(world: &World) -> bool {
    world.board.tiles.iter().any(|tile| matches!(tile, Tile::Spikes(_)))
}

/// An apple, or else the exit, that no way leads to any more, even with every door open and no snake in it.
fn lost_goal(world: &World) -> Option<Cell> {
    let (board, head) = (&world.board, world.snake.head());
    let mut is_shut: Vec<bool> =
        board.tiles.iter().map(|tile| matches!(tile, Tile::Wall | Tile::Hedge | Tile::Water)).collect();
    // These sink as the tail leaves them.
    for &cell in world.snake.body.iter().filter(|&&cell| board.at(cell) == Tile::Bridge) {
        is_shut[board.index(cell)] = true;
    }
    let mut pending = vec![head];
    while let Some(from) = pending.pop() {
        for way in Direction::ALL {
            let entered = board.beside(from, way);
            let to = board.landing(entered);
            if board.at(entered) != Tile::Arrow(way.opposite())
                && !std::mem::replace(&mut is_shut[board.index(to)], true)
            {
                pending.push(to);
            }
        }
    }
    let is_lost = |&cell: &Cell| cell != head && !is_shut[board.index(cell)];
    let exit = board.holding(Tile::Exit).next().filter(|_| board.holding(Tile::Exit).all(|exit| is_lost(&exit)));
    board.holding(Tile::Apple).find(is_lost).or(exit)
}

/// All that the future depends on. `beat` is the steps after which spikes and rivals are at the same point again.
fn situation(world: &World, beat: u32) -> u64 {
    let mut digest = Digest::default();
    for crawler in [&world.snake].into_iter().chain(&world.rivals) {
        digest.byte(crawler.heading as u8);
        digest.bytes(crawler.body.iter().flat_map(|cell| [cell.x, cell.y]).map(i8::cast_unsigned));
    }
    digest.number(world.steps % beat);
    digest.number(world.eating);
    // A tile changes into nothing else.
    digest.bytes(world.board.tiles.iter().map(|tile| u8::from(matches!(tile, Tile::Floor | Tile::Water))));
    digest.finish()
}

/// Searches depth first, straight on before any turn. If it runs out of ways, the maze cannot be won.
fn search(start: World, budget: &mut Budget) -> Prospect {
    let beat = if has_spikes(&start) { 2 * SPIKE_STEPS } else { STEPS_PER_RIVAL_MOVE };
    let can_lose_goal =
        start.board.tiles.iter().any(|tile| matches!(tile, Tile::Bridge | Tile::Water | Tile::Arrow(_)));
    let (horizon, first) = (start.snake.body.len() + HORIZON, start.steps);
    let (mut prospect, mut seen, mut plan) = (Prospect::default(), BTreeSet::new(), Plan::new());
    let mut pending = vec![(start, None, 0)];
    while let Some((world, turn, moves)) = pending.pop() {
        if let Some(earlier) = (world.steps - first).checked_sub(1) {
            plan.truncate(earlier as usize);
            plan.push(turn);
        }
        prospect.meets_hazard |= matches!(world.ending, Some(Ending::Spikes | Ending::Rival));
        if world.ending == Some(Ending::Won) || world.ending.is_none() && moves >= horizon {
            return Prospect { plan: Some(plan), ..prospect };
        } else if budget.spend(1).is_err() {
            return Prospect { is_cut_short: true, ..prospect };
        }
        if matches!(world.ending, None | Some(Ending::Stuck)) && !prospect.cells.contains(&world.snake.head()) {
            prospect.cells.push(world.snake.head());
        }
        if world.ending.is_some() || !seen.insert(situation(&world, beat)) {
            continue;
        } else if let Some(goal) = can_lose_goal.then(|| lost_goal(&world)).flatten() {
            prospect.lost_goal.get_or_insert(goal);
            continue;
        }
        let mut nexts: Vec<_> = choices(&world).rev().map(|way| (after(&world, way), way)).collect();
        // Waiting is tried last.
        nexts.sort_by_key(|(next, _)| !next.is_stopped);
        for (next, way) in nexts {
            let moves = moves + usize::from(!next.is_stopped);
            pending.push((next, Some(way).filter(|&way| way != world.snake.heading), moves));
        }
    }
    prospect
}

/// A way to win with at least so many stars, if one is soon found.
pub fn quick_plan(world: &World, stars: u32, cancel: &Cancel) -> Option<Plan> {
    plan(world, Wish { stars, turn_cost: 3, may_bump: true, breadth: 40 }, &mut Budget::new(PLANNING_WORK, cancel))
}

pub struct Judgement<'a> {
    pub world: &'a World,
    ways: Vec<(Direction, Prospect)>,
    /// The positions that were looked at.
    pub work: u64,
    cancel: &'a Cancel,
}

impl<'a> Judgement<'a> {
    /// `None` if the game is over, or if it is cancelled.
    pub fn of(world: &'a World, cancel: &'a Cancel) -> Option<Self> {
        let (mut budget, mut ways) = (Budget::new(0, cancel), Vec::new());
        for way in choices(world).filter(|_| world.ending.is_none()) {
            budget.allow(WORK_PER_SEARCH);
            let mut prospect = search(after(world, way), &mut budget);
            // A long snake can lose the search in its own coils, where the planner still finds a win.
            if prospect.is_cut_short {
                prospect.plan = quick_plan(&after(world, way), 0, cancel);
                prospect.is_cut_short = prospect.plan.is_none();
                budget.count(WORK_PER_SEARCH);
            }
            ways.push((way, prospect));
        }
        (!ways.is_empty() && !cancel.is_cancelled()).then_some(Self { world, ways, work: budget.spent(), cancel })
    }

    /// `None` for a turn that cannot be taken.
    pub fn prospect(&self, way: Direction) -> Option<&Prospect> {
        self.ways.iter().find(|(known, _)| *known == way).map(|(_, prospect)| prospect)
    }

    pub fn outlook(&self, way: Direction) -> Outlook {
        self.prospect(way).map_or(Outlook::Doomed, Prospect::outlook)
    }

    pub fn accepts(&self, way: Direction) -> bool {
        self.outlook(way) == Outlook::Escapes
    }

    pub fn answers(&self) -> impl Iterator<Item = Direction> {
        choices(self.world).filter(|&way| self.accepts(way))
    }

    pub fn is_certain(&self) -> bool {
        self.ways.iter().all(|(_, prospect)| !prospect.is_cut_short)
    }

    /// The way out that starts with `first`, or with any answer if that is empty. It wins if such a one is soon found.
    pub fn escape(&self, first: &[Direction]) -> Option<Plan> {
        let heading = self.world.snake.heading;
        if first.is_empty() {
            let win = quick_plan(self.world, 0, self.cancel).filter(|plan| self.accepts(plan[0].unwrap_or(heading)));
            return win.or_else(|| self.escape(&[self.answers().next()?]));
        }
        let start = first.iter().fold(self.world.clone(), |world, &way| after(&world, way));
        let rest = match start.ending {
            Some(ending) => (ending == Ending::Won).then(Plan::new),
            None => quick_plan(&start, 0, self.cancel)
                .or_else(|| search(start, &mut Budget::new(WORK_PER_SEARCH, self.cancel)).plan),
        };
        Some(first.iter().copied().map(Some).chain(rest?).collect())
    }
}
