//! Reads a table from the pixels of a screen. It learns the cards' looks from ordinary games.

use std::collections::HashMap;

use beepcade::internals::console::{Appearance, Layer, Options};
use beepcade::internals::video::{Canvas, Colour, Point};

use super::position::{Card, Position};
use crate::support::cartridge;

const UPPER_ROW: i32 = 21;
const LOWER_ROW: i32 = 113;
/// The top of a raised card of the tray. The others stand 3 lower.
const TRAY: i32 = 352;

type Look = Vec<Option<Colour>>;

fn lane(number: usize) -> i32 {
    22 + 88 * number as i32
}

/// Grey paper counts as white.
fn look(screen: &Canvas, x: i32, y: i32, width: i32, height: i32) -> Look {
    let points = (y..y + height).flat_map(|y| (x..x + width).map(move |x| Point::new(x, y)));
    points.map(|point| screen.colour_at(point).filter(|ink| ![Colour::White, Colour::Silver].contains(ink))).collect()
}

/// A card's rank and suit, with its upper edge.
fn index(screen: &Canvas, x: i32, y: i32) -> Look {
    look(screen, x + 4, y, 26, 14)
}

fn token(screen: &Canvas, x: i32, y: i32) -> Look {
    look(screen, x + 2, y + 2, 15, 24)
}

#[derive(Default)]
pub struct Reader {
    indexes: HashMap<Vec<u8>, Card>,
    tokens: HashMap<Vec<u8>, Card>,
}

fn key(look: Look) -> Vec<u8> {
    look.into_iter().map(|ink| ink.map_or(u8::MAX, |ink| ink as u8)).collect()
}

impl Reader {
    pub fn new() -> Self {
        let mut reader = Self::default();
        for seed in 0..60 {
            let mut game = cartridge("klondike").start(&Options::default(), seed).unwrap();
            game.gesture("drill", &mut None);
            (0..24).for_each(|_| game.play("draw", &mut None).unwrap());
            (0..240).for_each(|_| game.tick(&mut None));
            let (position, mut screen) = (Position::of(&game.state(), true), Canvas::screen());
            game.draw(Layer::Game(&Appearance::default()), &mut screen);
            for (column, (down, up)) in position.columns.iter().enumerate() {
                reader.indexes.insert(key(index(&screen, lane(column), LOWER_ROW + 7 * *down as i32)), up[0]);
            }
            for (place, &card) in (0..).zip(&position.waste) {
                reader.tokens.insert(key(token(&screen, 4 + 20 * place, TRAY)), card);
            }
        }
        assert_eq!((reader.indexes.len(), reader.tokens.len()), (52, 52));
        reader
    }

    /// With the cards of the tray that stand raised.
    pub fn read(&self, screen: &Canvas) -> (Position, Vec<Card>) {
        let card = |x, y| self.indexes.get(&key(index(screen, x, y))).copied();
        let columns = std::array::from_fn(|column| {
            let x = lane(column);
            let faces: Vec<(i32, Card)> = (LOWER_ROW..TRAY - 30).filter_map(|y| Some((y, card(x, y)?))).collect();
            let is_edge = |&y: &i32| look(screen, x + 8, y, 50, 1).iter().all(|&ink| ink == Some(Colour::Night));
            let down = faces.first().map_or(0, |&(first, _)| (LOWER_ROW..first).filter(is_edge).count());
            (down, faces.into_iter().map(|(_, card)| card).collect())
        });
        let home = std::array::from_fn(|suit| card(lane(3 + suit), UPPER_ROW).map_or(0, |card| card.0));
        let (mut position, mut raised) = (Position { columns, home, ..Position::default() }, Vec::new());
        let on_waste = (0..3).rev().find_map(|place| card(lane(1) + 31 * place, UPPER_ROW));
        for x in 0..620 {
            for y in [TRAY, TRAY + 3] {
                let Some(&card) = self.tokens.get(&key(token(screen, x, y))) else { continue };
                let is_in_waste = on_waste.is_some() && position.waste.last().copied() != on_waste;
                if is_in_waste { &mut position.waste } else { &mut position.stock }.push(card);
                raised.extend((y == TRAY).then_some(card));
            }
        }
        assert_eq!(position.waste.last().copied(), on_waste);
        (position, raised)
    }
}
