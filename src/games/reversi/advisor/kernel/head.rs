//! The shapes of the evaluation's numbers, which a kernel adds up.

/// The numbers in a row.
pub const WIDTH: usize = 16;
/// The units of a head's hidden layer.
pub const HIDDEN: usize = 32;

pub type Row = [i8; WIDTH];

/// One hidden layer of rectified units, from the summed rows to a lead. Whole numbers give every processor the same
/// answer.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Head {
    /// For each pair of sums, each unit's two weights: the layout that a vector multiply-and-add wants.
    pub input: [[[i16; 2]; HIDDEN]; WIDTH / 2],
    pub output: [i16; HIDDEN],
}

impl Head {
    /// The bits dropped from a hidden unit, so that it fits 16 again.
    pub const HIDDEN_SHIFT: i32 = 7;
    /// The bits dropped from the output, to bring it to units of `DISC`.
    pub const OUTPUT_SHIFT: i32 = 10;
}
