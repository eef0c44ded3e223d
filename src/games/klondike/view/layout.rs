//! Where every pile and card lies, for drawing and for the mouse alike.

use crate::console::{Options, Scene};
use crate::games::klondike::KlondikeView;
use crate::games::klondike::manifest::LEFT_HANDED;
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Card, Column, Suit, Table};
use crate::games::klondike::spot::Spot;
use crate::video::{Point, Rect};

/// In its own coordinates, which tapes hold, so they never change.
pub const TABLE: Rect = Rect::new(0, 16, 640, 368);
pub const CARD_WIDTH: i32 = 68;
pub const CARD_HEIGHT: i32 = 84;
/// The strip at a card's top that shows its rank and suit. The tallest column leaves exactly this much of each.
pub const INDEX_HEIGHT: i32 = 14;
/// Leaves the rank and suit of each of three drawn cards in view.
pub const FAN: i32 = 31;
const LANE: i32 = 88;
const LEFT: i32 = 22;
const UPPER_ROW: i32 = 21;
const LOWER_ROW: i32 = 113;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Place {
    pub at: Point,
    pub is_face_up: bool,
}

impl Place {
    pub fn area(self) -> Rect {
        Rect::at(self.at, CARD_WIDTH, CARD_HEIGHT)
    }
}

/// The steps down a column, for a face-down and a face-up card: as wide as there is room for.
fn steps(column: &Column) -> (i32, i32) {
    let room = TABLE.bottom() - LOWER_ROW - CARD_HEIGHT - 1;
    let (hidden, covered) = (column.hidden() as i32, column.face_up().len() as i32 - 1);
    let wide = (0..=6).map(|squeeze| (7 - squeeze * 2 / 3, INDEX_HEIGHT + 6 - squeeze));
    wide.into_iter().find(|(down, up)| hidden * down + covered * up <= room).unwrap_or((3, INDEX_HEIGHT))
}

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The stock is on the right, and the foundations on the left.
    is_mirrored: bool,
    /// Where the table's coordinates start.
    pub origin: Point,
}

impl Layout {
    /// In the table's own coordinates.
    pub fn of(preferences: &Options) -> Self {
        Self { is_mirrored: LEFT_HANDED.is_on(preferences), origin: Point::default() }
    }

    /// With the table at the top of the stage, in the middle.
    pub fn on_screen(scene: Scene<KlondikeView>) -> Self {
        let stage = scene.viewport.stage();
        Self {
            origin: Point::new(stage.centre().x - TABLE.centre().x, stage.y - TABLE.y),
            ..Self::of(scene.preferences)
        }
    }

    pub fn table(self) -> Rect {
        TABLE.offset(self.origin.x, self.origin.y)
    }

    /// Which of the table's seven lanes a pile is in. The upper row leaves one empty, for the waste to spread into.
    pub fn lane(self, pile: Pile) -> usize {
        let [stock, waste, foundations] = if self.is_mirrored { [6, 5, 0] } else { [0, 1, 3] };
        match pile {
            Pile::Stock => stock,
            Pile::Waste => waste,
            Pile::Foundation(suit) => foundations + suit as usize,
            Pile::Column(column) => column,
        }
    }

    /// The pile of the upper row that has this lane.
    pub fn above(self, lane: usize) -> Pile {
        Pile::all().find(|&pile| !matches!(pile, Pile::Column(_)) && self.lane(pile) == lane).unwrap_or(Pile::Waste)
    }

    /// Where a pile's first card goes.
    pub fn base(self, pile: Pile) -> Rect {
        let y = if matches!(pile, Pile::Column(_)) { LOWER_ROW } else { UPPER_ROW };
        Rect::at(self.origin.offset(LEFT + LANE * self.lane(pile) as i32, y), CARD_WIDTH, CARD_HEIGHT)
    }

    /// All the ground that belongs to a pile.
    pub fn catchment(self, pile: Pile) -> Rect {
        let base = self.base(pile);
        match pile {
            Pile::Column(_) => Rect { height: TABLE.bottom() - LOWER_ROW, ..base },
            Pile::Waste => base.span(base.offset(if self.is_mirrored { -2 * FAN } else { 2 * FAN }, 0)),
            Pile::Stock | Pile::Foundation(_) => base,
        }
    }

