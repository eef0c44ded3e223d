//! The rules of Lights Out.

use std::fmt::{self, Display};
use std::str::FromStr;

use beepcade::internals::console::{BadOption, Digest, Grid, Options, Outcome, Refusal, Rng, Rules, Status};
use beepcade::internals::text::{self, Phrase};

/// The one move. Cells are numbered from 0, row by row.
#[derive(Clone, Copy)]
pub struct Press(pub usize);

impl Display for Press {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "press {}", self.0)
    }
}

impl FromStr for Press {
    type Err = String;

    fn from_str(spelling: &str) -> Result<Self, String> {
        let cell = spelling.strip_prefix("press ").and_then(text::whole_number);
        cell.map(|cell| Self(cell as usize)).ok_or_else(|| "a move is 'press CELL'".to_owned())
    }
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Lights {
    pub grid: Grid,
    pub lit: Vec<bool>,
    pub presses: u32,
}

impl Lights {
    fn switch_around(&mut self, centre: usize) {
        let size = self.grid.width;
        for (cell, lit) in self.lit.iter_mut().enumerate() {
            *lit ^= (cell % size).abs_diff(centre % size) + (cell / size).abs_diff(centre / size) <= 1;
        }
    }
}

impl Rules for Lights {
    type Move = Press;
    type Event = ();

    fn new(options: &Options, seed: u64) -> Result<Self, BadOption> {
        let (size, mut rng) = (options.number("size", 3..=7, 5)? as usize, Rng::new(seed));
        let mut game = Self { grid: Grid { width: size, height: size }, lit: vec![false; size * size], presses: 0 };
        // A board that presses have lit can be put out by the same presses.
        while !game.lit.contains(&true) {
            (0..size * size).filter(|_| rng.below(2) == 1).for_each(|cell| game.switch_around(cell));
        }
        Ok(game)
    }

    fn options(&self) -> Options {
        Options::default().with("size", self.grid.width)
    }

    fn play(&mut self, &Press(cell): &Press) -> Result<(), Refusal> {
        if self.status().has_ended() {
            return Err(Refusal::ENDED);
        }
        if cell >= self.lit.len() {
            return Err(Refusal(Phrase::Plain("That cell is off the board.")));
        }
        self.switch_around(cell);
        self.presses += 1;
        Ok(())
    }

    fn status(&self) -> Status {
        if self.lit.contains(&true) { Status::Playing } else { Status::Won }
    }

    fn outcome(&self) -> Outcome {
        Outcome { won: self.status().has_ended(), moves: self.presses, ..Outcome::default() }
    }

    fn digest(&self, digest: &mut Digest) {
        digest.bytes(self.lit.iter().map(|&lit| u8::from(lit)));
        digest.number(self.presses);
    }

    fn state(&self) -> serde_json::Value {
        serde_json::json!({ "lit": self.lit, "presses": self.presses })
    }
}
