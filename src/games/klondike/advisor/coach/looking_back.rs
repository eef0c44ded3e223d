//! The note of hindsight.

use super::super::hindsight::{self, LastWinnable};
use super::super::{Verdict, solve};
use super::record::{Record, at};
use super::ways::{self};
use super::words::{self, spelled};
use crate::console::{Budget, Cancel, Finding, FindingKind, Marks};
use crate::games::klondike::rules::{Play, Table};

/// What the all-seeing solver says of a game that was not won.
pub fn in_hindsight(record: &Record, cancel: &Cancel) -> Finding {
    let table_at = |index| record.turn(index).map_or(record.game.table, |turn| turn.table);
    let LastWinnable { index, certain } = hindsight::bisect(record.moments.len(), table_at, cancel);
    let turn = index.and_then(|index| record.turn(index));
    let text = match (index, turn.as_ref().map(|turn| words::deed(&turn.table, turn.play)), certain) {
        (None, _, true) => text!("klondike-hindsight-never"),
        (None, _, false) => text!("klondike-hindsight-none-found"),
        (_, None, _) => text!("klondike-hindsight-still-winnable"),
        (_, Some((deed, card)), true) => text!("klondike-hindsight-until", deed, card),
        (_, Some((deed, card)), false) => text!("klondike-hindsight-none-after", deed, card),
    };
    let plays = match index.map(|index| solve(&table_at(index), Budget::new(hindsight::WORK, cancel), cancel)) {
        Some(Verdict::Won(plays)) => plays,
        _ => Vec::new(),
    };
    // A move that lost by the hidden cards alone has nothing to be learnt from, so no other is held up against it.
    let sequel = match turn {
        Some(_) => text!("klondike-hindsight-no-fault"),
        None => words::steps(&record.game.table, to_a_turn_up(&record.game.table, &plays)),
    };
    let text = Finding::extended(text, sequel);
    let line: Vec<String> = plays.iter().map(spelled).collect();
    let marks = Marks { better: line.first().cloned(), ..Marks::default() };
    let finding = Finding { marks, line, sure: certain, ..Finding::new(0, FindingKind::Hindsight, text) };
    index.map_or(finding.clone(), |index| at(record.moments[index], finding))
}

/// A line as far as it turns up a card, if a person could follow it so far, and otherwise its start.
fn to_a_turn_up<'a>(table: &Table, line: &'a [Play]) -> &'a [Play] {
    let turns_up = |&last: &usize| ways::turns_up(&ways::after(*table, &line[..last]), line[last]);
    let short = (0..line.len().min(ways::MOST_MOVES)).find(turns_up);
    short.map_or_else(|| ways::opening(line), |last| &line[..=last])
}
