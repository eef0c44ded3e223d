//! The card that a medal, a record or a verdict gets for a moment. It lies over the game, and is on no tape.

use super::{ART, Elements, medal};
use crate::console::{Cue, FRAMES_PER_SECOND};
use crate::tape::Medal;
use crate::text::Text;
use crate::video::{Canvas, Colour, Point, Rect, eased, text_width, wrap};

const RISING_FRAMES: u32 = 14;
const CONFETTI: i32 = 90;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emblem {
    Medal(Medal),
    Cup,
    /// For a verdict that is no cause for confetti.
    Flag,
}

#[derive(Clone)]
pub struct Moment {
    emblem: Emblem,
    title: Text,
    lines: Vec<Text>,
    pub tune: Cue,
}

impl Moment {
    pub const FRAMES: u32 = 7 * FRAMES_PER_SECOND / 2;

    pub fn new(emblem: Emblem, title: impl Into<Text>, lines: impl IntoIterator<Item = Text>, tune: Cue) -> Self {
        Self { emblem, title: title.into(), lines: lines.into_iter().filter(|line| !line.is_empty()).collect(), tune }
    }

    /// `age` is in frames, and `None` where nothing is to move.
    pub fn lay_out(&self, age: Option<u32>, list: &mut Elements) {
        let (stage, emblem) = (list.viewport.stage(), self.emblem);
        let (sprite, ink) = match emblem {
            Emblem::Medal(won) => (medal::sprite(won).enlarged(2), medal::metal(won)[0]),
            Emblem::Cup => (ART.sprite("cup").enlarged(2), Colour::Yellow),
            Emblem::Flag => (ART.sprite("flag").enlarged(5), Colour::Silver),
        };
        let room = stage.width - list.viewport.pick(0, 8);
        let lines: Vec<Vec<&str>> = self.lines.iter().map(|line| wrap(line, room - 24)).collect();
        let widest = lines.iter().flatten().map(|line| text_width(line)).chain([2 * text_width(&self.title)]).max();
        let size =
            Point::new((widest.unwrap_or(0) + 48).clamp(260, room), 174 + 18 * lines.iter().flatten().count() as i32);
        let risen = age.map_or(256, |age| eased(age, RISING_FRAMES));
        let card = Rect::around(stage.centre().offset(0, 40 * (256 - risen) / 256), size.x, size.y);
        list.scenery(stage, move |screen| screen.darken(stage));
        list.panel(card);
        let centre = Point::new(card.centre().x, card.y + 66);
        list.scenery(card, move |screen| {
            if emblem != Emblem::Flag {
                draw_rays(card.inset(4).top_part(124), centre, age.unwrap_or(0), screen);
            }
            screen.outline(card.inset(3), ink.darker());
            screen.blit_centred(&sprite, centre.offset(0, -age.map_or(0, bounce)));
        });
        if let Some(age) = age.filter(|_| emblem != Emblem::Flag) {
            list.scenery(stage, move |screen| draw_confetti(stage, centre, age as i32, screen));
        }
        list.headline(centre.offset(0, 80), &self.title, 2, ink);
        let mut rest = card.trim(12, 166, 12, 0);
        for (row, line) in self.lines.iter().enumerate() {
            rest = list.flow_centred(rest, line, if row == 0 { Colour::White } else { Colour::Grey }).trim(0, 2, 0, 0);
        }
    }
}

/// How high the emblem is in its two hops.
fn bounce(age: u32) -> i32 {
    match age as i32 {
        age @ ..24 => age * (24 - age) / 9,
        age @ ..40 => (age - 24) * (40 - age) / 13,
        _ => 0,
    }
}

/// A slow wheel of light, which fades towards its rim.
fn draw_rays(area: Rect, centre: Point, age: u32, screen: &mut Canvas) {
    for y in area.y..area.bottom() {
        for x in area.x..area.right() {
            let Point { x: across, y: down } = Point::new(x, y) - centre;
            // The way round a diamond stands in for the angle: 256 to each quarter.
            let part = 256 * down.abs() / (across.abs() + down.abs()).max(1);
            let turn = if (across < 0) == (down < 0) { part } else { 512 - part } + 512 * i32::from(down < 0);
            let reach = across * across / 5 + down * down;
            let is_lit = reach < 2200 || reach < 3800 && (x + y) % 2 == 0;
            if is_lit && (turn + age as i32) / 43 % 2 == 0 {
                screen.plot(Point::new(x, y), Colour::Indigo);
            }
        }
    }
}

/// It bursts from the emblem, and flutters down.
fn draw_confetti(stage: Rect, from: Point, age: i32, screen: &mut Canvas) {
    const COLOURS: [Colour; 6] =
        [Colour::Yellow, Colour::Pink, Colour::Sky, Colour::Lime, Colour::Violet, Colour::White];
    for piece in 0..CONFETTI {
        let (spread, thrown) = (piece * 67 % 121 - 60, 30 + piece * 53 % 127);
        let flown = eased(age as u32, 40);
        let sway = ((age + 7 * piece) % 48 - 24).abs() / 3;
        let at = from.offset(
            5 * spread * flown / 256 + sway,
            -thrown * flown / 256 + age * age.min(70) * (18 + piece % 13) / 840,
        );
        let width = 2 + ((age / 5 + piece) % 6 - 3).abs();
        screen.fill(Rect::around(at, width, 4).overlap(stage), COLOURS[piece as usize % COLOURS.len()]);
    }
}
