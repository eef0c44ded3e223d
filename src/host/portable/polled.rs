//! Only what minifb offers: polled buttons, and a window whose size the person sets.

use minifb::{MouseButton, MouseMode};

use super::keys::Reports;
use crate::console::Button;
use crate::host::window::Seen;
use crate::video::Point;

const BUTTONS: [(MouseButton, Button); 3] =
    [(MouseButton::Left, Button::Left), (MouseButton::Middle, Button::Middle), (MouseButton::Right, Button::Right)];

pub fn display_size() -> Option<Point> {
    None
}

pub struct Native {
    reports: Reports,
    were_down: [bool; 3],
    pointer: Option<Point>,
}

impl Native {
    pub fn attach(_: &mut minifb::Window, _: Point, reports: Reports) -> Self {
        Self { reports, were_down: [false; 3], pointer: None }
    }

    pub fn update(&mut self, window: &mut minifb::Window) {
        window.update();
        // `get_mouse_pos` is wrong after a resize.
        let Some((x, y)) = window.get_unscaled_mouse_pos(MouseMode::Pass) else { return };
        let at = Point::new(x as i32, y as i32);
        // Where the pointer happens to lie when the window opens is not a movement.
        if self.pointer.replace(at).is_some_and(|before| before != at) {
            self.reports.add(Seen::Motion(at));
        }
        for ((physical, button), was_down) in BUTTONS.into_iter().zip(&mut self.were_down) {
            let is_down = window.get_mouse_down(physical);
            if std::mem::replace(was_down, is_down) != is_down {
                self.reports.add(Seen::Button { button, is_down, at });
            }
        }
        if let Some((_, up)) = window.get_scroll_wheel().filter(|&(_, up)| up != 0.0) {
            self.reports.add(Seen::Wheel(if up > 0.0 { -1 } else { 1 }));
        }
    }

    /// minifb cannot resize a window, so a new scale holds from the next start.
    pub fn resize(&self, _: Point) {}

    /// minifb has no full screen; the system's own button for it works.
    pub fn set_fullscreen(&mut self, _: bool) {}
}
