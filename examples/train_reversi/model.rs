//! The evaluation in floating point, and one step of gradient descent on it.
//!
//! The small loops are kept out of line, because that way the compiler turns them into vector code.

use std::array::from_fn;

use beepcade::internals::console::Rng;
use beepcade::internals::games::reversi::advisor::board::Board;
use beepcade::internals::games::reversi::advisor::evaluation::{DISC, STAGES, stage};
use beepcade::internals::games::reversi::advisor::kernel::head::{HIDDEN, Head, WIDTH};
use beepcade::internals::games::reversi::advisor::kernel::{Kernel, Portable};
use beepcade::internals::games::reversi::advisor::patterns::{COUNTS, GROUPS, Patterns, count_rows, mirror_rows};
use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};

/// The model's output counts in this many discs, which keeps all its numbers near 1.
const OUTPUT_DISCS: f32 = 16.0;
/// A stored weight counts in this fraction of 1.
const STEPS_PER_UNIT: f32 = 128.0;
/// A wild miss is mostly a tactic that no pattern can see, so it pulls no harder than a miss of this size.
const LARGEST_ERROR: f32 = 8.0 / OUTPUT_DISCS;
/// A head takes part in every lesson of its stage, so it takes smaller steps than the rows.
const HEAD_PACE: f32 = 0.25;

/// A position in which the side to move has a move, and the lead in discs that it should be given.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub board: Board,
    pub lead: f32,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; WIDTH]);

impl Row {
    const ZERO: Row = Row([0.0; WIDTH]);

    #[inline(always)]
    fn add(&mut self, scale: f32, other: &Row) {
        self.0 = from_fn(|lane| self.0[lane] + scale * other.0[lane]);
    }

    /// Adds half to half, as vector instructions do. The order is fixed, so every processor gets the same bits.
    #[inline(always)]
    fn dot(&self, other: &Row) -> f32 {
        let eight: [f32; 8] = from_fn(|lane| self.0[lane] * other.0[lane] + self.0[lane + 8] * other.0[lane + 8]);
        let four: [f32; 4] = from_fn(|lane| eight[lane] + eight[lane + 4]);
        (four[0] + four[2]) + (four[1] + four[3])
    }
}

/// A [`Head`] before rounding.
#[derive(Clone, Copy)]
struct FloatHead {
    input: [Row; HIDDEN],
    output: [f32; HIDDEN],
}

impl FloatHead {
    /// Takes one step towards `target`, adds to `change` the step for each summed row, and returns the error before.
    #[inline(never)]
    fn learn(&mut self, sums: &Row, target: f32, rate: f32, change: &mut Row) -> f32 {
        let hidden = self.hidden(sums);
        let error = target - hidden.iter().zip(self.output).map(|(unit, weight)| unit * weight).sum::<f32>();
        let step = rate * error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let blame: [f32; HIDDEN] = from_fn(|unit| if hidden[unit] > 0.0 { step * self.output[unit] } else { 0.0 });
        for unit in 0..HIDDEN {
            change.add(blame[unit], &self.input[unit]);
            self.input[unit].add(HEAD_PACE * blame[unit], sums);
            self.output[unit] += HEAD_PACE * step * hidden[unit];
        }
        error
    }

    #[inline(never)]
    fn hidden(&self, sums: &Row) -> [f32; HIDDEN] {
        from_fn(|unit| self.input[unit].dot(sums).max(0.0))
    }

    /// Scaled to take the sums of stored rows and to give the engine's units.
    fn rounded(&self) -> Head {
        const HIDDEN_STEPS: f32 = 1024.0;
        let input_scale = HIDDEN_STEPS * (1 << Head::HIDDEN_SHIFT) as f32 / STEPS_PER_UNIT;
        let output_scale = OUTPUT_DISCS * (DISC << Head::OUTPUT_SHIFT) as f32 / HIDDEN_STEPS;
        let input = |unit: usize, lane: usize| (self.input[unit].0[lane] * input_scale).round() as i16;
        Head {
            input: from_fn(|pair| from_fn(|unit| [input(unit, 2 * pair), input(unit, 2 * pair + 1)])),
            output: self.output.map(|weight| (weight * output_scale).round() as i16),
        }
    }
}

