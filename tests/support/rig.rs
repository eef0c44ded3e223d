//! The whole console without a window, in a home of its own.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use beepcade::internals::console::{Button, Cue, Event, Mouse, Options, Stroke};
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::shell::{Context, Opening, Shell};
use beepcade::internals::store::Home;
use beepcade::internals::tape::Tape;
use beepcade::internals::video::{Canvas, Point};
use tempfile::TempDir;

pub struct Rig {
    pub shell: Shell,
    pub folder: Rc<TempDir>,
}

pub fn game(name: &str, options: &[(&str, &str)], seed: u64) -> Opening {
    Opening::Game { cartridge: super::cartridge(name), options: Options::of(options), seed: Some(seed) }
}

impl Rig {
    pub fn new(opening: Opening) -> Self {
        Self::at(Rc::new(TempDir::new().unwrap()), opening)
    }

    /// With a settings file whose name is the same in every run. There is none, and nothing may write it.
    pub fn with_nameless_settings() -> Self {
        let folder = Rc::new(TempDir::new().unwrap());
        let home = Home { settings: "home/settings.toml".into(), ..Home::under(folder.path()) };
        Self { shell: Shell::new(Context::new(CARTRIDGES, home, 1), Opening::Shelf), folder }
    }

    pub fn at(folder: Rc<TempDir>, opening: Opening) -> Self {
        Self { shell: Shell::new(Context::new(CARTRIDGES, Home::under(folder.path()), 1), opening), folder }
    }

    /// Another console in the same home, at a shelf that has read the library.
    pub fn beside(&self) -> Self {
        let mut rig = Self::at(Rc::clone(&self.folder), Opening::Shelf);
        rig.settle();
        rig
    }

    pub fn home(&self) -> Home {
        Home::under(self.folder.path())
    }

    /// Taps each of the keys, which are named with blanks between them, a frame apart. Gives what was heard.
    pub fn keys(&mut self, names: &str) -> Vec<Cue> {
        let tap = |stroke: Stroke| self.shell.update(&[Event::KeyDown(stroke), Event::KeyUp(stroke.key)]);
        names.split(' ').map(|name| name.parse().unwrap()).filter_map(tap).collect()
    }

    pub fn hold(&mut self, name: &str, frames: u32) {
        let stroke: Stroke = name.parse().unwrap();
        self.shell.update(&[Event::KeyDown(stroke)]);
        self.wait(frames);
        self.shell.update(&[Event::KeyUp(stroke.key)]);
    }

    pub fn mouse(&mut self, steps: &[Mouse]) {
        steps.iter().for_each(|&step| _ = self.shell.update(&[Event::Mouse(step)]));
    }

    pub fn click(&mut self, point: Point) {
        self.mouse(&[Mouse::Moved(point), Mouse::Pressed(Button::Left, point), Mouse::Released(Button::Left, point)]);
    }

    pub fn wait(&mut self, frames: u32) -> Vec<Cue> {
        (0..frames).filter_map(|_| self.shell.update(&[])).collect()
    }

    /// Runs frames until another thread's work has had its effect. That may be so already, since a thread can finish
    /// within the frame that starts it: wait for the state that is wanted, not for a change that happens only once.
    pub fn wait_until(&mut self, what: &str, has_happened: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !has_happened(self) {
            assert!(start.elapsed() < Duration::from_secs(60), "waited in vain for {what}");
            self.shell.update(&[]);
            std::thread::sleep(Duration::from_micros(300));
        }
    }

    /// Gives the other threads time to answer, twice over, since one answer may lead to another question.
    pub fn think(&mut self) {
        for _ in 0..2 {
            std::thread::sleep(Duration::from_millis(if self.shell.offers("take over here") { 4000 } else { 1500 }));
            self.wait(1);
        }
    }

    pub fn put(&self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
        // The library is in the order of the files' times.
        std::thread::sleep(Duration::from_millis(20));
    }

    pub fn settle(&mut self) {
        self.wait_until("the library", |rig| !rig.shell.is_reading_library());
        self.wait(1);
    }

    pub fn screen(&self) -> Canvas {
        let mut screen = Canvas::screen();
        self.shell.draw(&mut screen);
        screen
    }

    pub fn stored(&self) -> Vec<PathBuf> {
        super::tapes_in(&self.home().tapes)
    }

    /// Holds every stored tape to its checks, and counts them.
    pub fn verify_library(&self) -> usize {
        let stored = self.stored();
        stored.iter().for_each(|path| _ = super::verified(&super::load(path)));
        stored.len()
    }

    /// The library's only tape, as it stands on disk.
    pub fn tape(&self) -> Tape {
        let stored = self.stored();
        assert_eq!(stored.len(), 1, "{stored:?}");
        super::load(&stored[0])
    }

    /// The moves on the library's only tape, if it has one.
    pub fn moves(&self) -> Vec<String> {
        if self.stored().is_empty() { Vec::new() } else { super::moves(&self.tape()) }
    }

    pub fn message(&self) -> String {
        self.shell.message()
    }
}
