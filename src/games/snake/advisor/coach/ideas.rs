//! What each lesson is about: the positions that its idea decides, and what is said of them.
//!
//! No search is used here. A way is plainly open or plainly shut, or else the position teaches nothing.

use super::food::{distance, is_towards};
use super::{ahead, cells};
use crate::console::{Direction, Status};
use crate::games::snake::advisor::escape::{after, choices, is_shut_in, pocket, reaches_trail};
use crate::games::snake::advisor::streets::Streets;
use crate::games::snake::remarks::{Reason, going, subject};
use crate::games::snake::rules::{Cell, Ground, Sight};
use crate::text::Text;

/// The most steps that an idea takes.
pub const MOST_STEPS: usize = 4;
const SMALLEST_POCKET: usize = 3;

pub struct Idea {
    pub reason: Reason,
    /// The only right ones.
    pub steps: Vec<Direction>,
    /// What the tempting way leads into.
    pub danger: Vec<Cell>,
    /// Where to look, unless that is obvious.
    pub hint: Option<Text>,
    pub tip: Text,
    pub verdict: Text,
}

fn sides(sight: &Sight) -> impl Iterator<Item = Direction> {
    choices(sight).filter(|&way| way != sight.heading)
}

fn is_barred(sight: &Sight, way: Direction) -> bool {
    ahead(sight, way).is_fatal()
}

/// The way that is plainly open, if both others are plainly shut.
fn only_way(sight: &Sight) -> Option<Direction> {
    let streets = Streets::new(&sight.field);
    let is_shut = |way| {
        let next = after(sight, way);
        next.status == Status::Lost || is_shut_in(&streets, &next)
    };
    let [way] = choices(sight).filter(|&way| !is_shut(way)).collect::<Vec<_>>()[..] else { return None };
    (!is_barred(sight, way) && reaches_trail(&streets, &after(sight, way))).then_some(way)
}

/// The only way, if it is a turn into at least twice the room of the pocket that `trap` enters. With both rooms.
fn turn_past(sight: &Sight, trap: Direction) -> Option<(Direction, usize, Vec<Cell>)> {
    let way = only_way(sight).filter(|&way| way != trap && way != sight.heading)?;
    let (room, pocket) = (pocket(sight, way).len(), pocket(sight, trap));
    (pocket.len() >= SMALLEST_POCKET && room >= 2 * pocket.len()).then_some((way, room, pocket))
}

impl Idea {
    pub fn of(reason: Reason, sight: &Sight) -> Option<Self> {
        match reason {
            Reason::Rules => Self::apple_to_one_side(sight),
            Reason::NoTurn => Self::body_before_the_apple(sight),
            Reason::WrongTurn => Self::wall_with_one_free_side(sight),
            Reason::LateTurn => Self::last_turning(sight),
            Reason::EarlyTurn => Self::gap_further_on(sight),
            Reason::BoxedIn => Self::two_rooms(sight),
        }
    }

    fn apple_to_one_side(sight: &Sight) -> Option<Self> {
        let steps = distance(sight, sight.head()).filter(|steps| (2..=MOST_STEPS).contains(steps))?;
        let eats = |&way: &Direction| {
            let mut end = sight.clone();
            let met: Vec<Ground> =
                (0..steps).map_while(|_| Some(end.step(way).met).filter(|met| !met.is_fatal())).collect();
            met.last() == Some(&Ground::Food) && reaches_trail(&Streets::new(&end.field), &end)
        };
        let way = sides(sight).filter(|&way| is_towards(sight, way)).find(eats)?;
        let taken = subject(sight.heading, way);
        Some(Self {
            reason: Reason::Rules,
            steps: vec![way],
            danger: Vec::new(),
            hint: None,
            tip: text!("snake-idea-rules-tip"),
            verdict: text!("snake-idea-rules", taken, cells = cells(steps)),
        })
    }

