//! The coach's graph of a whole game, with a flag on each finding. Each move is as wide as any other.

use crate::console::{Commentary, Finding};
use crate::shell::play::exhibit::{aside, style};
use crate::tape::Deck;
use crate::video::{Canvas, Colour, Point, Rect, Viewport};

pub fn area(viewport: Viewport) -> Rect {
    viewport.pick(aside(viewport).trim(0, 19, 0, 17), aside(viewport).right_part(186).trim(0, 1, 0, 16))
}

pub struct Graph<'a> {
    pub commentary: &'a Commentary,
    pub findings: &'a [Finding],
}

/// A game that runs by itself is drawn along its time instead.
fn x_of(frame: u32, area: Rect, deck: &Deck) -> i32 {
    let (part, whole) = match deck.game().ruleset().tempo.real_time {
        true => (u64::from(frame), u64::from(deck.length())),
        false => (deck.stops.partition_point(|&stop| stop <= frame) as u64, deck.stops.len().max(1) as u64),
    };
    area.x + 3 + ((area.width - 7) as u64 * part.min(whole) / whole) as i32
}

/// The position that a click stands for.
pub fn position_at(x: i32, area: Rect, deck: &Deck) -> u32 {
    let (part, whole) = ((x - area.x - 3).clamp(0, area.width - 7) as u64, (area.width - 7) as u64);
    if deck.game().ruleset().tempo.real_time {
        return (u64::from(deck.length()) * part / whole) as u32;
    }
    let stop = (deck.stops.len() as u64 * part + whole / 2) / whole;
    deck.stops.get(stop as usize).map_or(deck.length(), |after| after - 1)
}

impl Graph<'_> {
    fn y_of(&self, frame: u32, area: Rect) -> i32 {
        let known = self.commentary.heights.range(..=frame).next_back().or(self.commentary.heights.iter().next());
        area.bottom() - 2 - (area.height - 4) * known.map_or(50, |(_, &percent)| percent.into()) / 100
    }

    fn flag(&self, finding: &Finding, area: Rect, deck: &Deck) -> Rect {
        let y = self.y_of(finding.frame, area).clamp(area.y + 5, area.bottom() - 6);
        Rect::around(Point::new(x_of(finding.frame, area, deck), y), 7, 9)
    }

    /// The finding whose flag is nearest to a click, if any is near.
    pub fn finding_at(&self, point: Point, area: Rect, deck: &Deck) -> Option<usize> {
        let findings = self.findings;
        let away = |place: &usize| self.flag(&findings[*place], area, deck).centre() - point;
        let near = Finding::ranking(findings).into_iter().filter(|place| away(place).x.abs() <= 4);
        near.min_by_key(|place| (4 * away(place).x.abs() + away(place).y.abs()) / 4)
    }

    pub fn draw(&self, shown: Option<usize>, area: Rect, deck: &Deck, screen: &mut Canvas) {
        screen.fill(area.inset(-1), Colour::Black);
        screen.fill(area, Colour::Night);
        let mut corners: Vec<Point> = self
            .commentary
            .heights
            .keys()
            .map(|&frame| Point::new(x_of(frame, area, deck), self.y_of(frame, area)))
            .collect();
        corners.dedup_by_key(|corner| corner.x);
        for pair in corners.windows(2) {
            let width = pair[1].x - pair[0].x;
            for top in (0..=width).map(|across| pair[0].towards(pair[1], across, width)) {
                screen.fill(Rect::new(top.x, top.y, 1, area.bottom() - top.y), Colour::Indigo);
            }
        }
        screen.dither(Rect { y: area.centre().y, height: 1, ..area }, Colour::Steel);
        for pair in corners.windows(2) {
            screen.line(pair[0], pair[1], Colour::Sky);
        }
        screen.fill(Rect { x: x_of(deck.position(), area, deck), width: 1, ..area }, Colour::White);
        for frame in self.commentary.slips() {
            screen
                .fill(Rect::around(Point::new(x_of(frame, area, deck), self.y_of(frame, area)), 3, 3), Colour::Orange);
        }
        let (findings, ranking) = (self.findings, Finding::ranking(self.findings));
        // The lesser ones are dots, which leave the curve in view.
        for &place in ranking.iter().skip(Finding::KEY_MOMENTS).rev() {
            let centre = self.flag(&findings[place], area, deck).centre();
            screen.disc(centre, 6, Colour::Black);
            screen.disc(centre, 4, style(findings[place].kind).1);
        }
        for place in ranking.iter().copied().take(Finding::KEY_MOMENTS).rev().chain(shown) {
            let (flag, (_, colour, sign)) = (self.flag(&findings[place], area, deck), style(findings[place].kind));
            screen.fill(flag.inset(-1), if shown == Some(place) { Colour::White } else { Colour::Black });
            screen.fill(flag, colour);
            screen.tiny_text(flag.centre(), sign, Colour::Black);
        }
    }
}
