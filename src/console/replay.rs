//! A tape in one game's own types, for the coach and for exports.

use std::borrow::Cow;
use std::fmt::{Display, Write};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Options, Rules};

/// Moves with their frames, kept as a tape spells them, which takes a fraction of the room of a list.
#[derive(Serialize, Deserialize)]
pub struct Moves<M> {
    lines: String,
    kind: PhantomData<M>,
}

impl<M> Moves<M> {
    fn spell(moves: impl IntoIterator<Item = (u32, impl Display)>) -> Self {
        let mut lines = String::new();
        for (frame, played) in moves {
            let _ = writeln!(lines, "{frame} {played}");
        }
        lines.shrink_to_fit();
        Self { lines, kind: PhantomData }
    }

    /// Leaves out what cannot be read as a `T`.
    fn read<T: FromStr>(&self) -> impl DoubleEndedIterator<Item = (u32, T)> {
        let lines = self.lines.lines().filter_map(|line| line.split_once(' '));
        lines.filter_map(|(frame, played)| Some((frame.parse().ok()?, played.parse().ok()?)))
    }
}

impl<M: FromStr> Moves<M> {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (u32, M)> {
        self.read()
    }
}

impl<'a> FromIterator<(u32, Cow<'a, str>)> for Moves<String> {
    fn from_iter<I: IntoIterator<Item = (u32, Cow<'a, str>)>>(moves: I) -> Self {
        Self::spell(moves)
    }
}

/// A tape's moves, refused or not, and its facts, as plain text.
#[derive(Serialize, Deserialize)]
pub struct Script {
    pub moves: Moves<String>,
    /// The moves of its gestures that came too late.
    pub late: Moves<String>,
    /// The telling ones, and for an export all.
    pub gestures: Moves<String>,
    pub last_frame: u32,
    pub facts: Options,
}

impl Script {
    pub(super) fn replay<R: Rules>(&self, start: R) -> Replay<R> {
        let mut replay = Replay { facts: self.facts.clone(), ..Replay::new(start, self.moves.read(), self.last_frame) };
        replay.late.lines += &self.late.lines;
        replay.gestures.lines += &self.gestures.lines;
        replay
    }
}

pub struct Replay<R: Rules> {
    /// The game before frame 0.
    pub start: R,
    /// The moves that the rules allowed, each with its frame.
    pub moves: Moves<R::Move>,
    /// Moves that came after the end, in no order: the first that was refused for that, and those taped as gestures.
    pub late: Moves<R::Move>,
    /// The [telling](super::Notation::telling) ones, and in an export all.
    pub gestures: Moves<String>,
    pub last_frame: u32,
    /// The header's facts, such as `date` and `x-black`.
    pub facts: Options,
}

impl<R: Rules> Replay<R> {
    /// Plays `moves`, whose frames never decrease, and keeps those that are allowed.
    pub fn new(start: R, moves: impl IntoIterator<Item = (u32, R::Move)>, last_frame: u32) -> Self {
        let (mut game, mut now, mut late) = (start.clone(), 0, None);
        let allowed = moves.into_iter().filter(|(frame, played)| {
            for _ in now..*frame {
                drop(game.tick());
            }
            now = *frame;
            let is_allowed = game.play(played).is_ok();
            if !is_allowed && late.is_none() && game.status().has_ended() {
                late = Some((*frame, played.to_string()));
            }
            is_allowed
        });
        let (moves, gestures) = (Moves::spell(allowed), Moves::from_iter([]));
        Self { moves, late: Moves::spell(late), gestures, start, last_frame, facts: Options::default() }
    }

    /// Shows `visit` the frame and the game just before each move, and with `None` just before each tick.
    /// Gives the game as it ends.
    pub fn walk(&self, mut visit: impl FnMut(u32, &R, Option<&R::Move>)) -> R {
        let mut game = self.start.clone();
        let mut moves = self.moves.iter().peekable();
        for frame in 0..=self.last_frame {
            while let Some((_, played)) = moves.next_if(|(at, _)| *at == frame) {
                visit(frame, &game, Some(&played));
                let _ = game.play(&played);
            }
            visit(frame, &game, None);
            game.tick();
        }
        game
    }

    pub fn end(&self) -> R {
        self.walk(|_, _, _| {})
    }
}
