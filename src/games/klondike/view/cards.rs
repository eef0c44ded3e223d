//! The pack, put together once from the pips and figures in the art file.

use std::sync::OnceLock;

use crate::console::Options;
use crate::games::klondike::manifest::{ART, CARD_BACK};
use crate::games::klondike::rules::{Card, Suit};
use crate::video::{Canvas, Colour, GLYPH_WIDTH, Point, Rect};

/// A size of card.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Pack {
    /// For the desk.
    #[default]
    Wide,
    /// For the handheld screen, with an index of twice the size.
    Narrow,
    /// For a study there: the narrow picture under the desk's index.
    Compact,
}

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

/// What a narrow card shows of a figure: the head and the shoulders.
const PORTRAIT: Rect = Rect::new(6, 0, 36, 39);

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

/// Only a rank over a suit.
pub fn token(card: Card, width: i32, height: i32, four_colours: bool) -> Canvas {
    let (mut token, ink) = (blank(width, height), ink(card.suit(), four_colours));
    if card.rank() == 10 && width < 2 * GLYPH_WIDTH + 2 {
        // A plain stroke stands for the 1.
        token.fill(Rect::new(width / 2 - 5, 2, 2, 10), rank_ink(ink));
        token.letter(Point::new(width / 2 - 2, 0), '0', rank_ink(ink));
    } else {
        draw_rank(card, ink, Point::new(width / 2 - if card.rank() == 10 { 8 } else { 4 }, 0), &mut token);
    }
    token.blit_centred(&pip("small", card.suit()).recoloured(Colour::Black, ink), Point::new(width / 2, height - 8));
    token
}

/// Orange is too faint for thin strokes.
fn rank_ink(ink: Colour) -> Colour {
    if ink == Colour::Orange { ink.darker() } else { ink }
}

/// Gives where the rank ends.
fn draw_rank(card: Card, ink: Colour, mut at: Point, face: &mut Canvas) -> Point {
    let index = if card.rank() == 10 { "10".to_owned() } else { card.to_string()[..1].to_owned() };
    for letter in index.chars() {
        face.letter(at, letter, rank_ink(ink));
        at.x += if letter == '1' { 7 } else { 8 };
    }
    at
}

fn draw_large_rank(card: Card, ink: Colour, face: &mut Canvas) {
    if card.rank() == 10 {
        face.fill(Rect::new(3, 3, 3, 20), rank_ink(ink));
        face.large_letter(Point::new(8, -1), '0', 2, rank_ink(ink));
    } else if let Some(letter) = card.to_string().chars().next() {
        face.large_letter(Point::new(4, -1), letter, 2, rank_ink(ink));
    }
}

impl Pack {
    pub const fn width(self) -> i32 {
        [68, 43, 43][self as usize]
    }

    pub const fn height(self) -> i32 {
        [84, 68, 59][self as usize]
    }

    /// The strip at a card's top that shows its rank and suit. The tallest column leaves exactly this much of each.
    pub const fn index_height(self) -> i32 {
        [14, 24, 14][self as usize]
    }

    pub const fn at(self, corner: Point) -> Rect {
        Rect::at(corner, self.width(), self.height())
    }

