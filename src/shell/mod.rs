//! The console's own screens. Events go in, pixels and cues come out, and all else is asked of a [`Platform`].

mod actions;
mod pages;
mod play;
mod route;
mod services;

use std::collections::VecDeque;
use std::path::PathBuf;

pub use services::{Chore, Context, Output, Platform, Task};

use crate::console::{Action, Button, Cartridge, Cue, Event, Footer, Game, Key, Mouse, Options, Prompt, Stroke};
use crate::export::write_png;
use crate::store::{EXPORTS, Settings};
use crate::tape::Tape;
use crate::ui::{ART, BottomRow, Finger, Held, Press, Signal, Source, Touched};
use crate::video::{BOTTOM_ROW, Canvas};
use route::launch::Launch;
use route::{Flow, Page, Route, Start, assistance, opening};
use services::{News, Tutor};

/// No field holds more.
const LONGEST_PASTE: usize = 1000;

pub fn icon() -> &'static Canvas {
    ART.sprite("icon")
}

/// What the console shows first.
pub enum Opening {
    Shelf,
    Game {
        cartridge: &'static Cartridge,
        options: Options,
        seed: Option<u64>,
    },
    Tape(Tape),
    /// Standing still after this frame.
    TapeAt(Tape, u32),
    /// Loaded into the library, from the shelf.
    Backup {
        name: String,
        bytes: Vec<u8>,
    },
    /// A community's file of several games.
    Collection {
        name: String,
        bytes: Vec<u8>,
        games: usize,
    },
}

pub struct Shell {
    context: Context,
    /// The one in front is last. With none left, the shelf comes back.
    pages: Vec<Box<dyn Page>>,
    held: Held,
    finger: Finger,
    /// What waits for a page that can be seen.
    events: VecDeque<Event>,
    /// The bottom row as it was when the pointer came to it, for as long as the pointer is used there.
    aimed_at: Option<Footer>,
    /// The key that has opened a text field, which types nothing into it until it has come up.
    opening_key: Option<Key>,
    has_quit: bool,
}

impl Shell {
    pub fn new(mut context: Context, opening: Opening) -> Self {
        let flow = match opening {
            Opening::Shelf => {
                context.sound(Cue::BOOT);
                Flow::Shelf
            }
            Opening::Game { cartridge, options, seed } => {
                Launch::new(cartridge, options, seed).remembered(seed.is_none()).go(&mut context)
            }
            Opening::Tape(tape) => opening::show(tape, &mut context),
            Opening::TapeAt(tape, frame) => assistance::watch_other(tape, Start::At(frame + 1), &context),
            Opening::Backup { name, bytes } => opening::open(name, |_| Ok(bytes), &context),
            Opening::Collection { name, bytes, games } => Flow::open(Route::Collection { name, bytes, games }),
        };
        let mut shell = Self {
            context,
            pages: Vec::new(),
            held: Held::default(),
            finger: Finger::Up,
            events: VecDeque::new(),
            aimed_at: None,
            opening_key: None,
            has_quit: false,
        };
        shell.follow(flow);
        shell
    }

    pub fn settings(&self) -> &Settings {
        self.context.settings()
    }

    /// Whether this frame is worth drawing even if the ones before it were all alike.
    pub fn is_busy(&self) -> bool {
        self.held.holds_any() || self.pages.last().is_some_and(|page| page.is_busy() || page.is_unseen())
    }

