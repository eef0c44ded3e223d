//! A steady player, who goes by rules of thumb and the face-up cards alone. It is quick enough to play thousands of games.

use crate::games::klondike::rules::{Card, Column, Play, Table, Target};

/// Whether no card will need to lie on this one: both that could are home, or are aces.
pub fn is_spare(table: &Table, card: Card) -> bool {
    let [clubs, diamonds, hearts, spades] = table.foundations;
    let others = if card.suit().is_red() { clubs.min(spades) } else { diamonds.min(hearts) };
    card.rank() <= 2 || others + 1 >= card.rank()
}

/// Its next play, which may be a draw that the rules refuse.
pub fn steady_play(table: &Table) -> Play {
    let tops = table.columns.each_ref().map(Column::top);
    let home = |card: Card| {
        (table.foundations[card.suit() as usize] + 1 == card.rank()).then_some(Play::Move(card, Target::Foundation))
    };
    let build = |card: Card| {
        let column = tops.iter().position(|top| top.map_or(card.rank() == Card::KING, |top| card.fits_on(top)))?;
        Some(Play::Move(card, Target::Column(column)))
    };
    let (mut turn_up, mut deepest, mut homeward, mut clearing) = (None, 0, None, None);
    for column in &table.columns {
        let run = column.face_up();
        let (Some(&first), Some(&top)) = (run.first(), run.last()) else { continue };
        if let Some(play) = home(top) {
            if is_spare(table, top) {
                return play;
            }
            homeward = Some(play);
        }
        if column.hidden() > deepest {
            if let Some(play) = build(first).or_else(|| home(first).filter(|_| first == top)) {
                (turn_up, deepest) = (Some(play), column.hidden());
            }
        } else if column.hidden() == 0 && first.rank() != Card::KING && clearing.is_none() {
            clearing = build(first);
        }
    }
    let from_waste = || table.waste().last().and_then(|&card| home(card).or_else(|| build(card)));
    turn_up.or_else(from_waste).or(homeward).or(clearing).unwrap_or(Play::Draw)
}

/// The cards that it has home when it can do no more. The passes have to be limited.
pub(super) fn cards_in_the_end(mut table: Table) -> u32 {
    while table.play(steady_play(&table)).is_ok() {}
    table.cards_home()
}
