//! SGF with `GM[2]`. Quarry spells f5 `fe`, as Go does, and Edax `f5`. Of variations, the first is followed.

use std::fmt::Write;

use super::ending::{Ending, Manner};
use super::properties::{Reader, note_fact, write_facts};
use super::{Record, Turn, charset, date, no_such_game};
use crate::console::{FormatError, Options};
use crate::games::reversi::rules::{Position, Reversi, Side, Square};
use crate::text::quoted;

pub const SIZE_LIMIT: usize = 64 << 20;

/// It opens as GGF does, but has a version, a game by number, or several nodes.
pub fn is_sgf(text: &str) -> bool {
    let opening: String = text.chars().take(4000).filter(|letter| !letter.is_whitespace()).collect();
    opening.to_ascii_uppercase().split_once("(;").is_some_and(|(before, game)| {
        let is_numbered =
            game.split_once("GM[").map(|(_, kind)| kind.starts_with(|first: char| first.is_ascii_digit()));
        before.len() < 200
            && !before.contains('{')
            && is_numbered.unwrap_or(["FF[", "];B[", "];W["].iter().any(|sign| game.contains(sign)))
    })
}

/// Reads game number `index`, counted from 1.
pub fn parse(text: &str, index: usize) -> Result<Record, FormatError> {
    FormatError::check_size_of("SGF", text.len(), SIZE_LIMIT)?;
    let (mut reader, mut games) = (Reader::new(text), 0);
    while let Some((_, inside)) = reader.rest.split_once('(') {
        reader.rest = inside;
        if !reader.skip(";") {
            continue;
        }
        (reader.garbled, games) = (None, games + 1);
        let read = read_tree(&mut reader, games == index);
        if games == index {
            return read.map(|record| reader.finish(record)).map_err(|cause| reader.error(cause));
        }
    }
    Err(no_such_game(index, games))
}

fn read_tree(reader: &mut Reader, mut is_wanted: bool) -> Result<Record, String> {
    let (mut game, mut depth) =
        (Game { record: Record::new(Position::START), has_discs: false, has_turn: false }, 1_usize);
    while depth > 0 {
        if reader.skip("(") {
            depth += 1;
        } else if reader.skip(")") {
            // The first variation to end is the main line.
            (depth, is_wanted) = (depth - 1, false);
        } else if !reader.skip(";") {
            let (name, first) = reader.property()?;
            let mut next = Some(first);
            while let Some(value) = next {
                if is_wanted {
                    game.apply(&name, &value)?;
                }
                next = reader.value()?;
            }
        }
    }
    Ok(game.record)
}

struct Game {
    record: Record,
    /// Whether the file has set up discs, and said whose turn it is. Without discs it is the usual start.
    has_discs: bool,
    has_turn: bool,
}

impl Game {
    fn apply(&mut self, name: &str, value: &str) -> Result<(), String> {
        let (record, side) = (&mut self.record, if name.ends_with('B') { Side::Black } else { Side::White });
        match name {
            "GM" if value != "2" => return Err(text!("reversi-sgf-other-game", given = quoted(value)).into()),
            "SZ" if !["8", "8:8"].contains(&value) => {
                return Err(text!("reversi-error-board-size", given = quoted(value)).into());
            }
            "CA" if charset::named(value.as_bytes()).is_none() => {
                let cause = text!("reversi-sgf-unknown-charset", given = quoted(value));
                record.warning = Some(FormatError::new(cause));
            }
            "RE" => record.ending = parse_result(value),
            "AB" | "AW" | "AE" => {
                let kept = if std::mem::replace(&mut self.has_discs, true) || name == "AE" { u64::MAX } else { 0 };
                let (area, start) = (area(value)?, record.start);
                let fill = |discs: u64, own: &str| discs & kept & !area | if name == own { area } else { 0 };
                record.set_up(Position { black: fill(start.black, "AB"), white: fill(start.white, "AW"), ..start })?;
            }
            "PL" if record.squares.is_empty() => {
                let turn = match &*value.to_ascii_uppercase() {
                    "B" | "1" => Side::Black,
                    "W" | "2" => Side::White,
                    _ => return Err(text!("reversi-sgf-bad-side", given = quoted(value)).into()),
                };
                self.has_turn = true;
                record.set_up(Position { turn, ..record.start })?;
            }
            "B" | "W" => {
                if !std::mem::replace(&mut self.has_turn, true) && self.has_discs {
                    record.set_up(Position { turn: side, ..record.start })?;
                }
                match point(value) {
                    Some(square) => record.play(Some(side), Turn::Place(square))?,
                    None if value.is_empty() || value.eq_ignore_ascii_case("tt") => {
                        record.play(Some(side), Turn::Pass)?
                    }
                    None => record.play_word(Some(side), value)?,
                }
            }
            _ => note_fact(&mut record.facts, name, value),
        }
        Ok(())
    }
}