    pub fn face(self, card: Card, four_colours: bool) -> &'static Canvas {
        static FACES: [[OnceLock<Canvas>; 52]; 6] = [const { [const { OnceLock::new() }; 52] }; 6];
        FACES[2 * self as usize + usize::from(four_colours)][card.index()]
            .get_or_init(|| self.draw_face(card, ink(card.suit(), four_colours)))
    }

    pub fn back(self, preferences: &Options) -> &'static Canvas {
        static BACKS: [[OnceLock<Canvas>; 4]; 3] = [const { [const { OnceLock::new() }; 4] }; 3];
        let chosen = chosen_back(preferences);
        BACKS[self as usize][chosen].get_or_init(|| {
            let mut card = blank(self.width(), self.height());
            let art = ART.sprite(["back", "narrow back", "compact back"][self as usize]);
            let swaps = BACK_COLOURS[0].into_iter().zip(BACK_COLOURS[chosen]);
            card.blit_centred(
                &swaps.fold(art.clone(), |art, (from, to)| art.recoloured(from, to)),
                card.bounds().centre(),
            );
            card
        })
    }

    /// A card with less of its height, for where a whole one does not fit.
    pub fn short(self, card: Card, height: i32, four_colours: bool) -> Canvas {
        let (mut short, ink) = (blank(self.width(), height), ink(card.suit(), four_colours));
        self.draw_index(card, ink, &mut short);
        let pip = pip("medium", card.suit()).recoloured(Colour::Black, ink);
        if height >= self.index_height() + pip.bounds().height + 4 {
            short.blit_centred(&pip, Point::new(self.width() / 2, (self.index_height() + height) / 2 - 1));
        }
        short
    }

    /// A narrow card of which the waste's fan shows only the left half, with its suit under its rank.
    pub fn fanned(card: Card, four_colours: bool) -> Canvas {
        let (mut face, ink) = (blank(Self::Narrow.width(), Self::Narrow.height()), ink(card.suit(), four_colours));
        draw_large_rank(card, ink, &mut face);
        face.blit(&pip("medium", card.suit()).recoloured(Colour::Black, ink), Point::new(5, 29));
        face
    }

    fn draw_index(self, card: Card, ink: Colour, face: &mut Canvas) {
        let pip = |size| pip(size, card.suit()).recoloured(Colour::Black, ink);
        if self == Self::Narrow {
            draw_large_rank(card, ink, face);
            return face.blit(&pip("medium"), Point::new(self.width() - 18, 6));
        }
        let after_rank = draw_rank(card, ink, Point::new(4, 1), face);
        if self == Self::Wide {
            face.blit(&pip("small"), after_rank.offset(1, 2));
        }
        face.blit(&pip("small"), Point::new(self.width() - 15, 3));
    }

    fn draw_face(self, card: Card, ink: Colour) -> Canvas {
        let (mut face, is_wide) = (blank(self.width(), self.height()), self == Self::Wide);
        let pip = |size| pip(size, card.suit()).recoloured(Colour::Black, ink);
        // The middle of the part below the index.
        let centre = Point::new(self.width() / 2, if is_wide { 48 } else { self.height() - 24 });
        match card.rank() {
            Card::ACE => face.blit_centred(&pip("large"), centre.offset(0, if is_wide { -2 } else { 0 })),
            rank @ 2..=10 => {
                let (outer, middle) = PIPS[usize::from(rank - 2)];
                let upright = pip(if is_wide { "medium" } else { "small" });
                let (inverted, lane, reach) =
                    (upright.upside_down(), if is_wide { 16 } else { 11 }, if is_wide { 23 } else { 15 });
                for (across, heights) in [(-lane, outer), (0, middle), (lane, outer)] {
                    for &down in heights {
                        let at = centre.offset(across, down * reach / 23 + i32::from(!is_wide));
                        face.blit_centred(if down > 0 { &inverted } else { &upright }, at);
                    }
                }
            }
            rank => {
                // The figures are drawn in red robes.
                let robe = if ink == Colour::Black { Colour::Indigo } else { ink };
                let figure =
                    ART.sprite(["jack", "queen", "king"][usize::from(rank - 11)]).recoloured(Colour::Red, robe);
                let shown = if is_wide { figure.bounds() } else { PORTRAIT };
                let frame = Rect::around(centre, shown.width, shown.height);
                face.fill(frame, if card.suit().is_red() { Colour::White } else { Colour::Silver });
                face.dither(frame, if card.suit().is_red() { Colour::Sand } else { Colour::Sky });
                face.blit_part(&figure, frame.corner() - shown.corner(), shown);
                face.outline(frame.inset(-1), ink);
            }
        }
        self.draw_index(card, ink, &mut face);
        face
    }
}
