//! The moves that the console works out from the visible cards, to save keystrokes.

use super::pile::Pile;
use super::rules::{COLUMNS, Card, Play, Source, Table, Target};

/// Home if it can go there, and otherwise the next column to the right that takes it.
pub fn best_place(table: &Table, card: Card) -> Option<Play> {
    let source = table.source(card)?;
    let first = if let Source::Column { column, .. } = source { column + 1 } else { 0 };
    let is_lone_king = card.rank() == Card::KING && matches!(source, Source::Column { depth: 0, .. });
    let columns = (first..first + COLUMNS).map(|column| Target::Column(column % COLUMNS)).filter(|_| !is_lone_king);
    std::iter::once(Target::Foundation)
        .chain(columns)
        .map(|target| Play::Move(card, target))
        .find(|&play| table.allows(play))
}

/// For a whole pile: its top card home, or else the longest run that can move.
pub fn best_from(table: &Table, pile: Pile) -> Option<Play> {
    pile.play_to(table, Target::Foundation)
        .or_else(|| pile.movable(table).into_iter().find_map(|card| best_place(table, card)))
}

/// The plays that win by only drawing and sending cards home, if no card is face down and such plays exist.
pub fn finish(table: &Table) -> Option<Vec<Play>> {
    /// Two passes through the largest stock.
    const FRUITLESS_DRAWS: usize = 50;
    if table.columns.iter().any(|column| column.hidden() > 0) {
        return None;
    }
    let (mut table, mut plays, mut draws) = (*table, Vec::new(), 0);
    while !table.is_won() {
        let tops = table.columns.iter().filter_map(|column| column.top()).chain(table.waste().last().copied());
        let lowest = tops
            .filter(|card| table.foundations[card.suit() as usize] + 1 == card.rank())
            .min_by_key(|card| card.rank());
        let play = lowest.map_or(Play::Draw, |card| Play::Move(card, Target::Foundation));
        draws = if play == Play::Draw { draws + 1 } else { 0 };
        table.play(play).ok().filter(|()| draws <= FRUITLESS_DRAWS)?;
        plays.push(play);
    }
    Some(plays)
}

/// Whether playing these would turn the waste over, which costs points.
pub fn turns_waste_over(table: &Table, plays: &[Play]) -> bool {
    let mut later = *table;
    plays.iter().any(|&play| later.play(play).is_ok() && later.turnovers > table.turnovers)
}
