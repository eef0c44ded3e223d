//! A column of rows to choose from: the pause menu, the options and the settings.

use super::{Elements, Order, Role, Spot};
use crate::console::Action;
use crate::text::Text;
use crate::video::{Colour, FINGER, Point, Rect};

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
    /// Rows of this `height`, in so many `columns`. On the handheld screen they are a finger high, in one column that
    /// scrolls. Gives the focus.
    pub fn form(&mut self, room: Rect, height: i32, columns: i32, rows: impl IntoIterator<Item = Row>) -> Option<Spot> {
        let (height, columns) = self.viewport.pick((height, columns), (FINGER + 2, 1));
        let per_column = if columns == 1 { usize::MAX } else { ((room.height + 2) / (height + 2)) as usize };
        self.scrolling(room, |room, list| {
            let (first, mut bottom) = (room.part(0, 0, (room.width + 12) / columns - 12, height), room.y);
            for (index, Row { spot, name, value }) in rows.into_iter().enumerate() {
                let area = first.row(index % per_column, list.viewport.pick(2, 0)).column(index / per_column, 12);
                list.focus_from(spot);
                match value {
                    Some(value) => list.field(area, spot, name, value),
                    None => _ = list.button(area.trim(0, 1, 0, 1), name, spot),
                }
                bottom = bottom.max(area.bottom());
            }
            bottom
        });
        self.controls.order = Order::Listed;
        self.controls.focus
    }

    /// On the handheld screen its name stands over its value.
    fn field(&mut self, area: Rect, spot: Spot, name: Text, value: Text) {
        let [name_ink, value_ink, arrow_ink] = match self.has_focus(spot) {
            true => [Colour::White, Colour::Yellow, Colour::Yellow],
            false => [Colour::Grey, Colour::White, Colour::Steel],
        };
        let (slot, arrow_width) = self.viewport.pick((area.right_part(VALUE_WIDTH), ARROW_WIDTH), (area, FINGER));
        self.item(area, spot).role = Role::Field;
        if self.viewport.is_upright() {
            self.text_centred(area.centre().offset(0, -10), name, name_ink);
            self.plate(slot.trim(arrow_width, 20, arrow_width, 3), 2, Colour::Night);
        } else {
            self.text(Point::new(area.x + 8, area.centre().y - 7), name, name_ink);
            self.plate(slot.trim(arrow_width - 2, 2, arrow_width - 2, 2), 2, Colour::Night);
        }
        self.text_centred(slot.centre().offset(0, self.viewport.pick(1, 9)), value, value_ink);
        for (arrow, sign, by) in [(slot.left_part(arrow_width), '◀', -1), (slot.right_part(arrow_width), '▶', 1)] {
            match self.viewport.is_upright() {
                true => self.headline(arrow.centre(), sign, 2, arrow_ink),
                false => self.text_centred(arrow.centre(), sign, arrow_ink),
            }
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
