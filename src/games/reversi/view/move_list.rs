//! The latest moves, under the name of the opening.

use crate::games::reversi::openings;
use crate::games::reversi::rules::{Reversi, Side, Square};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, Rect, widgets};

const COLUMNS: usize = 4;
const HEADING_HEIGHT: i32 = 21;

/// `opening` holds the moves that were made before the game's own. A pass has no number.
pub fn draw(game: &Reversi, opening: &[Square], area: Rect, screen: &mut Canvas) {
    let (line, rows) = (game.line(), ((area.height - HEADING_HEIGHT - 2) / GLYPH_HEIGHT) as usize);
    widgets::panel(screen, area);
    let heading = match openings::name(&line) {
        Some(name) => text!("reversi-named-opening", name),
        None if game.is_balanced => text!("reversi-balanced-opening"),
        None => text!("reversi-moves"),
    };
    screen.text(area.corner().offset(10, 4), &heading, Colour::Grey);
    let given = [Side::Black, Side::White].into_iter().cycle().zip(opening.iter().copied().map(Some));
    let own = line.windows(2).map(|pair| (pair[0].position.turn, pair[1].placed));
    let played = opening.len() + line.len() - 1;
    let first = played.div_ceil(rows).saturating_sub(COLUMNS) * rows;
    for (place, (side, placed)) in given.chain(own).skip(first).enumerate() {
        let (column, row, number) = ((place / rows) as i32, (place % rows) as i32, first + place + 1);
        let at = area.corner().offset(8 + column * 57, HEADING_HEIGHT + row * GLYPH_HEIGHT);
        screen.text(at, &format!("{number:>2}"), Colour::Steel);
        screen.disc(at.offset(24, 7), 8, Colour::Grey);
        screen.disc(at.offset(24, 7), 6, [Colour::Black, Colour::White][side as usize]);
        if let Some(square) = placed {
            let ink = if number == played { Colour::Yellow } else { Colour::Silver };
            screen.text(at.offset(31, 0), &square.to_string(), ink);
        }
    }
}
