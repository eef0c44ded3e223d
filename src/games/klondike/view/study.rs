//! The whole table above the coach's panel. To keep every card whole, the upper row's piles stand beside the columns.
//! The upright screen has no room there, and shortens them instead.

use super::cards::Pack;
use super::layout::Layout;
use super::{PRINT, cards, marks, tray};
use crate::console::{Appearance, Scene};
use crate::games::klondike::KlondikeView;
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Card, Column, Suit, Table};
use crate::games::klondike::spot::Spot;
use crate::video::{Canvas, Colour, Point, Rect};

const LANE: i32 = Pack::Wide.width() + 2;
/// The stock and the waste, and under them the foundations in two rows.
const SIDE_WIDTH: i32 = 2 * LANE + 4;
const SIDE_ROW: i32 = Pack::Wide.height() + 5;
/// Leaves room for the columns' numbers.
const COLUMN_TOP: i32 = 16;
const COLUMN_ROOM: i32 = 208;
/// On the upright screen: the ground of the upper row, and what that and the tray leave for a column.
const SHELF_HEIGHT: i32 = 37;
const UPRIGHT_COLUMN_ROOM: i32 = 180;

/// A card as it lies, or only its back.
struct Laid {
    card: Option<Card>,
    pile: Pile,
    area: Rect,
}

pub fn draw(scene: Scene<KlondikeView>, appearance: &Appearance, screen: &mut Canvas) {
    let (table, four_colours, stage) = (&scene.game.table, appearance.four_colour_deck, scene.viewport.study());
    let layout = Layout::on_screen(scene);
    let pack = pack(layout);
    let (side, columns) = parts(layout, stage);
    screen.fill(stage, Colour::Moss);
    screen.fill(side, Colour::Forest);
    draw_bases(layout, screen);
    let laid = lay(layout, table);
    for &Laid { card, area, .. } in &laid {
        match card {
            None => {
                // A short back keeps its lower edge.
                let (back, lost) = (pack.back(scene.preferences), pack.height() - area.height);
                screen.blit_part(back, area.corner(), back.bounds().top_part(area.height - 4));
                screen.blit_part(back, area.corner().offset(0, -lost), back.bounds().bottom_part(4));
            }
            Some(card) if area.height == pack.height() => screen.blit(pack.face(card, four_colours), area.corner()),
            Some(card) => screen.blit(&pack.short(card, area.height, four_colours), area.corner()),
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
        Spot::Card(card) if table.source(card).is_none() => {
            tokens.iter().find(|token| token.0 == card).map(|token| token.1)
        }
        _ => area(layout, table, spot),
    };
    marks::draw(scene.marks, table, area, screen);
}

/// As [`Layout::area`].
pub fn area(layout: Layout, table: &Table, spot: Spot) -> Option<Rect> {
    let laid = lay(layout, table);
    match spot {
        Spot::Pile(pile) => {
            Some(laid.iter().rfind(|laid| laid.pile == pile).map_or(base(layout, pile), |top| top.area))
        }
        Spot::Card(card) => {
            let place = laid.iter().position(|laid| laid.card == Some(card))?;
            laid[place..].iter().take_while(|on| on.pile == laid[place].pile).map(|on| on.area).reduce(Rect::span)
        }
    }
}

fn pack(layout: Layout) -> Pack {
    if layout.is_upright { Pack::Compact } else { Pack::Wide }
}

fn is_mirrored(layout: Layout) -> bool {
    layout.lane(Pile::Stock) > 0
}

/// The ground of the piles at the side, and that of the columns.
fn parts(layout: Layout, stage: Rect) -> (Rect, Rect) {
    let table = Rect { height: stage.height, ..layout.table() };
    match is_mirrored(layout) {
        _ if layout.is_upright => (table.top_part(SHELF_HEIGHT), table.trim(0, SHELF_HEIGHT, 0, 0)),
        true => (table.right_part(SIDE_WIDTH), table.trim(0, 0, SIDE_WIDTH, 0)),
        false => (Rect { width: SIDE_WIDTH, ..table }, table.trim(SIDE_WIDTH, 0, 0, 0)),
    }
}

pub fn base(layout: Layout, pile: Pile) -> Rect {
    let (side, columns) = parts(layout, layout.table());
    if layout.is_upright {
        let x = layout.base(pile).x;
        return match pile {
            Pile::Column(_) => Pack::Compact.at(Point::new(x, columns.y + COLUMN_TOP)),
            _ => Rect { x, width: Pack::Compact.width(), ..side.inset(2) },
        };
    }
    let at_side = |across: i32, row: i32| side.corner().offset(3 + LANE * across, 5 + SIDE_ROW * row);
    let corner = match pile {
        Pile::Stock => at_side(is_mirrored(layout).into(), 0),
        Pile::Waste => at_side((!is_mirrored(layout)).into(), 0),
        Pile::Foundation(suit) => at_side(suit as i32 % 2, 1 + suit as i32 / 2),
        Pile::Column(column) => columns.corner().offset(4 + LANE * column as i32, COLUMN_TOP),
    };
    Pack::Wide.at(corner)
}

fn draw_bases(layout: Layout, screen: &mut Canvas) {
    for pile in Pile::all() {
        let area = base(layout, pile);
        screen.rounded(area, 5, PRINT);
        screen.rounded(area.inset(2), 4, if let Pile::Column(_) = pile { Colour::Forest } else { Colour::Pine });
        match pile {
            Pile::Foundation(suit) if layout.is_upright => {
                let pip = cards::pip("medium", suit);
                screen.stamp(pip, pip.around(area.centre()).corner(), PRINT);
            }
            Pile::Foundation(suit) => {
                let pip = cards::pip("large", suit);
                screen.stamp(pip, pip.around(area.centre()).corner(), PRINT);
                screen.text_centred(area.centre().offset(0, 29), &phrase!("klondike-home-label"), PRINT);
            }
            Pile::Stock | Pile::Waste => super::print_name(area, &tray::name(pile), screen),
            Pile::Column(column) => {
                screen.large_letter(area.centre().offset(-8, -16), 'K', 2, PRINT);
                let above = area.corner().offset(area.width / 2 - 4, -COLUMN_TOP);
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
    let (pack, whole) = (pack(layout), if layout.is_upright { UPRIGHT_COLUMN_ROOM } else { COLUMN_ROOM });
    let room = move |(down, up): (i32, i32)| whole - hidden * down - covered * up;
    let mut steps = (0..=5).map(|squeeze| (7 - squeeze, pack.index_height() + 5 - squeeze));
    let tightest = if room((2, pack.index_height() - 1)) > pack.index_height() { 2 } else { 1 };
    let (down, up) = steps.find(|&steps| room(steps) >= pack.height()).unwrap_or((tightest, pack.index_height() - 1));
    let height = room((down, up)).min(pack.height());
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
                assert!(area.height == Pack::Wide.height() || is_column && run > 9, "{hidden} under {run}");
            }
            for Laid { area, .. } in lay(Layout::both(&Default::default())[1], &table) {
                assert!(area.bottom() <= Viewport::HANDHELD.study().height - tray::HEIGHT, "{hidden} under {run}");
                assert!(area.height > Pack::Compact.index_height(), "{hidden} under {run}");
            }
        }
    }
}
