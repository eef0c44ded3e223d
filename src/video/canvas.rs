//! A buffer of indexed pixels. The screen is one, and so is every sprite. All drawing is clipped.

use super::{Colour, Point, Rect};

/// The index of a sprite's pixels that let the background through.
pub(super) const CLEAR: u8 = u8::MAX;

#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    width: i32,
    height: i32,
    pub(super) pixels: Vec<u8>,
}

impl Canvas {
    /// The desk screen, blank.
    pub fn screen() -> Self {
        super::Viewport::DESK.blank()
    }

    pub fn filled(width: i32, height: i32, colour: Colour) -> Self {
        Self { width, height, pixels: vec![colour as u8; (width * height) as usize] }
    }

    /// A sprite that is see-through until drawn on.
    pub fn clear(width: i32, height: i32) -> Self {
        Self { width, height, pixels: vec![CLEAR; (width * height) as usize] }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// What a sprite covers with its middle at `centre`.
    pub fn around(&self, centre: Point) -> Rect {
        Rect::around(centre, self.width, self.height)
    }

    /// Palette indices, row by row.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks_exact(self.width as usize)
    }

    /// `None` where the canvas is clear, and outside it.
    pub fn colour_at(&self, point: Point) -> Option<Colour> {
        self.bounds().contains(point).then(|| Colour::from_index(self.pixels[self.offset(point)]))?
    }

    /// For each row that differs from `old`'s, the pixels from its first difference to its last.
    pub fn changed_runs(&self, old: &Self) -> impl Iterator<Item = Rect> {
        // Comparing whole rows is much quicker than searching them, and most are equal.
        let changed = (0..).zip(self.rows().zip(old.rows())).filter(|(_, (new, old))| new != old);
        changed.filter_map(|(y, (new, old))| {
            let differences = || new.iter().zip(old).map(|(new, old)| new != old);
            let (first, last) =
                (differences().position(|differs| differs)?, differences().rposition(|differs| differs)?);
            Some(Rect::new(first as i32, y, (last + 1 - first) as i32, 1))
        })
    }

    pub(super) fn offset(&self, point: Point) -> usize {
        (point.y * self.width + point.x) as usize
    }

    /// Hands over each visible row of `area`, with the place of its first pixel.
    #[inline]
    fn each_row(&mut self, area: Rect, mut paint: impl FnMut(Point, &mut [u8])) {
        let area = area.overlap(self.bounds());
        for y in area.y..area.bottom() {
            let first = Point::new(area.x, y);
            let start = self.offset(first);
            paint(first, &mut self.pixels[start..start + area.width as usize]);
        }
    }

    pub fn plot(&mut self, point: Point, colour: Colour) {
        if self.bounds().contains(point) {
            let offset = self.offset(point);
            self.pixels[offset] = colour as u8;
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.each_row(area, |_, row| fill_run(row, colour));
    }

    /// Fills every other pixel, like a chessboard.
    pub fn dither(&mut self, area: Rect, colour: Colour) {
        const EVEN: [u8; 16] = [255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0];
        self.each_row(area, |first, row| {
            let skipped = ((first.x + first.y) & 1) as usize;
            for run in row[skipped..].chunks_mut(EVEN.len()) {
                for (pixel, mask) in run.iter_mut().zip(EVEN) {
                    *pixel = *pixel & !mask | colour as u8 & mask;
                }
            }
        });
    }

    /// Lets `draw` change nothing outside `window`.
    pub fn within(&mut self, window: Rect, draw: impl FnOnce(&mut Self)) {
        let mut draft = self.clone();
        draw(&mut draft);
        self.blit_part(&draft, Point::default(), window);
    }

    /// Casts a shadow on what is there.
    pub fn darken(&mut self, area: Rect) {
        let darker: [u8; 256] =
            std::array::from_fn(|index| Colour::from_index(index as u8).map_or(CLEAR, |colour| colour.darker() as u8));
        self.each_row(area, |_, row| row.iter_mut().for_each(|pixel| *pixel = darker[usize::from(*pixel)]));
    }

    /// Changes one colour for another.
    pub fn tint(&mut self, area: Rect, from: Colour, to: Colour) {
        let tinted = |pixel: u8| if pixel == from as u8 { to as u8 } else { pixel };
        self.each_row(area, |_, row| row.iter_mut().for_each(|pixel| *pixel = tinted(*pixel)));
    }

    /// A one-pixel edge just inside `area`: `light` above and to the left, `dark` below and to the right.
    pub fn bevel(&mut self, area: Rect, light: Colour, dark: Colour) {
        self.fill(Rect { height: 1, ..area }, light);
        self.fill(Rect { width: 1, ..area }, light);
        self.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, dark);
        self.fill(Rect { x: area.right() - 1, width: 1, ..area }, dark);
    }

