//! A clip's sound as a WAV file.

use std::io::{self, BufWriter};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::Clip;
use super::sound::SAMPLES_PER_FRAME;
use crate::console::FRAMES_PER_SECOND;
use crate::console::sound::{Beeper, SAMPLE_RATE};
use crate::store::Sink;

/// A WAV file counts its bytes in 32 bits.
const MOST_FRAMES: u32 = 12 * 60 * 60 * FRAMES_PER_SECOND;

pub fn write_wav(clip: &mut Clip, file: &mut dyn Sink) -> io::Result<()> {
    let too_long = || io::Error::other(phrase!("export-wav-too-long").as_str());
    if !clip.style.skip_idle && clip.frames.end() - clip.frames.start() >= MOST_FRAMES {
        return Err(too_long());
    }
    let spec = WavSpec { channels: 1, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut writer = WavWriter::new(BufWriter::new(file), spec).map_err(io::Error::other)?;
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
    let mut beeper = clip.sound(&mut write_frame)?;
    // The speaker does not stop in mid-note when a tape ends.
    while *clip.frames.end() == clip.tape.last_frame() && !beeper.is_silent() {
        write_frame(&mut beeper)?;
    }
    writer.finalize().map_err(io::Error::other)
}
