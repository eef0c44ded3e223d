//! What a tip or the coach draws on a position.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::List;

/// A spot is whatever the game numbers: a cell, a square, a card. Moves are spelled as on a tape, in lower case.
///
/// A tape can hold any marks, so a view passes over spots and moves that are not on its board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// Where to look: the proof, or the way out.
    pub lit: Vec<usize>,
    /// What has to be avoided: a mine, a corner given away, a pocket.
    pub danger: Vec<usize>,
    pub played: Option<String>,
    pub better: Option<String>,
}

impl Marks {
    pub const NONE: &'static Self = &Self { lit: Vec::new(), danger: Vec::new(), played: None, better: None };

    pub fn advising(better: impl Display) -> Self {
        Self { better: Some(better.to_string()), ..Self::default() }
    }

    /// The move that was played and then the better one, each with whether it is the better.
    pub fn moves<M: FromStr>(&self) -> impl Iterator<Item = (M, bool)> {
        let spelled = [(&self.played, false), (&self.better, true)].into_iter();
        spelled.filter_map(|(spelled, is_better)| Some((spelled.as_ref()?.parse().ok()?, is_better)))
    }
}

/// As a tip stands on a tape: the lit spots, the dangers, and the better move if there is one.
impl Display for Marks {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", List(self.lit.clone()), List(self.danger.clone()))?;
        self.better.iter().try_for_each(|better| write!(out, " {better}"))
    }
}

impl FromStr for Marks {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut words = text.splitn(3, ' ');
        let mut spots = || words.next().ok_or(())?.parse().map(|List(spots)| spots).map_err(drop);
        Ok(Self { lit: spots()?, danger: spots()?, played: None, better: words.next().map(str::to_owned) })
    }
}
