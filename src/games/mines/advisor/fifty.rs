//! Fifty-fifties: pairs of layouts that only a guess can ever tell apart.
//!
//! Two cells side by side, one of them a mine, look the same from everywhere if all the cells that touch only one of
//! them are mines. So do the two diagonals of a square whose four outer corners are mines. In such layouts the risk has
//! to be taken sooner or later, so taking it now is free, and what the cell shows may help elsewhere.

use super::counter::Counter;
use super::knowledge::Fact::{self, Mine, Safe, Unknown};
use super::knowledge::Knowledge;
use super::tally::Huge;
use super::{TOLERANCE, Unsolved};

/// Cells as offsets from the one in question, which is a mine.
struct Shape {
    /// The other cells that differ between the two layouts, and what each is in this one.
    swapped: &'static [(isize, isize, Fact)],
    /// The cells that could tell the two layouts apart.
    witnesses: &'static [(isize, isize)],
}

const ACROSS: Shape =
    Shape { swapped: &[(1, 0, Safe)], witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)] };
const DOWN: Shape =
    Shape { swapped: &[(0, 1, Safe)], witnesses: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)] };
const SQUARE: Shape =
    Shape { swapped: &[(1, 0, Safe), (0, 1, Safe), (1, 1, Mine)], witnesses: &[(-1, -1), (2, -1), (-1, 2), (2, 2)] };

/// Each shape in each direction that it can be mirrored to.
const PLACINGS: [(&Shape, isize, isize); 8] = [
    (&ACROSS, 1, 1),
    (&ACROSS, -1, 1),
    (&DOWN, 1, 1),
    (&DOWN, 1, -1),
    (&SQUARE, 1, 1),
    (&SQUARE, -1, 1),
    (&SQUARE, 1, -1),
    (&SQUARE, -1, -1),
];

/// The share of all `layouts` in which `cell` is the mine of a fifty-fifty. Those that need more than `most_missing`
/// unknown cells around them to be mines are left out, as too rare to matter.
pub fn unavoidable_risk(
    knowledge: &mut Knowledge,
    counter: &mut Counter,
    layouts: Huge,
    cell: usize,
    most_missing: usize,
) -> Result<f64, Unsolved> {
    let (mut pairs, mut squares) = (0.0, 0.0);
    for (shape, mirror_x, mirror_y) in PLACINGS {
        let Some(supposed) = place(knowledge, cell, shape, (mirror_x, mirror_y), most_missing) else { continue };
        let suppose =
            |knowledge: &mut Knowledge| supposed.iter().for_each(|&(cell, fact)| knowledge.settle(cell, fact));
        match knowledge.supposing(suppose, |knowledge| counter.layouts(knowledge)) {
            Ok(count) if shape.swapped.len() == 1 => pairs += count.share_of(layouts),
            Ok(count) => squares = f64::max(squares, count.share_of(layouts)),
            Err(Unsolved::Inconsistent) => {}
            Err(unsolved) => return Err(unsolved),
        }
    }
    Ok(pairs + squares)
}

/// The cells of a fifty-fifty that brings all of the `chance` of a mine that `cell` has, if there is one. It may be
/// that none of them is a mine.
pub fn whole_risk(
    knowledge: &mut Knowledge,
    counter: &mut Counter,
    cell: usize,
    chance: f64,
) -> Result<Option<Vec<usize>>, Unsolved> {
    for (shape, mirror_x, mirror_y) in PLACINGS {
        let Some(supposed) = place(knowledge, cell, shape, (mirror_x, mirror_y), 0) else { continue };
        let layouts = counter.layouts(knowledge)?;
        let suppose =
            |knowledge: &mut Knowledge| supposed.iter().for_each(|&(cell, fact)| knowledge.settle(cell, fact));
        match knowledge.supposing(suppose, |knowledge| counter.layouts(knowledge)) {
            Ok(count) if count.share_of(layouts) >= chance * (1.0 - TOLERANCE) => {
                return Ok(Some(supposed.into_iter().map(|(cell, _)| cell).collect()));
            }
            Ok(_) | Err(Unsolved::Inconsistent) => {}
            Err(unsolved) => return Err(unsolved),
        }
    }
    Ok(None)
}

/// What the unknown cells must be for `shape` to be a fifty-fifty at `cell`, if it can be one.
fn place(
    knowledge: &Knowledge,
    cell: usize,
    shape: &Shape,
    (mirror_x, mirror_y): (isize, isize),
    most_missing: usize,
) -> Option<Vec<(usize, Fact)>> {
    let grid = knowledge.grid;
    let (x, y) = grid.place(cell);
    let at =
        |dx: isize, dy: isize| grid.cell(x.checked_add_signed(dx * mirror_x)?, y.checked_add_signed(dy * mirror_y)?);
    let witnesses = shape.witnesses.iter().filter_map(|&(dx, dy)| at(dx, dy));
    let missing = witnesses.filter(|&witness| knowledge.fact(witness) != Mine);
    let is_unknown = |&cell: &usize| knowledge.fact(cell) == Unknown;
    if missing.clone().count() > most_missing || !missing.clone().all(|witness| is_unknown(&witness)) {
        return None;
    }
    let swapped = shape.swapped.iter().map(|&(dx, dy, fact)| Some((at(dx, dy).filter(is_unknown)?, fact)));
    swapped.chain(missing.chain([cell]).map(|mine| Some((mine, Mine)))).collect()
}
