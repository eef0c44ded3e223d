//! The deals that other programs know by a number.

use rand_mt::Mt;

use super::deal_by_rows;
use crate::console::Numbering;
use crate::games::klondike::rules::{COLUMNS, Card, Deal, Suit};
use crate::text::quoted;

pub const NUMBERINGS: &[Numbering] = &[
    Numbering { name: "PySolFC", option: "deal", position: |number| pysolfc(number).map(|deal| deal.to_string()) },
    Numbering { name: "KPat", option: "deal", position: |number| kpat(number).map(|deal| deal.to_string()) },
];

/// Reads `pysolfc:12345`.
pub fn parse(text: &str) -> Result<Deal, String> {
    let unknown = || text!("klondike-error-not-numbered", given = quoted(text)).to_string();
    let (numbering, number) = split(text).ok_or_else(unknown)?;
    let digits = number.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(unknown());
    }
    (numbering.position)(digits.parse().unwrap_or(u128::MAX))?.parse()
}

/// The family that the text starts with, and what follows its `:`, its `#` or both. PySolFC shows a number with `#`.
pub(super) fn split(text: &str) -> Option<(&'static Numbering, &str)> {
    let (family, rest) = text.split_at(text.find([':', '#'])?);
    let numbering = NUMBERINGS.iter().find(|numbering| numbering.name.eq_ignore_ascii_case(family.trim()))?;
    let rest = rest.strip_prefix(':').unwrap_or(rest).trim_start();
    Some((numbering, rest.strip_prefix('#').unwrap_or(rest)))
}

/// The shuffle of Microsoft's FreeCell, which both programs have taken over.
fn microsoft(mut seed: u32) -> Vec<Card> {
    let mut deck: Vec<Card> = (1..=13).flat_map(|rank| Suit::ALL.map(|suit| Card::new(rank, suit))).flatten().collect();
    for left in (2..=deck.len()).rev() {
        seed = seed.wrapping_mul(214_013).wrapping_add(2_531_011);
        deck.swap(left - 1, (seed >> 16 & 0x7fff) as usize % left);
    }
    deck
}

/// Python's own generator and its 53-bit fractions.
fn mersenne(number: u128) -> Vec<Card> {
    let suits = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds];
    let mut deck: Vec<Card> =
        suits.into_iter().flat_map(|suit| (1..=13).filter_map(move |rank| Card::new(rank, suit))).collect();
    let words = std::iter::successors(Some(number), |rest| Some(rest >> 32).filter(|&rest| rest > 0));
    let mut twister = Mt::new_with_key(words.map(|word| word as u32));
    for last in (1..deck.len()).rev() {
        let bits = u64::from(twister.next_u32() >> 5) << 26 | u64::from(twister.next_u32() >> 6);
        deck.swap(last, (bits as f64 / (1_u64 << 53) as f64 * (last + 1) as f64) as usize);
    }
    deck
}

fn pysolfc(number: u128) -> Result<Deal, String> {
    const LAST: u128 = 10_u128.pow(20);
    let deck = match number {
        ..32_000 => microsoft(number as u32),
        32_000..=LAST => mersenne(number),
        _ => return Err(text!("klondike-error-pysol-number", last = LAST.to_string()).into()),
    };
    // From right to left: the face-down cards row by row, and then the face-up ones.
    let order = (1..COLUMNS).chain([0]).flat_map(|first| (first..COLUMNS).rev());
    super::deal_in_order(deck.into_iter().rev(), order)
}

fn kpat(number: u128) -> Result<Deal, String> {
    let seed = i32::try_from(number).ok().filter(|&seed| seed > 0);
    let seed = seed.ok_or_else(|| text!("klondike-error-kpat-number", last = i32::MAX).to_string())?;
    deal_by_rows(microsoft(seed.cast_unsigned()).into_iter().rev())
}
