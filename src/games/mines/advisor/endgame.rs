//! Perfect play once few layouts remain, by searching the whole game tree.
//!
//! A position is the set of layouts that fit what has been seen, and its value is how many of them the best strategy
//! wins. Opening a cell loses the layouts with a mine there, and splits the rest by the number that it shows.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use super::Unsolved;
use super::knowledge::Knowledge;
use super::layouts::{CellSet, Layouts, members};
use crate::console::{Budget, Rng};

/// What a cell shows in a layout that has a mine on it; otherwise it shows 0 to 8.
const MINE: usize = 9;
/// How many looks at a layout cost one unit of a [`Budget`].
const LOOKS_PER_UNIT_OF_WORK: usize = 8;

/// The cell to open that wins the most of `layouts`, and how many it wins.
pub fn best_cell(knowledge: &Knowledge, layouts: &Layouts, budget: &mut Budget) -> Result<(usize, usize), Unsolved> {
    let shows_of = |(index, &cell): (usize, &usize)| {
        let around = layouts.set_of(knowledge.unknown_neighbours(cell));
        let shown =
            |mines: &CellSet| if mines >> index & 1 == 1 { MINE as u8 } else { (mines & around).count_ones() as u8 };
        layouts.mines.iter().map(shown).collect()
    };
    let mut rng = Rng::new(0);
    let mut search = Search {
        mines: &layouts.mines,
        shows: layouts.cells.iter().enumerate().map(shows_of).collect(),
        tags: layouts.mines.iter().map(|_| rng.next_u64()).collect(),
        sets: (0..layouts.mines.len() as u16).collect(),
        guesses: Vec::new(),
        known: HashMap::default(),
        budget,
    };
    let every_cell = layouts.set_of(layouts.cells.iter().copied());
    let (wins, index) = search.best_guess(0..layouts.mines.len(), every_cell, 0)?;
    // If no cell can tell two layouts apart, any one of them is as good a bet as another.
    let index = index.or_else(|| members(every_cell & !layouts.mines.first()?).next()).ok_or(Unsolved::Inconsistent)?;
    Ok((layouts.cells[index], wins))
}

#[derive(Clone, Copy)]
enum Value {
    Exactly(u16),
    AtMost(u16),
}

struct Search<'a, 'b> {
    mines: &'a [CellSet],
    /// What each cell shows in each layout.
    shows: Vec<Vec<u8>>,
    /// A random number for each layout. Their sum names a set; a clash could at worst cost a slightly poorer guess.
    tags: Vec<u64>,
    /// A stack of sets of layouts. A position is a range of it.
    sets: Vec<u16>,
    /// A stack of cells to try, each after the number of layouts in which it is safe.
    guesses: Vec<(u16, u8)>,
    known: HashMap<u64, Value, BuildHasherDefault<TagHasher>>,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    /// How many layouts of `set` can be won, if that is more than `floor`; otherwise a bound that is at most `floor`.
    /// Only `cells` can still tell layouts apart.
    fn wins(&mut self, set: Range<usize>, mut cells: CellSet, floor: usize) -> Result<usize, Unsolved> {
        if set.len() <= floor.max(1) {
            return Ok(set.len());
        }
        let (mut tag, mut sometimes_mined, mut always_mined) = (0u64, 0, CellSet::MAX);
        for &layout in &self.sets[set.clone()] {
            tag = tag.wrapping_add(self.tags[usize::from(layout)]);
            sometimes_mined |= self.mines[usize::from(layout)];
            always_mined &= self.mines[usize::from(layout)];
        }
        cells &= !always_mined;
        if set.len() == 2 {
            return Ok(1 + usize::from(members(cells & !sometimes_mined).any(|cell| self.tells_apart(&set, cell))));
        }
        match self.known.get(&tag) {
            Some(&Value::Exactly(wins)) => return Ok(usize::from(wins)),
            Some(&Value::AtMost(wins)) if usize::from(wins) <= floor => return Ok(usize::from(wins)),
            _ => {}
        }

        // Opening a safe cell costs nothing, so no other move needs to be tried while there is one worth opening.
        let free = members(cells & !sometimes_mined).find(|&cell| {
            cells ^= 1 << cell;
            self.tells_apart(&set, cell)
        });
        let wins = match free {
            Some(cell) => self.wins_after_opening(set, cell, cells, floor)?,
            None => self.best_guess(set, cells, floor)?.0,
        };
        self.known.insert(tag, if wins > floor { Value::Exactly(wins as u16) } else { Value::AtMost(wins as u16) });
        Ok(wins)
    }

