//! The browser: a second host of the same shell. `web/page` has the scripts that join it to a canvas, storage and workers.

mod files;
mod keys;
mod picture;
mod platform;
mod thinker;
mod words;

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::console::sound::Beeper;
use crate::console::{Action, Button, Event, Keymap, Mouse, Prompt, Stroke};
use crate::games::CARTRIDGES;
use crate::shell::{Context, Opening, Output, Shell};
use crate::store::Settings;
use crate::text::size;
use crate::ui::Elements;
use crate::video::{Canvas, Point};
use files::Files;
use keys::{DeviceEvent, KeyEvent, Keyboard};
use platform::Browser;
use words::Words;

/// Another tab that is being played changes the store ten times a second, which is too often to read it anew.
const FRAMES_PER_REREADING: u32 = 30;

/// In the order of a `MouseEvent`'s `button`.
const BUTTONS: [Button; 3] = [Button::Left, Button::Middle, Button::Right];

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = r"
/** What the console asks of the page. */
export interface Page {
  isMac: boolean;
  /** Milliseconds since 1970, and the minutes by which local time is behind that. */
  now(): number;
  zoneOffset(): number;
  ask(id: number, task: string, isLong: boolean): void;
  cancel(id: number): void;
  /** A file has changed; without bytes, it is gone. */
  keep(name: string, bytes: Uint8Array | undefined, version: number): void;
  /** These are now all the files that the console has locked. It comes after their last `keep`. */
  hold(names: string[]): void;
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
    #[wasm_bindgen(method, getter, js_name = isMac)]
    fn is_mac(page: &Page) -> bool;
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
    fn hold(page: &Page, names: Vec<String>);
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

#[wasm_bindgen]
pub struct Console {
    shell: Shell,
    browser: Rc<Browser>,
    /// The page's address, for links.
    address: String,
    keyboard: Keyboard,
    events: Vec<Event>,
    screen: Canvas,
    shown: picture::Picture,
    /// It outlasts the shell, which starts over at quitting.
    warning: Option<String>,
    has_store_changed: bool,
    frames_since_rereading: u32,
}

fn start(browser: &Rc<Browser>, address: &str) -> Shell {
    let entropy = browser.store.contents().last_version ^ (browser.page.now() as u64) << 20;
    let mut loaded = Settings::load(&browser.store);
    loaded.settings.keys.host_keys = keys::RELOAD_KEYS;
    let mut context = Context::new(CARTRIDGES, browser.clone(), loaded, entropy);
    context.override_settings(|settings| (settings.share_page, settings.fullscreen) = (address.to_owned(), false));
    Shell::new(context, Opening::Shelf)
}

/// The keys to offer to a finger, each with its meaning: all the bottom row's, even those that it has no room for, the
/// one that has to be held, and the way to the help, where every other key can be clicked.
fn handy_keys(list: &Elements, keys: &Keymap) -> Vec<(String, &'static str)> {
    let more = [Prompt::new(Action::REWIND, phrase!("web-rewind")), Prompt::HELP];
    let mut handy: Vec<(String, _)> = Vec::new();
    for prompt in list.footer.prompts.iter().chain(&more) {
        if prompt.action().is_some_and(|action| list.controls.offered.contains(&action))
            && let Some(name) = prompt.stroke(keys).map(|stroke| stroke.to_string())
            && handy.iter().all(|(known, _)| *known != name)
        {
            handy.push((name, prompt.meaning.as_str()));
        }
    }
    handy
}

#[wasm_bindgen]
impl Console {
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, files: &Files, address: String) -> Self {
        let browser = Rc::new(Browser::new(page, files.store()));
        let (shell, keyboard) = (start(&browser, &address), Keyboard::new(browser.page.is_mac()));
        Self {
            shell,
            browser,
            address,
            keyboard,
            events: Vec::new(),
            screen: Canvas::screen(),
            shown: Default::default(),
            warning: None,
            has_store_changed: false,
            frames_since_rereading: FRAMES_PER_REREADING,
        }
    }

