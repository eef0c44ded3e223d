//! A tape's sound: the samples that the speaker gets at the usual volume.

use std::io::{self, BufWriter};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::Clip;
use crate::console::FRAMES_PER_SECOND;
use crate::console::sound::{Beeper, SAMPLE_RATE};
use crate::store::Sink;
use crate::tape::Playhead;

const SAMPLES_PER_FRAME: u32 = SAMPLE_RATE / FRAMES_PER_SECOND;
/// A WAV file counts its bytes in 32 bits.
const MOST_FRAMES: u32 = 12 * 60 * 60 * FRAMES_PER_SECOND;

pub fn write_wav(clip: &mut Clip, file: &mut dyn Sink) -> io::Result<()> {
    let too_long = || io::Error::other(phrase!("export-wav-too-long").as_str());
    if !clip.style.skip_idle && clip.frames.end() - clip.frames.start() >= MOST_FRAMES {
        return Err(too_long());
    }
    let spec = WavSpec { channels: 1, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut writer = WavWriter::new(BufWriter::new(file), spec).map_err(io::Error::other)?;
    let (head, mut beeper) = wind(clip);
    let mut write_frame = |beeper: &mut Beeper| {
        if writer.duration() / SAMPLES_PER_FRAME > MOST_FRAMES {
            return Err(too_long());
        }
        let mut frame = writer.get_i16_writer(SAMPLES_PER_FRAME);
        for _ in 0..SAMPLES_PER_FRAME {
            frame.write_sample(beeper.sample());
        }
        frame.flush().map_err(io::Error::other)
    };
    clip.play(head, |_, cue| {
        if let Some(cue) = cue {
            beeper.play(cue);
        }
        write_frame(&mut beeper)
    })?;
    // The speaker does not stop in mid-note when a tape ends.
    while *clip.frames.end() == clip.tape.last_frame() && !beeper.is_silent() {
        write_frame(&mut beeper)?;
    }
    writer.finalize().map_err(io::Error::other)
}

/// The game and the beeper at the clip's start, where a sound may already be playing.
fn wind(clip: &Clip) -> (Playhead, Beeper) {
    let (mut head, mut beeper) = (Playhead::new(clip.tape), Beeper::default());
    while head.now() < *clip.frames.start() {
        if let Some(cue) = head.run_frame(&clip.tape.lines) {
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
