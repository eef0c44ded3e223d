//! Panning and zooming a board whose cells would be too small for a finger. No tape holds any of it.

use super::{Point, Rect};

/// Cells of this side need no zoom.
const ROOMY_SIDE: i32 = 32;
/// A tap may miss a smaller cell, so it zooms in instead.
const LEAST_SIDE_TO_TAP: i32 = 24;
/// How far a board can be pulled in from the window's edge, which shows that it ends there.
const MARGIN: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lens {
    Whole,
    /// With cells for a finger, around the cursor or what is being shown.
    Near,
    /// As fingers have left it, until there is another subject to show.
    At {
        side: i32,
        corner: Point,
        subject: Option<Rect>,
    },
}

/// What a view knows of its board. Cells are counted as they lie on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Spread {
    pub window: Rect,
    pub columns: i32,
    pub rows: i32,
    /// The sides that its cells can have, from the largest.
    pub sides: &'static [i32],
    /// The side with which all of it is in view.
    pub whole_side: i32,
    pub cursor: Point,
    /// The cells that have to be seen now, such as those of a tip, or all of a game that has ended.
    pub subject: Option<Rect>,
}

/// Where a board lies behind its window.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    spread: Spread,
    pub side: i32,
    /// It may reach beyond the window.
    pub board: Rect,
}

impl Spread {
    /// `None` if the whole board is large enough as it is.
    pub fn through(self, lens: Lens) -> Option<Framing> {
        let Self { window, whole_side, cursor, subject, .. } = self;
        let around = |cells: Rect, side: i32| {
            let middle = Point::new((2 * cells.x + cells.width) * side / 2, (2 * cells.y + cells.height) * side / 2);
            self.placed(side, window.centre() - middle)
        };
        (whole_side < ROOMY_SIDE).then(|| match (lens, subject) {
            (Lens::Whole, _) => self.placed(whole_side, window.corner()),
            (Lens::At { side, corner, subject: pinned }, _) if subject.is_none() || subject == pinned => {
                self.placed(self.nearest_side(side), corner)
            }
            (_, Some(cells)) => {
                let fits = |&&side: &&i32| {
                    side <= ROOMY_SIDE && cells.width * side <= window.width && cells.height * side <= window.height
                };
                around(cells, self.sides.iter().find(fits).map_or(whole_side, |&side| side.max(whole_side)))
            }
            (_, None) => around(Rect::at(cursor, 1, 1), ROOMY_SIDE),
        })
    }

    fn nearest_side(self, wanted: i32) -> i32 {
        let sides = self.sides.iter().copied().filter(|&side| side >= self.whole_side);
        sides.min_by_key(|side| side.abs_diff(wanted)).unwrap_or(self.whole_side)
    }

    /// With its corner as near to `corner` as leaves no gap in the window.
    fn placed(self, side: i32, corner: Point) -> Framing {
        let along = |wanted: i32, length: i32, start: i32, room: i32| match length <= room {
            true => start + room / 2 - length / 2,
            false => wanted.clamp(start + room - length - MARGIN, start + MARGIN),
        };
        let (window, width, height) = (self.window, self.columns * side, self.rows * side);
        let (x, y) = (along(corner.x, width, window.x, window.width), along(corner.y, height, window.y, window.height));
        Framing { spread: self, side, board: Rect::new(x, y, width, height) }
    }
}

impl Framing {
    pub fn window(self) -> Rect {
        self.spread.window
    }

    pub fn is_too_fine_to_tap(self) -> bool {
        self.side < LEAST_SIDE_TO_TAP
    }

    /// The lens that keeps the board where it is.
    pub fn pinned(self) -> Lens {
        Lens::At { side: self.side, corner: self.board.corner(), subject: self.spread.subject }
    }

    pub fn panned(self, by: Point) -> Lens {
        self.spread.placed(self.side, self.board.corner() + by).pinned()
    }

    /// With cells of about this side, and what lay at `from` now at `to`.
    pub fn zoomed(self, side: i32, from: Point, to: Point) -> Lens {
        let (side, within) = (self.spread.nearest_side(side), from - self.board.corner());
        self.spread.placed(side, to - Point::new(within.x * side / self.side, within.y * side / self.side)).pinned()
    }

    /// With cells for a finger, around a point.
    pub fn zoomed_in(self, point: Point) -> Lens {
        self.zoomed(ROOMY_SIDE, point, point)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXPERT: Spread = Spread {
        window: Rect::new(0, 40, 320, 400),
        columns: 16,
        rows: 30,
        sides: &[48, 32, 24, 16, 12, 8],
        whole_side: 12,
        cursor: Point::new(15, 0),
        subject: None,
    };

    fn cell_at(lens: Lens, point: Point) -> Point {
        let Framing { board, side, .. } = EXPERT.through(lens).unwrap();
        Point::new((point.x - board.x) / side, (point.y - board.y) / side)
    }

    #[test]
    fn a_zoom_keeps_the_cell_under_the_fingers_and_a_pan_stops_at_the_edge() {
        let (whole, point) = (EXPERT.through(Lens::Whole).unwrap(), Point::new(150, 250));
        assert_eq!(whole.board, Rect::new(64, 60, 192, 360));
        let near = whole.zoomed_in(point);
        assert_eq!(cell_at(near, point), cell_at(Lens::Whole, point));
        let far = EXPERT.through(EXPERT.through(near).unwrap().panned(Point::new(9999, -9999))).unwrap();
        assert_eq!((far.board.x, far.board.bottom()), (MARGIN, 440 - MARGIN));
        assert_eq!(EXPERT.through(far.zoomed(1, point, point)).unwrap().board, whole.board);
    }

    #[test]
    fn a_new_subject_comes_into_view_and_can_then_be_panned_away() {
        let pinned = EXPERT.through(Lens::Near).unwrap().pinned();
        let tipped = Spread { subject: Some(Rect::new(0, 27, 3, 3)), ..EXPERT };
        let shown = tipped.through(pinned).unwrap();
        assert_eq!((shown.side, shown.board.x, shown.board.bottom()), (32, MARGIN, 440 - MARGIN));
        assert_eq!(tipped.through(shown.panned(Point::new(0, 50))).unwrap().board, shown.board.offset(0, 50));
        assert!(Spread { whole_side: 32, ..EXPERT }.through(Lens::Near).is_none());
    }
}
