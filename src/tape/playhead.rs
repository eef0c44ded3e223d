//! The one path by which a game changes: the lines of a frame are applied, then the frame ticks.

use super::{Entry, Line, Lines, Tape};
use crate::console::{Cue, FACT, FRAMES_PER_SECOND, Game, Refusal, facts};

/// A game at some point on its tape.
#[derive(Clone)]
pub struct Playhead {
    pub game: Box<dyn Game>,
    /// How many frames have ticked.
    now: u32,
    /// How many lines have been applied.
    pub(super) applied: usize,
    /// The frame of the latest move or gesture.
    last_input: u32,
    /// For a game that will not be drawn. Most lines are gestures, and only the telling ones matter then.
    pub(super) skips_gestures: bool,
    cue: Option<Cue>,
}

impl Playhead {
    pub fn new(tape: &Tape) -> Self {
        let mut game = tape.header.start().snapshot();
        for (name, value) in tape.header.facts.iter().filter(|(name, _)| facts::NAMES.contains(name)) {
            game.gesture(&format!("{FACT}{name} {value}"), &mut None);
        }
        Self { game, now: 0, applied: 0, last_input: 0, skips_gestures: false, cue: None }
    }

    pub fn now(&self) -> u32 {
        self.now
    }

    /// Whether nothing has happened for over a second, and no celebration is under way.
    pub fn is_idle(&self) -> bool {
        let clock = self.game.clock();
        let is_still = clock.since(clock.changed.max(self.last_input)) > FRAMES_PER_SECOND;
        is_still && (clock.ended.is_none() || self.game.is_settled())
    }

    /// Applies what is left of this frame's lines. `observe` sees each with the game after it, and any refusal.
    #[inline]
    pub fn apply(&mut self, lines: &Lines, mut observe: impl FnMut(Line, &dyn Game, Option<Refusal>)) {
        while lines.frame(self.applied).is_some_and(|frame| frame <= self.now) {
            self.applied += 1;
            let line = lines.line(self.applied - 1);
            if let Entry::Gesture(gesture) = line.entry
                && self.skips_gestures
                && !self.game.ruleset().notation.is_telling(gesture.as_bytes())
            {
                continue;
            }
            let mut refusal = None;
            if matches!(line.entry, Entry::Move(_) | Entry::Gesture(_)) {
                self.last_input = self.now;
            }
            match line.entry {
                Entry::Move(played) => refusal = self.game.play(played, &mut self.cue).err(),
                Entry::Gesture(gesture) => self.game.gesture(gesture, &mut self.cue),
                Entry::Assist(_) | Entry::Check(_) | Entry::End | Entry::Comment(_) => {}
            }
            observe(line, &*self.game, refusal);
        }
    }

    /// Ends the frame, and gives its sound: the beeper has one voice, so that is the last one made.
    #[inline]
    pub fn tick(&mut self) -> Option<Cue> {
        self.game.tick(&mut self.cue);
        self.now += 1;
        self.cue.take()
    }

    #[inline]
    pub fn run_frame(&mut self, lines: &Lines) -> Option<Cue> {
        self.apply(lines, |_, _, _| {});
        self.tick()
    }

    /// Plays on, in silence, until `frames` have ticked.
    pub fn run_to(&mut self, lines: &Lines, frames: u32) {
        while self.now < frames {
            self.run_frame(lines);
        }
    }
}
