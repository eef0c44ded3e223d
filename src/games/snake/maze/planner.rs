//! Finds a way through a maze by beam search: all lines advance a step at a time, and only the most promising go on.
//!
//! Each step is taken by the rules, so a plan that is found does win. Finding none proves nothing.

use std::collections::BTreeMap;

use super::compass::Compass;
use crate::console::{Arrange, Budget, Digest, Direction};
use crate::games::snake::rules::maze::board::Tile;
use crate::games::snake::rules::maze::world::{Ending, Step, USUAL_PACE, World};

const MOST_STEPS: usize = 600;
/// The work of trying one step, beside that of the compass.
const STEP_WORK: usize = 40;
/// For each time that an earlier line stood in the same situation. It drives the search out of blind alleys.
const REVISIT_COST: u32 = 3 * USUAL_PACE;

/// What a plan is to be like. Costs are in the unit of [`World::pace`].
#[derive(Clone, Copy)]
pub struct Wish {
    /// The fewest that it ends with.
    pub stars: u32,
    pub turn_cost: u32,
    pub may_bump: bool,
    /// The lines that go on after each step.
    pub breadth: usize,
}

/// The turn for each step, if it has one.
pub type Plan = Vec<Option<Direction>>;

struct Line {
    world: World,
    cost: u32,
    /// The place in the trail of the step before its latest, and the latest's turn.
    link: Link,
}

type Link = (usize, Option<Direction>);

/// What tells two lines apart, except for how their bodies lie.
fn situation(world: &World, changeable: &[usize], has_spikes: bool) -> u64 {
    let mut digest = Digest::default();
    for crawler in [&world.snake].into_iter().chain(&world.rivals) {
        digest.bytes([crawler.head().x.cast_unsigned(), crawler.head().y.cast_unsigned(), crawler.heading as u8]);
    }
    digest
        .bytes(changeable.iter().map(|&index| u8::from(matches!(world.board.tiles[index], Tile::Floor | Tile::Water))));
    digest.bytes([world.stars as u8, if has_spikes { world.steps as u8 % 16 } else { 0 }]);
    digest.finish()
}

fn choices(world: &World) -> impl Iterator<Item = Option<Direction>> {
    let [_, right, left] = world.snake.ways();
    let turns = [right, left].into_iter().filter(|&way| world.forced_way().is_none() && !world.is_barred(way));
    [None].into_iter().chain(turns.map(Some))
}

impl Wish {
    /// The line one step on, unless that cannot meet the wish.
    fn extend(&self, line: &Line, link: Link) -> Option<Line> {
        let mut world = line.world.clone();
        let step = world.step(link.1);
        let is_short = || match world.ending {
            None => world.stars + (world.board.holding(Tile::Star).count() as u32) < self.stars,
            Some(_) => true,
        };
        let has_crashed = world.ending.is_some_and(|ending| ending != Ending::Won);
        if has_crashed || (step == Step::Bumped && !self.may_bump) || (world.stars < self.stars && is_short()) {
            return None;
        }
        // A turn straight after another is harder on the fingers.
        let turning = link.1.map_or(0, |_| self.turn_cost + line.link.1.map_or(0, |_| USUAL_PACE));
        Some(Line { world, cost: line.cost + line.world.pace() + turning, link })
    }
}

fn unwind(trail: &[Link], mut link: Link) -> Plan {
    let mut plan = vec![link.1];
    while link.0 > 0 {
        link = trail[link.0];
        plan.push(link.1);
    }
    plan.reverse();
    plan
}

pub fn plan(start: &World, wish: Wish, budget: &mut Budget) -> Option<Plan> {
    let tiles = &start.board.tiles;
    let can_change = |tile| matches!(tile, Tile::Apple | Tile::Star | Tile::Key | Tile::Door | Tile::Bridge);
    let changeable: Vec<usize> = (0..tiles.len()).filter(|&index| can_change(tiles[index])).collect();
    let has_spikes = tiles.iter().any(|tile| matches!(tile, Tile::Spikes(_)));
    let (mut compass, mut visits) = (Compass::new(&start.board), BTreeMap::<u64, u32>::new());
    let (mut lines, mut trail) = (vec![Line { world: start.clone(), cost: 0, link: (0, None) }], Vec::new());
    for _ in 0..MOST_STEPS {
        let mut cheapest = BTreeMap::<u64, Line>::new();
        for line in &lines {
            trail.push(line.link);
            for turn in choices(&line.world) {
                budget.spend(STEP_WORK).ok()?;
                let Some(next) = wish.extend(line, (trail.len() - 1, turn)) else { continue };
                let key = situation(&next.world, &changeable, has_spikes);
                if cheapest.get(&key).is_none_or(|other| next.cost < other.cost) {
                    cheapest.insert(key, next);
                }
            }
        }
        if let Some(won) = cheapest.values().filter(|line| line.world.ending.is_some()).min_by_key(|line| line.cost) {
            return Some(unwind(&trail, won.link));
        }
        let mut ranked = Vec::new();
        for (key, line) in cheapest {
            let left = compass.steps_left(&line.world, line.world.stars < wish.stars);
            budget.spend(std::mem::take(&mut compass.work)).ok()?;
            let revisits = visits.get(&key).copied().unwrap_or(0);
            ranked.push((line.cost + left * (USUAL_PACE + wish.turn_cost / 4) + revisits * REVISIT_COST, key, line));
        }
        ranked.arrange_by_key(|&(rank, ..)| rank);
        lines.clear();
        for (_, key, line) in ranked.into_iter().take(wish.breadth) {
            *visits.entry(key).or_default() += 1;
            lines.push(line);
        }
    }
    None
}
