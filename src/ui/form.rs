//! A column of rows to choose from, by keys or by mouse: the pause menu, the options and the settings.

use super::{Beeper, Signal};
use crate::console::{Action, Button, Cue, Direction, Mouse};
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, Point, Rect};

const VALUE_WIDTH: i32 = 180;
const ARROW_WIDTH: i32 = 18;

pub struct Row<Id> {
    pub id: Id,
    pub name: String,
    /// A row without one is a button.
    pub value: Option<String>,
}

impl<Id> Row<Id> {
    pub fn button(id: Id, name: impl Into<String>) -> Self {
        Self { id, name: name.into(), value: None }
    }

    pub fn field(id: Id, name: impl Into<String>, value: impl Into<String>) -> Self {
        Self { id, name: name.into(), value: Some(value.into()) }
    }
}

pub enum Choice<Id> {
    Activate(Id),
    /// One step up or down through the row's values.
    Adjust(Id, i32),
}

/// It is handed its rows each time, so that they are always made from the present state.
pub struct Form {
    /// Of the first row. The others follow below it, and then in further columns.
    first: Rect,
    rows_per_column: usize,
    pub selected: usize,
}

impl Form {
    pub const fn new(first: Rect) -> Self {
        Self { first, rows_per_column: usize::MAX, selected: 0 }
    }

    pub const fn in_columns_of(self, rows_per_column: usize) -> Self {
        Self { rows_per_column, ..self }
    }

    pub fn current<Id: Copy>(&self, rows: &[Row<Id>]) -> Option<Id> {
        rows.get(self.selected).map(|row| row.id)
    }

    fn area(&self, index: usize) -> Rect {
        let (column, row) = ((index / self.rows_per_column) as i32, (index % self.rows_per_column) as i32);
        self.first.offset(column * (self.first.width + 12), row * (self.first.height + 2))
    }

    fn row_at<Id>(&self, rows: &[Row<Id>], point: Point) -> Option<usize> {
        (0..rows.len()).find(|&index| self.area(index).inset(-1).contains(point))
    }

    /// Where a row's value and its two arrows are.
    fn value_area(&self, index: usize) -> Rect {
        let area = self.area(index);
        Rect { x: area.right() - VALUE_WIDTH, width: VALUE_WIDTH, ..area }
    }

    pub fn handle<Id: Copy>(&mut self, rows: &[Row<Id>], signal: Signal, beeper: &mut Beeper) -> Option<Choice<Id>> {
        let before = self.selected;
        self.selected = self.selected.min(rows.len().checked_sub(1)?);
        let choice = self.choose(rows, signal);
        match choice {
            Some(Choice::Activate(_)) => beeper.sound(Cue::CHOOSE),
            Some(Choice::Adjust(..)) => beeper.sound(Cue::TICK),
            None if self.selected != before => beeper.sound(Cue::TICK),
            None => {}
        }
        choice
    }

    fn choose<Id: Copy>(&mut self, rows: &[Row<Id>], signal: Signal) -> Option<Choice<Id>> {
        let adjust = |row: &Row<Id>, by: i32| row.value.as_ref().map(|_| Choice::Adjust(row.id, by));
        match signal {
            Signal::Press(press) => match press.direction() {
                Some(Direction::Up) => self.selected = (self.selected + rows.len() - 1) % rows.len(),
                Some(Direction::Down) => self.selected = (self.selected + 1) % rows.len(),
                Some(sideways) if rows[self.selected].value.is_none() && self.rows_per_column < rows.len() => {
                    let is_first_column = self.selected < self.rows_per_column;
                    self.selected = match (sideways, is_first_column) {
                        (Direction::Right, true) => (self.selected + self.rows_per_column).min(rows.len() - 1),
                        (Direction::Left, false) => self.selected - self.rows_per_column,
                        _ => self.selected,
                    };
                }
                Some(sideways) => return adjust(&rows[self.selected], sideways.delta().0),
                None => return (signal.action()? == Action::ACT).then(|| Choice::Activate(rows[self.selected].id)),
            },
            Signal::Wheel(notches) => return adjust(&rows[self.selected], -notches.signum()),
            Signal::Mouse(Mouse::Moved(point)) => self.selected = self.row_at(rows, point)?,
            Signal::Mouse(Mouse::Pressed(Button::Left, point)) => {
                self.selected = self.row_at(rows, point)?;
                let (row, value) = (&rows[self.selected], self.value_area(self.selected));
                let by = match point.x - value.x {
                    0..ARROW_WIDTH => Some(-1),
                    x => (x >= VALUE_WIDTH - ARROW_WIDTH).then_some(1),
                };
                return by.and_then(|by| adjust(row, by)).or(Some(Choice::Activate(row.id)));
            }
            _ => {}
        }
        None
    }

    pub fn draw<Id>(&self, rows: &[Row<Id>], screen: &mut Canvas) {
        for (index, row) in rows.iter().enumerate() {
            let (area, is_selected) = (self.area(index), index == self.selected);
            let Some(value) = &row.value else {
                let face = Rect { y: area.y + 1, height: area.height - 2, ..area };
                widgets::button(screen, face, &row.name, Mood::lit_if(is_selected));
                continue;
            };
            let [name_ink, value_ink, arrow_ink] = match is_selected {
                true => [Colour::White, Colour::Yellow, Colour::Yellow],
                false => [Colour::Grey, Colour::White, Colour::Steel],
            };
            if is_selected {
                highlight(area, screen);
            }
            screen.text(Point::new(area.x + 8, area.centre().y - 7), &row.name, name_ink);
            let slot = self.value_area(index);
            let well = Rect { x: slot.x + ARROW_WIDTH - 2, width: VALUE_WIDTH - 2 * ARROW_WIDTH + 4, ..slot.inset(2) };
            screen.rounded(well, 2, Colour::Night);
            screen.text_centred(slot.centre().offset(0, 1), value, value_ink);
            for (x, arrow) in [(slot.x + ARROW_WIDTH / 2, "◀"), (slot.right() - ARROW_WIDTH / 2, "▶")] {
                screen.text_centred(Point::new(x, slot.centre().y), arrow, arrow_ink);
            }
        }
    }
}

/// Behind the row that is chosen.
pub fn highlight(area: Rect, screen: &mut Canvas) {
    screen.rounded(area, 3, Colour::Yellow);
    screen.rounded(area.inset(1), 2, Colour::Slate);
}

/// The value `by` places on from `current`, round and round.
pub fn cycled<T: Copy + PartialEq>(values: &[T], current: T, by: i32) -> T {
    let index =
        values.iter().position(|&value| value == current).map_or(if by > 0 { -1 } else { 0 }, |index| index as i32);
    values[(index + by).rem_euclid(values.len() as i32) as usize]
}
