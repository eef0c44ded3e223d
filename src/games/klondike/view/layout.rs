//! Where every pile and card lies, for drawing and for the mouse alike.

use super::cards::Pack;
use super::tray;
use crate::console::{Options, Scene};
use crate::games::klondike::KlondikeView;
use crate::games::klondike::manifest::LEFT_HANDED;
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Card, Column, Suit, Table};
use crate::games::klondike::spot::Spot;
use crate::video::{Point, Rect};

/// The measures of a table, in its own coordinates.
struct Plan {
    table: Rect,
    pack: Pack,
    /// Leaves the rank and suit of each of three drawn cards in view.
    fan: i32,
    lane: i32,
    left: i32,
    upper_row: i32,
    lower_row: i32,
}

/// Tapes hold points of this table, so it never changes.
const DESK: Plan = Plan {
    table: Rect::new(0, 16, 640, 368),
    pack: Pack::Wide,
    fan: 31,
    lane: 88,
    left: 22,
    upper_row: 21,
    lower_row: 113,
};
const UPRIGHT: Plan = Plan {
    table: Rect::new(0, 0, 320, 466),
    pack: Pack::Narrow,
    fan: 22,
    lane: 45,
    left: 4,
    upper_row: 5,
    lower_row: 96,
};

/// Places that answer to each other across and down, on the desk's table and on the upright one: the middles of the
/// outer lanes; the edges of the upper row, of a column's first cards and of the table.
const ACROSS: &[[i32; 2]] = &[[56, 25], [584, 295]];
const DOWN: &[[i32; 2]] = &[[21, 5], [105, 73], [113, 96], [197, 180], [384, 466]];

/// A finger that misses a column's face-up cards by no more than this means the nearest.
const MISS: i32 = 16;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Place {
    pub at: Point,
    pub is_face_up: bool,
}

/// From side `from` of the `pairs` to their other side, in proportion between two of them and beyond the last.
fn carried_over(value: i32, pairs: &[[i32; 2]], from: usize) -> i32 {
    let next = pairs.iter().position(|pair| value < pair[from]).unwrap_or(pairs.len() - 1).max(1);
    let (low, high, to) = (pairs[next - 1], pairs[next], 1 - from);
    low[to] + ((2 * (value - low[from]) + 1) * (high[to] - low[to])).div_euclid(2 * (high[from] - low[from]))
}

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The stock is on the right, and the foundations on the left.
    is_mirrored: bool,
    pub is_upright: bool,
    /// Where the table's coordinates start.
    pub origin: Point,
}

impl Layout {
    /// The desk's and the upright one, each in its table's own coordinates.
    pub fn both(preferences: &Options) -> [Self; 2] {
        let is_mirrored = LEFT_HANDED.is_on(preferences);
        [false, true].map(|is_upright| Self { is_mirrored, is_upright, origin: Point::default() })
    }

    /// With the table at the top of the stage, in the middle.
    pub fn on_screen(scene: Scene<KlondikeView>) -> Self {
        let own = Self::both(scene.preferences)[usize::from(scene.viewport.is_upright())];
        let (stage, table) = (scene.viewport.stage(), own.table());
        Self { origin: Point::new(stage.centre().x - table.centre().x, stage.y - table.y), ..own }
    }

