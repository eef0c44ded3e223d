//! What the evaluation looks at: 46 groups of squares, and eight counts.
//!
//! The discs in a group, read as a number in base 3, name one row of weights. The four turns of a shape share their
//! rows, and so do a configuration and its mirror image.

use super::board::{BESIDE_CORNERS, Board, CORNERS, Squares};
use super::ordering::quarter;

/// Squares as two octal digits, row then column: `0o12` is c2.
const SHAPES: [&[u8]; 12] = [
    &[0o00, 0o01, 0o02, 0o10, 0o11, 0o12, 0o20, 0o21, 0o22], // a corner's 3×3 block
    &[0o00, 0o01, 0o02, 0o03, 0o04, 0o10, 0o20, 0o30, 0o40, 0o11], // a corner and its two arms
    &[0o00, 0o01, 0o02, 0o03, 0o04, 0o05, 0o06, 0o07, 0o11, 0o16], // an edge and its X-squares
    &[0o00, 0o02, 0o03, 0o04, 0o05, 0o07, 0o12, 0o13, 0o14, 0o15], // the middle of an edge, two deep
    &[0o10, 0o11, 0o12, 0o13, 0o14, 0o15, 0o16, 0o17],       // the inner rows
    &[0o20, 0o21, 0o22, 0o23, 0o24, 0o25, 0o26, 0o27],
    &[0o30, 0o31, 0o32, 0o33, 0o34, 0o35, 0o36, 0o37],
    &[0o04, 0o15, 0o26, 0o37], // the diagonals
    &[0o03, 0o14, 0o25, 0o36, 0o47],
    &[0o02, 0o13, 0o24, 0o35, 0o46, 0o57],
    &[0o01, 0o12, 0o23, 0o34, 0o45, 0o56, 0o67],
    &[0o00, 0o11, 0o22, 0o33, 0o44, 0o55, 0o66, 0o77],
];

/// Group `g` is shape `g / 4` after `g % 4` quarter turns. The long diagonal comes last, as it has only two turns.
pub const GROUPS: usize = 4 * SHAPES.len() - 2;
/// The groups, rounded up to whole vector registers.
const PADDED: usize = GROUPS.next_multiple_of(16);
/// More moves than this count as this many.
const MOST_MOVES: usize = 19;
/// The rows that [`count_rows`] selects in one position.
pub const COUNTS: usize = 8;
/// The rows set aside for each of the five kinds of count.
const COUNT_ROWS: usize = 512;

/// The first row of each shape, and after them the first row of the counts.
const FIRST_ROW: [usize; SHAPES.len() + 1] = {
    let mut first = [0; SHAPES.len() + 1];
    let mut shape = 0;
    while shape < SHAPES.len() {
        first[shape + 1] = first[shape] + 3usize.pow(SHAPES[shape].len() as u32);
        shape += 1;
    }
    first
};
const FIRST_COUNT_ROW: usize = FIRST_ROW[SHAPES.len()];
pub const ROWS: usize = FIRST_COUNT_ROW + 5 * COUNT_ROWS;

/// For each square, its place value in each group: a power of 3, or 0 where it is not a member.
static PLACE_VALUES: [Digits; 64] = {
    let mut values = [Digits([0; PADDED]); 64];
    let mut group = 0;
    while group < GROUPS {
        let shape = SHAPES[group / 4];
        let mut place = 0;
        while place < shape.len() {
            values[turned(shape[place], group % 4) as usize].0[group] = 3u16.pow(place as u32);
            place += 1;
        }
        group += 1;
    }
    values
};

const fn turned(square: u8, quarters: usize) -> u8 {
    if quarters == 0 { square } else { turned(square % 8 * 8 + 7 - square / 8, quarters - 1) }
}

/// One base-3 number for each group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
struct Digits([u16; PADDED]);

impl Digits {
    #[inline(always)]
    fn of(set: u64) -> Digits {
        let mut sum = Digits([0; PADDED]);
        for square in Squares(set) {
            sum = sum.plus(1, &PLACE_VALUES[usize::from(square)]);
        }
        sum
    }

