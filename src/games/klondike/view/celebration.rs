//! After a win the cards leap off the foundations, kings first, and bounce away.

use super::cards;
use super::layout::{CARD_HEIGHT, Layout};
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Card, Suit};
use crate::video::{Canvas, Point};

/// Time for the last card to land at home first.
pub const FIRST_LEAP: u32 = 20;
const FRAMES_APART: u32 = 6;
/// Even the slowest card has left the screen by then.
const LEAP_FRAMES: u32 = 210;
pub const FRAMES: u32 = FIRST_LEAP + 52 * FRAMES_APART + LEAP_FRAMES;
/// Positions are kept in sixteenths of a pixel.
const FINE: i32 = 16;
const GRAVITY: i32 = 7;

pub fn draw(layout: Layout, since_win: u32, four_colours: bool, screen: &mut Canvas) {
    let leaps =
        (1..=Card::KING).rev().flat_map(|rank| Suit::ALL.into_iter().filter_map(move |suit| Card::new(rank, suit)));
    let leaps: Vec<(Card, Option<u32>)> =
        (0..).zip(leaps).map(|(turn, card)| (card, since_win.checked_sub(FIRST_LEAP + turn * FRAMES_APART))).collect();
    for suit in Suit::ALL {
        if let Some(&(top, _)) = leaps.iter().find(|(card, age)| card.suit() == suit && age.is_none()) {
            screen.blit(cards::face(top, four_colours), layout.base(Pile::Foundation(suit)).corner());
        }
    }
    for (card, age) in leaps {
        let Some(age) = age.filter(|&age| age < LEAP_FRAMES) else { continue };
        for trail in [4, 2, 0] {
            screen.blit(cards::face(card, four_colours), position(layout, card, age.saturating_sub(trail)));
        }
    }
}

fn position(layout: Layout, card: Card, age: u32) -> Point {
    let start = layout.base(Pile::Foundation(card.suit())).corner();
    // Scrambles the card's number, so that no two leap alike without drawing on the game's own chance.
    let quirk = (card.index() as i32 * 37 + 11) % 52;
    let is_stock_left = layout.lane(Pile::Stock) == 0;
    let across = (52 + quirk) * if (quirk % 5 == 0) == is_stock_left { 1 } else { -1 };
    let floor = (layout.table().bottom() - CARD_HEIGHT) * FINE;
    let (mut y, mut fall) = (start.y * FINE, -(quirk % 4) * 6);
    for _ in 0..age {
        fall += GRAVITY;
        y += fall;
        if y > floor {
            (y, fall) = (floor, -fall * (70 + quirk % 13) / 100);
        }
    }
    Point::new(start.x + across * age as i32 / FINE, y / FINE)
}