    fn plan(self) -> &'static Plan {
        if self.is_upright { &UPRIGHT } else { &DESK }
    }

    pub fn pack(self) -> Pack {
        self.plan().pack
    }

    pub fn table(self) -> Rect {
        self.plan().table.offset(self.origin.x, self.origin.y)
    }

    /// A point of the screen as a tape holds it: on the desk's table.
    pub fn taped(self, point: Point) -> Point {
        let own @ Point { x, y } = point - self.origin;
        if self.is_upright { Point::new(carried_over(x, ACROSS, 1), carried_over(y, DOWN, 1)) } else { own }
    }

    /// Where a taped point is on the screen.
    pub fn shown(self, taped: Point) -> Point {
        let upright = Point::new(carried_over(taped.x, ACROSS, 0), carried_over(taped.y, DOWN, 0));
        self.origin + if self.is_upright { upright } else { taped }
    }

    /// The steps down a column, for a face-down and a face-up card: as wide as there is room for.
    fn steps(self, column: &Column) -> (i32, i32) {
        let Plan { table, pack, lower_row, .. } = *self.plan();
        let (room, index) = (table.bottom() - lower_row - pack.height() - 1, pack.index_height());
        let (hidden, covered) = (column.hidden() as i32, column.face_up().len() as i32 - 1);
        let length = |(down, up): (i32, i32)| hidden * down + covered * up;
        if self.is_upright {
            // All but the tallest columns stay clear of a drill's tray.
            let mut wide = (0..=10).map(|squeeze| (10 - squeeze * 2 / 3, index + 10 - squeeze));
            let tight = if length((4, index)) <= room { 4 } else { 2 };
            return wide.find(|&steps| length(steps) <= room - tray::HEIGHT).unwrap_or((tight, index));
        }
        let mut wide = (0..=6).map(|squeeze| (7 - squeeze * 2 / 3, index + 6 - squeeze));
        wide.find(|&steps| length(steps) <= room).unwrap_or((3, index))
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
        let Plan { pack, lane, left, upper_row, lower_row, .. } = *self.plan();
        let y = if matches!(pile, Pile::Column(_)) { lower_row } else { upper_row };
        pack.at(self.origin.offset(left + lane * self.lane(pile) as i32, y))
    }

    /// All the ground that belongs to a pile.
    pub fn catchment(self, pile: Pile) -> Rect {
        let base = self.base(pile);
        match pile {
            Pile::Column(_) => Rect { height: self.table().bottom() - base.y, ..base },
            Pile::Waste => base.span(base.offset(self.plan().fan * if self.is_mirrored { -2 } else { 2 }, 0)),
            Pile::Stock | Pile::Foundation(_) => base,
        }
    }

    /// How far across one of the `fanned` cards of the waste lies. They spread away from the stock.
    pub fn fan(self, place: i32, fanned: usize) -> i32 {
        (place - if self.is_mirrored { fanned as i32 - 1 } else { 0 }) * self.plan().fan
    }

    /// Every card with its place, each pile from its bottom.
    pub fn spread(self, table: &Table) -> Vec<(Card, Place)> {
        let mut spread = Vec::with_capacity(52);
        let mut lay = |card, pile, across, down, is_face_up| {
            spread.push((card, Place { at: self.base(pile).corner().offset(across, down), is_face_up }));
        };
        // The stock looks as thick as it is.
        for (height, &card) in (0..).zip(table.stock().iter().rev()) {
            lay(card, Pile::Stock, -(height / 8) * if self.is_upright { 1 } else { 2 }, -(height / 8), false);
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
            let ((hidden_step, open_step), mut down) = (self.steps(column), 0);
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
        let (across, down) = if self.is_upright { (1, 11) } else { (4, 4) };
        let pile =
            Pile::all().find(|&pile| self.catchment(pile).trim(-across, -down, -across, -down).contains(point))?;
        let (places, movable) = (self.places(table), pile.movable(table));
        let run = self.run_area(table, pile, movable.len());
        let is_near = self.is_upright && run.inset(-MISS).contains(point);
        let point = if is_near { run.trim(0, 0, 1, 1).nearest(point) } else { point };
        let is_hit = |card: &&Card| pile == Pile::Waste || self.pack().at(places[card.index()].at).contains(point);
        let card = movable.iter().rev().find(is_hit);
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
            .map(|card| self.pack().at(places[card.index()].at))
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
        for layout in Layout::both(&Options::default()) {
            let (spread, pack) = (layout.spread(&table), layout.pack());
            assert!(pack.at(spread[18].1.at).bottom() <= layout.table().bottom());
            assert!(spread[6..].windows(2).all(|pair| pair[1].1.at.y - pair[0].1.at.y >= pack.index_height()));
        }
    }

    #[test]
    fn a_taped_point_comes_back_to_its_place_and_is_on_the_same_pile_of_either_table() {
        let [desk, upright] = Layout::both(&Options::default());
        for point in (0..466).map(|y| Point::new(y * 320 / 466, y)) {
            assert!(upright.shown(upright.taped(point)).distance(point) <= 2, "{point:?}");
        }
        for pile in Pile::all() {
            assert!(desk.base(pile).contains(upright.taped(upright.base(pile).centre())));
            assert!(upright.base(pile).contains(upright.shown(desk.base(pile).centre())));
        }
    }
}
