//! A tape in one game's own types, for the coach and for exports.

use serde::{Deserialize, Serialize};

use super::{Options, Rules};

/// A tape's moves, refused or not, and its facts, as plain text.
#[derive(Serialize, Deserialize)]
pub struct Script {
    pub moves: Vec<(u32, String)>,
    pub last_frame: u32,
    pub facts: Options,
}

impl Script {
    pub(super) fn replay<R: Rules>(&self, start: R) -> Replay<R> {
        let moves = self.moves.iter().filter_map(|(frame, text)| Some((*frame, text.parse().ok()?)));
        Replay { facts: self.facts.clone(), ..Replay::new(start, moves, self.last_frame) }
    }
}

pub struct Replay<R: Rules> {
    /// The game before frame 0.
    pub start: R,
    /// The moves that the rules allowed, each with its frame.
    pub moves: Vec<(u32, R::Move)>,
    pub last_frame: u32,
    /// The header's facts, such as `date` and `x-black`.
    pub facts: Options,
}

impl<R: Rules> Replay<R> {
    /// Plays `moves`, whose frames never decrease, and keeps those that are allowed.
    pub fn new(start: R, moves: impl IntoIterator<Item = (u32, R::Move)>, last_frame: u32) -> Self {
        let (mut game, mut now) = (start.clone(), 0);
        let allowed = moves.into_iter().filter(|(frame, played)| {
            (now..*frame).for_each(|_| drop(game.tick()));
            now = *frame;
            game.play(played).is_ok()
        });
        Self { moves: allowed.collect(), start, last_frame, facts: Options::default() }
    }

    /// Shows `visit` the frame and the game just before each move, and with `None` just before each tick.
    /// Gives the game as it ends.
    pub fn walk(&self, mut visit: impl FnMut(u32, &R, Option<&R::Move>)) -> R {
        let mut game = self.start.clone();
        let mut moves = self.moves.iter().peekable();
        for frame in 0..=self.last_frame {
            while let Some((_, played)) = moves.next_if(|(at, _)| *at == frame) {
                visit(frame, &game, Some(played));
                let _ = game.play(played);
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
