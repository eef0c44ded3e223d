//! An animated GIF that stores only what changes.

use std::io::{self, BufWriter, Write};

use super::Clip;
use crate::console::{FRAMES_PER_SECOND, Layer};
use crate::store::Sink;
use crate::tape::Playhead;
use crate::video::{Canvas, Colour, Rect};

/// Browsers stretch a shorter delay, in hundredths of a second, to a tenth of a second.
const SHORTEST_DELAY: u32 = 2;
const UNCHANGED: u8 = Colour::COUNT as u8;

pub fn write_gif(clip: &mut Clip, file: &mut dyn Sink) -> io::Result<()> {
    let (scale, viewport) = (u16::from(clip.style.scale), clip.style.viewport());
    let table = [clip.style.palette.table().concat(), vec![0; 3]].concat();
    let (width, height) = (viewport.width as u16 * scale, viewport.height as u16 * scale);
    let mut encoder = gif::Encoder::new(BufWriter::new(file), width, height, &table).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    let mut reel = Reel { encoder, scale, shown: Canvas::clear(viewport.width, viewport.height), waiting: None };
    let (mut screen, mut frames) = (viewport.blank(), 0);
    // Each time is rounded from the start, so that rounding never adds up.
    let hundredths = |frames: u32| (frames * 100 + FRAMES_PER_SECOND / 2) / FRAMES_PER_SECOND;
    let appearance = clip.style.appearance.clone();
    clip.play(Playhead::new(clip.tape), |head, _| {
        head.game.draw(Layer::Game(&appearance), &mut screen);
        frames += 1;
        reel.offer(&screen, hundredths(frames - 1))
    })?;
    // The last frame may have come too soon after the one before to be taken.
    reel.offer(&screen, hundredths(frames).max(reel.free_at()))?;
    reel.flush(hundredths(frames).max(reel.free_at()))?;
    reel.encoder.into_inner().map_err(io::Error::other)?.flush()
}

struct Reel<W: Write> {
    encoder: gif::Encoder<W>,
    scale: u16,
    shown: Canvas,
    /// A picture and when it appears. It is written once it is known how long it stays.
    waiting: Option<(gif::Frame<'static>, u32)>,
}

impl<W: Write> Reel<W> {
    fn free_at(&self) -> u32 {
        self.waiting.as_ref().map_or(0, |(_, start)| start + SHORTEST_DELAY)
    }

    fn offer(&mut self, screen: &Canvas, time: u32) -> io::Result<()> {
        let changed = screen.changed_runs(&self.shown).reduce(Rect::span);
        let Some(area) = changed.filter(|_| time >= self.free_at()) else { return Ok(()) };
        self.flush(time)?;
        let mut pixels = Vec::new();
        for (old, new) in self.shown.rows().zip(screen.rows()).skip(area.y as usize).take(area.height as usize) {
            let row =
                (area.x as usize..area.right() as usize).map(|x| if old[x] == new[x] { UNCHANGED } else { new[x] });
            let row: Vec<u8> = row.flat_map(|pixel| std::iter::repeat_n(pixel, self.scale.into())).collect();
            for _ in 0..self.scale {
                pixels.extend(&row);
            }
        }
        let [left, top, width, height] =
            [area.x, area.y, area.width, area.height].map(|length| length as u16 * self.scale);
        self.waiting = Some((gif::Frame { left, top, ..patch(width, height, pixels) }, time));
        self.shown.clone_from(screen);
        Ok(())
    }

    fn flush(&mut self, until: u32) -> io::Result<()> {
        let Some((mut frame, mut start)) = self.waiting.take() else { return Ok(()) };
        // One delay holds under eleven minutes, so a longer pause goes on in empty frames.
        while start < until {
            frame.delay = u16::try_from(until - start).unwrap_or(60_000);
            start += u32::from(frame.delay);
            self.encoder.write_frame(&frame).map_err(io::Error::other)?;
            frame = patch(1, 1, vec![UNCHANGED]);
        }
        Ok(())
    }
}

fn patch(width: u16, height: u16, pixels: Vec<u8>) -> gif::Frame<'static> {
    let frame = gif::Frame::from_indexed_pixels(width, height, pixels, Some(UNCHANGED));
    gif::Frame { dispose: gif::DisposalMethod::Keep, ..frame }
}