    fn body_before_the_apple(sight: &Sight) -> Option<Self> {
        let heading = sight.heading;
        let has_one_side = sides(sight).filter(|&way| is_barred(sight, way)).count() == 1;
        if ahead(sight, heading) != Ground::Snake || !has_one_side || !is_towards(sight, heading) {
            return None;
        }
        let way = only_way(sight)?;
        Some(Self {
            reason: Reason::NoTurn,
            steps: vec![way],
            danger: sight.route(&[heading]),
            hint: None,
            tip: text!("snake-idea-no-turn-tip"),
            verdict: text!("snake-idea-no-turn", taken = subject(heading, way)),
        })
    }

    fn wall_with_one_free_side(sight: &Sight) -> Option<Self> {
        let heading = sight.heading;
        let taken_side = sides(sight).find(|&way| ahead(sight, way) == Ground::Snake)?;
        if ahead(sight, heading) != Ground::Wall || after(sight, taken_side).status != Status::Lost {
            return None;
        }
        let way = only_way(sight)?;
        Some(Self {
            reason: Reason::WrongTurn,
            steps: vec![way],
            danger: [heading, taken_side].map(|way| sight.field.beside(sight.head(), way)).into(),
            hint: None,
            tip: text!("snake-idea-wrong-turn-tip"),
            verdict: text!("snake-idea-wrong-turn", taken = subject(heading, way), step = going(heading, taken_side)),
        })
    }

    fn last_turning(sight: &Sight) -> Option<Self> {
        let heading = sight.heading;
        let is_fork = sides(sight).filter(|&way| is_barred(sight, way)).count() == 1;
        let next = sight.field.beside(sight.head(), heading);
        let narrows =
            sides(sight).any(|way| !is_barred(sight, way) && sight.field.at(sight.field.beside(next, way)).is_fatal());
        if is_barred(sight, heading) || !is_fork || !narrows {
            return None;
        }
        let (way, _, pocket) = turn_past(sight, heading)?;
        Some(Self {
            reason: Reason::LateTurn,
            steps: vec![way],
            hint: Some(text!("snake-idea-late-turn-hint")),
            tip: text!("snake-idea-late-turn-tip"),
            verdict: text!("snake-idea-late-turn", taken = subject(heading, way), cells = cells(pocket.len())),
            danger: pocket,
        })
    }

    /// The snake is in a lane, and has to turn out of it at the first gap in its body.
    fn gap_further_on(sight: &Sight) -> Option<Self> {
        let heading = sight.heading;
        let is_in_lane = |at: &Sight| {
            let is_shut = |way| is_barred(at, way) && after(at, way).status == Status::Lost;
            ahead(at, heading) == Ground::Free && sides(at).all(is_shut)
        };
        if !is_in_lane(sight) {
            return None;
        }
        let (mut at, mut steps) = (sight.clone(), Vec::new());
        while steps.len() + 1 < MOST_STEPS && is_in_lane(&at) {
            at.step(heading);
            steps.push(heading);
        }
        let way = only_way(&at).filter(|&way| way != heading && ahead(sight, way) == Ground::Snake)?;
        // The gap has to be there to be seen, and not be left by the tail on the way.
        if sight.field.at(at.field.beside(at.head(), way)).is_fatal() {
            return None;
        }
        let (cells, step) = (cells(steps.len()), going(heading, way));
        steps.push(way);
        Some(Self {
            reason: Reason::EarlyTurn,
            steps,
            danger: sight.route(&[way]),
            hint: None,
            tip: text!("snake-idea-early-turn-tip", cells = cells.clone()),
            verdict: text!("snake-idea-early-turn", cells, step),
        })
    }

    fn two_rooms(sight: &Sight) -> Option<Self> {
        let heading = sight.heading;
        if !is_barred(sight, heading) || sides(sight).any(|way| is_barred(sight, way)) {
            return None;
        }
        let (way, room, pocket) = sides(sight).find_map(|trap| turn_past(sight, trap))?;
        let (taken, room, small) = (subject(heading, way), cells(room), cells(pocket.len()));
        Some(Self {
            reason: Reason::BoxedIn,
            steps: vec![way],
            hint: Some(text!("snake-idea-boxed-in-hint", cells = small.clone())),
            tip: text!("snake-idea-boxed-in-tip", cells = room.clone()),
            verdict: text!("snake-idea-boxed-in", taken, room, cells = small),
            danger: pocket,
        })
    }
}