    pub fn outline(&mut self, area: Rect, colour: Colour) {
        self.bevel(area, colour, colour);
    }

    /// Fills `area` with its corners rounded. A square with a radius of half its side is a disc.
    pub fn rounded(&mut self, area: Rect, radius: i32, colour: Colour) {
        let radius = radius.min(area.width / 2).min(area.height / 2).max(0);
        self.fill(Rect { y: area.y + radius, height: area.height - 2 * radius, ..area }, colour);
        for row in 0..radius {
            // In half pixels, so as to measure from the middle of the row.
            let rise = 2 * (radius - row) - 1;
            let indent = radius - ((4 * radius * radius - rise * rise).isqrt() + 1) / 2;
            let (left, right) = ((area.x + indent).max(0), (area.right() - indent).min(self.width));
            for y in [area.y + row, area.bottom() - 1 - row] {
                if left < right && (0..self.height).contains(&y) {
                    let start = self.offset(Point::new(left, y));
                    fill_run(&mut self.pixels[start..][..(right - left) as usize], colour);
                }
            }
        }
    }

    pub fn disc(&mut self, centre: Point, diameter: i32, colour: Colour) {
        self.rounded(Rect::around(centre, diameter, diameter), diameter / 2, colour);
    }

    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        let steps = from.distance(to).max(1);
        for step in 0..=steps {
            self.plot(from.towards(to, step, steps), colour);
        }
    }

    /// Draws a sprite with its top left corner at `at`.
    pub fn blit(&mut self, sprite: &Self, at: Point) {
        self.blit_part(sprite, at, sprite.bounds());
    }

    /// Draws only `part` of a sprite whose whole would have its corner at `at`.
    pub fn blit_part(&mut self, sprite: &Self, at: Point, part: Rect) {
        self.combine(sprite, at, part, |ink| ink);
    }

    /// [`Self::blit`] for a sprite with no clear pixels, which can simply be copied.
    pub fn paste(&mut self, sprite: &Self, at: Point) {
        self.each_row(sprite.bounds().offset(at.x, at.y), |first, row| {
            row.copy_from_slice(&sprite.pixels[sprite.offset(first - at)..][..row.len()]);
        });
    }

    pub fn blit_centred(&mut self, sprite: &Self, centre: Point) {
        self.blit(sprite, sprite.around(centre).corner());
    }

    /// Draws a sprite's shape in one colour.
    pub fn stamp(&mut self, sprite: &Self, at: Point, colour: Colour) {
        self.combine(sprite, at, sprite.bounds(), |_| colour as u8);
    }

    #[inline]
    fn combine(&mut self, sprite: &Self, at: Point, part: Rect, recolour: impl Fn(u8) -> u8) {
        self.each_row(part.overlap(sprite.bounds()).offset(at.x, at.y), |first, row| {
            let inks = &sprite.pixels[sprite.offset(first - at)..][..row.len()];
            // Writing every pixel, changed or not, lets the compiler use vector instructions.
            for (pixel, &ink) in row.iter_mut().zip(inks) {
                *pixel = if ink == CLEAR { *pixel } else { recolour(ink) };
            }
        });
    }

    /// Lays equal square tiles with no clear pixels side by side, a row of pixels at a time.
    pub fn tile_row(&mut self, tiles: &[&Self], at: Point) {
        let Some(side) = tiles.first().map(|tile| tile.width as usize) else { return };
        self.each_row(Rect::at(at, (side * tiles.len()) as i32, side as i32), |first, row| {
            let start = (first.y - at.y) as usize * side;
            for (run, tile) in row.chunks_exact_mut(side).zip(tiles) {
                // The smallest tiles are the most numerous, and a copy of known length needs no call.
                match <&mut [u8; 8]>::try_from(&mut *run) {
                    Ok(eight) => eight.copy_from_slice(&tile.pixels[start..start + 8]),
                    Err(_) => run.copy_from_slice(&tile.pixels[start..start + side]),
                }
            }
        });
    }

    /// A copy at another size, made of the nearest pixels.
    pub fn resized(&self, width: i32, height: i32) -> Self {
        let mut copy = Self::clear(width, height);
        copy.each_row(copy.bounds(), |first, row| {
            let y = (2 * first.y + 1) * self.height / (2 * height);
            for (x, pixel) in (0..).zip(row) {
                *pixel = self.pixels[self.offset(Point::new((2 * x + 1) * self.width / (2 * width), y))];
            }
        });
        copy
    }

    pub fn enlarged(&self, scale: i32) -> Self {
        self.resized(self.width * scale, self.height * scale)
    }

    /// A copy at half the size. Of four pixels it keeps one that stands out, so thin lines survive.
    pub fn halved(&self) -> Self {
        let mut copy = Self::clear(self.width / 2, self.height / 2);
        copy.each_row(copy.bounds(), |first, row| {
            for (x, pixel) in (0..).zip(row) {
                let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)]
                    .map(|(across, down)| self.pixels[self.offset(Point::new(2 * x + across, 2 * first.y + down))]);
                *pixel = if a == Colour::Black as u8 {
                    b.max(c).max(d)
                } else if b == c {
                    b
                } else {
                    a
                };
            }
        });
        copy
    }

    /// A copy turned by half a circle.
    pub fn upside_down(&self) -> Self {
        Self { pixels: self.pixels.iter().rev().copied().collect(), ..*self }
    }

    /// A copy with one colour swapped for another.
    pub fn recoloured(&self, from: Colour, to: Colour) -> Self {
        let swap = |&pixel: &u8| if pixel == from as u8 { to as u8 } else { pixel };
        Self { pixels: self.pixels.iter().map(swap).collect(), ..*self }
    }
}

