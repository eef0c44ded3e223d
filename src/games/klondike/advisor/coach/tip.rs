//! A tip in its steps: where to look, why, and the move. An obvious one has only the last.

use super::super::fair::{Sight, is_spare};
use super::super::is_dead_end;
use super::assessment::{Assessment, spots};
use super::puzzle::{self, Puzzle};
use super::reason::Reason;
use super::ways::{self, MOST_MOVES, card_moves, last_card};
use super::words::{self, spelled};
use crate::console::{Cancel, Marks};
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Play, Table, Target};
use crate::text::Text;

/// The marks and the words of each step. Only the last has the move, if there is one.
pub type Tip = Vec<(Marks, Text)>;

/// The last step, for a line that starts with `play`.
fn order(table: &Table, play: Play, line: &[Play]) -> (Marks, Text) {
    let opening = ways::opening(line);
    let words = match (play, last_card(opening)) {
        (Play::Draw, _) if table.stock().is_empty() => text!("klondike-tip-turn-over"),
        (Play::Draw, Some(card)) => text!("klondike-tip-draws-away", draws = opening.len() - 1, card = card.name()),
        (Play::Move(card, Target::Foundation), _) if is_spare(table, card) && !ways::turns_up(table, play) => {
            text!("klondike-tip-unneeded", card = card.name())
        }
        _ => words::steps(table, &[play]),
    };
    (Marks::advising(spelled(&play)), words)
}

/// The lesson's idea, and then the move. `None` if the position has nothing of that lesson.
pub fn lesson_tip(sight: &Sight, lesson: &str) -> Option<Tip> {
    let (reason, table) = (lesson.parse().ok()?, sight.any_table());
    // Part of the way may have been played already.
    let rest = || puzzle::horizon(sight, reason).ways(&table, MOST_MOVES).into_iter().next();
    let line = Puzzle::of(sight, reason).map(|puzzle| puzzle.solution.line).or_else(rest)?;
    let (last, order) = (last_card(&line)?, order(&table, *line.first()?, &line));
    let idea = match reason {
        Reason::Rules => return Some(vec![order]),
        Reason::MissedTurnUp => text!("klondike-hint-missed-turn-up"),
        Reason::WrongColumn => text!("klondike-hint-wrong-column"),
        Reason::WrongKing => text!("klondike-hint-wrong-king"),
        Reason::HomeTooEarly => text!("klondike-hint-home-too-early"),
        Reason::StockOrder => text!("klondike-hint-stock-order", card = last.name()),
        Reason::NeedlessCard => text!("klondike-hint-needless-card", card = last.name()),
        Reason::WastedPass => text!("klondike-hint-wasted-pass"),
        Reason::GaveUp => text!("klondike-hint-gave-up", card = last.name()),
        Reason::Line => text!("klondike-hint-line", card = last.name()),
    };
    let lit = spots((line.len() > 1).then_some(last));
    Some(vec![(Marks { lit, ..Marks::default() }, idea), order])
}

impl Assessment {
    /// For `line`, which is the advisor's or one that it accepts.
    pub fn tip(&self, line: &[Play], cancel: &Cancel) -> Tip {
        let Some(&play) = line.first() else {
            let words = match self.table.is_won() {
                true => text!("klondike-tip-won"),
                false if is_dead_end(&self.table, cancel) => text!("klondike-tip-dead-end"),
                false => text!("klondike-tip-none-found"),
            };
            return vec![(Marks::default(), words)];
        };
        let order = order(&self.table, play, line);
        let Play::Move(card, target) = play else { return vec![order] };
        if ways::turns_up(&self.table, play) || target == Target::Foundation && is_spare(&self.table, card) {
            return vec![order];
        }
        let look = match Pile::holding(&self.table, card) {
            Some(Pile::Column(column)) => text!("klondike-tip-look-at-column", column = column + 1),
            Some(Pile::Foundation(suit)) => text!("klondike-tip-look-at-foundation", suit = suit.name()),
            _ => text!("klondike-tip-look-at-waste"),
        };
        let lit = Marks { lit: spots([card]), ..Marks::default() };
        vec![(lit.clone(), look), (lit, self.why(line)), order]
    }

    fn why(&self, line: &[Play]) -> Text {
        let (worth, chance) = (self.advice.worth, self.advice.worth.chance);
        if chance.is_lost() {
            return text!("klondike-tip-no-win-left");
        }
        if chance.sure {
            return text!("klondike-tip-sure-win");
        }
        let freed = last_card(line).filter(|&card| ways::covered_by(&self.table, card) > 0);
        let why = match freed.and_then(|card| Pile::holding(&self.table, card)) {
            Some(Pile::Column(column)) if card_moves(line) <= MOST_MOVES => {
                text!("klondike-tip-starts-a-way", column = column + 1)
            }
            _ => text!("klondike-tip-worth-playing"),
        };
        let outlook = match worth.cards {
            Some(cards) => text!("klondike-tip-cards", cards = (cards + 0.5) as u32),
            None => text!("klondike-tip-chance", percent = chance.percent()),
        };
        Text::sentences([why, outlook])
    }
}
