//! The coach's sentences.

use super::assessment::Change;
use super::reason::{Contrast, Reason};
use super::ways::{self, card_of, covered_by};
use crate::console::Finding;
use crate::games::klondike::rules::{Card, Play, Source, Table, Target};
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

/// A line as instructions: a sentence for each card that moves, in which the draws that fetch it are not counted.
pub fn steps(table: &Table, line: &[Play]) -> Text {
    let (mut now, mut sentences, mut has_drawn) = (*table, Vec::new(), false);
    for &play in line {
        if let Play::Move(card, target) = play {
            let column = if let Target::Column(column) = target { column + 1 } else { 0 };
            let way = match (target, std::mem::take(&mut has_drawn), ways::turns_up(&now, play)) {
                (Target::Foundation, true, _) => "fetch-home",
                (Target::Foundation, _, true) => "home-turning",
                (Target::Foundation, ..) => "home",
                (_, true, _) => "fetch",
                (_, _, true) => "move-turning",
                _ if now.source(card) == Some(Source::Foundation) => "back",
                _ => "move",
            };
            sentences.push(match sentences.is_empty() {
                true => text!("klondike-step", way, card = card.name(), column),
                false => text!("klondike-step-then", way, card = card.name(), column),
            });
        } else {
            has_drawn = true;
        }
        _ = now.play(play);
    }
    if sentences.is_empty() && has_drawn { text!("klondike-tip-draw") } else { Text::sentences(sentences) }
}

pub fn cost(change: Change) -> Text {
    let (before, after) = (change.before.chance, change.after.chance);
    match (change.before.cards, after.is_lost()) {
        (Some(_), _) => text!("klondike-cost-dollars", dollars = change.amount().max(1)),
        (None, true) if before.sure => text!("klondike-sure-win-gone"),
        (None, true) => text!("klondike-chance-gone", before = before.percent()),
        (None, false) => text!("klondike-chance-fell", before = before.percent(), after = after.percent()),
    }
}

/// What was wrong with a play, without a word of the better one.
pub fn flaw(table: &Table, played: Play, reason: Reason, draws: usize) -> Text {
    let (deed, card) = deed(table, played);
    match (reason, played) {
        (Reason::WrongKing, _) => text!("klondike-flaw-wrong-king", card),
        (Reason::WrongColumn, _) => text!("klondike-flaw-wrong-column", card),
        (Reason::HomeTooEarly, _) => text!("klondike-flaw-home-too-early", card),
        (Reason::StockOrder, Play::Move(..)) => text!("klondike-flaw-stock-shifted", card),
        (Reason::StockOrder, Play::Draw) => text!("klondike-flaw-stock-buried"),
        (Reason::NeedlessCard, Play::Move(moved, _)) => text!("klondike-flaw-needless-card", card, rank = moved.rank()),
        (Reason::WastedPass, _) => text!("klondike-flaw-wasted-pass", draws, passes = table.variant.draw),
        (Reason::MissedTurnUp, _) => text!("klondike-flaw-missed-turn-up", deed, card),
        (Reason::Line | Reason::GaveUp | Reason::Rules | Reason::NeedlessCard, _) => {
            text!("klondike-flaw-line", deed, card)
        }
    }
}

/// The better line, and as much of why and of what to look for as there is room for.
pub fn remedy(table: &Table, rival: Option<Play>, contrast: &Contrast) -> Text {
    let text = Finding::extended(steps(table, &contrast.line), comparison(table, rival, contrast));
    Finding::extended(text, maxim(table, contrast))
}

/// What the rival does that the line does not. Empty where the line says it all.
fn comparison(table: &Table, rival: Option<Play>, contrast: &Contrast) -> Text {
    let Some(other) = rival.and_then(card_of) else { return Text::default() };
    let last = ways::last_card(&contrast.line).unwrap_or(contrast.card);
    let is_moved = contrast.line.iter().any(|&play| card_of(play) == Some(contrast.card));
    let (card, shown, fewer) = (other.name(), contrast.card.name(), covered_by(table, other));
    match contrast.reason {
        Reason::HomeTooEarly if is_moved => text!("klondike-needs-it", card),
        Reason::HomeTooEarly => text!("klondike-will-need-it", card, shown),
        Reason::StockOrder => text!("klondike-skipped-after", card, shown),
        Reason::NeedlessCard => text!("klondike-may-need-the-place", card, shown),
        _ if fewer > 0 => text!("klondike-deeper", more = covered_by(table, last), card, fewer),
        Reason::WrongKing if last.rank() + 1 == Card::KING && !last.fits_on(other) => {
            text!("klondike-queen-cannot-follow", card)
        }
        Reason::WrongKing | Reason::WrongColumn | Reason::MissedTurnUp if other.rank() == contrast.card.rank() => {
            text!("klondike-takes-its-place", card)
        }
        _ => text!("klondike-is-in-the-way", card, shown),
    }
}

/// What to look for next time.
fn maxim(table: &Table, contrast: &Contrast) -> Text {
    let first = contrast.line.first().copied().unwrap_or(Play::Draw);
    match contrast.reason {
        Reason::Rules => text!("klondike-maxim-rules"),
        Reason::MissedTurnUp => text!("klondike-maxim-missed-turn-up"),
        Reason::WrongColumn => text!("klondike-maxim-wrong-column"),
        Reason::WrongKing => text!("klondike-maxim-wrong-king"),
        Reason::HomeTooEarly => text!("klondike-maxim-home-too-early"),
        Reason::StockOrder | Reason::WastedPass if ways::is_from_waste(table, first) => {
            text!("klondike-maxim-use-the-waste")
        }
        Reason::StockOrder => text!("klondike-maxim-stock-order"),
        Reason::WastedPass => text!("klondike-maxim-wasted-pass"),
        Reason::NeedlessCard => text!("klondike-maxim-needless-card"),
        Reason::GaveUp => text!("klondike-maxim-gave-up"),
        Reason::Line => text!("klondike-maxim-line"),
    }
}

pub fn praise(table: &Table, played: Play, rival: Play, contrast: &Contrast) -> Text {
    let ((deed, card), (temptation, other)) = (deed(table, played), deed(table, rival));
    let column = if let Play::Move(_, Target::Column(column)) = rival { column + 1 } else { 0 };
    let praise = text!("klondike-praise", deed, card, temptation, other, column);
    let why = match contrast.reason {
        Reason::HomeTooEarly => text!("klondike-praise-place", shown = contrast.card.name()),
        Reason::NeedlessCard => text!("klondike-praise-needless", shown = contrast.card.name()),
        Reason::StockOrder => text!("klondike-praise-stock", shown = contrast.card.name()),
        _ => {
            let last = ways::last_card(&contrast.line).unwrap_or(contrast.card);
            text!("klondike-praise-turn-up", shown = last.name(), cards = covered_by(table, last))
        }
    };
    Finding::extended(praise, why)
}
