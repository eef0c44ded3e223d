//! The easiest safe cell, with its proof named as the community names it.

use super::argument::{Argument, argue};
use super::knowledge::{Fact, Knowledge};
use super::player::distance;
use super::proof::{Proof, Prover};
use super::sight::{Sight, Sighting};
use crate::console::{Arrange, Cancel};
use crate::games::mines::rules::Position;
use crate::text::Text;

/// Of this many of the nearest safe cells, the one with the simplest proof is taken.
const CELLS_TO_PROVE: usize = 40;
/// This many are tried where the local rules are not enough, and each proof takes counting.
const CELLS_TO_COUNT: usize = 8;
/// Nobody sees a pattern among more numbers.
pub const MOST_NUMBERS: usize = 12;

/// The easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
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
    /// The one that a lesson teaches.
    pub fn of_lesson(reason: &str) -> Option<Self> {
        if reason == "rules" { Some(Self::OneNumber) } else { reason.parse().ok() }
    }

    /// How many more numbers it is as hard to see as.
    pub fn hardness(self) -> usize {
        match self {
            Self::OneNumber => 0,
            Self::OneOne => 3,
            Self::OneTwoOne => 4,
            Self::OneTwo => 6,
            Self::OneTwoTwoOne => 7,
            Self::Chain => 9,
            Self::MineCount => 20,
        }
    }

    /// What to look for.
    pub fn moral(self) -> Text {
        match self {
            Self::OneNumber => text!("mines-moral-one-number"),
            Self::OneOne => text!("mines-moral-1-1"),
            Self::OneTwo => text!("mines-moral-1-2"),
            Self::OneTwoOne => text!("mines-moral-1-2-1"),
            Self::OneTwoTwoOne => text!("mines-moral-1-2-2-1"),
            Self::Chain => text!("mines-moral-chain"),
            Self::MineCount => text!("mines-moral-mine-count"),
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
    /// Whether a single number shows each of those.
    pub is_plain: bool,
    pub argument: Option<Argument>,
}

impl Deduction {
    /// As it is seen, with numbers that the proof could perhaps spare.
    pub fn sighted(sight: &Sight, sighting: &Sighting, cell: usize) -> Self {
        let Sighting { pattern, core, .. } = sighting;
        let proof = Proof { numbers: sight.proof_of(core), by_total: false, is_minimal: false };
        let mines = sight.mines_beside(core);
        Self { cell, proof, pattern: *pattern, core: core.clone(), mines, is_plain: true, argument: None }
    }

    fn difficulty(&self) -> usize {
        let is_obscure = !self.is_plain || self.pattern == Pattern::Chain && self.argument.is_none();
        self.proof.numbers.len() + self.pattern.hardness() + if is_obscure { Pattern::Chain.hardness() } else { 0 }
    }
}

/// The easiest to see of `cells`, which are safe, for someone who is looking at `near`. The `wanted` pattern comes
/// before any other.
pub fn easiest(
    position: &Position,
    mut cells: Vec<usize>,
    near: usize,
    wanted: Option<Pattern>,
    cancel: &Cancel,
) -> Option<Deduction> {
    let sight = Sight::of(position);
    let (sightings, mut seen) = (sight.sightings(), vec![None; position.grid.cells()]);
    let is_wanted = |sighting: &Sighting| Some(sighting.pattern) == wanted;
    let effort = |sighting: &Sighting| {
        (!is_wanted(sighting), sighting.pattern.hardness(), sight.mines_beside(&sighting.core).len())
    };
    let efforts: Vec<_> = sightings.iter().map(effort).collect();
    for (place, sighting) in sightings.iter().enumerate() {
        for &cell in &sighting.safe {
            seen[cell] = seen[cell].into_iter().chain([place]).min_by_key(|&place| efforts[place]);
        }
    }
    let local = Knowledge::of(position).ok()?;
    let is_local = |cell: &usize| local.fact(*cell) == Fact::Safe;
    let most = if cells.iter().any(is_local) {
        cells.retain(is_local);
        CELLS_TO_PROVE
    } else {
        CELLS_TO_COUNT
    };
    cells.arrange_by_key(|&cell| {
        let kind = seen[cell].map(|place| (efforts[place].0, efforts[place].1));
        (kind.is_none(), kind, !local.is_on_frontier(cell), distance(position.grid, cell, near))
    });
    // A pattern across the board is as hard to see as one with two more numbers.
    let remoteness = |cell: usize| (distance(position.grid, cell, near).isqrt() / 4).min(2);
    let cost = |found: &Deduction| (!found.proof.is_minimal, found.difficulty() + remoteness(found.cell));
    let (mut prover, mut best) = (Prover::new(position, cancel), None::<Deduction>);
    for cell in cells.into_iter().take(most) {
        let proof = match seen[cell].map(|place| &sightings[place]) {
            Some(sighting) if is_wanted(sighting) => return Some(Deduction::sighted(&sight, sighting, cell)),
            Some(sighting) => prover.prove_by(sight.proof_of(&sighting.core), cell),
            None => prover.prove(cell, Fact::Safe),
        };
        if best.as_ref().is_none_or(|best| (!proof.is_minimal, proof.numbers.len()) < cost(best)) {
            best = best.into_iter().chain([name(&mut prover, cell, proof)]).min_by_key(cost);
        }
    }
    best.filter(|_| !cancel.is_cancelled())
}

fn name(prover: &mut Prover, cell: usize, proof: Proof) -> Deduction {
    let is_short = !proof.by_total && proof.numbers.len() <= MOST_NUMBERS;
    let named = is_short.then(|| find_pattern(prover, cell, &proof.numbers)).flatten();
    let unnamed = if proof.by_total { Pattern::MineCount } else { Pattern::Chain };
    let (pattern, core, mines) = named.unwrap_or((unnamed, Vec::new(), Vec::new()));
    let sight = Sight::by(prover.position, proof.numbers.iter().copied());
    let is_plain = mines.iter().all(|&mine| sight.is_mine(mine));
    let argument = is_short.then(|| argue(prover.position, &proof.numbers, cell, false)).flatten();
    Deduction { cell, proof, pattern, core, mines, is_plain, argument }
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
