//! The tiles, drawn once for each size that is used.

use std::sync::OnceLock;

use crate::games::mines::manifest::ART;
use crate::games::mines::rules::Tile;
use crate::video::{Canvas, Colour, Point, Rect};

/// From the largest to the smallest, which lets the largest board fit above the coach on the upright screen.
pub const SIZES: [i32; 11] = [48, 32, 24, 20, 16, 12, 10, 8, 6, 4, 3];

const NUMBER_COLOURS: [Colour; 8] = [
    Colour::Indigo,
    Colour::Forest,
    Colour::Red,
    Colour::Plum,
    Colour::Maroon,
    Colour::Teal,
    Colour::Black,
    Colour::Slate,
];

pub struct Tiles {
    pub covered: Canvas,
    pub start: Canvas,
    pub flagged: Canvas,
    /// A mine of a board that is won.
    pub defused: Canvas,
    pub wrong_flag: Canvas,
    pub mine: Canvas,
    pub exploded: Canvas,
    /// The blank one is also a covered tile that is pressed down.
    pub numbers: [Canvas; 9],
}

impl Tiles {
    pub fn of(size: i32) -> &'static Self {
        static DRAWN: [OnceLock<Tiles>; SIZES.len()] = [const { OnceLock::new() }; SIZES.len()];
        DRAWN[SIZES.iter().position(|&known| known == size).unwrap_or(0)].get_or_init(|| Self::draw(size))
    }

    pub fn face(&self, tile: Tile) -> &Canvas {
        match tile {
            Tile::Covered => &self.covered,
            Tile::Flagged => &self.flagged,
            Tile::Number(number) => &self.numbers[usize::from(number)],
            Tile::Exploded => &self.exploded,
        }
    }

    fn draw(size: i32) -> Self {
        let scale = match size {
            24.. => "large",
            16.. => "medium",
            _ => "small",
        };
        let showing = |mut tile: Canvas, name: &str| {
            let sprite = ART.sprite(&format!("{scale} {name}")).enlarged((size / 24).max(1));
            tile.blit_centred(&sprite, tile.bounds().centre());
            tile
        };
        Self {
            covered: raised(size, Colour::Steel),
            start: showing(raised(size, Colour::Steel), "star"),
            // On a one-colour screen, red is as bright as a covered tile.
            flagged: showing(raised(size, Colour::Navy), "flag"),
            defused: showing(raised(size, Colour::Forest), "flag"),
            wrong_flag: crossed(showing(flat(size, Colour::Sand), "flag")),
            mine: showing(flat(size, Colour::Silver), "mine"),
            exploded: showing(showing(flat(size, Colour::Red), "blast"), "mine"),
            numbers: std::array::from_fn(|number| numbered(size, number)),
        }
    }
}

fn raised(size: i32, face: Colour) -> Canvas {
    let mut tile = Canvas::filled(size, size, face);
    tile.bevel(tile.bounds(), Colour::Grey, Colour::Navy);
    if size >= 16 {
        tile.bevel(tile.bounds().inset(1), Colour::Grey, Colour::Slate);
        tile.plot(Point::new(1, 1), Colour::White);
    }
    if size >= 24 {
        tile.bevel(tile.bounds(), Colour::Silver, Colour::Navy);
        tile.bevel(tile.bounds().inset(2), Colour::Grey, Colour::Slate);
    }
    tile
}

fn flat(size: i32, colour: Colour) -> Canvas {
    let mut tile = Canvas::filled(size, size, Colour::Grey);
    tile.fill(Rect::new(1, 1, size, size), colour);
    tile
}

fn crossed(mut tile: Canvas) -> Canvas {
    let far = tile.bounds().width - 2;
    for across in 0..=far / 12 {
        tile.line(Point::new(1 + across, 1), Point::new(far + across, far), Colour::Black);
        tile.line(Point::new(1 + across, far), Point::new(far + across, 1), Colour::Black);
    }
    tile
}

fn numbered(size: i32, number: usize) -> Canvas {
    let mut tile = flat(size, Colour::Silver);
    let Some(&colour) = number.checked_sub(1).and_then(|index| NUMBER_COLOURS.get(index)) else { return tile };
    let centre = tile.bounds().centre();
    // No digit fits, so the board is only a map, to be zoomed into.
    if size < 6 {
        return flat(size, colour);
    }
    if size < 12 {
        tile.tiny_text(centre, &number.to_string(), colour);
        return tile;
    }
    let scale = match size {
        48.. => 3,
        24.. => 2,
        _ => 1,
    };
    let (digit, corner) = (char::from(b'0' + number as u8), centre.offset(-4 * scale + 1, -7 * scale));
    // Twice, a pixel apart, to make it bold.
    for across in [0, i32::from(size >= 16)] {
        tile.large_letter(corner.offset(across, 0), digit, scale, colour);
    }
    tile
}
