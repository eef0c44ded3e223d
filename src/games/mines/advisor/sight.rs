//! What a person sees at a glance: the mines that single numbers show, and the patterns that are left without them.

use super::pattern::Pattern;
use crate::console::Arrange;
use crate::games::mines::rules::Position;

/// A position with some of its mines known.
pub struct Sight<'a> {
    pub position: &'a Position,
    is_mine: Vec<bool>,
}

pub struct Sighting {
    pub pattern: Pattern,
    /// Its numbers. Of a pair, the one beside the safe cells comes first.
    pub core: Vec<usize>,
    pub safe: Vec<usize>,
}

pub fn covered_around(position: &Position, cell: usize) -> impl Iterator<Item = usize> {
    position.grid.neighbours(cell).filter(|&near| position.numbers[near].is_none())
}

/// Whether it is a number that touches just as many covered cells as it counts.
pub fn is_tight(position: &Position, cell: usize) -> bool {
    position.numbers[cell].is_some_and(|number| usize::from(number) == covered_around(position, cell).count())
}

/// Those of `cells` that are not among `others`.
pub fn without(cells: &[usize], others: &[usize]) -> Vec<usize> {
    cells.iter().copied().filter(|cell| !others.contains(cell)).collect()
}

impl<'a> Sight<'a> {
    pub fn of(position: &'a Position) -> Self {
        Self::by(position, 0..position.grid.cells())
    }

    /// With the mines that these numbers show, each on its own.
    pub fn by(position: &'a Position, numbers: impl IntoIterator<Item = usize>) -> Self {
        let tight = numbers.into_iter().filter(|&number| is_tight(position, number));
        Self::knowing(position, tight.flat_map(|number| covered_around(position, number)))
    }

    pub fn knowing(position: &'a Position, mines: impl IntoIterator<Item = usize>) -> Self {
        let mut is_mine = vec![false; position.grid.cells()];
        for cell in mines {
            is_mine[cell] = true;
        }
        Self { position, is_mine }
    }

    pub fn is_mine(&self, cell: usize) -> bool {
        self.is_mine[cell]
    }

    /// The mines that a number still needs.
    pub fn need(&self, number: usize) -> Option<usize> {
        let shown = usize::from(self.position.numbers[number]?);
        shown.checked_sub(self.position.grid.neighbours(number).filter(|&near| self.is_mine[near]).count())
    }

    /// The cells that are left for them.
    pub fn room(&self, number: usize) -> Vec<usize> {
        covered_around(self.position, number).filter(|&near| !self.is_mine[near]).collect()
    }

    pub fn mines_beside(&self, numbers: &[usize]) -> Vec<usize> {
        let around = numbers.iter().flat_map(|&number| self.position.grid.neighbours(number));
        let mut mines: Vec<usize> = around.filter(|&near| self.is_mine[near]).collect();
        mines.arrange_by(Ord::cmp);
        mines.dedup();
        mines
    }

    /// The numbers of a pattern, and after them a few that show its mines.
    pub fn proof_of(&self, core: &[usize]) -> Vec<usize> {
        let (position, mut numbers) = (self.position, core.to_vec());
        let mut unshown = self.mines_beside(core);
        while let Some(&mine) = unshown.first() {
            let rest = |number: usize| without(&unshown, &Vec::from_iter(covered_around(position, number)));
            let tight = position.grid.neighbours(mine).filter(|&number| is_tight(position, number));
            let Some(best) = tight.min_by_key(|&number| (rest(number).len(), position.numbers[number])) else { break };
            unshown = rest(best);
            numbers.push(best);
        }
        numbers
    }

    /// The numbers that have cells left.
    fn unfinished(&self) -> impl Iterator<Item = usize> {
        let is_open = |&cell: &usize| self.position.numbers[cell].is_some();
        let has_room = |&cell: &usize| covered_around(self.position, cell).any(|near| !self.is_mine[near]);
        (0..self.is_mine.len()).filter(is_open).filter(has_room)
    }

    /// The numbers that have all their mines, and other cells too.
    pub fn full_numbers(&self) -> Vec<Sighting> {
        let full = self.unfinished().filter(|&number| self.need(number) == Some(0));
        full.map(|number| Sighting { pattern: Pattern::OneNumber, core: vec![number], safe: self.room(number) })
            .collect()
    }

    /// Every pattern that makes a cell safe, the easiest first.
    pub fn sightings(&self) -> Vec<Sighting> {
        let mut sightings = self.full_numbers();
        for one in self.unfinished().filter(|&number| self.need(number) == Some(1)) {
            self.add_pairs(one, &mut sightings);
            self.add_rows(one, &mut sightings);
        }
        sightings.retain(|sighting| !sighting.safe.is_empty());
        sightings.arrange_by_key(|sighting| sighting.pattern.hardness());
        sightings
    }

    fn add_pairs(&self, one: usize, sightings: &mut Vec<Sighting>) {
        let room = self.room(one);
        let mut others: Vec<usize> = room.iter().flat_map(|&cell| self.position.grid.neighbours(cell)).collect();
        others.retain(|&other| other != one && self.position.numbers[other].is_some());
        others.arrange_by(Ord::cmp);
        others.dedup();
        for other in others {
            let theirs = self.room(other);
            let pattern = match (self.need(other), without(&theirs, &room).len()) {
                (Some(1), 0) => Pattern::OneOne,
                (Some(2), 1) => Pattern::OneTwo,
                _ => continue,
            };
            sightings.push(Sighting { pattern, core: vec![one, other], safe: without(&room, &theirs) });
        }
    }

    fn add_rows(&self, first: usize, sightings: &mut Vec<Sighting>) {
        let (grid, (x, y)) = (self.position.grid, self.position.grid.place(first));
        for (pattern, needs) in [(Pattern::OneTwoOne, &[1, 2, 1][..]), (Pattern::OneTwoTwoOne, &[1, 2, 2, 1])] {
            for (across, down) in [(1, 0), (0, 1)] {
                let core: Vec<usize> =
                    (0..needs.len()).filter_map(|step| grid.cell(x + step * across, y + step * down)).collect();
                if core.iter().map(|&number| self.need(number)).eq(needs.iter().map(|&need| Some(need)))
                    && let Some(mines) = self.mines_of_row(&core)
                {
                    let beside: Vec<usize> = core.iter().flat_map(|&number| self.room(number)).collect();
                    sightings.push(Sighting { pattern, core, safe: without(&beside, &mines) });
                }
            }
        }
    }

    /// The two mines of a row that needs 1-2-1 or 1-2-2-1, if its 2s face one straight wall.
    pub fn mines_of_row(&self, row: &[usize]) -> Option<Vec<usize>> {
        let (grid, &[first, second, .., last]) = (self.position.grid, row) else { return None };
        // How far along the row a cell is, and how far across.
        let place = |cell: usize| {
            let (x, y) = grid.place(cell);
            if grid.place(first).1 == grid.place(second).1 { (x, y) } else { (y, x) }
        };
        let twos = &row[1..row.len() - 1];
        let wall: Vec<usize> = twos.iter().flat_map(|&two| self.room(two)).collect();
        if wall.iter().any(|&cell| place(cell).1 != place(wall[0]).1) {
            return None;
        }
        let behind = if let &[left, right] = twos { [left, right] } else { [first, last] };
        behind.iter().map(|&number| wall.iter().copied().find(|&cell| place(cell).0 == place(number).0)).collect()
    }
}
