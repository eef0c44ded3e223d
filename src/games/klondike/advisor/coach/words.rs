//! The coach's sentences.

use super::assessment::Change;
use super::reason::Reason;
use crate::console::Finding;
use crate::games::klondike::rules::{Card, Play, Table, Target};
use crate::text::counted;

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

/// What went wrong, what to do about it if there is room, and what it cost.
pub fn mistake(table: &Table, played: Play, line: &[Play], reason: Reason, change: Change) -> String {
    let why = what_went_wrong(table, played, line, reason);
    let cost = match change.after.is_lost() {
        true => format!("Your {}% chance to win was gone for good.", change.before.percent()),
        false => format!("Your chance to win fell {}.", fall(change)),
    };
    let whole = remedy(table, played, line, reason).map(|remedy| format!("{why} {remedy} {cost}"));
    whole.filter(|whole| whole.len() <= Finding::MOST_LETTERS).unwrap_or(format!("{why} {cost}"))
}

fn what_went_wrong(table: &Table, played: Play, line: &[Play], reason: Reason) -> String {
    let (deed, shown) = (deed(table, played), reason.card().map(Card::name).unwrap_or_default());
    match (reason, played) {
        (Reason::WrongKing(_), Play::Move(king, _)) => {
            format!("You gave an empty column to the {}, but the {shown} was the one to move.", king.name())
        }
        (Reason::WrongKing(_) | Reason::WrongColumn(_), _) => {
            format!("You {deed}, but the {shown} was the better of the two.")
        }
        (Reason::HomeTooEarly(_), _) => format!("You {deed} while the {shown} still needed a card to lie on."),
        (Reason::StockOrder(_), Play::Move(card, _)) => {
            format!("Taking the {} shifts the stock's threes, so drawing no longer brings up the {shown}.", card.name())
        }
        (Reason::StockOrder(_), Play::Draw) => {
            format!("You {deed}, and now drawing no longer brings up the {shown}, which you could use.")
        }
        (Reason::MissedTurnUp(_), _) => format!("You {deed}, when moving the {shown} would have turned up a card."),
        (Reason::Line(_), _) => format!("You {deed}. Better to {}.", way_in(line)),
    }
}

fn remedy(table: &Table, played: Play, line: &[Play], reason: Reason) -> Option<String> {
    let (card, goal) = (reason.card()?, goal(table, line));
    let is_in_talon = table.waste().contains(&card) || table.stock().contains(&card);
    let takes_drawing = is_in_talon && table.waste().last() != Some(&card);
    let ends_the_line = first_card(&line[line.len().saturating_sub(1)..]) == Some(card);
    let remedy = match reason {
        Reason::Line(_) => return goal.map(|goal| format!("That line {goal}.")),
        Reason::WrongKing(_) | Reason::WrongColumn(_) if takes_drawing => "It was worth drawing for.",
        Reason::WrongKing(_) | Reason::WrongColumn(_) if ends_the_line && turned_up(table, line).is_some() => {
            "It turns up a card."
        }
        Reason::WrongKing(_) | Reason::WrongColumn(_) => "See what each one frees.",
        Reason::HomeTooEarly(_) => "Keep it for the columns.",
        Reason::StockOrder(_) if played == Play::Draw => "Use it before it is buried.",
        Reason::StockOrder(_) if first_card(line) == Some(card) => "Draw to that one first.",
        Reason::StockOrder(_) => "Look ahead in the stock.",
        Reason::MissedTurnUp(_) => "Look for such moves first.",
    };
    Some(remedy.to_owned())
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
        "You {}, and were right not to {}: that would cut your chance to win {}.",
        deed(table, played),
        order(rival),
        fall(change)
    )
}
