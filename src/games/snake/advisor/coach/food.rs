//! How far the food is: as the crow flies, and by the shortest way round the body.

use std::collections::VecDeque;

use crate::console::Direction;
use crate::games::snake::advisor::streets::{Streets, spot};
use crate::games::snake::advisor::timetable::{NEVER, Timetable};
use crate::games::snake::rules::{Cell, Ground, Sight};

pub fn is_food(ground: Ground) -> bool {
    matches!(ground, Ground::Food | Ground::Special)
}

/// The steps from `cell` to the nearest food, if nothing were in the way.
pub fn distance(sight: &Sight, cell: Cell) -> Option<usize> {
    let field = &sight.field;
    let along = |from: i8, to: i8, size: usize| {
        let gap = usize::from(from.abs_diff(to));
        if field.wrap { gap.min(size - gap) } else { gap }
    };
    let foods = field.holding(Ground::Food).chain(sight.special.map(|special| special.cell));
    foods.map(|food| along(cell.x, food.x, field.width) + along(cell.y, food.y, field.height)).min()
}

/// Whether a step is seen to head for the food.
pub fn is_towards(sight: &Sight, way: Direction) -> bool {
    distance(sight, sight.field.beside(sight.head(), way)) < distance(sight, sight.head())
}

/// A shortest way to any food that starts with one of `firsts`. It may cross where the tail will have left by then.
pub fn shortest_way(streets: &Streets, sight: &Sight, firsts: &[Direction]) -> Option<Vec<Direction>> {
    let (mut opens, head) = (Timetable::new(sight, sight.eating as u16), spot(&sight.field, sight.head()));
    // Each cell that is reached, with the place in this list of the one before it.
    let mut reached = vec![(head, sight.heading, 0)];
    let mut queue = VecDeque::from([(0, 1)]);
    opens[head] = NEVER;
    while let Some((place, step)) = queue.pop_front() {
        let (from, heading, _) = reached[place];
        // Straight on comes first, which keeps the turns few.
        for way in [heading].into_iter().chain(Direction::ALL) {
            let side = streets.neighbours(from)[way as usize];
            if opens[side] > step || step == 1 && !firsts.contains(&way) {
                continue;
            }
            opens[side] = NEVER;
            if is_food(sight.field.ground()[usize::from(side)]) {
                let (mut steps, mut back) = (vec![way], place);
                while back > 0 {
                    steps.push(reached[back].1);
                    back = reached[back].2;
                }
                steps.reverse();
                return Some(steps);
            }
            queue.push_back((reached.len(), step + 1));
            reached.push((side, way, place));
        }
    }
    None
}