    /// As [`Self::wins`] when a guess is due, with the cell to guess if one beats both `floor` and a blind bet.
    fn best_guess(
        &mut self,
        set: Range<usize>,
        mut cells: CellSet,
        floor: usize,
    ) -> Result<(usize, Option<usize>), Unsolved> {
        self.budget.spend(1 + set.len() * cells.count_ones() as usize / (4 * LOOKS_PER_UNIT_OF_WORK))?;
        let first_guess = self.guesses.len();
        let mut mined = [0; CellSet::BITS as usize];
        for &layout in &self.sets[set.clone()] {
            members(self.mines[usize::from(layout)] & cells).for_each(|cell| mined[cell] += 1);
        }
        for cell in members(cells) {
            // A cell that can show only one number is all risk and no news, here and in every later position.
            if self.tells_apart(&set, cell) {
                self.guesses.push((set.len() as u16 - mined[cell], cell as u8));
            } else {
                cells ^= 1 << cell;
            }
        }
        self.guesses[first_guess..].sort_unstable_by(|a, b| b.cmp(a));

        let mut best = (floor.max(1), None);
        for index in first_guess..self.guesses.len() {
            let (safe, cell) = (usize::from(self.guesses[index].0), usize::from(self.guesses[index].1));
            if safe <= best.0 {
                break;
            }
            let wins = self.wins_after_opening(set.clone(), cell, cells ^ 1 << cell, best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
        }
        self.guesses.truncate(first_guess);
        Ok(best)
    }

    /// Whether `cell` can show two different numbers.
    fn tells_apart(&self, set: &Range<usize>, cell: usize) -> bool {
        let shows = &self.shows[cell];
        let shown = self.sets[set.clone()].iter().map(|&layout| usize::from(shows[usize::from(layout)]));
        let mut numbers = shown.filter(|&shown| shown != MINE);
        numbers.next().is_some_and(|first| numbers.any(|number| number != first))
    }

    /// As [`Self::wins`], when the next move is to open `cell`.
    fn wins_after_opening(
        &mut self,
        set: Range<usize>,
        cell: usize,
        cells: CellSet,
        floor: usize,
    ) -> Result<usize, Unsolved> {
        self.budget.spend(1 + set.len() / LOOKS_PER_UNIT_OF_WORK)?;
        let top = self.sets.len();
        let mut parts = self.split(set, cell);
        // The largest part first: it is the likeliest to show that this move cannot beat the floor.
        parts.sort_unstable_by_key(|part| (std::cmp::Reverse(part.len()), part.start));
        let mut at_most: usize = parts.iter().map(Range::len).sum();
        for part in parts {
            if at_most <= floor || part.len() <= 1 {
                break;
            }
            at_most -= part.len();
            at_most += self.wins(part, cells, floor.saturating_sub(at_most))?;
        }
        self.sets.truncate(top);
        Ok(at_most)
    }

    /// Copies `set` to the top of the stack, sorted by what `cell` shows, and gives the part for each number.
    fn split(&mut self, set: Range<usize>, cell: usize) -> [Range<usize>; MINE] {
        let shows = &self.shows[cell];
        let mut sizes = [0; MINE + 1];
        self.sets[set.clone()].iter().for_each(|&layout| sizes[usize::from(shows[usize::from(layout)])] += 1);
        let mut end = self.sets.len();
        let mut next = sizes.map(|size| {
            end += size;
            end - size
        });
        self.sets.resize(end, 0);
        for index in set {
            let layout = self.sets[index];
            let place = &mut next[usize::from(shows[usize::from(layout)])];
            self.sets[*place] = layout;
            *place += 1;
        }
        std::array::from_fn(|number| next[number] - sizes[number]..next[number])
    }
}

/// A tag is random already, so it is its own hash.
#[derive(Default)]
struct TagHasher(u64);

impl Hasher for TagHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, tag: u64) {
        self.0 = tag;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
