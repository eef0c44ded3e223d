//! The easiest safe cell, with its proof named as the community names it.

use super::knowledge::{Fact, Knowledge};
use super::player::distance;
use super::proof::{Broken, Proof, Prover};
use crate::console::{Arrange, Cancel};
use crate::games::mines::rules::Position;
use crate::text::Text;

/// Of this many of the nearest safe cells, the one with the simplest proof is taken.
const CELLS_TO_PROVE: usize = 40;
/// This many are tried where the local rules are not enough, and each proof takes counting.
const CELLS_TO_COUNT: usize = 8;
/// Nobody sees a pattern among more numbers.
const MOST_NUMBERS: usize = 12;

/// The easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Pattern {
    OneNumber,
    #[strum(to_string = "1-1")]
    OneOne,
    #[strum(to_string = "1-2")]
    OneTwo,
    #[strum(to_string = "1-2-1")]
    OneTwoOne,
    #[strum(to_string = "1-2-2-1")]
    OneTwoTwoOne,
    Chain,
    MineCount,
}

impl Pattern {
    /// How many more numbers it is as hard to see as.
    fn hardness(self) -> usize {
        match self {
            Self::OneNumber => 0,
            Self::OneOne | Self::OneTwoOne | Self::OneTwoTwoOne => 1,
            Self::OneTwo => 2,
            Self::Chain => 4,
            Self::MineCount => 8,
        }
    }
}

/// A safe cell, and all that there is to say about why.
pub struct Deduction {
    pub cell: usize,
    pub proof: Proof,
    pub pattern: Pattern,
    /// The numbers that make the pattern. The rest of the proof shows the mines.
    pub core: Vec<usize>,
    /// The mines that are taken from them.
    pub mines: Vec<usize>,
}

/// The easiest to see of `cells`, which are safe, and among equals the nearest.
pub fn easiest(position: &Position, mut cells: Vec<usize>, near: usize, cancel: &Cancel) -> Option<Deduction> {
    let local = Knowledge::of(position).ok()?;
    let is_local = |cell: &usize| local.fact(*cell) == Fact::Safe;
    let most = if cells.iter().any(is_local) {
        cells.retain(is_local);
        CELLS_TO_PROVE
    } else {
        CELLS_TO_COUNT
    };
    cells.arrange_by_key(|&cell| (!local.is_on_frontier(cell), distance(position.grid, cell, near)));
    let (mut prover, mut best) = (Prover::new(position, cancel), None::<Deduction>);
    for cell in cells.into_iter().take(most) {
        let proof = prover.prove(cell);
        if best.as_ref().is_none_or(|best| (!proof.is_minimal, proof.numbers.len()) < best.difficulty()) {
            best = best.into_iter().chain([name(&mut prover, cell, proof)]).min_by_key(Deduction::difficulty);
        }
    }
    best.filter(|_| !cancel.is_cancelled())
}

fn name(prover: &mut Prover, cell: usize, proof: Proof) -> Deduction {
    let is_short = !proof.by_total && proof.numbers.len() <= MOST_NUMBERS;
    let named = is_short.then(|| find_pattern(prover, cell, &proof.numbers)).flatten();
    let (pattern, core, mines) = named.unwrap_or_else(|| match proof.by_total {
        true => (Pattern::MineCount, Vec::new(), Vec::new()),
        false => (Pattern::Chain, Vec::new(), Vec::new()),
    });
    Deduction { cell, proof, pattern, core, mines }
}