    /// How far across one of the `fanned` cards of the waste lies. They spread away from the stock.
    pub fn fan(self, place: i32, fanned: usize) -> i32 {
        (place - if self.is_mirrored { fanned as i32 - 1 } else { 0 }) * FAN
    }

    /// Every card with its place, each pile from its bottom.
    pub fn spread(self, table: &Table) -> Vec<(Card, Place)> {
        let mut spread = Vec::with_capacity(52);
        let mut lay = |card, pile, across, down, is_face_up| {
            spread.push((card, Place { at: self.base(pile).corner().offset(across, down), is_face_up }));
        };
        // The stock looks as thick as it is.
        for (height, &card) in (0..).zip(table.stock().iter().rev()) {
            lay(card, Pile::Stock, -(height / 8) * 2, -(height / 8), false);
        }
        let unfanned = table.waste().len().saturating_sub(table.variant.draw.into());
        for (index, &card) in table.waste().iter().enumerate() {
            lay(
                card,
                Pile::Waste,
                self.fan(index.saturating_sub(unfanned) as i32, table.waste().len() - unfanned),
                0,
                true,
            );
        }
        for suit in Suit::ALL {
            let cards = (1..=table.foundations[suit as usize]).filter_map(|rank| Card::new(rank, suit));
            for card in cards {
                lay(card, Pile::Foundation(suit), 0, 0, true);
            }
        }
        for (index, column) in table.columns.iter().enumerate() {
            let ((hidden_step, open_step), mut down) = (steps(column), 0);
            for (depth, &card) in column.cards().iter().enumerate() {
                let is_face_up = depth >= column.hidden();
                lay(card, Pile::Column(index), 0, down, is_face_up);
                down += if is_face_up { open_step } else { hidden_step };
            }
        }
        spread
    }

    /// Indexed by card.
    pub fn places(self, table: &Table) -> [Place; 52] {
        let mut places = [Place::default(); 52];
        for (card, place) in self.spread(table) {
            places[card.index()] = place;
        }
        places
    }

    /// The pile at a point, and the card there if it can be picked up.
    pub fn hit(self, table: &Table, point: Point) -> Option<(Pile, Option<Card>)> {
        let pile = Pile::all().find(|&pile| self.catchment(pile).inset(-4).contains(point))?;
        let places = self.places(table);
        let movable = pile.movable(table);
        let card = movable.iter().rev().find(|card| pile == Pile::Waste || places[card.index()].area().contains(point));
        Some((pile, card.copied()))
    }

    /// What the top `run` cards of a pile cover, or its base if it has none.
    pub fn run_area(self, table: &Table, pile: Pile, run: usize) -> Rect {
        let places = self.places(table);
        let cards = if pile == Pile::Stock {
            table.stock().first().copied().into_iter().collect()
        } else {
            pile.movable(table)
        };
        cards
            .iter()
            .rev()
            .take(run)
            .map(|card| places[card.index()].area())
            .reduce(Rect::span)
            .unwrap_or(self.base(pile))
    }

    /// What a mark rings: a card that can be picked up, with those that lie on it, or the top of a pile.
    pub fn area(self, table: &Table, spot: Spot) -> Option<Rect> {
        Some(match spot {
            Spot::Pile(pile) => self.run_area(table, pile, 1),
            Spot::Card(card) => {
                let pile = Pile::holding(table, card)?;
                self.run_area(table, pile, pile.movable(table).into_iter().skip_while(|&lower| lower != card).count())
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::klondike::rules::{Scoring, Variant};

    #[test]
    fn the_tallest_column_fits_and_shows_every_rank() {
        let cards = &Card::deck()[..19];
        let columns = std::array::from_fn(|column| if column == 6 { (cards, 6) } else { (&[][..], 0) });
        let table = Table::arranged(Variant { draw: 1, scoring: Scoring::None }, columns, [0; 4], &[], &[]);
        let spread = Layout::default().spread(&table);
        assert!(spread[18].1.area().bottom() <= TABLE.bottom());
        assert!(spread[6..].windows(2).all(|pair| pair[1].1.at.y - pair[0].1.at.y >= INDEX_HEIGHT));
    }
}
