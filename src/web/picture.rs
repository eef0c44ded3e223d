//! What the page's canvas has, so that only the area that changes is turned into colours.

use crate::video::{Canvas, Palette, Rect};

/// WebAssembly's `memcmp` goes a byte at a time, so rows are compared in words of this many pixels.
const WORD: usize = 8;

#[derive(Default)]
pub struct Picture(Option<(Canvas, Palette)>);

fn changed_area(new: &Canvas, old: &Canvas) -> Option<Rect> {
    let runs = (0..).zip(new.rows().zip(old.rows())).filter_map(|(y, (new, old))| {
        let words = new.as_chunks::<WORD>().0.iter().zip(old.as_chunks().0);
        let differences = words.map(|(new, old)| u64::from_ne_bytes(*new) != u64::from_ne_bytes(*old));
        let (first, last) = (differences.clone().position(|is| is)?, differences.clone().rposition(|is| is)?);
        Some(Rect::new((first * WORD) as i32, y, ((last + 1 - first) * WORD) as i32, 1))
    });
    runs.reduce(Rect::span)
}

impl Picture {
    /// Gives what [`super::Console::draw`] does.
    pub fn follow(&mut self, screen: &Canvas, palette: Palette) -> Vec<u32> {
        let changed = match &self.0 {
            Some((shown, old)) if *old == palette => changed_area(screen, shown),
            _ => Some(screen.bounds()),
        };
        let Some(area) = changed else { return Vec::new() };
        self.0 = Some((screen.clone(), palette));
        let mut colours = [0; 256];
        for (rgba, [red, green, blue]) in colours.iter_mut().zip(palette.table()) {
            *rgba = u32::from_le_bytes([red, green, blue, 255]);
        }
        let mut pixels = Vec::with_capacity(3 + (area.width * area.height) as usize);
        pixels.extend([area.x, area.y, area.width].map(i32::cast_unsigned));
        for row in screen.rows().take(area.bottom() as usize).skip(area.y as usize) {
            pixels.extend(row[area.x as usize..area.right() as usize].iter().map(|&index| colours[usize::from(index)]));
        }
        pixels
    }
}
