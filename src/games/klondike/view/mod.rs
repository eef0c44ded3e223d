//! Klondike's picture.

pub mod analysis;
mod cards;
pub mod celebration;
pub mod flight;
pub mod layout;
mod marks;
pub mod study;
mod tray;

use cards::Pack;
use flight::FLIGHT_FRAMES;
use layout::Layout;

use super::manifest::{ART, MANIFEST};
use super::pile::Pile;
use super::rules::{Card, Klondike, Play, Scoring, Start, Suit, Table};
use super::{Hand, KlondikeView};
use crate::console::{Appearance, Arrange, Over, Scene};
use crate::text::{Text, clock_time, fine_time};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, Point, Rect, TopRow, text_width, widgets};

/// What is printed on the felt. A darker green would vanish on a one-colour screen.
const PRINT: Colour = Colour::Green;

/// The card in the hand and those that lie on it.
pub(super) fn carried(table: &Table, hand: Hand) -> Vec<Card> {
    let movable = Pile::holding(table, hand.card).map(|pile| pile.movable(table)).unwrap_or_default();
    movable.into_iter().skip_while(|&card| card != hand.card).collect()
}

/// How far the hand is drawn from where its cards lie.
pub(super) fn drag_offset(hand: Hand, layout: Layout) -> Point {
    let dragged = hand.grip.and_then(|grip| Some(layout.shown(grip.dragged_to?) - layout.shown(grip.pressed)));
    // Narrow lanes leave no room at the side.
    dragged.unwrap_or(Point::new(if layout.is_upright { 0 } else { 3 }, 3))
}

pub fn draw(view: &KlondikeView, scene: Scene<KlondikeView>, appearance: &Appearance, screen: &mut Canvas) {
    let Scene { game: Klondike { table, start, .. }, clock, .. } = scene;
    let (layout, stage) = (Layout::on_screen(scene), scene.viewport.stage());
    draw_felt(layout, table, stage, screen);
    if matches!(start, Start::Arranged(_)) && !table.is_won() {
        point_home(layout, screen);
    }
    let since_win = clock.ended.map(|ended| appearance.elapsed(clock, ended));
    match since_win.filter(|&frames| frames >= celebration::FIRST_LEAP) {
        Some(frames) => celebration::draw(layout, frames, appearance.four_colour_deck, screen),
        None => draw_play(view, scene, appearance, screen),
    }
    if table.is_won() {
        widgets::banner(screen, layout.table().centre(), &phrase!("klondike-you-win"), Colour::Lime, "");
    } else if view.is_dead_end {
        let (centre, why) = (stage.bottom_part(88).centre(), phrase!("klondike-dead-end-cause"));
        widgets::banner(screen, centre, &phrase!("klondike-dead-end-title"), Colour::Pink, &why);
    }
}

/// In a game the stock's figures are on the stock itself, as far as it has room.
pub fn top_row(Scene { game, clock, viewport, .. }: Scene<KlondikeView>, over: Over) -> TopRow {
    let (table, mut row) = (&game.table, MANIFEST.top_row());
    let has_passes = table.turnovers_left().is_some();
    let is_passing = has_passes || table.turnovers > 0;
    if (over == Over::Study && has_passes) || (viewport.is_upright() && is_passing && !table.is_won()) {
        row = row.saying(pass(table));
    }
    row = row.with(phrase!("klondike-moves-reading"), game.history.undoable());
    row = match table.variant.scoring {
        Scoring::Standard => row.with(phrase!("klondike-score-reading"), table.score),
        Scoring::Vegas => row.saying(super::manifest::dollars(table.score.into())),
        Scoring::None => row,
    };
    row.saying(if table.is_won() { fine_time } else { clock_time }(clock.played()))
}

fn pass(table: &Table) -> Text {
    match table.turnovers_left() {
        Some(left) => text!("klondike-pass-of", pass = table.pass(), last = table.pass() + left),
        None => text!("klondike-pass", pass = table.pass()),
    }
}

/// How many cards it has, and which pass this is.
fn draw_stock_label(layout: Layout, table: &Table, screen: &mut Canvas) {
    const LINE_HEIGHT: i32 = 15;
    let (top, pass) = (layout.run_area(table, Pile::Stock, 1), (pass(table), Colour::Silver));
    let (lines, centre) = match table.stock().len() {
        0 if layout.is_upright || (table.waste().is_empty() && table.turnovers == 0) => return,
        cards if layout.is_upright => (vec![(cards.into(), Colour::Yellow)], top.centre()),
        // Below the sign that says whether it can be turned over.
        0 => (vec![pass], top.bottom_part(24).centre()),
        cards => {
            let name = (text!("klondike-stock-label"), Colour::Silver);
            (vec![name, (cards.into(), Colour::Yellow), pass], top.centre())
        }
    };
    let width = lines.iter().map(|(line, _)| text_width(line)).max().unwrap_or(0) + 4;
    let plate = Rect::around(centre, width, lines.len() as i32 * LINE_HEIGHT + 4);
    screen.rounded(plate, 4, Colour::Night);
    for (row, (line, ink)) in (0..).zip(lines) {
        screen.text_centred(Point::new(centre.x, plate.y + 9 + LINE_HEIGHT * row), &line, ink);
    }
}

