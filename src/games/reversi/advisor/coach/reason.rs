//! Why one move is worse than another, in the words of Othello players.

use super::{Judgement, squares};
use crate::console::Cancel;
use crate::games::reversi::advisor::board::{CORNERS, FILE_A, FILE_H, RIM, TOP_AND_BOTTOM, touching};
use crate::games::reversi::advisor::board_of;
use crate::games::reversi::advisor::kernel::{Kernel, Portable};
use crate::games::reversi::rules::{Position, Square};

const MORE_MOVES: u32 = 2;
const MORE_LOUD_FLIPS: u32 = 2;
const MORE_FRONTIER: u32 = 3;
const MORE_STABLE: u32 = 3;

/// What can be counted on the board just after a move.
#[derive(Clone, Copy)]
pub enum Feature {
    /// The opponent's moves.
    Replies,
    /// The moves that the mover would have if it could go again.
    OwnMoves,
    /// The mover's discs beside empty squares.
    Frontier,
    /// The mover's discs that can never turn.
    Stable,
}

impl Feature {
    /// `after` has the opponent to move, even if it has to pass.
    pub fn squares(self, after: &Position) -> u64 {
        let board = board_of(after);
        match self {
            Self::Replies => Portable.moves(board),
            Self::OwnMoves => Portable.moves(board.passed()),
            Self::Frontier => board.other & touching(board.empty()),
            Self::Stable => Portable.stable(board.other, board.empty()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    GivesCorner,
    MissesCorner,
    XSquare,
    Wedge,
    CSquare,
    StableDiscs,
    Parity,
    Mobility,
    Frontier,
    KeySquare,
    SafeMoves,
    LoudMove,
    OwnMoves,
    Line,
}

/// A reason with the squares that show it.
pub struct Fault {
    pub reason: Reason,
    /// On the board after the move played.
    pub danger: u64,
    /// On the board after the better one.
    pub lit: u64,
}

impl Fault {
    /// The first reason that holds for `played`, against the best move, with which `line` starts.
    pub fn of(judgement: &Judgement, played: Square, line: &[Square], cancel: &Cancel) -> Option<Self> {
        let (before, better) = (judgement.position, judgement.best().square);
        let afters = [before.placed(played).ok()?, before.placed(better).ok()?];
        let [replies, own_moves, frontier, stable] =
            [Feature::Replies, Feature::OwnMoves, Feature::Frontier, Feature::Stable]
                .map(|feature| afters.map(|after| feature.squares(&after)));
        let exceeds = |more: u64, fewer: u64, by| more.count_ones() >= fewer.count_ones() + by;
        let empty = board_of(&before).empty();
        let is_inner = |square: Square| square.bit() & RIM == 0;
        let corner_beside = |square: Square| touching(square.bit()) & CORNERS & empty;
        let is_better_alike = corner_beside(better) != 0 && is_inner(better) == is_inner(played);
        let exposed = if is_better_alike { 0 } else { corner_beside(played) };
        let is_best_reply = |among: u64| {
            let reply = || Some(judgement.line(played, 2, cancel)?.get(1)?.bit());
            (among != 0).then(reply).flatten().filter(|reply| reply & among != 0)
        };
        let safe = [0, 1].map(|which| replies[which] & !touching(CORNERS & board_of(&afters[which]).empty()));
        let loud = [before.flips(played) & frontier[0], before.flips(better) & frontier[1]];
        let regions = [played, better].map(|square| region(square, empty));
        let keeps_parity = regions.map(|region| region.count_ones() % 2) == [0, 1]
            && judgement.is_exact
            && has_last_move(before, line, regions[1]);

        let (reason, [danger, lit]) = if replies[0] & CORNERS != 0 && replies[1] & CORNERS == 0 {
            (Reason::GivesCorner, [replies[0] & CORNERS, 0])
        } else if better.bit() & CORNERS != 0 && played.bit() & CORNERS == 0 {
            (Reason::MissesCorner, [0, better.bit()])
        } else if exposed != 0 && is_inner(played) {
            (Reason::XSquare, [exposed, 0])
        } else if let Some(wedge) = is_best_reply(if wedges(&afters[1]) == 0 { wedges(&afters[0]) } else { 0 }) {
            (Reason::Wedge, [wedge, 0])
        } else if exposed != 0 {
            (Reason::CSquare, [exposed, 0])
        } else if exceeds(stable[1], stable[0], MORE_STABLE) {
            (Reason::StableDiscs, stable)
        } else if keeps_parity {
            (Reason::Parity, regions)
        } else if exceeds(replies[0], replies[1], MORE_MOVES) {
            (Reason::Mobility, replies)
        } else if exceeds(frontier[0], frontier[1], MORE_FRONTIER) {
            (Reason::Frontier, frontier)
        } else if let Some(key) = is_best_reply(replies[0] & better.bit()) {
            (Reason::KeySquare, [key, 0])
        } else if exceeds(safe[0], safe[1], MORE_MOVES) {
            (Reason::SafeMoves, safe)
        } else if exceeds(loud[0], loud[1], if loud[1] == 0 { 1 } else { MORE_LOUD_FLIPS }) {
            (Reason::LoudMove, loud)
        } else if exceeds(own_moves[1], own_moves[0], MORE_MOVES) {
            (Reason::OwnMoves, own_moves)
        } else {
            (Reason::Line, [0, 0])
        };
        Some(Self { reason, danger, lit })
    }

    /// Whether to tell it would be to name the better move.
    pub fn gives_away(&self, better: Square) -> bool {
        let names_it = matches!(self.reason, Reason::GivesCorner | Reason::Wedge) && self.danger & better.bit() != 0;
        names_it || matches!(self.reason, Reason::MissesCorner | Reason::KeySquare)
    }
}

/// The moves of the side to move that lie on an edge, with the other's discs on both sides along it.
fn wedges(position: &Position) -> u64 {
    let board = board_of(position);
    let between = |stride: u32| board.other << stride & board.other >> stride;
    Portable.moves(board) & !CORNERS & (TOP_AND_BOTTOM & between(1) | (FILE_A | FILE_H) & between(8))
}

/// The empty squares that hang together with `square`, by sides or by corners.
fn region(square: Square, empty: u64) -> u64 {
    let grow = |&region: &u64| Some(region | touching(region) & empty).filter(|&grown| grown != region);
    std::iter::successors(Some(square.bit()), grow).last().unwrap_or_default()
}

/// Whether `line` fills `region`, and the side that starts it fills the last square.
fn has_last_move(start: Position, line: &[Square], region: u64) -> bool {
    let mut position = start;
    for &square in line {
        let Ok(next) = position.placed(square) else { break };
        if squares(region).all(|square| next.owner(square).is_some()) {
            return position.turn == start.turn;
        }
        position = next.settled();
    }
    false
}
