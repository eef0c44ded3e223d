//! The moves that the console works out from the visible cards, to save keystrokes.

use super::pile::Pile;
use super::rules::{COLUMNS, Card, Play, Source, Suit, Table, Target};

/// Whether both cards that could lie on this one are home already, or are aces, which never need to.
fn is_safe_at_home(table: &Table, card: Card) -> bool {
    let mut others = Suit::ALL.into_iter().filter(|suit| suit.is_red() != card.suit().is_red());
    card.rank() <= 2 || others.all(|suit| table.foundations[suit as usize] + 1 >= card.rank())
}

/// The top cards of the columns and the waste that can go home.
fn homeward(table: &Table) -> impl Iterator<Item = Card> {
    let tops = table.columns.iter().filter_map(|column| column.top()).chain(table.waste().last().copied());
    tops.filter(|card| table.foundations[card.suit() as usize] + 1 == card.rank())
}

/// A play home that cannot spoil the game. In draw 3, taking a card from the waste can: it regroups the stock.
pub fn safe_play(table: &Table) -> Option<Play> {
    let keeps_order = |card| table.variant.draw == 1 || table.source(card) != Some(Source::Waste);
    let card = homeward(table).find(|&card| is_safe_at_home(table, card) && keeps_order(card))?;
    Some(Play::Move(card, Target::Foundation))
}

/// The plays that send cards home until none can go, the lowest first.
pub fn all_home(mut table: Table) -> impl Iterator<Item = Play> {
    std::iter::from_fn(move || {
        let play = Play::Move(homeward(&table).min_by_key(|card| card.rank())?, Target::Foundation);
        table.play(play).ok().map(|()| play)
    })
}

/// Home, or else the next column to the right that takes it. A card that others may still need to lie on goes to a
/// column first, unless it is built on one already.
pub fn best_place(table: &Table, card: Card) -> Option<Play> {
    let (first, is_built) = match table.source(card)? {
        Source::Column { depth: 0, .. } if card.rank() == Card::KING => {
            return Some(Play::Move(card, Target::Foundation)).filter(|&play| table.allows(play));
        }
        Source::Column { column, depth } => (column + 1, depth > table.columns[column].hidden()),
        Source::Waste | Source::Foundation => (0, false),
    };
    let home_first = (is_built || is_safe_at_home(table, card)).then_some(Target::Foundation);
    let columns = (first..first + COLUMNS).map(|column| Target::Column(column % COLUMNS));
    let targets = home_first.into_iter().chain(columns).chain([Target::Foundation]);
    targets.map(|target| Play::Move(card, target)).find(|&play| table.allows(play))
}

/// For a whole pile: its top card if that is best sent home, or else the longest run that can move.
pub fn best_from(table: &Table, pile: Pile) -> Option<Play> {
    let plays: Vec<Play> = pile.movable(table).into_iter().filter_map(|card| best_place(table, card)).collect();
    plays.iter().find(|play| matches!(play, Play::Move(_, Target::Foundation))).or(plays.first()).copied()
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
        let lowest = homeward(&table).min_by_key(|card| card.rank());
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
