//! GGF, the Generic Game Format: `(;GM[Othello]PB[name]BO[8 squares *]B[d3/eval/time]W[PA];)`.

use std::fmt::Write;

use super::{Record, no_such_game, obf};
use crate::console::text::{quoted, shortened};
use crate::console::{FormatError, Options};
use crate::games::reversi::advisor::final_lead;
use crate::games::reversi::rules::{Position, Reversi, Side};

pub const SIZE_LIMIT: usize = 64 << 20;
/// The properties that a tape keeps, and their names there.
const FACTS: [(&str, &str); 4] = [("PC", "x-place"), ("DT", "x-date"), ("PB", "x-black"), ("PW", "x-white")];
const LONGEST_FACT: usize = 200;
/// What is kept of a value. Only a comment has reason to be longer.
const LONGEST_VALUE: usize = 64 << 10;

pub fn is_ggf(text: &str) -> bool {
    text.split_once("(;").is_some_and(|(before, game)| {
        // A server's archive puts a count before each game, and a person perhaps a title.
        before.len() < 200 && !before.contains('{') && game.trim_start().get(2..3) == Some("[")
    })
}

/// Reads game number `index`, counted from 1.
pub fn parse(text: &str, index: usize) -> Result<Record, FormatError> {
    FormatError::check_size(text.len(), SIZE_LIMIT, "GGF's")?;
    let mut reader = Reader { rest: text };
    read_game(&mut reader, index)
        .map_err(|cause| FormatError::at(1 + text[..text.len() - reader.rest.len()].matches('\n').count(), cause))?
        .map_err(|games| no_such_game(index, games))
}

/// The game, or else the number of games that there are.
fn read_game(reader: &mut Reader, index: usize) -> Result<Result<Record, usize>, String> {
    let mut games = 0;
    while reader.open_game() {
        games += 1;
        let mut record = Record::new(Position::START);
        while let Some((name, value)) = reader.property()? {
            if games == index {
                apply(&mut record, &name.to_ascii_uppercase(), value.trim())?;
            }
        }
        if games == index {
            return Ok(Ok(record));
        }
    }
    Ok(Err(games))
}

fn apply(record: &mut Record, name: &str, value: &str) -> Result<(), String> {
    match name {
        "GM" if !["othello", "reversi"].contains(&value.to_ascii_lowercase().as_str()) => {
            return Err(format!("the game is {}, not Othello", quoted(value)));
        }
        "TY" => check_type(value)?,
        "BO" if !record.squares.is_empty() => return Err("the board comes after the first move".to_owned()),
        "BO" => {
            let squares =
                value.strip_prefix('8').ok_or_else(|| format!("the board {} is not 8 by 8", quoted(value)))?;
            record.start = obf::parse_position(squares)?;
            record.position = record.start;
        }
        "B" | "W" => {
            let side = if name == "B" { Side::Black } else { Side::White };
            record.play_word(Some(side), value.split('/').next().unwrap_or(value).trim())?;
        }
        _ => {
            if let Some((_, fact)) = FACTS.iter().find(|&&(property, _)| property == name && !value.is_empty()) {
                record.facts.set(fact, shortened(value, LONGEST_FACT));
            }
        }
    }
    Ok(())
}

/// A type is the board's size among letters for variants, of which only `a`, where fewer discs win, changes the rules.
fn check_type(value: &str) -> Result<(), String> {
    let size = value.split(|letter: char| !letter.is_ascii_digit()).find(|digits| !digits.is_empty());
    if size == Some("8") && !value.contains(['a', 'A']) {
        return Ok(());
    }
    Err(format!("the type {} is not ordinary Reversi on 8 by 8", quoted(value)))
}

struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    /// Skips to just inside the next game, if there is one.
    fn open_game(&mut self) -> bool {
        self.rest.split_once("(;").map(|(_, inside)| self.rest = inside).is_some()
    }

    /// The next name and value, with the value's escapes undone, or `None` at the end of the game.
    fn property(&mut self) -> Result<Option<(&'a str, String)>, String> {
        self.rest = self.rest.trim_start();
        if let Some(after) = self.rest.strip_prefix(";)") {
            self.rest = after;
            return Ok(None);
        }
        let (name, after) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
        let Some(inside) = after.trim_start().strip_prefix('[') else {
            return Err(match self.rest {
                "" => "the game is not closed with ;)".to_owned(),
                found => format!("expected a property such as B[d3], not {}", quoted(found)),
            });
        };
        let mut value = String::new();
        let mut letters = inside.chars();
        while let Some(letter) = letters.next() {
            match letter {
                ']' => {
                    self.rest = letters.as_str();
                    return Ok(Some((name, value)));
                }
                '\\' => value.extend(letters.next().filter(|_| value.len() < LONGEST_VALUE)),
                _ if value.len() < LONGEST_VALUE => value.push(letter),
                _ => {}
            }
        }
        Err(format!("the value of {} is not closed with ]", quoted(name)))
    }
}

pub fn write(game: &Reversi, facts: &Options) -> String {
    let mut text = "(;GM[Othello]".to_owned();
    let player = |side| game.level(side).map_or_else(|| "human".to_owned(), |level| format!("beepcade level {level}"));
    let date = facts.get("date").unwrap_or_default().to_owned();
    let defaults = ["beepcade".to_owned(), date, player(Side::Black), player(Side::White)];
    for ((property, fact), default) in FACTS.into_iter().zip(defaults) {
        let _ = write!(text, "{property}[{}]", plain(facts.get(fact).unwrap_or(&default)));
    }
    let result = if game.ply.is_last { format!("{:+}.000", final_lead(&game.position())) } else { "?".to_owned() };
    let _ = write!(text, "TY[8]RE[{result}]BO[8 {}]", game.start.to_string().replace('X', "*"));

    let letter = |side| if side == Side::Black { 'B' } else { 'W' };
    let mut mover = game.start.turn;
    for ply in game.line() {
        if let Some(square) = ply.placed {
            let _ = write!(text, "{}[{square}]", letter(mover));
        }
        mover = ply.position.turn;
        if ply.after_pass {
            let _ = write!(text, "{}[PA]", letter(mover.other()));
        }
    }
    text + ";)\n"
}

/// Few readers know GGF's backslash, so what could end a value or a game is replaced instead of escaped.
fn plain(value: &str) -> String {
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
