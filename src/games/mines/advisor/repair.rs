//! Making a dense layout solvable by moving one mine at a time where logic gets stuck.
//!
//! Mines are moved onto the frontier as readily as off it, so that the unexplored part keeps the board's density and
//! does not end as one solid block; and a move is kept as soon as it lets the 1-1 and 1-2 patterns go on, so the board
//! is left as hard as those allow.

use super::Unsolved;
use super::dig::Dig;
use super::knowledge::Fact;
use crate::console::{Budget, Cancel, Rng};

/// For each attempt, the most mines in a hundred cells that the explored part aims at. Much above half, numbers say too
/// little, and the only boards that logic can clear have the surplus packed together.
const DENSITY_CAPS: [usize; 8] = [50, 50, 45, 40, 35, 30, 20, 0];
/// The work allowed for one attempt, for each cell of the board.
const WORK_PER_CELL: u64 = 6000;
/// After this many moves in a row that gained nothing, bolder ones are tried.
const PATIENCE: usize = 16;

/// Lays mines and moves them until the local rules clear the board.
pub fn repair(dig: &mut Dig, rng: &mut Rng, cancel: &Cancel) -> Result<(), Unsolved> {
    let cells = dig.knowledge.cells().len();
    let mut attempts = DENSITY_CAPS.iter().map(|cap| {
        let mines = dig.total.min(cells * cap / 100);
        attempt(dig, mines, rng, Budget::new(WORK_PER_CELL * cells as u64, cancel))
    });
    attempts.find(|outcome| *outcome != Err(Unsolved::TooTangled)).unwrap_or(Err(Unsolved::TooTangled))
}

/// One attempt, which keeps the explored part about as dense as `mines` on the whole board would be.
fn attempt(dig: &mut Dig, mines: usize, rng: &mut Rng, mut budget: Budget) -> Result<(), Unsolved> {
    let mut allowed = dig.allowed_cells(true);
    dig.lay(&mut allowed, rng);
    dig.advance(&mut budget)?;
    let mut fruitless = 0;
    while !dig.is_cleared() {
        budget.spend(allowed.len() / 8 + 1)?;
        fruitless += 1;
        let bold = fruitless > PATIENCE;
        let unknown = dig.knowledge.unknown_cells();
        let Some((a, b)) = choose_swap(dig, &allowed, is_too_thin(dig, mines), bold, rng) else { continue };
        dig.swap(a, b);
        dig.advance(&mut budget)?;
        // The longer it has been stuck, the more ground a move may lose, so that there is a way out of any corner.
        if dig.knowledge.unknown_cells() > unknown + fruitless / PATIENCE * 4 && !dig.is_cleared() {
            dig.swap(a, b);
            dig.advance(&mut budget)?;
        } else if dig.knowledge.unknown_cells() != unknown {
            fruitless = 0;
        }
    }
    Ok(())
}

/// Whether the explored part is thinner than `mines` on the whole board would be.
fn is_too_thin(dig: &Dig, mines: usize) -> bool {
    let cells = dig.knowledge.cells().len();
    let found = dig.total - dig.knowledge.mines_left().unwrap_or(0);
    found * cells < mines * (cells - dig.knowledge.unknown_cells())
}

/// A cell where logic is stuck, and one that holds the opposite, to exchange it with.
fn choose_swap(dig: &Dig, allowed: &[usize], add_mine: bool, bold: bool, rng: &mut Rng) -> Option<(usize, usize)> {
    let knowledge = &dig.knowledge;
    let is_unknown = |cell: usize| knowledge.fact(cell) == Fact::Unknown;
    let is_stuck = |cell: usize| match knowledge.fact(cell) {
        Fact::Unknown => knowledge.is_on_frontier(cell) && (bold || dig.mines[cell] != add_mine),
        // A wall of known mines can seal cells off from every number.
        Fact::Mine => bold && knowledge.unknown_around(cell) > 0,
        Fact::Safe | Fact::Number(_) => false,
    };
    // The newest part of the frontier is the cheapest to change, as little has been deduced since.
    let stuck = random_cells(allowed, rng).filter(|&cell| is_stuck(cell)).take(if bold { 1 } else { 3 });
    let stuck = stuck.max_by_key(|&cell| dig.first_seen(cell))?;

    let anywhere = bold && rng.below(2) == 0;
    let opposite = random_cells(allowed, rng).filter(|&cell| dig.mines[cell] != dig.mines[stuck]);
    let partners = opposite.filter(|&cell| anywhere || is_unknown(cell)).take(if anywhere { 1 } else { 4 });
    Some((stuck, partners.min_by_key(|&cell| knowledge.is_on_frontier(cell))?))
}

/// As many random draws from `cells` as there are cells.
fn random_cells(cells: &[usize], rng: &mut Rng) -> impl Iterator<Item = usize> {
    cells.iter().map(|_| cells[rng.below(cells.len())])
}
