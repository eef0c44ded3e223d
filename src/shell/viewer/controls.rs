//! The viewer's bar: transport buttons, the input display, and the timeline.

use super::deck::Deck;
use super::{FASTER, FRAME_BACK, FRAME_ON, PLAY, SKIP_IDLE, SLOWER, trail};
use crate::console::text::fine_time;
use crate::console::{Action, Finding, FindingKind};
use crate::shell::exhibit;
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, Point, Rect};

pub const HEIGHT: i32 = 48;
const TIMELINE_HEIGHT: i32 = 23;

/// Each with its left edge and width, its face, and what it does in words.
const BUTTONS: [(Action, i32, i32, &str, &str); 8] = [
    (Action::LEFT, 8, 28, "◀◀", "Back one move"),
    (FRAME_BACK, 37, 24, "◀", "Back one frame"),
    (PLAY, 62, 34, "▷", "Play or pause"),
    (FRAME_ON, 97, 24, "▶", "On one frame"),
    (Action::RIGHT, 122, 28, "▶▶", "On one move"),
    (SLOWER, 158, 20, "-", "Slower"),
    (FASTER, 216, 20, "+", "Faster"),
    (SKIP_IDLE, 244, 84, "skip idle", "Skip idle time"),
];

#[derive(Clone, Copy)]
pub struct Bar(pub Rect);

impl Bar {
    fn button(self, x: i32, width: i32) -> Rect {
        Rect::new(self.0.x + x, self.0.y + 23, width, 22)
    }

    pub fn control_at(self, point: Point) -> Option<(Action, &'static str)> {
        let found = BUTTONS.into_iter().find(|&(_, x, width, ..)| self.button(x, width).contains(point));
        found.map(|(action, .., words)| (action, words))
    }

    fn track(self) -> Rect {
        Rect::new(self.0.x + 12, self.0.y + 10, self.0.width - 24, 8)
    }

    pub fn is_on_timeline(self, point: Point) -> bool {
        Rect { height: TIMELINE_HEIGHT, ..self.0 }.contains(point)
    }

    fn x_of(self, position: u32, deck: &Deck) -> i32 {
        self.track().x + (i64::from(self.track().width - 1) * i64::from(position) / i64::from(deck.length())) as i32
    }

    /// The position under the pointer. A finding's mark draws it in from a few pixels away.
    pub fn position_at(self, x: i32, deck: &Deck, findings: &[Finding]) -> u32 {
        let distance = |frame: &u32| (self.x_of(*frame, deck) - x).abs();
        let mark =
            findings.iter().map(|finding| finding.frame).min_by_key(distance).filter(|frame| distance(frame) <= 3);
        let (along, whole) = ((x - self.track().x).clamp(0, self.track().width - 1), self.track().width - 1);
        mark.unwrap_or((i64::from(along) * i64::from(deck.length()) / i64::from(whole)) as u32)
    }

    pub fn draw(self, deck: &Deck, findings: &[Finding], pointer: Option<Point>, screen: &mut Canvas) {
        widgets::panel(screen, self.0);
        self.draw_timeline(deck, findings, screen);
        for (action, x, width, face, _) in BUTTONS {
            let (area, face) = (self.button(x, width), if action == PLAY && deck.is_playing { "‖" } else { face });
            let mood = match action {
                SKIP_IDLE if deck.skips_idle => Mood::Lit,
                _ if pointer.is_some_and(|point| area.contains(point)) => Mood::Hovered,
                _ => Mood::Plain,
            };
            widgets::button(screen, area, face, mood);
        }
        let row = self.0.corner().offset(0, 26);
        screen.text_centred(row.offset(197, 8), &deck.speed_name(), Colour::White);
        let time = format!("{}/{}", fine_time(deck.position()), fine_time(deck.length()));
        let after = screen.text(row.offset(336, 0), &time, Colour::Silver);
        let rest = Rect::new(after.x + 6, row.y - 1, self.0.right() - after.x - 14, 18);
        trail::draw_moves(&deck.tape.lines, deck.position(), rest, screen);
    }

    /// An arrowhead under the timeline.
    pub fn draw_fork(self, position: u32, deck: &Deck, screen: &mut Canvas) {
        let tip = Point::new(self.x_of(position, deck), self.track().bottom() - 2);
        for (grow, colour) in [(1, Colour::Black), (0, Colour::Lime)] {
            (0..6).for_each(|row| {
                screen.fill(Rect::new(tip.x - row - grow, tip.y + row, 2 * (row + grow) + 1, 1), colour)
            });
        }
    }

    fn draw_timeline(self, deck: &Deck, findings: &[Finding], screen: &mut Canvas) {
        let (track, head) = (self.track(), self.x_of(deck.position(), deck));
        screen.fill(track.inset(-1), Colour::Black);
        screen.fill(track, Colour::Slate);
        screen.fill(Rect { width: head - track.x, ..track }, Colour::Indigo);
        // One mark for each column that has moves, however many it has.
        let mut stops = &deck.stops[..];
        while let Some(x) = stops.first().map(|&stop| self.x_of(stop, deck)) {
            let colour = if x <= head { Colour::Sky } else { Colour::Grey };
            screen.fill(Rect::new(x, track.y + 2, 1, track.height - 4), colour);
            stops = &stops[stops.partition_point(|&stop| self.x_of(stop, deck) <= x)..];
        }
        let knob = Rect::around(Point::new(head, track.centre().y), 5, 14);
        screen.fill(knob.inset(-1), Colour::Black);
        screen.fill(knob, Colour::White);
        let is_decisive = |finding: &&Finding| finding.kind == FindingKind::Decisive;
        for finding in findings.iter().chain(findings.iter().filter(is_decisive)) {
            let (_, colour, sign) = exhibit::style(finding.kind);
            let flag = Rect::around(Point::new(self.x_of(finding.frame, deck), track.y - 3), 7, 9);
            screen.fill(flag.inset(-1), Colour::Black);
            screen.fill(flag, colour);
            screen.tiny_text(flag.centre(), sign, Colour::Black);
        }
    }
}
