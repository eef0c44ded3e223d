//! What GGF and SGF have in common: properties, written `NAME[value]`.

use super::Record;
use crate::console::{FormatError, Options, facts};
use crate::games::reversi::rules::{Reversi, Side};
use crate::text::{is_garbled, last_line_number, quoted};

/// The properties that a tape keeps, and their names there.
const FACTS: [(&str, &str); 5] =
    [("PC", facts::PLACE), ("DT", facts::DATE), ("PB", facts::BLACK), ("PW", facts::WHITE), ("EV", facts::EVENT)];
/// What is kept of a value. Only a comment has reason to be longer.
const LONGEST_VALUE: usize = 64 << 10;

pub struct Reader<'a> {
    text: &'a str,
    pub rest: &'a str,
    /// The first property of this game with bytes that are not text. Half of a letter may have hidden its `]`.
    pub garbled: Option<String>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text, garbled: None }
    }

    /// On the line that has been reached.
    pub fn error(&self, cause: String) -> FormatError {
        let cause = match &self.garbled {
            Some(name) => text!("console-error-pair", first = cause, second = garbled(name)).into(),
            None => cause,
        };
        FormatError::at(last_line_number(&self.text[..self.text.len() - self.rest.len()]), cause)
    }

    /// Gives a game that has been read its warning, unless its facts will tell the same.
    pub fn finish(&self, mut record: Record) -> Record {
        if let Some(name) = self.garbled.as_ref().filter(|_| facts::garbled(&record.facts).is_none()) {
            record.warning = FormatError::join(record.warning, Some(FormatError::new(garbled(name))));
        }
        record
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
            Some(value) => {
                if is_garbled(&value) {
                    self.garbled.get_or_insert_with(|| name.to_ascii_uppercase());
                }
                Ok((name.to_ascii_uppercase(), value))
            }
            None if found.is_empty() => Err(text!("reversi-property-open-game").into()),
            None => Err(text!("reversi-property-expected", given = quoted(found)).into()),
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
        Err(text!("reversi-property-open-value", given = quoted(self.rest)).into())
    }
}

fn garbled(property: &str) -> String {
    text!("reversi-property-garbled", property).to_string()
}

pub fn note_fact(known: &mut Options, name: &str, value: &str) {
    if let Some((_, fact)) = FACTS.iter().find(|&&(property, _)| property == name) {
        facts::note(known, fact, value);
    }
}

/// What a tape says of a fact, or else what is true of a game that was played here.
pub fn fact(name: &str, game: &Reversi, known: &Options) -> String {
    let player = |side| game.computer(side).map_or_else(|| "human".to_owned(), |computer| computer.to_string());
    known.get(name).map(str::to_owned).unwrap_or_else(|| match name {
        facts::PLACE => "beepcade".to_owned(),
        facts::DATE => known.get("date").or(known.get("x-started")).unwrap_or_default().to_owned(),
        facts::BLACK => player(Side::Black),
        facts::WHITE => player(Side::White),
        _ => String::new(),
    })
}

/// `spell_date` puts a date into the format's own form. What is not known is left out.
pub fn write_facts(game: &Reversi, known: &Options, spell_date: fn(&str) -> String) -> String {
    let mut text = String::new();
    for (property, name) in FACTS {
        let value = fact(name, game, known);
        let value = if name == facts::DATE { spell_date(&value) } else { value };
        if !value.is_empty() {
            text += &format!("{property}[{}]", plain(&value));
        }
    }
    text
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
