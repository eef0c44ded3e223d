//! Why one move is worse than another, in the words of Othello players.

use strum::VariantArray;

use super::{Judgement, squares};
use crate::console::Cancel;
use crate::games::reversi::advisor::board::{Board, CORNERS, FILE_A, FILE_H, RIM, TOP_AND_BOTTOM, touching};
use crate::games::reversi::advisor::board_of;
use crate::games::reversi::advisor::kernel::{Kernel, Portable};
use crate::games::reversi::rules::{Position, Square};

const MORE_MOVES: u32 = 2;
const MORE_LOUD_FLIPS: u32 = 2;
const MORE_FRONTIER: u32 = 3;
const MORE_STABLE: u32 = 3;
/// With no more empty squares than this, the rules of thumb for the middle of a game explain nothing.
pub const LATE_EMPTIES: u32 = 10;
/// A person can count a line to the end, or the squares of a region, up to this many.
const COUNTABLE: u32 = 8;

/// In the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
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
    /// It always holds.
    Line,
    /// The first lesson's: the better move turns more discs. No review comes to it.
    Rules,
}

impl Reason {
    /// What it counts once a disc is on this square.
    pub fn squares(self, before: &Position, square: Square) -> u64 {
        let before = board_of(before);
        let flips = Portable.flips(before, square.index() as u8);
        let after = before.after(square.index() as u8, flips);
        let (replies, frontier) = (Portable.moves(after), after.other & touching(after.empty()));
        let (corner_beside, is_inner) = (touching(square.bit()) & CORNERS & before.empty(), square.bit() & RIM == 0);
        match self {
            Self::GivesCorner => replies & CORNERS,
            Self::MissesCorner => square.bit() & CORNERS,
            Self::XSquare if is_inner => corner_beside,
            Self::CSquare if !is_inner => corner_beside,
            Self::Wedge => replies & gaps(after),
            Self::StableDiscs => Portable.stable(after.other, after.empty()),
            Self::Parity => region(square, before.empty()),
            Self::Mobility | Self::KeySquare => replies,
            Self::Frontier => frontier,
            Self::SafeMoves => replies & !touching(CORNERS & after.empty()),
            Self::LoudMove => flips & frontier,
            Self::OwnMoves => Portable.moves(after.passed()),
            Self::Rules => flips,
            Self::XSquare | Self::CSquare | Self::Line => 0,
        }
    }

    /// Whether it tells for one move against another, as far as the board shows without a search.
    pub fn prefers(self, before: &Position, better: Square, played: Square) -> bool {
        let [kept, left] = [better, played].map(|square| self.squares(before, square).count_ones());
        match self {
            Self::GivesCorner | Self::XSquare | Self::CSquare | Self::Wedge => kept == 0 && left > 0,
            Self::MissesCorner | Self::Rules => kept > left,
            Self::StableDiscs => kept >= left + MORE_STABLE,
            Self::Parity => kept % 2 == 1 && left % 2 == 0,
            Self::Mobility | Self::SafeMoves => left >= kept + MORE_MOVES,
            Self::Frontier => left >= kept + MORE_FRONTIER,
            Self::KeySquare => self.squares(before, played) & better.bit() != 0,
            Self::LoudMove => left >= kept + if kept == 0 { 1 } else { MORE_LOUD_FLIPS },
            Self::OwnMoves => kept >= left + MORE_MOVES,
            Self::Line => true,
        }
    }
}

/// A reason with the two moves that it tells between, and the squares that show it.
pub struct Fault {
    pub reason: Reason,
    pub played: Square,
    pub better: Square,
    /// On the board after the move played.
    pub danger: u64,
    /// On the board after the better one.
    pub lit: u64,
}

impl Fault {
    /// The first reason that holds. `None` if it is cancelled.
    pub fn of(judgement: &Judgement, played: Square, better: Square, cancel: &Cancel) -> Option<Self> {
        let first = Reason::VARIANTS.iter().find_map(|&reason| Self::by(reason, judgement, played, better, cancel));
        first.filter(|_| !cancel.is_cancelled())
    }

    /// `None` unless this reason holds. Three of them have to be borne out by the engine's line.
    pub fn by(reason: Reason, judgement: &Judgement, played: Square, better: Square, cancel: &Cancel) -> Option<Self> {
        let before = &judgement.position;
        if !reason.prefers(before, better, played) {
            return None;
        }
        let [danger, lit] = [played, better].map(|square| reason.squares(before, square));
        let reply = || judgement.reply(played, cancel).map_or(0, Square::bit);
        let (danger, lit) = match reason {
            Reason::Wedge => (Some(reply() & danger).filter(|&wedge| wedge != 0)?, 0),
            Reason::KeySquare => (Some(reply()).filter(|&reply| reply == better.bit())?, 0),
            Reason::Line => (reply(), 0),
            Reason::Parity if !judgement.is_exact => return None,
            Reason::Parity if !has_last_move(*before, &judgement.line(better, usize::MAX, cancel)?, lit) => {
                return None;
            }
            _ => (danger, lit),
        };
        Some(Self { reason, played, better, danger, lit })
    }

    /// Whether a person who has been told of it could find the better move in a like position.
    pub fn can_be_learnt(&self, judgement: &Judgement) -> bool {
        use Reason::{CSquare, GivesCorner, KeySquare, Line, MissesCorner, Parity, StableDiscs, Wedge, XSquare};
        let (danger, lit) = (self.danger.count_ones(), self.lit.count_ones());
        match self.reason {
            Line => judgement.is_exact && judgement.empties() <= COUNTABLE,
            Parity => danger.max(lit) <= COUNTABLE,
            GivesCorner | MissesCorner | Wedge | StableDiscs | KeySquare => true,
            _ if judgement.empties() <= LATE_EMPTIES => false,
            // To play beside a corner instead is no way to keep clear of one.
            XSquare | CSquare => {
                [XSquare, CSquare].iter().all(|kind| kind.squares(&judgement.position, self.better) == 0)
            }
            // Nobody sees that fourteen is more than twelve.
            _ => 4 * danger.min(lit) <= 3 * danger.max(lit),
        }
    }

    /// Whether to name its squares would be to name the better move.
    pub fn gives_away(&self) -> bool {
        let names_squares =
            matches!(self.reason, Reason::GivesCorner | Reason::Wedge | Reason::KeySquare | Reason::Line);
        names_squares && self.danger & self.better.bit() != 0
    }
}

/// The squares of the edges that have the other side's discs on both sides along it.
fn gaps(board: Board) -> u64 {
    let between = |stride: u32| board.other << stride & board.other >> stride;
    !CORNERS & (TOP_AND_BOTTOM & between(1) | (FILE_A | FILE_H) & between(8))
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
