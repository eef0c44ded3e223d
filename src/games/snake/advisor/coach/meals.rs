//! How much the snake ate and how directly: the accuracy, the summary, and the longest way round.

use super::food::{is_food, shortest_way};
use super::{ahead, cells, dots};
use crate::console::{Direction, Finding, FindingKind, Findings, Marks, Status};
use crate::games::snake::advisor::escape::{choices, is_in_the_open};
use crate::games::snake::advisor::streets::Streets;
use crate::games::snake::remarks::fitted;
use crate::games::snake::rules::{Sight, Snake};
use crate::games::snake::spots::spot;

/// A way to the food may be so many steps longer than the shortest at no cost,
const FREE_STEPS: usize = 2;
/// and a step more for so many cells of the body, which has to be laid out with care.
const CELLS_PER_FREE_STEP: usize = 4;
/// A way is worth a word if it is this much longer than twice what is allowed.
const DETOUR_STEPS: usize = 8;

/// From one meal to the next.
struct Hunt {
    frame: u32,
    start: Sight,
    steps: usize,
}

pub struct Meals {
    streets: Streets,
    hunt: Option<Hunt>,
    /// The frame after the latest step.
    now: u32,
    eaten: usize,
    /// All steps, and those of them that were within what is allowed.
    steps: usize,
    useful_steps: usize,
    /// The worst, weighed by its wasted steps, and how many there were.
    detour: Option<(usize, Finding)>,
    detours: u32,
}

impl Meals {
    pub fn new(start: &Sight) -> Self {
        let streets = Streets::new(&start.field);
        Self { streets, hunt: None, now: 0, eaten: 0, steps: 0, useful_steps: 0, detour: None, detours: 0 }
    }

    /// `game` is about to take a step on this frame.
    pub fn count(&mut self, frame: u32, game: &Snake) {
        let sight = game.sight();
        let frame = std::mem::replace(&mut self.now, frame + 1);
        self.hunt.get_or_insert_with(|| Hunt { frame, start: sight.clone(), steps: 0 }).steps += 1;
        if is_food(ahead(sight, game.next_heading())) {
            self.eaten += 1;
            self.end_hunt(true);
        }
    }

    fn end_hunt(&mut self, has_eaten: bool) {
        let Some(Hunt { frame, start, steps }) = self.hunt.take() else { return };
        let way = shortest_way(&self.streets, &start, &choices(&start).collect::<Vec<_>>());
        // Food that is shut in has to wait for the tail.
        let shortest = way.as_ref().map_or(start.body.len() + start.field.width, Vec::len);
        let allowed = shortest + FREE_STEPS + start.body.len() / CELLS_PER_FREE_STEP;
        self.steps += steps;
        self.useful_steps += steps.min(allowed);
        let Some(way) = way.filter(|way| steps >= 2 * allowed + DETOUR_STEPS && self.is_safe(&start, way)) else {
            return;
        };
        self.detours += 1;
        if self.detour.as_ref().is_some_and(|&(wasted, _)| wasted >= steps - allowed) {
            return;
        }
        let taken = if has_eaten { text!("snake-detour-ate", steps) } else { text!("snake-detour-starved", steps) };
        let (mut text, mut route) = (fitted([text!("snake-detour", steps = shortest), taken]), start.route(&way));
        dots::explain(&start, &mut route, &mut text);
        let text = fitted([text, text!("snake-moral-detour")]);
        let mut lit: Vec<usize> = route.into_iter().map(|cell| spot(&start.field, cell)).collect();
        // A dot would hide the food.
        lit.pop();
        let marks = Marks { lit, ..Marks::default() };
        let finding = Finding { marks, weight: 300, ..Finding::new(frame, FindingKind::Note, text) };
        self.detour = Some((steps - allowed, finding));
    }

    /// Whether a way of more than one step leaves the snake in the open.
    fn is_safe(&self, start: &Sight, way: &[Direction]) -> bool {
        let mut end = start.clone();
        let lives = way.iter().all(|&step| !end.step(step).met.is_fatal());
        way.len() > 1 && lives && is_in_the_open(&self.streets, &end)
    }

    /// `is_to_blame` if the game ended in a crash that could have been avoided.
    pub fn sum_up(mut self, end: &Sight, is_to_blame: bool, findings: &mut Findings) {
        self.end_hunt(false);
        if let Some((_, finding)) = self.detour {
            findings.note(Finding { repeats: self.detours - 1, ..finding });
        }
        // The meals that earn half the marks. A larger field has room for more before it gets hard.
        let half = match end.status {
            Status::Won => 0.0,
            _ if is_to_blame => (end.room as f64).sqrt(),
            _ => (end.room as f64).sqrt() / 4.0,
        };
        let lasting = self.eaten as f64 / (self.eaten as f64 + half).max(1.0);
        let directness = self.useful_steps as f64 / self.steps.max(1) as f64;
        let (length, wasted) = (cells(end.body.len()), self.steps - self.useful_steps);
        let growth = match self.eaten {
            0 => text!("snake-summary-no-meal"),
            meals => text!("snake-summary-meals", meals, length),
        };
        let ways = match 100 * wasted / self.steps.max(1) {
            0..10 if self.eaten == 0 => text!("snake-summary-first-meal"),
            0..10 => text!("snake-summary-direct"),
            percent => text!("snake-summary-detours", percent),
        };
        findings.sum_up(lasting * directness, fitted([growth, ways, text!("snake-summary-accuracy")]));
    }
}
