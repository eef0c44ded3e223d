//! Points and rectangles, in whole pixels.

use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down)
    }

    /// `part` of `whole` of the way to `goal`.
    pub fn towards(self, goal: Self, part: i32, whole: i32) -> Self {
        self.offset((goal.x - self.x) * part / whole, (goal.y - self.y) * part / whole)
    }

    /// The larger of the distances across and down.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.offset(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.offset(-other.x, -other.y)
    }
}

/// How much of 256 a motion that slows to a halt has covered after `elapsed` of its `frames`.
pub fn eased(elapsed: u32, frames: u32) -> i32 {
    let left = frames.saturating_sub(elapsed) as i32;
    256 - 256 * left * left / (frames * frames) as i32
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn at(corner: Point, width: i32, height: i32) -> Self {
        Self::new(corner.x, corner.y, width, height)
    }

    pub const fn around(centre: Point, width: i32, height: i32) -> Self {
        Self::at(centre.offset(-width / 2, -height / 2), width, height)
    }

    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The first column that is outside.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row that is outside.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn area(self) -> i32 {
        self.width * self.height
    }

    pub const fn contains(self, point: Point) -> bool {
        point.x >= self.x && point.x < self.right() && point.y >= self.y && point.y < self.bottom()
    }

    /// The point itself, or else the nearest on the edge.
    pub fn nearest(self, point: Point) -> Point {
        Point::new(point.x.clamp(self.x, self.right()), point.y.clamp(self.y, self.bottom()))
    }

    pub fn holds(self, other: Self) -> bool {
        self.span(other) == self
    }

    /// Smaller on every side; larger if `by` is negative.
    pub const fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)
    }

    pub const fn offset(self, across: i32, down: i32) -> Self {
        Self::at(self.corner().offset(across, down), self.width, self.height)
    }

    /// Smaller by so much on each side.
    pub const fn trim(self, left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::new(self.x + left, self.y + top, self.width - left - right, self.height - top - bottom)
    }

    /// A rectangle that is placed from this one's corner.
    pub const fn part(self, across: i32, down: i32, width: i32, height: i32) -> Self {
        Self::at(self.corner().offset(across, down), width, height)
    }

    pub const fn left_part(self, width: i32) -> Self {
        Self { width, ..self }
    }

    pub const fn right_part(self, width: i32) -> Self {
        Self { x: self.right() - width, width, ..self }
    }

    pub const fn top_part(self, height: i32) -> Self {
        Self { height, ..self }
    }

    pub const fn bottom_part(self, height: i32) -> Self {
        Self { y: self.bottom() - height, height, ..self }
    }

    /// The one at this place in a column that starts with this one.
    pub const fn row(self, place: usize, gap: i32) -> Self {
        self.offset(0, place as i32 * (self.height + gap))
    }

    /// The same in a row.
    pub const fn column(self, place: usize, gap: i32) -> Self {
        self.offset(place as i32 * (self.width + gap), 0)
    }

    /// What both cover, which may be empty.
    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (width, height) = (self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y);
        if width > 0 && height > 0 { Self::new(x, y, width, height) } else { Self::default() }
    }

    /// The smallest rectangle that covers both.
    pub fn span(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }
}
