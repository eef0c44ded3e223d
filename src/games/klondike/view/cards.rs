//! The pack, put together once from the pips and figures in the art file.

use std::sync::OnceLock;

use super::layout::{CARD_HEIGHT, CARD_WIDTH, INDEX_HEIGHT};
use crate::console::Options;
use crate::games::klondike::manifest::{ART, CARD_BACK};
use crate::games::klondike::rules::{Card, Suit};
use crate::video::{Canvas, Colour, Point, Rect};

/// The middle of the part below the index.
const FIELD_CENTRE: Point = Point::new(CARD_WIDTH / 2, 48);

/// For ranks 2 to 10, the heights of the pips in the two outer lanes and in the middle one, from the centre.
const PIPS: [(&[i32], &[i32]); 9] = [
    (&[], &[-23, 23]),
    (&[], &[-23, 0, 23]),
    (&[-23, 23], &[]),
    (&[-23, 23], &[0]),
    (&[-23, 0, 23], &[]),
    (&[-23, 0, 23], &[-12]),
    (&[-23, 0, 23], &[-12, 12]),
    (&[-23, -8, 8, 23], &[0]),
    (&[-23, -8, 8, 23], &[-15, 15]),
];

pub fn face(card: Card, four_colours: bool) -> &'static Canvas {
    static FACES: [[OnceLock<Canvas>; 52]; 2] = [const { [const { OnceLock::new() }; 52] }; 2];
    FACES[usize::from(four_colours)][card.index()].get_or_init(|| draw_face(card, ink(card.suit(), four_colours)))
}

/// For each value of the preference, what replaces the art's ground, pattern and trim.
const BACK_COLOURS: [[Colour; 3]; 4] = [
    [Colour::Indigo, Colour::Blue, Colour::Sky],
    [Colour::Maroon, Colour::Red, Colour::Pink],
    [Colour::Plum, Colour::Violet, Colour::Sand],
    [Colour::Night, Colour::Wood, Colour::Yellow],
];

fn chosen_back(preferences: &Options) -> usize {
    preferences.choice(CARD_BACK.name, CARD_BACK.values).unwrap_or(0)
}

pub fn back_colour(preferences: &Options) -> Colour {
    BACK_COLOURS[chosen_back(preferences)][0]
}

pub fn back(preferences: &Options) -> &'static Canvas {
    static BACKS: [OnceLock<Canvas>; 4] = [const { OnceLock::new() }; 4];
    let chosen = chosen_back(preferences);
    BACKS[chosen].get_or_init(|| {
        let mut card = blank(CARD_WIDTH, CARD_HEIGHT);
        let swaps = BACK_COLOURS[0].into_iter().zip(BACK_COLOURS[chosen]);
        card.blit_centred(
            &swaps.fold(ART.sprite("back").clone(), |art, (from, to)| art.recoloured(from, to)),
            card.bounds().centre(),
        );
        card
    })
}

/// With four colours, the red suits stay warm and the black ones cool, since columns alternate by that.
fn ink(suit: Suit, four_colours: bool) -> Colour {
    match suit {
        Suit::Clubs if four_colours => Colour::Indigo,
        Suit::Diamonds if four_colours => Colour::Orange,
        Suit::Clubs | Suit::Spades => Colour::Black,
        Suit::Diamonds | Suit::Hearts => Colour::Red,
    }
}

pub fn pip(size: &str, suit: Suit) -> &'static Canvas {
    ART.sprite(&format!("{size} {}", suit.name()))
}

fn blank(width: i32, height: i32) -> Canvas {
    let mut card = Canvas::clear(width, height);
    card.rounded(card.bounds(), 5, Colour::Night);
    card.rounded(card.bounds().inset(1), 4, Colour::Silver);
    card.rounded(Rect::new(1, 1, width - 3, height - 3), 4, Colour::White);
    card
}

/// A card with less of its height, for where a whole one does not fit.
pub fn short(card: Card, height: i32, four_colours: bool) -> Canvas {
    let mut short = blank(CARD_WIDTH, height);
    let ink = ink(card.suit(), four_colours);
    draw_index(card, ink, &mut short);
    let pip = pip("medium", card.suit()).recoloured(Colour::Black, ink);
    if height >= INDEX_HEIGHT + pip.bounds().height + 4 {
        short.blit_centred(&pip, Point::new(CARD_WIDTH / 2, (INDEX_HEIGHT + height) / 2 - 1));
    }
    short
}

/// Only a rank over a suit.
pub fn token(card: Card, width: i32, height: i32, four_colours: bool) -> Canvas {
    let (mut token, ink) = (blank(width, height), ink(card.suit(), four_colours));
    draw_rank(card, ink, Point::new(width / 2 - if card.rank() == 10 { 8 } else { 4 }, 0), &mut token);
    token.blit_centred(&pip("small", card.suit()).recoloured(Colour::Black, ink), Point::new(width / 2, height - 8));
    token
}

/// Gives where the rank ends.
fn draw_rank(card: Card, ink: Colour, mut at: Point, face: &mut Canvas) -> Point {
    let index = if card.rank() == 10 { "10".to_owned() } else { card.to_string()[..1].to_owned() };
    for letter in index.chars() {
        // Orange is too faint for thin strokes.
        face.letter(at, letter, if ink == Colour::Orange { ink.darker() } else { ink });
        at.x += if letter == '1' { 7 } else { 8 };
    }
    at
}

fn draw_index(card: Card, ink: Colour, face: &mut Canvas) {
    let pip = pip("small", card.suit()).recoloured(Colour::Black, ink);
    let after_rank = draw_rank(card, ink, Point::new(4, 1), face);
    face.blit(&pip, after_rank.offset(1, 2));
    face.blit(&pip, Point::new(CARD_WIDTH - 15, 3));
}

fn draw_face(card: Card, ink: Colour) -> Canvas {
    let mut face = blank(CARD_WIDTH, CARD_HEIGHT);
    let pip = |size| pip(size, card.suit()).recoloured(Colour::Black, ink);
    draw_index(card, ink, &mut face);
    match card.rank() {
        Card::ACE => face.blit_centred(&pip("large"), FIELD_CENTRE.offset(0, -2)),
        rank @ 2..=10 => {
            let (outer, middle) = PIPS[usize::from(rank - 2)];
            let (upright, inverted) = (pip("medium"), pip("medium").upside_down());
            for (across, heights) in [(-16, outer), (0, middle), (16, outer)] {
                for &down in heights {
                    face.blit_centred(if down > 0 { &inverted } else { &upright }, FIELD_CENTRE.offset(across, down));
                }
            }
        }
        rank => {
            // The figures are drawn in red robes.
            let robe = if ink == Colour::Black { Colour::Indigo } else { ink };
            let figure = ART.sprite(["jack", "queen", "king"][usize::from(rank - 11)]).recoloured(Colour::Red, robe);
            let frame = figure.around(FIELD_CENTRE);
            face.fill(frame, if card.suit().is_red() { Colour::White } else { Colour::Silver });
            face.dither(frame, if card.suit().is_red() { Colour::Sand } else { Colour::Sky });
            face.blit(&figure, frame.corner());
            face.outline(frame.inset(-1), ink);
        }
    }
    face
}