    /// Whether the next frame has to come on time, and not as soon as there is input for it.
    pub fn keeps_a_beat(&self) -> bool {
        self.pages.last().is_some_and(|page| page.keeps_a_beat())
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    #[cfg(feature = "internals")]
    pub fn is_reading_library(&self) -> bool {
        self.context.is_scanning()
    }

    /// How many of the library's games the coach has yet to go through.
    #[cfg(feature = "internals")]
    pub fn unreviewed(&self) -> Option<usize> {
        self.context.tutor.is_ready().then(|| self.context.tutor.unreviewed())
    }

    #[cfg_attr(not(feature = "internals"), allow(dead_code, reason = "it is the tests' view of the screen"))]
    pub fn showing(&self) -> Option<(&Tape, &dyn Game)> {
        self.seen_page()?.showing()
    }

    pub fn notify(&mut self, notice: &str) {
        self.context.notify(notice);
    }

    /// Shows a warning of the host's until it is taken back with `None`.
    #[cfg_attr(not(any(target_family = "wasm", feature = "internals")), expect(dead_code, reason = "the page's"))]
    pub fn warn(&mut self, warning: Option<String>) {
        self.context.host_warning = warning;
    }

    /// Reads the store anew, since another console has changed it.
    #[cfg_attr(not(any(target_family = "wasm", feature = "internals")), expect(dead_code, reason = "the page's"))]
    pub fn store_changed(&mut self) {
        self.context.scan_library();
        Tutor::refresh(&mut self.context);
    }

    /// Quits, or asks first if a game is not in the library.
    pub fn ask_to_quit(&mut self) {
        self.follow(Flow::Quit);
    }

    pub fn take_output(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.context.output)
    }

    /// Opens what was pasted, dropped or picked, on top of whatever is shown. `name` stands for it in a message.
    pub fn open(&mut self, name: &str, bytes: Vec<u8>) {
        self.follow(opening::open(name.to_owned(), |_| Ok(bytes), &self.context));
    }

    /// Types the clipboard's text into the field that is open, as one line, or else opens it.
    pub fn paste(&mut self, text: &str) {
        if !self.takes_text() {
            return self.open(&phrase!("console-what-you-pasted"), text.into());
        }
        let words = text.split(char::is_control).filter(|line| !line.is_empty());
        for letter in words.flat_map(|line| [' '].into_iter().chain(line.chars())).skip(1).take(LONGEST_PASTE) {
            self.signal(Signal::Text(letter));
        }
    }

    /// Whether a text field is open, for which a host may want to call its input method.
    pub fn takes_text(&self) -> bool {
        self.pages.last().is_some_and(|page| page.takes_text())
    }

    /// Lets the person pick a file from the store, starting in this folder.
    pub fn browse(&mut self, folder: PathBuf) {
        self.follow(opening::browse(folder, false, &self.context));
    }

    /// Whether the key does anything here. A browser keeps those that do not.
    #[cfg(target_family = "wasm")]
    pub fn is_bound(&self, stroke: Stroke) -> bool {
        self.action_of(stroke).is_some() || self.pages.last().is_some_and(|page| page.claims(stroke))
    }

    /// The keys to offer to a finger: all the bottom row's, and those that it has no room for.
    #[cfg(target_family = "wasm")]
    pub fn handy_keys(&self) -> Vec<(Stroke, &'static str)> {
        let Some(page) = self.seen_page() else { return Vec::new() };
        let mut prompts = page.footer(&self.context).map_or_else(Vec::new, |footer| footer.prompts);
        if let Some(help) = page.help() {
            // Every other key can be clicked in the help, but one that has to be held cannot.
            let rewinds = page.showing().is_some() && help.common.contains(&Action::REWIND);
            prompts.extend(rewinds.then_some(Prompt::new(Action::REWIND, "rewind")));
            prompts.push(Prompt::HELP);
        }
        let mut keys: Vec<(Stroke, _)> = Vec::new();
        for prompt in prompts {
            let stroke = prompt.stroke(&self.settings().keys).filter(|new| keys.iter().all(|(known, _)| known != new));
            keys.extend(stroke.map(|stroke| (stroke, prompt.meaning)));
        }
        keys
    }

    fn action_of(&self, stroke: Stroke) -> Option<Action> {
        let own = self.pages.last()?.help().map_or_else(Vec::new, |help| Prompt::own_actions(&help.own_keys));
        self.settings().keys.action(stroke, &own)
    }

    /// Runs one frame, and gives its sound.
    pub fn update(&mut self, events: &[Event]) -> Option<Cue> {
        self.events.extend(events);
        if self.is_page_unseen() {
            self.with_page(|page, context| page.tick(context));
        }
        while let Some(event) = (!self.is_page_unseen()).then(|| self.events.pop_front()).flatten() {
            self.take(event);
        }
        self.context.receive_ledger();
        let is_at_leisure = self.pages.last().is_some_and(|page| page.is_at_leisure());
        Tutor::work(is_at_leisure, &mut self.context);
        if self.is_page_unseen() {
            return self.context.end_frame();
        }
        let steers = self.keeps_a_beat();
        let touched = self.finger.wait(steers);
        self.touch(touched);
        if let Some(source) = self.held.repeat() {
            self.press(source, true);
        }
        self.context.is_rewind_held = self.held.holds(Action::REWIND, &self.settings().keys);
        self.with_page(|page, context| page.tick(context));
        self.context.end_frame()
    }

