//! The coach's graph of a whole game, with a flag on each finding. Each move is as wide as any other.

use std::collections::BTreeMap;

use super::deck::Deck;
use crate::console::Finding;
use crate::shell::play::exhibit::{ASIDE, style};
use crate::video::{Canvas, Colour, Point, Rect};

pub const AREA: Rect = Rect { y: ASIDE.y + 19, height: 48, ..ASIDE };

#[derive(Default)]
pub struct Graph {
    pub title: crate::text::Text,
    /// In percent, by frame.
    pub heights: BTreeMap<u32, u8>,
}

/// A game that runs by itself is drawn along its time instead.
fn x_of(frame: u32, deck: &Deck) -> i32 {
    let (part, whole) = match deck.game().ruleset().tempo.real_time {
        true => (u64::from(frame), u64::from(deck.length())),
        false => (deck.stops.partition_point(|&stop| stop <= frame) as u64, deck.stops.len().max(1) as u64),
    };
    AREA.x + 3 + ((AREA.width - 7) as u64 * part.min(whole) / whole) as i32
}

/// The position that a click stands for.
pub fn position_at(x: i32, deck: &Deck) -> u32 {
    let (part, whole) = ((x - AREA.x - 3).clamp(0, AREA.width - 7) as u64, (AREA.width - 7) as u64);
    if deck.game().ruleset().tempo.real_time {
        return (u64::from(deck.length()) * part / whole) as u32;
    }
    let stop = (deck.stops.len() as u64 * part + whole / 2) / whole;
    deck.stops.get(stop as usize).map_or(deck.length(), |after| after - 1)
}

impl Graph {
    fn y_of(&self, frame: u32) -> i32 {
        let known = self.heights.range(..=frame).next_back().or(self.heights.iter().next());
        AREA.bottom() - 2 - (AREA.height - 4) * known.map_or(50, |(_, &percent)| percent.into()) / 100
    }

    fn flag(&self, finding: &Finding, deck: &Deck) -> Rect {
        let y = self.y_of(finding.frame).clamp(AREA.y + 5, AREA.bottom() - 6);
        Rect::around(Point::new(x_of(finding.frame, deck), y), 7, 9)
    }

    /// The finding whose flag is nearest to a click, if any is near.
    pub fn finding_at(&self, point: Point, findings: &[Finding], deck: &Deck) -> Option<usize> {
        let away = |place: &usize| self.flag(&findings[*place], deck).centre() - point;
        let near = Finding::ranking(findings).into_iter().filter(|place| away(place).x.abs() <= 4);
        near.min_by_key(|place| (4 * away(place).x.abs() + away(place).y.abs()) / 4)
    }

    pub fn draw(&self, findings: &[Finding], shown: Option<usize>, deck: &Deck, screen: &mut Canvas) {
        screen.fill(AREA.inset(-1), Colour::Black);
        screen.fill(AREA, Colour::Night);
        let mut corners: Vec<Point> =
            self.heights.keys().map(|&frame| Point::new(x_of(frame, deck), self.y_of(frame))).collect();
        corners.dedup_by_key(|corner| corner.x);
        for pair in corners.windows(2) {
            let width = pair[1].x - pair[0].x;
            for top in (0..=width).map(|across| pair[0].towards(pair[1], across, width)) {
                screen.fill(Rect::new(top.x, top.y, 1, AREA.bottom() - top.y), Colour::Indigo);
            }
        }
        screen.dither(Rect { y: AREA.centre().y, height: 1, ..AREA }, Colour::Steel);
        corners.windows(2).for_each(|pair| screen.line(pair[0], pair[1], Colour::Sky));
        screen.fill(Rect { x: x_of(deck.position(), deck), width: 1, ..AREA }, Colour::White);
        let ranking = Finding::ranking(findings);
        // The lesser ones are dots, which leave the curve in view.
        for &place in ranking.iter().skip(Finding::KEY_MOMENTS).rev() {
            let centre = self.flag(&findings[place], deck).centre();
            screen.disc(centre, 6, Colour::Black);
            screen.disc(centre, 4, style(findings[place].kind).1);
        }
        for place in ranking.iter().copied().take(Finding::KEY_MOMENTS).rev().chain(shown) {
            let (flag, (_, colour, sign)) = (self.flag(&findings[place], deck), style(findings[place].kind));
            screen.fill(flag.inset(-1), if shown == Some(place) { Colour::White } else { Colour::Black });
            screen.fill(flag, colour);
            screen.tiny_text(flag.centre(), sign, Colour::Black);
        }
    }
}
