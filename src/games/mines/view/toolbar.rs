//! What stands above the board: the buttons, the face and two counters, and at the end the result.
//!
//! Each figure stands in one place. The counters go to the top row where the toolbar has no room for them.

use super::Layout;
use crate::console::{Outcome, Over, Rules, Scene, Status};
use crate::games::mines::MinesView;
use crate::games::mines::manifest::{ART, EFFICIENCY, MANIFEST, RATE, SPEED_FIGURES};
use crate::games::mines::rules::Mines;
use crate::text::{FRAMES_PER_SECOND, Phrase, Text, clock_time, fine_time};
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Point, Rect, TopRow, text_width};

const BUTTON_NAMES: [Phrase; 2] = [phrase!("mines-explore-button"), phrase!("mines-flag-button")];
const DIGIT_WIDTH: i32 = 14;
/// Of a colon or a point.
const DOTS_WIDTH: i32 = 5;
/// From here on the counter has no room for hundredths.
const HOUR: u32 = 3600 * FRAMES_PER_SECOND;

/// A board that is won is drawn with a flag on every mine.
fn mines_left(game: &Mines) -> i32 {
    if game.status() == Status::Won { 0 } else { game.mines as i32 - game.flag_count() as i32 }
}

fn time(game: &Mines, frames: u32) -> String {
    if game.status().has_ended() && frames < HOUR { fine_time(frames) } else { clock_time(frames) }
}

/// The solved and the whole 3BV, if the game has ended and the player wants such figures.
fn wanted_bbbv(view: &MinesView, scene: Scene<MinesView>) -> Option<(usize, usize)> {
    view.bbbv.filter(|_| SPEED_FIGURES.is_on(scene.preferences))
}

pub fn top_row(view: &MinesView, scene: Scene<MinesView>, over: Over) -> TopRow {
    let (game, frames, layout) = (scene.game, scene.clock.played(), Layout::of(scene));
    let (time, bbbv) = (time(game, frames), wanted_bbbv(view, scene));
    let mut row = MANIFEST.top_row();
    match (over, layout.toolbar) {
        (Over::Game, Some(_)) if bbbv.is_none() => return row.with(phrase!("mines-to-open-reading"), game.remain()),
        (Over::Game, None) if game.status().has_ended() => {
            let (title, colour, _) = ending(game);
            row = TopRow::new(title, colour);
            if let Some((solved, whole)) = bbbv {
                let [rate, efficiency] = measures(view, solved, frames);
                let row = row.with(phrase!("mines-time-reading"), time);
                let row =
                    row.with(Phrase::Plain("3BV:"), format!("{solved}/{whole}")).with(Phrase::Plain("3BV/s:"), rate);
                return row.with(phrase!("mines-efficiency-reading"), efficiency);
            }
        }
        (Over::Game, None) => row.taken = Some(layout.buttons[0].x..layout.buttons[1].right()),
        _ => {}
    }
    row.with(phrase!("mines-safe-left-reading"), game.remain())
        .with(phrase!("mines-left-reading"), mines_left(game))
        .with(phrase!("mines-time-reading"), time)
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
    draw_counters(game, frames, face, screen);
}

/// To the right of the face, each after its name.
fn draw_counters(game: &Mines, frames: u32, face: Rect, screen: &mut Canvas) {
    let mut at = Point::new(face.right() + 10, face.y + 7);
    for (name, figure) in [
        (phrase!("mines-left-counter"), format!("{:>3}", mines_left(game))),
        (phrase!("mines-time-counter"), time(game, frames)),
    ] {
        let (after_name, counter) = (screen.text(at, &name, Colour::Silver), counter(&figure));
        let area = counter.bounds().offset(after_name.x + 6, face.y + 3);
        screen.paste(&counter, area.corner());
        widgets::well(screen, area);
        at.x = area.right() + 14;
    }
}

fn draw_face(area: Rect, name: &str, screen: &mut Canvas) {
    widgets::button(screen, area, "", Mood::Plain);
    screen.blit_centred(ART.sprite(name), area.centre().offset(0, -1));
}

/// Digits, blanks and minus signs in seven segments each, with colons and points.
fn counter(text: &str) -> Canvas {
    #[rustfmt::skip]
    const SEGMENTS: [(Rect, &str); 7] = [
        (Rect::new(2, 0, 7, 2), "02356789"), (Rect::new(2, 9, 7, 2), "2345689-"), (Rect::new(2, 18, 7, 2), "0235689"),
        (Rect::new(0, 2, 2, 7), "045689"), (Rect::new(9, 2, 2, 7), "01234789"),
        (Rect::new(0, 11, 2, 7), "0268"), (Rect::new(9, 11, 2, 7), "013456789"),
    ];
    let width = |sign: char| if matches!(sign, ':' | '.') { DOTS_WIDTH } else { DIGIT_WIDTH };
    let (mut counter, mut x) = (Canvas::filled(text.chars().map(width).sum::<i32>() + 3, 24, Colour::Black), 3);
    for sign in text.chars() {
        if sign == ':' {
            for y in [7, 15] {
                counter.fill(Rect::new(x, y, 2, 2), Colour::Red);
            }
        } else if sign == '.' {
            counter.fill(Rect::new(x, 20, 2, 2), Colour::Red);
        } else {
            for (segment, lit_in) in SEGMENTS {
                counter.fill(segment.offset(x, 2), if lit_in.contains(sign) { Colour::Red } else { Colour::Night });
            }
        }
        x += width(sign);
    }
    counter
}

pub fn draw_result(view: &MinesView, scene: Scene<MinesView>, since_end: u32, screen: &mut Canvas) {
    let (game, frames, layout) = (scene.game, scene.clock.played(), Layout::of(scene));
    let Some((bar, face)) = layout.toolbar.zip(layout.face()) else { return };
    let (title, colour, mood) = ending(game);
    let (bbbv, width) = (wanted_bbbv(view, scene), 2 * text_width(&title));
    let left = if bbbv.is_some() { bar.x } else { face.x - 14 - width };
    for (place, letter) in (0..).zip(title.chars()) {
        // A hop runs through the letters of a win, twice.
        let phase = since_end.checked_sub(2 * place).filter(|&phase| phase < 48 && game.status() == Status::Won);
        let hop = phase.and_then(|phase| [2, 4, 5, 5, 4, 2].get(phase as usize % 24 / 2).copied()).unwrap_or(0);
        let centre = Point::new(left + (2 * place as i32 + 1) * GLYPH_WIDTH, bar.centre().y + 1 - hop);
        screen.headline(centre, &letter.to_string(), 2, if hop > 0 { Colour::Yellow } else { colour });
    }
    let Some((solved, whole)) = bbbv else {
        draw_face(face, mood, screen);
        return draw_counters(game, frames, face, screen);
    };
    let ([rate, efficiency], [opens, flags, chords]) = (measures(view, solved, frames), view.clicks);
    let pace = (u64::from(frames) * whole as u64).checked_div(solved as u64).filter(|&pace| solved < whole && pace > 0);
    let pace = pace.map(|pace| text!("mines-pace", time = fine_time(pace as u32)));
    let at = Point::new(left + width + 12, face.y);
    screen.text(
        at,
        &Text::list([text!("mines-measures", solved, whole, rate)].into_iter().chain(pace)),
        Colour::Silver,
    );
    screen.text(at.offset(0, GLYPH_HEIGHT), &text!("mines-clicks", efficiency, opens, flags, chords), Colour::Grey);
}
