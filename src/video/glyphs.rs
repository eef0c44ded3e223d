//! Each letter's pixels: from Spleen, from the console's own signs, or from Unifont. `build/fonts.rs` makes the files.

use std::sync::LazyLock;

use super::{Canvas, Point, Sheet};
use crate::text::unicode::nfc;

pub const GLYPH_WIDTH: i32 = 8;
pub const GLYPH_HEIGHT: i32 = 16;
const ROWS: usize = GLYPH_HEIGHT as usize;
/// It stands for a letter that no font has.
const BOX: char = '▯';

/// A code point in three bytes, the advance in one, and the rows.
type Record = [u8; 4 + 2 * ROWS];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Glyph {
    /// 8 or 16. A combining mark has none, and lies in the 16 pixels before the pen.
    pub advance: i32,
    /// The leftmost pixel is the highest bit.
    pub rows: [u16; ROWS],
}

/// Indexed by code point.
static LATIN: &[[u8; ROWS]] = include_bytes!(concat!(env!("OUT_DIR"), "/latin.bin")).as_chunks().0;
/// The other letters of the catalogues and of Spleen.
static COMMON: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/common-font.bin"));
static SIGNS: Sheet = Sheet::new(include_str!("../../assets/art/signs.txt"));
static DRAWN: LazyLock<Vec<(char, Glyph)>> =
    LazyLock::new(|| SIGNS.iter().filter_map(|(name, sprite)| Some((name.chars().next()?, trace(sprite)))).collect());

/// The system reads only those pages of it that are looked at.
#[cfg(not(target_family = "wasm"))]
fn large_font() -> &'static [u8] {
    include_bytes!(concat!(env!("OUT_DIR"), "/large-font.bin"))
}

#[cfg(target_family = "wasm")]
use fetched::large_font;

/// A page fetches the large font once a letter has been looked for in it.
#[cfg(target_family = "wasm")]
pub mod fetched {
    use std::sync::OnceLock;
    use std::sync::atomic::{AtomicBool, Ordering};

    pub static FONT: OnceLock<Vec<u8>> = OnceLock::new();
    static IS_WANTED: AtomicBool = AtomicBool::new(false);

    pub fn is_wanted() -> bool {
        IS_WANTED.load(Ordering::Relaxed)
    }

    pub(super) fn large_font() -> &'static [u8] {
        IS_WANTED.store(true, Ordering::Relaxed);
        FONT.get().map_or(&[], Vec::as_slice)
    }
}

fn trace(sprite: &Canvas) -> Glyph {
    let top = (GLYPH_HEIGHT - sprite.bounds().height) / 2;
    let is_ink = |x, y| sprite.colour_at(Point::new(x, y - top)).is_some();
    let row = |y| (0..16).fold(0, |row, x| row << 1 | u16::from(is_ink(x, y as i32)));
    Glyph { advance: GLYPH_WIDTH, rows: std::array::from_fn(row) }
}

fn find_in(font: &[u8], letter: char) -> Option<Glyph> {
    let records: &[Record] = font.as_chunks().0;
    let code = |record: &Record| u32::from_be_bytes([0, record[0], record[1], record[2]]);
    let record = &records[records.binary_search_by_key(&u32::from(letter), code).ok()?];
    let rows = std::array::from_fn(|y| u16::from_be_bytes([record[4 + 2 * y], record[5 + 2 * y]]));
    Some(Glyph { advance: record[3].into(), rows })
}

/// Joiners, selectors of a variant, and the vowels and finals that join a Korean syllable.
fn takes_no_room(letter: char) -> bool {
    matches!(letter, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{1160}'..='\u{11ff}' | '\u{e0100}'..='\u{e01ef}')
}

impl Glyph {
    pub fn find(letter: char) -> Option<Self> {
        let drawn = || DRAWN.iter().find(|&&(sign, _)| sign == letter).map(|&(_, glyph)| glyph);
        match LATIN.get(letter as usize) {
            _ if letter.is_control() => None,
            Some(rows) => Some(Self { advance: GLYPH_WIDTH, rows: rows.map(|row| u16::from(row) << 8) }),
            None if takes_no_room(letter) => Some(Self::default()),
            None if ('\u{2000}'..='\u{200a}').contains(&letter) => Self::find(' '),
            None => drawn().or_else(|| find_in(COMMON, letter)).or_else(|| find_in(large_font(), letter)),
        }
    }

    pub fn of(letter: char) -> Self {
        Self::find(letter).or_else(|| Self::find(BOX)).unwrap_or_default()
    }
}

/// How far a letter moves the pen.
pub fn advance(letter: char) -> i32 {
    if letter.is_ascii() { GLYPH_WIDTH } else { Glyph::of(letter).advance }
}

/// The columns at a letter's right that have no ink.
pub fn side_bearing(letter: char) -> i32 {
    let Glyph { advance, rows } = Glyph::of(letter);
    (rows.iter().fold(0, |ink, row| ink | row).trailing_zeros() as i32 - (16 - advance)).max(0)
}

/// Of the scripts that have glyphs, only accents, the voicing of kana and the parts of a Korean syllable join a letter.
fn join(letter: char, next: char) -> Option<char> {
    let can_join = matches!(next, '\u{300}'..='\u{36f}' | '\u{1161}'..='\u{11c2}' | '\u{3099}'..='\u{309a}');
    can_join.then(|| nfc(&String::from_iter([letter, next])).parse().ok())?
}

/// The text's letters, each joined with its accents where Unicode has one letter for both.
pub fn composed(text: &str) -> impl Iterator<Item = char> {
    let mut letters = text.chars().peekable();
    std::iter::from_fn(move || {
        let mut letter = letters.next()?;
        while let Some(joined) = letters.peek().and_then(|&next| join(letter, next)) {
            letter = joined;
            letters.next();
        }
        Some(letter)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_visible_ascii_letter_has_a_glyph_of_its_own() {
        let glyphs: std::collections::BTreeSet<Glyph> = (' '..='~').map(Glyph::of).collect();
        assert_eq!(glyphs.len(), 95);
    }

    #[test]
    fn names_have_glyphs_and_what_cannot_be_shown_is_a_box() {
        for letter in "髙﨑𠮟李雷们한글ЖїΩώệǂ“’▶\u{301}".chars() {
            assert!(Glyph::find(letter).is_some_and(|glyph| glyph.rows != [0; ROWS]), "{letter}");
        }
        assert!(['\x1b', '\n', '😀', 'א'].iter().all(|&letter| Glyph::find(BOX) == Some(Glyph::of(letter))));
    }

    #[test]
    fn accents_join_their_letters() {
        assert_eq!(
            String::from_iter(composed("e\u{323}\u{302}か\u{3099}\u{1112}\u{1161}\u{11ab}q\u{301}")),
            "ệが한q\u{301}"
        );
    }
}
