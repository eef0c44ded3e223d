//! PGN, as Edax and the conversions of WTHOR write it: tags such as `[Black "name"]`, and then numbered moves.

use std::fmt::Write;

use super::ending::{Ending, Manner, parse_score};
use super::properties::{fact, plain};
use super::{Record, content_lines, date, no_such_game, transcript};
use crate::console::{FormatError, Options, facts};
use crate::games::reversi::rules::{Position, Reversi, Side, Square};
use crate::text::{last_line_number, quoted};

pub const SIZE_LIMIT: usize = 64 << 20;
const FACTS: [(&str, &str); 6] = [
    ("Event", facts::EVENT),
    ("Site", facts::PLACE),
    ("Date", facts::DATE),
    ("Black", facts::BLACK),
    ("White", facts::WHITE),
    ("Variant", facts::VARIANT),
];

pub fn is_pgn(text: &str) -> bool {
    let first = content_lines(text).next().and_then(|(_, line)| line.strip_prefix('[')?.split_once('"'));
    first.is_some_and(|(name, _)| !name.trim().is_empty() && name.trim().chars().all(char::is_alphanumeric))
}

enum Token<'a> {
    /// With its name, and its value still escaped.
    Tag(&'a str, &'a str),
    Word(&'a str),
    Result(&'a str),
}

/// The main line, without comments and variations. An error is the last.
fn tokens<'a>(rest: &mut &'a str) -> Option<Result<Token<'a>, String>> {
    let mut depth = 0_usize;
    loop {
        *rest = rest.trim_start();
        let Some(first) = rest.chars().next() else {
            return (depth > 0).then(|| Err(text!("reversi-pgn-open-variation").into()));
        };
        let (token, length) = match first {
            ';' | '%' | '#' => (None, rest.find(['\n', '\r']).or(Some(rest.len()))),
            '{' => (None, rest.find('}').map(|end| end + 1)),
            '(' | ')' if first == '(' || depth > 0 => {
                depth = if first == '(' { depth + 1 } else { depth - 1 };
                (None, Some(1))
            }
            '[' => tag(rest).unzip(),
            _ => {
                let length = rest.find(|letter: char| {
                    letter.is_whitespace() || "{([;".contains(letter) || depth > 0 && letter == ')'
                });
                let word = &rest[..length.unwrap_or(rest.len())];
                let is_score = word.split_once('-').is_some_and(|(one, other)| {
                    [one, other]
                        .iter()
                        .all(|half| !half.is_empty() && half.bytes().all(|byte| byte.is_ascii_digit() || byte == b'/'))
                });
                (Some(if is_score || word == "*" { Token::Result(word) } else { Token::Word(word) }), Some(word.len()))
            }
        };
        let Some(length) = length else {
            return Some(Err(text!("reversi-pgn-not-closed", given = quoted(std::mem::take(rest))).into()));
        };
        *rest = &rest[length..];
        if let Some(token) = token.filter(|_| depth == 0) {
            return Some(Ok(token));
        }
    }
}

/// The tag that the text starts with, and its length. Not every program escapes a quote in a name.
fn tag(text: &str) -> Option<(Token<'_>, usize)> {
    let mut line = text.char_indices().take_while(|&(_, letter)| letter != '\n');
    let (end, _) = line.find(|&(at, letter)| {
        letter == '"' && text[at + 1..].trim_start().starts_with(']') && !text[..at].ends_with('\\')
    })?;
    let (name, value) = text[1..end].split_once('"')?;
    Some((Token::Tag(name.trim(), value), end + text[end..].find(']')? + 1))
}

/// Reads game number `index`, counted from 1.
pub fn parse(text: &str, index: usize) -> Result<Record, FormatError> {
    FormatError::check_size_of("PGN", text.len(), SIZE_LIMIT)?;
    let (mut rest, mut record) = (text, Record::new(Position::START));
    let (mut games, mut has_event, mut has_moves, mut has_ended) = (0, false, false, true);
    let mut termination = None;
    loop {
        let before = rest.trim_start().len();
        let Some(token) = tokens(&mut rest) else { break };
        let is_event = matches!(token, Ok(Token::Tag(name, _)) if name.eq_ignore_ascii_case("event"));
        let is_tag = matches!(token, Ok(Token::Tag(..)));
        if has_ended && !matches!(token, Ok(Token::Result(_))) || is_tag && has_moves || is_event && has_event {
            if games == index && index > 0 {
                break;
            }
            (games, has_event) = (games + 1, false);
        }
        (has_event, has_moves, has_ended) = (has_event || is_event, !is_tag, matches!(token, Ok(Token::Result(_))));
        if games == index {
            if let Ok(Token::Tag(name, value)) = token
                && name.eq_ignore_ascii_case("termination")
            {
                termination = parse_termination(value);
            }
            let at = if token.is_ok() { rest.len() } else { before };
            let on_line = |cause| FormatError::at(last_line_number(&text[..text.len() - at]), cause);
            token.and_then(|token| apply(&mut record, token)).map_err(on_line)?;
        }
    }
    if let (Some(Ending::Win(_, manner)), Some(stated)) = (&mut record.ending, termination) {
        *manner = stated;
    }
    if (1..=games).contains(&index) { Ok(record) } else { Err(no_such_game(index, games)) }
}