    pub fn draw(&self, screen: &mut Canvas) {
        let Some(page) = self.seen_page() else { return };
        page.draw(&self.context, screen);
        self.bottom_row(self.aimed_at.as_ref()).draw(&self.settings().keys, self.context.pointer, screen);
    }

    fn is_page_unseen(&self) -> bool {
        self.pages.last().is_some_and(|page| page.is_unseen())
    }

    fn seen_page(&self) -> Option<&dyn Page> {
        self.pages.iter().rfind(|page| !page.is_unseen()).map(|page| &**page)
    }

    /// `aimed_at` is the row as the pointer found it.
    pub fn bottom_row(&self, aimed_at: Option<&Footer>) -> BottomRow {
        let mut footer = self.seen_page().and_then(|page| page.footer(&self.context));
        // A menu's message can be spared, and a plate would cover its buttons for as long as the warning lasts.
        if let Some(footer) = &mut footer
            && self.context.warning().is_some()
            && self.seen_page().is_some_and(|page| page.is_at_leisure())
        {
            footer.message.clear();
        }
        BottomRow::new(footer, self.context.notice(), aimed_at, &self.settings().keys)
            .with_warning(self.context.warning())
    }

    /// Puts the game away, and gives what could not be saved, since there is no screen left to say it on.
    pub fn quit(&mut self) -> Vec<String> {
        self.follow(Flow::QuitAnyway);
        let fate = |is_at_risk| if is_at_risk { "" } else { " The library gets it as soon as it can." };
        let tapes =
            self.context.refused.iter().map(|refused| format!("{}{}", refused.problem, fate(refused.is_at_risk)));
        tapes.chain(self.context.unsaved_answers.clone()).collect()
    }

    fn take(&mut self, event: Event) {
        match event {
            Event::KeyDown(stroke) => {
                self.aimed_at = None;
                self.opening_key = (!self.takes_text()).then_some(stroke.key);
                self.press(Source::Key(stroke), false);
            }
            Event::KeyUp(key) => {
                self.opening_key.take_if(|opening| *opening == key);
                self.held.key_up(key);
            }
            Event::Text(letter) if self.takes_text() && self.opening_key.is_none() && !letter.is_control() => {
                self.signal(Signal::Text(letter));
            }
            Event::Text(_) => {}
            Event::Mouse(mouse) => self.point(mouse),
            Event::Touch(touch) => {
                let steers = self.keeps_a_beat();
                let touched = self.finger.follow(touch, steers);
                self.touch(touched);
            }
            Event::Wheel(notches) => self.signal(Signal::Wheel(notches)),
            Event::FocusLost => {
                (self.held, self.finger, self.opening_key) = Default::default();
                self.signal(Signal::FocusLost);
            }
        }
    }

    fn touch(&mut self, touched: Vec<Touched>) {
        for touched in touched {
            match touched {
                Touched::Mouse(mouse) => self.point(mouse),
                Touched::Swipe(direction) => self.give(Press::of(Action::towards(direction))),
            }
        }
    }

    /// A button on the bottom row is down for as long as the mouse holds it.
    fn point(&mut self, mouse: Mouse) {
        self.context.pointer = Some(mouse.point());
        let found = BOTTOM_ROW.contains(mouse.point()).then(|| self.bottom_row(None).footer).flatten();
        if self.aimed_at.as_ref().zip(found.as_ref()).is_none_or(|(before, now)| before.prompts != now.prompts) {
            self.aimed_at = found;
        }
        match mouse {
            Mouse::Pressed(Button::Left, point) => {
                let keys = &self.settings().keys;
                if let Some(action) = self.aimed_at.as_ref().and_then(|footer| footer.action_at(point, keys)) {
                    return self.press(Source::Button(action), false);
                }
                self.context.retire_notice();
            }
            Mouse::Released(Button::Left, _) => self.held.button_up(),
            _ => {}
        }
        self.signal(Signal::Mouse(mouse));
    }

