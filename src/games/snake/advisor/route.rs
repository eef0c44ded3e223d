//! Choosing a route to the food.
//!
//! Many routes are about equally short, but they leave the body in different ways, and that decides how far the next
//! food will be. So the planner starts from a shortest route, tries detours from it, and keeps the one that costs least
//! now and later.

use super::streets::{Spot, Streets, body_from_tail, spot};
use super::timetable::{NEVER, Timetable};
use crate::console::Rng;
use crate::games::snake::rules::{Ground, Mode, Sight};

// What a route costs, in hundredths of a step.
const STEP: usize = 100;
/// For each free cell that it cuts off. Food that falls there has to wait for the tail.
const CUT_OFF_CELL: usize = 40;
/// For each side on which a free cell meets the body or a wall. Compact room has short ways through it.
const BORDER: usize = 30;
/// A snake that grows by several cells at a time could outgrow its room, so it must cut nothing off.
const UNSAFE: usize = 10_000 * STEP;
/// The share of detours, in percent, that also sweep up what they cut off.
const SWEEPING: usize = 40;
/// A part of the body that leaves within this many steps is not worth keeping close to.
const SOON_GONE: u16 = 40;

/// The cells to pass, from the one after the head to the food.
type Route = Vec<Spot>;

/// How a search came to a cell. The lesser way is the better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    steps: u16,
    open_sides: u16,
    from: Spot,
}

impl Way {
    const NONE: Self = Self { steps: NEVER, open_sides: 0, from: 0 };
}

pub struct Planner<'a> {
    streets: &'a Streets,
    sight: &'a Sight,
    /// From the tail to the head.
    body: Vec<Spot>,
    /// The steps for which the tail stays where it is.
    delay: u16,
    now: Timetable,
    /// For each cell, the sides on which it has nothing lasting beside it.
    open_sides: Vec<u16>,
    goal: Ground,
    /// The cell behind the head. A short snake leaves it free, and still may not turn back to it.
    behind: Spot,
    rng: Rng,
}

impl<'a> Planner<'a> {
    pub fn new(streets: &'a Streets, sight: &'a Sight, goal: Ground) -> Self {
        // Classic mode may drop food in the way at any time, so a route there does not count on the tail moving.
        let delay = if sight.mode == Mode::Classic { NEVER } else { sight.eating as u16 };
        let mut now = Timetable::new(sight, delay);
        // Twins lead to the same cell, so the head must not be on one while the tail is on the other, unless that wins.
        if let Some(twins) = streets.twins.filter(|_| sight.body.len() + 1 < sight.room) {
            let both = now[twins[0]].max(now[twins[1]]);
            for twin in twins {
                now[twin] = both + u16::from(sight.field.ground()[usize::from(twin)] == goal);
            }
        }
        let behind = spot(&sight.field, sight.field.beside(sight.head(), sight.heading.opposite()));
        let rng = Rng::new(sight.steps.into());
        let open_sides =
            |cell| streets.neighbours(cell).map(|side| u16::from(now[side] <= SOON_GONE)).iter().sum::<u16>();
        let open_sides = (0..sight.field.ground().len() as Spot).map(open_sides).collect();
        Self { streets, sight, body: body_from_tail(sight), delay, now, open_sides, goal, behind, rng }
    }

    /// The best route found by hill climbing with so many `detours`.
    pub fn route(mut self, detours: usize) -> Option<Route> {
        let shortest = self.completed(Route::new())?;
        let mut best = self.swept(shortest);
        let mut lowest = self.cost(&best);
        let mut tried = Vec::new();
        for _ in 0..detours {
            let sweeps = self.rng.below(100) < SWEEPING;
            let Some(start) = self.detour(&best) else { continue };
            let attempt = (sweeps, start.clone());
            if tried.contains(&attempt) {
                continue;
            }
            tried.push(attempt);
            let Some(route) = self.completed(start) else { continue };
            let route = if sweeps { self.swept(route) } else { route };
            // The steps alone rule most routes out.
            let cost = if route.len() * STEP < lowest { self.cost(&route) } else { usize::MAX };
            if cost <= lowest {
                (best, lowest) = (route, cost);
            }
        }
        Some(best)
    }

    fn head_after(&self, route: &[Spot]) -> Spot {
        route.last().copied().unwrap_or(self.body[self.body.len() - 1])
    }

    fn may_enter(&self, cell: Spot, step: usize) -> bool {
        usize::from(self.now[cell]) <= step && (step > 1 || cell != self.behind)
    }

    fn is_goal(&self, cell: Spot) -> bool {
        self.sight.field.ground()[usize::from(cell)] == self.goal
    }

