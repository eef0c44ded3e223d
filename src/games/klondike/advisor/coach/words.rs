//! The coach's sentences.

use super::assessment::Change;
use super::reason::Reason;
use crate::console::Finding;
use crate::console::text::counted;
use crate::games::klondike::rules::{Card, Play, Table, Target};

/// As marks and lines have it.
pub fn spelled(play: &Play) -> String {
    play.to_string().to_lowercase()
}

/// What follows "You".
pub fn deed(table: &Table, play: Play) -> String {
    match play {
        Play::Draw if table.stock().is_empty() => "turned the waste over".to_owned(),
        Play::Draw => "drew".to_owned(),
        Play::Move(card, Target::Foundation) => format!("sent the {} home", card.name()),
        Play::Move(card, Target::Column(_)) => format!("moved the {}", card.name()),
    }
}

/// What follows "Better to".
fn order(play: Play) -> String {
    match play {
        Play::Draw => "draw".to_owned(),
        Play::Move(card, Target::Foundation) => format!("send the {} home", card.name()),
        Play::Move(card, Target::Column(column)) => format!("move the {} to column {}", card.name(), column + 1),
    }
}

/// The table at the end of a line.
fn after(mut table: Table, line: &[Play]) -> Table {
    line.iter().for_each(|&play| _ = table.play(play));
    table
}

/// The column, from 1, in which a line turns a card up.
pub fn turned_up(table: &Table, line: &[Play]) -> Option<usize> {
    let end = after(*table, line);
    table.columns.iter().zip(end.columns).position(|(now, then)| now.hidden() != then.hidden()).map(|column| column + 1)
}

/// What a line comes to, after its subject.
pub fn goal(table: &Table, line: &[Play]) -> Option<String> {
    if after(*table, line).is_won() {
        return Some(format!("wins in {}", counted(line.len(), "move")));
    }
    let moves = if line.len() > 1 { format!(", in {} moves", line.len()) } else { String::new() };
    turned_up(table, line).map(|column| format!("turns up a card in column {column}{moves}"))
}

pub fn fall(change: Change) -> String {
    format!("from {}% to {}%", change.before.percent(), change.after.percent())
}

pub fn mistake(table: &Table, played: Play, line: &[Play], reason: Reason, change: Change) -> String {
    let (deed, shown) = (deed(table, played), reason.card().map(|card| card.name()).unwrap_or_default());
    let moved = if let Play::Move(card, _) = played { card.name() } else { String::new() };
    let (why, next_time) = match reason {
        Reason::WrongKing(_) => (
            format!("You gave an empty column to the {moved}, but the {shown} was the one to move."),
            "See what each king frees.".to_owned(),
        ),
        Reason::WrongColumn(_) => (
            format!("You moved the {moved}, but the {shown} was the better of the two."),
            if matches!(line.last(), Some(&Play::Move(card, _)) if Some(card) == reason.card())
                && turned_up(table, line).is_some()
            {
                "It turns up a card."
            } else {
                "See what each one frees."
            }
            .to_owned(),
        ),
        Reason::HomeTooEarly(_) => (
            format!("You {deed} while the {shown} still needed a card to lie on."),
            "Keep such cards in the columns.".to_owned(),
        ),
        Reason::StockOrder(_) if played == Play::Draw => (
            format!("You {deed}, and now drawing no longer brings up the {shown}, which you could play."),
            "Use it before it is buried.".to_owned(),
        ),
        Reason::StockOrder(_) => (
            format!("Taking the {moved} shifts the stock's threes: drawing no longer brings up the {shown}."),
            "Take later cards first.".to_owned(),
        ),
        Reason::MissedTurnUp(_) => (
            format!("You {deed}, when moving the {shown} would have turned up a card."),
            "Look for such moves first.".to_owned(),
        ),
        Reason::Line(_) => (
            format!("You {deed}. Better to {}.", way_in(line)),
            goal(table, line).map(|goal| format!("That line {goal}.")).unwrap_or_default(),
        ),
    };
    let cost = match change.after.is_lost() {
        true => format!("Your {}% chance was gone for good.", change.before.percent()),
        false => format!("Your chance fell {}.", fall(change)),
    };
    let whole = format!("{why} {next_time} {cost}");
    if next_time.is_empty() || whole.len() > Finding::MOST_LETTERS { format!("{why} {cost}") } else { whole }
}

pub fn first_card(line: &[Play]) -> Option<Card> {
    line.iter().find_map(|play| if let &Play::Move(card, _) = play { Some(card) } else { None })
}

/// How a line starts, without its draws one by one.
pub fn way_in(line: &[Play]) -> String {
    match (line.first(), first_card(line)) {
        (Some(Play::Draw), Some(card)) => format!("draw to the {} and play it", card.name()),
        (Some(Play::Draw) | None, _) => "leave it, and draw on".to_owned(),
        (Some(&first), _) => order(first),
    }
}

pub fn praise(table: &Table, played: Play, rival: Play, change: Change) -> String {
    format!(
        "You {}, and were right not to {}: that cuts your chance {}.",
        deed(table, played),
        order(rival),
        fall(change)
    )
}