fn apply(record: &mut Record, token: Token) -> Result<(), String> {
    match token {
        Token::Tag(name, value) if name.eq_ignore_ascii_case("fen") => record.set_up(parse_fen(value)?)?,
        Token::Tag(name, value) if name.eq_ignore_ascii_case("result") => record.ending = parse_score(value),
        Token::Tag(name, value) => {
            for (_, fact) in FACTS.iter().filter(|(known, _)| known.eq_ignore_ascii_case(name)) {
                let value = value.trim_end_matches(".??").replace("\\\"", "\"").replace("\\\\", "\\");
                facts::note(&mut record.facts, fact, &value);
            }
        }
        // An annotation's number.
        Token::Word(word) if word.starts_with('$') => {}
        Token::Word(word) => transcript::play_line(record, word)?,
        Token::Result(result) => record.ending = record.ending.or(parse_score(result)),
    }
    Ok(())
}

fn parse_termination(value: &str) -> Option<Manner> {
    let value = value.to_ascii_lowercase();
    let known = [("time", Manner::Time), ("resign", Manner::Resignation), ("abandon", Manner::Forfeit)];
    known.into_iter().find(|(word, _)| value.contains(word)).map(|(_, manner)| manner)
}

fn result(ending: Option<Ending>) -> String {
    let (winner, [won, lost]) = match ending {
        None => return "*".to_owned(),
        Some(Ending::Draw) => return "32-32".to_owned(),
        Some(Ending::Win(winner, Manner::Discs(lead))) => (winner, [32 + lead.div_ceil(2), 32 - lead.div_ceil(2)]),
        Some(Ending::Win(winner, _)) => (winner, [1, 0]),
    };
    if winner == Side::Black { format!("{won}-{lost}") } else { format!("{lost}-{won}") }
}

/// Row 8 comes first, `p` is black and `P` white.
fn parse_fen(text: &str) -> Result<Position, String> {
    let bad = || text!("reversi-pgn-bad-fen", given = quoted(text)).to_string();
    let mut words = text.split_whitespace().filter(|_| text.len() < 200);
    let (rows, turn) = match (words.next(), words.next()) {
        (Some(rows), Some("b" | "B")) => (rows, Side::Black),
        (Some(rows), Some("w" | "W")) => (rows, Side::White),
        _ => return Err(bad()),
    };
    let widen = |letter: char| letter.to_digit(10).map_or(letter.to_string(), |gap| "-".repeat(gap as usize));
    let rows: Vec<String> = rows.rsplit('/').map(|row| row.chars().map(widen).collect()).collect();
    if rows.len() != 8 || rows.iter().any(|row| row.chars().count() != 8) {
        return Err(bad());
    }
    Position::from_letters(rows.concat().chars(), turn, [&['p'], &['P'], &['-']]).map_err(|_| bad())
}

fn fen(position: Position) -> String {
    let letter = |square| position.owner(square).map_or('1', |side| if side == Side::Black { 'p' } else { 'P' });
    let row = |row| (0..8).filter_map(|column| Square::at(column, row)).map(letter).collect::<String>();
    let rows = (0..8).rev().map(row).collect::<Vec<_>>().join("/");
    let rows = (2..=8).rev().fold(rows, |rows, gap| rows.replace(&"1".repeat(gap), &gap.to_string()));
    format!("{rows} {} - - 0 1", if position.turn == Side::Black { 'b' } else { 'w' })
}

/// Passes are left out, and the result gives the empty squares to the winner, as in WTHOR.
pub fn write(game: &Reversi, known: &Options) -> String {
    let ending = Ending::of(game, known);
    let result = result(ending);
    let mut text = String::new();
    for (tag, name) in FACTS {
        let value = match plain(&fact(name, game, known)).replace('"', "'") {
            value if name == facts::DATE => date::for_pgn(&value),
            value if value.is_empty() => "?".to_owned(),
            value => value,
        };
        let _ = writeln!(text, "[{tag} \"{value}\"]");
    }
    let _ = writeln!(text, "[Result \"{result}\"]");
    match ending {
        Some(Ending::Win(_, Manner::Time)) => text += "[Termination \"time forfeit\"]\n",
        Some(Ending::Win(_, Manner::Forfeit)) => text += "[Termination \"abandoned\"]\n",
        _ => {}
    }
    text.extend((game.start != Position::START).then(|| format!("[FEN \"{}\"]\n", fen(game.start))));
    let squares: Vec<String> = game.line().iter().filter_map(|ply| Some(ply.placed?.to_string())).collect();
    for (number, pair) in squares.chunks(2).enumerate() {
        let _ = write!(text, "{}{}. {}", if number % 6 == 0 { '\n' } else { ' ' }, number + 1, pair.join(" "));
    }
    text + "\n" + &result + "\n"
}
