//! The screen as a window's pixels: coloured and enlarged, and only where it has changed.

use crate::video::{Canvas, Palette, Point, Rect, Viewport};

/// Everything besides the screen that decides the pixels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Style {
    pub scale: i32,
    pub palette: Palette,
    pub scanlines: bool,
}

/// The bits of a pixel that hold red, green and blue.
#[derive(Clone, Copy)]
pub struct Channels(pub [u32; 3]);

impl Default for Channels {
    fn default() -> Self {
        Self([0xff_0000, 0xff00, 0xff])
    }
}

impl Channels {
    fn pixel(self, rgb: [u8; 3]) -> u32 {
        let place = |(mask, level): (u32, u8)| (u64::from(mask) * u64::from(level)).div_ceil(255) as u32 & mask;
        self.0.into_iter().zip(rgb).map(place).sum()
    }

    fn pixels(self, colours: impl IntoIterator<Item = [u8; 3]>) -> [u32; 256] {
        let mut pixels = [0; 256];
        for (pixel, rgb) in pixels.iter_mut().zip(colours) {
            *pixel = self.pixel(rgb);
        }
        pixels
    }
}

pub struct Picture {
    channels: Channels,
    screen: Canvas,
    /// `None` before the first screen.
    style: Option<Style>,
    /// Row by row.
    pixels: Vec<u32>,
}

impl Picture {
    pub fn new(channels: Channels, viewport: Viewport) -> Self {
        Self { channels, screen: viewport.blank(), style: None, pixels: Vec::new() }
    }

    /// Takes the memory for a picture of this size.
    pub fn make_room(&mut self, size: Point) {
        self.pixels.resize((size.x * size.y) as usize, 0);
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn size(&self) -> Point {
        let scale = self.style.map_or(0, |style| style.scale);
        Point::new(self.screen.bounds().width * scale, self.screen.bounds().height * scale)
    }

    /// Becomes this screen, and gives the areas of pixels that have changed: one for each run of changed rows.
    pub fn follow(&mut self, screen: &Canvas, style: Style) -> Vec<Rect> {
        let runs: Vec<Rect> = match self.style.replace(style) == Some(style) {
            true => screen.changed_runs(&self.screen).collect(),
            false => (0..screen.bounds().height).map(|y| screen.bounds().top_part(1).offset(0, y)).collect(),
        };
        if runs.is_empty() {
            return runs;
        }
        let (size, scale, table) = (self.size(), style.scale, style.palette.table());
        let colours = self.channels.pixels(table);
        // Five eighths as bright.
        let dimmed =
            style.scanlines.then(|| self.channels.pixels(table.map(|rgb| rgb.map(|level| level / 2 + level / 8))));
        self.make_room(size);
        let rows: Vec<&[u8]> = screen.rows().collect();
        let mut bands: Vec<&mut [u32]> = self.pixels.chunks_exact_mut((size.x * scale) as usize).collect();
        let mut areas: Vec<Rect> = Vec::new();
        for run in runs {
            enlarge(rows[run.y as usize], &colours, scale as usize, dimmed.as_ref(), bands[run.y as usize]);
            let area = Rect::new(run.x * scale, run.y * scale, run.width * scale, scale);
            let above = areas.pop_if(|above| above.bottom() == area.y);
            areas.push(above.map_or(area, |above| above.span(area)));
        }
        self.screen.clone_from(screen);
        areas
    }
}

/// Turns one row of indices into `scale` rows of colours. minifb's own scaling has no ×3.
fn enlarge(row: &[u8], colours: &[u32; 256], scale: usize, scanline: Option<&[u32; 256]>, band: &mut [u32]) {
    let paint = |line: &mut [u32], colours: &[u32; 256]| {
        let pixels = row.iter().map(|&index| colours[usize::from(index)]);
        if scale == 2 {
            // The usual scale is quicker when the compiler knows it.
            for (run, pixel) in line.as_chunks_mut().0.iter_mut().zip(pixels) {
                *run = [pixel; 2];
            }
        } else {
            for (run, pixel) in line.chunks_exact_mut(scale).zip(pixels) {
                run.fill(pixel);
            }
        }
    };
    let (first, rest) = band.split_at_mut(row.len() * scale);
    paint(first, colours);
    for copy in rest.chunks_exact_mut(first.len()) {
        copy.copy_from_slice(first);
    }
    if let Some((last, dimmed)) = rest.rchunks_exact_mut(first.len()).next().zip(scanline) {
        paint(last, dimmed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::video::Colour;

    const STYLE: Style = Style { scale: 3, palette: Palette::Colour, scanlines: true };

    #[test]
    fn colours_fill_the_channels_of_the_display() {
        assert!((0..=255).all(|level| Channels::default().pixel([level; 3]) == u32::from(level) * 0x01_0101));
        assert_eq!(Channels([0x3ff0_0000, 0xf_fc00, 0x3ff]).pixel([255, 0, 85]), 0x3ff0_0155);
    }

    #[test]
    fn every_scale_makes_a_square_of_each_pixel() {
        let colours = std::array::from_fn(|index| index as u32);
        for scale in 1..=4 {
            let mut band = vec![0; 2 * scale * scale];
            enlarge(&[7, 9], &colours, scale, None, &mut band);
            assert_eq!(band, [vec![7; scale], vec![9; scale]].concat().repeat(scale));
        }
    }

    #[test]
    fn only_what_differs_is_reported_and_the_pixels_are_those_of_a_fresh_picture() {
        let (mut picture, mut fresh, mut screen) = (
            Picture::new(Channels::default(), Viewport::DESK),
            Picture::new(Channels::default(), Viewport::DESK),
            Canvas::screen(),
        );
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
