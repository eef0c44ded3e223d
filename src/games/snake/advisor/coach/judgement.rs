//! Which of the three ways from a position leave the snake a way out.

use std::cmp::Reverse;

use super::food::{is_towards, shortest_way};
use crate::console::{Budget, Cancel, Direction, Rules, Status};
use crate::games::snake::advisor::escape::{
    Outlook, after, choices, is_in_the_open, outlook, pocket, reaches_trail, way_out,
};
use crate::games::snake::advisor::streets::Streets;
use crate::games::snake::rules::{Cell, Sight, Snake};

/// The cells that one search for a way out may visit.
const WORK_PER_SEARCH: u64 = 2_000_000;
/// A line that reaches the open sooner runs on to this length, so that it can be seen where it leads.
const SHORTEST_LINE: usize = 4;

pub struct Judgement<'a> {
    pub sight: &'a Sight,
    /// Each way that does not reverse the heading.
    pub ways: Vec<(Direction, Outlook)>,
    streets: Streets,
    cancel: &'a Cancel,
}

/// A way out, step by step.
pub struct Escape {
    pub steps: Vec<Direction>,
    /// False if food that falls on the way closes it.
    pub is_whole: bool,
}

impl<'a> Judgement<'a> {
    /// `None` if the game is over, or if it is cancelled.
    pub fn of(sight: &'a Sight, cancel: &'a Cancel) -> Option<Self> {
        if sight.status != Status::Playing {
            return None;
        }
        let streets = Streets::new(&sight.field);
        let ways = choices(sight).map(|way| (way, outlook(&streets, &after(sight, way), budget(sight, cancel))));
        Some(Self { sight, ways: ways.collect(), streets, cancel }).filter(|_| !cancel.is_cancelled())
    }

    pub fn outlook(&self, way: Direction) -> Outlook {
        self.ways.iter().find(|(known, _)| *known == way).map_or(Outlook::Doomed, |&(_, outlook)| outlook)
    }

    pub fn accepts(&self, way: Direction) -> bool {
        self.outlook(way) == Outlook::Escapes
    }

    /// Every way that is accepted.
    pub fn answers(&self) -> impl Iterator<Item = Direction> {
        choices(self.sight).filter(|&way| self.accepts(way))
    }

    /// Of the ways with the best outlook that are not cramped, the shortest to the food.
    pub fn best(&self) -> Direction {
        let merit = |&way: &Direction| {
            let steps = shortest_way(&self.streets, self.sight, &[way]).map_or(usize::MAX, |steps| steps.len());
            let safety = (self.outlook(way), !self.is_fatal(way), !self.is_cramped(way));
            (safety, Reverse(steps), is_towards(self.sight, way), self.pocket(way).len(), way == self.sight.heading)
        };
        choices(self.sight).max_by_key(merit).unwrap_or(self.sight.heading)
    }

    /// Whether this way enters a pocket in which the snake has to stall, while another has more room and no such need.
    pub fn is_cramped(&self, way: Direction) -> bool {
        let is_easy = |way| reaches_trail(&self.streets, &after(self.sight, way));
        let is_roomier = |other| self.pocket(other).len() > self.pocket(way).len();
        !is_easy(way) && self.answers().any(|other| is_easy(other) && is_roomier(other))
    }

    pub fn is_fatal(&self, way: Direction) -> bool {
        after(self.sight, way).status == Status::Lost
    }

    pub fn pocket(&self, way: Direction) -> Vec<Cell> {
        pocket(self.sight, way)
    }

    /// Whether a way that is accepted leads into the same pocket, so that the snake is in it already.
    pub fn is_inside(&self, way: Direction) -> bool {
        let pocket = self.pocket(way);
        self.answers().any(|answer| pocket.contains(&self.sight.field.beside(self.sight.head(), answer)))
    }

    /// A way that does not crash at once, but is known to lead into a crash.
    pub fn trap(&self) -> Option<Direction> {
        choices(self.sight).find(|&way| self.outlook(way) == Outlook::Doomed && !self.is_fatal(way))
    }

    /// The way out that starts with `first`, played in `game`, which shows this position. Like a player, it looks
    /// again whenever food falls.
    pub fn escape(&self, game: &Snake, first: &[Direction]) -> Escape {
        let (mut game, mut steps, mut plan) = (game.clone(), Vec::new(), first.to_vec());
        let mut is_planned = false;
        // From a pocket, the line goes on until the head has left it.
        let start = after(self.sight, first[0]);
        let pocket = if is_in_the_open(&self.streets, &start) { Vec::new() } else { self.pocket(first[0]) };
        let is_out = |sight: &Sight| !pocket.contains(&sight.head()) && is_in_the_open(&self.streets, sight);
        while !plan.is_empty() {
            let way = plan.remove(0);
            let expected = after(game.sight(), way);
            game.take_step(way);
            steps.push(way);
            let sight = game.sight();
            if steps.len() < first.len() {
                continue;
            } else if game.status().has_ended() || is_out(sight) {
                break;
            } else if !is_planned || *sight != expected {
                let found = way_out(&self.streets, sight, budget(sight, self.cancel));
                let Some(found) = found.filter(|_| steps.len() < 4 * sight.room) else {
                    return Escape { steps, is_whole: false };
                };
                (plan, is_planned) = (found, true);
            }
        }
        let is_whole = game.status() != Status::Lost;
        while steps.len() < SHORTEST_LINE && !game.status().has_ended() {
            let ahead = game.sight().heading;
            let stays_in_the_open = |way| {
                let mut next = game.clone();
                next.take_step(way);
                // It is not to end with its nose at a wall.
                let is_clear =
                    is_in_the_open(&self.streets, next.sight()) && after(next.sight(), way).status != Status::Lost;
                is_clear.then_some((way, next))
            };
            let Some((way, next)) = [ahead].into_iter().chain(choices(game.sight())).find_map(stays_in_the_open) else {
                break;
            };
            steps.push(way);
            game = next;
        }
        Escape { steps, is_whole }
    }
}

fn budget<'a>(sight: &Sight, cancel: &'a Cancel) -> Budget<'a> {
    Budget::new(WORK_PER_SEARCH / sight.room as u64, cancel)
}
