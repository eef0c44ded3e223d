//! Classic mode's 80×25 characters. On the handheld screen its cells are too flat for the font, and have small signs.

use crate::games::snake::manifest::ART;
use crate::games::snake::rules::{Cell, Ground, Sight};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Rect, TopRow, Viewport};

/// The width of a turned cell, and the height of four, since no whole number of pixels fills the stage.
const TURNED_WIDTH: i32 = 14;
const TURNED_HEIGHT_OF_FOUR: i32 = 23;

/// What the wall encloses, in the middle of the stage.
fn floor(viewport: Viewport) -> Rect {
    let (width, height) =
        viewport.pick((78 * GLYPH_WIDTH, 21 * GLYPH_HEIGHT), (21 * TURNED_WIDTH, 78 * TURNED_HEIGHT_OF_FOUR / 4));
    Rect::around(viewport.stage().centre(), width, height)
}

pub fn cell_area(cell: Cell, viewport: Viewport) -> Rect {
    let (column, row) = (i32::from(cell.x), i32::from(cell.y));
    if !viewport.is_upright() {
        return floor(viewport).part(column * GLYPH_WIDTH, row * GLYPH_HEIGHT, GLYPH_WIDTH, GLYPH_HEIGHT);
    }
    let [top, bottom] = [row, row + 1].map(|row| (row * TURNED_HEIGHT_OF_FOUR).div_euclid(4));
    floor(viewport).part(column * TURNED_WIDTH, top, TURNED_WIDTH, bottom - top)
}

pub fn top_row(sight: &Sight) -> TopRow {
    let (score, body) = (format!("{:>6}", sight.score), format!("{:>6}", sight.body.len()));
    let mut row = TopRow::new(text!("snake-classic-status", score, body), Colour::White);
    row.indent = 0;
    row
}

pub fn draw(sight: &Sight, screen: &mut Canvas) {
    let viewport = Viewport::of(screen);
    let sign = |cell, letter, sprite, colour, screen: &mut Canvas| {
        let area = cell_area(cell, viewport);
        if viewport.is_upright() {
            screen.stamp(ART.sprite(sprite), ART.sprite(sprite).around(area.centre()).corner(), colour);
        } else {
            screen.letter(area.corner(), letter, colour);
        }
    };
    screen.fill(viewport.stage(), Colour::Yellow);
    screen.fill(floor(viewport), Colour::Black);
    for food in sight.field.holding(Ground::Food) {
        sign(food, '$', "classic food", Colour::Lime, screen);
    }
    for &cell in sight.body.iter().skip(1) {
        sign(cell, '*', "classic body", Colour::Blue, screen);
    }
    // As on a terminal, the head replaces whatever it has run into.
    screen.fill(cell_area(sight.head(), viewport), Colour::Black);
    sign(sight.head(), '@', "classic head", Colour::Violet, screen);
}
