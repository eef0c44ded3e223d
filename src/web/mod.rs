//! The browser: a second host of the same shell. `web/page` has the scripts that join it to a canvas, storage and workers.

mod cable;
mod describer;
mod files;
mod font;
mod input;
mod keys;
mod picture;
mod platform;
mod surroundings;
mod words;

use std::rc::Rc;

use files::Files;
use keys::{DeviceEvent, KeyEvent, Keyboard};
use platform::Browser;
use wasm_bindgen::prelude::*;
use words::Words;

use crate::console::sound::Beeper;
use crate::console::{Action, Button, Device, Event, Keymap, Mouse, Pads, Prompt, Stroke};
use crate::games::CARTRIDGES;
use crate::shell::{Context, Opening, Output, Shell};
use crate::store::Settings;
use crate::text::{Text, size};
use crate::ui::Elements;
use crate::video::{Canvas, Point, Viewport};

/// Another tab that is being played changes the store ten times a second, which is too often to read it anew.
const FRAMES_PER_REREADING: u32 = 30;

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = r"
/** What the console asks of the page. */
export interface Page {
  isMac: boolean;
  /** Those that the browser asks for, the dearest first. */
  languages: string[];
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
  /** 128 random bits, in hex. */
  secret(): string;
  dial(address: string): Socket;
  /** The link of the room to go back to after a reload. */
  rememberRoom(link: string | undefined): void;
  /** Mono, at 48 kHz. It cuts off what was playing. */
  beep(samples: Float32Array): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;
    #[wasm_bindgen(method, getter, js_name = isMac)]
    fn is_mac(page: &Page) -> bool;
    #[wasm_bindgen(method, getter)]
    fn languages(page: &Page) -> Vec<String>;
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
    fn secret(page: &Page) -> String;
    #[wasm_bindgen(method)]
    fn dial(page: &Page, address: &str) -> cable::Socket;
    #[wasm_bindgen(method, js_name = rememberRoom)]
    fn remember_room(page: &Page, link: Option<String>);
    #[wasm_bindgen(method)]
    fn beep(page: &Page, samples: Vec<f32>);
}

#[wasm_bindgen]
pub struct Console {
    shell: Shell,
    browser: Rc<Browser>,

    keyboard: Keyboard,
    pads: Pads,
    events: Vec<Event>,
    screen: Canvas,
    shown: picture::Picture,
    describer: describer::Describer,
    /// It outlasts the shell, which starts over at quitting.
    warning: Option<Text>,
    has_store_changed: bool,
    frames_since_rereading: u32,
}

fn start(browser: &Rc<Browser>) -> Shell {
    let entropy = browser.store.contents().last_version ^ (browser.page.now() as u64) << 20;
    let mut loaded = Settings::load(&browser.store);
    loaded.settings.keys.host_keys = keys::RELOAD_KEYS;
    let mut context = Context::new(CARTRIDGES, browser.clone(), loaded, entropy);
    context.override_settings(|settings| (settings.share_page, settings.fullscreen) = (browser.address.clone(), false));
    Shell::new(context, Opening::Shelf)
}

#[wasm_bindgen]
impl Console {
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, files: &Files, address: String) -> Self {
        let browser = Rc::new(Browser::new(page, files.store(), address));
        let (shell, keyboard) = (start(&browser), Keyboard::new(browser.page.is_mac()));
        Self {
            shell,
            browser,
            keyboard,
            pads: Pads::default(),
            describer: Default::default(),
            events: Vec::new(),
            screen: Canvas::screen(),
            shown: Default::default(),
            warning: None,
            has_store_changed: false,
            frames_since_rereading: FRAMES_PER_REREADING,
        }
    }

    /// Takes the screen that suits a room of this shape, and gives its width and its height.
    #[wasm_bindgen(js_name = chooseScreen)]
    pub fn choose_screen(&mut self, is_upright: bool) -> Vec<i32> {
        let viewport = if is_upright { Viewport::HANDHELD } else { Viewport::DESK };
        if viewport != self.shell.viewport() {
            self.catch_up();
            self.shell.change_screen(viewport);
            (self.screen, self.shown) = (viewport.blank(), Default::default());
        }
        vec![viewport.width, viewport.height]
    }

    /// For a phone, before it has been touched.
    #[wasm_bindgen(js_name = expectTouch)]
    pub fn expect_touch(&mut self) {
        self.shell.use_device(Device::Touch);
    }

    #[wasm_bindgen(js_name = followFullScreen)]
    pub fn follow_full_screen(&mut self, is_full: bool) {
        self.shell.follow_full_screen(is_full);
    }

    #[wasm_bindgen(js_name = confirmCopy)]
    pub fn confirm_copy(&mut self) {
        self.shell.confirm_copy();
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
        self.warning = warning.map(|words| words.phrase().into());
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
                Output::Room(link) => page.remember_room(link),
                Output::PickFile => page.pick_file(),
            }
        }
        if self.shell.has_quit() {
            // A page cannot close itself, so the console starts over.
            let (viewport, device, is_full) =
                (self.shell.viewport(), self.shell.elements().device, self.shell.settings().fullscreen);
            self.shell = start(&self.browser);
            self.shell.change_screen(viewport);
            self.shell.use_device(device);
            self.shell.follow_full_screen(is_full);
            self.shell.warn(self.warning.clone());
        }
        self.browser.work();
    }

    /// Puts the game away as quitting does, for a page that is being left. It starts over if it is shown again.
    pub fn leave(&mut self) {
        self.shell.quit();
        // A room that it was in is to be remembered for the reload.
        self.shell.take_output();
        self.browser.work();
    }

    /// Draws, and gives the area that has changed, if any: its left, top and width, and then its pixels as an `ImageData`
    /// has them.
    pub fn draw(&mut self) -> Vec<u32> {
        self.shell.draw(&mut self.screen);
        self.shown.follow(&self.screen, self.shell.settings().palette)
    }
}
