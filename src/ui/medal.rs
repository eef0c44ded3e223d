//! How the three medals look. Their stars tell them apart where their colours do not.

use super::ART;
use crate::tape::Medal;
use crate::video::{Canvas, Colour, Point};

/// The face and its shade.
pub fn metal(medal: Medal) -> [Colour; 2] {
    [[Colour::Orange, Colour::Wood], [Colour::Silver, Colour::Grey], [Colour::Yellow, Colour::Ochre]][medal as usize]
}

/// One for bronze, and three for gold.
pub fn draw_stars(medal: Medal, centre: Point, ink: Colour, screen: &mut Canvas) {
    screen.text_centred(centre, &"★".repeat(medal as usize + 1), ink);
}

pub fn sprite(medal: Medal) -> Canvas {
    let ([face, shade], gold) = (metal(medal), ART.sprite("medal"));
    let mut sprite =
        gold.recoloured(Colour::Wood, shade.darker()).recoloured(Colour::Ochre, shade).recoloured(Colour::Yellow, face);
    let places: &[(i32, i32)] = [&[(0, 0)][..], &[(-4, 0), (4, 0)], &[(0, -5), (-5, 3), (5, 3)]][medal as usize];
    for &(across, down) in places {
        sprite.text_centred(Point::new(20 + across, 35 + down), "★", shade.darker());
    }
    sprite
}