/// The rows come first, since a 1-2-1 is also a 1-2 that shows the mine of a 1.
fn find_pattern(prover: &mut Prover, cell: usize, numbers: &[usize]) -> Option<(Pattern, Vec<usize>, Vec<usize>)> {
    let grid = prover.position.grid;
    let touches = |number: usize| grid.neighbours(number).any(|near| near == cell);
    let rows = |length: usize| {
        let row = move |first: usize, (across, down): (usize, usize)| {
            let (x, y) = grid.place(first);
            let place = |step| grid.cell(x + step * across, y + step * down).filter(|open| numbers.contains(open));
            (0..length).map(place).collect::<Option<Vec<usize>>>()
        };
        numbers.iter().flat_map(move |&first| [(1, 0), (0, 1)].map(|way| row(first, way))).flatten()
    };
    let beside = || numbers.iter().copied().filter(|&number| touches(number));
    let pairs = || {
        beside().flat_map(|own| numbers.iter().filter(move |&&other| other != own).map(move |&other| vec![own, other]))
    };
    let shapes = (rows(4).map(|core| (Pattern::OneTwoTwoOne, core, &[1, 2, 2, 1][..])))
        .chain(
            rows(3)
                .filter(|row| touches(row[0]) && touches(row[2]))
                .map(|core| (Pattern::OneTwoOne, core, &[1, 2, 1][..])),
        )
        .chain(beside().map(|number| (Pattern::OneNumber, vec![number], &[0][..])))
        .chain(pairs().map(|core| (Pattern::OneOne, core, &[1, 1][..])))
        .chain(pairs().map(|core| (Pattern::OneTwo, core, &[1, 2][..])));
    for (pattern, core, reduced) in shapes {
        let is_support = |number: &usize| pattern == Pattern::OneNumber || !core.contains(number);
        let support: Vec<usize> = numbers.iter().copied().filter(is_support).collect();
        let mines = prover.mines_beside(&core, &support);
        let left = |&number: &usize| {
            let taken = grid.neighbours(number).filter(|near| mines.contains(near)).count();
            prover.position.numbers[number].map_or(0, usize::from) - taken
        };
        if core.iter().map(left).eq(reduced.iter().copied()) && prover.proves_given(&core, &mines, cell) {
            return Some((pattern, core, mines));
        }
    }
    None
}

impl Deduction {
    pub fn difficulty(&self) -> (bool, usize) {
        (!self.proof.is_minimal, self.proof.numbers.len() + self.pattern.hardness())
    }

    /// One sentence for the bottom row, about the lit numbers and the mines, which are marked X.
    pub fn why(&self, position: &Position) -> Text {
        let shown: Vec<String> =
            self.core.iter().flat_map(|&core| position.numbers[core]).map(|n| n.to_string()).collect();
        let name = match self.mines.len() {
            0 => self.pattern.to_string().into(),
            _ => text!("mines-pattern-reduced", numbers = shown.join("-"), pattern = self.pattern.to_string()),
        };
        match (self.pattern, self.mines.len(), self.proof.broken) {
            (Pattern::OneNumber, 0, _) => text!("mines-why-zero"),
            (Pattern::OneNumber, mines, _) => text!("mines-why-one-number", mines),
            (Pattern::OneOne, ..) => text!("mines-why-1-1", name),
            (Pattern::OneTwo, ..) => text!("mines-why-1-2", name),
            (Pattern::OneTwoOne, ..) => text!("mines-why-1-2-1", name),
            (Pattern::OneTwoTwoOne, ..) => text!("mines-why-1-2-2-1", name),
            (Pattern::Chain, _, Some(Broken::TooManyMines(number))) => text!("mines-why-overfilled", number),
            (Pattern::Chain, _, Some(Broken::TooFewMines(number))) => text!("mines-why-left-short", number),
            (Pattern::Chain, _, None) => text!("mines-why-chain"),
            (Pattern::MineCount, ..) => text!("mines-why-mine-count", mines = position.mines),
        }
    }

    /// What to look for next time.
    pub fn moral(&self) -> Text {
        match self.pattern {
            Pattern::OneNumber => text!("mines-moral-one-number"),
            Pattern::OneOne | Pattern::OneTwo => text!("mines-moral-pair"),
            Pattern::OneTwoOne | Pattern::OneTwoTwoOne => text!("mines-moral-row"),
            Pattern::Chain => text!("mines-moral-chain"),
            Pattern::MineCount => text!("mines-moral-mine-count"),
        }
    }
}
