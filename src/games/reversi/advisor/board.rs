//! The engine's board: two 64-bit sets, seen from the side to move. Bit 0 is a1 and bit 63 is h8.

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
/// The three squares around each corner, where a disc tends to give the corner away.
pub const BESIDE_CORNERS: u64 = 0x42c3_0000_0000_c342;
pub const FILE_A: u64 = 0x0101_0101_0101_0101;
pub const FILE_H: u64 = FILE_A << 7;
pub const TOP_AND_BOTTOM: u64 = 0xff00_0000_0000_00ff;
pub const RIM: u64 = FILE_A | FILE_H | TOP_AND_BOTTOM;
/// The largest lead there is, in discs.
pub const WIPE_OUT: i32 = 64;

/// A position without colours: `own` is about to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub own: u64,
    pub other: u64,
}

impl Board {
    pub const START: Board = Board { own: 0x0000_0008_1000_0000, other: 0x0000_0010_0800_0000 };

    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    /// The board as the other side finds it, after a disc on `square` has turned `flips` over.
    #[inline(always)]
    pub fn after(self, square: u8, flips: u64) -> Board {
        Board { own: self.other ^ flips, other: self.own | flips | bit(square) }
    }

    #[inline(always)]
    pub fn passed(self) -> Board {
        Board { own: self.other, other: self.own }
    }

    /// The lead of the side to move in a finished game. The empty squares go to the winner.
    #[inline(always)]
    pub fn final_lead(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }
}

#[inline(always)]
pub const fn bit(square: u8) -> u64 {
    1 << (square % 64)
}

/// The squares of a set, from a1 to h8.
#[derive(Clone, Copy)]
pub struct Squares(pub u64);

impl Iterator for Squares {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as u8);
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

/// The squares that touch one of `set`.
#[inline(always)]
pub const fn touching(set: u64) -> u64 {
    let beside = (set & !FILE_H) << 1 | (set & !FILE_A) >> 1;
    beside | (set | beside) << 8 | (set | beside) >> 8
}

/// How far a bit moves for one step along a row, a column and the two diagonals.
pub const STRIDES: [u32; 4] = [1, 8, 9, 7];

/// The squares in line with one square, out to the edge, in the order of [`STRIDES`].
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Rays {
    /// Towards higher bits.
    pub up: [u64; 4],
    /// Towards lower bits.
    pub down: [u64; 4],
}

#[inline(always)]
pub fn rays(square: u8) -> &'static Rays {
    static RAYS: [Rays; 64] = {
        let mut all = [Rays { up: [0; 4], down: [0; 4] }; 64];
        let mut at = 0;
        while at < 64 {
            all[at] = Rays {
                up: [ray(at, 1, 0), ray(at, 0, 1), ray(at, 1, 1), ray(at, -1, 1)],
                down: [ray(at, -1, 0), ray(at, 0, -1), ray(at, -1, -1), ray(at, 1, -1)],
            };
            at += 1;
        }
        all
    };
    &RAYS[usize::from(square % 64)]
}

const fn ray(from: usize, dx: i32, dy: i32) -> u64 {
    let (mut x, mut y) = (from as i32 % 8 + dx, from as i32 / 8 + dy);
    let mut squares = 0;
    while 0 <= x && x < 8 && 0 <= y && y < 8 {
        squares |= 1 << (8 * y + x);
        (x, y) = (x + dx, y + dy);
    }
    squares
}
