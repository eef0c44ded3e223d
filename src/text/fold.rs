//! Text as it is compared: whatever its width, its case, its accents or its kind of kana.

use super::unicode::{nfc, nfkd};

pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    let apart = nfkd(text);
    // By way of capitals, so that ß meets ss, and ς meets σ.
    let letters = apart.chars().filter(|letter| !is_accent(letter)).flat_map(char::to_uppercase);
    nfc(&String::from_iter(letters.flat_map(char::to_lowercase).map(to_hiragana)))
}

fn to_hiragana(letter: char) -> char {
    let is_katakana = ('ァ'..='ヶ').contains(&letter);
    char::from_u32(u32::from(letter) - if is_katakana { 0x60 } else { 0 }).unwrap_or(letter)
}

/// Whether it is of Chinese, Japanese or Korean, in which a word may begin at any letter.
pub fn is_east_asian(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '\u{f900}'..='\u{ffef}' | '\u{20000}'..='\u{3ffff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn width_case_accents_and_kana_make_no_difference() {
        for (one, other) in
            [("Ｗｏｎ　１", "won 1"), ("ｶﾞｰﾄﾞ", "がーど"), ("Cafe\u{301}", "CAFÉ"), ("ΟΔΟΣ", "οδός"), ("Größe", "GROSSE")]
        {
            assert_eq!(folded(one), folded(other));
        }
        assert_ne!(folded("がーど"), folded("かーど"));
    }
}
