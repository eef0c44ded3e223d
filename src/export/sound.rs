//! A clip's sound, a frame at a time: the samples that the speaker gets at the usual volume.

use std::io;

use super::Clip;
use crate::console::FRAMES_PER_SECOND;
use crate::console::sound::{Beeper, SAMPLE_RATE};
use crate::tape::Playhead;

pub const SAMPLES_PER_FRAME: u32 = SAMPLE_RATE / FRAMES_PER_SECOND;

impl Clip<'_> {
    /// Has `take` take each frame's samples from the beeper. Gives that as the clip leaves it.
    pub(super) fn sound(&mut self, mut take: impl FnMut(&mut Beeper) -> io::Result<()>) -> io::Result<Beeper> {
        let (head, mut beeper) = self.wind();
        self.play(head, |_, cue| {
            if let Some(cue) = cue {
                beeper.play(cue);
            }
            take(&mut beeper)
        })?;
        Ok(beeper)
    }

    /// The game and the beeper at the clip's start, where a sound may already be playing.
    fn wind(&self) -> (Playhead, Beeper) {
        let (mut head, mut beeper) = (Playhead::new(self.tape), Beeper::default());
        while head.now() < *self.frames.start() {
            if let Some(cue) = head.run_frame(&self.tape.lines) {
                beeper.play(cue);
            }
            if !beeper.is_silent() {
                for _ in 0..SAMPLES_PER_FRAME {
                    _ = beeper.sample();
                }
            }
        }
        (head, beeper)
    }
}
