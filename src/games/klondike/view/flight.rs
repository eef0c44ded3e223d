//! Cards on their way. The rules have already moved them; this only says where to draw them meanwhile.

use super::layout::{Layout, Place};
use crate::console::Options;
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

/// The latest flight of each card on each of the two tables, so that the screen can change at any moment.
#[derive(Clone)]
pub struct Flights([[Option<Flight>; 52]; 2]);

impl Flights {
    /// The columns fan out from where they were dealt, one after the other.
    pub fn dealing(table: &Table) -> Self {
        Self(Layout::both(&Options::default()).map(|layout| {
            let (mut flights, places) = ([None; 52], layout.places(table));
            for (index, column) in table.columns.iter().enumerate() {
                for card in column.cards() {
                    let from = Place { at: layout.base(Pile::Column(index)).corner(), ..places[card.index()] };
                    flights[card.index()] = Some(Flight { from, start: 2 * index as u32 });
                }
            }
            flights
        }))
    }

    /// A card's flight, where this layout has the table.
    pub fn of(&self, card: Card, layout: Layout) -> Option<Flight> {
        self.0[usize::from(layout.is_upright)][card.index()]
            .map(|flight| Flight { from: Place { at: flight.from.at + layout.origin, ..flight.from }, ..flight })
    }

    /// Sends off every card that lies differently now, from wherever it is being drawn.
    pub fn launch(&mut self, layout: Layout, before: &Table, after: &Table, now: u32) {
        let flights = &mut self.0[usize::from(layout.is_upright)];
        for (flight, (old, new)) in flights.iter_mut().zip(layout.places(before).into_iter().zip(layout.places(after)))
        {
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
            self.0[usize::from(layout.is_upright)][card.index()] =
                Some(Flight { from: Place { at: place.at + offset, ..place }, start: now });
        }
    }
}
