//! A tape as a picture, an animation, a sound, or the makings of a video.

mod gif;
mod png;
pub mod raw;
mod sound;
mod wav;

use std::io;
use std::ops::RangeInclusive;

use self::gif::write_gif;
pub use self::png::write_png;
use self::wav::write_wav;
use crate::console::{Appearance, Cancel, Cue};
use crate::store::Sink;
use crate::tape::{Playhead, Tape};
use crate::text::Language;
use crate::video::{Palette, Viewport};

/// A video that every player takes has one hue for each 2×2 pixels, so at this scale no colour runs into the next.
pub const VIDEO_SCALE: u8 = 2;

pub type WriteClip = fn(&mut Clip, &mut dyn Sink) -> io::Result<()>;

/// Gives the writer of a format, by its extension.
pub type Writers = fn(&str) -> Option<WriteClip>;

/// The writers that need no other program.
pub fn clip_writer(extension: &str) -> Option<WriteClip> {
    match extension {
        "gif" => Some(write_gif),
        "wav" => Some(write_wav),
        _ => None,
    }
}

/// A stretch of a tape, and how it is to look.
pub struct Clip<'a> {
    pub tape: &'a Tape,
    pub frames: RangeInclusive<u32>,
    pub style: Style,
    pub cancel: &'a Cancel,
    /// Is told now and then how many of the frames are done.
    pub progress: &'a mut dyn FnMut(u32),
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Style {
    /// Cuts every pause down to a second.
    pub skip_idle: bool,
    pub appearance: Appearance,
    pub palette: Palette,
    pub scale: u8,
    pub is_handheld: bool,
    pub language: Language,
}

impl Style {
    pub fn viewport(&self) -> Viewport {
        if self.is_handheld { Viewport::HANDHELD } else { Viewport::DESK }
    }
}

impl Clip<'_> {
    /// Plays on from `head`, and shows each frame of the clip with its sound.
    fn play(
        &mut self,
        mut head: Playhead,
        mut show: impl FnMut(&Playhead, Option<Cue>) -> io::Result<()>,
    ) -> io::Result<()> {
        head.run_to(&self.tape.lines, *self.frames.start());
        for (done, frame) in (0..).zip(self.frames.clone()) {
            let cue = head.run_frame(&self.tape.lines);
            let is_edge = frame == *self.frames.start() || frame == *self.frames.end();
            if is_edge || !(self.style.skip_idle && head.is_idle()) {
                self.style.language.during(|| show(&head, cue))?;
            }
            if done % 32 == 0 {
                (self.progress)(done);
            }
            if self.cancel.is_cancelled() {
                return Err(io::Error::other(phrase!("export-cancelled").as_str()));
            }
        }
        Ok(())
    }
}
