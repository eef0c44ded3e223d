//! A clip's bare pictures and samples, for a video's encoder. The two last equally long.

use std::io::{self, Write};

use super::Clip;
use super::sound::SAMPLES_PER_FRAME;
use crate::console::Layer;
use crate::tape::Playhead;
use crate::video::Colour;

/// Each frame at scale 1, with a byte each for red, green and blue.
pub fn write_pictures(clip: &mut Clip, out: &mut dyn Write) -> io::Result<()> {
    let (appearance, table) = (clip.style.appearance.clone(), clip.style.palette.table());
    let (mut screen, mut pixels) = (clip.style.viewport().blank(), Vec::new());
    clip.play(Playhead::new(clip.tape), |head, _| {
        head.game.draw(Layer::Game(&appearance), &mut screen);
        pixels.clear();
        for row in screen.rows() {
            pixels.extend(row.iter().map(|&index| table[usize::from(index).min(Colour::COUNT - 1)]));
        }
        out.write_all(pixels.as_flattened())
    })
}

/// Mono, of 16 bits with the low byte first.
pub fn write_samples(clip: &mut Clip, out: &mut dyn Write) -> io::Result<()> {
    clip.sound(|beeper| {
        out.write_all(&Vec::from_iter((0..SAMPLES_PER_FRAME).flat_map(|_| beeper.sample().to_le_bytes())))
    })?;
    Ok(())
}