    #[inline(always)]
    fn plus(mut self, times: i16, other: &Digits) -> Digits {
        for group in 0..PADDED {
            self.0[group] = self.0[group].wrapping_add(other.0[group].wrapping_mul(times as u16));
        }
        self
    }
}

/// The configuration of every group, kept up to date move by move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patterns {
    /// With digit 1 for the side to move and 2 for the other.
    own_view: Digits,
    /// The other way round, which is what the next position needs.
    other_view: Digits,
}

impl Patterns {
    #[inline(always)]
    pub fn of(board: Board) -> Patterns {
        let (own, other) = (Digits::of(board.own), Digits::of(board.other));
        Patterns { own_view: own.plus(2, &other), other_view: other.plus(2, &own) }
    }

    #[inline(always)]
    pub fn after(&self, square: u8, flips: u64) -> Patterns {
        let (placed, flipped) = (&PLACE_VALUES[usize::from(square % 64)], Digits::of(flips));
        Patterns {
            own_view: self.other_view.plus(2, placed).plus(1, &flipped),
            other_view: self.own_view.plus(1, placed).plus(-1, &flipped),
        }
    }

    #[inline(always)]
    pub fn passed(&self) -> Patterns {
        Patterns { own_view: self.other_view, other_view: self.own_view }
    }

    /// Calls `visit` with the row of weights that each group selects.
    #[inline(always)]
    pub fn for_each_row(&self, mut visit: impl FnMut(usize)) {
        // Loops this short are unrolled, which makes each first row a constant.
        for (shape, first) in FIRST_ROW[..SHAPES.len()].iter().enumerate() {
            for &configuration in &self.own_view.0[4 * shape..GROUPS.min(4 * shape + 4)] {
                visit(first + usize::from(configuration));
            }
        }
    }
}

/// The rows selected by counts, which see what no group can: who may play where.
#[inline(always)]
pub fn count_rows([own, other]: [u64; 2], board: Board) -> [usize; COUNTS] {
    let empty = board.empty();
    let count = |set: u64, most: usize| (set.count_ones() as usize).min(most);
    let pair = |own: u64, other: u64, most: usize| count(own, most) * (most + 1) + count(other, most);
    let (own_safe, other_safe) = (own & !BESIDE_CORNERS, other & !BESIDE_CORNERS);
    let region = |quarter: u64| {
        let corner = quarter & CORNERS;
        let moves = pair(own & quarter, other & quarter, 3) * 4 + pair(own & corner, other & corner, 1);
        4 * COUNT_ROWS + moves * 8 + count(empty & quarter, 7)
    };
    let rows = [
        pair(own, other, MOST_MOVES),
        COUNT_ROWS + pair(own_safe, other_safe, MOST_MOVES),
        2 * COUNT_ROWS + pair(own_safe & !other, other_safe & !own, MOST_MOVES),
        3 * COUNT_ROWS + count(empty, 64),
        region(quarter(0o00)),
        region(quarter(0o07)),
        region(quarter(0o70)),
        region(quarter(0o77)),
    ];
    rows.map(|row| FIRST_COUNT_ROW + row)
}

/// For each row, the row of its mirror image. The two have the same weights, so only the first is trained and stored.
pub fn mirror_rows() -> Vec<usize> {
    let mut mirrors = Vec::with_capacity(ROWS);
    for (shape, first) in SHAPES.into_iter().zip(FIRST_ROW) {
        mirrors.push(first);
        // Each further square triples the list: the same configurations with its digit at 0, 1 and 2.
        for place in mirrored_places(shape) {
            let known = first..mirrors.len();
            for digit in 1..=2 {
                for row in known.clone() {
                    mirrors.push(mirrors[row] + digit * 3usize.pow(place as u32));
                }
            }
        }
    }
    mirrors.extend(FIRST_COUNT_ROW..ROWS);
    mirrors
}

/// Where each square of `shape` lands under the reflection that maps the shape onto itself.
fn mirrored_places(shape: &[u8]) -> Vec<usize> {
    let reflect = |quarters| -> Option<Vec<usize>> {
        let image = |square: u8| turned(square ^ 7, quarters);
        shape.iter().map(|&square| shape.iter().position(|&place| place == image(square))).collect()
    };
    (0..4).find_map(reflect).expect("every shape has an axis of symmetry")
}
