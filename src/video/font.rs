//! Text: the 8×16 font, rasterised into bits by the build, and a 3×5 one for where that is too large.

use std::sync::LazyLock;

use super::{Canvas, Colour, Point, Rect, Sheet, text_width};

pub const GLYPH_WIDTH: i32 = 8;
pub const GLYPH_HEIGHT: i32 = 16;
const TINY_ADVANCE: i32 = 4;

/// A row of pixels in each byte, the leftmost in the highest bit.
type Glyph = [u8; GLYPH_HEIGHT as usize];

static SIGNS: Sheet = Sheet::new(include_str!("../../assets/art/signs.txt"));
static TINY: Sheet = Sheet::new(include_str!("../../assets/art/tiny-font.txt"));

/// Indexed by code point. `build.rs` makes them with fontdue.
static LATIN: &[Glyph] = include_bytes!(concat!(env!("OUT_DIR"), "/glyphs.bin")).as_chunks().0;
/// Signs that the font lacks.
static DRAWN: LazyLock<Vec<(char, Glyph)>> =
    LazyLock::new(|| SIGNS.iter().filter_map(|(name, sprite)| Some((name.chars().next()?, trace(sprite)))).collect());
/// Indexed by code point.
static TINY_GLYPHS: LazyLock<Vec<Option<&Canvas>>> =
    LazyLock::new(|| ('\0'..='\x7f').map(|letter| TINY.find(&letter.to_ascii_uppercase().to_string())).collect());

fn trace(sprite: &Canvas) -> Glyph {
    let top = (GLYPH_HEIGHT - sprite.bounds().height) / 2;
    let is_ink = |x, y| sprite.colour_at(Point::new(x, y - top)).is_some();
    std::array::from_fn(|y| (0..GLYPH_WIDTH).fold(0, |row, x| row << 1 | u8::from(is_ink(x, y as i32))))
}

fn glyph_of(letter: char) -> &'static Glyph {
    let drawn = || DRAWN.iter().find(|&&(sign, _)| sign == letter).map(|(_, glyph)| glyph);
    LATIN.get(letter as usize).or_else(drawn).unwrap_or_else(|| &LATIN[usize::from(b'?')])
}

/// For each row of a glyph, a byte of ones where it has ink, so that eight pixels are drawn at once.
const ROW_MASKS: [u64; 256] = {
    let mut masks = [0; 256];
    let mut bit = 0;
    while bit < 256 * 8 {
        if (bit / 8) & (0x80 >> (bit % 8)) != 0 {
            masks[bit / 8] |= 0xff << (8 * (bit % 8));
        }
        bit += 1;
    }
    masks
};

/// How far a letter moves the pen.
pub(super) fn advance(_letter: char) -> i32 {
    GLYPH_WIDTH
}

/// The columns at a letter's right that have no ink.
pub(super) fn side_bearing(letter: char) -> i32 {
    glyph_of(letter).iter().fold(0, |ink, row| ink | row).trailing_zeros() as i32
}

impl Canvas {
    /// A letter that would not fit whole is left out.
    pub fn letter(&mut self, at: Point, letter: char, colour: Colour) {
        let cell = Rect::at(at, GLYPH_WIDTH, GLYPH_HEIGHT);
        if cell.overlap(self.bounds()) != cell {
            return;
        }
        let (start, stride) = (self.offset(at), self.bounds().width as usize);
        let ink = u64::from_le_bytes([colour as u8; 8]);
        for (row, &bits) in glyph_of(letter).iter().enumerate().filter(|&(_, &bits)| bits != 0) {
            if let Some(pixels) = self.pixels[start + row * stride..].first_chunk_mut() {
                let mask = ROW_MASKS[usize::from(bits)];
                *pixels = (u64::from_le_bytes(*pixels) & !mask | ink & mask).to_le_bytes();
            }
        }
    }

    /// Gives the place where more text would follow.
    pub fn text(&mut self, at: Point, text: &str, colour: Colour) -> Point {
        text.chars().fold(at, |at, letter| {
            self.letter(at, letter, colour);
            at.offset(advance(letter), 0)
        })
    }

    pub fn text_centred(&mut self, centre: Point, text: &str, colour: Colour) {
        self.text(Rect::around(centre, text_width(text), GLYPH_HEIGHT).corner(), text, colour);
    }

    /// Text that ends at `end`.
    pub fn text_right(&mut self, end: Point, text: &str, colour: Colour) {
        self.text(end.offset(-text_width(text), 0), text, colour);
    }

    /// Centred text at a multiple of its size, with a shadow.
    pub fn headline(&mut self, centre: Point, text: &str, scale: i32, colour: Colour) {
        let corner = Rect::around(centre, text_width(text) * scale, GLYPH_HEIGHT * scale).corner();
        for (drop, colour) in [(scale.min(2), Colour::Black), (0, colour)] {
            for (column, letter) in (0..).zip(text.chars()) {
                let at = corner.offset(column * GLYPH_WIDTH * scale + drop, drop);
                self.large_letter(at, letter, scale, colour);
            }
        }
    }

    pub fn large_letter(&mut self, at: Point, letter: char, scale: i32, colour: Colour) {
        for (y, &bits) in (0..).zip(glyph_of(letter)) {
            let mut rest = bits;
            while rest != 0 {
                let x = rest.leading_zeros() as i32;
                let run = (rest << x).leading_ones() as i32;
                self.fill(Rect::at(at.offset(x * scale, y * scale), run * scale, scale), colour);
                rest &= (0xff_u32 >> (x + run)) as u8;
            }
        }
    }

    /// Centred text in the 3×5 font, which has the digits and a few signs.
    pub fn tiny_text(&mut self, centre: Point, text: &str, colour: Colour) {
        let corner = Rect::around(centre, text.len() as i32 * TINY_ADVANCE - 1, 5).corner();
        for (column, letter) in (0..).zip(text.bytes()) {
            if let Some(Some(sprite)) = TINY_GLYPHS.get(usize::from(letter)) {
                self.stamp(sprite, corner.offset(column * TINY_ADVANCE, 0), colour);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_visible_ascii_letter_has_a_glyph_of_its_own() {
        let glyphs: std::collections::BTreeSet<Glyph> = (' '..='~').map(|letter| *glyph_of(letter)).collect();
        assert_eq!(glyphs.len(), 95);
    }

    #[test]
    fn what_cannot_be_shown_is_a_question_mark() {
        assert!(['\x1b', '\n', '漢'].iter().all(|&letter| glyph_of(letter) == glyph_of('?')));
        assert_ne!(glyph_of('▶'), glyph_of('?'));
    }
}
