//! A part of a screen that is taller than its window. A screen has one at most.

use std::ops::Range;

use super::Elements;
use crate::video::{Colour, Rect};

#[derive(Clone, Debug)]
pub struct Scroll {
    pub window: Rect,
    /// How far it can be scrolled.
    pub most: i32,
    /// The places of its elements in the list.
    pub elements: Range<usize>,
}

impl Scroll {
    /// How much further it has to be scrolled for an area to be in view, with a glimpse of what comes next.
    pub fn way_to(&self, area: Rect) -> i32 {
        let glimpse = ((self.window.height - area.height) / 2).clamp(0, 24);
        (area.bottom() + glimpse - self.window.bottom()).max(0).min(area.y - glimpse - self.window.y)
    }
}

impl Elements<'_> {
    /// `fill` is handed the window as far up as it has been scrolled, and gives the row below its last element.
    pub fn scrolling(&mut self, window: Rect, fill: impl FnOnce(Rect, &mut Self) -> i32) {
        let (first, scrolled) = (self.list.len(), self.scrolled);
        let most = fill(window.offset(0, -scrolled), self) + scrolled - window.bottom();
        if most <= 0 && scrolled == 0 {
            return;
        }
        self.scroll = Some(Scroll { window, most: most.max(0), elements: first..self.list.len() });
        let share = |part: i32, whole: i32, of: i32| (i64::from(part) * i64::from(of) / i64::from(whole.max(1))) as i32;
        let height = share(window.height, window.height + most, window.height).clamp(16, window.height);
        let thumb = window.part(window.width + 1, share(scrolled, most, window.height - height), 2, height);
        self.plate(thumb, 0, Colour::Grey);
    }

    /// What is in view of the element at this place in the list.
    pub fn visible_area(&self, place: usize) -> Rect {
        let scroll = self.scroll.as_ref().filter(|scroll| scroll.elements.contains(&place));
        scroll.map_or(self.list[place].area, |scroll| self.list[place].area.overlap(scroll.window))
    }
}
