//! After a win the cards leap from home, kings first, bounce about the table, and settle in a wreath.

use super::layout::Layout;
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Card, Suit};
use crate::video::{Canvas, Point, Rect, eased};

/// Time for the last card to land at home first.
pub const FIRST_LEAP: u32 = 14;
const FRAMES_APART: u32 = 4;
const BOUNCE_FRAMES: u32 = 84;
const SETTLE_FRAMES: u32 = 28;
pub const FRAMES: u32 = FIRST_LEAP + 52 * FRAMES_APART + BOUNCE_FRAMES + SETTLE_FRAMES;
/// Positions are kept in sixteenths of a pixel.
const FINE: i32 = 16;
const GRAVITY: i32 = 9;
/// The wreath's upper half and then its lower one, each from the left, so that the ranks stay in view.
const WREATH: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

pub fn draw(layout: Layout, since_win: u32, four_colours: bool, screen: &mut Canvas) {
    let age = |card: Card| {
        let turn = u32::from(Card::KING - card.rank()) * 4 + card.suit() as u32;
        since_win.checked_sub(FIRST_LEAP + turn * FRAMES_APART)
    };
    let suit_of = |suit| (Card::ACE..=Card::KING).filter_map(move |rank| Card::new(rank, suit));
    let pack = || (0..).zip(WREATH.into_iter().flat_map(suit_of));
    let mut lay = |card, at| screen.blit(layout.pack().face(card, four_colours), at);
    for (place, card) in pack().filter(|&(_, card)| age(card) >= Some(BOUNCE_FRAMES)) {
        let settling = age(card).unwrap_or(0) - BOUNCE_FRAMES;
        let part = eased(settling.min(SETTLE_FRAMES), SETTLE_FRAMES);
        lay(card, bouncing(layout, card, BOUNCE_FRAMES).towards(in_wreath(layout, place), part, 256));
    }
    for suit in Suit::ALL {
        if let Some(top) = suit_of(suit).rfind(|&card| age(card).is_none()) {
            lay(top, layout.base(Pile::Foundation(suit)).corner());
        }
    }
    for (_, card) in pack() {
        let Some(age) = age(card).filter(|&age| age < BOUNCE_FRAMES) else { continue };
        for trail in [4, 2, 0] {
            lay(card, bouncing(layout, card, age.saturating_sub(trail)));
        }
    }
}

/// Where a card's corner can be while all of it is on the table.
fn room(layout: Layout) -> Rect {
    layout.table().trim(0, 0, layout.pack().width(), layout.pack().height())
}

/// Two arches that meet at their ends.
fn in_wreath(layout: Layout, place: i32) -> Point {
    if layout.is_upright {
        return in_tall_wreath(room(layout).inset(4), place);
    }
    let (room, along) = (room(layout).inset(6), place % 26);
    // From -25 at the left end to 25 at the right one.
    let from_middle = 2 * along - 25;
    let rise = 43 + (room.height / 2 - 43) * (625 - from_middle * from_middle) / 625;
    Point::new(room.x + room.width * along / 25, room.centre().y + if place < 26 { -rise } else { rise })
}

/// An arch for each suit, since a narrow table has room for no more ranks side by side.
fn in_tall_wreath(room: Rect, place: i32) -> Point {
    let (arch, along) = (place / 13, place % 13);
    let rise = if arch % 3 == 0 { 136 } else { 46 } + 54 * (36 - (along - 6) * (along - 6)) / 36;
    Point::new(room.x + room.width * along / 12, room.centre().y + if arch < 2 { -rise } else { rise })
}

fn bouncing(layout: Layout, card: Card, age: u32) -> Point {
    let (start, room) = (layout.base(Pile::Foundation(card.suit())).corner(), room(layout));
    // Scrambles the card's number, so that no two leap alike without drawing on the game's own chance.
    let quirk = (card.index() as i32 * 37 + 11) % 52;
    let is_stock_left = layout.lane(Pile::Stock) == 0;
    let mut across = (44 + quirk) * if (quirk % 5 == 0) == is_stock_left { 1 } else { -1 };
    let (mut x, mut y, mut fall) = (start.x * FINE, start.y * FINE, -(quirk % 4) * 6);
    for _ in 0..age {
        if !(room.x * FINE..room.right() * FINE).contains(&(x + across)) {
            across = -across;
        }
        fall += GRAVITY;
        (x, y) = (x + across, y + fall);
        if y > room.bottom() * FINE {
            (y, fall) = (room.bottom() * FINE, -fall * (70 + quirk % 13) / 100);
        }
    }
    Point::new(x / FINE, y / FINE)
}
