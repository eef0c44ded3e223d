//! A person's reasoning about a board, one skill at a time. The tour's tests use it to tell what a board needs.

/// The easiest first. The four patterns are seen only as they stand, with no known mine beside their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    OneNumber,
    OneOne,
    OneTwoOne,
    OneTwoTwoOne,
    OneTwo,
    /// Any two numbers, less their known mines.
    Pair,
    /// All the numbers together.
    Chain,
    /// The same with the count of mines.
    MineCount,
}

impl Skill {
    pub const ALL: [Self; 8] = [
        Self::OneNumber,
        Self::OneOne,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::OneTwo,
        Self::Pair,
        Self::Chain,
        Self::MineCount,
    ];
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Known {
    Nothing,
    Mine,
    Safe,
    Open,
}

#[derive(Clone)]
pub struct Mind {
    pub width: usize,
    pub known: Vec<Known>,
    /// Read only for the numbers of open cells, and for their total.
    mines: Vec<bool>,
}

/// An open number, with its cells that are still in doubt and the mines among those.
struct Clue {
    cell: usize,
    doubtful: Vec<usize>,
    left: usize,
    is_plain: bool,
}

type Finds = Vec<(usize, Known)>;

impl Mind {
    pub fn new(width: usize, mines: Vec<bool>) -> Self {
        Self { width, known: vec![Known::Nothing; mines.len()], mines }
    }

    pub fn around(&self, cell: usize) -> Vec<usize> {
        let (x, y, height) = (cell % self.width, cell / self.width, self.known.len() / self.width);
        let row = |row| (x.saturating_sub(1)..(x + 2).min(self.width)).map(move |column| row * self.width + column);
        (y.saturating_sub(1)..(y + 2).min(height)).flat_map(row).filter(|&near| near != cell).collect()
    }

    pub fn cells(&self, known: Known) -> Vec<usize> {
        (0..self.known.len()).filter(|&cell| self.known[cell] == known).collect()
    }

    pub fn number(&self, cell: usize) -> usize {
        self.around(cell).into_iter().filter(|&near| self.mines[near]).count()
    }

    pub fn open(&mut self, cell: usize) {
        let mut pending = vec![cell];
        while let Some(cell) = pending.pop() {
            assert!(!self.mines[cell], "a mine was taken for safe");
            if std::mem::replace(&mut self.known[cell], Known::Open) != Known::Open && self.number(cell) == 0 {
                pending.extend(self.around(cell));
            }
        }
    }

    pub fn is_cleared(&self) -> bool {
        self.known.iter().zip(&self.mines).all(|(&known, &is_mine)| is_mine || known == Known::Open)
    }

    /// Learns what the easiest of these skills that finds anything finds, and names it.
    pub fn think(&mut self, skills: &[Skill]) -> Option<Skill> {
        let clues = self.clues();
        let mut tries = skills.iter().map(|&skill| (skill, self.find(skill, &clues)));
        let (skill, finds) = tries.find(|(_, finds)| !finds.is_empty())?;
        for (cell, known) in finds {
            self.known[cell] = known;
        }
        Some(skill)
    }

    fn clues(&self) -> Vec<Clue> {
        let clue = |cell| {
            let around = self.around(cell);
            let taken = around.iter().filter(|&&near| self.known[near] == Known::Mine).count();
            let doubtful = around.into_iter().filter(|&near| self.known[near] == Known::Nothing).collect();
            Clue { cell, doubtful, left: self.number(cell) - taken, is_plain: taken == 0 }
        };
        self.cells(Known::Open).into_iter().map(clue).filter(|clue| !clue.doubtful.is_empty()).collect()
    }

