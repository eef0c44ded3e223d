//! The whole table above the coach's panel: shorter cards, and under them the waste and the stock in their order.

use super::layout::{CARD_HEIGHT, INDEX_HEIGHT, Layout};
use super::{PRINT, cards, marks};
use crate::console::{Appearance, Scene};
use crate::games::klondike::KlondikeView;
use crate::games::klondike::advisor::coach::reach;
use crate::games::klondike::advisor::fair::Sight;
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Card, Column, Suit, Table};
use crate::games::klondike::spot::Spot;
use crate::text::Phrase;
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Point, Rect, Viewport, text_width};

const SHELF_HEIGHT: i32 = 44;
const SHORT_CARD: i32 = 36;
const TRAY_HEIGHT: i32 = 35;
const COLUMN_ROOM: i32 = 187;
const TOKEN_WIDTH: i32 = 21;
const TOKEN_HEIGHT: i32 = 28;
const CAPTION_WIDTH: i32 = 6 * GLYPH_WIDTH + 4;

/// A card as it lies, or only its back.
struct Laid {
    card: Option<Card>,
    pile: Pile,
    area: Rect,
}

pub fn draw(scene: Scene<KlondikeView>, appearance: &Appearance, screen: &mut Canvas) {
    let (table, four_colours) = (&scene.game.table, appearance.four_colour_deck);
    let (layout, back) = (Layout::on_screen(scene), cards::back(scene.preferences));
    draw_felt(layout, scene.viewport.study(), screen);
    let laid = lay(layout, table);
    for &Laid { card, area, .. } in &laid {
        match card {
            Some(card) if area.height == CARD_HEIGHT => screen.blit(cards::face(card, four_colours), area.corner()),
            _ => screen.blit(&cards::short(card, area.height, four_colours, back), area.corner()),
        }
    }
    let tokens = draw_tray(table, four_colours, cards::back_colour(scene.preferences), screen);
    let area = |spot| match spot {
        Spot::Pile(pile) => {
            Some(laid.iter().rfind(|laid| laid.pile == pile).map_or(base(layout, pile), |top| top.area))
        }
        Spot::Card(card) if table.source(card).is_some() => {
            let place = laid.iter().position(|laid| laid.card == Some(card))?;
            laid[place..].iter().take_while(|on| on.pile == laid[place].pile).map(|on| on.area).reduce(Rect::span)
        }
        Spot::Card(card) => tokens.iter().find(|token| token.card == Some(card)).map(|token| token.area),
    };
    marks::draw(scene.marks, table, area, screen);
}

fn base(layout: Layout, pile: Pile) -> Rect {
    let (y, height) = if let Pile::Column(_) = pile { (SHELF_HEIGHT + 4, CARD_HEIGHT) } else { (4, SHORT_CARD) };
    Rect { y: layout.table().y + y, height, ..layout.base(pile) }
}

fn name(pile: Pile) -> Phrase {
    if pile == Pile::Stock { phrase!("klondike-stock-label") } else { phrase!("klondike-waste-label") }
}

fn draw_felt(layout: Layout, stage: Rect, screen: &mut Canvas) {
    screen.fill(stage, Colour::Moss);
    screen.fill(stage.top_part(SHELF_HEIGHT), Colour::Forest);
    screen.fill(stage.bottom_part(TRAY_HEIGHT), Colour::Pine);
    for pile in Pile::all() {
        let area = base(layout, pile);
        screen.rounded(area, 5, PRINT);
        screen.rounded(area.inset(2), 4, if let Pile::Column(_) = pile { Colour::Forest } else { Colour::Pine });
        match pile {
            Pile::Foundation(suit) => {
                let pip = cards::pip("medium", suit);
                screen.stamp(pip, pip.around(area.centre()).corner(), PRINT);
            }
            Pile::Stock | Pile::Waste => screen.text_centred(area.centre().offset(0, -8), &name(pile), PRINT),
            Pile::Column(column) => {
                screen.large_letter(area.centre().offset(-8, -16), 'K', 2, PRINT);
                screen.letter(area.corner().offset(-12, 0), char::from(b'1' + column as u8), Colour::Lime);
            }
        }
    }
}