    fn press(&mut self, source: Source, is_repeat: bool) {
        if !is_repeat {
            self.held.down(source);
        }
        self.give(match source {
            Source::Button(action) => Press { is_repeat, ..Press::of(action) },
            Source::Key(stroke) => {
                let is_claimed = self.pages.last().is_some_and(|page| page.claims(stroke));
                Press { action: self.action_of(stroke).filter(|_| !is_claimed), stroke: Some(stroke), is_repeat }
            }
        });
    }

    /// Does what means the same on every screen, and hands the rest to the page in front.
    fn give(&mut self, press: Press) {
        self.context.retire_notice();
        let Some(page) = self.pages.last() else { return };
        match press.action {
            Some(Action::MUTE | Action::FULLSCREEN | Action::SCREENSHOT | Action::HELP | Action::PASTE)
                if press.is_repeat => {}
            Some(Action::PASTE) => self.context.output.push(Output::Paste),
            Some(Action::QUIT) => self.ask_to_quit(),
            Some(Action::MUTE) => {
                self.context.change_settings(|settings| settings.mute = !settings.mute);
                self.context.notify(if self.settings().mute { "Sound off." } else { "Sound on." });
            }
            Some(Action::FULLSCREEN) => {
                self.context.change_settings(|settings| settings.fullscreen = !settings.fullscreen)
            }
            Some(Action::SCREENSHOT) => self.save_screenshot(),
            Some(Action::HELP) => self.follow(page.help().map_or(Flow::Back, |help| Flow::open(Route::Help(help)))),
            _ => self.signal(Signal::Press(press)),
        }
    }

    fn signal(&mut self, signal: Signal) {
        self.with_page(|page, context| page.handle(signal, context));
    }

    fn with_page(&mut self, act: impl FnOnce(&mut dyn Page, &mut Context) -> Flow) {
        if let Some(page) = self.pages.last_mut() {
            let flow = act(&mut **page, &mut self.context);
            self.follow(flow);
        }
    }

    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => return,
            Flow::Open(route) => {
                if matches!(*route, Route::Game { .. }) {
                    self.close_pages(usize::MAX);
                } else if let Some(covered) = self.pages.last_mut() {
                    covered.cover(&mut self.context);
                }
                let page = pages::open(*route, &mut self.context);
                self.pages.push(page);
            }
            Flow::Back => self.close_pages(1),
            Flow::Do(action) => return self.give(Press::of(action)),
            Flow::Instead(flow) => {
                self.close_pages(1);
                if !matches!(*flow, Flow::Stay) {
                    return self.follow(*flow);
                }
            }
            Flow::Shelf => self.close_pages(usize::MAX),
            Flow::Afresh(go_on) => {
                self.follow(Flow::Shelf);
                let flow = go_on(&mut self.context);
                return self.follow(flow);
            }
            Flow::Quit | Flow::QuitAnyway => {
                self.close_pages(usize::MAX);
                self.context.finish();
                match pages::UnsavedPage::new(&self.context).filter(|_| matches!(flow, Flow::Quit)) {
                    Some(page) => self.pages.push(Box::new(page)),
                    None => return self.has_quit = true,
                }
            }
        }
        if self.pages.is_empty() {
            self.pages.push(Box::new(pages::Shelf::new(&self.context)));
        }
        self.held.stop_repeating();
        self.pages.last_mut().into_iter().for_each(|page| page.show(&mut self.context));
    }

    fn close_pages(&mut self, count: usize) {
        let kept = self.pages.len().saturating_sub(count);
        self.pages.drain(kept..).rev().for_each(|page| page.close(&mut self.context));
    }

    fn save_screenshot(&mut self) {
        let mut screen = Canvas::screen();
        self.draw(&mut screen);
        let (name, palette) = (self.context.new_name(EXPORTS, "screenshot", "png"), self.settings().palette);
        self.context.tell(move |store| {
            Some(News::Notice(store.export(&name, &mut |file| write_png(&screen, palette, 1, file))))
        });
    }
}