fn draw_felt(layout: Layout, table: &Table, stage: Rect, screen: &mut Canvas) {
    screen.fill(stage, Colour::Moss);
    let shelf = stage.top_part(if layout.is_upright { 78 } else { 93 });
    screen.fill(shelf, Colour::Forest);
    screen.dither(Rect { y: shelf.bottom(), height: 2, ..shelf }, Colour::Forest);
    // A win clears the felt for its cards.
    for pile in Pile::all().filter(|_| !table.is_won()) {
        let (area, is_column) = (layout.base(pile), matches!(pile, Pile::Column(_)));
        screen.rounded(area, 5, PRINT);
        screen.rounded(area.inset(2), 4, if is_column { Colour::Forest } else { Colour::Pine });
        let (sign, colour) = match pile {
            Pile::Foundation(suit) => {
                let (pip, lift) = (cards::pip("large", suit), if layout.is_upright { 7 } else { 0 });
                screen.text_centred(area.bottom_part(26).centre(), &phrase!("klondike-home-label"), PRINT);
                screen.stamp(pip, pip.around(area.centre().offset(0, -lift)).corner(), PRINT);
                continue;
            }
            Pile::Stock if table.waste().is_empty() || table.turnovers_left() == Some(0) => {
                (ART.sprite("spent"), PRINT)
            }
            Pile::Stock => (ART.sprite("again"), Colour::Lime),
            Pile::Waste if table.stock().is_empty() => continue,
            Pile::Waste => {
                print_name(area, &phrase!("klondike-waste-label"), screen);
                continue;
            }
            Pile::Column(column) => {
                screen.large_letter(area.centre().offset(-8, -16), 'K', 2, PRINT);
                // The key that picks this column.
                let (across, down) = if layout.is_upright { (area.width / 2 - 4, -15) } else { (-11, 0) };
                screen.letter(area.corner().offset(across, down), char::from(b'1' + column as u8), Colour::Lime);
                continue;
            }
        };
        screen.stamp(sign, sign.around(area.centre()).corner(), colour);
    }
}

/// On an empty place. A word that is as wide as the place breaks its edge.
fn print_name(place: Rect, name: &str, screen: &mut Canvas) {
    if text_width(name) > place.width - 6 {
        screen.fill(Rect::around(place.centre(), place.width, GLYPH_HEIGHT), Colour::Pine);
    }
    screen.text_centred(place.centre(), name, PRINT);
}

/// On a table that was set up, cards cover the word on the piles themselves.
fn point_home(layout: Layout, screen: &mut Canvas) {
    let away = if layout.is_upright { 42 } else { 56 };
    let (suit, across, arrow) =
        if layout.lane(Pile::Stock) == 0 { (Suit::Clubs, -away, "→") } else { (Suit::Spades, away, "←") };
    let centre = layout.base(Pile::Foundation(suit)).centre().offset(across, 0);
    screen.text_centred(centre.offset(0, -7), &phrase!("klondike-home-label"), Colour::Lime);
    screen.text_centred(centre.offset(0, 7), arrow, Colour::Lime);
}

