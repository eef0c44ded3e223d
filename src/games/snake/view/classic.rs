//! Classic mode's 80×25 characters.

use crate::games::snake::rules::{CLASSIC_ORIGIN, Cell, Ground, Sight};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Rect, TopRow, Viewport};

/// The 23 lines that the field and its wall have, in the middle of the stage.
fn terminal(stage: Rect) -> Rect {
    Rect::around(stage.centre(), 80 * GLYPH_WIDTH, 23 * GLYPH_HEIGHT)
}

pub fn cell_area(cell: Cell, stage: Rect) -> Rect {
    let (column, row) = (i32::from(cell.x + CLASSIC_ORIGIN.x), i32::from(cell.y + CLASSIC_ORIGIN.y) - 1);
    terminal(stage).part(column * GLYPH_WIDTH, row * GLYPH_HEIGHT, GLYPH_WIDTH, GLYPH_HEIGHT)
}

pub fn top_row(sight: &Sight) -> TopRow {
    let (score, body) = (format!("{:>6}", sight.score), format!("{:>6}", sight.body.len()));
    let mut row = TopRow::new(text!("snake-classic-status", score, body), Colour::White);
    row.indent = 0;
    row
}

pub fn draw(sight: &Sight, screen: &mut Canvas) {
    let stage = Viewport::of(screen).stage();
    let cell_area = |cell| cell_area(cell, stage);
    screen.fill(stage, Colour::Yellow);
    screen.fill(terminal(stage).trim(GLYPH_WIDTH, GLYPH_HEIGHT, GLYPH_WIDTH, GLYPH_HEIGHT), Colour::Black);
    for food in sight.field.holding(Ground::Food) {
        screen.letter(cell_area(food).corner(), '$', Colour::Lime);
    }
    for &cell in sight.body.iter().skip(1) {
        screen.letter(cell_area(cell).corner(), '*', Colour::Blue);
    }
    // As on a terminal, the head replaces whatever it has run into.
    screen.fill(cell_area(sight.head()), Colour::Black);
    screen.letter(cell_area(sight.head()).corner(), '@', Colour::Violet);
}
