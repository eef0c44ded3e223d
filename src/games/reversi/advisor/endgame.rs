//! The endgame solver.
//!
//! Every search here asks one question: does the side to move end more than `alpha` discs ahead? The answer is a
//! bound: a ceiling on the lead if it is at most `alpha`, and a floor otherwise. [`Search::solve`] closes in on the
//! lead with a few such questions. The fewer squares are empty, the less is spent on choosing which move to try first.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use super::board::{Board, Squares, WIPE_OUT, bit};
use super::evaluation::DISC;
use super::kernel::Kernel;
use super::ordering::{MoveList, odd_quarters};
use super::search::{Best, Certainty, Fork, Node, Search, Threads};
use super::stability::stability_cutoff;
use super::table::Entry;
use crate::console::Stopped;

// The number of empty squares from which each technique repays its cost.
const SORT_FROM: u32 = 7;
const TABLE_FROM: u32 = 8;
pub const EVALUATE_FROM: u32 = 10;
const PEEK_FROM: u32 = 12;
const FORK_FROM: u32 = 13;
const REHEARSE_FROM: u32 = 16;

impl<K: Kernel> Search<'_, K> {
    /// The exact lead with best play, and the best of `moves`, which are legal and at least one.
    ///
    /// A large endgame is rehearsed with two searches that cut corners. They are cheap, and leave the proof with
    /// nearly the right score to aim at and a table full of the right moves.
    pub fn solve(&mut self, board: Board, moves: u64, mut guess: Best) -> Result<Best, Stopped> {
        for certainty in [Certainty::Rough, Certainty::Likely, Certainty::Proven] {
            if certainty == Certainty::Proven || board.empties() >= REHEARSE_FROM {
                self.certainty = certainty;
                guess = self.close_in(board, moves, guess)?;
            }
        }
        Ok(guess)
    }

    /// MTD(f): asks about the guess, and then about each answer, until floor and ceiling meet.
    fn close_in(&mut self, board: Board, moves: u64, guess: Best) -> Result<Best, Stopped> {
        // Every final lead is even, so asking about the odd number below one splits them cleanly.
        let mut aim = guess.score.clamp(2 - WIPE_OUT, WIPE_OUT) & !1;
        let (mut floor, mut ceiling) = (Best { score: -WIPE_OUT, ..guess }, WIPE_OUT);
        while floor.score < ceiling {
            let found = self.ask(board, moves, floor.square, aim - 1)?;
            if found.score >= aim {
                (floor, aim) = (found, found.score + 2);
            } else {
                (ceiling, aim) = (found.score, found.score);
            }
        }
        Ok(floor)
    }

    /// One question about the position at the root, where `first` is tried first.
    pub fn ask(&mut self, board: Board, moves: u64, first: u8, alpha: i32) -> Result<Best, Stopped> {
        self.kernel.enter(
            #[inline(always)]
            || self.try_in_order(board, moves, Some(first), alpha),
        )
    }

    #[inline(always)]
    fn prove(&mut self, board: Board, alpha: i32) -> Result<i32, Stopped> {
        match board.empties() {
            EVALUATE_FROM.. => self.prove_with_care(board, alpha),
            empties => Ok(self.prove_quickly(board, alpha, empties)),
        }
    }

    #[inline(always)]
    fn prove_quickly(&mut self, board: Board, alpha: i32, empties: u32) -> i32 {
        match empties {
            SORT_FROM.. => self.prove_fastest_first(board, alpha, empties),
            6 => self.last_six(board, alpha, odd_quarters(board.empty())),
            _ => self.last_few(board, alpha),
        }
    }

    /// Tries first the moves that leave the fewest replies.
    #[inline(always)]
    fn prove_fastest_first(&mut self, board: Board, alpha: i32, empties: u32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.budget.count(1);
                let place = (empties >= TABLE_FROM).then(|| self.small_proofs.place(board));
                place.inspect(|place| self.kernel.prefetch(place.bucket));
                if let Some(ceiling) = stability_cutoff(self.kernel, board, alpha) {
                    return ceiling;
                }
                let moves = self.kernel.moves(board);
                if moves == 0 {
                    if self.kernel.moves(board.passed()) == 0 {
                        return board.final_lead();
                    }
                    return -self.prove_fastest_first(board.passed(), -alpha - 1, empties);
                }
                // Sorting comes first because it fills the wait for the table's cache line.
                let list = MoveList::fastest_first(self.kernel, board, moves, odd_quarters(board.empty()));
                if let Some(score) = place.and_then(|place| place.read()?.settles(alpha, alpha + 1)) {
                    return score;
                }
                let mut best = Best::NONE;
                for square in list {
                    let next = self.kernel.play(board, square);
                    best.consider(-self.prove_quickly(next, -alpha - 1, empties - 1), square);
                    if best.score > alpha {
                        break;
                    }
                }
                if let Some(place) = place {
                    place.write(Entry::new(best, alpha, alpha + 1, Certainty::Proven.depth(empties)));
                }
                best.score
            },
        )
    }

    /// Uses everything: the table, for this position and the next ones, the evaluation, and other threads.
    #[inline(always)]
    fn prove_with_care(&mut self, board: Board, alpha: i32) -> Result<i32, Stopped> {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.budget.count(1);
                let place = self.proofs.place(board);
                self.kernel.prefetch(place.bucket);
                self.check_stop()?;
                if let Some(ceiling) = stability_cutoff(self.kernel, board, alpha) {
                    return Ok(ceiling);
                }
                let moves = self.kernel.moves(board);
                if moves == 0 {
                    if self.kernel.moves(board.passed()) == 0 {
                        return Ok(board.final_lead());
                    }
                    return Ok(-self.prove_with_care(board.passed(), -alpha - 1)?);
                }
                let (known, depth) = (place.read(), self.certainty.depth(board.empties()));
                if let Some(score) = known.and_then(|entry| entry.as_deep_as(depth)?.settles(alpha, alpha + 1)) {
                    return Ok(score);
                }
                if let Some(score) = self.foregone_conclusion(board, alpha)? {
                    return Ok(score);
                }
                self.prefetch_successors(board, moves);
                let best = match self.known_refutation(board, moves, alpha) {
                    Some(best) => best,
                    None => self.try_in_order(board, moves, known.map(|entry| entry.best), alpha)?,
                };
                place.write(Entry::new(best, alpha, alpha + 1, depth));
                Ok(best.score)
            },
        )
    }

    /// How a rehearsal cuts corners: it believes a short look ahead that lands far enough from `alpha`.
    #[inline(always)]
    fn foregone_conclusion(&mut self, board: Board, alpha: i32) -> Result<Option<i32>, Stopped> {
        let Some(margin) = self.certainty.margin() else { return Ok(None) };
        let depth = board.empties().saturating_sub(EVALUATE_FROM) / 2;
        let is_above = self.is_far_from(&Node::new(board), depth, alpha * DISC, margin)?;
        // The nearest even number on that side of `alpha`.
        Ok(is_above.map(|is_above| (alpha & !1) + 2 * i32::from(is_above)))
    }

    /// Starts loading their places, if they are large enough to be in the large table.
    #[inline(always)]
    fn prefetch_successors(&self, board: Board, moves: u64) {
        if board.empties() > EVALUATE_FROM {
            for square in Squares(moves) {
                self.kernel.prefetch(self.proofs.place(self.kernel.play(board, square)).bucket);
            }
        }
    }

    /// The enhanced transposition cut-off: a move to a position that the table already knows to be good enough.
    #[inline(always)]
    fn known_refutation(&self, board: Board, moves: u64, alpha: i32) -> Option<Best> {
        if board.empties() < PEEK_FROM {
            return None;
        }
        let depth = self.certainty.depth(board.empties() - 1);
        for square in Squares(moves) {
            let known = self.proofs.place(self.kernel.play(board, square)).read();
            let floor = known.and_then(|entry| entry.as_deep_as(depth)).map(|entry| -i32::from(entry.upper));
            if let Some(score) = floor.filter(|&floor| floor > alpha) {
                return Some(Best { score, square });
            }
        }
        None
    }

    /// Tries `first` before the other moves are even sorted, as it usually settles the matter.
    #[inline(always)]
    fn try_in_order(&mut self, board: Board, moves: u64, first: Option<u8>, alpha: i32) -> Result<Best, Stopped> {
        let first = first.map_or(0, bit) & moves;
        let threads = self.threads.filter(|_| board.empties() >= FORK_FROM);
        let mut best = Best::NONE;
        for group in [first, moves & !first] {
            let mut list = self.sorted_by_promise(board, group, alpha)?;
            loop {
                if let Some(threads) = threads.filter(|_| best != Best::NONE && list.len() > 1) {
                    return self.share_out(threads, board, list, best, alpha);
                }
                let Some(square) = list.next() else { break };
                best.consider(-self.prove(self.kernel.play(board, square), -alpha - 1)?, square);
                if best.score > alpha {
                    return Ok(best);
                }
            }
        }
        Ok(best)
    }

    /// Young brothers wait: once the eldest move has failed, the rest will probably all be needed, so idle threads may
    /// take some. They are handed out in order, and one that succeeds after all stops the others.
    fn share_out(
        &mut self,
        run: Threads,
        board: Board,
        list: MoveList,
        best: Best,
        alpha: i32,
    ) -> Result<Best, Stopped> {
        let fork = Fork { refuted: AtomicBool::new(false), parent: self.fork };
        let (moves, shared) = (list.len(), Mutex::new((list, best, self.budget)));
        let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let next_move = || lock().0.next();
        run(moves, &|| {
            let (mut helper, mut found) = (Search { fork: Some(&fork), ..self.clone() }, best);
            while let Some(square) = next_move()
                && let Ok(score) = helper.prove(helper.kernel.play(board, square), -alpha - 1)
            {
                found.consider(-score, square);
                if found.score > alpha {
                    fork.refuted.store(true, Relaxed);
                    break;
                }
            }
            let (_, best, budget) = &mut *lock();
            best.consider(found.score, found.square);
            budget.count(helper.budget.spent() - self.budget.spent());
        });
        let (_, best, budget) = *lock();
        self.budget = budget;
        // A helper that was stopped from above has left moves untried.
        self.check_stop().map(|()| best)
    }
}
