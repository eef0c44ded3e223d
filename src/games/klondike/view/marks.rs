//! A tip's or a finding's marks, on whichever layout is shown. Each has a shape of its own, so colour need not tell.

use crate::console::Marks;
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Move, Play, Table};
use crate::games::klondike::spot::Spot;
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, Point, Rect, Viewport, text_width, widgets};

/// `area` says where a spot is, if it is in view.
pub fn draw(marks: &Marks, table: &Table, area: impl Fn(Spot) -> Option<Rect>, screen: &mut Canvas) {
    let areas =
        |spots: &[usize]| -> Vec<Rect> { spots.iter().filter_map(|&spot| area(Spot::numbered(spot)?)).collect() };
    let ends = |(shown, is_better)| {
        let (from, to) = match shown {
            Move::Play(Play::Draw) => {
                // It stops short of the waste's cards, one of which may have an arrow of its own.
                let stock = area(Spot::Pile(Pile::Stock))?;
                let is_leftward = area(Spot::Pile(Pile::Waste))?.x < stock.x;
                return Some((
                    stock,
                    stock.offset((stock.width - 10) * if is_leftward { -1 } else { 1 }, 0),
                    is_better,
                ));
            }
            Move::Play(Play::Move(card, target)) => {
                (table.source(card).map(|_| Spot::Card(card))?, Pile::receiving(card, target))
            }
            Move::Undo | Move::Redo => return None,
        };
        Some((area(from)?, area(Spot::Pile(to))?, is_better))
    };
    let arrows: Vec<(Rect, Rect, bool)> = marks.moves().filter_map(ends).collect();
    for &(from, _, is_better) in &arrows {
        widgets::ring(screen, from.inset(-2), colour(is_better));
    }
    for lit in areas(&marks.lit) {
        widgets::ring(screen, lit.inset(-2), Colour::Yellow);
        draw_sign(lit, '!', Colour::Yellow, screen);
    }
    for danger in areas(&marks.danger) {
        widgets::ring(screen, danger.inset(-2), Colour::Pink);
        draw_sign(danger, 'x', Colour::Pink, screen);
    }
    for &(from, to, is_better) in &arrows {
        draw_arrow(anchor(from), anchor(to), is_better, screen);
    }
    // A tip's one arrow needs no name.
    if marks.played.is_some() {
        let is_shared = matches!(arrows[..], [(one, ..), (other, ..)] if one == other);
        for &(from, _, is_better) in &arrows {
            let lower = if is_shared && is_better { GLYPH_HEIGHT + 1 } else { 0 };
            draw_label(anchor(from).offset(0, lower), is_better, screen);
        }
    }
}

/// Below the ranks, which have to stay in view.
fn anchor(area: Rect) -> Point {
    Point::new(area.centre().x, area.bottom() - (area.height / 4).min(26))
}

fn colour(is_better: bool) -> Colour {
    if is_better { Colour::Sky } else { Colour::Pink }
}

/// On the upper right corner, clear of the rank of a card that lies close beside it.
fn draw_sign(area: Rect, sign: char, colour: Colour, screen: &mut Canvas) {
    let across = (area.right() - 7).min(screen.bounds().right() - 9);
    let centre = Point::new(across, (area.y - 1).max(Viewport::of(screen).stage().y + 9));
    screen.disc(centre, 18, Colour::Black);
    screen.disc(centre, 16, colour);
    screen.letter(centre.offset(-4, -8), sign, Colour::Black);
}

fn draw_label(centre: Point, is_better: bool, screen: &mut Canvas) {
    let word = if is_better { phrase!("klondike-better-label") } else { phrase!("klondike-played-label") };
    let width = text_width(&word) + 8;
    let centre = screen.bounds().trim(width / 2 + 1, 0, width / 2 + 1, 0).nearest(centre);
    let label = Rect::at(centre.offset(-width / 2, -GLYPH_HEIGHT / 2), width, GLYPH_HEIGHT);
    screen.rounded(label.inset(-1), 5, Colour::Black);
    screen.rounded(label, 4, colour(is_better));
    screen.text_centred(centre, &word, Colour::Black);
}

/// The arrow of the move that was played is dotted.
fn draw_arrow(from: Point, to: Point, is_better: bool, screen: &mut Canvas) {
    let way = to - from;
    let length = (way.x * way.x + way.y * way.y).isqrt().max(1);
    let behind_tip = |back: i32, aside: i32| {
        to.offset((way.y * aside - way.x * back) / length, (-way.x * aside - way.y * back) / length)
    };
    for (size, colour) in [(6, Colour::Black), (4, colour(is_better))] {
        for start in [from, behind_tip(13, 9), behind_tip(13, -9)] {
            let dots = (start.distance(to) / if is_better || start != from { 2 } else { 8 }).max(1);
            for dot in 0..=dots {
                screen.disc(start.towards(to, dot, dots), size, colour);
            }
        }
    }
}
