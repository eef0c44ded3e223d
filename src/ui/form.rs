//! A column of rows to choose from: the pause menu, the options and the settings.

use super::{Elements, Order, Role, Spot};
use crate::console::Action;
use crate::text::Text;
use crate::video::{Colour, Point, Rect};

const VALUE_WIDTH: i32 = 180;
const ARROW_WIDTH: i32 = 18;
/// What a value has between its arrows.
pub const VALUE_ROOM: i32 = VALUE_WIDTH - 2 * ARROW_WIDTH;

pub struct Row {
    pub spot: Spot,
    pub name: Text,
    /// A row without one is a button.
    pub value: Option<Text>,
}

impl Row {
    pub fn button(spot: Spot, name: impl Into<Text>) -> Self {
        Self { spot, name: name.into(), value: None }
    }

    pub fn action(action: Action) -> Self {
        Self::button(Spot::Do(action), action.meaning)
    }

    pub fn field(spot: Spot, name: impl Into<Text>, value: impl Into<Text>) -> Self {
        Self { value: Some(value.into()), ..Self::button(spot, name) }
    }
}

impl Elements<'_> {
    /// The rows follow below the `first`, and after `per_column` of them in a further column. Gives the focus.
    pub fn form(&mut self, first: Rect, per_column: usize, rows: impl IntoIterator<Item = Row>) -> Option<Spot> {
        for (index, Row { spot, name, value }) in rows.into_iter().enumerate() {
            let area = first.row(index % per_column, 2).column(index / per_column, 12);
            self.focus_from(spot);
            match value {
                Some(value) => self.field(area, spot, name, value),
                None => _ = self.button(area.trim(0, 1, 0, 1), name, spot),
            }
        }
        self.controls.order = Order::Listed;
        self.controls.focus
    }

    fn field(&mut self, area: Rect, spot: Spot, name: Text, value: Text) {
        let [name_ink, value_ink, arrow_ink] = match self.has_focus(spot) {
            true => [Colour::White, Colour::Yellow, Colour::Yellow],
            false => [Colour::Grey, Colour::White, Colour::Steel],
        };
        let slot = area.right_part(VALUE_WIDTH);
        self.item(area, spot).role = Role::Field;
        self.text(Point::new(area.x + 8, area.centre().y - 7), name, name_ink);
        self.plate(slot.trim(ARROW_WIDTH - 2, 2, ARROW_WIDTH - 2, 2), 2, Colour::Night);
        self.text_centred(slot.centre().offset(0, 1), value, value_ink);
        for (arrow, sign, by) in [(slot.left_part(ARROW_WIDTH), '◀', -1), (slot.right_part(ARROW_WIDTH), '▶', 1)] {
            self.text_centred(arrow.centre(), sign, arrow_ink);
            self.arrow(arrow, spot, by);
        }
    }
}

/// The value `by` places on from `current`, round and round.
pub fn cycled<T: Copy + PartialEq>(values: &[T], current: T, by: i32) -> T {
    let index =
        values.iter().position(|&value| value == current).map_or(if by > 0 { -1 } else { 0 }, |index| index as i32);
    values[(index + by).rem_euclid(values.len() as i32) as usize]
}
