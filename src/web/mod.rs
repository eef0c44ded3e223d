//! The browser: a second host of the same shell. `web/page` has the scripts that join it to a canvas, storage and workers.

mod keys;
mod picture;
mod platform;
mod thinker;

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::console::sound::Beeper;
use crate::console::{Button, Event, Mouse, Stroke};
use crate::games::CARTRIDGES;
use crate::shell::{Context, Opening, Output, Shell};
use crate::store::{Settings, memory::Memory};
use crate::video::{Canvas, Point};
use platform::Browser;

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = r"
/** What the console asks of the page. */
export interface Page {
  /** Milliseconds since 1970, and the minutes by which local time is behind that. */
  now(): number;
  zoneOffset(): number;
  ask(id: number, task: string, isLong: boolean): void;
  cancel(id: number): void;
  /** A file has changed; without bytes, it is gone. */
  keep(name: string, bytes: Uint8Array | undefined, version: number): void;
  download(name: string, bytes: Uint8Array): void;
  copy(text: string): void;
  paste(): void;
  pickFile(): void;
  /** Mono, at 48 kHz. It cuts off what was playing. */
  beep(samples: Float32Array): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;
    #[wasm_bindgen(method)]
    fn now(page: &Page) -> f64;
    #[wasm_bindgen(method, js_name = zoneOffset)]
    fn zone_offset(page: &Page) -> i32;
    #[wasm_bindgen(method)]
    fn ask(page: &Page, id: u32, task: &str, is_long: bool);
    #[wasm_bindgen(method)]
    fn cancel(page: &Page, id: u32);
    #[wasm_bindgen(method)]
    fn keep(page: &Page, name: &str, bytes: Option<Vec<u8>>, version: f64);
    #[wasm_bindgen(method)]
    fn download(page: &Page, name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    fn copy(page: &Page, text: &str);
    #[wasm_bindgen(method)]
    fn paste(page: &Page);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(page: &Page);
    #[wasm_bindgen(method)]
    fn beep(page: &Page, samples: Vec<f32>);
}

/// The store, which the page fills from the browser's storage and keeps in step with it.
#[wasm_bindgen]
pub struct Files(Memory);

#[wasm_bindgen]
impl Files {
    /// New files get versions after `version`, which has to differ from tab to tab.
    #[wasm_bindgen(constructor)]
    pub fn new(version: f64) -> Self {
        let memory = Memory::default();
        memory.contents().last_version = version as u64;
        Self(memory)
    }

    /// Takes a file as it is in storage; without bytes, it is gone.
    pub fn adopt(&self, name: &str, bytes: Option<Vec<u8>>, version: f64) {
        match bytes {
            Some(bytes) => self.0.contents().files.insert(name.into(), (bytes, version as u64)),
            None => self.0.contents().files.remove(std::path::Path::new(name)),
        };
    }
}

#[wasm_bindgen]
pub struct Console {
    shell: Shell,
    browser: Rc<Browser>,
    /// The page's address, for links.
    address: String,
    keyboard: keys::Keyboard,
    events: Vec<Event>,
    screen: Canvas,
    shown: picture::Picture,
}

fn start(browser: &Rc<Browser>, address: &str) -> Shell {
    let entropy = browser.store.contents().last_version ^ (browser.page.now() as u64) << 20;
    let mut context = Context::new(CARTRIDGES, browser.clone(), Settings::load(&browser.store), entropy);
    context.override_settings(|settings| (settings.share_page, settings.fullscreen) = (address.to_owned(), false));
    Shell::new(context, Opening::Shelf)
}

#[wasm_bindgen]
impl Console {
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, files: &Files, address: String) -> Self {
        let browser = Rc::new(Browser::new(page, files.0.clone()));
        let (shell, keyboard) = (start(&browser, &address), keys::Keyboard::default());
        Self {
            shell,
            browser,
            address,
            keyboard,
            events: Vec::new(),
            screen: Canvas::screen(),
            shown: Default::default(),
        }
    }

