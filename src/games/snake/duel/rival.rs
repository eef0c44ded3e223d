//! The computer as a duellist. It sees the arena alone, so it never knows which way the other snake is about to go.

use super::arena::{Arena, Duellist, Ending, FREE_STEPS, HEIGHT, WIDTH};
use crate::console::{Direction, Rng};
use crate::games::snake::rules::{Cell, Ground};

/// Values are in cells of territory.
const WIN: i32 = 10_000;
/// Below an even game, or equal snakes would ram each other.
const DRAW: i32 = -150;
const CELL_OF_LENGTH: i32 = 10;
const APPLE_WITHIN_REACH: i32 = 12;
/// Up to this much is added at random to each move's value. Without it, equal players would mirror each other.
const WHIM: usize = 6;

/// Level 1 heads for apples. Level 2 also keeps out of pockets and away from the other head. Levels 3 and 4 play for
/// territory against the best reply, one and three steps ahead.
pub fn steer(arena: &Arena, seat: usize, level: usize, rng: &mut Rng) -> Direction {
    let (snake, other) = (&arena.snakes[seat], &arena.snakes[1 - seat]);
    let value = |way: Direction| {
        let to = arena.field.beside(snake.head(), way);
        let hunger = -arena.field.holding(Ground::Food).map(|apple| distance(apple, to)).min().unwrap_or(0);
        match level {
            1 | 2 if arena.field.at(to).is_fatal() => -WIN,
            1 => 3 * hunger,
            2 => {
                let room = size(&territories(arena, [Some(to), None])[0]).min(2 * snake.body.len() as i32);
                let is_risky = distance(to, other.head()) == 1 && snake.body.len() <= other.body.len();
                3 * hunger + 20 * room - if is_risky { 100 } else { 0 }
            }
            _ => hunger + against_best_reply(arena, seat, way, if level == 3 { 0 } else { 2 }, [-2 * WIN, 2 * WIN]),
        }
    };
    snake.choices().max_by_key(|&way| value(way) + rng.below(WHIM) as i32).unwrap_or(snake.heading)
}

fn distance(a: Cell, b: Cell) -> i32 {
    (a.x.abs_diff(b.x) + a.y.abs_diff(b.y)).into()
}

/// Alpha-beta, as if the other snake saw this move before making its own.
fn against_best_reply(arena: &Arena, seat: usize, way: Direction, depth: i32, [floor, ceiling]: [i32; 2]) -> i32 {
    let mut worst = ceiling;
    for reply in arena.snakes[1 - seat].choices() {
        let mut next = arena.clone();
        next.step(if seat == 0 { [way, reply] } else { [reply, way] });
        worst = worst.min(match next.ending() {
            Some(Ending::Won(winner)) => (WIN + 100 * depth) * if winner == seat { 1 } else { -1 },
            Some(Ending::Drawn) => DRAW,
            None if depth == 0 => evaluate(&next, seat),
            None => next.snakes[seat].choices().fold(floor, |best, way| {
                if best >= worst {
                    best
                } else {
                    best.max(against_best_reply(&next, seat, way, depth - 1, [best, worst]))
                }
            }),
        });
        if worst <= floor {
            break;
        }
    }
    worst
}

fn evaluate(arena: &Arena, seat: usize) -> i32 {
    let held = territories(arena, arena.snakes.each_ref().map(|snake| Some(snake.head())));
    let apples: Vec<Cell> = arena.field.holding(Ground::Food).collect();
    let worth = |seat: usize| {
        let Duellist { body, eating, .. } = &arena.snakes[seat];
        let within_reach = apples.iter().filter(|apple| held[seat][apple.y as usize] >> apple.x & 1 == 1).count();
        size(&held[seat])
            + CELL_OF_LENGTH * (body.len() as i32 + *eating as i32)
            + APPLE_WITHIN_REACH * within_reach as i32
    };
    worth(seat) - worth(1 - seat)
}

/// A set of cells: a bit for each column, in a word for each row.
type Cells = [u32; HEIGHT];

fn cells(members: impl IntoIterator<Item = Cell>) -> Cells {
    let mut set = [0; HEIGHT];
    for cell in members {
        set[cell.y as usize] |= 1 << cell.x;
    }
    set
}

fn size(set: &Cells) -> i32 {
    set.iter().map(|row| row.count_ones() as i32).sum()
}

/// The cells that each start reaches before the other, while the tails draw back.
fn territories(arena: &Arena, starts: [Option<Cell>; 2]) -> [Cells; 2] {
    let taken =
        cells(arena.snakes.iter().flat_map(|snake| snake.body.iter().copied()).chain(starts.into_iter().flatten()));
    let mut free = taken.map(|row| !row & ((1 << WIDTH) - 1));
    let (mut fronts, mut held) = (starts.map(cells), [[0; HEIGHT]; 2]);
    for step in 1.. {
        for Duellist { body, eating, .. } in arena.snakes.iter().filter(|_| arena.steps + step <= FREE_STEPS) {
            let from_tail = step.checked_sub(eating + 1).and_then(|gone| body.iter().nth_back(gone as usize));
            if let Some(cell) = from_tail {
                free[cell.y as usize] |= 1 << cell.x;
            }
        }
        fronts = fronts.map(|front| {
            let row = |y: usize| front.get(y).copied().unwrap_or(0);
            std::array::from_fn(|y| (row(y) << 1 | row(y) >> 1 | row(y + 1) | row(y.wrapping_sub(1))) & free[y])
        });
        if fronts == [[0; HEIGHT]; 2] {
            break;
        }
        for y in 0..HEIGHT {
            let [first, second] = [fronts[0][y], fronts[1][y]];
            free[y] &= !(first | second);
            held[0][y] |= first & !second;
            held[1][y] |= second & !first;
        }
    }
    held
}