/// Most runs are a tile wide. Two stores that may overlap fill those faster than a call to `memset`.
#[inline]
fn fill_run(run: &mut [u8], colour: Colour) {
    fn both_ends<const N: usize>(run: &mut [u8], index: u8) {
        let last = run.len() - N;
        run[..N].copy_from_slice(&[index; N]);
        run[last..].copy_from_slice(&[index; N]);
    }
    match run.len() {
        4..8 => both_ends::<4>(run, colour as u8),
        8..16 => both_ends::<8>(run, colour as u8),
        16..=32 => both_ends::<16>(run, colour as u8),
        _ => run.fill(colour as u8),
    }
}

impl std::fmt::Debug for Canvas {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Canvas({}x{})", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(canvas: &Canvas) -> Vec<String> {
        canvas.rows().map(|row| row.iter().map(|&pixel| if pixel == CLEAR { '.' } else { '#' }).collect()).collect()
    }

    #[test]
    fn a_disc_is_round_and_clipped() {
        let mut canvas = Canvas::clear(6, 4);
        canvas.disc(Point::new(2, 3), 6, Colour::Red);
        assert_eq!(picture(&canvas), ["####..", "#####.", "#####.", "#####."]);
    }

    #[test]
    fn a_sprite_lets_the_background_through_and_may_hang_over_the_edge() {
        let mut sprite = Canvas::clear(3, 2);
        sprite.dither(sprite.bounds(), Colour::Red);
        let mut canvas = Canvas::clear(3, 2);
        canvas.blit(&sprite, Point::new(-1, 0));
        canvas.blit(&sprite, Point::new(900, -900));
        assert_eq!(picture(&canvas), [".#.", "#.."]);
    }
}