    /// Tells whether the key is the console's, and not the browser's.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, event: &KeyEvent) -> bool {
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
        if !self.events.is_empty() {
            self.frame();
        }
        self.shell.paste(text);
    }

    /// A button of the page's that stands for the key of this name.
    pub fn press(&mut self, is_down: bool, name: &str) {
        let event = |stroke: Stroke| if is_down { Event::KeyDown(stroke) } else { Event::KeyUp(stroke.key) };
        self.events.extend(name.parse().map(event));
    }

    /// `button` is a `MouseEvent`'s, or -1 for a motion. The point is on the console's screen.
    pub fn point(&mut self, event: &DeviceEvent, is_finger: bool, button: i32, is_down: bool, x: i32, y: i32) {
        let at = Point::new(x.clamp(-9999, 9999), y.clamp(-9999, 9999));
        let button = usize::try_from(button).ok().and_then(|index| BUTTONS.get(index));
        let mouse = match button.map(|&button| self.keyboard.button(button, is_down, event)) {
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
        self.keyboard.release_all();
        self.events.push(Event::FocusLost);
    }

    pub fn open(&mut self, name: &str, bytes: Vec<u8>) {
        self.shell.open(name, bytes);
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, code: &str) {
        self.shell.open(&phrase!("web-the-link"), code.into());
    }

    #[wasm_bindgen(js_name = refuseLargeFile)]
    pub fn refuse_large_file(&mut self, name: &str, limit: usize) {
        self.shell.notify(&text!("web-file-too-large", name, limit = size(limit)));
    }

    /// `cause` is in the browser's words.
    #[wasm_bindgen(js_name = refuseUnreadableFile)]
    pub fn refuse_unreadable_file(&mut self, name: &str, cause: &str) {
        self.shell.notify(&text!("web-file-unreadable", name, cause));
    }

    pub fn notify(&mut self, notice: Words) {
        self.shell.notify(&notice.phrase());
    }

    /// Shows a warning until it is taken back, by a call without one.
    pub fn warn(&mut self, warning: Option<Words>) {
        self.warning = warning.map(words::spell);
        self.shell.warn(self.warning.clone());
    }

    /// Another tab's changes have been adopted.
    #[wasm_bindgen(js_name = storeChanged)]
    pub fn store_changed(&mut self) {
        self.has_store_changed = true;
    }

    /// A reading that is under way is left to end, or one of a large library would start over for ever.
    fn reread_store_if_due(&mut self) {
        self.frames_since_rereading = self.frames_since_rereading.saturating_add(1);
        let is_due = self.has_store_changed && self.frames_since_rereading >= FRAMES_PER_REREADING;
        if is_due && !self.browser.has_long_chores() {
            (self.has_store_changed, self.frames_since_rereading) = (false, 0);
            self.shell.store_changed();
        }
    }

    /// One of a task's answers, as JSON; without one, the task is done.
    pub fn hear(&self, id: u32, answer: Option<String>) {
        self.browser.hear(id, answer);
    }

    /// The Worker that had this task has failed.
    pub fn fail(&self, id: u32) {
        self.browser.fail(id);
    }

    pub fn frame(&mut self) {
        self.reread_store_if_due();
        let (cue, page) = (self.shell.update(&std::mem::take(&mut self.events)), &self.browser.page);
        let Settings { volume, mute, .. } = *self.shell.settings();
        if let Some(cue) = cue.filter(|_| !mute && volume > 0) {
            let gain = Settings::gain(volume);
            let mut beeper = Beeper::default();
            beeper.play(cue);
            let mut samples = Vec::new();
            while !beeper.is_silent() {
                samples.push(f32::from(beeper.sample()) * gain);
            }
            page.beep(samples);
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
            self.shell.warn(self.warning.clone());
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

    /// What the page shows beside the canvas, as JSON: the settings that are its to obey, the keys that matter now,
    /// whether a text field is open, and the bottom row's message for a screen reader.
    pub fn surroundings(&self) -> String {
        let (settings, list) = (self.shell.settings(), self.shell.elements());
        let (row, keys) = (self.shell.row_under(&list, None), handy_keys(&list, &self.shell.keys_on(&list)));
        // A warning stays on the plate, so the row's own message is read out too.
        let message = format!("{} {}", row.footer.message, row.overflow.unwrap_or_default());
        let Settings { scale, fullscreen, scanlines, .. } = settings;
        let surroundings = serde_json::json!({
            "scale": scale,
            "fullscreen": fullscreen,
            "scanlines": scanlines,
            "keys": keys,
            "typing": self.shell.takes_text(),
            "message": message.trim(),
        });
        surroundings.to_string()
    }
}
