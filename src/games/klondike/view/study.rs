//! The whole table above the coach's panel. To keep every card whole, the upper row's piles stand beside the columns.

use super::layout::{CARD_HEIGHT, CARD_WIDTH, INDEX_HEIGHT, Layout};
use super::{PRINT, cards, marks, tray};
use crate::console::{Appearance, Scene};
use crate::games::klondike::KlondikeView;
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Card, Column, Suit, Table};
use crate::games::klondike::spot::Spot;
use crate::video::{Canvas, Colour, Rect};

const LANE: i32 = CARD_WIDTH + 2;
/// The stock and the waste, and under them the foundations in two rows.
const SIDE_WIDTH: i32 = 2 * LANE + 4;
const SIDE_ROW: i32 = CARD_HEIGHT + 5;
/// Leaves room for the columns' numbers.
const COLUMN_TOP: i32 = 16;
const COLUMN_ROOM: i32 = 208;

/// A card as it lies, or only its back.
struct Laid {
    card: Option<Card>,
    pile: Pile,
    area: Rect,
}

pub fn draw(scene: Scene<KlondikeView>, appearance: &Appearance, screen: &mut Canvas) {
    let (table, four_colours, stage) = (&scene.game.table, appearance.four_colour_deck, scene.viewport.study());
    let (layout, back) = (Layout::on_screen(scene), cards::back(scene.preferences));
    let (side, columns) = parts(layout, stage);
    screen.fill(stage, Colour::Moss);
    screen.fill(side, Colour::Forest);
    draw_bases(layout, screen);
    let laid = lay(layout, table);
    for &Laid { card, area, .. } in &laid {
        match card {
            None => screen.blit_part(back, area.corner(), Rect::new(0, 0, CARD_WIDTH, area.height)),
            Some(card) if area.height == CARD_HEIGHT => screen.blit(cards::face(card, four_colours), area.corner()),
            Some(card) => screen.blit(&cards::short(card, area.height, four_colours), area.corner()),
        }
    }
    let tokens = tray::draw(
        table,
        columns.bottom_part(tray::HEIGHT),
        four_colours,
        cards::back_colour(scene.preferences),
        screen,
    );
    let area = |spot| match spot {
        Spot::Pile(pile) => {
            Some(laid.iter().rfind(|laid| laid.pile == pile).map_or(base(layout, pile), |top| top.area))
        }
        Spot::Card(card) if table.source(card).is_some() => {
            let place = laid.iter().position(|laid| laid.card == Some(card))?;
            laid[place..].iter().take_while(|on| on.pile == laid[place].pile).map(|on| on.area).reduce(Rect::span)
        }
        Spot::Card(card) => tokens.iter().find(|token| token.0 == card).map(|token| token.1),
    };
    marks::draw(scene.marks, table, area, screen);
}

fn is_mirrored(layout: Layout) -> bool {
    layout.lane(Pile::Stock) > 0
}

/// The ground of the piles at the side, and that of the columns.
fn parts(layout: Layout, stage: Rect) -> (Rect, Rect) {
    let table = Rect { height: stage.height, ..layout.table() };
    match is_mirrored(layout) {
        true => (table.right_part(SIDE_WIDTH), table.trim(0, 0, SIDE_WIDTH, 0)),
        false => (Rect { width: SIDE_WIDTH, ..table }, table.trim(SIDE_WIDTH, 0, 0, 0)),
    }
}

pub fn base(layout: Layout, pile: Pile) -> Rect {
    let (side, columns) = parts(layout, layout.table());
    let at_side = |across: i32, row: i32| side.corner().offset(3 + LANE * across, 5 + SIDE_ROW * row);
    let corner = match pile {
        Pile::Stock => at_side(is_mirrored(layout).into(), 0),
        Pile::Waste => at_side((!is_mirrored(layout)).into(), 0),
        Pile::Foundation(suit) => at_side(suit as i32 % 2, 1 + suit as i32 / 2),
        Pile::Column(column) => columns.corner().offset(4 + LANE * column as i32, COLUMN_TOP),
    };
    Rect::at(corner, CARD_WIDTH, CARD_HEIGHT)
}