    fn find(&self, skill: Skill, clues: &[Clue]) -> Finds {
        let plain = |wanted: [usize; 2]| {
            pairs(clues, |one, other| one.is_plain && other.is_plain && [one.left, other.left] == wanted)
        };
        match skill {
            Skill::OneNumber => {
                let sure = clues.iter().filter(|clue| clue.left == 0 || clue.left == clue.doubtful.len());
                let verdict = |clue: &Clue| if clue.left == 0 { Known::Safe } else { Known::Mine };
                sure.flat_map(|clue| clue.doubtful.iter().map(move |&cell| (cell, verdict(clue)))).collect()
            }
            Skill::OneOne => plain([1, 1]),
            Skill::OneTwo => plain([1, 2]),
            Skill::OneTwoOne => self.rows(clues, &[1, 2, 1]),
            Skill::OneTwoTwoOne => self.rows(clues, &[1, 2, 2, 1]),
            Skill::Pair => pairs(clues, |_, _| true),
            Skill::Chain => certainties(&clues.iter().collect::<Vec<_>>()),
            Skill::MineCount => {
                let left = self.mines.iter().filter(|&&is_mine| is_mine).count() - self.cells(Known::Mine).len();
                let total = Clue { cell: 0, doubtful: self.cells(Known::Nothing), left, is_plain: true };
                // Nobody counts over more cells.
                if total.doubtful.len() > 20 {
                    Vec::new()
                } else {
                    certainties(&clues.iter().chain([&total]).collect::<Vec<_>>())
                }
            }
        }
    }

    /// What follows from these numbers where they stand in a line, with all their cells in one wall beside it.
    fn rows(&self, clues: &[Clue], numbers: &[usize]) -> Finds {
        let mut finds = Vec::new();
        for (first, stride) in clues.iter().flat_map(|first| [(first.cell, 1), (first.cell, self.width)]) {
            let line = |cell: usize| if stride == 1 { cell / self.width } else { cell % self.width };
            let fitting = |(place, &number): (usize, &usize)| {
                let cell = first + place * stride;
                clues
                    .iter()
                    .find(|clue| clue.cell == cell && line(cell) == line(first) && clue.is_plain && clue.left == number)
            };
            let Some(row) = numbers.iter().enumerate().map(fitting).collect::<Option<Vec<_>>>() else { continue };
            if row.iter().flat_map(|clue| &clue.doubtful).all(|&cell| line(cell) == line(row[0].doubtful[0])) {
                finds.extend(certainties(&row));
            }
        }
        finds
    }
}

/// Where the second number needs all its own cells to outdo the first, they are mines, and the first's own are safe.
fn pairs(clues: &[Clue], is_wanted: impl Fn(&Clue, &Clue) -> bool) -> Finds {
    let own = |clue: &Clue, other: &Clue| -> Vec<usize> {
        clue.doubtful.iter().copied().filter(|cell| !other.doubtful.contains(cell)).collect()
    };
    let mut finds = Vec::new();
    for (one, other) in clues.iter().flat_map(|one| clues.iter().map(move |other| (one, other))) {
        if is_wanted(one, other) && other.left == one.left + own(other, one).len() {
            finds.extend(own(other, one).into_iter().map(|cell| (cell, Known::Mine)));
            finds.extend(own(one, other).into_iter().map(|cell| (cell, Known::Safe)));
        }
    }
    finds
}

/// The cells that are the same in every way of satisfying the clues.
fn certainties(clues: &[&Clue]) -> Finds {
    let mut cells: Vec<usize> = clues.iter().flat_map(|clue| clue.doubtful.clone()).collect();
    cells.sort_unstable();
    cells.dedup();
    let mut finds = Vec::new();
    for &cell in &cells {
        for (is_mine, otherwise) in [(true, Known::Safe), (false, Known::Mine)] {
            if !can_satisfy(clues, &mut vec![(cell, is_mine)]) {
                finds.push((cell, otherwise));
            }
        }
    }
    finds
}

/// Tries both ways for a cell of a clue that the suppositions have touched. The untouched clues hold anyway.
fn can_satisfy(clues: &[&Clue], supposed: &mut Vec<(usize, bool)>) -> bool {
    let mut next = None;
    for clue in clues {
        let settled = || supposed.iter().filter(|(cell, _)| clue.doubtful.contains(cell));
        let (mines, open) =
            (settled().filter(|&&(_, is_mine)| is_mine).count(), clue.doubtful.len() - settled().count());
        if mines > clue.left || mines + open < clue.left {
            return false;
        }
        if open > 0 && open < clue.doubtful.len() && next.is_none_or(|(fewest, _)| open < fewest) {
            let unsettled = clue.doubtful.iter().find(|&&cell| supposed.iter().all(|&(other, _)| other != cell));
            next = unsettled.map(|&cell| (open, cell));
        }
    }
    let Some((_, cell)) = next else { return true };
    [false, true].into_iter().any(|is_mine| {
        supposed.push((cell, is_mine));
        let can = can_satisfy(clues, supposed);
        supposed.pop();
        can
    })
}
