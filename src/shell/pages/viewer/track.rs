//! The timeline, with all that is marked on it.

use crate::console::{Finding, FindingKind};
use crate::shell::play::exhibit;
use crate::store::bookmarks::Bookmarks;
use crate::tape::Deck;
use crate::video::{Canvas, Colour, Point, Rect, Viewport};

#[derive(Clone, Copy)]
pub struct Track(pub Rect);

pub struct Signs<'a> {
    pub findings: &'a [Finding],
    pub forks: Vec<u32>,
    pub bookmarks: &'a Bookmarks,
}

impl Track {
    fn x_of(self, position: u32, deck: &Deck) -> i32 {
        self.0.x + (i64::from(self.0.width - 1) * i64::from(position) / i64::from(deck.length())) as i32
    }

    /// Where a press is on it.
    pub fn reach(self, viewport: Viewport) -> Rect {
        let above = viewport.pick(6, 16);
        self.0.trim(-6, -above, -6, -above)
    }

    /// The position under the pointer. A sign draws it in from a few pixels away.
    pub fn position_at(self, x: i32, deck: &Deck, signs: &Signs) -> u32 {
        let distance = |frame: &u32| (self.x_of(*frame, deck) - x).abs();
        let signed = signs.findings.iter().map(|finding| finding.frame).chain(signs.bookmarks.iter().copied());
        let (along, whole) = ((x - self.0.x).clamp(0, self.0.width - 1), self.0.width - 1);
        let plain = (i64::from(along) * i64::from(deck.length()) / i64::from(whole)) as u32;
        signed.min_by_key(distance).filter(|frame| distance(frame) <= 3).unwrap_or(plain)
    }

    pub fn draw(self, deck: &Deck, signs: &Signs, screen: &mut Canvas) {
        let (Self(track), head) = (self, self.x_of(deck.position(), deck));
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
        if deck.has_clip() {
            let [left, right] = [deck.clip().start, deck.clip().end].map(|position| self.x_of(position, deck));
            for inset in [-2, -1] {
                screen.outline(Rect { x: left, width: right - left + 1, ..track }.inset(inset), Colour::Yellow);
            }
        }
        let knob = Rect::around(Point::new(head, track.centre().y), 4, track.height + 6);
        screen.fill(knob.inset(-1), Colour::Black);
        screen.fill(knob, Colour::White);
        for &fork in &signs.forks {
            arrowhead(Point::new(self.x_of(fork, deck), track.bottom() - 1), 1, Colour::Lime, screen);
        }
        for &mark in signs.bookmarks {
            arrowhead(Point::new(self.x_of(mark, deck), track.y), -1, Colour::Orange, screen);
        }
        let is_decisive = |finding: &&Finding| finding.kind == FindingKind::Decisive;
        for finding in signs.findings.iter().chain(signs.findings.iter().filter(is_decisive)) {
            let (_, colour, sign) = exhibit::style(finding.kind);
            let flag = Rect::around(Point::new(self.x_of(finding.frame, deck), track.y), 7, 8);
            screen.fill(flag.inset(-1), Colour::Black);
            screen.fill(flag, colour);
            screen.tiny_text(flag.centre(), sign, Colour::Black);
        }
    }
}

/// It widens from its tip, down or up.
fn arrowhead(tip: Point, way: i32, colour: Colour, screen: &mut Canvas) {
    for (grow, colour) in [(1, Colour::Black), (0, colour)] {
        for row in 0..5 {
            screen.fill(Rect::new(tip.x - row - grow, tip.y + way * row, 2 * (row + grow) + 1, 1), colour);
        }
    }
}