fn draw_play(view: &KlondikeView, scene: Scene<KlondikeView>, appearance: &Appearance, screen: &mut Canvas) {
    let Scene { game: Klondike { table, .. }, clock, marks, .. } = scene;
    let layout = Layout::on_screen(scene);
    let (pack, back) = (layout.pack(), layout.pack().back(scene.preferences));
    let sprite = |card, is_face_up| if is_face_up { pack.face(card, appearance.four_colour_deck) } else { back };
    let held = view.hand.map(|hand| carried(table, hand)).unwrap_or_default();
    let (mut lying, mut flying) = (Vec::new(), Vec::new());
    for (card, place) in layout.spread(table).into_iter().filter(|(card, _)| !held.contains(card)) {
        let flight = view.flights.of(card, layout).map(|flight| (flight, appearance.elapsed(clock, flight.start)));
        match flight.filter(|&(_, elapsed)| elapsed < FLIGHT_FRAMES) {
            Some((flight, elapsed)) => flying.push((card, place, flight, elapsed)),
            None => lying.push((card, place)),
        }
    }
    let is_fanned = |card, index: usize| [card, lying[index + 1].0].iter().all(|card| table.waste().contains(card));
    for (index, &(card, place)) in lying.iter().enumerate() {
        // Most cards are covered, wholly or but for a strip.
        let shown = match lying.get(index + 1).map(|(_, next)| next.at - place.at) {
            Some(Point { x: 0, y: down @ 0..=20 }) => down + 5 * down.signum(),
            Some(Point { x: 1.., y: 0 }) if layout.is_upright && is_fanned(card, index) => {
                screen.blit(&Pack::fanned(card, appearance.four_colour_deck), place.at);
                continue;
            }
            _ => pack.height(),
        };
        screen.blit_part(sprite(card, place.is_face_up), place.at, Rect::new(0, 0, pack.width(), shown));
    }
    if !table.is_won() {
        draw_stock_label(layout, table, screen);
    }
    // A card that is only turning up lies under the ones that are leaving it.
    flying.arrange_by_key(|&(_, place, flight, _)| flight.from.at.distance(place.at) > pack.width() / 2);
    for (card, place, flight, elapsed) in flying {
        let at = flight.position(place.at, elapsed);
        if flight.from.is_face_up == place.is_face_up {
            screen.blit(sprite(card, place.is_face_up), at);
        } else {
            let half = FLIGHT_FRAMES / 2;
            let side = sprite(card, if elapsed < half { flight.from.is_face_up } else { place.is_face_up });
            let width = (2 * elapsed + 1).abs_diff(FLIGHT_FRAMES) as i32 * pack.width() / FLIGHT_FRAMES as i32;
            draw_turning(side, at, width, screen);
        }
    }
    if table.is_won() {
        return;
    }

    if view.has_tray(table) {
        let area = scene.viewport.stage().bottom_part(tray::HEIGHT);
        tray::draw(table, area, appearance.four_colour_deck, cards::back_colour(scene.preferences), screen);
    }
    marks::draw(marks, table, |spot| layout.area(table, spot), screen);
    draw_hand(view, layout, table, &held, appearance, screen);
}

/// A card seen at a slant: its two edges, without as much of the middle as is lost.
fn draw_turning(card: &Canvas, at: Point, width: i32, screen: &mut Canvas) {
    let whole = card.bounds().width;
    let (half, lost) = (width / 2, (whole - width) / 2);
    let left = card.bounds().left_part(half);
    screen.blit_part(card, at.offset(lost, 0), left);
    screen.blit_part(card, at.offset(lost + 2 * half - whole, 0), left.offset(whole - half, 0));
}

fn draw_cursor(view: &KlondikeView, layout: Layout, table: &Table, screen: &mut Canvas) {
    let (pile, run) = view.cursor;
    widgets::brackets(screen, layout.run_area(table, pile, run).inset(-3), Colour::Yellow);
}

/// The cards that are held and where they may go, or else just the cursor.
fn draw_hand(
    view: &KlondikeView,
    layout: Layout,
    table: &Table,
    held: &[Card],
    appearance: &Appearance,
    screen: &mut Canvas,
) {
    let Some(hand) = view.hand else { return draw_cursor(view, layout, table, screen) };
    let Some(from) = Pile::holding(table, hand.card) else { return };
    let is_dragging = hand.grip.is_some_and(|grip| grip.is_dragging());
    for pile in Pile::all().filter(|&pile| pile != from) {
        // A drag of wide cards moves just what it holds; otherwise any part of the run may go.
        let play = pile.target().and_then(|target| from.play_to(table, target));
        if let Some(Play::Move(card, target)) = play
            && Pile::receiving(card, target) == pile
            && (!is_dragging || layout.is_upright || card == hand.card)
        {
            let area = layout.run_area(table, pile, 1);
            widgets::ring(screen, area.inset(-2), Colour::Lime);
            screen.blit_centred(ART.sprite("target"), Point::new(area.centre().x, area.bottom() - 1));
        }
    }
    let (places, offset) = (layout.places(table), drag_offset(hand, layout));
    let lifted = |card: &Card| layout.pack().at(places[card.index()].at + offset);
    let Some(whole) = held.iter().map(lifted).reduce(Rect::span) else { return };
    screen.darken(whole.inset(1).offset(4, 4));
    screen.rounded(whole.inset(-2), 7, Colour::Yellow);
    for card in held.iter() {
        screen.blit(layout.pack().face(*card, appearance.four_colour_deck), lifted(card).corner());
    }
    if view.cursor.0 != from && !is_dragging {
        draw_cursor(view, layout, table, screen);
    }
}