pub struct Model {
    /// For each of the engine's rows, its place in `rows`, which it shares with its mirror image.
    places: Vec<u32>,
    rows: Vec<Row>,
    /// How many lessons each row has had.
    visits: Vec<f32>,
    heads: [FloatHead; STAGES],
}

impl Model {
    pub fn new(rng: &mut Rng) -> Model {
        let mut noise = |size: f32| (rng.below(2001) as f32 / 1000.0 - 1.0) * size;
        let (mut places, mut rows) = (Vec::new(), Vec::new());
        for (row, mirror) in mirror_rows().into_iter().enumerate() {
            if mirror < row {
                places.push(places[mirror]);
            } else {
                places.push(rows.len() as u32);
                rows.push(Row(from_fn(|_| noise(0.01))));
            }
        }
        // All stages start alike, so that they begin by asking the same of the rows.
        let input = from_fn(|_| Row(from_fn(|_| noise(0.4))));
        let head = FloatHead { input, output: from_fn(|unit| if unit % 2 == 0 { 0.25 } else { -0.25 }) };
        Model { places, visits: vec![0.0; rows.len()], rows, heads: [head; STAGES] }
    }

    /// Moves every weight a little towards `lesson`, and returns the error in discs that it had before.
    pub fn learn(&mut self, Lesson { board, lead }: Lesson, rate: f32) -> f32 {
        let places = self.places_of(board);
        let sums = self.sum(&places);
        let head = &mut self.heads[stage(board.empties())];
        let mut change = Row::ZERO;
        let error = head.learn(&sums, lead / OUTPUT_DISCS, rate, &mut change);
        self.shift(&places, &change);
        error * OUTPUT_DISCS
    }

    #[inline(never)]
    fn sum(&self, places: &[u32]) -> Row {
        let mut sums = Row::ZERO;
        places.iter().for_each(|&place| sums.add(1.0, &self.rows[place as usize]));
        sums
    }

    /// A row that has had few lessons moves further, so that rare configurations are learnt at all.
    #[inline(never)]
    fn shift(&mut self, places: &[u32], change: &Row) {
        for place in places.iter().map(|&place| place as usize) {
            self.visits[place] += 1.0;
            self.rows[place].add(0.25 + 80.0 / (100.0 + self.visits[place]).sqrt(), change);
        }
    }

    #[inline(never)]
    fn places_of(&self, board: Board) -> [u32; GROUPS + COUNTS] {
        let mut places = [0; GROUPS + COUNTS];
        let mut filled = 0;
        let mut add = |row: usize| {
            places[filled] = self.places[row];
            filled += 1;
        };
        Patterns::of(board).for_each_row(&mut add);
        count_rows([Portable.moves(board), Portable.moves(board.passed())], board).into_iter().for_each(add);
        places
    }

    /// What `Weights::decode` reads. A weight too large for a byte is cut down to fit.
    pub fn encode(&self) -> Vec<u8> {
        let rows = self.rows.iter().map(|row| row.0.map(|weight| (weight * STEPS_PER_UNIT).round_ties_even() as i8));
        let heads = self.heads.each_ref().map(FloatHead::rounded);
        let words = heads.iter().flat_map(|head| head.input.as_flattened().as_flattened().iter().chain(&head.output));
        let file: Vec<u8> =
            words.flat_map(|word| word.to_le_bytes()).chain(rows.flatten().map(i8::cast_unsigned)).collect();
        // Short matches among weights are chance, and cost more than they save.
        let flags = create_comp_flags_from_zip_params(9, -15, CompressionStrategy::Filtered as i32);
        let mut packed = Vec::new();
        compress_to_output(&mut CompressorOxide::new(flags), &file, TDEFLFlush::Finish, |bytes| {
            packed.extend(bytes);
            true
        });
        packed
    }
}
