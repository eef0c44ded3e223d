//! What stands above the board: the buttons, the face between its two counters, and at the end the result.

use super::Layout;
use crate::console::{Outcome, Over, Rules, Scene, Status};
use crate::games::mines::MinesView;
use crate::games::mines::manifest::{ART, EFFICIENCY, MANIFEST, RATE};
use crate::games::mines::rules::{Mines, Tile};
use crate::text::{Phrase, Text, clock_time, fine_time};
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, Point, Rect, TopRow, text_width};

const BUTTON_NAMES: [Phrase; 2] = [phrase!("mines-explore-button"), phrase!("mines-flag-button")];
const DIGIT_WIDTH: i32 = 14;
const COLON_WIDTH: i32 = 5;

fn flags(game: &Mines) -> usize {
    game.tiles().iter().filter(|&&tile| tile == Tile::Flagged).count()
}

pub fn top_row(view: &MinesView, scene: Scene<MinesView>, over: Over) -> TopRow {
    let (game, frames, layout, time) =
        (scene.game, scene.clock.played(), Layout::of(scene), phrase!("mines-time-reading"));
    let is_crowded = layout.toolbar.is_none() && over == Over::Game;
    if let Some((solved, whole)) = view.bbbv.filter(|_| is_crowded) {
        let ((title, colour, _), [rate, efficiency]) = (ending(game), measures(view, solved, frames));
        let row = TopRow::new(title, colour).with(time, fine_time(frames));
        let row = row.with(Phrase::Plain("3BV:"), format!("{solved}/{whole}")).with(Phrase::Plain("3BV/s:"), rate);
        return row.with(phrase!("mines-efficiency-reading"), efficiency);
    }
    let mut row = MANIFEST
        .top_row()
        .with(phrase!("mines-remain-reading"), game.remain())
        .with(phrase!("mines-bombs-reading"), game.mines);
    row.taken = is_crowded.then(|| layout.buttons[0].x..layout.buttons[1].right());
    row.with(phrase!("mines-flags-reading"), flags(game))
        .with(time, if view.bbbv.is_some() { fine_time(frames) } else { clock_time(frames) })
}

/// The title, its colour and the face.
fn ending(game: &Mines) -> (Phrase, Colour, &'static str) {
    match game.status() {
        Status::Won => (phrase!("mines-game-clear"), Colour::Lime, "proud face"),
        _ => (phrase!("mines-game-over"), Colour::Pink, "dazed face"),
    }
}

/// The rate and the efficiency. A lost game is measured by the part that was cleared.
fn measures(view: &MinesView, solved: usize, frames: u32) -> [String; 2] {
    let cleared =
        Outcome { won: true, frames, par: Some(solved as u32), moves: view.clicks.iter().sum(), ..Outcome::default() };
    [RATE, EFFICIENCY].map(|measure| (measure.of)(&cleared).map_or("-".to_owned(), measure.spell))
}

pub fn draw(view: &MinesView, game: &Mines, layout: &Layout, frames: u32, screen: &mut Canvas) {
    if layout.toolbar.is_none() {
        screen.fill(layout.buttons[0].span(layout.buttons[1]), Colour::Black);
    }
    for (index, &area) in layout.buttons.iter().enumerate() {
        let mood = match index {
            _ if index == usize::from(view.is_flagging) => Mood::Lit,
            _ if view.hovered_button == Some(index) => Mood::Hovered,
            _ => Mood::Plain,
        };
        if layout.toolbar.is_some() {
            widgets::button(screen, area, &format!("  {}", BUTTON_NAMES[index]), mood);
            let icon = ART.sprite(["spade", "medium flag"][index]);
            screen.blit_centred(icon, Point::new(area.x + 17, area.centre().y - 1));
        } else {
            widgets::button(screen, area, &BUTTON_NAMES[index], mood);
        }
    }
    let Some(face) = layout.face() else { return };
    let is_tense = view.is_pointer_on_board && (view.held.would_open() || view.held.would_chord());
    draw_face(face, if is_tense { "tense face" } else { "calm face" }, screen);
    let (left, time) =
        (counter(&format!("{:03}", game.mines as i32 - flags(game) as i32)), counter(&clock_time(frames)));
    for (counter, x) in [(&left, face.x - 8 - left.bounds().width), (&time, face.right() + 8)] {
        let area = counter.bounds().offset(x, face.y + 3);
        screen.paste(counter, area.corner());
        widgets::well(screen, area);
    }
}

fn draw_face(area: Rect, name: &str, screen: &mut Canvas) {
    widgets::button(screen, area, "", Mood::Plain);
    screen.blit_centred(ART.sprite(name), area.centre().offset(0, -1));
}

/// Digits, minus signs and colons, in seven segments each.
fn counter(text: &str) -> Canvas {
    #[rustfmt::skip]
    const SEGMENTS: [(Rect, &str); 7] = [
        (Rect::new(2, 0, 7, 2), "02356789"), (Rect::new(2, 9, 7, 2), "2345689-"), (Rect::new(2, 18, 7, 2), "0235689"),
        (Rect::new(0, 2, 2, 7), "045689"), (Rect::new(9, 2, 2, 7), "01234789"),
        (Rect::new(0, 11, 2, 7), "0268"), (Rect::new(9, 11, 2, 7), "013456789"),
    ];
    let width = |sign: char| if sign == ':' { COLON_WIDTH } else { DIGIT_WIDTH };
    let (mut counter, mut x) = (Canvas::filled(text.chars().map(width).sum::<i32>() + 3, 24, Colour::Black), 3);
    for sign in text.chars() {
        if sign == ':' {
            for y in [7, 15] {
                counter.fill(Rect::new(x, y, 2, 2), Colour::Red);
            }
        } else {
            for (segment, lit_in) in SEGMENTS {
                counter.fill(segment.offset(x, 2), if lit_in.contains(sign) { Colour::Red } else { Colour::Night });
            }
        }
        x += width(sign);
    }
    counter
}

pub fn draw_result(view: &MinesView, game: &Mines, layout: &Layout, frames: u32, screen: &mut Canvas) {
    let Some(((solved, whole), area)) = view.bbbv.zip(layout.face()) else { return };
    let ((title, colour, face), [rate, efficiency]) = (ending(game), measures(view, solved, frames));
    draw_face(area, face, screen);
    screen.headline(Point::new(area.x - 10 - text_width(&title), area.centre().y + 1), &title, 2, colour);
    let pace = (u64::from(frames) * whole as u64).checked_div(solved as u64).filter(|&pace| solved < whole && pace > 0);
    let mut before_title = vec![Text::from(format!("3BV {solved}/{whole}"))];
    before_title.extend(pace.map(|pace| text!("mines-pace", time = fine_time(pace as u32))));
    for (row, line) in (0..).zip(&before_title) {
        let y = area.centre().y + 1 + row * GLYPH_HEIGHT - before_title.len() as i32 * GLYPH_HEIGHT / 2;
        screen.text_right(Point::new(area.x - 24 - 2 * text_width(&title), y), line, Colour::Silver);
    }
    let ([left, right, chord], after) = (view.clicks, Point::new(area.right() + 12, area.y));
    screen.text(after, &text!("mines-measures", rate, efficiency), Colour::Silver);
    screen.text(after.offset(0, GLYPH_HEIGHT), &text!("mines-clicks", left, right, chord), Colour::Grey);
}
