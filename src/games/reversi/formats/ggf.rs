//! GGF, the Generic Game Format: `(;GM[Othello]PB[name]BO[8 squares *]B[d3/eval/time]W[PA];)`.

use std::fmt::Write;

use super::ending::{Ending, Manner};
use super::properties::{Reader, note_fact, write_facts};
use super::{Record, no_such_game, obf};
use crate::console::{FormatError, Options};
use crate::games::reversi::rules::{Position, Reversi, Side};
use crate::text::quoted;

pub const SIZE_LIMIT: usize = 64 << 20;

pub fn is_ggf(text: &str) -> bool {
    text.split_once("(;").is_some_and(|(before, game)| {
        // A server's archive puts a count before each game, and a person perhaps a title.
        before.len() < 200 && !before.contains('{') && game.trim_start().get(2..3) == Some("[")
    })
}

/// Reads game number `index`, counted from 1.
pub fn parse(text: &str, index: usize) -> Result<Record, FormatError> {
    FormatError::check_size_of("GGF", text.len(), SIZE_LIMIT)?;
    let (mut reader, mut games) = (Reader::new(text), 0);
    while let Some((_, inside)) = reader.rest.split_once("(;") {
        (reader.rest, reader.garbled, games) = (inside, None, games + 1);
        let read = read_game(&mut reader, games == index);
        if games == index {
            return read.map(|record| reader.finish(record)).map_err(|cause| reader.error(cause));
        }
    }
    Err(no_such_game(index, games))
}

fn read_game(reader: &mut Reader, is_wanted: bool) -> Result<Record, String> {
    let mut record = Record::new(Position::START);
    while !reader.skip(";)") {
        let (name, value) = reader.property()?;
        if is_wanted {
            apply(&mut record, &name, &value)?;
        }
    }
    Ok(record)
}

fn apply(record: &mut Record, name: &str, value: &str) -> Result<(), String> {
    match name {
        "GM" if !["othello", "reversi"].contains(&value.to_ascii_lowercase().as_str()) => {
            return Err(text!("reversi-ggf-other-game", given = quoted(value)).into());
        }
        "TY" => check_type(value)?,
        "RE" => record.ending = parse_result(value),
        "BO" => {
            let squares = value
                .strip_prefix('8')
                .ok_or_else(|| text!("reversi-error-board-size", given = quoted(value)).to_string())?;
            record.set_up(obf::parse_position(squares)?)?;
        }
        "B" | "W" => {
            let side = if name == "B" { Side::Black } else { Side::White };
            record.play_word(Some(side), value.split('/').next().unwrap_or(value).trim())?;
        }
        _ => note_fact(&mut record.facts, name, value),
    }
    Ok(())
}

/// A type is the board's size among letters for variants, of which only `a`, where fewer discs win, changes the rules.
/// Some programs write 0, and leave the size to the board.
fn check_type(value: &str) -> Result<(), String> {
    let size = value.split(|letter: char| !letter.is_ascii_digit()).find(|digits| !digits.is_empty());
    if matches!(size, Some("8" | "0")) && !value.contains(['a', 'A']) {
        return Ok(());
    }
    Err(text!("reversi-ggf-other-type", given = quoted(value)).into())
}

/// Black's lead, and then `:r` for a resignation, `:t` for a loss on time or `:s` for an agreed score.
fn parse_result(value: &str) -> Option<Ending> {
    let (lead, mark) = value.split_once(':').unwrap_or((value, ""));
    let ending = Ending::of_lead(lead.trim().parse::<f64>().ok()?.round() as i32)?;
    match (ending, &*mark.trim().to_ascii_lowercase()) {
        (Ending::Win(winner, _), "r") => Some(Ending::Win(winner, Manner::Resignation)),
        (Ending::Win(winner, _), "t") => Some(Ending::Win(winner, Manner::Time)),
        (Ending::Win(..), _) | (Ending::Draw, "s") => Some(ending),
        // Programs write 0 for a game that is still being played.
        (Ending::Draw, _) => None,
    }
}

fn result(game: &Reversi, facts: &Options) -> String {
    let sign = |winner| if winner == Side::Black { '+' } else { '-' };
    let agreed = if game.ply.is_last { "" } else { ":s" };
    match Ending::of(game, facts) {
        None | Some(Ending::Win(_, Manner::Unsaid)) => "?".to_owned(),
        Some(Ending::Draw) => format!("+0.000{agreed}"),
        Some(Ending::Win(winner, Manner::Discs(lead))) => format!("{}{lead}.000{agreed}", sign(winner)),
        Some(Ending::Win(winner, Manner::Time)) => format!("{}64.000:t", sign(winner)),
        Some(Ending::Win(winner, Manner::Resignation | Manner::Forfeit)) => format!("{}64.000:r", sign(winner)),
    }
}

pub fn write(game: &Reversi, facts: &Options) -> String {
    let mut text = format!("(;GM[Othello]{}", write_facts(game, facts, str::to_owned));
    let result = result(game, facts);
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
