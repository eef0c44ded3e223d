//! What each move of a position is worth, in discs at the end.

use crate::console::Cancel;
use crate::games::reversi::advisor::chance::Curve;
use crate::games::reversi::advisor::engine::Engine;
use crate::games::reversi::advisor::evaluation::Weights;
use crate::games::reversi::advisor::{Rating, Strength, board_of, rate_with, square_of};
use crate::games::reversi::rules::{Position, Square};

/// An estimated loss of fewer discs may be the estimate's own error.
const SMALLEST_GUESSED_LOSS: i32 = 3;

/// A side that is estimated to be further behind than this has probably lost already.
pub(super) const LARGEST_OPEN_DEFICIT: i32 = 5;
/// An estimate makes a drill only if no move's loss lies in this range, and only where no solver could do better.
const DOUBTFUL_LOSSES: std::ops::Range<i32> = 2..6;
pub(super) const MOST_SOLVABLE_EMPTIES: u32 = 26;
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

    /// Quick enough for every move of a game. Nothing that is told in words rests on it.
    pub fn at_first_look(position: &Position, cancel: &Cancel) -> Option<Self> {
        Self::by(Strength::FIRST_LOOK, position, cancel)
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

    /// What a move by lot would lose.
    pub fn mean_loss(&self) -> f64 {
        self.ratings.iter().map(|&rating| f64::from(self.loss(rating))).sum::<f64>() / self.ratings.len() as f64
    }

    /// The mover's chance of winning after this move, between players of the curve's strength.
    pub fn chance(&self, played: Rating, curve: &Curve) -> f64 {
        let after = self.position.placed(played.square).unwrap_or(self.position).settled();
        match board_of(&after).empties() {
            _ if !after.can_move() => f64::from(played.discs.signum() + 1) / 2.0,
            empties if after.turn == self.position.turn => curve.chance(played.discs, empties),
            empties => 1.0 - curve.chance(-played.discs, empties),
        }
    }

    pub fn empties(&self) -> u32 {
        board_of(&self.position).empties()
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
        self.is_exact || self.empties() > MOST_SOLVABLE_EMPTIES && !self.ratings.iter().any(is_in_doubt)
    }

    /// Every move that is not accepted, best first.
    pub fn rejected(&self) -> impl Iterator<Item = Rating> {
        self.ratings.iter().copied().filter(|&rating| !self.accepts(rating))
    }

    /// The opponent's best answer to this move, unless it has none.
    pub fn reply(&self, played: Square, cancel: &Cancel) -> Option<Square> {
        self.position.placed(played).ok().filter(Position::can_move)?;
        self.line(played, 2, cancel)?.get(1).copied()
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
