//! The words around a transcript's moves: names, a date, an event and a result.

use super::words::count_squares;
use crate::console::{Options, facts};
use crate::games::reversi::formats::ending::{Ending, Manner, parse_score};
use crate::games::reversi::rules::Side;

const LABELS: [(&str, &[&str]); 4] = [
    (facts::BLACK, &["black", "黒", "黒番"]),
    (facts::WHITE, &["white", "白", "白番"]),
    (facts::DATE, &["date"]),
    (facts::EVENT, &["event", "tournament", "title"]),
];
#[rustfmt::skip]
const RESULT_WORDS: [&str; 22] = [
    "result", "final", "score", "black", "white", "b", "w", "win", "wins", "won", "draw", "drawn", "resigns", "resigned",
    "by", "to", "discs", "resignation", "resign", "r", "on", "time",
];

pub struct Players<'a> {
    pub black: &'a str,
    pub white: &'a str,
    /// They stand on either side of a score.
    pub has_score: bool,
}

pub fn is_versus(word: &str) -> bool {
    ["vs", "vs.", "v", "v."].iter().any(|known| known.eq_ignore_ascii_case(word))
}

fn side_named(word: &str) -> Option<Side> {
    let is = |names: [&str; 2]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    [(["b", "black"], Side::Black), (["w", "white"], Side::White)]
        .into_iter()
        .find(|(names, _)| is(*names))
        .map(|(_, side)| side)
}

/// A name without the `(B)` or `(white)` before or after it, and the side that this gives.
fn without_side(name: &str) -> (&str, Option<Side>) {
    let name = name.trim();
    let before = name.strip_prefix('(').and_then(|rest| rest.split_once(')'));
    let after = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).map(|(name, mark)| (mark, name));
    let marked =
        [before, after].into_iter().flatten().find_map(|(mark, name)| Some((name.trim(), Some(side_named(mark)?))));
    marked.unwrap_or((name, None))
}

/// From `A vs B`, `A 34-30 B` or `A (B) 34:30 (W) B`. Black is named first, unless the sides are marked.
pub fn players(title: &str) -> Option<Players<'_>> {
    let is_score = |word: &str| {
        let discs = word
            .split_once(['-', ':'])
            .and_then(|(one, other)| one.parse::<u8>().ok()?.checked_add(other.parse().ok()?));
        discs.is_some_and(|discs| (32..=64).contains(&discs))
    };
    let between = title.split_whitespace().skip(1).find(|word| is_versus(word) || is_score(word))?;
    let at = between.as_ptr().addr() - title.as_ptr().addr();
    let (first, first_side) = without_side(title[..at].rsplit(':').next()?);
    let (second, second_side) = without_side(title[at + between.len()..].split([':', ',']).next()?);
    let side = first_side.or(second_side.map(Side::other));
    // Without a marked side, `20:44` is more likely a time of day.
    if first.is_empty() || second.is_empty() || between.contains(':') && side.is_none() {
        return None;
    }
    let (black, white) = if side == Some(Side::White) { (second, first) } else { (first, second) };
    Some(Players { black, white, has_score: !is_versus(between) })
}

fn names(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}

pub fn is_result(text: &str) -> bool {
    let is_slip = names(text).next().is_some_and(|word| word.len() == 1) && !text.contains(['+', '-']);
    let is_known = |word: &str| RESULT_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
    names(text).all(is_known) && count_squares(text) == 0 && !is_slip
}

/// Whether it has a real word, and so is not a mistyped move.
pub fn is_remark(text: &str) -> bool {
    names(text).any(|word| word.len() > 2) || text.contains(|letter: char| !letter.is_ascii())
}

/// Who won, if a result says so. A bare score does not: some put black's discs first, and some the winner's.
pub fn ending(text: &str) -> Option<Ending> {
    let has = |wanted: &str| names(text).any(|word| word.eq_ignore_ascii_case(wanted));
    let manner = match (has("time"), has("resignation")) {
        (true, _) => Manner::Time,
        (_, true) => Manner::Resignation,
        _ => Manner::Unsaid,
    };
    for (subject, verb) in names(text).zip(names(text).skip(1)) {
        let Some(side) = side_named(subject) else { continue };
        match &*verb.to_ascii_lowercase() {
            "resigns" | "resigned" => return Some(Ending::Win(side.other(), Manner::Resignation)),
            "r" | "resign" if text.contains('+') => return Some(Ending::Win(side, Manner::Resignation)),
            "win" | "wins" | "won" => return Some(Ending::Win(side, manner)),
            _ => {}
        }
    }
    text.split_whitespace().find(|word| ["1-0", "0-1"].contains(word)).and_then(parse_score)
}

/// Notes the names, date and event that the title labels, and tells whether it has any.
pub fn note_labelled(known: &mut Options, title: &str) -> bool {
    let parts: Option<Vec<_>> = title.splitn(4, [',', '\t']).map(labelled).collect();
    let named = |Players { black, white, .. }| vec![(facts::BLACK, black), (facts::WHITE, white)];
    let Some(found) = parts.or_else(|| Some(vec![labelled(title)?])).or_else(|| players(title).map(named)) else {
        return false;
    };
    for (fact, value) in found {
        facts::note(known, fact, value);
    }
    true
}

/// The fact and its value, from `Black: Ada`.
fn labelled(part: &str) -> Option<(&'static str, &str)> {
    let (label, value) = part.split_once(':')?;
    let (fact, _) = LABELS.iter().find(|(_, labels)| labels.contains(&&*label.trim().to_lowercase()))?;
    Some((fact, value))
}
