//! What GGF and SGF have in common: properties, written `NAME[value]`.

use crate::console::text::quoted;
use crate::console::{FormatError, Options, facts};
use crate::games::reversi::rules::{Reversi, Side};

/// The properties that a tape keeps, and their names there.
const FACTS: [(&str, &str); 5] =
    [("PC", facts::PLACE), ("DT", facts::DATE), ("PB", facts::BLACK), ("PW", facts::WHITE), ("EV", facts::EVENT)];
/// What is kept of a value. Only a comment has reason to be longer.
const LONGEST_VALUE: usize = 64 << 10;

pub struct Reader<'a> {
    text: &'a str,
    pub rest: &'a str,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    /// On the line that has been reached.
    pub fn error(&self, cause: String) -> FormatError {
        FormatError::at(1 + self.text[..self.text.len() - self.rest.len()].matches('\n').count(), cause)
    }

    /// Passes these letters if they come next, after any blanks.
    pub fn skip(&mut self, letters: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(letters).map(|after| self.rest = after).is_some()
    }

    /// The next property's name, in capitals, and its first value.
    pub fn property(&mut self) -> Result<(String, String), String> {
        let found = self.rest;
        let name;
        (name, self.rest) = found.split_at(found.bytes().take(32).take_while(u8::is_ascii_alphanumeric).count());
        match self.value()? {
            Some(value) => Ok((name.to_ascii_uppercase(), value)),
            None if found.is_empty() => Err("the game is not closed with )".to_owned()),
            None => Err(format!("expected a property such as B[d3], not {}", quoted(found))),
        }
    }

    /// The value that comes next, if one does, trimmed and with its escapes undone.
    pub fn value(&mut self) -> Result<Option<String>, String> {
        if !self.skip("[") {
            return Ok(None);
        }
        let (mut value, mut letters) = (String::new(), self.rest.chars());
        while let Some(letter) = letters.next() {
            match letter {
                ']' => {
                    self.rest = letters.as_str();
                    return Ok(Some(value.trim().to_owned()));
                }
                '\\' => value.extend(letters.next().filter(|_| value.len() < LONGEST_VALUE)),
                _ if value.len() < LONGEST_VALUE => value.push(letter),
                _ => {}
            }
        }
        Err(format!("the value {} is not closed with ]", quoted(self.rest)))
    }
}

pub fn note_fact(known: &mut Options, name: &str, value: &str) {
    FACTS.iter().filter(|&&(property, _)| property == name).for_each(|(_, fact)| facts::note(known, fact, value));
}

/// What a tape says of a fact, or else what is true of a game that was played here.
pub fn fact(name: &str, game: &Reversi, known: &Options) -> String {
    let player = |side| game.level(side).map_or_else(|| "human".to_owned(), |level| format!("beepcade level {level}"));
    known.get(name).map(str::to_owned).unwrap_or_else(|| match name {
        facts::PLACE => "beepcade".to_owned(),
        facts::DATE => known.get("date").unwrap_or_default().to_owned(),
        facts::BLACK => player(Side::Black),
        facts::WHITE => player(Side::White),
        _ => String::new(),
    })
}

pub fn write_facts(game: &Reversi, known: &Options) -> String {
    let written = FACTS.into_iter().filter(|&(_, name)| name != facts::EVENT || known.get(name).is_some());
    written.map(|(property, name)| format!("{property}[{}]", plain(&fact(name, game, known)))).collect()
}

/// Few readers know the backslash, so what could end a value or a game is replaced instead of escaped.
pub fn plain(value: &str) -> String {
    let harmless = |letter: char| match letter {
        '[' => '(',
        ']' => ')',
        ';' => ',',
        '\\' => '/',
        _ if letter.is_control() => ' ',
        _ => letter,
    };
    value.chars().map(harmless).collect()
}
