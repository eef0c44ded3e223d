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

/// So many of the screen's points are enlarged at a time, where a window takes parts of a picture.
const STRIP_POINTS: i32 = 8192;

/// The pixel for each of the screen's colours.
struct Inks {
    colours: [u32; 256],
    scanline: Option<[u32; 256]>,
}

pub struct Picture {
    channels: Channels,
    screen: Canvas,
    /// `None` before the first screen.
    style: Option<Style>,
    inks: Inks,
    /// Row by row, or none once they have been let go.
    whole: Vec<u32>,
    strip: Vec<u32>,
}

impl Picture {
    pub fn new(channels: Channels, viewport: Viewport) -> Self {
        let inks = Inks { colours: [0; 256], scanline: None };
        Self { channels, screen: viewport.blank(), style: None, inks, whole: Vec::new(), strip: Vec::new() }
    }

    /// Takes the memory for a whole picture of this size.
    pub fn make_room(&mut self, size: Point) {
        self.whole.resize((size.x * size.y) as usize, 0);
    }

    /// Gives that memory back, which is 4 MB at ×2.
    pub fn let_go(&mut self) {
        self.whole = Vec::new();
    }

    fn scale(&self) -> i32 {
        self.style.map_or(0, |style| style.scale)
    }

    pub fn size(&self) -> Point {
        Point::new(self.screen.bounds().width * self.scale(), self.screen.bounds().height * self.scale())
    }

    /// Becomes this screen, and gives the areas of it that have changed: one for each run of changed rows.
    pub fn follow(&mut self, screen: &Canvas, style: Style) -> Vec<Rect> {
        let mut areas: Vec<Rect> = Vec::new();
        if self.style.replace(style) == Some(style) {
            for run in screen.changed_runs(&self.screen) {
                let above = areas.pop_if(|above| above.bottom() == run.y);
                areas.push(above.map_or(run, |above| above.span(run)));
            }
        } else {
            let table = style.palette.table();
            // Five eighths as bright.
            let dimmed = table.map(|rgb| rgb.map(|level| level / 2 + level / 8));
            let scanline = style.scanlines.then(|| self.channels.pixels(dimmed));
            self.inks = Inks { colours: self.channels.pixels(table), scanline };
            areas.push(screen.bounds());
        }
        if !areas.is_empty() {
            self.screen.clone_from(screen);
        }
        areas
    }

    /// All the pixels. Only the `changed` areas are painted, unless the others have been let go.
    pub fn whole(&mut self, changed: &[Rect]) -> &[u32] {
        let (size, scale, bounds) = (self.size(), self.scale(), self.screen.bounds());
        let stale = if self.whole.is_empty() { &[bounds] } else { changed };
        self.make_room(size);
        for area in stale {
            let rows = Rect { x: 0, width: bounds.width, ..*area };
            paint(&self.screen, rows, scale, &self.inks, &mut self.whole[(area.y * scale * size.x) as usize..]);
        }
        &self.whole
    }

    /// Hands over the pixels of the `changed` areas a strip at a time, each with its place in the picture.
    #[cfg_attr(not(any(test, target_os = "linux")), expect(dead_code, reason = "only X11 takes parts"))]
    pub fn each_strip(&mut self, changed: &[Rect], mut send: impl FnMut(Rect, &[u32])) {
        let scale = self.scale();
        for &area in changed {
            let height = STRIP_POINTS / area.width;
            for y in (area.y..area.bottom()).step_by(height as usize) {
                let strip = Rect { y, height, ..area }.overlap(area);
                let place = Rect::new(strip.x * scale, y * scale, strip.width * scale, strip.height * scale);
                self.strip.resize(place.area() as usize, 0);
                paint(&self.screen, strip, scale, &self.inks, &mut self.strip);
                send(place, &self.strip);
            }
        }
    }
}

/// Fills the start of `pixels` with this area of the screen.
fn paint(screen: &Canvas, area: Rect, scale: i32, inks: &Inks, pixels: &mut [u32]) {
    let rows = screen.rows().take(area.bottom() as usize).skip(area.y as usize);
    for (row, band) in rows.zip(pixels.chunks_exact_mut((area.width * scale * scale) as usize)) {
        let row = &row[area.x as usize..area.right() as usize];
        enlarge(row, &inks.colours, scale as usize, inks.scanline.as_ref(), band);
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
        let new = || Picture::new(Channels::default(), Viewport::DESK);
        let (mut picture, mut screen, mut patched) = (new(), Canvas::screen(), vec![1; 1920 * 1200]);
        let mut check = |screen: &Canvas, expected: &[Rect]| {
            let (changed, mut fresh) = (picture.follow(screen, STYLE), new());
            assert_eq!(changed, expected);
            picture.each_strip(&changed, |place, pixels| {
                for (y, row) in (place.y..).zip(pixels.chunks(place.width as usize)) {
                    patched[(y * 1920 + place.x) as usize..][..row.len()].copy_from_slice(row);
                }
            });
            fresh.follow(screen, STYLE);
            assert!(picture.whole(&changed) == fresh.whole(&[]) && patched == fresh.whole(&[]));
        };
        check(&screen, &[screen.bounds()]);
        check(&screen, &[]);
        for area in [Rect::new(10, 20, 5, 2), Rect::new(30, 22, 1, 1), Rect::new(639, 399, 1, 1)] {
            screen.fill(area, Colour::White);
        }
        check(&screen, &[Rect::new(10, 20, 21, 3), Rect::new(639, 399, 1, 1)]);
        screen.disc(Point::new(300, 200), 250, Colour::Orange);
        check(&screen, &[Rect::around(Point::new(300, 200), 250, 250)]);
        picture.let_go();
        assert!(picture.whole(&[]) == patched);
        assert_eq!(picture.follow(&screen, Style { scale: 1, ..STYLE }), [screen.bounds()]);
    }
}