/// `0` or `Draw`; or `B+` or `W+`, and then the lead or a word such as `R` or `Resign`.
fn parse_result(value: &str) -> Option<Ending> {
    let value = value.to_ascii_lowercase();
    let (winner, how) = match value.split_once('+') {
        Some(("b", how)) => (Side::Black, how.trim()),
        Some(("w", how)) => (Side::White, how.trim()),
        _ => return matches!(&*value, "0" | "draw").then_some(Ending::Draw),
    };
    let manner = match (how.chars().next(), how.parse::<f64>()) {
        (Some('r'), _) => Manner::Resignation,
        (Some('t'), _) => Manner::Time,
        (Some('f'), _) => Manner::Forfeit,
        (_, Ok(lead @ 1.0..=64.0)) => Manner::Discs(lead as u32),
        _ => Manner::Unsaid,
    };
    Some(Ending::Win(winner, manner))
}

fn point(text: &str) -> Option<Square> {
    let &[column, row] = text.as_bytes() else { return None };
    let index = |letter: u8| i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
    text.parse().ok().or(Square::at(index(column), index(row)))
}

/// A point, or the rectangle between two.
fn area(text: &str) -> Result<u64, String> {
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    let (first, last) = point(first)
        .zip(point(last))
        .ok_or_else(|| text!("reversi-sgf-off-board", given = quoted(text)).to_string())?;
    let is_inside = |square: &Square| {
        (first.column()..=last.column()).contains(&square.column())
            && (first.row()..=last.row()).contains(&square.row())
    };
    Ok(Square::all().filter(is_inside).map(Square::bit).sum())
}

/// As Quarry spells a square.
pub fn in_letters(square: Square) -> String {
    [square.column(), square.row()].iter().map(|&index| char::from(b'a' + index as u8)).collect()
}

/// Passes are left out, which both programs take.
pub fn write(game: &Reversi, facts: &Options, spell: fn(Square) -> String) -> String {
    let letter = |side| if side == Side::Black { 'B' } else { 'W' };
    let mut text = format!("(;FF[4]GM[2]CA[UTF-8]SZ[8]\n{}", write_facts(game, facts, date::for_sgf));
    match Ending::of(game, facts) {
        None => {}
        Some(Ending::Draw) => text += "RE[0]",
        Some(Ending::Win(winner, manner)) => {
            let how = match manner {
                Manner::Resignation => "R",
                Manner::Time => "T",
                Manner::Forfeit => "F",
                Manner::Discs(lead) => &lead.to_string(),
                Manner::Unsaid => "",
            };
            let _ = write!(text, "RE[{}+{how}]", letter(winner));
        }
    }
    if game.start != Position::START {
        for side in [Side::Black, Side::White].into_iter().filter(|&side| game.start.count(side) > 0) {
            let discs = Square::all().filter(|&square| game.start.owner(square) == Some(side));
            let _ = write!(text, "\nA{}[{}]", letter(side), discs.map(spell).collect::<Vec<_>>().join("]["));
        }
        let _ = write!(text, "PL[{}]", letter(game.start.turn));
    }
    for (number, pair) in game.line().windows(2).enumerate() {
        let (gap, square) = (if number % 12 == 0 { "\n" } else { "" }, pair[1].placed.map(spell).unwrap_or_default());
        let _ = write!(text, "{gap};{}[{square}]", letter(pair[0].position.turn));
    }
    text + ")\n"
}
