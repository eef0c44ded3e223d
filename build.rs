//! Rasterises the font, so that the console starts with its glyphs as bits. Parsing it takes 3 ms and a megabyte.

use std::path::Path;

const FONT: &str = "assets/font/spleen-8x16.otf";
const HEIGHT: i32 = 16;
const BASELINE: i32 = 12;

fn main() {
    println!("cargo::rerun-if-changed={FONT}");
    let bytes = std::fs::read(FONT).expect("the font is among the assets");
    let font = fontdue::Font::from_bytes(bytes, fontdue::FontSettings::default()).expect("the font is valid");
    let shown = |letter: char| if letter.is_control() || !font.has_glyph(letter) { '?' } else { letter };
    let glyphs: Vec<u8> = ('\0'..='\u{17f}').flat_map(|letter| rasterise(&font, shown(letter))).collect();
    let folder = std::env::var_os("OUT_DIR").expect("Cargo names a folder");
    std::fs::write(Path::new(&folder).join("glyphs.bin"), glyphs).expect("the folder can be written");
}

/// A row of eight pixels in each byte, the leftmost in the highest bit.
fn rasterise(font: &fontdue::Font, letter: char) -> impl Iterator<Item = u8> {
    let (metrics, coverage) = font.rasterize(letter, HEIGHT as f32);
    let (width, height) = (metrics.width as i32, metrics.height as i32);
    let (left, top) = (metrics.xmin, BASELINE - metrics.ymin - height);
    let is_ink = move |x: i32, y: i32| {
        (0..width).contains(&x) && (0..height).contains(&y) && coverage[(y * width + x) as usize] > 127
    };
    (0..HEIGHT).map(move |y| (0..8).fold(0, |row, x| row << 1 | u8::from(is_ink(x - left, y - top))))
}