/// Each pile from its bottom.
fn lay(layout: Layout, table: &Table) -> Vec<Laid> {
    let at = |card, pile, across| Laid { card, pile, area: base(layout, pile).offset(across, 0) };
    let fanned = &table.waste()[table.waste().len().saturating_sub(table.variant.draw.into())..];
    let stock = table.stock().first().map(|_| at(None, Pile::Stock, 0));
    let waste = (0..).zip(fanned).map(|(place, &card)| at(Some(card), Pile::Waste, layout.fan(place, fanned.len())));
    let home = Suit::ALL.map(|suit| table.foundation_top(suit).map(|top| at(Some(top), Pile::Foundation(suit), 0)));
    let columns =
        table.columns.iter().enumerate().flat_map(|(index, column)| lay_column(layout, Pile::Column(index), column));
    stock.into_iter().chain(waste).chain(home.into_iter().flatten()).chain(columns).collect()
}

/// A tall column first closes up, and then shortens its top card.
fn lay_column(layout: Layout, pile: Pile, column: &Column) -> impl Iterator<Item = Laid> {
    let (hidden, covered) = (column.hidden() as i32, column.face_up().len() as i32 - 1);
    let fits = |(down, up, top): &(i32, i32, i32)| hidden * down + covered * up + top <= COLUMN_ROOM;
    let whole = (0..=4).map(|squeeze| (7 - squeeze / 2, INDEX_HEIGHT + 5 - squeeze, CARD_HEIGHT));
    let short = (0..=3).map(|squeeze| (6 - squeeze, INDEX_HEIGHT + 3 - squeeze, SHORT_CARD));
    let (down, up, top) = whole.chain(short).find(fits).unwrap_or((2, INDEX_HEIGHT - 1, INDEX_HEIGHT + 4));
    (0..).zip(column.cards()).map(move |(depth, &card)| {
        let drop = depth.min(hidden) * down + (depth - hidden).max(0) * up;
        Laid {
            card: (depth >= hidden).then_some(card),
            pile,
            area: Rect { height: top, ..base(layout, pile).offset(0, drop) },
        }
    })
}

/// The cards that drawing brings to the top stand higher than the others. Those never seen show their backs.
fn draw_tray(table: &Table, four_colours: bool, back: Colour, screen: &mut Canvas) -> Vec<Laid> {
    let (reached, knows_the_stock) = (reach(*table), Sight::of(table).knows_the_stock());
    let (tray, mut tokens, mut x) = (Viewport::of(screen).study().bottom_part(TRAY_HEIGHT), Vec::new(), 4);
    for (pile, cards) in [(Pile::Waste, table.waste()), (Pile::Stock, table.stock())] {
        if cards.is_empty() {
            continue;
        }
        screen.text(Point::new(x + 6, tray.y + 10), &name(pile), Colour::Lime);
        x += CAPTION_WIDTH;
        for &card in cards {
            let is_reached = reached.contains(&card);
            let area = Rect::new(x, tray.y + if is_reached { 2 } else { 6 }, TOKEN_WIDTH, TOKEN_HEIGHT);
            let card = (pile == Pile::Waste || knows_the_stock).then_some(card);
            match card.map(|card| cards::token(card, TOKEN_WIDTH, TOKEN_HEIGHT, four_colours)) {
                Some(token) if is_reached => screen.blit(&token, area.corner()),
                Some(token) => screen.blit(&token.recoloured(Colour::White, Colour::Silver), area.corner()),
                None => {
                    screen.rounded(area, 4, Colour::Silver);
                    screen.rounded(area.inset(2), 3, back);
                }
            }
            tokens.push(Laid { card, pile, area });
            x += TOKEN_WIDTH + 1;
        }
    }
    let legend =
        [(phrase!("klondike-white-comes-up"), Colour::White), (phrase!("klondike-grey-is-skipped"), Colour::Grey)];
    let is_needed = tokens.iter().flat_map(|token| token.card).any(|card| !reached.contains(&card));
    if is_needed && table.variant.draw > 1 && x + text_width(&legend[1].0) + 2 * GLYPH_WIDTH <= tray.right() {
        for (row, (words, colour)) in (0..).zip(legend) {
            screen.text_right(Point::new(tray.right() - GLYPH_WIDTH, tray.y + 2 + row * GLYPH_HEIGHT), &words, colour);
        }
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::klondike::rules::{Scoring, Variant};

    #[test]
    fn every_column_ends_above_the_tray() {
        for (hidden, run) in (0..=6).flat_map(|hidden| (1..=13).map(move |run| (hidden, run))) {
            let (cards, variant) = (Card::deck(), Variant { draw: 1, scoring: Scoring::None });
            let table = Table::arranged(variant, [(&cards[..hidden + run], hidden); 7], [0; 4], &[], &[]);
            assert!(
                lay(Layout::default(), &table)
                    .iter()
                    .all(|laid| laid.area.bottom() <= Viewport::DESK.study().bottom() - TRAY_HEIGHT),
                "{hidden} under {run}"
            );
        }
    }
}
