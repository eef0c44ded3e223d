//! The waste and the stock in their order, as far as they have been seen.

use super::cards;
use crate::games::klondike::advisor::coach::reach;
use crate::games::klondike::advisor::fair::Sight;
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Card, Table};
use crate::text::Phrase;
use crate::video::{Canvas, Colour, GLYPH_WIDTH, Point, Rect, text_width};

pub const HEIGHT: i32 = 48;
const MOST_TOKENS: i32 = 24;
const TOKEN_WIDTH: i32 = 19;
const TOKEN_HEIGHT: i32 = 28;
/// Between the waste and the stock.
const GAP: i32 = 8;

pub fn name(pile: Pile) -> Phrase {
    if pile == Pile::Stock { phrase!("klondike-stock-label") } else { phrase!("klondike-waste-label") }
}

/// The cards that drawing brings to the top stand higher than the others. Those never seen show their backs.
/// Gives where each seen card is.
pub fn draw(table: &Table, tray: Rect, four_colours: bool, back: Colour, screen: &mut Canvas) -> Vec<(Card, Rect)> {
    let (reached, knows_the_stock) = (reach(*table), Sight::of(table).knows_the_stock());
    let (mut tokens, mut x, mut captions) = (Vec::new(), tray.x + 4, Vec::<(i32, i32)>::new());
    // In a narrow tray the tokens share their edges, and the stock keeps to the right, which leaves room for the legend.
    let (is_narrow, count) = (tray.width < MOST_TOKENS * (TOKEN_WIDTH + 1), table.waste().len() + table.stock().len());
    let pitch = if is_narrow { ((tray.width - GAP) / count.max(1) as i32).min(TOKEN_WIDTH) } else { TOKEN_WIDTH + 1 };
    let token_width = (pitch + 1).min(TOKEN_WIDTH);
    screen.fill(tray, Colour::Pine);
    for (pile, cards) in [(Pile::Waste, table.waste()), (Pile::Stock, table.stock())] {
        if cards.is_empty() {
            continue;
        }
        let width = text_width(&name(pile)) + GLYPH_WIDTH;
        let mut start = x.min(tray.right() - width).max(captions.last().map_or(0, |&(_, end)| end));
        if is_narrow {
            let is_stock = pile == Pile::Stock;
            x = if is_stock { tray.right() - 2 - pitch * cards.len() as i32 } else { tray.x + 1 };
            start = if is_stock { tray.right() - width + 4 } else { start };
        }
        screen.text(Point::new(start, tray.y), &name(pile), Colour::Lime);
        captions.push((start, start + width));
        for &card in cards {
            let is_reached = reached.contains(&card);
            let area = Rect::new(x, tray.y + if is_reached { 16 } else { 19 }, token_width, TOKEN_HEIGHT);
            if pile == Pile::Waste || knows_the_stock {
                let token = cards::token(card, token_width, TOKEN_HEIGHT, four_colours);
                screen.blit(
                    &if is_reached { token } else { token.recoloured(Colour::White, Colour::Silver) },
                    area.corner(),
                );
                tokens.push((card, area));
            } else {
                let area = area.left_part(pitch - 1);
                screen.rounded(area, 4, Colour::Silver);
                screen.rounded(area.inset(2), 3, back);
            }
            x += pitch;
        }
        x += GAP;
    }
    if table.variant.draw > 1 && tokens.iter().any(|(card, _)| !reached.contains(card)) {
        draw_legend(tray, &captions, screen);
    }
    tokens
}

/// As far to the right as the captions, which take these stretches of the row, leave room for it.
fn draw_legend(tray: Rect, captions: &[(i32, i32)], screen: &mut Canvas) {
    let legend = phrase!("klondike-grey-is-skipped");
    let width = text_width(&legend) + GLYPH_WIDTH;
    let mut ends = [tray.right()].into_iter().chain(captions.iter().rev().map(|&(start, _)| start - GLYPH_WIDTH));
    if let Some(right) = ends.find(|&right| captions.iter().all(|&(start, end)| end <= right - width || start >= right))
    {
        screen.text(Point::new(right - width, tray.y), &legend, Colour::Silver);
    }
}
