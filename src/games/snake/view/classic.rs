//! Classic mode's 80×25 characters.

use crate::games::snake::rules::{CLASSIC_ORIGIN, Cell, Ground, Sight};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Point, Rect, SCREEN, STAGE, WIDTH};

pub fn cell_area(cell: Cell) -> Rect {
    let (column, row) = (i32::from(cell.x + CLASSIC_ORIGIN.x), i32::from(cell.y + CLASSIC_ORIGIN.y));
    Rect::new(column * GLYPH_WIDTH, row * GLYPH_HEIGHT, GLYPH_WIDTH, GLYPH_HEIGHT)
}

pub fn draw(sight: &Sight, screen: &mut Canvas) {
    screen.fill(SCREEN, Colour::Black);
    screen.text(Point::new(0, 0), &format!("SCORE:{:>6}  BODY:{:>6}", sight.score, sight.body.len()), Colour::White);
    screen.fill(STAGE, Colour::Yellow);
    let field =
        Rect::at(cell_area(Cell { x: 0, y: 0 }).corner(), WIDTH - 2 * GLYPH_WIDTH, STAGE.height - 2 * GLYPH_HEIGHT);
    screen.fill(field, Colour::Black);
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
