//! Cards on their way. The rules have already moved them; this only says where to draw them meanwhile.

use super::layout::{Layout, Place};
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Card, Table};
use crate::video::{Point, eased};

pub const FLIGHT_FRAMES: u32 = 12;

#[derive(Clone, Copy)]
pub struct Flight {
    pub from: Place,
    pub start: u32,
}

impl Flight {
    pub fn position(self, goal: Point, elapsed: u32) -> Point {
        self.from.at.towards(goal, eased(elapsed, FLIGHT_FRAMES), 256)
    }
}

/// The latest flight of each card.
#[derive(Clone)]
pub struct Flights([Option<Flight>; 52]);

impl Flights {
    /// The columns fan out from where they were dealt, one after the other.
    pub fn dealing(table: &Table) -> Self {
        let (mut flights, places) = ([None; 52], Layout::default().places(table));
        for (index, column) in table.columns.iter().enumerate() {
            for card in column.cards() {
                let from = Place { at: Layout::default().base(Pile::Column(index)).corner(), ..places[card.index()] };
                flights[card.index()] = Some(Flight { from, start: 2 * index as u32 });
            }
        }
        Self(flights)
    }

    /// A card's flight, where this layout has the table.
    pub fn of(&self, card: Card, layout: Layout) -> Option<Flight> {
        self.0[card.index()]
            .map(|flight| Flight { from: Place { at: flight.from.at + layout.origin, ..flight.from }, ..flight })
    }

    /// Sends off every card that lies differently now, from wherever it is being drawn.
    pub fn launch(&mut self, layout: Layout, before: &Table, after: &Table, now: u32) {
        for (flight, (old, new)) in self.0.iter_mut().zip(layout.places(before).into_iter().zip(layout.places(after))) {
            if old != new {
                let at = flight.map_or(old.at, |flight| flight.position(old.at, now.saturating_sub(flight.start)));
                *flight = Some(Flight { from: Place { at, ..old }, start: now });
            }
        }
    }

    /// Lets go of cards that were held `offset` away from their places.
    pub fn release(&mut self, layout: Layout, table: &Table, cards: &[Card], offset: Point, now: u32) {
        let places = layout.places(table);
        for card in cards {
            let place = places[card.index()];
            self.0[card.index()] = Some(Flight { from: Place { at: place.at + offset, ..place }, start: now });
        }
    }
}
