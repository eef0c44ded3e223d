//! What the person does, as the page's scripts report it.

use wasm_bindgen::prelude::wasm_bindgen;

use super::Console;
use super::keys::{DeviceEvent, KeyEvent};
use crate::console::{Button, Direction, Event, Mouse, PadButton, PadReading, Phase, Stroke, Touch};
use crate::video::Point;

/// In the order of a `MouseEvent`'s `button`.
const BUTTONS: [Button; 3] = [Button::Left, Button::Middle, Button::Right];
/// The first buttons of a gamepad with the standard mapping. Two more follow, and then the cross.
const PAD_BUTTONS: [PadButton; 10] = {
    use PadButton::{A, B, LeftBumper, LeftTrigger, RightBumper, RightTrigger, Select, Start, X, Y};
    [A, B, X, Y, LeftBumper, RightBumper, LeftTrigger, RightTrigger, Select, Start]
};
const FIRST_OF_CROSS: usize = 12;

fn on_screen(x: i32, y: i32) -> Point {
    Point::new(x.clamp(-9999, 9999), y.clamp(-9999, 9999))
}

#[wasm_bindgen]
impl Console {
    /// Tells whether the key is the console's, and not the browser's.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, event: &KeyEvent) -> bool {
        // The keys before it may have led to a screen where it means something else.
        self.catch_up();
        self.keyboard.down(event, |stroke| self.shell.is_bound(stroke), &mut self.events)
    }

    /// Whether the last press of this key was the console's.
    #[wasm_bindgen(js_name = hasTaken)]
    pub fn has_taken(&self, event: &KeyEvent) -> bool {
        self.keyboard.has_taken(event)
    }

    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, event: &KeyEvent) {
        self.keyboard.up(event, &mut self.events);
    }

    /// Text that no one key has typed: a dead key's letter, or an input method's words.
    #[wasm_bindgen(js_name = "type")]
    pub fn type_text(&mut self, text: &str) {
        self.events.extend(text.chars().map(Event::Text));
    }

    pub fn paste(&mut self, text: &str) {
        // The keys that came before it may open a field, or type into it.
        self.catch_up();
        self.shell.paste(text);
    }

    /// The key of this name, for the rehearsal.
    pub fn press(&mut self, is_down: bool, name: &str) {
        let event = |stroke: Stroke| if is_down { Event::KeyDown(stroke) } else { Event::KeyUp(stroke.key) };
        self.events.extend(name.parse().map(event));
    }

    /// `button` is a `MouseEvent`'s, or -1 for a motion. The point is on the console's screen.
    pub fn point(&mut self, event: &DeviceEvent, button: i32, is_down: bool, x: i32, y: i32) {
        let at = on_screen(x, y);
        let button = usize::try_from(button).ok().and_then(|index| BUTTONS.get(index));
        let mouse = match button.map(|&button| self.keyboard.button(button, is_down, event)) {
            Some(button) if is_down => Mouse::Pressed(button, at),
            Some(button) => Mouse::Released(button, at),
            None => Mouse::Moved(at),
        };
        self.events.push(Event::Mouse(mouse));
    }

    pub fn wheel(&mut self, notches: i32) {
        self.events.push(Event::Wheel(notches));
    }

    #[wasm_bindgen(js_name = loseFocus)]
    pub fn lose_focus(&mut self) {
        self.keyboard.release_all();
        self.events.push(Event::FocusLost);
    }

    /// `kind` is the type of a `PointerEvent`.
    pub fn touch(&mut self, kind: &str, finger: i32, x: i32, y: i32) {
        let phase = match kind {
            "pointerdown" => Phase::Down,
            "pointermove" => Phase::Moved,
            "pointerup" => Phase::Up,
            _ => Phase::Taken,
        };
        self.events.push(Event::Touch(Touch { finger, phase, at: on_screen(x, y) }));
    }

    /// `pressed` has a bit for each of a `Gamepad`'s buttons.
    #[wasm_bindgen(js_name = readPad)]
    pub fn read_pad(&mut self, index: usize, pressed: u32, across: f64, down: f64) {
        let is_pressed = |place: usize| pressed >> place & 1 == 1;
        let reading = PadReading {
            buttons: (0..).zip(PAD_BUTTONS).filter(|&(place, _)| is_pressed(place)).map(|(_, button)| button).collect(),
            cross: (FIRST_OF_CROSS..)
                .zip(Direction::ALL)
                .filter(|&(place, _)| is_pressed(place))
                .map(|(_, way)| way)
                .collect(),
            stick: ((100.0 * across) as i32, (100.0 * down) as i32),
        };
        self.events.extend(self.pads.read(index, &reading));
    }

    #[wasm_bindgen(js_name = pullPad)]
    pub fn pull_pad(&mut self, index: usize) {
        self.events.extend(self.pads.pull(index));
    }

    /// Takes in the input so far, without waiting for the next frame.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) {
        self.shell.take_events(&std::mem::take(&mut self.events));
    }

    /// All that the phone's own keyboard has in the open field.
    pub fn retype(&mut self, text: &str) {
        self.catch_up();
        self.shell.retype(text);
    }

    /// A screen reader has come to the control with this key, or has chosen it.
    pub fn operate(&mut self, key: &str, is_chosen: bool) {
        self.catch_up();
        self.shell.operate(key, is_chosen);
    }

    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&mut self) {
        self.catch_up();
        self.shell.go_back();
    }
}