    /// `route` up to a random fork, and then the exit that it did not take.
    fn detour(&mut self, route: &[Spot]) -> Option<Route> {
        let other_exit = |fork: usize| (fork, self.streets.other_exit(self.head_after(&route[..fork]), route[fork]));
        let forks: Vec<_> =
            (0..route.len()).map(other_exit).filter(|&(fork, exit)| self.may_enter(exit, fork + 1)).collect();
        let &(fork, exit) = forks.get(self.rng.below(forks.len()))?;
        (!route[..fork].contains(&exit)).then(|| [&route[..fork], &[exit]].concat())
    }

    /// `route` continued to a goal by a shortest way: the one that keeps closest to the walls and the body.
    fn completed(&self, mut route: Route) -> Option<Route> {
        let (start, known) = (self.head_after(&route), route.len());
        let mut ways = vec![Way::NONE; self.streets.spots()];
        route.iter().for_each(|&passed| ways[usize::from(passed)] = Way::default());
        let (mut layer, mut next) = (vec![start], Vec::new());
        let mut steps = known;
        let mut end = loop {
            if let Some(&goal) = layer.iter().find(|&&cell| self.is_goal(cell)) {
                break goal;
            }
            steps += 1;
            for &from in &layer {
                let open_sides = ways[usize::from(from)].open_sides + self.open_sides[usize::from(from)];
                for exit in self.streets.exits(from).into_iter().filter(|&exit| self.may_enter(exit, steps)) {
                    let way = &mut ways[usize::from(exit)];
                    if *way == Way::NONE {
                        next.push(exit);
                    }
                    *way = Way { steps: steps as u16, open_sides, from }.min(*way);
                }
            }
            if next.is_empty() {
                return None;
            }
            std::mem::swap(&mut layer, &mut next);
            next.clear();
        };
        route.resize(steps, end);
        for cell in route[known..].iter_mut().rev() {
            (*cell, end) = (end, ways[usize::from(end)].from);
        }
        Some(route)
    }

    /// `route` with a side trip through each pocket that it would cut off, wherever it passes an entrance.
    fn swept(&self, route: Route) -> Route {
        let mut pockets = self.after(&route);
        pockets.close_reachable(self.streets, self.head_after(&route));
        if pockets.free_cells() == 0 {
            return route;
        }
        let (mut swept, mut ahead) = (Route::new(), route);
        ahead.reverse();
        while let Some(&next) = ahead.last() {
            let entrance = self.streets.other_exit(self.head_after(&swept), next);
            // The trip goes on the stack, so that its own cells are checked for further pockets in turn.
            ahead.extend(self.side_trip(&mut pockets, entrance, next, swept.len() + 1).into_iter().rev());
            swept.extend(ahead.pop());
        }
        swept
    }

    /// The loop of cut-off cells that starts at `entrance` on step `first` and comes out at `exit`, or nothing.
    /// Its cells are closed in `pockets`.
    fn side_trip(&self, pockets: &mut Timetable, entrance: Spot, exit: Spot, first: usize) -> Route {
        let (mut trip, mut at) = (Route::new(), entrance);
        while pockets[at] == 0 && self.may_enter(at, first + trip.len()) {
            pockets[at] = NEVER;
            trip.push(at);
            if self.streets.leads(at, exit) {
                return trip;
            }
            let [round, across] = self.streets.exits(at);
            at = if pockets[round] == 0 { round } else { across };
        }
        trip.drain(..).for_each(|cell| pockets[cell] = 0);
        trip
    }

    /// The field once `route` has been taken and its food eaten.
    fn after(&self, route: &[Spot]) -> Timetable {
        let growth = usize::from(self.delay) + usize::from(self.sight.mode == Mode::Simple);
        let mut then = self.now.clone();
        self.body.iter().chain(self.streets.twins.iter().flatten()).for_each(|&cell| then[cell] = 0);
        self.sight.droppings.iter().for_each(|dropping| then[spot(&self.sight.field, dropping.cell)] = 0);
        for (step, &segment) in (1..).zip(self.body.iter().chain(route).skip(route.len().saturating_sub(growth))) {
            then[segment] = step;
        }
        then
    }

    /// The steps of `route`, the steps to expect to the next food, and what its untidiness will cost after that.
    fn cost(&self, route: &[Spot]) -> usize {
        let (then, head) = (self.after(route), self.head_after(route));
        let mut pockets = then.clone();
        pockets.close_reachable(self.streets, head);
        let cut_off = pockets.free_cells();
        let danger = if cut_off > 0 && self.sight.mode != Mode::Simple { UNSAFE } else { 0 };
        let untidiness = cut_off * CUT_OFF_CELL + then.border(self.streets) * BORDER;
        let free = then.free_cells().max(1);
        route.len() * STEP + then.total_distance(self.streets, head) * STEP / free + untidiness + danger
    }
}