fn draw_bases(layout: Layout, screen: &mut Canvas) {
    for pile in Pile::all() {
        let area = base(layout, pile);
        screen.rounded(area, 5, PRINT);
        screen.rounded(area.inset(2), 4, if let Pile::Column(_) = pile { Colour::Forest } else { Colour::Pine });
        match pile {
            Pile::Foundation(suit) => {
                let pip = cards::pip("large", suit);
                screen.stamp(pip, pip.around(area.centre()).corner(), PRINT);
                screen.text_centred(area.centre().offset(0, 29), &phrase!("klondike-home-label"), PRINT);
            }
            Pile::Stock | Pile::Waste => screen.text_centred(area.centre(), &tray::name(pile), PRINT),
            Pile::Column(column) => {
                screen.large_letter(area.centre().offset(-8, -16), 'K', 2, PRINT);
                let above = area.corner().offset(CARD_WIDTH / 2 - 4, -COLUMN_TOP);
                screen.letter(above, char::from(b'1' + column as u8), Colour::Lime);
            }
        }
    }
}

/// Each pile from its bottom. The rest of the waste is in the tray.
fn lay(layout: Layout, table: &Table) -> Vec<Laid> {
    let at = |card, pile| Laid { card, pile, area: base(layout, pile) };
    let stock = table.stock().first().map(|_| at(None, Pile::Stock));
    let waste = table.waste().last().map(|&card| at(Some(card), Pile::Waste));
    let home = Suit::ALL.map(|suit| table.foundation_top(suit).map(|top| at(Some(top), Pile::Foundation(suit))));
    let columns =
        table.columns.iter().enumerate().flat_map(|(index, column)| lay_column(layout, Pile::Column(index), column));
    stock.into_iter().chain(waste).chain(home.into_iter().flatten()).chain(columns).collect()
}

/// A tall column closes up. Only if that is not enough do its cards get shorter.
fn lay_column(layout: Layout, pile: Pile, column: &Column) -> impl Iterator<Item = Laid> {
    let (hidden, covered) = (column.hidden() as i32, column.face_up().len() as i32 - 1);
    let room = move |(down, up): (i32, i32)| COLUMN_ROOM - hidden * down - covered * up;
    let mut steps = (0..=5).map(|squeeze| (7 - squeeze, INDEX_HEIGHT + 5 - squeeze));
    let (down, up) = steps.find(|&steps| room(steps) >= CARD_HEIGHT).unwrap_or((2, INDEX_HEIGHT - 1));
    let height = room((down, up)).min(CARD_HEIGHT);
    (0..).zip(column.cards()).map(move |(depth, &card)| {
        let drop = depth.min(hidden) * down + (depth - hidden).max(0) * up;
        Laid {
            card: (depth >= hidden).then_some(card),
            pile,
            area: Rect { height, ..base(layout, pile).offset(0, drop) },
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::klondike::rules::{Scoring, Variant};
    use crate::video::Viewport;

    #[test]
    fn every_column_ends_above_the_tray_and_only_the_longest_runs_are_shortened() {
        for (hidden, run) in (0..=6).flat_map(|hidden| (1..=13).map(move |run| (hidden, run))) {
            let (cards, variant) = (Card::deck(), Variant { draw: 1, scoring: Scoring::None });
            let table =
                Table::arranged(variant, [(&cards[..hidden + run], hidden); 7], [1; 4], &cards[..1], &cards[..1]);
            for Laid { pile, area, .. } in lay(Layout::default(), &table) {
                let is_column = matches!(pile, Pile::Column(_));
                let floor = Viewport::DESK.study().bottom() - if is_column { tray::HEIGHT } else { 0 };
                assert!(area.bottom() <= floor, "{hidden} under {run}");
                assert!(area.height == CARD_HEIGHT || is_column && run > 9, "{hidden} under {run}");
            }
        }
    }
}
