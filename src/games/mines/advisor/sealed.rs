//! Guesses that nothing could ever resolve, and that therefore cost the same whenever they are taken.
//!
//! A region is sealed if its mines have no bearing on any other cell's, not even through the mine total, and every
//! cell around it that could be opened counts the same mines in it however they lie.

use super::counter::Counter;
use super::knowledge::{Fact, Knowledge};
use super::{TOLERANCE, Unsolved};

/// Each cell of a region takes a count.
const MOST_CELLS: usize = 32;

/// The sealed region of an unknown cell, if it has one. `chances` are those of `knowledge`, with no certainty unlearnt.
pub fn sealed_region(
    knowledge: &mut Knowledge,
    counter: &mut Counter,
    chances: &[f64],
    cell: usize,
) -> Result<Option<Vec<usize>>, Unsolved> {
    let (region, is_sealed) = survey(knowledge, counter, chances, cell)?;
    Ok(is_sealed.then_some(region))
}

/// All sealed regions. Cells that bear on each other share their fate, so few need a count of their own.
pub fn sealed_regions(
    knowledge: &mut Knowledge,
    counter: &mut Counter,
    chances: &[f64],
) -> Result<Vec<Vec<usize>>, Unsolved> {
    let (mut regions, mut is_surveyed) = (Vec::new(), vec![false; chances.len()]);
    for cell in Vec::from_iter(knowledge.cells_that_are(Fact::Unknown)) {
        if is_surveyed[cell] {
            continue;
        }
        let (region, is_sealed) = survey(knowledge, counter, chances, cell)?;
        for &inside in &region {
            is_surveyed[inside] = true;
        }
        regions.extend(is_sealed.then_some(region));
    }
    Ok(regions)
}

/// Cells that bear on this one, and whether they are a sealed region.
fn survey(
    knowledge: &mut Knowledge,
    counter: &mut Counter,
    chances: &[f64],
    cell: usize,
) -> Result<(Vec<usize>, bool), Unsolved> {
    // For each cell of the region: the cells whose chance a mine in it would change, and by how much.
    let (mut region, mut shifts) = (vec![cell], Vec::<Vec<(usize, f64)>>::new());
    while let Some(&mine) = region.get(shifts.len()) {
        let (_, given) = knowledge.supposing(|known| known.settle(mine, Fact::Mine), |known| counter.chances(known))?;
        let changes = knowledge.cells().map(|other| (other, given[other] - chances[other]));
        let shift: Vec<(usize, f64)> = changes.filter(|(_, change)| change.abs() > TOLERANCE).collect();
        for &(other, _) in &shift {
            if !region.contains(&other) {
                region.push(other);
            }
            if region.len() > MOST_CELLS {
                region.extend(shift.iter().map(|&(other, _)| other));
                return Ok((region, false));
            }
        }
        shifts.push(shift);
    }
    // What a cell counts in the region is fixed if no mine there changes what it can expect to count.
    let could_tell = |witness: usize| {
        let is_seen = |cell: usize| knowledge.neighbours(witness).any(|near| near == cell);
        shifts.iter().any(|shift| {
            let seen = shift.iter().filter(|&&(other, _)| is_seen(other));
            seen.map(|(_, change)| change).sum::<f64>().abs() > MOST_CELLS as f64 * TOLERANCE
        })
    };
    let around = region.iter().flat_map(|&inside| knowledge.neighbours(inside));
    let is_sealed =
        !around.filter(|near| !region.contains(near) && knowledge.fact(*near) != Fact::Mine).any(could_tell);
    Ok((region, is_sealed))
}
