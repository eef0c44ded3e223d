//! The screen as a window's pixels: coloured and enlarged, and only where it has changed.

use crate::video::{Canvas, HEIGHT, Palette, Point, Rect, WIDTH};

/// Everything besides the screen that decides the pixels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Style {
    pub scale: i32,
    pub palette: Palette,
    pub scanlines: bool,
}

pub struct Picture {
    screen: Canvas,
    /// `None` before the first screen.
    style: Option<Style>,
    /// 0RGB, row by row.
    pixels: Vec<u32>,
}

impl Picture {
    pub fn new() -> Self {
        Self { screen: Canvas::screen(), style: None, pixels: Vec::new() }
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn size(&self) -> Point {
        let scale = self.style.map_or(0, |style| style.scale);
        Point::new(WIDTH * scale, HEIGHT * scale)
    }

    /// Becomes this screen, and gives the areas of pixels that have changed: one for each run of changed rows.
    pub fn follow(&mut self, screen: &Canvas, style: Style) -> Vec<Rect> {
        let runs: Vec<Rect> = match self.style.replace(style) == Some(style) {
            true => screen.changed_runs(&self.screen).collect(),
            false => (0..HEIGHT).map(|y| Rect::new(0, y, WIDTH, 1)).collect(),
        };
        if runs.is_empty() {
            return runs;
        }
        let (size, scale, colours) = (self.size(), style.scale, colours(style.palette));
        self.pixels.resize((size.x * size.y) as usize, 0);
        let rows: Vec<&[u8]> = screen.rows().collect();
        let mut bands: Vec<&mut [u32]> = self.pixels.chunks_exact_mut((size.x * scale) as usize).collect();
        let mut areas: Vec<Rect> = Vec::new();
        for run in runs {
            enlarge(rows[run.y as usize], &colours, scale as usize, style.scanlines, bands[run.y as usize]);
            let area = Rect::new(run.x * scale, run.y * scale, run.width * scale, scale);
            let above = areas.pop_if(|above| above.bottom() == area.y);
            areas.push(above.map_or(area, |above| above.span(area)));
        }
        self.screen.clone_from(screen);
        areas
    }
}

fn colours(palette: Palette) -> [u32; 256] {
    let mut colours = [0; 256];
    for (rgb, [red, green, blue]) in colours.iter_mut().zip(palette.table()) {
        *rgb = u32::from_be_bytes([0, red, green, blue]);
    }
    colours
}

/// Turns one row of indices into `scale` rows of colours. minifb's own scaling has no ×3.
fn enlarge(row: &[u8], colours: &[u32; 256], scale: usize, scanlines: bool, band: &mut [u32]) {
    let (first, rest) = band.split_at_mut(row.len() * scale);
    first.chunks_exact_mut(scale).zip(row).for_each(|(run, &index)| run.fill(colours[usize::from(index)]));
    rest.chunks_exact_mut(first.len()).for_each(|copy| copy.copy_from_slice(first));
    if let Some(last) = rest.rchunks_exact_mut(first.len()).next().filter(|_| scanlines) {
        // Five eighths as bright.
        last.iter_mut().for_each(|rgb| *rgb = (*rgb >> 1 & 0x7f_7f7f) + (*rgb >> 3 & 0x1f_1f1f));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::video::Colour;

    const STYLE: Style = Style { scale: 3, palette: Palette::Colour, scanlines: true };

    #[test]
    fn only_what_differs_is_reported_and_the_pixels_are_those_of_a_fresh_picture() {
        let (mut picture, mut fresh, mut screen) = (Picture::new(), Picture::new(), Canvas::screen());
        assert_eq!(picture.follow(&screen, STYLE), [Rect::new(0, 0, 1920, 1200)]);
        assert_eq!(picture.follow(&screen, STYLE), []);
        for area in [Rect::new(10, 20, 5, 2), Rect::new(30, 22, 1, 1), Rect::new(639, 399, 1, 1)] {
            screen.fill(area, Colour::White);
        }
        assert_eq!(picture.follow(&screen, STYLE), [Rect::new(30, 60, 63, 9), Rect::new(1917, 1197, 3, 3)]);
        fresh.follow(&screen, STYLE);
        assert!(picture.pixels() == fresh.pixels());
        assert_eq!(picture.follow(&screen, Style { scale: 1, ..STYLE }), [Rect::new(0, 0, 640, 400)]);
    }
}
