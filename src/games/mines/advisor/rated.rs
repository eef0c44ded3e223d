//! No-guess boards of a given difficulty: random layouts are tried until one needs just that much reasoning.

use super::Unsolved;
use super::counter::Counter;
use super::dig::Dig;
use super::generate::{NoBoard, clear, no_guess};
use crate::console::{Cancel, Rng};
use crate::games::mines::rules::{Difficulty, Grid, Layout, Mines};

/// Both limits come to a few seconds.
const WORK: u64 = 120_000_000;
const MOST_DRAWS: usize = 400_000;

/// The board that a no-guess game with this seed gets when `start` is opened first.
pub fn board_for(game: &Mines, start: usize, seed: u64, cancel: &Cancel) -> Result<Layout, NoBoard> {
    let Some(wanted) = game.difficulty else {
        return no_guess(game.grid, game.mines, start, game.opening, seed, cancel);
    };
    let (mut dig, mut rng, mut counter) =
        (Dig::new(game.grid, game.mines, start), Rng::new(seed), Counter::new(WORK, cancel));
    let mut allowed = dig.allowed_cells(game.opening);
    for _ in 0..MOST_DRAWS {
        dig.lay(&mut allowed, &mut rng);
        match is_rated(&mut dig, start, wanted, &mut counter) {
            Ok(true) => return Ok(Layout { grid: game.grid, mines: dig.mines }),
            Ok(false) => {}
            Err(Unsolved::Cancelled) => return Err(NoBoard::Cancelled),
            Err(_) => break,
        }
    }
    Err(NoBoard::NotRated)
}

fn is_rated(dig: &mut Dig, start: usize, wanted: Difficulty, counter: &mut Counter) -> Result<bool, Unsolved> {
    dig.advance(&mut counter.budget)?;
    if wanted == Difficulty::Hard {
        return Ok(!dig.is_cleared() && clear(dig, counter)?);
    }
    Ok(dig.is_cleared()
        && yields_to_single_numbers(dig.knowledge.grid, &dig.mines, start) == (wanted == Difficulty::Easy))
}

/// Whether every safe cell is found by numbers that have all their mines, or only just room for them.
fn yields_to_single_numbers(grid: Grid, mines: &[bool], start: usize) -> bool {
    let mut is_known = vec![false; grid.cells()];
    is_known[start] = true;
    let mut numbers = vec![start];
    while let Some(number) = numbers.pop() {
        let unknown: Vec<usize> = grid.neighbours(number).filter(|&cell| !is_known[cell]).collect();
        if unknown.iter().all(|&cell| mines[cell] == mines[unknown[0]]) {
            unknown.iter().for_each(|&cell| is_known[cell] = true);
            let touched = unknown.into_iter().flat_map(|cell| grid.neighbours(cell).chain([cell]));
            numbers.extend(touched.filter(|&cell| is_known[cell] && !mines[cell]));
        }
    }
    is_known.iter().zip(mines).all(|(&is_known, &is_mine)| is_known || is_mine)
}