    /// Takes a `KeyboardEvent`'s `key` and `code`. Tells whether the key is the console's, and not the browser's.
    pub fn key(&mut self, is_down: bool, key: &str, code: &str, ctrl: bool, shift: bool) -> bool {
        let event = if is_down { self.keyboard.down(key, code, ctrl, shift) } else { self.keyboard.up(code) };
        let is_ours = match event {
            Some(Event::KeyDown(stroke)) => !stroke.ctrl || self.shell.is_bound(stroke),
            event => event.is_some(),
        };
        self.events.extend(event.filter(|_| is_ours));
        is_ours
    }

    /// A button of the page's that stands for the key of this name.
    pub fn press(&mut self, is_down: bool, name: &str) {
        let event = |stroke: Stroke| if is_down { Event::KeyDown(stroke) } else { Event::KeyUp(stroke.key) };
        self.events.extend(name.parse().map(event));
    }

    /// `button` is a `MouseEvent`'s, or -1 for a motion. The point is on the console's screen.
    pub fn point(&mut self, is_finger: bool, button: i32, is_down: bool, x: i32, y: i32) {
        let at = Point::new(x.clamp(-9999, 9999), y.clamp(-9999, 9999));
        let mouse = match usize::try_from(button)
            .ok()
            .and_then(|button| [Button::Left, Button::Middle, Button::Right].get(button).copied())
        {
            Some(button) if is_down => Mouse::Pressed(button, at),
            Some(button) => Mouse::Released(button, at),
            None => Mouse::Moved(at),
        };
        self.events.push(if is_finger { Event::Touch(mouse) } else { Event::Mouse(mouse) });
    }

    pub fn wheel(&mut self, notches: i32) {
        self.events.push(Event::Wheel(notches));
    }

    #[wasm_bindgen(js_name = loseFocus)]
    pub fn lose_focus(&mut self) {
        self.keyboard = keys::Keyboard::default();
        self.events.push(Event::FocusLost);
    }

    pub fn open(&mut self, name: &str, bytes: Vec<u8>) {
        self.shell.open(name, bytes);
    }

    pub fn notify(&mut self, notice: &str) {
        self.shell.notify(notice);
    }

    /// One of a task's answers, as JSON; without one, the task is done.
    pub fn hear(&self, id: u32, answer: Option<String>) {
        self.browser.hear(id, answer);
    }

    pub fn frame(&mut self) {
        let (cue, page) = (self.shell.update(&std::mem::take(&mut self.events)), &self.browser.page);
        let Settings { volume, mute, .. } = *self.shell.settings();
        if let Some(cue) = cue.filter(|_| !mute && volume > 0) {
            let gain = Settings::gain(volume);
            let mut beeper = Beeper::default();
            beeper.play(cue);
            page.beep(
                std::iter::from_fn(|| (!beeper.is_silent()).then(|| f32::from(beeper.sample()) * gain)).collect(),
            );
        }
        for output in self.shell.take_output() {
            match output {
                Output::Copy(text) => page.copy(&text),
                Output::Paste => page.paste(),
                Output::PickFile => page.pick_file(),
            }
        }
        if self.shell.has_quit() {
            // A page cannot close itself, so the console starts over.
            self.shell = start(&self.browser, &self.address);
        }
        self.browser.work();
    }

    /// Puts the game away as quitting does, for a page that is being left. It starts over if it is shown again.
    pub fn leave(&mut self) {
        self.shell.quit();
        self.browser.work();
    }

    /// Draws, and gives the area that has changed, if any: its left, top and width, and then its pixels as an `ImageData`
    /// has them.
    pub fn draw(&mut self) -> Vec<u32> {
        self.shell.draw(&mut self.screen);
        self.shown.follow(&self.screen, self.shell.settings().palette)
    }

    /// What the page shows beside the canvas, as JSON: the settings that are its to obey, the keys that matter now, and
    /// the bottom row's message for a screen reader.
    pub fn surroundings(&self) -> String {
        let (settings, row) = (self.shell.settings(), self.shell.bottom_row(None));
        let keys: Vec<_> =
            self.shell.handy_keys().into_iter().map(|(stroke, meaning)| (stroke.to_string(), meaning)).collect();
        let message = row.overflow.or(row.footer.map(|footer| footer.message));
        let Settings { scale, fullscreen, scanlines, .. } = settings;
        serde_json::json!({ "scale": scale, "fullscreen": fullscreen, "scanlines": scanlines, "keys": keys, "message": message.unwrap_or_default() }).to_string()
    }
}
