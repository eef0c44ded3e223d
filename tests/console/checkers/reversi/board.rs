//! Reversi's rules, a solver and the ideas of its players, written plainly and apart from the engine.

const LINES: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
pub const CORNERS: [usize; 4] = [0, 7, 56, 63];

pub fn beside(square: usize, (across, down): (i32, i32)) -> Option<usize> {
    let (x, y) = (square as i32 % 8 + across, square as i32 / 8 + down);
    ((0..8).contains(&x) && (0..8).contains(&y)).then(|| (8 * y + x) as usize)
}

pub fn ways() -> impl Iterator<Item = (i32, i32)> {
    LINES.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)])
}

pub fn ray(square: usize, way: (i32, i32)) -> impl Iterator<Item = usize> {
    std::iter::successors(beside(square, way), move |&on| beside(on, way))
}

pub fn around(square: usize) -> impl Iterator<Item = usize> {
    ways().filter_map(move |way| beside(square, way))
}

pub fn named(square: usize) -> String {
    format!("{}{}", char::from(b'a' + square as u8 % 8), square / 8 + 1)
}

pub fn square_of(action: &str) -> usize {
    (0..64).find(|&square| action == format!("place {}", named(square))).unwrap()
}

/// The discs of the side to move and of the other, a bit a square.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub mine: u64,
    pub theirs: u64,
    pub is_blacks_turn: bool,
}

pub fn has(set: u64, square: usize) -> bool {
    set >> square & 1 == 1
}

pub fn each(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(square)
    })
}

/// Every square of `set` moved one step in each of the eight directions.
const SHIFTS: [fn(u64) -> u64; 8] = {
    const NOT_A: u64 = 0xfefe_fefe_fefe_fefe;
    const NOT_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    [
        |set| set << 8,
        |set| set >> 8,
        |set| set << 1 & NOT_A,
        |set| set << 9 & NOT_A,
        |set| set >> 7 & NOT_A,
        |set| set >> 1 & NOT_H,
        |set| set >> 9 & NOT_H,
        |set| set << 7 & NOT_H,
    ]
};

impl Board {
    pub const START: Self = Self { mine: 1 << 28 | 1 << 35, theirs: 1 << 27 | 1 << 36, is_blacks_turn: true };

    pub fn empty(self) -> u64 {
        !(self.mine | self.theirs)
    }

    pub fn passed(self) -> Self {
        Self { mine: self.theirs, theirs: self.mine, is_blacks_turn: !self.is_blacks_turn }
    }

    /// The other side's discs that follow `from` without a gap.
    #[inline(always)]
    pub fn run(self, from: u64, shift: fn(u64) -> u64) -> u64 {
        let mut run = 0;
        let mut next = shift(from) & self.theirs;
        while next != 0 {
            run |= next;
            next = shift(next) & self.theirs;
        }
        run
    }

    pub fn moves(self) -> u64 {
        SHIFTS.map(|shift| shift(self.run(self.mine, shift))).iter().fold(0, |all, ends| all | ends) & self.empty()
    }

    pub fn after(self, square: usize) -> Self {
        let runs = SHIFTS.map(|shift| Some(self.run(1 << square, shift)).filter(|&run| shift(run) & self.mine != 0));
        let turned: u64 = runs.into_iter().flatten().sum();
        assert!(turned != 0 && has(self.empty(), square), "{} is not a legal move", named(square));
        Self { mine: self.mine | turned | 1 << square, theirs: self.theirs & !turned, ..self }.passed()
    }

    pub fn settled(self) -> Self {
        if self.moves() == 0 { self.passed() } else { self }
    }

    /// Whether the side to move can end at least `goal` ahead. `known` holds bounds on that lead.
    pub fn reaches(self, goal: i32, known: &mut Known) -> bool {
        let moves = self.moves();
        if moves == 0 && self.passed().moves() == 0 {
            return self.lead() >= goal;
        } else if moves == 0 {
            return !self.passed().reaches(1 - goal, known);
        } else if self.empty().count_ones() < 7 {
            return each(moves).any(|square| !self.after(square).reaches(1 - goal, known));
        }
        let (least, most) = known.get(&self).copied().unwrap_or((-64, 64));
        if goal <= least || goal > most {
            return goal <= least;
        }
        let mut nexts: Vec<Self> = each(moves).map(|square| self.after(square)).collect();
        nexts
            .sort_by_cached_key(|next| next.moves().count_ones() + (next.moves() & 0x8100_0000_0000_0081).count_ones());
        let does = nexts.into_iter().any(|next| !next.reaches(1 - goal, known));
        known.insert(self, if does { (goal, most) } else { (least, goal - 1) });
        does
    }

    pub fn is_worth(self, lead: i32, known: &mut Known) -> bool {
        self.reaches(lead, known) && !self.reaches(lead + 1, known)
    }

    pub fn lead(self) -> i32 {
        let lead = self.mine.count_ones() as i32 - self.theirs.count_ones() as i32;
        lead + lead.signum() * self.empty().count_ones() as i32
    }

    /// Of the side that has just moved, as are the stable discs.
    pub fn frontier(self) -> usize {
        each(self.theirs).filter(|&disc| around(disc).any(|near| has(self.empty(), near))).count()
    }

    pub fn stable(self) -> Vec<usize> {
        let mut stable = Vec::new();
        let is_safe = |disc, (x, y): (i32, i32), stable: &[usize]| {
            let both = [(x, y), (-x, -y)];
            both.iter().any(|&way| beside(disc, way).is_none_or(|near| stable.contains(&near)))
                || both.iter().flat_map(|&way| ray(disc, way)).all(|on| !has(self.empty(), on))
        };
        while let Some(disc) = each(self.theirs)
            .find(|&disc| !stable.contains(&disc) && LINES.iter().all(|&line| is_safe(disc, line, &stable)))
        {
            stable.push(disc);
        }
        stable
    }

    pub fn wedges(self) -> Vec<usize> {
        let is_between = |square, (x, y): (i32, i32)| {
            [(x, y), (-x, -y)].iter().all(|&way| beside(square, way).is_some_and(|near| has(self.theirs, near)))
        };
        let is_wedge = |&square: &usize| {
            [0, 7].contains(&(square / 8)) && is_between(square, (1, 0))
                || [0, 7].contains(&(square % 8)) && is_between(square, (0, 1))
        };
        each(self.moves()).filter(is_wedge).collect()
    }

    pub fn region(self, square: usize) -> Vec<usize> {
        let mut region = vec![square];
        let is_new = |near: usize, region: &[usize]| has(self.empty(), near) && !region.contains(&near);
        while let Some(near) = region.iter().flat_map(|&inside| around(inside)).find(|&near| is_new(near, &region)) {
            region.push(near);
        }
        region
    }

    /// The empty corner that `square` touches: by a diagonal, or along an edge.
    pub fn corner_beside(self, square: usize, is_diagonal: bool) -> Option<usize> {
        let touched = ways().filter(|(x, y)| (x * y != 0) == is_diagonal).filter_map(|way| beside(square, way));
        touched.into_iter().find(|&near| CORNERS.contains(&near) && has(self.empty(), near))
    }
}

pub type Known = std::collections::HashMap<Board, (i32, i32)>;
