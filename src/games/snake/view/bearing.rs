//! Which way round a field lies on the screen.
//!
//! On the upright screen a field that is wider than tall is turned clockwise by a quarter. It is the position that is
//! turned and not its picture, so sprites, light and letters stay the right way up.

use std::borrow::Cow;

use crate::console::{Direction, Marks};
use crate::games::snake::rules::{Cell, Field, Perishable, Sight, Snake, Step};
use crate::games::snake::spots;
use crate::video::Viewport;

#[derive(Clone, Copy)]
pub struct Bearing {
    pub is_turned: bool,
    /// Of the field as the rules have it.
    rows: usize,
}

impl Bearing {
    pub fn new(columns: usize, rows: usize, viewport: Viewport) -> Self {
        Self { is_turned: viewport.is_upright() && columns > rows, rows }
    }

    pub fn of(field: &Field, viewport: Viewport) -> Self {
        Self::new(field.width, field.height, viewport)
    }

    /// Where a cell lies on the screen. It may be one of the wall's.
    pub fn cell(self, cell: Cell) -> Cell {
        if self.is_turned { Cell { x: self.rows as i8 - 1 - cell.y, y: cell.x } } else { cell }
    }

    /// Where a way of the field's points on the screen.
    pub fn way(self, way: Direction) -> Direction {
        match way {
            _ if !self.is_turned => way,
            Direction::Up => Direction::Right,
            Direction::Right => Direction::Down,
            Direction::Down => Direction::Left,
            Direction::Left => Direction::Up,
        }
    }

    /// The field's way that a key or a swipe means.
    pub fn meant(self, on_screen: Direction) -> Direction {
        if self.is_turned { self.way(on_screen).opposite() } else { on_screen }
    }

    /// A move as a tape spells it, with its way as on the screen.
    pub fn spelled(self, played: &str) -> String {
        let (way, seat) = played.split_at(played.find(' ').unwrap_or(played.len()));
        way.parse().map_or_else(|_| played.to_owned(), |way| format!("{}{seat}", self.way(way)))
    }

    pub fn step(self, step: Step) -> Step {
        Step { vacated: step.vacated.map(|cell| self.cell(cell)), ..step }
    }

    pub fn field(self, field: &Field) -> Cow<'_, Field> {
        if !self.is_turned {
            return Cow::Borrowed(field);
        }
        let mut turned = Field::new(field.height, field.width, field.wrap);
        for (index, &ground) in field.ground().iter().enumerate() {
            turned.set(self.cell(field.cell(index)), ground);
        }
        Cow::Owned(turned)
    }

    pub fn sight(self, sight: &Sight) -> Cow<'_, Sight> {
        let Cow::Owned(field) = self.field(&sight.field) else { return Cow::Borrowed(sight) };
        let perishable = |thing: &Perishable| Perishable { cell: self.cell(thing.cell), ..*thing };
        Cow::Owned(Sight {
            field,
            body: sight.body.iter().map(|&cell| self.cell(cell)).collect(),
            heading: self.way(sight.heading),
            special: sight.special.as_ref().map(perishable),
            droppings: sight.droppings.iter().map(perishable).collect(),
            ..*sight
        })
    }

    /// `spot` gives a spot's number on the screen, unless it is none of the field's.
    pub fn marks(self, marks: &Marks, spot: impl Fn(usize) -> Option<usize>) -> Marks {
        let spots = |spots: &[usize]| spots.iter().copied().filter_map(&spot).collect();
        let shown = |played: &Option<String>| played.as_deref().map(|played| self.spelled(played));
        Marks {
            lit: spots(&marks.lit),
            danger: spots(&marks.danger),
            played: shown(&marks.played),
            better: shown(&marks.better),
        }
    }
}

/// A game of one snake, with its marks, as it lies on the screen.
pub struct Shown<'a> {
    pub bearing: Bearing,
    pub sight: Cow<'a, Sight>,
    pub marks: Marks,
    /// The turn that is waiting for its step.
    pub queued: Option<Direction>,
}

impl<'a> Shown<'a> {
    pub fn of(game: &'a Snake, marks: &Marks, viewport: Viewport) -> Self {
        let field = &game.sight().field;
        let bearing = Bearing::of(field, viewport);
        let sight = bearing.sight(game.sight());
        let marks =
            bearing.marks(marks, |spot| Some(spots::spot(&sight.field, bearing.cell(spots::cell(field, spot)?))));
        Self { bearing, sight, marks, queued: game.has_queued_turn().then(|| bearing.way(game.next_heading())) }
    }
}
