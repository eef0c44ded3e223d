//! Another game of the same board, which is raced. Its clock starts when the player's does.

use super::{Playhead, Tape};
use crate::console::{Clock, Game};

pub struct Ghost {
    pub tape: Tape,
    head: Playhead,
    /// The frame on which its own clock starts.
    start: u32,
}

impl Ghost {
    pub fn new(tape: Tape) -> Self {
        let mut head = Playhead::new(&tape);
        while head.game.clock().started.is_none() && head.now() <= tape.last_frame() {
            head.run_frame(&tape.lines);
        }
        Self { start: head.game.clock().started.unwrap_or(0), head, tape }
    }

    pub fn keep_up_with(&mut self, player: Clock) {
        let now = self.start + player.started.map_or(0, |started| player.since(started));
        if self.head.now() > now {
            self.head = Playhead::new(&self.tape);
        }
        self.head.run_to(&self.tape.lines, now);
    }

    pub fn game(&self) -> &dyn Game {
        &*self.head.game
    }
}
