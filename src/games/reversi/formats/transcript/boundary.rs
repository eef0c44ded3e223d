//! Whether a line of moves starts another game, or goes on with the one above. The rules decide where they can.

use super::words::{opening_bit, words};
use crate::games::reversi::formats::{Record, Turn};
use crate::games::reversi::rules::Position;

/// More than a game has, with its passes.
pub const MOST_TURNS: usize = 128;
/// A line with fewer moves than this is more likely a part of a list than a game.
const SHORTEST_GAME: usize = 3;

/// What stands between two lines of moves, from the weakest sign of a new game to the strongest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    Nothing,
    Remark,
    /// Other words, in a file whose first game has a title.
    Title,
    /// Names, a date, a result, or a label on the line of the moves.
    Heading,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Boundary {
    Same,
    LikelySame,
    LikelyNew,
    New,
}

/// The game above a line. Its moves are played only when a line needs that, and in a table of games few do.
pub struct GameAbove {
    /// `None` after a slip.
    record: Option<Record>,
    /// With `None` for a word that is no turn.
    unplayed: Vec<Option<Turn>>,
    /// The opening squares that it has taken.
    openings: u8,
}

/// Plays turns up to the first slip, and counts them.
fn play_legal(record: &mut Record, turns: &[Option<Turn>]) -> usize {
    turns.iter().take_while(|turn| turn.is_some_and(|turn| record.play(None, turn).is_ok())).count()
}

impl GameAbove {
    pub fn new() -> Self {
        Self { record: Some(Record::new(Position::START)), unplayed: Vec::new(), openings: 0 }
    }

    pub fn add(&mut self, moves: &str) {
        for word in words(moves) {
            self.openings |= opening_bit(word);
            self.unplayed.push(word.parse().ok());
            if self.unplayed.len() == MOST_TURNS {
                self.played();
            }
        }
    }

    fn played(&mut self) -> Option<&Record> {
        let turns = std::mem::take(&mut self.unplayed);
        self.record.take_if(|record| play_legal(record, &turns) < turns.len());
        self.record.as_ref()
    }

    /// `look_ahead` gives the line's turns, and those after it up to the next line that may start a game.
    pub fn boundary(&mut self, moves: &str, gap: Gap, look_ahead: impl FnOnce() -> Vec<Option<Turn>>) -> Boundary {
        let first = words(moves).next().unwrap_or_default();
        let length = words(moves).take(SHORTEST_GAME).count();
        let is_long = length == SHORTEST_GAME;
        if opening_bit(first) == 0 {
            // A game with a slip in its first move keeps its place in a table.
            let is_game = is_long && first.parse() != Ok(Turn::Pass) && self.played().is_some_and(Record::is_over);
            return if is_game { Boundary::New } else { Boundary::Same };
        }
        let number = moves.trim_start().split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or_default();
        if number == "1" {
            return Boundary::New;
        }
        let turns = look_ahead();
        let from_start = |turns| play_legal(&mut Record::new(Position::START), turns);
        if gap == Gap::Heading {
            // A remark such as `Black: too greedy` or `12-8` looks like a heading, but only the game above has these moves.
            let goes_on = from_start(&turns) < turns.len()
                && self.played().is_some_and(|record| play_legal(&mut record.clone(), &turns) == turns.len());
            return if goes_on { Boundary::LikelySame } else { Boundary::New };
        }
        let opens = is_long && turns.get(..SHORTEST_GAME).map(from_start) == Some(SHORTEST_GAME);
        let is_taken = is_long && self.openings & opening_bit(first) != 0;
        if opens && is_taken {
            return Boundary::New;
        }
        let as_sequel = match self.played() {
            Some(record) if record.is_over() => return Boundary::New,
            Some(record) => play_legal(&mut record.clone(), &turns),
            None if opens || is_taken || gap != Gap::Nothing => return Boundary::New,
            None => return Boundary::Same,
        };
        let as_start = from_start(&turns);
        match (as_start == turns.len(), as_sequel == turns.len(), gap) {
            (true, true, Gap::Nothing) if length == 1 || !is_long && !number.is_empty() => Boundary::Same,
            (true, true, Gap::Nothing) if is_long && number.is_empty() => Boundary::LikelyNew,
            (true, true, Gap::Title) if length > 1 => Boundary::LikelyNew,
            (true, true, _) => Boundary::LikelySame,
            (false, true, _) => Boundary::Same,
            (true, false, Gap::Title) => Boundary::New,
            _ if opens && as_start > as_sequel => Boundary::New,
            (true, false, Gap::Remark) => Boundary::LikelyNew,
            (true, false, Gap::Nothing) if length > 1 && number.is_empty() => Boundary::LikelyNew,
            _ if (is_taken || gap == Gap::Title) && as_sequel < SHORTEST_GAME => Boundary::LikelyNew,
            // The slip is named when the game is played.
            _ => Boundary::Same,
        }
    }
}
