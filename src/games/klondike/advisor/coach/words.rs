//! The coach's sentences.

use super::assessment::Change;
use super::reason::Reason;
use crate::console::Finding;
use crate::games::klondike::rules::{Card, Play, Table, Target};
use crate::text::Text;

/// As marks and lines have it.
pub fn spelled(play: &Play) -> String {
    play.to_string().to_lowercase()
}

/// A play that was made, as the arguments `deed` and `card` of a message.
pub fn deed(table: &Table, play: Play) -> (&'static str, Text) {
    match play {
        Play::Draw if table.stock().is_empty() => ("turn", Text::default()),
        Play::Draw => ("draw", Text::default()),
        Play::Move(card, Target::Foundation) => ("home", card.name()),
        Play::Move(card, Target::Column(_)) => ("move", card.name()),
    }
}

/// A play that could be made, as the arguments `way`, `next` and `column` of a message.
fn way(play: Play) -> (&'static str, Text, usize) {
    match play {
        Play::Draw => ("draw", Text::default(), 0),
        Play::Move(card, Target::Foundation) => ("home", card.name(), 0),
        Play::Move(card, Target::Column(column)) => ("move", card.name(), column + 1),
    }
}

/// The table at the end of a line.
fn after(mut table: Table, line: &[Play]) -> Table {
    for &play in line {
        _ = table.play(play);
    }
    table
}

/// The column, from 1, in which a line turns a card up.
pub fn turned_up(table: &Table, line: &[Play]) -> Option<usize> {
    let end = after(*table, line);
    table.columns.iter().zip(end.columns).position(|(now, then)| now.hidden() != then.hidden()).map(|column| column + 1)
}

/// What a line comes to, as the arguments `goal`, `moves` and `column` of a message.
fn goal(table: &Table, line: &[Play]) -> Option<(&'static str, usize, usize)> {
    if after(*table, line).is_won() {
        return Some(("win", line.len(), 0));
    }
    turned_up(table, line).map(|column| ("turn-up", line.len(), column))
}

/// What the line that is shown comes to. Empty if it neither wins nor turns a card up.
pub fn this_line(table: &Table, line: &[Play]) -> Text {
    let Some((goal, moves, column)) = goal(table, line) else { return Text::default() };
    text!("klondike-this-line", goal, moves, column)
}

/// The same for a line that the sentence before has named.
pub fn that_line(table: &Table, line: &[Play]) -> Text {
    let Some((goal, moves, column)) = goal(table, line) else { return Text::default() };
    text!("klondike-that-line", goal, moves, column)
}

/// The chance to win before a play and after it, in percent.
pub fn percents(change: Change) -> (u8, u8) {
    (change.before.percent(), change.after.percent())
}

/// What went wrong, what to do about it if there is room, and what it cost.
pub fn mistake(table: &Table, played: Play, line: &[Play], reason: Reason, change: Change) -> Text {
    let (why, (before, after)) = (what_went_wrong(table, played, line, reason), percents(change));
    let cost = match change.after.is_lost() {
        true => text!("klondike-chance-gone", before),
        false => text!("klondike-chance-fell", before, after),
    };
    let whole = Text::sentences([why.clone(), remedy(table, played, line, reason), cost.clone()]);
    if Finding::fits(&whole) { whole } else { Text::sentences([why, cost]) }
}

fn what_went_wrong(table: &Table, played: Play, line: &[Play], reason: Reason) -> Text {
    let ((deed, card), shown) = (deed(table, played), reason.card().map(Card::name).unwrap_or_default());
    match (reason, played) {
        (Reason::WrongKing(_), Play::Move(..)) => text!("klondike-wrong-king", card, shown),
        (Reason::WrongKing(_) | Reason::WrongColumn(_), _) => text!("klondike-wrong-twin", deed, card, shown),
        (Reason::HomeTooEarly(_), _) => text!("klondike-home-too-early", deed, card, shown),
        (Reason::StockOrder(_), Play::Move(..)) => text!("klondike-stock-shifted", card, shown),
        (Reason::StockOrder(_), Play::Draw) => text!("klondike-stock-buried", deed, shown),
        (Reason::MissedTurnUp(_), _) => text!("klondike-missed-turn-up", deed, card, shown),
        (Reason::Line(_), _) => {
            let (way, next, column) = way_in(line);
            text!("klondike-better-line", deed, card, way, next, column)
        }
    }
}

/// Empty if there is nothing to add.
fn remedy(table: &Table, played: Play, line: &[Play], reason: Reason) -> Text {
    let Some(card) = reason.card() else { return Text::default() };
    let is_in_talon = table.waste().contains(&card) || table.stock().contains(&card);
    let takes_drawing = is_in_talon && table.waste().last() != Some(&card);
    let ends_the_line = first_card(&line[line.len().saturating_sub(1)..]) == Some(card);
    match reason {
        Reason::Line(_) => that_line(table, line),
        Reason::WrongKing(_) | Reason::WrongColumn(_) if takes_drawing => text!("klondike-remedy-draw-for-twin"),
        Reason::WrongKing(_) | Reason::WrongColumn(_) if ends_the_line && turned_up(table, line).is_some() => {
            text!("klondike-remedy-twin-turns-up")
        }
        Reason::WrongKing(_) | Reason::WrongColumn(_) => text!("klondike-remedy-compare-twins"),
        Reason::HomeTooEarly(_) => text!("klondike-remedy-keep-it"),
        Reason::StockOrder(_) if played == Play::Draw => text!("klondike-remedy-use-it"),
        Reason::StockOrder(_) if first_card(line) == Some(card) => text!("klondike-remedy-draw-first"),
        Reason::StockOrder(_) => text!("klondike-remedy-look-ahead"),
        Reason::MissedTurnUp(_) => text!("klondike-remedy-turn-up-first"),
    }
}

pub fn first_card(line: &[Play]) -> Option<Card> {
    line.iter().find_map(|play| if let &Play::Move(card, _) = play { Some(card) } else { None })
}

/// How a line starts, without its draws one by one, as [`way`] gives it.
pub fn way_in(line: &[Play]) -> (&'static str, Text, usize) {
    match (line.first(), first_card(line)) {
        (Some(Play::Draw), Some(card)) => ("draw-to", card.name(), 0),
        (Some(Play::Draw) | None, _) => ("draw-on", Text::default(), 0),
        (Some(&first), _) => way(first),
    }
}

pub fn praise(table: &Table, played: Play, rival: Play, change: Change) -> Text {
    let ((deed, card), (way, next, column), (before, after)) = (deed(table, played), way(rival), percents(change));
    text!("klondike-praise", deed, card, way, next, column, before, after)
}
