//! What each move of a position is worth, in discs and as a chance of winning.

use crate::console::Cancel;
use crate::games::reversi::advisor::engine::Engine;
use crate::games::reversi::advisor::evaluation::Weights;
use crate::games::reversi::advisor::{Rating, Strength, board_of, rate_with, square_of};
use crate::games::reversi::rules::{Position, Square};

/// An estimated loss of fewer discs may be the estimate's own error.
const SMALLEST_GUESSED_LOSS: i32 = 3;
/// The chance of winning that a mistake costs at least.
const SMALLEST_MISTAKE: f64 = 0.1;
/// A side that is estimated to be further behind than this has probably lost already.
const LARGEST_OPEN_DEFICIT: i32 = 5;
/// An estimate makes a drill only if no move's loss lies in this range, and only where no solver could do better.
const DOUBTFUL_LOSSES: std::ops::Range<i32> = 2..6;
const MOST_SOLVABLE_EMPTIES: u32 = 26;
const GUESSED_LINE_MOVES: usize = 6;
const GUESSED_LINE_DEPTH: u32 = 10;

pub struct Judgement {
    pub position: Position,
    /// Every legal move, best first. There is at least one.
    pub ratings: Vec<Rating>,
    /// Every move was searched to the end.
    pub is_exact: bool,
}

impl Judgement {
    /// `None` if the side to move has no move, or if it is cancelled.
    pub fn of(position: &Position, cancel: &Cancel) -> Option<Self> {
        Self::by(Strength::ANALYSIS, position, cancel)
    }

    /// Good only for deciding what to judge first.
    pub(super) fn at_a_glance(position: &Position, cancel: &Cancel) -> Option<Self> {
        Self::by(Strength::SURVEY, position, cancel)
    }

    fn by(strength: Strength, position: &Position, cancel: &Cancel) -> Option<Self> {
        let ratings = rate_with(strength, position, cancel);
        let is_exact = ratings.iter().all(|rating| rating.exact);
        (!ratings.is_empty()).then_some(Self { position: *position, ratings, is_exact })
    }

    pub fn best(&self) -> Rating {
        self.ratings[0]
    }

    pub fn rating(&self, square: Square) -> Option<Rating> {
        self.ratings.iter().copied().find(|rating| rating.square == square)
    }

    /// In discs at the end.
    pub fn loss(&self, played: Rating) -> i32 {
        self.best().discs - played.discs
    }

    /// The mover's chance of winning after this move. A draw is half a win.
    pub fn chance(&self, played: Rating) -> f64 {
        if self.is_exact {
            return f64::from(played.discs.signum() + 1) / 2.0;
        }
        // The more squares are empty, the less a lead promises.
        let spread = 1.0 + f64::from(board_of(&self.position).empties()) / 7.0;
        1.0 / (1.0 + (-f64::from(played.discs) / spread).exp())
    }

    pub fn chance_lost(&self, played: Rating) -> f64 {
        self.chance(self.best()) - self.chance(played)
    }

    /// Whether it loses nothing, as far as the search can tell.
    pub fn accepts(&self, played: Rating) -> bool {
        self.loss(played) < if self.is_exact { 1 } else { SMALLEST_GUESSED_LOSS }
    }

    /// Every move that is accepted, best first.
    pub fn answers(&self) -> impl Iterator<Item = Square> {
        self.ratings.iter().filter(|&&rating| self.accepts(rating)).map(|rating| rating.square)
    }

    /// Whether each move is clearly an answer or clearly none.
    pub fn is_clear(&self) -> bool {
        let is_in_doubt = |&rating: &Rating| DOUBTFUL_LOSSES.contains(&self.loss(rating));
        self.is_exact
            || board_of(&self.position).empties() > MOST_SOLVABLE_EMPTIES && !self.ratings.iter().any(is_in_doubt)
    }

    pub fn is_mistake(&self, played: Rating) -> bool {
        !self.accepts(played) && self.chance_lost(played) >= SMALLEST_MISTAKE
    }

    pub(super) fn throws_the_game(&self, played: Rating) -> bool {
        let was_open = self.best().discs >= if self.is_exact { 0 } else { -LARGEST_OPEN_DEFICIT };
        was_open && played.discs < 0 && !self.accepts(played)
    }

    /// `first` and the best play after it: to the end where the judgement is exact, and otherwise a few moves.
    pub fn line(&self, first: Square, most_moves: usize, cancel: &Cancel) -> Option<Vec<Square>> {
        let most_moves = if self.is_exact { most_moves } else { most_moves.min(GUESSED_LINE_MOVES) };
        let mut engine = Engine::new(Weights::trained(), cancel, 17);
        let (mut line, mut position) = (vec![first], self.position.placed(first).ok()?.settled());
        while line.len() < most_moves && position.can_move() {
            let (board, depth) = (board_of(&position), GUESSED_LINE_DEPTH - line.len().min(GUESSED_LINE_MOVES) as u32);
            let verdict = if self.is_exact { engine.solve(board) } else { engine.look_ahead(board, depth) };
            let next = square_of(verdict.ok()?.square?)?;
            position = position.placed(next).ok()?.settled();
            line.push(next);
        }
        Some(line)
    }
}
