//! The exact endgame solver.
//!
//! Every search here asks one question: does the side to move end more than `alpha` discs ahead? The answer is a
//! bound, at least the lead if it is at most `alpha` and at most the lead otherwise. [`Search::solve`] closes in on the
//! lead with a few such questions. The fewer squares are empty, the less is spent on choosing which move to try first.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

use super::board::{Board, Squares, WIPE_OUT, bit};
use super::evaluation::DISC;
use super::kernel::Kernel;
use super::ordering::{MoveList, confinement, odd_quarters, square_merit, weighted_count};
use super::search::{Best, Fork, Node, Search, Stopped};
use super::stability::stability_cutoff;
use super::table::Entry;

impl<K: Kernel> Search<'_, K> {
    /// The exact lead with best play, and the best of `moves`, which are legal and at least one. The nearer `guess`
    /// is, the sooner it is done.
    pub fn solve(&mut self, board: Board, moves: u64, guess: Best) -> Result<Best, Stopped> {
        // Every final lead is even, so asking about the odd number below one splits them cleanly.
        let mut aim = guess.score.clamp(2 - WIPE_OUT, WIPE_OUT) & !1;
        let (mut proven, mut ceiling) = (Best { score: -WIPE_OUT, ..guess }, WIPE_OUT);
        while proven.score < ceiling {
            let found = self.kernel.enter(
                #[inline(always)]
                || self.try_in_order(board, moves, Some(proven.square), aim - 1),
            )?;
            if found.score >= aim {
                (proven, aim) = (found, found.score + 2);
            } else {
                (ceiling, aim) = (found.score, found.score);
            }
        }
        Ok(proven)
    }

    #[inline(always)]
    fn prove(&mut self, board: Board, alpha: i32) -> Result<i32, Stopped> {
        let empties = board.empties();
        if empties >= 10 { self.prove_with_care(board, alpha) } else { Ok(self.prove_quickly(board, alpha, empties)) }
    }

    #[inline(always)]
    fn prove_quickly(&mut self, board: Board, alpha: i32, empties: u32) -> i32 {
        if empties >= 7 {
            self.prove_fastest_first(board, alpha)
        } else if empties == 6 {
            self.last_six(board, alpha, odd_quarters(board.empty()))
        } else if empties == 5 {
            self.last_five(board, alpha, odd_quarters(board.empty()))
        } else {
            self.few(board, alpha)
        }
    }

    #[inline(always)]
    fn last_six(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                if let Some(ceiling) = stability_cutoff(board, alpha) {
                    return ceiling;
                }
                self.by_parity(
                    board,
                    alpha,
                    odd,
                    #[inline(always)]
                    |search, board, alpha, odd| search.last_five(board, alpha, odd),
                )
            },
        )
    }

    #[inline(always)]
    fn last_five(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.by_parity(
                    board,
                    alpha,
                    odd,
                    #[inline(always)]
                    |search, board, alpha, odd| search.last_four(board, alpha, odd),
                )
            },
        )
    }

    fn few(&mut self, board: Board, alpha: i32) -> i32 {
        self.by_parity(board, alpha, 0, |search, board, alpha, _| search.few(board, alpha))
    }

    /// Tries first the moves that leave the fewest replies.
    #[inline(always)]
    fn prove_fastest_first(&mut self, board: Board, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let place = self.proofs.place(board);
                let hashed = board.empties() >= 8;
                if hashed {
                    self.kernel.prefetch(place.bucket);
                }
                if let Some(ceiling) = stability_cutoff(board, alpha) {
                    return ceiling;
                }
                let (odd, empties) = (odd_quarters(board.empty()), board.empties());
                self.nodes += 1;
                let moves = self.kernel.moves(board);
                if moves == 0 {
                    if self.kernel.moves(board.passed()) == 0 {
                        return board.final_lead();
                    }
                    return -self.prove_fastest_first(board.passed(), -alpha - 1);
                }
                let mut list = MoveList::new();
                for square in Squares(moves) {
                    let parity = i32::from(odd & bit(square) != 0) * 16;
                    list.push(
                        square,
                        confinement(self.kernel, self.kernel.play(board, square)) + square_merit(square) + parity,
                    );
                }
                if hashed && let Some(score) = place.read().and_then(|entry| entry.settles(alpha, alpha + 1)) {
                    return score;
                }
                let mut best = Best::NONE;
                for square in list {
                    best.consider(
                        -self.prove_quickly(self.kernel.play(board, square), -alpha - 1, empties - 1),
                        square,
                    );
                    if best.score > alpha {
                        break;
                    }
                }
                if hashed {
                    place.write(Entry::new(best.score, alpha, alpha + 1, empties, best.square));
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
                self.nodes += 1;
                let place = self.proofs.place(board);
                self.kernel.prefetch(place.bucket);
                self.check_stop()?;
                if let Some(ceiling) = stability_cutoff(board, alpha) {
                    return Ok(ceiling);
                }
                let moves = self.kernel.moves(board);
                if moves == 0 {
                    if self.kernel.moves(board.passed()) == 0 {
                        return Ok(board.final_lead());
                    }
                    return Ok(-self.prove_with_care(board.passed(), -alpha - 1)?);
                }
                let known = place.read();
                if let Some(score) = known.and_then(|entry| entry.settles(alpha, alpha + 1)) {
                    return Ok(score);
                }
                let best = match self.known_refutation(board, moves, alpha) {
                    Some(best) => best,
                    None => self.try_in_order(board, moves, known.map(|entry| entry.best), alpha)?,
                };
                place.write(Entry::new(best.score, alpha, alpha + 1, board.empties(), best.square));
                Ok(best.score)
            },
        )
    }

    /// The enhanced transposition cut-off: a move to a position that the table already knows to be good enough.
    #[inline(always)]
    fn known_refutation(&self, board: Board, moves: u64, alpha: i32) -> Option<Best> {
        if board.empties() < 12 {
            return None;
        }
        for square in Squares(moves) {
            self.kernel.prefetch(self.proofs.place(self.kernel.play(board, square)).bucket);
        }
        for square in Squares(moves) {
            let next = self.kernel.play(board, square);
            if let Some(entry) = self.proofs.place(next).read()
                && -i32::from(entry.upper) > alpha
            {
                return Some(Best { score: -i32::from(entry.upper), square });
            }
        }
        None
    }

    /// Tries `first` before the other moves are even sorted, as it usually settles the matter.
    #[inline(always)]
    fn try_in_order(&mut self, board: Board, moves: u64, first: Option<u8>, alpha: i32) -> Result<Best, Stopped> {
        let first = first.map_or(0, bit) & moves;
        let mut best = Best::NONE;
        for group in [first, moves & !first] {
            let mut list = self.sorted_by_promise(board, group, alpha)?;
            loop {
                if self.parallel && best != Best::NONE && board.empties() >= 14 {
                    if group == first {
                        break;
                    }
                    return self.try_in_parallel(board, list, best, alpha);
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

    /// Weighs how good each move looks against how large a tree it leaves.
    #[inline(always)]
    fn sorted_by_promise(&mut self, board: Board, moves: u64, alpha: i32) -> Result<MoveList, Stopped> {
        let mut list = MoveList::new();
        if moves.count_ones() < 2 {
            Squares(moves).for_each(|square| list.push(square, 0));
            return Ok(list);
        }
        let node = Node::new(board);
        let depth = ((board.empties() as i32 - 13) * 4 / 12).max(0) as u32;
        for square in Squares(moves) {
            let next = node.play(self.kernel, square);
            self.kernel.prefetch(self.proofs.place(next.board).bucket);
            let (low, high) = ((alpha - 8) * DISC, (alpha + 24) * DISC);
            let value = (-self.look_ahead(&next, depth, -high, -low)?).min(high);
            let replies = weighted_count(self.kernel.moves(next.board));
            list.push(square, value - 48 * replies);
        }
        Ok(list)
    }

    /// Young brothers wait: once the eldest move has failed, the rest will probably all be needed, so idle threads may
    /// take some. They are handed out in order, and one that succeeds after all stops the others.
    fn try_in_parallel(&mut self, board: Board, list: MoveList, best: Best, alpha: i32) -> Result<Best, Stopped> {
        let fork = Fork { refuted: AtomicBool::new(false), parent: self.fork };
        let shared = Mutex::new((list, best, 0));
        let lock = || shared.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        (0..rayon::current_num_threads()).into_par_iter().for_each(|_| {
            let mut helper = Search { fork: Some(&fork), nodes: 0, ..self.clone() };
            while let Some(square) = { lock().0.next() } {
                let Ok(score) = helper.prove(helper.kernel.play(board, square), -alpha - 1) else { break };
                lock().1.consider(-score, square);
                if -score > alpha {
                    fork.refuted.store(true, Relaxed);
                    break;
                }
            }
            lock().2 += helper.nodes;
        });
        let (_, best, nodes) = *lock();
        self.nodes += nodes;
        self.check_stop().map(|()| best)
    }
}
