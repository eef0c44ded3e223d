//! A tape cut before a move.

use super::{Entry, Header, Line, Mark, Recorder, Tape};
use crate::console::{Cartridge, Exercise, Query, Question, Ruleset, Script, Setup};

/// The gesture for a view that has more to show to someone who did not play the moves. Any other view skips it.
const DRILL: &str = "drill";

/// It has the moves alone: no cursor or pointer that would give the answer away.
#[derive(Clone)]
pub struct Drill {
    tape: Tape,
    /// The position is the one before this.
    pub frame: u32,
}

impl Drill {
    pub fn cut(tape: &Tape, frame: u32) -> Self {
        Self::new(tape.header.clone(), tape.moves().take_while(|&(at, _)| at < frame), frame)
    }

    pub fn set_up(cartridge: &'static Cartridge, setup: &Setup) -> Option<Self> {
        let header = Header::new(cartridge, &setup.options, setup.seed).ok()?;
        Some(Self::new(header, setup.moves.iter().map(|(frame, played)| (*frame, played.as_str())), setup.frame))
    }

    fn new<'a>(mut header: Header, moves: impl Iterator<Item = (u32, &'a str)>, frame: u32) -> Self {
        header.set(Mark::Attempt, true);
        let moves = moves.map(|(at, played)| (at, Entry::Move(played)));
        let entries = [(0, Entry::Gesture(DRILL))].into_iter().chain(moves);
        let lines = entries.map(|(frame, entry)| Line { frame, number: 0, entry }).collect();
        Self { tape: Tape { header, lines }, frame }
    }

    pub fn ruleset(&self) -> &'static Ruleset {
        self.tape.header.ruleset()
    }

    /// The game, ready for an answer.
    pub fn recorder(&self) -> Recorder {
        Recorder::continuing(self.tape.clone(), self.frame)
    }

    pub fn solving(&self, reason: &str) -> Query {
        self.query(|script| Exercise::Solve(script, reason.to_owned()))
    }

    pub fn query(&self, exercise: impl FnOnce(Script) -> Exercise) -> Query {
        self.tape.header.start().query(Question::Drill(exercise(self.tape.script(self.frame))))
    }
}
