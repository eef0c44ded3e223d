//! How hard the computer thinks, and how much it errs on purpose.

use std::cmp::Reverse;

use super::board::{Board, Squares};
use super::engine::{Engine, Verdict};
use super::evaluation::{DISC, Weights};
use super::kernel::{Kernel, Portable};
use super::{board_of, square_of};
use crate::console::{Arrange, Cancel, Rng};
use crate::games::reversi::rules::{Position, Square};

/// While more squares than this are empty, even the top levels choose freely among sound moves, so that games vary.
const OPENING_EMPTIES: u32 = 52;
const OPENING: Strength = Strength::level(8, 0, 2);

/// The position is part of the seed, so that the same luck does not come back on every move.
pub(super) fn luck(seed: u64, board: Board) -> Rng {
    Rng::new(Rng::new(seed ^ board.own).next_u64() ^ board.other)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    depth: u32,
    /// With this many empty squares or fewer, it tries to search to the end.
    exact_empties: u32,
    /// Each move's score is raised by a random amount of up to this many discs.
    blur: u32,
    /// The nodes allowed for looking ahead.
    nodes: u64,
    /// The total with a search to the end, whose nodes are cheaper.
    nodes_to_the_end: u64,
    /// It is one of the console's own, which search selectively and vary their openings.
    is_level: bool,
}

impl Strength {
    /// For every move's score, on which the tip and the coach rest too.
    pub(super) const ANALYSIS: Strength = Strength { nodes: 2_000_000, ..Strength::level(16, 20, 0) };
    pub(super) const GLANCE: Strength = Strength::level(5, 12, 0);
    /// For every move of a game, before the coach looks closer at those that matter.
    pub(super) const FIRST_LOOK: Strength = Strength::level(6, 14, 0);
    /// For the characters.
    pub(super) const HUNCH: Strength = Strength::level(1, 0, 0);
    pub(super) const MASTER: Strength = Strength::level(3, 14, 0);

    const LEVELS: [Strength; 10] = [
        Strength::level(1, 0, 900),
        Strength::level(1, 0, 60),
        Strength::level(1, 2, 27),
        Strength::level(1, 4, 15),
        Strength::level(2, 6, 11),
        Strength::level(3, 8, 5),
        Strength::level(4, 10, 2),
        Strength::level(6, 14, 1),
        Strength::level(10, 16, 0),
        Strength::level(24, 22, 0),
    ];

    const fn level(depth: u32, exact_empties: u32, blur: u32) -> Strength {
        Strength { depth, exact_empties, blur, nodes: 6_000_000, nodes_to_the_end: 18_000_000, is_level: true }
    }

    /// A level outside 1 to 10 counts as the nearest one.
    pub fn of_level(level: u8) -> Strength {
        Strength::LEVELS[usize::from(level.clamp(1, 10)) - 1]
    }

    /// Searches every line to `depth`, however long it takes: for comparing engines.
    pub fn fixed(depth: u32, exact_empties: u32) -> Strength {
        Strength { depth, exact_empties, blur: 0, nodes: u64::MAX, nodes_to_the_end: u64::MAX, is_level: false }
    }

    /// Searches as the levels do, but to `depth` however long it takes, and to the end from a little further off.
    pub fn selective(depth: u32) -> Strength {
        Strength { is_level: true, ..Strength::fixed(depth, depth + depth.min(6)) }
    }

    /// The move to play, unless there is none or the search is cancelled.
    pub fn choose(self, position: &Position, seed: u64, cancel: &Cancel) -> Option<Square> {
        let board = board_of(position);
        let moves = Portable.moves(board);
        if moves.count_ones() < 2 {
            return Squares(moves).next().and_then(square_of);
        }
        if self.is_level && self.blur < OPENING.blur && board.empties() > OPENING_EMPTIES {
            return Strength { depth: self.depth.min(OPENING.depth), ..OPENING }.choose(position, seed, cancel);
        }
        if self.blur == 0 {
            return self.judge(board, cancel)?.square.and_then(square_of);
        }
        let mut rng = luck(seed, board);
        let blur = self.blur as usize * DISC as usize;
        let blurred =
            self.rate(board, cancel).into_iter().max_by_key(|(_, verdict)| verdict.score + rng.below(blur) as i32);
        square_of(blurred?.0)
    }

    /// Whether the side to move can still draw or win, if it is near enough to the end to tell. That takes a fraction
    /// of the work of its score.
    pub(super) fn can_hold(self, board: Board, cancel: &Cancel) -> Option<bool> {
        if board.empties() > self.exact_empties {
            return None;
        }
        let mut engine = self.engine(board, cancel);
        engine.allow(self.nodes_to_the_end);
        engine.can_hold(board).ok()
    }

    /// The best move and its score, from the deepest search that the nodes allow.
    pub(super) fn judge(self, board: Board, cancel: &Cancel) -> Option<Verdict> {
        let mut engine = self.engine(board, cancel);
        let guess = self.deepest(board, &mut engine, |engine, depth| engine.look_ahead(board, depth).ok());
        let proof = self.may_solve(board, &mut engine).then(|| engine.solve(board).ok()).flatten();
        proof.or(guess).filter(|_| !cancel.is_cancelled())
    }

    /// Each move with its score for the mover, best first.
    pub(super) fn rate(self, board: Board, cancel: &Cancel) -> Vec<(u8, Verdict)> {
        let mut engine = self.engine(board, cancel);
        let rate_all = |engine: &mut Engine, depth| -> Option<Vec<_>> {
            let rate =
                |square| Some((square, engine.look_ahead(Portable.play(board, square), depth - 1).ok()?.negated()));
            Squares(Portable.moves(board)).map(rate).collect()
        };
        let mut rated = self.deepest(board, &mut engine, rate_all).unwrap_or_default();
        rated.arrange_by_key(|(_, verdict)| Reverse(verdict.score));
        if self.may_solve(board, &mut engine) {
            for (square, verdict) in &mut rated {
                *verdict = engine.solve(Portable.play(board, *square)).map_or(*verdict, Verdict::negated);
            }
            rated.arrange_by_key(|(_, verdict)| Reverse(verdict.score));
        }
        if cancel.is_cancelled() { Vec::new() } else { rated }
    }

    fn engine(self, board: Board, cancel: &Cancel) -> Engine<'_> {
        let solving = if board.empties() <= self.exact_empties { board.empties() } else { 0 };
        let mut engine = Engine::new(Weights::trained(), cancel, (self.depth + 7).max(solving).min(19));
        engine.selective = self.is_level;
        engine.allow(self.nodes);
        engine
    }

    /// Runs `search` ever deeper, and gives the last result that it finished.
    fn deepest<T>(
        self,
        board: Board,
        engine: &mut Engine,
        search: impl Fn(&mut Engine, u32) -> Option<T>,
    ) -> Option<T> {
        // Before a search to the end, a modest guess will do: it is only there in case that search runs out of nodes.
        let spared = if board.empties() <= self.exact_empties { 8 } else { 0 };
        let depth = self.depth.min(board.empties().saturating_sub(spared)).max(1);
        (2 - depth % 2..=depth).step_by(2).map_while(|depth| search(engine, depth)).last()
    }

    /// Whether to search to the end. If so, the engine gets the nodes for it.
    fn may_solve(self, board: Board, engine: &mut Engine) -> bool {
        engine.allow(self.nodes_to_the_end.saturating_sub(engine.nodes()));
        board.empties() <= self.exact_empties
    }
}
