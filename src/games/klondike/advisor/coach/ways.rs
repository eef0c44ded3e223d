//! The ways to turn up a card that a person can see: a few moves of known cards, with at most one trip to the stock.

use super::super::fair::Sight;
use crate::games::klondike::rules::{Card, Play, Source, Suit, Table, Target};

/// The cards that a way may move.
pub const MOST_MOVES: usize = 3;
/// More draws than two passes have.
const MOST_DRAWS: usize = 50;

/// What a search may use. It stays the same along a line, so that no made-up card is ever played or built on.
#[derive(Clone)]
pub struct Horizon {
    unseen: Vec<Card>,
    may_draw: bool,
}

impl Horizon {
    pub fn of(sight: &Sight) -> Self {
        Self { unseen: sight.unseen(), may_draw: sight.knows_the_stock() }
    }

    pub fn unseen(&self) -> &[Card] {
        &self.unseen
    }

    pub fn without_drawing(self) -> Self {
        Self { may_draw: false, ..self }
    }

    /// The moves that a card would have if it could be picked up by itself.
    pub fn places(&self, table: &Table, card: Card) -> Vec<Play> {
        let mut plays = Vec::new();
        if self.unseen.contains(&card) {
            return plays;
        }
        if table.foundations[card.suit() as usize] + 1 == card.rank() {
            plays.push(Play::Move(card, Target::Foundation));
        }
        for (index, column) in table.columns.iter().enumerate() {
            if column.top().map_or(card.rank() == Card::KING, |top| card.fits_on(top) && !self.unseen.contains(&top)) {
                plays.push(Play::Move(card, Target::Column(index)));
            }
        }
        plays
    }

    /// Every allowed move of a card.
    pub fn moves(&self, table: &Table) -> Vec<Play> {
        let lying = table.columns.iter().flat_map(|column| column.face_up()).chain(table.waste().last()).copied();
        let cards = lying.chain(Suit::ALL.into_iter().filter_map(|suit| table.foundation_top(suit)));
        cards.flat_map(|card| self.places(table, card)).filter(|&play| table.allows(play)).collect()
    }

    /// Each move of a card of the waste or the stock, after the fewest draws that bring it up.
    pub fn fetches(&self, table: &Table) -> Vec<Vec<Play>> {
        let (mut lines, mut met) = (Vec::new(), Vec::new());
        for (draws, later) in drawing(*table).enumerate().take(if self.may_draw { MOST_DRAWS } else { 1 }) {
            let Some(&card) = later.waste().last().filter(|card| !met.contains(*card)) else { continue };
            met.push(card);
            lines.extend(
                self.places(table, card).into_iter().map(|play| [vec![Play::Draw; draws], vec![play]].concat()),
            );
        }
        lines
    }

    /// For each card that covers face-down ones, all the ways with the fewest moves, up to `most`, that take it off.
    /// The plainest come first.
    pub fn ways(&self, table: &Table, most: usize) -> Vec<Vec<Play>> {
        let (mut ways, mut open) = (Vec::<Vec<Play>>::new(), vec![(*table, Vec::new())]);
        for moves in 1..=most {
            let freed: Vec<Option<Card>> = ways.iter().map(|way| last_card(way)).collect();
            for (now, line) in std::mem::take(&mut open) {
                let mut steps: Vec<Vec<Play>> = self.moves(&now).into_iter().map(|play| vec![play]).collect();
                if moves < most && !line.contains(&Play::Draw) {
                    steps.extend(self.fetches(&now).into_iter().filter(|fetch| fetch.len() > 1));
                }
                for step in steps {
                    let card = last_card(&step);
                    if card.is_some_and(|card| covered_by(&now, card) > 0) {
                        ways.extend((!freed.contains(&card)).then(|| [&line[..], &step].concat()));
                    } else if moves < most {
                        open.push((after(now, &step), [&line[..], &step].concat()));
                    }
                }
            }
        }
        let depth = |way: &[Play]| last_card(way).map_or(0, |card| covered_by(table, card));
        ways.sort_by_key(|way| (card_moves(way), way.len(), std::cmp::Reverse(depth(way))));
        ways
    }
}

/// The table, and then what each further draw makes of it.
fn drawing(table: Table) -> impl Iterator<Item = Table> {
    std::iter::successors(Some(table), |&(mut table)| table.play(Play::Draw).ok().map(|()| table))
}

/// The cards that drawing alone brings to the top of the waste.
pub fn reach(table: Table) -> Vec<Card> {
    drawing(table).take(MOST_DRAWS).filter_map(|table| table.waste().last().copied()).collect()
}

pub fn after(mut table: Table, line: &[Play]) -> Table {
    for &play in line {
        _ = table.play(play);
    }
    table
}

/// How many face-down cards lie right under a card.
pub fn covered_by(table: &Table, card: Card) -> usize {
    match table.source(card) {
        Some(Source::Column { column, depth }) if depth == table.columns[column].hidden() => depth,
        _ => 0,
    }
}

pub fn card_of(play: Play) -> Option<Card> {
    if let Play::Move(card, _) = play { Some(card) } else { None }
}

pub fn last_card(line: &[Play]) -> Option<Card> {
    card_of(*line.last()?)
}

pub fn card_moves(line: &[Play]) -> usize {
    line.iter().filter(|&&play| play != Play::Draw).count()
}

/// A line as far as its first move of a card.
pub fn opening(line: &[Play]) -> &[Play] {
    line.iter().position(|&play| play != Play::Draw).map_or(line, |first| &line[..=first])
}

pub fn turns_up(table: &Table, play: Play) -> bool {
    card_of(play).is_some_and(|card| covered_by(table, card) > 0)
}

pub fn is_from_waste(table: &Table, play: Play) -> bool {
    card_of(play).is_some_and(|card| table.waste().last() == Some(&card))
}

pub fn goes_home(play: Play) -> bool {
    matches!(play, Play::Move(_, Target::Foundation))
}
